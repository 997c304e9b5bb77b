"""Writes a deck whole: as CSV or xlsx with a folder of pictures beside it, or as one zip."""

import json
import os
from pathlib import Path

from deadend.decks import limits
from deadend.decks.checks import VALUELESS
from deadend.decks.columns import COLUMNS, FLAVOUR_COLUMNS, NAME_COLUMNS, WORD
from deadend.decks.deck import Deck
from deadend.decks.formats.read import most_mb
from deadend.decks.formats.write_csv import csv_bytes
from deadend.decks.identity import IDENTITY, WRITTEN
from deadend.decks.picture_folder import FolderPlan, folder_of, picture_files, plan_folder
from deadend.decks.rules import rule_rows
from deadend.decks.storage import set_aside
from deadend.decks.theme import word_rows
from deadend.errors import BadInput, at, bad, misspelt
from deadend.files.archive import pack
from deadend.files.disk import explained, read_bytes, write_atomically
from deadend.words.catalogue import Words

FORMATS = ("csv", "xlsx", "zip")


def deck_bytes(deck: Deck, form: str, language: str = "en") -> bytes:
    """Returns the deck in one of `FORMATS`. Only a zip holds the pictures.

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
        return pack({"deck.csv": deck_bytes(deck, "csv", language), **pictures})
    raise misspelt("deck.format", form, FORMATS)


def export_deck(deck: Deck, path: str | os.PathLike[str], language: str = "en", replace: bool = False) -> set[str]:
    """Writes the deck in the format of the path's suffix, and returns the names of the files in its picture folder.

    Unless `replace`, it refuses to overwrite anything but this very deck. With it, a picture in the way is set aside.
    """
    path = Path(path)
    form, folder = path.suffix.lower().removeprefix("."), folder_of(path)
    plan = plan_folder(deck, path) if form in ("csv", "xlsx") else FolderPlan(deck, {}, {}, set())
    with at(str(path)):
        data = deck_bytes(plan.deck, form, language)
        if not replace and not _is_free_for(path, data):
            raise bad("file.taken")
        with explained("file.unwritable"):
            path.parent.stat()
    # A picture that waits in the folder for a card that has none is in nobody's way.
    for name in (name for name, key in plan.remove.items() if key in deck.theme.get("pictures", {})):
        with at(str(folder / name)):
            if not replace:
                raise bad("file.taken")
        set_aside(path.stem, folder / name)
    with at(str(folder)), explained("file.unwritable"):
        for name, picture in plan.add.items():
            folder.mkdir(exist_ok=True)
            write_atomically(folder / name, picture)
    with at(str(path)):
        write_atomically(path, data)
    return plan.needed


def _identity_row(deck: Deck) -> list[dict[str, str]]:
    """Returns the row that holds the deck's identity. A copy of one of ours has none, since it is a new deck."""
    present = {*deck.columns, *(column for card in deck.cards for column in card)}
    column = next((column for column in NAME_COLUMNS if column in present), "name_en")
    return [{"id": IDENTITY, "type": WORD, column: deck.identity}] if WRITTEN.fullmatch(deck.identity) else []


def _is_free_for(path: Path, data: bytes) -> bool:
    if not os.path.exists(path):
        return True
    try:
        return os.path.isfile(path) and read_bytes(path, most_mb(path.name)) in (b"", data)
    except BadInput:
        return False


def _cells(deck: Deck, more_rows: list[dict[str, str]]) -> list[list[str]]:
    """Returns the header and the rows."""
    cards = [card | {"value": card["value"] or _zero(card["type"])} for card in deck.cards]
    columns = list(dict.fromkeys([*COLUMNS, *deck.columns, *(name for row in cards + more_rows for name in row)]))
    return [[_text(cell) for cell in row] for row in [columns, *(map(row.get, columns) for row in cards + more_rows)]]


def _zero(card_type: str) -> str:
    return "" if card_type in VALUELESS else "0"


def _text(cell: object) -> str:
    text = cell if isinstance(cell, str) else "" if cell is None else json.dumps(cell, ensure_ascii=False)
    return text.encode(errors="replace").decode().replace("\0", "")  # JSON can hold what no text file can
