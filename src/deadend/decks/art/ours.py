"""The included decks' pictures, which any deck may use."""

from collections.abc import Iterator
from typing import NamedTuple

from deadend.decks import library
from deadend.decks.art import choose
from deadend.decks.deck import Deck
from deadend.decks.pictures.find import DECK_PICTURES

FALLEN = "fallen"


class OurPicture(NamedTuple):
    name: str  # for `picture_file`
    group: str  # a type of card, `FALLEN`, `back` or `poster`
    deck: Deck
    key: str  # the id of the card that has it, or one of `DECK_PICTURES`
    fallen: str = ""  # the name of the same character, once fallen

    def read(self, fallen: bool = False) -> bytes:
        path = choose.picture_file(self.fallen if fallen else self.name)
        assert path  # only names that have a file are listed
        return path.read_bytes()


def our_pictures() -> dict[str, OurPicture]:
    """Returns each picture by its name, with the first deck that has it."""
    pictures: dict[str, OurPicture] = {}
    for name in filter(library.is_shipped, library.list_decks()):
        for picture in _of_deck(library.load_deck(name)):
            pictures.setdefault(picture.name, picture)
    return pictures


def _of_deck(deck: Deck) -> Iterator[OurPicture]:
    for card in deck.cards:
        name, fallen = (choose.picture_name(deck, card["id"], dead) for dead in (False, True))
        yield OurPicture(name, card["type"], deck, card["id"], fallen if fallen != name else "")
        if fallen != name:
            yield OurPicture(fallen, FALLEN, deck, card["id"])
    for key in DECK_PICTURES:
        group, which = key.split("-")
        if wide := choose.back_name(deck, which) if group == "back" else choose.poster_name(deck, which):
            yield OurPicture(wide, group, deck, key)
