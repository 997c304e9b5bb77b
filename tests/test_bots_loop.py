"""What the public game and the gym keep from one move to the next must never show."""

import copy
import random

import numpy as np
import pytest

import deadend
from deadend.gym import DeadEndEnv
from deadend.rulesets.difficulty import NIGHTS


@pytest.mark.parametrize("settings", [{"rules": {"extra_cards": 3}}, {"deck": "road"}])
def test_a_prompt_is_the_positions_whatever_was_done_with_earlier_ones(settings):
    dice = random.Random(1)
    for seed in range(6):
        game, dealer = deadend.Game(**settings), deadend.Dealer(seed)
        while expected := game.position()["prompt"]:
            if dice.random() < 0.8:
                prompt = game.prompt
                assert (prompt._asdict(), list(prompt.moves)) == (expected, list(expected["moves"]))
                prompt.moves.clear()
            if dice.random() < 0.1:
                game.copy().play(next(iter(expected["moves"])))
            if expected["chance"] and dice.random() < 0.5:
                assert dealer.deal(game) in expected["moves"]
            else:
                game.play(dice.choice(list(expected["moves"])))
        assert game.prompt is None


def test_a_move_that_was_legal_a_moment_ago_is_refused():
    game = deadend.Game()
    for move in ("hero cop", "hero nurse", "explore"):
        assert move in game.prompt.moves
        game.play(np.str_(move))
        for again in (move, "hero pilot" if move != "hero cop" else None):
            with pytest.raises(deadend.BadInput, match=f"move {len(game.moves) + 1}"):
                game.play(again)
    assert game.moves == ["hero cop", "hero nurse", "explore"]


def test_a_subclass_of_game_copies_as_itself():
    class Loud(deadend.Game):
        def play(self, move):
            super().play(move.lower())

    game = Loud()
    for twin in (game.copy(), copy.copy(game)):
        twin.play("HERO COP")
        assert (twin.moves, game.moves) == (["hero cop"], [])


@pytest.mark.parametrize(
    ("deck", "difficulty"), [("road", None), ("road", "night-2"), *(("classic", it) for it in NIGHTS)]
)
def test_a_step_shows_what_a_fresh_look_does_on_the_road_and_in_every_night(deck, difficulty):
    env, dice = DeadEndEnv(deck, difficulty=difficulty), random.Random(1)
    observation, info = env.reset(seed=1)
    twists = [name for name, value in zip(env.features, observation, strict=True) if value and "perk twist_" in name]
    assert len(twists) == (difficulty is not None)
    for _ in range(25):
        seen, mask = env.observe(env.game())
        assert np.array_equal(seen, observation)
        assert observation in env.observation_space
        assert {env.actions[n] for n in mask.nonzero()[0]} == set(env.game().prompt.moves)
        assert np.array_equal(mask, info["action_mask"])
        observation, _, over, _, info = env.step(dice.choice(mask.nonzero()[0]))
        if over:
            observation, info = env.reset()
