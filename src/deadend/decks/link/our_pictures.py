"""A link holds no picture, but it can name those of the deck that it is based on, which every copy of the game has."""

from typing import Any

from deadend.decks import library
from deadend.decks.deck import Deck
from deadend.decks.formats.picture_files import picture_keys
from deadend.decks.link import bases


def pictures_of(base: str) -> dict[str, str]:
    """Returns the pictures that the base's deck has in this release, by key."""
    name = bases.deck_of(base)
    return dict(library.load_deck(name).theme.get("pictures", {})) if name and library.is_shipped(name) else {}


def name_pictures(deck: Deck, base: str) -> tuple[dict[str, str | None] | None, int]:
    """Returns how the deck uses the base's pictures, or None if it uses none, and how many others it has.

    A key that is not listed has the base's picture of that key, if there is one.
    """
    pictures, keys = deck.theme.get("pictures", {}), picture_keys(deck)
    own = [pictures[key] for key in keys if key in pictures]
    ours = pictures_of(base) if own else {}
    key_of = {picture: key for key, picture in ours.items()}
    others = sum(picture not in key_of for picture in own)
    named = {key: key_of.get(pictures.get(key, "")) for key in keys if pictures.get(key) != ours.get(key)}
    return {key: it for key, it in named.items() if it or key in ours} if others < len(own) else None, others


def give_pictures(deck: Deck, base: str, named: dict[str, Any]) -> None:
    """Gives the deck the pictures of `name_pictures`. It passes over any that this release lacks."""
    ours = pictures_of(base)
    if found := {key: ours[it] for key in picture_keys(deck) if (it := str(named.get(key, key))) in ours}:
        deck.theme["pictures"] = found
