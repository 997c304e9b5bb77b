"""Puts cells as people type them, in either language, into our own spelling. What is left is for the checks."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

from deadend.decks import limits
from deadend.decks.abilities.syntax import parts_of, read_ability
from deadend.decks.abilities.typed import AbilityReader
from deadend.decks.columns import RULE, TAGS, WORD, Row, in_language
from deadend.decks.deck import Deck
from deadend.decks.vocabulary import meaning, name_key, usual_spelling
from deadend.engine.cards import TYPES
from deadend.words.text import fold

_COPIES = re.compile(r"(?i)[x×] ?(\d+)|(\d+) ?(?:[x×]|cop(?:y|ies|ias?)|cards?|cartas?|uds?\.?)")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,9})?[eE]\+0[0-9]")  # a cell formatted as 3.00E+00


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", fold(text)).strip("-")


def _id_from(name: str) -> str:
    """Returns an id for a name. One that Latin letters cannot spell gets a number that follows from the name."""
    spelt = slug(name)
    if not name.strip() or (spelt and all("LATIN" in unicodedata.name(c, "") for c in fold(name) if c.isalpha())):
        return spelt[: limits.ID_LENGTH]
    return f"card-{crc32(name_key(name).encode(errors='replace')):08x}"


def with_types_and_ids(rows: Sequence[Row], tags_column: str = TAGS) -> list[Row]:
    """Returns the rows with ids, with types spelt as we spell them, and with the cards' tags under our title."""
    cards = [_with_type_and_id(cells) for _, cells in rows]
    for card in cards:
        if card.get("type") not in (WORD, RULE):
            rename_cell(card, tags_column, TAGS)
    return [(place, card) for (place, _), card in zip(rows, cards, strict=True)]


def as_meant(rows: Sequence[Row], theme: Mapping[str, Any] | None = None) -> list[Row]:
    """Returns the rows with ids, and with types, effects and abilities spelt as we spell them."""
    cards = [_with_type_and_id(cells) for _, cells in rows]
    reader = AbilityReader(cards, theme)
    for card in cards:
        if (
            isinstance(cell := card.get("ability"), str)
            and len(cell) <= limits.TEXT_LENGTH
            and card.get("type") != RULE
        ):
            card["ability"] = reader.read(cell, card.get("type"))
    return [(place, card) for (place, _), card in zip(rows, cards, strict=True)]


def rename_cell(card: dict[str, Any], old: str, new: str) -> None:
    """Gives a cell another column's name, and leaves it in its place among the others."""
    for column in list(card) if old != new and old in card else ():
        card[new if column == old else column] = card.pop(column)


def type_meant(typed: str) -> str:
    """Returns our name for a type, typed in the singular or the plural, or else the text as it is."""
    if typed in TYPES:
        return typed
    singulars = (re.sub(rf"(?i){ending}\b", "", typed[:80]) for ending in ("", "s", "es"))
    return next(filter(None, (meaning("type", singular) for singular in singulars)), typed)


def _with_type_and_id(cells: Mapping[str, Any]) -> dict[str, Any]:
    card = dict(cells)
    if isinstance(kind := card.get("type"), str):
        card["type"] = type_meant(kind)
    for column in ("count", "value"):
        if isinstance(number := card.get(column), str) and _SCIENTIFIC.fullmatch(number):
            card[column] = f"{float(number.replace(',', '.')):.15g}"
    if isinstance(count := card.get("count"), str) and (copies := _COPIES.fullmatch(count)):
        card["count"] = copies[1] or copies[2]
    if isinstance(card.get("id"), str):
        card["id"] = card["id"].strip().lower()
    if card.get("id") in (None, ""):
        card["id"] = _id_from(in_language(card, "name", "en")[: limits.NAME_LENGTH])
    return card


def as_typed(deck: Deck, card_id: str, language: str) -> str:
    """Returns a card's ability as a person would type it, unless that would be read back as something else."""
    row, reader = deck.row(card_id), _reader_of(deck)

    def name_of(kind: str) -> str:
        if kind in deck.box.cards:
            return deck.card_name(kind, language)
        return kind if kind in reader.names.tags else usual_spelling("type", kind, language)

    typed = "; ".join(
        usual_spelling("effect", part, language)
        if part == deck.box.cards[card_id].effect
        else read_ability(part).in_language(language, name_of)
        for part in parts_of(row["ability"])
    )
    return typed if reader.read(typed, row["type"]) == row["ability"] else as_stored(deck, card_id)


def as_stored(deck: Deck, card_id: str) -> str:
    """Returns a card's ability as a table holds it."""
    row, abilities = deck.row(card_id), deck.box.cards[card_id].abilities_and_effects()
    if all(word in deck.box.cards for it in abilities for word in it.targets):
        return str(row["ability"])
    return _reader_of(deck).for_a_file(row["ability"], row["type"])


@lru_cache(maxsize=1)
def _reader_of(deck: Deck) -> AbilityReader:
    """Returns one reader for all the deck's cards, since making it looks at each of them."""
    return AbilityReader(deck.cards, deck.theme)
