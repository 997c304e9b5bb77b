"""Packs a deck's cards, rules and words into a code for a link, and reads one. docs/formats.md describes the code."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from deadend.base.errors import bad
from deadend.decks import limits
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import Deck
from deadend.decks.identity import WRITTEN
from deadend.decks.link import bases, packing
from deadend.decks.link.bases import Carried, carried, carried_theme
from deadend.decks.link.difference import cards_difference, patched_cards, patched_table, table_difference
from deadend.decks.link.our_pictures import give_pictures, name_pictures
from deadend.words.text import shorten


class Packed(NamedTuple):
    code: str  # or nothing, if the deck is too large for a link
    pictures_left: int  # how many of the deck's pictures the receiver will lack


class Linked(NamedTuple):
    deck: Deck
    extras: dict[str, Any]  # what the sender's feature put beside the deck. Nothing has checked it
    pictures_left: int


def pack_deck(deck: Deck, extras: Mapping[str, object] | None = None) -> Packed:
    """Returns the code of a deck, as a difference from whichever base makes it shortest. It has no private column."""
    whole = carried(deck)
    differences = {name: _difference(name, whole) for name in ["", *bases.names()]}
    base = min(differences, key=lambda name: len(packing.pack(differences[name])) or packing.LONGEST + 1)
    named, left = name_pictures(deck, base)
    optional = {
        "identity": deck.identity if WRITTEN.fullmatch(deck.identity) else None,
        "art": named,
        "left": left or None,
        "extras": extras,
    }
    content = {"name": deck.name, **differences[base], **{key: it for key, it in optional.items() if it is not None}}
    return Packed(packing.pack(content), left)


def _difference(name: str, whole: Carried) -> dict[str, object]:
    base = _base(name)
    theme, cards = table_difference(base.theme, whole.theme), cards_difference(base.cards, whole.cards)
    return {"base": name, "theme": theme, "cards": cards}


def read_link(text: str) -> Linked:
    """Returns what is in a code, or in a link or a message that holds one. It adds nothing to the user's decks."""
    match packing.unpack(text):
        case {"name": str(name), "base": str(base_name), "theme": dict(theme), "cards": dict(columns), **rest}:
            if base_name not in ["", *bases.names()]:
                raise bad("link.newer")
            base = deepcopy(_base(base_name))
            cards, theme = patched_cards(base.cards, columns), carried_theme(patched_table(base.theme, theme))
            deck = deck_from_json(shorten(name, limits.ID_LENGTH), cards, theme)
            identity, named, left, extras = map(rest.get, ("identity", "art", "left", "extras"))
            if isinstance(identity, str) and WRITTEN.fullmatch(identity):
                deck.identity = identity
            if isinstance(named, dict):
                give_pictures(deck, base_name, named)
            left = left if type(left) is int and 0 < left <= limits.CARDS else 0
            return Linked(deck, extras if isinstance(extras, dict) else {}, left)
    raise bad("link.damaged")


def _base(name: str) -> Carried:
    return bases.base(name) if name else bases.NOTHING


def has_deck(text: str) -> bool:
    """Returns whether a deck's code begins anywhere in the text. It may be damaged."""
    return packing.before_code(text) is not None


def released_decks() -> Iterator[Deck]:
    """Yields our decks as each release had them, for a challenge that names one and does not hold it."""
    for name in bases.names():
        deck = deck_from_json(bases.deck_of(name), *deepcopy(bases.base(name)))
        deck.identity = deck.name
        give_pictures(deck, name, {})
        yield deck
