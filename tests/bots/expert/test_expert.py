import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from threadpoolctl import threadpool_info, threadpool_limits

import deadend
from deadend.bots.expert import margins
from deadend.bots.expert.expertise import general_lesson, lesson_for
from deadend.bots.expert.inputs import INPUTS
from deadend.bots.expert.learned import Learned
from deadend.bots.expert.matrices import Matrices
from deadend.bots.expert.network import Network
from deadend.bots.expert.positions import Positions, View
from deadend.bots.expert.prospects import Scout
from deadend.bots.expert.setting import Setting
from deadend.bots.expert.yields import growth_beyond_guess
from deadend.decks.lesson import LARGEST, Layer
from deadend.engine import flow
from deadend.engine.abilities.fight_effects import GROW
from deadend.engine.abilities.triggers import ON_WIN
from deadend.lab.contender import Contender
from deadend.lab.training.model import Floating, weights_of
from deadend.rulesets.difficulty import rules_for
from tests.bots.exact import state_of
from tests.strategies import any_setting, seeds
from tests.tiny import card, deck
from tools.expert import pin
from tools.expert.lessons import LESSONS
from tools.expert.settings import random_setting

GAMES = json.loads(pin.FILE.read_bytes())
ROAD = deadend.load_deck("road")


def starts(lesson):
    positions, dice = Positions(), random.Random(1)
    for each, rules in [(ROAD, ROAD.rules), *(random_setting(dice) for _ in range(4))]:
        Scout(View(each.box, rules, lesson.names), positions, False).follow(flow.new_game(each.box, rules))
    return positions


def test_the_three_ways_to_run_a_network_agree():
    lesson = lesson_for(ROAD, ROAD.rules)
    positions = starts(lesson)
    assert positions.names
    exact = Network(lesson).outputs(positions)
    assert Matrices(lesson).outputs(positions) == exact
    assert Floating(weights_of(lesson, lesson.names), lesson.names).outputs(positions) == pytest.approx(exact, abs=0.05)


def test_a_network_runs_on_one_thread_and_leaves_the_callers_numpy_as_it_was(monkeypatch):
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    lesson, seen = lesson_for(ROAD, ROAD.rules), set()
    monkeypatch.setattr("numpy.floor", lambda values, out: seen.update(threads()) or out)
    with threadpool_limits(2):
        Matrices(lesson).outputs(starts(lesson))
        assert (seen, threads()) == ({1}, {2})


@pytest.mark.parametrize("weight", [LARGEST, -LARGEST])
def test_the_largest_weights_that_a_lesson_may_have_overflow_nothing(weight):
    lesson = lesson_for(ROAD, ROAD.rules)
    layers = [Layer([[weight] * len(it.biases)] * len(it.weights), [LARGEST] * len(it.biases)) for it in lesson.layers]
    lesson = replace(lesson, layers=layers)
    assert Network(lesson).outputs(starts(lesson)) == Matrices(lesson).outputs(starts(lesson))
    assert 0 <= Learned(lesson).chance(flow.new_game(ROAD.box, ROAD.rules)) <= 1


@pytest.mark.parametrize("name", GAMES)
def test_both_builds_play_the_same_moves(name):
    assert pin.moves_of(name) == GAMES[name], "after training, run: python -m tools.expert.pin"


@pytest.mark.parametrize("name", GAMES)
def test_the_lab_plays_the_same_game_among_others_as_the_bot_does_alone(name):
    deck_name, difficulty, deal = name.split()
    shipped = deadend.load_deck(deck_name)
    expert = Contender(shipped, rules_for(None if difficulty == "own" else difficulty, None, shipped.rules), "expert")
    with_it, without = expert.play(int(deal), 3).tally, expert.play(int(deal) + 1, 2).tally
    assert with_it.moves - without.moves == len(GAMES[name])


@pytest.mark.slow
@pytest.mark.parametrize(("name", "difficulty", "games"), [("classic", "survival", 300), ("road", None, 100)])
def test_the_shipped_lessons_beat_steady(name, difficulty, games):
    result = deadend.compare(["steady", "expert"], deck=name, difficulty=difficulty, games=games, seed=1)
    assert result["differences"][0]["interval"][0] > 0.03


def test_the_inputs_for_any_deck_name_no_card():
    classic = deadend.load_deck()
    new = {row["id"]: f"z{10 + number}" for number, row in enumerate(sorted(classic.cards, key=lambda row: row["id"]))}

    def renamed(text):
        first, *rest = text.split(" ")
        return " ".join([first, *(new.get(word, word) for word in rest)])

    other = deck(base=[row | {"id": new[row["id"]], "ability": renamed(row["ability"])} for row in classic.cards])
    games, positions = [deadend.Game(each, difficulty="survival") for each in (classic, other)], Positions()
    for move in ("hero cop", "hero nurse", "hero priest", "explore", "location church", "location mall", "go church"):
        games[0].play(move)
        games[1].play(renamed(move))
    for state in map(state_of, games):
        positions.add(state, View(state.box, state.rules, []))
    assert positions.inputs[0] == positions.inputs[1]
    assert len(positions.inputs[0]) == INPUTS == general_lesson().inputs


@settings(max_examples=25)
@given(any_setting, seeds)
def test_it_plays_legal_moves_to_the_end_of_any_game(setting, seed):
    assert deadend.simulate(*setting, bot="expert", games=1, seed=seed)["cut_off"] == 0


@pytest.mark.parametrize(("better", "worse"), [("give character +3", "+1"), ("give zombie -2", "give zombie +2")])
def test_untrained_it_takes_the_perk_that_the_engine_shows_to_be_worth_more(better, worse):
    for good, poor in (("one", "two"), ("two", "one")):
        perks = deck(card(good, "perk", 0, better), card(poor, "perk", 0, worse), base=deadend.load_deck().cards)
        game, dealer = deadend.Game(perks, {"perks": 2}, difficulty="survival"), deadend.Dealer(1)
        while game.prompt.chance:
            dealer.deal(game)
        assert str(Learned(general_lesson()).best_move(state_of(game))) == f"perk {good}"


def test_a_prize_of_growth_counts_for_the_heroes_whom_it_would_strengthen():
    people = [card(f"person-{n}", "character", 5, tags="fighter") for n in range(2)]
    prize = card("gym", "location", 1, "on win: grow 3 all fighter")
    cards = deck(*people, card("ghoul", "zombie", 1, count=9), prize, card("boat", "escape"), base=[])
    game, dealer = deadend.Game(cards, {"levels": 1, "locations_per_level": 1}), deadend.Dealer(1)
    while game.prompt.chance:
        dealer.deal(game)
    state, gym = state_of(game), cards.box.cards["gym"]
    guess = Setting(cards.box, state.rules).yields(gym, ON_WIN).of(GROW)
    assert guess + growth_beyond_guess(state, gym, ON_WIN) == 3 * 2


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_shipped_deck_has_a_trial_at_each_of_its_difficulties_under_any_name(run, lesson):
    name, difficulties = LESSONS[lesson]
    assert {deck_name for deck_name, _ in LESSONS.values()} == set(deadend.list_decks())
    assert run("deck", "export", name, "mine.csv").status == 0
    mine = deadend.load_deck("mine.csv")
    for difficulty in difficulties:
        trial = margins.trial_of(mine, rules_for(difficulty, None, mine.rules))
        assert trial, "run: python -m tools.expert.measure"
        assert trial.games


def test_a_trial_counts_for_no_deck_or_rule_that_differs():
    classic, survival = deadend.load_deck(), rules_for("survival", None)
    assert not margins.trial_of(classic, rules_for("survival", {"levels": 7}))
    (cop,) = (row for row in classic.cards if row["id"] == "cop")
    for change in ({"value": 6}, {"ability": "loner"}, {"ability": "+1 wielding pistol"}):
        assert not margins.trial_of(deck(cop | change, base=classic.cards), survival)


def test_advice_asks_a_network_about_an_untried_game_only_if_a_few_games_end_as_it_expects():
    box, rules, lesson = deadend.load_deck().box, rules_for("survival", {"levels": 1, "stand": 20}), general_lesson()
    *hidden, last = lesson.layers
    for bias in (LARGEST, -LARGEST):
        sure = replace(lesson, layers=[*hidden, last._replace(biases=[bias, last.biases[1]])])
        assert margins.bias_in(sure, box, rules) is None
    assert margins.bias_in(lesson, box, rules) is not None


def test_the_margin_is_wider_in_a_game_that_it_was_not_trained_on():
    errors = []
    for rules in ({}, {"levels": 2}):
        game, dealer = deadend.Game(rules=rules, difficulty="survival"), deadend.Dealer(1)
        while game.prompt.chance:
            dealer.deal(game)
        errors.append(deadend.hint(game)["error"])
    assert errors[0] < 0.12 < errors[1]


def test_the_lab_says_when_it_was_not_trained_on_a_game(run):
    assert "deadend train" in run("simulate", "--bot", "expert", "--games", 1, "--rule", "levels=9").text
    assert "train" not in run("simulate", "--bot", "expert", "--games", 1).text
