"""A deck's own house rules: how they are written, and that whatever starts a game follows them."""

import json
from pathlib import Path

import pytest

import deadend
from deadend import Game, load_deck
from deadend.base.errors import BadInput
from deadend.decks.checks import deck_from_json
from deadend.rulesets.difficulty import DIFFICULTIES
from tests.decks.small import TABLE, clean, refusal, rule, table, workbook, write

OWN = {"group_limit": 4, "starting_heroes": 3, "levels": 1}


@pytest.fixture
def short():
    return write(table(rule("difficulty", "gentle"), rule("levels", "1")), "short.csv")


@pytest.mark.parametrize(
    ("row", "rules"),
    [
        (rule("Group limit", "4.0"), {"group_limit": 4}),
        (["", "Regla de la casa", "", "3", "", "", "Héroes iniciales"], {"starting_heroes": 3}),
        (["niveles", "reglas", "2"], {"levels": 2}),
        (rule("Dificultad", "Supervivencia"), {"difficulty": "survival"}),
        (["difficulty", "rule", "", "", "Noche 3"], {"difficulty": "night-3"}),
        (["difficulty", "rule", "", "", "", "Rising tide"], {"difficulty": "rising"}),
        (rule("survival", ""), {"difficulty": "survival"}),
        (rule("los zombies vuelven", "FALSO"), {"zombies_return": False}),
        (rule("elegir", "quién se une y morir, swap-in hero"), {"choose": ["hero", "die", "swap-in", "recruit"]}),
        (rule("choose", "none"), {}),
    ],
)
def test_a_rule_may_be_written_as_people_do(row, rules):
    deck = load_deck(write(table(row)))
    assert (deck.theme.get("rules", {}), deck.cards) == (rules, clean())


@pytest.mark.parametrize(
    ("rows", "language", "start", "end"),
    [
        ([rule("level", "3")], "en", "row 16, column id: there is no house rule “level”", "mean “levels”?"),
        ([rule("nibeles", "3")], "es", "fila 16, columna id: ", "decir «Niveles»?"),
        ([rule("difficulty", "supervivensia")], "en", "row 16, column value: ", "mean “Survival”?"),
        ([rule("choose", "recuit")], "en", "row 16, column value: ", "mean “recruit”?"),
        ([rule("levels", "21")], "en", "row 16, column value: ", "from 1 to 20."),
        ([rule("levels", "")], "en", "row 16, column value: ", "cannot be empty."),
        ([rule("levels", "2"), rule("niveles", "3")], "en", "row 17: ", "set already (row 16)."),
    ],
)
def test_a_mistake_is_named_by_row_and_column(rows, language, start, end):
    (said,) = refusal(write(table(*rows)), language).splitlines()
    assert said.startswith(f"small.csv, {start}")
    assert said.endswith(end)


def test_a_sheet_of_rules_is_read_and_a_sheet_of_notes_is_not():
    rules = [["Mis reglas"], ["", "Regla", "Valor"], ["", "Niveles", 2], ["", "scout"], ["", "zombies_return", False]]
    notes = [["Rule", "Value"], ["Be kind", "high"]]
    deck = load_deck(workbook(Cards=TABLE, Reglas=rules, Ideas=notes))
    assert deck.theme == {"rules": {"levels": 2, "zombies_return": False}}
    assert "sheet “Reglas”, row 6, column value" in refusal(workbook(Cards=TABLE, Reglas=[*rules, ["", "stand", "x"]]))


@pytest.mark.parametrize("rules", [[], {"levels": "2"}, {"difficulty": ["survival"]}, {"level": 2}])
def test_malformed_rules_in_json_are_refused(rules):
    with pytest.raises(BadInput, match="theme, rules"):
        deck_from_json("odd", clean(), {"rules": rules})


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ((), OWN),
        (("--rule", "levels=2"), OWN | {"levels": 2}),
        (("--difficulty", "book"), {}),
        (("--difficulty", "desperate", "--rule", "levels=2"), {"group_limit": 2, "levels": 2}),
    ],
)
def test_a_difficulty_replaces_the_decks_rules_and_a_rule_goes_over_them(run, short, flags, rules):
    for command in ("play", "referee"):
        run(command, "--deck", short, *flags, "--save", f"{command}.json")
        assert json.loads(Path(f"{command}.json").read_bytes())["rules"] == rules
    lab = ("--games", 2, "--jobs", 1, "--json")
    assert json.loads(run("simulate", "--deck", short, *flags, *lab).out)["rules"] == rules


def test_programs_get_the_decks_rules_too(short):
    assert Game(short).record()["rules"] == deadend.simulate(short, games=1)["rules"] == OWN
    assert Game(short, {"levels": 5}).record()["rules"] == DIFFICULTIES["gentle"]
    by_the_book = Game.from_record(Game(short, difficulty="book").record())
    assert (by_the_book.record()["rules"], by_the_book.deck.rules.levels) == ({}, 1)


def test_each_deck_is_compared_under_its_own_rules(run, short):
    by_command = json.loads(run("compare", "classic", short, "--games", 2, "--jobs", 1, "--json").out)
    for result in (by_command, deadend.compare([{"deck": "classic"}, {"deck": short}], games=2)):
        assert [row["rules"] for row in result["contenders"]] == [{}, OWN]


def test_check_and_list_show_the_rules_and_json_keeps_them(run, short):
    run("deck", "import", short)
    assert "short has its own rules: Safety in numbers · Levels: 1." in run("deck", "list").text
    assert "Its own rules: Safety in numbers · Levels: 1." in run("deck", "check", "short").text
    assert "own rules" not in run("deck", "check", "classic").text
    assert load_deck(write(run("deck", "check", "short", "--json").out, "again.json")).rules.levels == 1


def test_a_deck_that_is_too_small_for_its_own_rules_fails_its_check(run):
    outcome = run("deck", "check", write(table(rule("difficulty", "survival"))))
    assert outcome.status == 2
    assert "a level needs 8, since each of its 4 is chosen among 2" in outcome.err
    assert "“Locations to choose among”" in outcome.err
