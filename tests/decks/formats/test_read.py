"""Files as people save them."""

import unicodedata

import pytest

from deadend import load_deck
from tests.decks import small
from tests.decks.small import TABLE, clean, refusal, table, text, workbook, write


def test_a_clean_file_gives_cards_in_the_documented_form():
    cop, *_, boat = clean()
    assert cop == {
        "id": "cop",
        "type": "character",
        "count": 1,
        "value": 5,
        "ability": "+1 wielding axe",
        "name_en": "Police Officer",
        "name_es": "Policía",
    }
    assert (boat["count"], boat["value"], boat["ability"]) == (2, 0, "")


@pytest.mark.parametrize(
    ("separator", "encoding"), [(",", "utf-8-sig"), ("\t", "utf-16"), (";", "cp1252"), ("|", "utf-8")]
)
def test_every_separator_and_encoding_reads_the_same(separator, encoding):
    assert load_deck(write(text(separator=separator).encode(encoding))).cards == clean()


@pytest.mark.parametrize(
    "name", ["Sal\N{RIGHT SINGLE QUOTATION MARK}s Axe", "Hache de forêt", "“Axe” — €5…", "ÁÉÍÓÚ" * 15]
)
def test_a_file_that_is_not_unicode_is_read_as_windows_1252_and_shows_how(run, name):
    rows = [row[:6] for row in table(axe={"name_en": name})]
    file = write(text(rows).encode("cp1252"))
    assert load_deck(file).card_name("axe", "en") == name
    assert (
        f"row 5: the file is not Unicode, so it was read as Windows-1252, which gives “{name}”"
        in run("deck", "import", file).text
    )


@pytest.mark.parametrize("name", ["ZomBlaster™", "Axe ®", "Hacha nº 1", "🔨", "½ Axe", "Ñ"])
def test_utf8_with_no_mark_is_never_taken_for_anything_else(name):
    deck = load_deck(write([row[:6] for row in table(axe={"name_en": name})]))
    assert (deck.card_name("axe", "en"), deck.remarks) == (name, [])


def test_the_file_of_an_old_mac_is_read_as_mac_roman():
    with pytest.warns(UnicodeWarning, match="small, row 2: .* read as Mac Roman, which gives “Policía”"):
        assert load_deck(write(text().replace("\r\n", "\r").encode("mac_roman"))).cards == clean()


@pytest.mark.parametrize(
    "command",
    [
        "deck check small.csv",
        "deck export small.csv out.zip",
        "simulate --games 1 --deck small.csv",
        "play --deck small.csv",
    ],
)
def test_every_command_says_once_that_it_guessed_the_encoding(run, command):
    write(text().encode("mac_roman"))
    done = run(*command.split(), "--lang", "es")
    assert " ".join([*done.out.split(), *done.err.split()]).count("como Windows-1252") == 1


def test_another_old_encoding_is_named_as_the_cause_of_its_errors():
    said = refusal(write(text(table(jail={"type": "localización"})).encode("mac_roman")))
    assert "save it again as “CSV UTF-8”" in said.splitlines()[-1]


UNTIDY = {
    "columns backwards": text([row[::-1] for row in TABLE]),
    "capitals": text([[cell.upper() for cell in row[:5]] + row[5:] for row in TABLE]),
    "a title above": "My deck, second draft\n\n" + text(),
    "Excel's separator line": "sep=;\n" + text(separator=";"),
    "empty rows": text().replace("\r\n", "\r\n,,,,,,\r\n\r\n"),
    "stray spaces": text([[f" {cell}\N{NO-BREAK SPACE}" for cell in row] for row in TABLE]),
    "empty columns": text([["", *row, "", ""] for row in TABLE]),
    "old Mac lines": text().replace("\r\n", "\r"),
    "the header again": text([*TABLE[:5], TABLE[0], *TABLE[5:]]),
    "separate accents": unicodedata.normalize("NFD", text()),
    "decimals": text(table(cop={"value": "5.0"}, girl={"value": "2,0"}, walker={"count": "1.00E+01"})),
    "no count for the unique": text(table(cop={"count": ""}, jail={"count": ""})),
    "Spanish titles": text([["ID", "Tipo", "Cantidad", "Valor", "Habilidad", "Nombre (inglés)", "Nombre en español"]])
    + text(TABLE[1:]),
    "Spanish cells": text(
        table(
            cop={"type": "Personaje", "ability": "+1 con hacha"},
            girl={"ability": "+2 junto a Policía; -1 en Bosque o Molino viejo"},
            doctor={"ability": "Sanitario 2; Inmune"},
            howler={"type": "Zombie extra"},
            no={"type": "Evento", "ability": "Creo que no"},
            jail={"type": "Localización"},
        )
    ),
}


@pytest.mark.parametrize("form", UNTIDY)
def test_an_untidy_file_reads_as_a_clean_one(form):
    cards = load_deck(write(UNTIDY[form])).cards
    assert [list(card.items()) for card in cards] == [list(card.items()) for card in clean()]


@pytest.mark.parametrize("typed", ["'+1 wielding axe", "=+1 wielding axe", '="+1 wielding axe"', "1 wielding axe"])
def test_an_ability_survives_what_spreadsheets_do_to_a_plus(typed):
    rows = table(cop={"ability": typed})
    assert load_deck(write(rows)).cards == clean()
    assert load_deck(workbook(cards=rows)).cards == clean()


@pytest.mark.parametrize("left", ["#NAME?", "#¿NOMBRE?", "Err:509"])
def test_an_ability_that_a_spreadsheet_destroyed_is_named_as_such(left):
    assert "row 2, column ability: the spreadsheet took" in refusal(write(table(cop={"ability": left})))


def test_plain_names_stand_in_for_ids():
    deck = load_deck(write([["Name", *TABLE[0][1:5]], *([row[5], *row[1:5]] for row in TABLE[1:] if row[0] != "girl")]))
    assert deck.card_name("police-officer", "es") == "Police Officer"
    assert deck.row("old-mill")["value"] == 4


def test_what_is_ambiguous_is_refused_with_its_cause():
    assert "the column “count” twice" in refusal(write(table(cop={"Cantidad": "1"})))
    assert "row 7, column count: “1,000” is not a whole" in refusal(write(table(walker={"count": "1,000"})))
    assert "row 2: the row has more cells" in refusal(write(text().replace("Police Officer", "Officer, Police")))


def test_names_in_any_alphabet_stand_in_for_ids():
    rows = [row[1:6] for row in small.TABLE]
    rows += [["weapon", "1", "2", "", name] for name in ("Бур 1", "Лом 1", "铁锤", "🔨")]
    rows += [["character", "1", "3", "+2 wielding лом 1 or 铁锤", "Шахтёр"]]
    rows[1][3] = rows[2][3] = ""
    cards = load_deck(small.write(rows)).cards
    assert cards[-1]["ability"] == f"+2 wielding {cards[-4]['id']} {cards[-3]['id']}"
    assert load_deck(small.write([rows[0], *rows[:0:-1]])).cards == cards[::-1]


def test_a_mistyped_type_is_the_only_problem_told():
    mistyped = {name: {"type": "locaton", "count": ""} for name in ("forest", "old-mill", "church", "jail")}
    problems = small.refusal(small.write(small.table(cop={"ability": "+1 at Old Mill"}, **mistyped))).splitlines()
    assert ["column type: “locaton”" in problem for problem in problems] == [True] * 4


@pytest.mark.parametrize(
    ("ability", "told"),
    [
        ("+1 at x", "ninguna localización"),
        ("+1 with x", "ningún personaje, arma ni zombie"),
        ("+1 wielding x", "ningún arma"),
    ],
)
def test_a_missing_card_is_told_in_its_own_gender(ability, told):
    assert f"no hay {told} «x»" in refusal(write(table(cop={"ability": ability})), "es")


@pytest.mark.parametrize(
    ("stray", "meant"),
    [("mill", "old-mill"), ("Policía", "cop"), ("docter_dead", "doctor.dead"), ("back_main", "back-main")],
)
def test_a_stray_picture_is_offered_the_name_that_it_should_have(run, stray, meant):
    small.write(small.SVG, f"small/{stray}.svg")
    assert f"as its id. Did you mean “{meant}.svg”?" in run("deck", "check", small.write()).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("+2 en el Bosque o la Iglesia", "+2 at forest church"),
        ("+1 junto al Policía", "+1 with cop"),
        ("+2 con el hacha", "+2 wielding axe"),
        ("+2 at the Old Mill, Jail and Church", "+2 at old-mill jail church"),
        ("+2 at forest, +1 with cop and immune", "+2 at forest; +1 with cop; immune"),
        ("líder y sanitaria 2,+1 en cárcel", "leader; medic 2; +1 at jail"),
        ("+1 with cop, Loner", "+1 with cop loner"),
    ],
)
def test_an_ability_may_be_written_as_a_sentence(typed, meant):
    rows = table(["loner", "character", "1", "2", "", "Loner", "Ermitaño"], girl={"ability": typed})
    assert load_deck(write(rows)).row("girl")["ability"] == meant


@pytest.mark.parametrize("title", ["Card Name", "Title", "Carta"])
def test_another_title_stands_in_for_the_name(title):
    rows = [[*TABLE[0][:5], title], *(row[:6] for row in TABLE[1:])]
    assert load_deck(write(rows)).card_name("cop", "es") == "Police Officer"
