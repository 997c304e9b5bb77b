import json
import os
from pathlib import Path

import pytest

import deadend
from deadend.lab.balance import LONGEST_STEP, MOST_CHANGES, Balance
from deadend.lab.contender import Contender
from deadend.lab.rule_search import own_rules, search_rules
from deadend.lab.trial import Lab
from deadend.lab.tweaks import Cell, tweaked
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import read_rules
from tests.lab.duel import DUEL, SHORT, SHORT_FLAGS, duel, duel_file, figures
from tests.tiny import card

GAMES = 300


def balance(run, *arguments, deck="duel.csv", games=GAMES):
    return run("deck", "balance", deck, *SHORT_FLAGS, "--games", games, "--seed", 1, "--jobs", 1, *arguments)


def rate(deck, games=GAMES, seed=1):
    return deadend.simulate(deck, SHORT, games=games, seed=seed)["win_rate"]


def test_a_cards_worth_is_the_change_for_one_copy_or_one_point_more(run):
    result = json.loads(balance(run, "--json", deck=duel_file()).out)
    worth = {(row["id"], row["field"]): row for row in result["cards"]}
    assert set(worth) == {(row["id"], "value") for row in DUEL[:-1]} | {(id, "count") for id in ("rat", "ogre", "axe")}
    for (card_id, field), row in worth.items():
        (entry,) = (entry for entry in DUEL if entry["id"] == card_id)
        assert row["difference"] == pytest.approx(rate(duel(entry | {field: entry[field] + 1})) - result["win_rate"])
    assert worth["ogre", "count"]["interval"][1] < 0 < worth["bob", "value"]["difference"]
    assert (result["proposal"], os.listdir()) == (None, ["duel.csv"])


@pytest.mark.parametrize("target", [20, 70])
def test_a_target_is_reached_with_a_few_small_changes_and_confirmed_on_fresh_deals(run, target):
    deck = duel_file(card("ann", "character", 6, name_es="Ana", notes="keep me"))
    original = Path(deck).read_bytes()
    result = json.loads(balance(run, "--target", target, "--save", "new.csv", "--json").out)
    proposal, saved = result["proposal"], deadend.load_deck("new.csv")
    assert abs(result["win_rate"] - target / 100) > 0.1
    assert proposal["reached"]
    assert result["proposal_with_rules"] is None
    assert 1 <= len(proposal["changes"]) <= MOST_CHANGES
    assert all(1 <= abs(change["to"] - change["from"]) <= LONGEST_STEP for change in proposal["changes"])
    assert proposal["seed"] == 1 + 3 * GAMES
    assert proposal["after"]["win_rate"] == rate(saved, 2 * GAMES, proposal["seed"])
    assert rate(saved, 2000, 10**6) == pytest.approx(target / 100, abs=0.06)
    expected = {row["id"]: dict(row) for row in deadend.load_deck(deck).cards}
    for change in proposal["changes"]:
        expected[change["id"]][change["field"]] = change["to"]
    assert saved.cards == list(expected.values())
    assert Path(deck).read_bytes() == original


def test_a_horde_that_loses_the_games_is_weakened_and_the_saved_deck_plays_as_promised(run):
    duel_file()
    flags = ("--rule", "stand=30", "--target", 40)
    result = json.loads(balance(run, *flags, "--save", "new.csv", "--json", games=25).out)
    proposal, of_cards = result["proposal_with_rules"], result["proposal"]
    (change,) = proposal["rule_changes"]
    assert (change["rule"], change["from"], proposal["reached"], of_cards["reached"]) == ("stand", 30, True, False)
    assert proposal["rules"] == SHORT | {"stand": change["to"]}
    assert proposal["after"]["wins"] == deadend.simulate("new.csv", games=50, seed=proposal["seed"])["wins"]
    alone = json.loads(balance(run, *flags, "--cards-only", "--json", games=25).out)
    assert (alone["proposal"], alone["proposal_with_rules"]) == (of_cards, None)
    assert f"House rule 30 → {change['to']}" in balance(run, *flags, games=25).text


def test_only_a_rule_that_is_on_and_that_decides_the_games_is_changed():
    def proposed(rules, target, rate):
        return search_rules(rules, lambda values: rate(rules.values | values), target, 0.01)

    survival = rules_for("survival", None)
    assert proposed(read_rules({}), 0.2, lambda it: 0.9 - (it["stand"] + it["stand_growth"] - 4) / 20) == {}
    assert proposed(survival, 0.2, lambda it: 0.9 - it["stand"] / 20) == {"stand": 14}
    assert proposed(survival, 0.9, lambda it: it["supplies"] / 10) == {"supplies": 9}
    assert proposed(survival, 0.01, lambda it: it["supplies"] / 10) == {"supplies": 1}
    assert proposed(survival, 0.9, lambda it: 0.3 - it["stand"] / 100) == {}


def test_a_decks_own_rules_keep_their_rows_unless_other_rules_were_played():
    theme, change = {"rules": {"difficulty": "survival", "levels": 3}}, {"stand": 8}
    assert own_rules(theme, rules_for("survival", {"levels": 3}), change) == theme["rules"] | change
    assert own_rules(theme, rules_for("survival", None), change) == {"difficulty": "survival", "stand": 8}


def test_no_stage_plays_a_deal_of_another(monkeypatch):
    deals, stages, play = {}, [], Contender.play

    def noted(self, first, games):
        deals.setdefault(stages[-1], set()).update(range(first, first + games))
        return play(self, first, games)

    monkeypatch.setattr(Contender, "play", noted)
    Balance(Contender(duel(), read_rules(SHORT)), 20, 1, stage=stages.append).aim_at(0.7)
    assert [len(deals[stage]) for stage in ("worth", "tune", "confirm")] == [20, 40, 40]
    assert len(set.union(*deals.values())) == 100


def test_nothing_is_written_unless_asked_and_the_same_seed_proposes_the_same(run):
    duel_file()
    outcome = balance(run, "--target", "70 %", games=40)
    assert "Nothing was written" in outcome.text
    assert "--seed 1 --save" in outcome.out
    assert os.listdir() == ["duel.csv"]
    first, second = (figures(balance(run, "--target", text, "--json", games=40).out) for text in ("70", "70,0"))
    assert first == second


def test_a_target_out_of_reach_is_said_to_be_missed(run):
    duel_file(card("rat", "zombie", 40, count=8), card("ogre", "zombie", 40, count=3))
    assert not json.loads(balance(run, "--target", 90, "--json", games=20).out)["proposal"]["reached"]
    assert "No se ha alcanzado el objetivo" in balance(run, "--target", 90, "--lang", "es", games=20).text


def test_a_deck_on_target_needs_no_change(run):
    duel_file()
    target = round(100 * rate(duel(), 2 * GAMES, 1 + GAMES), 1)
    assert "The deck is there already" in balance(run, "--target", target).text


def test_stopping_while_tuning_keeps_the_cards_worth_and_proposes_nothing():
    stages = []

    def progress(played, games):
        if "tune" in stages:
            raise KeyboardInterrupt

    study = Balance(
        Contender(duel(), read_rules(SHORT)), 10, 1, Lab(progress=progress, keep_partial=True), stages.append
    )
    study.aim_at(0.5)
    result = study.as_json()
    assert (result["games"], result["complete"], result["proposal"], study.proposed) == (10, False, None, None)


def test_a_change_past_a_decks_limits_is_never_made():
    assert tweaked(duel(), {Cell("ann", "count"): 1}) is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--target 0.5", "For half of the games, write 50"),
        ("--target 100", "not a percentage from 1 to 99"),
        ("--target nan", "not a percentage from 1 to 99"),
        ("--save new.csv", "no changes to write without --target"),
        ("--target 50 --save duel.csv", "duel.csv: this file exists already"),
        ("--target 50 --save new.doc", "csv"),
        ("--target 50 --save nowhere/new.csv", "cannot be saved"),
        ("--target 50 --save new.csv --html new.csv", "the same file"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, arguments, message):
    outcome = balance(run, *arguments.split(), deck=duel_file(), games=10**9)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_deck_that_meets_the_target_already_is_not_changed(run):
    settings = ["--rule", "levels=1", "--rule", "locations_per_level=1", "--jobs", 1, "--json"]
    small = duel_file()
    rate = json.loads(run("simulate", "--deck", small, "--games", 3000, "--seed", 1, *settings).out)["win_rate"]
    for seed in range(4):
        outcome = run(
            "deck", "balance", small, "--target", round(100 * rate), "--games", 150, "--seed", 10**4 * seed, *settings
        )
        proposal = json.loads(outcome.out)["proposal"]
        assert (proposal["changes"], proposal["reached"]) == ([], True)
