"""Finds the sheets of a workbook that hold the deck: its cards, on one sheet or by type, its words and its rules."""

from collections.abc import Sequence
from typing import NamedTuple

from deadend.base.errors import BadInput, Problem, bad, quote
from deadend.decks import limits
from deadend.decks.checks import UNIQUE, VALUELESS
from deadend.decks.columns import (
    FULL_HEADER,
    HEADER_WITHIN,
    NAME_COLUMNS,
    RULE,
    WORD,
    Row,
    clean,
    column_called,
    columns_of,
    header_score,
    missing_columns,
)
from deadend.decks.formats.cells import type_meant
from deadend.decks.formats.read_workbook import Sheet
from deadend.decks.formats.rows import DeckRows, Grid, deck_rows, holds_something, without_results
from deadend.decks.rules import is_rule
from deadend.decks.vocabulary import meaning
from deadend.engine.cards import TYPES
from deadend.words.catalogue import LANGUAGES, Phrase, catalogue


class _Cards(NamedTuple):
    """A sheet that may hold cards."""

    sheet: Sheet
    grid: Grid  # from its header down
    types: set[str]  # of its cards
    missing: list[str]  # the columns that it needs and lacks
    named_type: str = ""  # if the sheet's name stands in for a column of types


def workbook_rows(sheets: Sequence[Sheet]) -> DeckRows:
    """Returns the rows of the sheets of cards, and then those of any sheets of words and of rules."""
    found = [cards for sheet in sheets if (cards := _of_one_type(sheet) or _of_any_type(sheet))]
    chosen = _chosen(found)
    if sum(len(cards.sheet.rows) for cards in chosen) > limits.ROWS:
        raise bad("deck.too-many-rows", n=limits.ROWS)
    table = DeckRows({})
    for cards in chosen:
        part = deck_rows(cards.grid, True, cards.sheet.name if len(chosen) > 1 else "", cards.named_type)
        table = DeckRows(table.titles | part.titles, table.rows + part.rows, table.warnings + part.warnings)
    used = [cards.sheet for cards in chosen]
    for cards in (cards for cards in found if cards.sheet not in used and not cards.sheet.hidden):
        name = quote(cards.sheet.name)
        if len(cards.missing) == 1 or (cards.missing and cards.named_type):
            table.warnings.append(Problem(Phrase("lint.other-sheet", sheet=name, name=quote(cards.missing[0]))))
        elif cards.named_type:
            table.warnings.append(Problem(Phrase("lint.type-elsewhere", sheet=name)))
    for row_type in (WORD, RULE):
        sides = [(sheet, rows) for sheet in sheets if sheet not in used and (rows := _side_rows(sheet, row_type))]
        table.rows += (row for _, rows in [each for each in sides if not each[0].hidden] or sides for row in rows)
    return table


def _chosen(found: list[_Cards]) -> list[_Cards]:
    """Returns the sheets to read. No type is taken from two of them, which may be two versions of one deck."""
    general = [cards for cards in found if not cards.named_type]
    ranks = [(header_score(cards.grid[0][1]), len(cards.grid) > 1, not cards.sheet.hidden) for cards in general]
    best = [cards for cards, rank in zip(general, ranks, strict=True) if rank == max(ranks)]
    by_name = [cards for cards in found if cards.named_type and not cards.sheet.hidden]
    if best and max(ranks)[:2] == (FULL_HEADER, True) and (max(ranks)[2] or not by_name):
        taken = {card_type for cards in best for card_type in cards.types}
        chosen = best + [cards for cards in by_name if not cards.missing and cards.named_type not in taken]
    else:
        chosen = by_name or best[:1]
    if not chosen:
        raise bad("deck.no-header")
    types = [card_type for cards in chosen for card_type in cards.types]
    if rivals := [cards for cards in chosen if any(types.count(it) > 1 for it in cards.types)]:
        raise bad("deck.several-sheets", names=[quote(cards.sheet.name) for cards in rivals])
    return [cards for cards in found if cards in chosen]


def _of_any_type(sheet: Sheet) -> _Cards | None:
    grid = _from_header(sheet)
    return _Cards(sheet, grid, _types_in(grid), missing_columns(columns_of(grid[0][1]))) if grid else None


def _of_one_type(sheet: Sheet) -> _Cards | None:
    """Returns a sheet that is named after a type, as if it had the columns that such cards can do without."""
    if (card_type := type_meant(sheet.name.strip())) not in TYPES:
        return None
    spare = ["ability", *["count"] * (card_type in UNIQUE), *["value"] * (card_type in VALUELESS)]
    grid = list(sheet.rows.items())
    scores = [header_score(["type", *cells]) for _, cells in grid[:HEADER_WITHIN]]
    if not any(scores) or len(grid := grid[scores.index(max(scores)) :]) < 2:
        return None
    (number, header), types = grid[0], _types_in(grid)
    if not types:  # a column "Type" then holds the designer's own kinds, such as "melee"
        header = ["type", *(f"{it} ({sheet.name})" if column_called(clean(it)) == "type" else it for it in header)]
    header = [*(added := [column for column in spare if column not in columns_of(header)]), *header]
    padding = [""] * (len(added) + (not types))
    grid = [(number, header), *((number, padding + cells) for number, cells in grid[1:])]
    return _Cards(sheet, grid, types or {card_type}, missing_columns(columns_of(header)), card_type)


def _types_in(grid: Grid) -> set[str]:
    columns = columns_of(grid[0][1])
    cells = {cell for _, row in grid[1:] for column, cell in zip(columns, row, strict=False) if column == "type"}
    return {type_meant(clean(cell)) for cell in cells}.intersection(TYPES)


def _from_header(sheet: Sheet) -> Grid:
    """Returns the sheet's rows from the one that is most like a header, if any is."""
    grid = list(sheet.rows.items())
    scores = [header_score(cells) for _, cells in grid[:HEADER_WITHIN]]
    return grid[scores.index(max(scores)) :] if any(scores) else []


def _side_rows(sheet: Sheet, row_type: str) -> list[Row]:
    """Returns the filled rows of a sheet's table of words or of rules, whose keys have that type for a title."""
    ours = {"", *(catalogue(language)["workbook.meaning"] for language in LANGUAGES)}
    filled = NAME_COLUMNS if row_type == WORD else ("value",)
    columns: list[str] = []
    rows: list[Row] = []
    problems: list[Problem] = []
    keys = []
    for index, (number, cells) in enumerate(sheet.rows.items()):
        if columns:
            titled = zip(columns, map(clean, cells), strict=False)
            texts = {column: cell for column, cell in titled if cell and column not in ours}
            keys.append(texts.get("id", ""))
            if any(holds_something(column, texts.get(column, "")) for column in filled):
                place = Phrase("deck.sheet-row", sheet=quote(sheet.name), n=number)
                problems += without_results(place, columns, cells)
                rows.append((place, {"id": ""} | texts | {"type": row_type}))
        elif index < HEADER_WITHIN and any(is_key := [meaning("type", title[:80]) == row_type for title in cells]):
            named = ["id" if key else column_called(clean(title)) for title, key in zip(cells, is_key, strict=True)]
            columns = named if set(named).intersection(filled) else []
    if row_type == RULE and not any(map(is_rule, keys)):
        return []  # the designer's own notes
    if problems:
        raise BadInput(*problems)
    return rows
