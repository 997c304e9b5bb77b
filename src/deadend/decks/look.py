"""How a designer sets a deck's look: its colours and its emblem, which are rows among its words, and a card's icon."""

import re
from collections.abc import Mapping
from typing import Any

from deadend.decks.columns import PICTURE_COLUMNS
from deadend.decks.vocabulary import name_key
from deadend.words.catalogue import LANGUAGES

NIGHT, BONE = "#14110f", "#efe6d2"
OUR_COLOURS = {"heroes": "#f2a71b", "enemies": "#8fb339", "danger": "#c8281e", "places": "#3f7f8c"}
_BANDS = {"amber": "heroes", "green": "enemies", "red": "danger"}  # the colour that takes the place of each of ours
COLOUR_KEYS = {f"colour-{role}": role for role in OUR_COLOURS}
EMBLEM = "emblem"
OTHER_SPELLINGS = {f"color-{role}": key for key, role in COLOUR_KEYS.items()} | {"emblema": EMBLEM}
OTHER_SPELLINGS |= {"color-enemigos": "colour-enemies", "color-peligro": "colour-danger"}
OTHER_SPELLINGS |= {"color-lugares": "colour-places"}
LOOK_KEYS = (*COLOUR_KEYS, EMBLEM)
ICON = "icon:"

_NAMED = {
    "#c8281e": "red rojo",
    "#e2711d": "orange naranja",
    "#f2c21b": "yellow amarillo",
    "#d9a531": "gold dorado",
    "#4f9a45": "green verde",
    "#1f9e9a": "teal turquesa",
    "#3a6fc4": "blue azul",
    "#7d4bb5": "purple morado",
    "#e07aa8": "pink rosa",
    "#8a5a33": "brown marron",
    "#8a8c90": "grey gray gris",
    "#26221f": "black negro",
    "#e8e4da": "white blanco",
}
COLOUR_NAMES = {name: code for code, names in _NAMED.items() for name in names.split()}
_ICON_CELL = re.compile(r"(?i)\s*icono?\s*:(.{0,80})")


def icon_in(cell: object) -> str:
    """Returns the name of the icon in a cell such as `icon: Dragon head`, or nothing. There may be no such icon."""
    found = _ICON_CELL.fullmatch(cell) if isinstance(cell, str) else None
    return name_key(found[1]) if found else ""


def icon_cells(card: Mapping[str, Any]) -> dict[str, str]:
    """Returns the card's picture cells that name icons. They go to other people, unlike those that name files."""
    return {column: card[column] for column in PICTURE_COLUMNS if icon_in(card.get(column))}


def setting(theme: Mapping[str, Any], key: str) -> str:
    """Returns what was typed for one of `LOOK_KEYS`, in any language's column."""
    texts = theme.get("words", {}).get(key, {})
    return next((str(texts[code]).strip() for code in LANGUAGES if texts.get(code)), "")


def has_look(theme: Mapping[str, Any]) -> bool:
    return any(setting(theme, key) for key in LOOK_KEYS)


def emblem_of(theme: Mapping[str, Any]) -> str:
    return icon_in(typed := setting(theme, EMBLEM)) or name_key(typed)


def read_colour(text: str) -> str | None:
    """Returns `#rrggbb` for a colour's name, or for three or six hex digits."""
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.lower()):
        return "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    return COLOUR_NAMES.get(name_key(text))


def own_colours(theme: Mapping[str, Any]) -> dict[str, str]:
    """Returns the colours that the designer has set, by the keys of `OUR_COLOURS`."""
    return {role: code for key, role in COLOUR_KEYS.items() if (code := read_colour(setting(theme, key)))}


def own_band(theme: Mapping[str, Any], tone: str) -> tuple[str, str] | None:
    """Returns the designer's colour for a band of this tone, if any, and the ink of the name on it."""
    colour = own_colours(theme).get(_BANDS.get(tone, ""))
    # Black or white has a contrast of at least 4.5 with any colour.
    return (colour, "#000000" if luminance(colour) > 0.18 else "#ffffff") if colour else None


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(first + (second - first) * share) for first, second in pairs).hex()


def luminance(colour: str) -> float:
    """Returns WCAG's relative luminance, from 0 to 1."""
    light = [(it / 3294.6 if it <= 10 else ((it / 255 + 0.055) / 1.055) ** 2.4) for it in _channels(colour)]
    return float(0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2])
