"""Warns of what a deck holds that cannot be shown or printed. `PictureSearch` warns of the files that it cannot use."""

from collections.abc import Iterator, Mapping
from typing import Any

from deadend.base.errors import Problem, quote
from deadend.decks.columns import FLAVOUR_COLUMNS, KNOWN_COLUMNS, NAME_COLUMNS
from deadend.decks.deck import Deck
from deadend.decks.pictures.find import DECK_PICTURES, SUFFIXES, UNREAD_SUFFIXES, slots_of
from deadend.decks.pictures.store import stored_bytes, suffix_of
from deadend.decks.pictures.svg_repair import svg_flaws
from deadend.decks.pictures.typesetter import missing_character
from deadend.decks.theme import texts_of
from deadend.words.catalogue import LANGUAGES, InEach, Phrase

MOST_PRINTED_CARDS = 1_800  # two hundred sheets


def lint_pictures(deck: Deck) -> list[Problem]:
    """Returns the warnings about pictures and print, the cards' first. The deck may be a draft's sketch."""
    found = [
        Problem(cause, (place, Phrase("place.column", name=column)))
        for place, card in zip(deck.places, deck.cards, strict=True)
        for column, cause in _of_card(deck, card)
    ]
    found += (Problem(cause) for key in DECK_PICTURES for cause in _of_picture(deck, key, quote(key)))
    for key, texts in texts_of(deck.theme).items():
        place = (Phrase("lint.word", text=quote(key)),)
        found += (Problem(cause, place) for cause in _of_characters(" ".join(texts.values())))
    if (size := deck.size - len(deck.box.removed)) > MOST_PRINTED_CARDS:
        found.append(Problem(Phrase("print.too-many", found=size, n=MOST_PRINTED_CARDS)))
    return [*found, *_of_columns(deck)]


def _of_card(deck: Deck, card: Mapping[str, Any]) -> Iterator[tuple[str, Phrase]]:
    name = Phrase("value.quoted", text=InEach({code: deck.card_name(card["id"], code) for code in LANGUAGES}))
    for key, column in slots_of(card):
        yield from ((column, cause) for cause in _of_picture(deck, key, name))
    for column in NAME_COLUMNS + FLAVOUR_COLUMNS:
        text = str(card.get(column) or "")
        yield from ((column, cause) for cause in _of_characters(text))


def _of_picture(deck: Deck, key: str, owner: Phrase) -> Iterator[Phrase]:
    if name := deck.theme.get("pictures", {}).get(key):
        if not (data := stored_bytes(name)):
            yield Phrase("lint.picture-gone", text=owner)
        elif suffix_of(data) == ".svg":
            yield from (Phrase(f"lint.svg-{flaw}", text=owner) for flaw in svg_flaws(data))


def _of_characters(text: str) -> Iterator[Phrase]:
    if character := missing_character(text):
        yield Phrase("lint.no-font", text=quote(character), code=f"U+{ord(character):04X}")


def _of_columns(deck: Deck) -> Iterator[Problem]:
    """Yields a warning for each of the designer's own columns that names picture files."""
    named = {
        column: cell
        for card in deck.cards[::-1]
        for column, cell in card.items()
        if column not in KNOWN_COLUMNS and str(cell).strip().lower().endswith(SUFFIXES + UNREAD_SUFFIXES)
    }
    for column, cell in named.items():
        yield Problem(Phrase("lint.picture-column", text=quote(cell)), (Phrase("place.column", name=column),))
