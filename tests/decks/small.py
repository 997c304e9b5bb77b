"""A small deck as a table, and ways to save it."""

import csv
import io
from functools import cache
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.decks import library
from deadend.decks.formats.read import deck_from_bytes

TABLE = [
    ["id", "type", "count", "value", "ability", "name_en", "name_es"],
    ["cop", "character", "1", "5", "+1 wielding axe", "Police Officer", "Policía"],
    ["girl", "character", "1", "2", "+2 with cop; -1 at forest old-mill", "Girl", "Niña"],
    ["doctor", "character", "1", "3", "medic 2; immune", "Doctor", "Doctora"],
    ["axe", "weapon", "2", "2", "", "Axe", "Hacha"],
    ["vaccine", "vaccine", "3", "", "", "Vaccine", "Vacuna"],
    ["walker", "zombie", "10", "3", "", "Walker", "Errante"],
    ["howler", "extra-zombie", "4", "1", "", "Howler", "Aullador"],
    ["infection", "event", "2", "", "infection", "Infection", "Infección"],
    ["no", "event", "2", "", "nope", "No", "No"],
    ["forest", "location", "1", "3", "", "Forest", "Bosque"],
    ["old-mill", "location", "1", "4", "", "Old Mill", "Molino viejo"],
    ["church", "location", "1", "3", "", "Church", "Iglesia"],
    ["jail", "location", "1", "5", "", "Jail", "Cárcel"],
    ["boat", "escape", "2", "", "", "Boat", "Barca"],
]
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="#123456" /></svg>'


def table(*more, **changes):
    """With more rows, and with cells changed: `cop={"value": "6"}`. A column that is new is added."""
    rows = [dict(zip(TABLE[0], row, strict=False)) for row in [*TABLE[1:], *more]]
    rows = [row | changes.get(row["id"], {}) for row in rows]
    header = list(dict.fromkeys(column for row in rows for column in row))
    return [header, *([row.get(column, "") for column in header] for row in rows)]


def word(key, english, spanish=""):
    return [key, "word", "", "", "", english, spanish]


def rule(key, value):
    return [key, "rule", "", value, "", "", ""]


def text(rows=TABLE, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def write(content=TABLE, name="small.csv"):
    content = text(content) if isinstance(content, list) else content
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def workbook(name="small.xlsx", **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)
    return name


def picture(form="PNG", colour="red", size=(8, 8)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, form)
    return data.getvalue()


@cache
def _clean_cards():
    return deck_from_bytes(text().encode(), "clean.csv").cards


def clean():
    return [dict(card) for card in _clean_cards()]


@cache
def fantasy():
    """The deck that uses every part of section 9."""
    return load_deck(Path(__file__).parents[1] / "samples" / "fantasy.csv")


def refusal(file, language="en"):
    with pytest.raises(BadInput) as refused:
        load_deck(file)
    assert refused.value.message("es") != str(refused.value)
    return refused.value.message(language)


def change_deck(name, change):
    """Reads, changes and saves one of the user's decks under the lock, as the editor does."""
    with library.decks_locked():
        old = library.read_deck_file(name)
        return library.save_over(old, change(old.deck)).deck
