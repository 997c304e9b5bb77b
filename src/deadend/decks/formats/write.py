"""Writes a deck as bytes: CSV, xlsx, or a zip with its pictures."""

import json

from deadend.base.errors import misspelt
from deadend.base.files.archive import pack
from deadend.decks import limits
from deadend.decks.abilities.rows import typed_tags
from deadend.decks.checks import VALUELESS
from deadend.decks.columns import COLUMNS, FLAVOUR_COLUMNS, NAME_COLUMNS, TAGS, WORD
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import as_stored
from deadend.decks.formats.picture_files import picture_files
from deadend.decks.formats.write_csv import csv_bytes
from deadend.decks.identity import IDENTITY, WRITTEN
from deadend.decks.look import emblem_of, icon_cells
from deadend.decks.rules import rule_rows
from deadend.decks.tags import tags_cell
from deadend.decks.theme import word_rows
from deadend.words.catalogue import Words

FORMATS = ("csv", "xlsx", "zip")


def deck_bytes(deck: Deck, form: str, language: str = "en") -> bytes:
    """Returns the deck in one of `FORMATS`. Only a zip holds the pictures, and the deck's `lessons`.

    `language` sets a workbook's help, and a CSV file's separator.
    """
    if form == "csv":
        return csv_bytes(_cells(deck, [*rule_rows(deck.theme), *word_rows(deck.theme), *_identity_row(deck)]), language)
    if form == "xlsx":
        from deadend.decks.formats.write_xlsx import workbook_bytes

        cells = _cells(deck, [])
        offered = [] if set(FLAVOUR_COLUMNS).intersection(cells[0]) else list(FLAVOUR_COLUMNS[1:])
        if len(cells[0]) + len(offered) <= limits.COLUMNS:
            cells = [cells[0] + offered, *(row + [""] * len(offered) for row in cells[1:])]
        return workbook_bytes(deck, cells, Words(language))
    if form == "zip":
        pictures = {f"deck/{name}": data for name, data in picture_files(deck).items()}
        lessons = {lesson.file_name("deck"): lesson.as_bytes() for lesson in deck.lessons}
        names_icons = emblem_of(deck.theme) or any(map(icon_cells, deck.cards))
        credit = {"CREDITS.txt": Words(language)("look.credit").encode()} if names_icons else {}
        return pack({"deck.csv": deck_bytes(deck, "csv", language), **pictures, **lessons, **credit})
    raise misspelt("deck.format", form, FORMATS)


def _identity_row(deck: Deck) -> list[dict[str, str]]:
    """Returns the row that holds the deck's identity. A copy of one of ours has none, since it is a new deck."""
    present = {*deck.columns, *(column for card in deck.cards for column in card)}
    column = next((column for column in NAME_COLUMNS if column in present), "name_en")
    return [{"id": IDENTITY, "type": WORD, column: deck.identity}] if WRITTEN.fullmatch(deck.identity) else []


def _cells(deck: Deck, more_rows: list[dict[str, str]]) -> list[list[str]]:
    """Returns the header and the rows."""
    cards = [card | {"value": card["value"] or _zero(card["type"])} for card in deck.cards]
    for card in cards:
        card["ability"] = as_stored(deck, card["id"])
        if deck.has_tags and isinstance(card.get(TAGS), list):
            card[TAGS] = tags_cell(typed_tags(card[TAGS]))
    columns = list(dict.fromkeys([*COLUMNS, *deck.columns, *(name for row in cards + more_rows for name in row)]))
    return [[_text(cell) for cell in row] for row in [columns, *(map(row.get, columns) for row in cards + more_rows)]]


def _zero(card_type: str) -> str:
    return "" if card_type in VALUELESS else "0"


def _text(cell: object) -> str:
    text = cell if isinstance(cell, str) else "" if cell is None else json.dumps(cell, ensure_ascii=False)
    return text.encode(errors="replace").decode().replace("\0", "")  # JSON can hold what no text file can
