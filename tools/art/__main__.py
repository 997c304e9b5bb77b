"""Writes every picture into the package."""

from pathlib import Path

from . import (
    aftermath,
    backs,
    cast,
    escapes,
    events,
    last_stand,
    moonbase,
    outskirts,
    posters,
    road,
    things,
    town,
    twists,
    zombies,
)
from .busts import portraits

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "deadend"


def folders() -> dict[str, dict[str, str]]:
    """Pictures by name, for each folder of the package that holds some."""
    classic = things.PICTURES | zombies.PICTURES | events.PICTURES
    classic |= town.PICTURES | outskirts.PICTURES | escapes.PICTURES
    for name, person in cast.CAST.items():
        classic |= portraits(name, person)
    types = portraits("character", cast.STRANGER) | things.FALLBACKS | zombies.FALLBACKS | events.FALLBACKS
    types |= {"location": town.FALLBACK, "escape": escapes.FALLBACK} | backs.BACKS | twists.PICTURES
    return {
        "decks/shipped/classic": classic,
        "decks/shipped/types": types,
        "decks/shipped/moonbase": moonbase.PICTURES,
        "decks/shipped/aftermath": aftermath.PICTURES,
        "decks/shipped/road": road.PICTURES,
        "web/static/art": posters.PICTURES | last_stand.PICTURES | {"icon": backs.ICON},
    }


def main() -> None:
    for folder, pictures in folders().items():
        (PACKAGE / folder).mkdir(parents=True, exist_ok=True)
        for name, svg in pictures.items():
            (PACKAGE / folder / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
        print(f"{folder}: {len(pictures)} pictures")


if __name__ == "__main__":
    main()
