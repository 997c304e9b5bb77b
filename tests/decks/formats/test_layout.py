"""Tables as designers lay them out: their titles, headings, totals and counts."""

import csv
import io
from pathlib import Path

import pytest

from deadend import load_deck
from deadend.decks.formats.write_csv import csv_bytes
from deadend.decks.library import deck_files
from deadend.decks.lint.warnings import lint
from deadend.words.catalogue import Words
from tests.decks.small import TABLE, clean, picture, refusal, table, text, word, write

WALKER = TABLE[6]


def read(content):
    """The cards and the warnings."""
    deck = load_deck(write(content))
    return deck.cards, [problem.say(Words("en")) for problem in lint(deck)]


@pytest.mark.parametrize(
    "header",
    [
        ["ID", "Card Type", "Amount", "Power", "Ability text", "Card name (EN)", "Name\n(Spanish)"],
        ["id", "Tipo de carta", "Nº de copias", "Fuerza / cartas", "Efecto", "Nombre en inglés", "Nombre ES"],
        ["id", "Category", "Qty.", "Value\n(strength)", "Special", "name_en", "name_es"],
        ["id", "Kind", "# of cards", "STR", "Rules text", "name_en", "name_es"],
    ],
)
def test_designers_titles_name_our_columns(header):
    assert read([header, *TABLE[1:]]) == (clean(), [])


def test_of_two_titles_that_could_stand_in_the_likelier_does():
    rows = [["Number", "id", "type", "Copies", *TABLE[0][3:]], *([n, *row] for n, row in enumerate(TABLE[1:], 1))]
    assert [(card["count"], card["Number"]) for card in read(rows)[0]][3:5] == [(2, "4"), (3, "5")]


@pytest.mark.parametrize(
    "row",
    [
        ["# heroes"],
        ["# heroes", " at last", "", "", "", "", "", "and more"],
        ["", "Weapons"],
        ["", "", "", "", "", "THE DEAD"],
        ["", "", "", "", "", "Localizaciones"],
        ["Total", "", "33", "35"],
        ["", "Total de cartas:", "33"],
        ["", "", "14", "", "", "Zombies subtotal"],
        ["", "", "33"],
        ["---"] * 7,
        ["rake", "weapon", "0", "to be decided"],
    ],
)
def test_a_row_that_is_no_card_is_passed_over(row):
    assert read([*TABLE[:4], row, *TABLE[4:], row]) == (clean(), [])


def test_a_card_that_is_half_written_is_never_passed_over_in_silence():
    assert read(table(["", "", "", "", "", "Shotgun"]))[1] == [
        "row 16: “Shotgun” has no type or value, so it is taken for a heading and is not a card."
    ]
    assert "row 16, column type" in refusal(write(table(["", "", "1", "3", "", "Total Wreck"])))
    assert "row 16, column type" in refusal(write(table(["", "", "", "", "immune"])))
    assert read(table(["", "zombie", "1", "3", "", "#1 Fan", "Fan"]))[0][-1]["id"] == "1-fan"


@pytest.mark.parametrize(
    "rows",
    [
        table(boat={"value": "-", "ability": "\N{EM DASH}"}, axe={"ability": "n/a"}, cop={"count": "\N{EN DASH}"}),
        table(axe={"type": "Weapons"}, howler={"type": "zombies extra"}, jail={"type": "Localizaciones"}),
        table(girl={"ability": "+2 with cop\n-1 at forest\nold-mill"}, doctor={"ability": "• Medic 2,\r\n• Immune"}),
        [*table(walker={"count": "8"}), [*WALKER[:2], "", *WALKER[3:]], [*WALKER[:2], "1", *WALKER[3:]]],
        table(axe={"count": "\N{FULLWIDTH DIGIT TWO}"}),
        [["Type", "Count"], ["zombie", "14"], [], *TABLE],
    ],
    ids=["dashes", "plural types", "abilities on lines", "equal rows", "wide digits", "totals above"],
)
def test_cells_mean_what_they_look_like(rows):
    assert read(rows) == (clean(), [])


def test_equal_rows_keep_their_notes_and_unequal_ones_are_refused():
    rows = table(walker={"Notes": "slow"})
    assert read([*rows, [*WALKER, "slow"], [*WALKER, "redraw"]])[0][5] == clean()[5] | {
        "count": 30,
        "Notes": "slow; redraw",
    }
    assert "“walker” is taken already (row 7)" in refusal(write([*TABLE, [*WALKER[:3], "4", *WALKER[4:]]]))
    assert "“cop” is taken already (row 2)" in refusal(write([*TABLE, TABLE[1]]))


def test_a_card_that_is_left_out_takes_its_bonuses_with_it():
    cards, warnings = read(table(axe={"count": "0"}))
    assert (cards[0]["ability"], len(cards)) == ("", len(TABLE) - 2)
    assert warnings == [
        "row 2, column ability: a card with a count of 0 is left out, and so is what this ability says of it: “Axe”."
    ]


@pytest.mark.parametrize("title", ["Image", "Art file", "@photo", "Ilustración"])
def test_a_column_of_picture_files_is_read_under_another_title(title):
    write(picture(), "art/one.png")
    assert list(load_deck(write(table(cop={title: "art/one.png"}))).theme["pictures"]) == ["cop"]


@pytest.mark.parametrize("cell", ["to do", "https://example.com/one.png"])
def test_a_column_about_pictures_that_names_no_file_stays_the_designers(cell):
    assert read(table(cop={"Art": cell}))[0][0]["Art"] == cell


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("es", ";")])
@pytest.mark.parametrize("expected", ",;")
def test_our_csv_survives_a_spreadsheet_that_expects_either_separator(language, separator, expected):
    rows = table(word("story.won", 'Well, well; "home" at last', "Por fin; ya\nen casa, sí"))
    written = csv_bytes(rows, language).decode("utf-8-sig")
    assert written.startswith(f"id{separator}type")
    cells = list(csv.reader(io.StringIO(written), delimiter=expected))
    saved = text([row + [""] * (max(map(len, cells)) - len(row)) for row in cells], expected)
    deck = load_deck(write(saved))
    assert (deck.cards, deck.theme) == (clean(), load_deck(write(rows)).theme)


def test_a_spanish_computer_gets_semicolons_in_exported_and_kept_tables(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    assert run("deck", "export", write(), "copy.csv", "--lang", "es").status == 0
    assert run("deck", "import", "copy.csv").status == 0
    for path in (Path("copy.csv"), deck_files()["copy"]):
        assert path.read_text("utf-8-sig").startswith("id;type;count;")
    assert load_deck("copy").cards == clean()
