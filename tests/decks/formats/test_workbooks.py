"""Workbooks as spreadsheet programs save them."""

import io
import re
from pathlib import Path

import pytest
from openpyxl import Workbook

from deadend import load_deck
from deadend.base.files.archive import pack, unpack
from deadend.decks.formats.write import deck_bytes
from deadend.words.catalogue import Words
from tests.decks.small import TABLE, clean, refusal, table, workbook, write

SAMPLES = Path(__file__).parent / "samples"
SHEET = "xl/worksheets/sheet1.xml"


def saved(rows, merged=(), results=()):
    """A workbook with merged ranges, and with formulas' results as (cell, type, text)."""
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(data)
    parts = unpack(data.getvalue(), 1)
    for cell, kind, result in results:
        pattern = rf'(<c r="{cell}")(><f>.*?</f>)<v ?(/>|></v>)'.encode()
        new = rf'\1 t="{kind}"\2<v>{result}</v>'.encode()
        parts[SHEET], changed = re.subn(pattern, new, parts[SHEET])
        assert changed == 1
    return write(pack(parts), "small.xlsx")


def ods(rows):
    oasis = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{oasis}:{name}:1.0"' for name in ("table", "text"))
    return write(pack({"content.xml": f"<table:table {spaces}>{rows}</table:table>".encode()}), "small.ods")


def test_a_workbook_may_have_numbers_a_title_checkboxes_and_other_sheets():
    rows = [[float(cell) if cell.isdigit() else cell or None for cell in row] for row in TABLE]
    deck = load_deck(
        workbook(
            notes=[["Ideas"], ["More boats"]],
            totals=[["Type", "Count"], ["zombie", 14]],
            icons=[["id", "type", "file"], ["skull", "svg", "skull.svg"]],
            template=TABLE[:1],
            cards=[["My deck"], [], [*TABLE[0], "Done"], *rows[1:], *[[None] * 7 + [False]] * 3],
            words=[[], [None, "Word", "name_en"], [None, "zombie", "wolf"]],
            more=[row[:4] for row in TABLE[:2]],
        )
    )
    assert (deck.cards, deck.theme) == (clean(), {"words": {"zombie": {"en": "wolf"}}})
    assert [remark.say(Words("en")) for remark in deck.remarks] == [
        "the sheet “more” is not read, because it has no column “ability”."
    ]


def test_two_visible_sheets_of_cards_are_refused():
    assert "more than one sheet holds cards of the same type: “old”, “new”" in refusal(workbook(old=TABLE, new=TABLE))


def by_type():
    sheets = {}
    for row in TABLE[1:]:
        sheets.setdefault(row[1], [TABLE[0]]).append(row)
    return sheets


def test_each_type_may_have_a_sheet_of_its_own():
    deck = load_deck(workbook(**{f"Sheet {n}": rows for n, rows in enumerate(by_type().values())}))
    assert (deck.cards, deck.remarks) == (clean(), [])


def test_a_sheet_named_after_a_type_needs_only_the_columns_that_such_cards_use():
    kept = {"location": (3, 5, 6), "vaccine": (2, 5, 6), "escape": (2, 5, 6), "weapon": (2, 3, 5, 6)}
    names = ["Personajes", "Weapons", "vaccine", "Zombies", "Extra zombies", "Eventos", "Locations", "Escapes"]
    sheets = {
        name: [[row[index] for index in (0, *kept.get(kind, range(2, 7)))] for row in rows]
        for name, (kind, rows) in zip(names, by_type().items(), strict=True)
    }
    sheets["Zombies"] = [["The dead"], *sheets["Zombies"], ["Total", "10"]]
    deck = load_deck(workbook(**sheets))
    assert (deck.cards, deck.remarks) == (clean(), [])
    assert load_deck(write(deck_bytes(deck, "xlsx"), "again.xlsx")).cards == clean()
    sheets["Weapons"] = [["Name", "Type", "Qty", "Value"], ["Axe", "melee", 2, 2]]
    assert load_deck(workbook(**sheets)).row("axe")["Type (Weapons)"] == "melee"
    sheets["Weapons"][1][3] = "sharp"
    assert "sheet “Weapons”, row 2, column value: “sharp”" in refusal(workbook(**sheets))


def test_a_sheet_of_ideas_for_a_type_is_named_and_not_read():
    deck = load_deck(workbook(cards=TABLE, Weapons=[["Name", "Count", "Value"], ["Laser", 1, 9]]))
    assert deck.cards == clean()
    assert "“Weapons” is not read, because another sheet has" in deck.remarks[0].say(Words("en"))


@pytest.mark.parametrize("name", ["libreoffice.ods", "libreoffice.xlsx", "untidy.ods", "untidy.xlsx"])
def test_what_libreoffice_saves_reads_the_same(name):
    """The untidy ones have a hidden old copy, merged types, `=+1 wielding axe` and a formula whose result is empty."""
    assert load_deck(SAMPLES / name).cards == clean()


def test_a_card_merged_over_two_rows_is_one_card():
    rows = table(boat={"Notes": "red"})
    merged = [f"{letter}15:{letter}16" for letter in "ABCDEFG"]
    assert load_deck(saved([*rows, [None] * 7 + ["blue"]], merged)).row("boat")["count"] == 2


def test_a_formula_stands_for_its_result():
    rows = table(cop={"flavour": "=TRIM(Z1)"}, girl={"flavour": "=Z2"}, axe={"value": "=1+1", "Mine": "=1/0"})
    results = [("H2", "str", ""), ("H3", "str", "#1 fan"), ("D5", "n", "2"), ("I5", "e", "#DIV/0!")]
    cop, girl, _, axe, *_ = load_deck(saved(rows, results=results)).cards
    assert ("flavour" in cop, girl["flavour"], axe["value"], axe["Mine"]) == (False, "#1 fan", 2, "=1/0")


@pytest.mark.parametrize(
    ("results", "told"),
    [
        ([], "recalculate and save"),
        ([("C5", "n", "0")], "recalculate and save"),
        ([("C5", "e", "#REF!")], "gives #REF!"),
    ],
)
def test_a_formula_with_no_result_is_refused(results, told):
    said = refusal(saved(table(axe={"count": "=Z1+1"}), results=results))
    assert ("row 5, column count: the formula “=Z1+1”" in said, told in said) == (True, True)


@pytest.mark.parametrize(
    ("row", "cell", "run"),
    [
        ('table:number-rows-repeated="1000000000"', "", ""),
        ("", 'table:number-columns-repeated="1000000000"', ""),
        ("", "", '<text:s text:c="1000000000"/>'),
    ],
)
def test_what_is_repeated_a_billion_times_is_refused(row, cell, run):
    cells = f"<table:table-cell {cell}><text:p>a{run}</text:p></table:table-cell>"
    assert "far more cells" in refusal(ods(f"<table:table-row {row}>{cells}</table:table-row>"))
