import json
from itertools import pairwise

import pytest

import deadend
from deadend.base.intervals import paired, unpaired
from deadend.lab.quick_rate import quick_rate
from deadend.rulesets.difficulty import MAIN_DIFFICULTIES, NIGHTS
from deadend.rulesets.difficulty_rates import FILE, difficulty_rates
from deadend.rulesets.house_rules import read_rules
from tests.lab.duel import SHORT, SHORT_FLAGS, duel, duel_file
from tests.tiny import card
from tools import difficulty_rates as measuring

HARDER = card("rat", "zombie", 2, count=8)


def compared(run, *arguments, games=2):
    return json.loads(run("compare", *arguments, "--games", games, "--seed", 1, "--json").out)


def test_a_difference_counts_the_deals_that_only_one_side_won(run):
    result = compared(run, duel_file(), duel_file(HARDER, name="hard.csv"), *SHORT_FLAGS, games=200)
    wins = [
        [deadend.simulate(deck, SHORT, games=1, seed=seed)["wins"] for seed in range(1, 201)]
        for deck in (duel(), duel(HARDER))
    ]
    gained, dropped = (list(zip(*wins, strict=True)).count(outcome) for outcome in ((0, 1), (1, 0)))
    assert [row["wins"] for row in result["contenders"]] == [sum(wins[0]), sum(wins[1])]
    (row,) = result["differences"]
    assert row == {
        "from": "duel.csv",
        "to": "hard.csv",
        "gained": gained,
        "dropped": dropped,
        "difference": (gained - dropped) / 200,
        "interval": list(paired(gained, dropped, 200)),
        "clear": True,
    }
    low, high = unpaired(sum(wins[1]), 200, sum(wins[0]), 200)
    assert row["interval"][1] - row["interval"][0] < high - low


def test_a_deck_does_not_differ_from_itself(run):
    (row,) = compared(run, "classic", "classic", games=30)["differences"]
    assert (row["to"], row["gained"], row["dropped"], row["clear"]) == ("classic'", 0, 0, False)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("random steady", [("classic", {}, "random"), ("classic", {}, "steady")]),
        ("--bot random --bot steady", [("classic", {}, "random"), ("classic", {}, "steady")]),
        (
            "--deck classic --deck duel.csv --rule locations_per_level=2 --bot random",
            [(name, {"locations_per_level": 2}, "random") for name in ("classic", "duel")],
        ),
        (
            "desperate+random duel.csv+locations_per_level=1",
            [("classic", {"group_limit": 2}, "random"), ("duel", {"locations_per_level": 1}, "steady")],
        ),
        ("book levels=3 --rule levels=2", [("classic", {"levels": n}, "steady") for n in (2, 3)]),
        ("difficulties", [("classic", rules, "steady") for rules in MAIN_DIFFICULTIES.values()]),
        ("nights", [("classic", rules, "steady") for rules in NIGHTS.values()]),
    ],
)
def test_contenders_are_decks_rules_and_bots_in_any_mix(run, arguments, expected):
    duel_file()
    result = compared(run, *arguments.split())
    assert [(row["deck"], row["rules"], row["bot"]) for row in result["contenders"]] == expected
    assert len(result["differences"]) == len(expected) * (len(expected) - 1) // 2


@pytest.mark.parametrize(
    ("arguments", "english", "spanish"),
    [
        ("", "name from 2 to 12 things", "indica de 2 a 12"),
        ("classic", "name from 2 to 12 things", "indica de 2 a 12"),
        ("book " * 13, "name from 2 to 12 things", "indica de 2 a 12"),
        ("book gentel", "Did you mean “gentle”?", "¿Querías decir «gentle»?"),
        ("book none.csv", "none.csv: cannot be read", "none.csv: no se puede leer"),
        ("book levels=99", "from 1 to 20", "entre 1 y 20"),
    ],
)
def test_a_bad_contender_is_explained_in_either_language(run, arguments, english, spanish):
    for language, message in (("en", english), ("es", spanish)):
        outcome = run("compare", *arguments.split(), "--lang", language)
        assert (outcome.status, outcome.out) == (2, "")
        assert message in outcome.err


def test_a_deck_named_like_a_bot_must_be_told_apart_from_it(run, home):
    (home / "decks").mkdir(parents=True)
    duel_file(name=home / "decks" / "random.csv")
    assert "deck=random" in run("compare", "random", "steady").err
    contenders = compared(run, "deck=random", "bot=random", *SHORT_FLAGS)["contenders"]
    assert [(row["deck"], row["bot"]) for row in contenders] == [("random", "steady"), ("classic", "random")]


def test_the_win_rates_shown_to_players_are_not_stale():
    assert json.loads(FILE.read_text("utf-8"))["probe"] == measuring.probe(), "run: python -m tools.difficulty_rates"
    assert measuring.table_rows() in measuring.MANUAL.read_text("utf-8")


def test_each_difficulty_is_clearly_harder_than_the_one_before():
    rates = [difficulty_rates()[name] for name in MAIN_DIFFICULTIES if name != "survival"]
    assert all(harder["interval"][1] < easier["win_rate"] for easier, harder in pairwise(rates))


@pytest.mark.parametrize("deck", measuring.MEASURED)
def test_the_nights_fall_at_every_step_from_about_70_to_about_15_percent(deck):
    rates = [difficulty_rates(deck)[name]["win_rate"] for name in NIGHTS]
    assert (rates[0], rates[-1]) == pytest.approx((0.70, 0.15), abs=0.05)
    assert all(harder < easier for easier, harder in pairwise(rates))


def test_the_editors_quick_rate_gives_the_rate_and_how_far_the_last_change_moved_it():
    rules = read_rules(SHORT)
    before, after = quick_rate(duel(), rules=rules, games=300), quick_rate(duel(HARDER), duel(), rules, 300)
    assert before["change"] is None
    assert after["wins"] == deadend.simulate(duel(HARDER), SHORT, games=300, seed=1)["wins"]
    assert after["change"]["difference"] == pytest.approx(after["win_rate"] - before["win_rate"])
    assert after["change"]["interval"][1] < 0
    renamed = duel(card("ann", "character", 6, name_en="Anne"))
    assert quick_rate(renamed, duel(), rules, 300)["change"]["difference"] == 0


def test_the_quick_rate_measures_no_change_from_a_deck_that_could_not_be_played():
    assert quick_rate(deadend.load_deck(), duel(), games=5)["change"] is None


def test_the_quick_rate_can_be_given_up_midway():
    def progress(played, games):
        if played:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        quick_rate(deadend.load_deck(), games=10**9, progress=progress)
