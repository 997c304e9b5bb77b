import json
import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

import deadend
from deadend.bots.expert import limits
from deadend.bots.expert.inputs import SCALE, inputs_of
from deadend.bots.expert.network import EDGE_SCALE, FILE, WEIGHT_SCALE, Network, shipped_network
from deadend.bots.expert.options import leaves_of
from deadend.engine import flow
from deadend.engine.house_rules import Rules
from deadend.rulesets.difficulty import DIFFICULTIES, FORMER_NIGHTS
from tests.bots.exact import state_of
from tests.strategies import any_setting, seeds
from tests.tiny import deck
from tools.expert import train
from tools.expert.settings import random_setting

GAMES = json.loads(Path(__file__).with_name("games.json").read_bytes())  # by seed. New weights change them


def starts(count=40):
    dice = random.Random(1)
    return [inputs_of(leaves_of(flow.new_game(*random_setting(dice)))[0][1]) for _ in range(count)]


def test_the_whole_number_network_agrees_with_the_same_weights_in_floating_point():
    inputs = starts()
    values = np.array(inputs) / SCALE
    for number, layer in enumerate(json.loads(FILE.read_bytes())["layers"]):
        values = (np.maximum(values, 0) if number else values) @ layer["weights"] + layer["biases"]
        values /= WEIGHT_SCALE
    assert [shipped_network().chance(row) for row in inputs] == pytest.approx(
        1 / (1 + np.exp(-values[:, 0])), abs=0.002
    )
    assert [shipped_network().edge(row) for row in inputs] == pytest.approx(values[:, 1] / EDGE_SCALE, abs=0.002)


@pytest.mark.parametrize("seed", GAMES)
def test_both_builds_play_the_same_moves(seed):
    game, dealer, expert = deadend.Game(difficulty="survival"), deadend.Dealer(int(seed)), deadend.bot("expert")
    while game.prompt:
        dealer.deal(game) if game.prompt.chance else game.play(expert(game))
    assert game.moves == GAMES[seed]


@pytest.mark.slow
def test_the_shipped_weights_beat_steady_at_survival():
    result = deadend.compare(["steady", "expert"], difficulty="survival", games=400, seed=1)
    assert result["contenders"][1]["interval"][1] > 0.5
    assert result["differences"][0]["interval"][0] > 0.03


def test_its_inputs_name_no_card():
    classic = deadend.load_deck()
    new = {card["id"]: f"z{99 - number}" for number, card in enumerate(classic.cards)}

    def renamed(text):
        first, *rest = text.split(" ")
        return " ".join([first, *(new.get(word, word) for word in rest)])

    other = deck(base=[card | {"id": new[card["id"]], "ability": renamed(card["ability"])} for card in classic.cards])
    games = [deadend.Game(each, difficulty="survival") for each in (classic, other)]
    for move in ("hero cop", "hero nurse", "hero priest", "explore", "location church", "location mall", "go church"):
        games[0].play(move)
        games[1].play(renamed(move))
    assert inputs_of(state_of(games[0])) == inputs_of(state_of(games[1]))


@settings(max_examples=25)
@given(any_setting, seeds)
def test_it_plays_legal_moves_to_the_end_of_any_game(setting, seed):
    assert deadend.simulate(*setting, bot="expert", games=1, seed=seed)["cut_off"] == 0


@pytest.mark.slow
def test_a_few_seconds_of_training_repeat_and_learn_that_a_strong_group_wins_more(monkeypatch):
    monkeypatch.setattr(train, "GAMES_A_ROUND", 10)
    assert train.train(10, seed=1) == train.train(10, seed=1) != train.train(10, seed=2)
    monkeypatch.setattr(train, "GAMES_A_ROUND", 50)
    network, box = Network(train.calibrated(train.train(400, seed=1), 30)), deadend.load_deck().box
    states = [flow.new_game(box, Rules(starting_heroes=n, group_limit=n, levels=2)) for n in (1, 5)]
    weak, strong = (network.chance(inputs_of(leaves_of(state)[0][1])) for state in states)
    assert weak + 0.1 < strong


def test_it_knows_the_shipped_decks_under_any_name_and_no_deck_or_rule_that_differs(run):
    survival = Rules(**DIFFICULTIES["survival"])
    for name in deadend.list_decks():
        assert run("deck", "export", name, f"my-{name}.csv").status == 0
        assert limits.knows(deadend.load_deck(f"my-{name}.csv").box, survival), "run: python -m tools.expert.measure"
    classic = deadend.load_deck()
    assert all(limits.knows(classic.box, Rules(**fields)) for fields in DIFFICULTIES.values())
    assert not limits.knows(classic.box, Rules(**DIFFICULTIES["survival"], levels=7))
    (cop,) = (row for row in classic.cards if row["id"] == "cop")
    for change in ({"value": 6}, {"ability": "loner"}, {"ability": "+1 wielding pistol"}):
        assert not limits.knows(deck(cop | change, base=classic.cards).box, survival)


def test_its_margin_is_wider_in_a_game_where_its_chances_were_found_to_be_further_off():
    errors = []
    for night in ("night-1", "night-10"):
        game, dealer = deadend.Game(rules=FORMER_NIGHTS[night]), deadend.Dealer(1)
        while game.prompt.chance:
            dealer.deal(game)
        errors.append(deadend.hint(game)["error"])
    assert errors[0] < 0.13 < errors[1]


def test_the_lab_says_when_it_has_not_passed_its_trial(run):
    assert "not been trained" in run("simulate", "--bot", "expert", "--games", 1, "--rule", "levels=9").text
    assert "trial" not in run("simulate", "--bot", "expert", "--games", 1).text
