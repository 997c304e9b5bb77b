"""Reads a deck from a file's bytes: CSV, xlsx, ods, JSON, or a zip that holds one of them and its pictures."""

import posixpath
import warnings
from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from itertools import islice
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from deadend.base.errors import BadInput, Problem, at, bad, quote
from deadend.base.files.archive import is_archive, unpack
from deadend.base.files.disk import MB
from deadend.base.files.json_data import parse_json
from deadend.decks import limits
from deadend.decks.checks import DECKS_KEPT, deck_from_json, deck_from_rows, in_row_order
from deadend.decks.columns import RULE, TAGS, WORD, Row, as_titled, tags_column
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import as_meant, rename_cell, with_types_and_ids
from deadend.decks.formats.counts import counted
from deadend.decks.formats.more_abilities import with_more_abilities
from deadend.decks.formats.read_csv import decode, read_csv
from deadend.decks.formats.read_workbook import read_workbook
from deadend.decks.formats.rows import DeckRows, Grid, deck_rows
from deadend.decks.formats.sheets import workbook_rows
from deadend.decks.lesson import MOST_IN_A_FILE, Lesson, lesson_from_bytes
from deadend.decks.lesson import SUFFIX as LESSON_SUFFIX
from deadend.decks.pictures.find import Bundle, PictureSearch, Surroundings
from deadend.decks.rules import rules_from_rows
from deadend.decks.theme import theme_from_rows
from deadend.words.catalogue import Phrase

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # also the wrapper of a workbook with a password


class GuessedEncoding(BadInput, UnicodeWarning):
    """A table that was read, though perhaps with the wrong accents. It is issued as a warning, and never raised."""


def most_mb(file_name: str) -> int:
    return limits.BUNDLE_MB if file_name.lower().endswith(".zip") else limits.FILE_MB


def deck_from_bytes(data: bytes, file_name: str, beside: Surroundings | None = None) -> Deck:
    """Returns the deck in a file, named after it. With nothing `beside` it, only a zip brings pictures."""
    path = PurePosixPath(file_name.replace("\\", "/"))
    if len(data) > most_mb(file_name) * MB:
        raise bad("file.too-big", n=most_mb(file_name))
    if data.startswith(_OLD_EXCEL):
        raise bad("file.old-excel")
    if path.suffix.lower() == ".zip":
        return _from_bundle(path.stem, unpack(data, limits.BUNDLE_MB))
    if is_archive(data):
        return _from_table(
            path.stem, _understood(workbook_rows(read_workbook(unpack(data, limits.WORKBOOK_MB)))), beside
        )
    if path.suffix.lower() == ".json":
        content = parse_json(data)
        if not isinstance(content, dict):
            return deck_from_json(path.stem, content)
        theme = content.get("theme")
        return deck_from_json(path.stem, content.get("cards"), theme if isinstance(theme, dict) else None)
    text, encoding = decode(data)
    return deck_from_text(text, path.stem, beside, encoding)


def deck_from_text(text: str, name: str, beside: Surroundings | None = None, guessed_encoding: str = "") -> Deck:
    """Returns the deck in the text of a CSV file."""
    guessed = list(islice(_as_read(read_csv(text), guessed_encoding), 1)) if guessed_encoding else []
    try:
        deck = _from_table(name, _table_in(text), beside)
    except BadInput as error:
        raise BadInput(*error.problems, *guessed) from None
    deck.remarks[:0] = guessed
    for problem in guessed:
        warnings.warn(GuessedEncoding(Problem(problem.cause, (name, *problem.place))), stacklevel=2)
    return deck


def _as_read(grid: Grid, encoding: str) -> Iterator[Problem]:
    """Yields warnings that show the accented cells: nothing tells one old encoding from another for certain."""
    for number, cells in [*grid[1:], grid[0]]:
        for cell in (cell for cell in cells if not cell.isascii()):
            yield Problem(Phrase("lint.encoding", name=encoding, text=quote(cell)), (Phrase("place.row", n=number),))


def _from_bundle(name: str, files: Mapping[str, bytes]) -> Deck:
    visible = [path for path in files if not posixpath.basename(path).startswith((".", "~$"))]
    tables = [path for path in visible if path.lower().endswith(TABLE_SUFFIXES)]
    if len(tables) != 1:
        raise (
            bad("deck.several-tables", names=[quote(path) for path in tables[:10]]) if tables else bad("deck.no-table")
        )
    with at(tables[0]):
        deck = deck_from_bytes(files[tables[0]], tables[0], Bundle(files, posixpath.dirname(tables[0])))
    deck.name = name
    for path in [path for path in visible if path.endswith(LESSON_SUFFIX)][:MOST_IN_A_FILE]:
        try:
            with at(path):
                add_lesson(deck, lesson_from_bytes(files[path]))
        except BadInput as error:
            add_lesson(deck, error)
    return deck


def add_lesson(deck: Deck, found: Lesson | BadInput | None) -> None:
    """Gives the deck a lesson that lies beside its table. An unreadable one is only a warning."""
    if isinstance(found, BadInput):
        deck.remarks += [Problem(Phrase("lesson.left-out", problem=it.cause), it.place) for it in found.problems]
    elif found:
        deck.lessons.append(found)


class _Table(NamedTuple):
    """A table's rows in our own spelling, before its pictures are sought and its cards are checked."""

    given: DeckRows
    rows: list[Row]
    cards: list[Row]
    theme: dict[str, Any]
    problems: list[Problem]
    warnings: list[Problem]


@lru_cache(DECKS_KEPT)
def _table_in(text: str) -> _Table:
    return _understood(deck_rows(read_csv(text), ragged=False))


def _understood(table: DeckRows) -> _Table:
    rows = with_types_and_ids(table.rows, tags_column(table.titles))
    theme, problems = theme_from_rows([row for row in rows if row[1].get("type") == WORD])
    rows, unread = with_more_abilities(as_meant(rows, theme), theme)
    cards, left_out = counted([row for row in rows if row[1].get("type") not in (WORD, RULE)])
    rules, notes, wrong_rules = rules_from_rows([row for row in rows if row[1].get("type") == RULE])
    theme |= {"rules": rules} if rules else {}
    theme |= {"notes": theme.get("notes", {}) | notes} if notes else {}
    return _Table(table, rows, cards, theme, problems + wrong_rules, table.warnings + unread + left_out)


def _from_table(name: str, table: _Table, beside: Surroundings | None) -> Deck:
    """Returns the deck, and leaves the table as it is for the next reading."""
    column = tags_column(table.given.titles)
    titles = {TAGS if name == column else name: title for name, title in table.given.titles.items()}
    pictures = PictureSearch(beside or Bundle({}), name, table.cards[: limits.KINDS])
    problems = table.problems + pictures.problems
    theme = deepcopy(table.theme) | ({"pictures": pictures.found} if pictures.found else {})
    try:
        deck = deck_from_rows(name, table.cards, theme)
    except BadInput as error:
        problems += error.problems
    if problems:
        raise BadInput(*as_titled(in_row_order(problems, table.rows), titles))
    if not deck.has_tags:  # the column is the designer's own, and keeps its title
        titles = dict(table.given.titles)
        for card in deck.cards:
            rename_cell(card, TAGS, column)
    deck.columns, deck.titles = list(titles), titles
    deck.remarks = table.warnings + pictures.warnings
    return deck
