"""Reads the cells of an xlsx or ods workbook as text. No formula is ever worked out."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element

from deadend.base.errors import BadInput, bad, quote
from deadend.base.files.archive import pack
from deadend.base.files.disk import MB
from deadend.base.files.xml import parse_xml
from deadend.decks import limits
from deadend.decks.pictures.raster import IN_BROWSER
from deadend.words.catalogue import Phrase

_MOST_SHEETS = 20
_MOST_TAGS = 500_000  # a filled cell takes about four
_MOST_CELLS = 2_000_000  # empty ones too, down to the last that is filled
_WIDEST = 256
_LAST_ROW = 1_048_576
_PICTURES = (b"\x89PNG", b"\xff\xd8")
_TEXT_AS_FORMULA = re.compile(r'=\s*(?:([+-]?\s*[0-9]+\s+[^\W\d].*)|"([^"]*)")', re.DOTALL)  # `=+2 at forest`
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


class Merged(str):
    """The text of a merged cell, in a row below its first."""


class NoResult(str):
    """The text of a formula that failed or was never calculated. `cause` says which."""

    cause: Phrase


@dataclass
class Sheet:
    name: str
    hidden: bool
    rows: dict[int, list[str]] = field(default_factory=dict)  # those that are not empty, by their numbers from 1

    def merge(self, column: int, first: int, last: int) -> None:
        """Repeats a cell in the filled rows that it spans. A cell that spans columns counts in its first."""
        for text in self.rows.get(first, [])[column : column + 1]:
            for number in range(first + 1, min(last, first + limits.KINDS) + 1):
                if cells := self.rows.get(number):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = Merged(text)


def read_workbook(parts: Mapping[str, bytes]) -> list[Sheet]:
    """Returns the sheets of an unpacked workbook. One with too many rows is cut off just past the limit."""
    if sum(part.count(b"<") for part in parts.values() if not part.startswith(_PICTURES)) > _MOST_TAGS:
        raise bad("file.many-cells")
    read = _ods_sheets if "content.xml" in parts else _xlsx_sheets
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles and extensions that it skips
            # Packed again, so that the libraries meet only sizes that we have measured.
            sheets = list(islice(read(parts, pack(parts, zipfile.ZIP_STORED)), _MOST_SHEETS + 1))
    except (BadInput, ImportError):
        raise
    except Exception:  # a damaged file makes openpyxl raise nearly anything
        raise bad("file.workbook") from None
    if len(sheets) > _MOST_SHEETS:
        raise bad("file.many-sheets", n=_MOST_SHEETS)
    return sheets


def cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def _without_result(formula: str, error: str = "") -> str:
    """Returns the text that a spreadsheet took for a formula, or else a `NoResult`."""
    if text := _TEXT_AS_FORMULA.fullmatch(formula):
        return text[1] or text[2]
    cell = NoResult(formula)
    cell.cause = Phrase("deck.formula-failed" if error else "deck.not-calculated", text=quote(formula), error=error)
    return cell


def _xlsx_sheets(parts: Mapping[str, bytes], data: bytes) -> Iterator[Sheet]:
    """Yields each sheet as openpyxl reads it. calamine would show a failed formula as an empty cell."""
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    # A library that writes formulas cannot calculate them: it stores 0, and asks for this.
    stale = bool(re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b"")))
    books: list[Any] = [
        load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
        for results in (True, False)
    ]
    for results, formulas in zip(*(book.worksheets for book in books), strict=True):
        rows = islice(_xlsx_rows(results, formulas, stale), limits.ROWS + 1)
        sheet = Sheet(results.title, results.sheet_state != "visible", dict(rows))
        # openpyxl lists merged ranges only in the mode that makes an object for each cell in them.
        for cells in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', parts[results._worksheet_path])[
            : limits.ROWS
        ]:
            column, first, _, last = (bound or 0 for bound in range_boundaries(cells.decode()))
            sheet.merge(column - 1, first, last)
        yield sheet


def _xlsx_rows(results: Any, formulas: Any, stale: bool) -> Iterator[tuple[int, list[str]]]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    for number, (shown, typed) in enumerate(islice(zip(results.rows, formulas.rows, strict=True), _LAST_ROW), 1):
        cells = [_xlsx_text(*pair, stale) for pair in zip(shown[:_WIDEST], typed, strict=False)]
        if any(map(str.strip, cells)):
            yield number, cells


def _xlsx_text(shown: Any, typed: Any, stale: bool) -> str:
    is_formula = typed.data_type == "f"
    formula = str(getattr(typed.value, "text", typed.value))  # an array formula is an object
    if shown.data_type == "e":
        return _without_result(formula, shown.value) if is_formula else cell_text(shown.value)
    if is_formula and shown.data_type == "n" and (shown.value is None or (stale and shown.value == 0)):
        return _without_result(formula)
    return re.sub(r"_x(00[0-9A-F]{2}|FFF[EF])_", lambda code: chr(int(code[1], 16)), cell_text(shown.value))


def _ods_sheets(parts: Mapping[str, bytes], data: bytes) -> Iterator[Sheet]:
    """Yields each sheet as calamine reads it, with the merged cells and failed formulas of which it says nothing."""
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        if IN_BROWSER:  # which reads no workbook at all, and says so
            raise
        raise bad("file.no-ods") from None

    tables = parse_xml(parts["content.xml"]).iter(f"{_TABLE}table")
    filled = {table.get(f"{_TABLE}name"): list(_ods_cells(table)) for table in tables}
    _check_ods_size(filled.values())
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        grid = [list(map(cell_text, row)) for row in book.get_sheet_by_name(about.name).to_python(False)]
        for rows, columns, cell in filled[about.name]:
            if any(name.endswith("}value-type") and kind == "error" for name, kind in cell.items()):
                formula = cell.get(f"{_TABLE}formula", "").removeprefix("of:")
                grid[rows[0]][columns[0]] = _without_result(formula, cell.findtext(f"{_TEXT}p") or "#N/A")
        numbered = ((number, cells) for number, cells in enumerate(grid, 1) if any(map(str.strip, cells)))
        sheet = Sheet(about.name, about.visible != SheetVisibleEnum.Visible, dict(islice(numbered, limits.ROWS + 1)))
        for rows, columns, cell in filled[about.name]:
            sheet.merge(columns[0], rows[0] + 1, rows[0] + int(cell.get(f"{_TABLE}number-rows-spanned", 1)))
        yield sheet


def _ods_cells(table: Element) -> Iterator[tuple[range, range, Element]]:
    """Yields each cell that holds anything, with the rows and columns over which it is repeated, from 0."""
    rows = range(0)
    for row in table.iter(f"{_TABLE}table-row"):
        rows = range(rows.stop, rows.stop + max(1, int(row.get(f"{_TABLE}number-rows-repeated", 1))))
        columns = range(0)
        for cell in row:
            columns = range(columns.stop, columns.stop + max(1, int(cell.get(f"{_TABLE}number-columns-repeated", 1))))
            if len(cell) or any(name.endswith(("value", "value-type", "formula")) for name in cell.attrib):
                yield rows, columns, cell


def _check_ods_size(sheets: Iterable[list[tuple[range, range, Element]]]) -> None:
    """Raises `BadInput` before calamine writes out every repeated cell and space, which could take all the memory."""
    cells = letters = 0
    for filled in filter(None, sheets):
        cells += filled[-1][0].stop * max(columns.stop for _, columns, _ in filled)
        for rows, columns, cell in filled:
            spaces = sum(abs(int(run.get(f"{_TEXT}c", 1))) for run in cell.iter(f"{_TEXT}s"))
            letters += len(rows) * len(columns) * (spaces + sum(map(len, [*cell.itertext(), *cell.attrib.values()])))
    if cells > _MOST_CELLS or letters > limits.WORKBOOK_MB * MB:
        raise bad("file.many-cells")
