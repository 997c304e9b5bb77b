"""Finds the rows of cards in a table, under their columns' names, and passes over headings and totals."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from deadend.base.errors import BadInput, Problem, at, bad, quote
from deadend.decks import limits
from deadend.decks.columns import (
    COLUMNS,
    KNOWN_COLUMNS,
    NAME_COLUMNS,
    NOTHING,
    PICTURE_COLUMNS,
    RULE,
    WORD,
    Row,
    as_titled,
    clean,
    column_called,
    columns_of,
    is_another_ability,
    missing_columns,
)
from deadend.decks.formats.cells import type_meant
from deadend.decks.formats.read_workbook import Merged, NoResult
from deadend.decks.vocabulary import name_key
from deadend.engine.cards import TYPES
from deadend.words.catalogue import Phrase

Grid = list[tuple[int, list[str]]]  # the rows that are not empty, with their numbers

_LABELS = ("id", *NAME_COLUMNS)
_TOTALS = re.compile(r"(sub)?total(e?s)?|suma?|average|mean|media|promedio")
_WITH_TOTALS = ("grand", "sub", "of", "all", "card", "cards", "count", "deck", "de", "general", "cartas", "baraja")
_PICTURE_FILE = re.compile(r"(?i)(?![/\\]|\.\.)[^:]*\.(png|jpe?g|svg|webp|hei[cf]|avif|gif|bmp|tiff?)")


@dataclass
class DeckRows:
    titles: dict[str, str]  # of each column, as the header has it
    rows: list[Row] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def deck_rows(grid: Grid, ragged: bool, sheet: str = "", usual_type: str = "") -> DeckRows:
    """Returns the rows under the header, which comes first. If not `ragged`, a cell past the header is an error.

    A `sheet` is named in the rows' places. A card with no type has the `usual_type`.
    """

    def place_of(number: int) -> Phrase:
        return Phrase("deck.sheet-row", sheet=quote(sheet), n=number) if sheet else Phrase("place.row", n=number)

    if len(grid) > limits.ROWS:
        raise bad("deck.too-many-rows", n=limits.ROWS)
    header = [clean(title) for title in grid[0][1]]
    with at(place_of(grid[0][0])):
        columns = _checked_columns(header, grid[1:])
    table = DeckRows({column: " ".join(title.split()) for column, title in zip(columns, header, strict=True) if column})
    problems = []
    for number, written in grid[1:]:
        place, cells = place_of(number), [clean(cell) for cell in written]
        titled = {column: cell for column, cell in zip(columns, cells, strict=False) if holds_something(column, cell)}
        known = {column: titled[column] for column in KNOWN_COLUMNS if column in titled}
        unmerged = (column for column, cell in zip(columns, written, strict=False) if not isinstance(cell, Merged))
        if known.keys().isdisjoint(unmerged) or known == {column: header[columns.index(column)] for column in known}:
            continue  # only notes or checkboxes, the lower part of a tall row, or the header again
        if _is_heading_or_total(known, next(filter(None, cells))):
            table.warnings += (Problem(cause, (place,)) for cause in _if_unfinished(known))
            continue
        untitled = [cell for index, cell in enumerate(cells) if cell and not (index < len(columns) and columns[index])]
        if any(cells[len(columns) :]) and not ragged:
            problems.append(Problem(Phrase("deck.long-row", text=quote(untitled[-1])), (place,)))
        elif untitled:
            table.warnings.append(Problem(Phrase("lint.untitled", text=quote(untitled[0])), (place,)))
        problems += as_titled(without_results(place, columns, written), table.titles)
        table.rows.append((place, ({"type": usual_type} if usual_type else {}) | known | titled))
    if problems:
        raise BadInput(*problems)
    return table


def _checked_columns(header: list[str], rows: Grid) -> list[str]:
    if sum(map(bool, header)) > limits.COLUMNS:
        raise bad("deck.too-many-columns", n=limits.COLUMNS)
    columns = columns_of(header)
    for index, (column, title) in enumerate(zip(columns, header, strict=True)):
        # "Art" may as well say who draws it, or hold links.
        if column in PICTURE_COLUMNS and column_called(title) != column:
            cells = [cell for _, row in rows for cell in map(clean, row[index : index + 1]) if cell]
            if not any(map(_PICTURE_FILE.fullmatch, cells)) or any(re.match(r"[/\\]|\.\.|.*:", cell) for cell in cells):
                columns[index] = title
    named = [column for column in columns if column]
    causes = [Phrase("deck.column-twice", name=quote(name)) for name in dict.fromkeys(named) if named.count(name) > 1]
    causes += [Phrase("deck.no-column", name=quote(column)) for column in missing_columns(named)]
    if causes:
        raise BadInput(*map(Problem, causes))
    return columns


def holds_something(column: str, cell: str) -> bool:
    if column in _LABELS or not (column in KNOWN_COLUMNS or is_another_ability(column)):
        return bool(column and cell)
    return bool(cell) and not NOTHING.fullmatch(cell)


def without_results(place: Phrase, columns: list[str], cells: list[str]) -> list[Problem]:
    return [
        Problem(cell.cause, (place, Phrase("place.column", name=column)))
        for column, cell in zip(columns, cells, strict=False)
        if isinstance(cell, NoResult) and column in KNOWN_COLUMNS
    ]


def _is_type(text: str) -> bool:
    return type_meant(text) in (*TYPES, WORD, RULE)


def _is_heading_or_total(known: Mapping[str, str], first_cell: str) -> bool:
    if known.keys() == {"type"} or known.keys().isdisjoint(COLUMNS[1:]):
        return True
    if _is_type(known.get("type", "")):
        return False
    if first_cell.startswith(("#", "//")) and known.keys().isdisjoint(("count", "value")):
        return True
    label = " ".join(cell for column, cell in known.items() if column not in ("count", "value"))[:80]
    if not any(map(str.isalpha, label)):
        return True
    words = name_key(label).split("-")
    others = [word for word in words if not _TOTALS.fullmatch(word)]
    return len(others) < len(words) and all(word in _WITH_TOTALS or _is_type(word) for word in others)


def _if_unfinished(known: Mapping[str, str]) -> Iterator[Phrase]:
    """Yields a warning for a row that has only a name, unless that is plainly a heading."""
    name = next((known[column] for column in _LABELS if column in known), "")
    is_styled = not name[:1].isalnum() or name.endswith(":") or name.isupper()
    if known.keys().isdisjoint(COLUMNS[1:]) and not (is_styled or _is_type(name) or _TOTALS.fullmatch(name.lower())):
        yield Phrase("lint.heading", text=quote(name))
