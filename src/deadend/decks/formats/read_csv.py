"""Reads the cells of a CSV file, from its header down."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from deadend.base.errors import at, bad
from deadend.decks import limits
from deadend.decks.columns import FULL_HEADER, HEADER_WITHIN, header_score
from deadend.words.catalogue import Phrase

FORMULA = re.compile(r"['\s]*[=+@-]")  # the start of a cell that a spreadsheet would work out
_SEPARATORS = ",;\t|"
_OLD_ENCODINGS = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}


def decode(data: bytes) -> tuple[str, str]:
    """Returns a file's text and, unless it was Unicode, the name of the encoding that was guessed."""
    from ftfy import guess_bytes  # slow to import

    try:
        text, encoding = guess_bytes(data)
    except UnicodeDecodeError:
        raise bad("file.binary") from None
    if "\0" in text:
        raise bad("file.binary")
    return text, _OLD_ENCODINGS.get(encoding, "")


def read_csv(text: str) -> list[tuple[int, list[str]]]:
    """Returns the header and the rows that are not empty, numbered as a spreadsheet shows them."""
    text = text.removeprefix("\N{BYTE ORDER MARK}")
    if not text.strip():
        raise bad("file.empty")
    lines = io.StringIO(text, newline=None)
    headers = [header for separator in _SEPARATORS for header in islice(_headers(lines, separator), HEADER_WITHIN)]
    score, number, start, separator = max(headers, key=lambda it: (it[0], -it[1]), default=(0, 0, 0, ""))
    if not score:
        raise bad("deck.no-header")
    table = _rejoined(lines.getvalue()[start:], separator)
    return list(islice(_rows(table, separator, number), limits.ROWS + 1))


def _headers(lines: io.StringIO, separator: str) -> Iterator[tuple[int, int, int, str]]:
    """Yields each filled row's score as a header, its number, its offset and the separator."""
    start = lines.seek(0)
    with suppress(csv.Error):
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            if cells:
                yield (score := header_score(cells)), number, start, separator
                if score == FULL_HEADER:  # no later row can beat it
                    return
            start = lines.tell()


def _rejoined(table: str, separator: str) -> str:
    """Returns a table as it was before a spreadsheet that expected the other separator opened and saved it.

    Such a program cuts each line at its own separator, quotes the pieces, and pads the lines to one length.
    """
    other = ";" if separator == "," else ","
    header = table.partition("\n")[0]
    # In a sound table, no row is one quoted cell with several separators in it.
    wrapped = re.search(rf'(?m)^"(?:[^"\n]|"")*+"(?:{other}|$)', table)
    if header.endswith(other) or (wrapped and wrapped[0].count(separator) > 1):
        with suppress(csv.Error):
            lines = csv.reader(io.StringIO(table), delimiter=other, strict=True)
            return "\n".join(other.join(pieces).rstrip(other) for pieces in lines)
    return table


def _rows(table: str, separator: str, number: int) -> Iterator[tuple[int, list[str]]]:
    try:
        for cells in csv.reader(io.StringIO(table), delimiter=separator, skipinitialspace=True, strict=True):
            if any(map(str.strip, cells)):
                yield number, [cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in cells]
            number += 1
    except csv.Error:
        with at(Phrase("place.row", n=number)):
            raise bad("deck.csv") from None
