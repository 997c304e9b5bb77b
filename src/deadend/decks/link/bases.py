"""Our decks as each release had them. A link holds only how its deck differs from one of these bases.

Links that people have sent depend on the files in `frozen`, so none is ever changed or removed. When one of our decks
changes, `python -m tools.freeze_decks` adds a base.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from deadend.decks.deck import Deck, shown_theme

FOLDER = Path(__file__).with_name("frozen")


class Carried(NamedTuple):
    """What a link carries of a deck."""

    cards: list[dict[str, Any]]  # without their empty cells
    theme: dict[str, Any]


NOTHING = Carried([], {})


def carried(deck: Deck) -> Carried:
    cards = [{column: cell for column, cell in card.items() if cell not in ("", None)} for card in deck.shown_cards()]
    return Carried(cards, carried_theme(deck.theme))


def carried_theme(theme: dict[str, Any]) -> dict[str, Any]:
    return {part: content for part, content in shown_theme(theme).items() if content and part != "pictures"}


def names() -> list[str]:
    """Returns the name of each base: its deck's name, a hyphen and a number."""
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def deck_of(name: str) -> str:
    return name.rpartition("-")[0]


@cache
def base(name: str) -> Carried:
    return Carried(**json.loads((FOLDER / f"{name}.json").read_bytes()))
