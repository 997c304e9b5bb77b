"""Replays games that release ec050c6 played at random, on random decks full of effects. Both builds run this.

Each line of `games-with-effects.jsonl` has a `record`, and `after` some of its moves the position and the prompt.
"""

import json
from pathlib import Path

import pytest

import deadend
from tests.release.differences import assert_kept, differences

GAMES = list(map(json.loads, Path(__file__).with_name("games-with-effects.jsonl").read_bytes().splitlines()))


@pytest.mark.parametrize("stored", GAMES, ids=lambda stored: str(stored["record"]["seed"]))
def test_a_game_with_effects_is_dealt_the_same_cards_and_reaches_the_same_positions(stored):
    record = stored["record"]
    game, dealer = deadend.Game.from_record(record | {"moves": []}), deadend.Dealer(int(record["seed"]))
    for number, move in enumerate(record["moves"], 1):
        if game.prompt.chance:
            assert dealer.deal(game) == move, f"move {number}"
        else:
            game.play(move)
        if then := stored["after"].get(str(number)):
            assert_kept(then, {"position": game.position(), "prompt": game.prompt}, f"after move {number}")
    assert game.prompt is None


def test_each_difference_is_named_and_a_new_key_is_none():
    then = {"moves": ["a", "b", "c"], "fights": [1], "level": 1, "rules": {}}
    now = {"moves": ["a", "x", "y"], "fights": [1, 2], "rules": {"new": 1}}
    assert list(differences(then, now, "game")) == [
        "game/moves[1] was 'b' and is 'x'",
        "game/fights had 1 items and has 2: [2]",
        "game/level is gone",
    ]
