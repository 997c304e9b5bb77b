"""The files that hold a deck's pictures beside its table."""

from deadend.decks.deck import Deck
from deadend.decks.pictures.find import DECK_PICTURES, slots_of
from deadend.decks.pictures.store import stored_bytes, suffix_of


def picture_keys(deck: Deck) -> list[str]:
    """Returns the key of each picture that the deck can have."""
    return [*(key for card in deck.cards for key, _ in slots_of(card)), *DECK_PICTURES]


def picture_files(deck: Deck) -> dict[str, bytes]:
    """Returns the deck's pictures, by the file names under which it finds them again."""
    names = deck.theme.get("pictures", {})
    return dict(file for key in picture_keys(deck) if key in names and (file := as_file(key, names[key])))


def as_file(key: str, stored: str) -> tuple[str, bytes] | None:
    return (key + suffix_of(data), data) if (data := stored_bytes(stored)) else None
