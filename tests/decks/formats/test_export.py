"""Exporting a deck, and reading it back."""

import codecs
import csv
import io
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from deadend import load_deck
from deadend.decks.art.choose import picture_bytes
from deadend.decks.formats.picture_files import picture_files
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import FORMATS, deck_bytes
from deadend.decks.library import list_decks
from deadend.decks.library.storage import files_set_aside
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.cards import EFFECTS, TYPES
from deadend.records.record import only_record_in
from tests.decks.small import SVG, TABLE, picture, rule, table, text, word, write

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=quoted"]
NAMES = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1, max_size=12)


def rich_deck():
    write(picture(), "small/cop.png")
    write(SVG, "art/fallen.svg")
    write(picture("JPEG"), "small/back-main.jpg")
    rows = table(
        word("title", "Wolves", "Lobos"),
        *(rule(*pair) for pair in [("difficulty", "gentle"), ("extra_cards", "-1"), ("zombies_return", "no")]),
        rule("choose", "die recruit"),
        word("zombie", "wolf / wolves", "el lobo"),
        word("story.hero", "{card}, again.", "{card}, otra vez."),
        cop={"Print run": "007", "flavour_en": 'He said "no",\nand left.', "picture_dead": "art/fallen.svg"},
        zombie={"Notes": "ask Ana"},
        choose={"Notes": "kinder"},
        axe={"Print run": "-3", "Notes": "0.50", "Unused": ""},
    )
    return write(rows)


@pytest.mark.parametrize("form", FORMATS)
def test_a_round_trip_loses_nothing(run, form):
    before = load_deck(rich_deck())
    Path("away").mkdir()
    assert run("deck", "export", "small.csv", f"away/copy.{form}", "--with-notes").status == 0
    assert run("deck", "import", f"away/copy.{form}").status == 0
    after = load_deck("copy")
    assert (after.cards, after.theme, after.columns) == (before.cards, before.theme, before.columns)
    assert after.theme["notes"] == {"zombie": {"Notes": "ask Ana"}, "rule.choose": {"Notes": "kinder"}}
    assert (after.row("cop")["Print run"], after.title("es"), len(after.theme["pictures"])) == ("007", "Lobos", 3)


@settings(max_examples=2)
@given(st.lists(NAMES, min_size=len(TABLE) - 1, max_size=len(TABLE) - 1))
@example([*FORMULAS, " a ", "a\r\nb", "\ufeff", '"', "\x1b", "_x000D_", "007", "TRUE", "#N/A"])
def test_any_name_comes_back_from_every_format(names):
    cells = {row[0]: {"name_en": name, "mine": name} for row, name in zip(TABLE[1:], names, strict=True)}
    first = deck_from_bytes(text(table(**cells)).encode(), "a.csv")
    for form in FORMATS:
        assert deck_from_bytes(deck_bytes(first, form), f"a.{form}").cards == first.cards


def test_exported_csv_tells_excel_its_encoding_and_holds_no_formula():
    data = deck_bytes(load_deck(write(table(cop=dict(zip("abcde", FORMULAS, strict=True))))), "csv")
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert data.startswith(codecs.BOM_UTF8)
    assert "Policía" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_an_exported_workbook_is_ready_to_edit_and_holds_no_formula():
    deck = load_deck(write(table(cop={"name_en": "=1+1"})))
    cards, words, _, guide = load_workbook(io.BytesIO(deck_bytes(deck, "xlsx", "es"))).worksheets
    assert (cards["F2"].value, cards["F2"].data_type, cards["D2"].value) == ("=1+1", "s", 5)
    assert cards.column_dimensions["E"].width > len(TABLE[2][4])
    assert cards["E2"].number_format == cards.column_dimensions["E"].number_format == "@"
    lists = {str(check.sqref)[0]: check.formula1 for check in cards.data_validations.dataValidation}
    assert lists["B"].strip('"').split(",") == list(TYPES)
    offered = [cell.value for (cell,) in guide[lists["E"].removeprefix("'Habilidades'!")]]
    assert {"sturdy", "on use: heal 1", "nope"} <= set(offered)
    assert {kind.example for kind in (ABILITIES | TRIGGER_EFFECTS).values()} <= {cell.value for cell in guide["A"]}
    assert {"title", "zombie", "story.won"} <= {cell.value for cell in words["A"]}
    assert next(cell.value for cell in words["A"] if "." in cell.value) == "story.hero"
    assert (guide.title, set(EFFECTS) <= {cell.value for cell in guide["A"]}) == ("Habilidades", True)


def test_a_name_that_looks_like_markup_or_an_escape_stays_text_in_the_terminal(run):
    name = "[red]\x1b[2J{n}"
    file = write(table(word("title", name), **{key: {"name_en": name} for key in ("cop", "girl", "doctor")}))
    out = run("deck", "import", file).out + run("deck", "list").out + run("play", "--deck", file, "--seed", 1).out
    assert "\x1b" not in out
    assert out.count("[red]\N{REPLACEMENT CHARACTER}[2J{n}") > 3


def test_export_never_overwrites_unless_forced(run):
    write("my notes", "deck.csv")
    refused = run("deck", "export", "classic", "deck.csv")
    assert (refused.status, "--force" in refused.err, Path("deck.csv").read_text()) == (2, True, "my notes")
    assert run("deck", "export", "classic", "deck.csv", "--force").status == 0
    assert run("deck", "export", "classic", "deck.csv").status == 0  # the same bytes lose nothing
    assert load_deck("deck.csv").cards == load_deck("classic").cards


@pytest.mark.parametrize(("file", "cause"), [("deck.pdf", "csv, xlsx, zip"), ("nowhere/deck.csv", "no such file")])
def test_export_to_a_bad_place_says_why_and_writes_nothing(run, tmp_path, file, cause):
    outcome = run("deck", "export", "classic", file)
    assert (outcome.status, cause in outcome.err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_saved_game_outlives_its_deck(run):
    run("deck", "import", rich_deck())
    run("play", "--deck", "small", "--seed", 1, "--save", "game.json", typed="\n")
    assert run("deck", "delete", "small").status == 0
    assert "small" not in list_decks()
    resumed = run("play", "--resume", "game.json", typed="\n" * 300)
    assert (resumed.status, "Wolf pile" in resumed.text) == (0, True)
    assert ", again." in run("replay", "game.json").text
    assert picture_bytes(only_record_in(Path("game.json").read_bytes(), "game.json").deck, "cop") == picture()


def test_the_words_that_a_deck_may_replace_are_listed_as_it_tells_them(run):
    listed = run("deck", "words", rich_deck()).text
    assert "story.hero {card}, again." in listed
    assert "file.missing" not in listed


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_export_leaves_the_designers_own_drawing_as_it_is(run, force):
    drawing = SVG.replace(b"<circle", b"<!-- the layer of the badge --><circle")
    write(drawing, "small/cop.svg")
    assert b"badge" not in picture_files(load_deck(write()))["cop.svg"]
    assert run("deck", "export", "small.csv", "small.xlsx", *force).status == 0
    assert Path("small/cop.svg").read_bytes() == drawing


def test_export_replaces_another_picture_only_by_force(run):
    write(SVG, "small/cop.svg")
    write(b"a sketch", "other/cop.svg")
    assert "cop.svg: this file exists already" in run("deck", "export", write(), "other.csv").err
    assert run("deck", "export", "small.csv", "other.csv", "--force").status == 0
    assert b"circle" in Path("other/cop.svg").read_bytes()
    assert [path.read_bytes() for path in files_set_aside("other")] == [b"a sketch"]


def test_a_workbook_offers_the_columns_for_flavour(run):
    run("deck", "export", write(), "moon.xlsx")
    assert [cell.value for cell in load_workbook("moon.xlsx")["Cards"][1]][-2:] == ["flavour_en", "flavour_es"]


def test_deck_words_lists_the_headings_and_no_error_or_label(run):
    keys = set(run("deck", "words", write()).out.split())
    assert {"title", "about", "zombie", "story.die", "tip.fight", "summary.fight"} <= keys
    assert not [
        key for key in keys if key.startswith(("hint.", "serve.", "refused.", "web.", "record.", "lab", "decks."))
    ]


def test_export_beside_the_original_makes_no_second_copy_of_a_picture(run):
    write(picture("JPEG"), "small/cop.jpeg")
    write(picture(colour="blue"), "small/Doctor.png")
    write(SVG, "art/child.svg")
    assert run("deck", "export", write(table(girl={"picture": "art/child.svg"})), "small.xlsx").status == 0
    assert sorted(path.name for path in Path("small").iterdir()) == ["Doctor.png", "cop.jpeg"]
    assert load_deck("small.xlsx").theme == load_deck("small.csv").theme


def test_numbers_and_dates_in_a_designers_own_columns_stay_numbers_and_dates():
    typed = ["12", "-0.25", "2026-03-01", "True", "007", "0.50", "2026-02-30", "1e5"]
    deck = load_deck(write(table(cop=dict(zip("abcdefgh", typed, strict=True)))))
    data = deck_bytes(deck, "xlsx")
    cells = [cell.value for cell in load_workbook(io.BytesIO(data))["Cards"][2]][7:15]
    assert cells == [12, -0.25, datetime(2026, 3, 1), True, *typed[4:]]
    assert deck_from_bytes(data, "small.xlsx").cards == deck.cards
