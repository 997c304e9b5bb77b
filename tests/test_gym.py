import copy
import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given

import deadend
from deadend.gym import DeadEndEnv
from tests.strategies import any_setting, seeds
from tests.tiny import ROOT, deck

ID = "deadend.gym:DeadEndSolo-v0"


def test_the_environment_passes_gymnasiums_own_check():
    check_env(gymnasium.make(ID).unwrapped)


@given(any_setting, seeds)
def test_on_any_deck_the_mask_is_the_legal_moves_and_only_a_win_pays(deck_and_rules, seed):
    env = DeadEndEnv(*deck_and_rules)
    env.action_space.seed(seed)
    _, info = env.reset(seed=seed)
    total, over = 0, False
    while not over:
        assert {env.actions[index] for index in np.flatnonzero(info["action_mask"])} == set(env.game().prompt.moves)
        observation, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space
        total += reward
    assert total == (deadend.Game.from_record(env.game().record()).status == "won")
    assert env.step(0)[1:3] == (0, True)


def test_an_observation_shows_the_position_and_a_deal_is_that_of_the_seed():
    env, game, dealer = DeadEndEnv(), deadend.Game(), deadend.Dealer(7)
    seen = dict(zip(env.features, env.reset(options={"deal": 7})[0], strict=True))
    heroes = [dealer.deal(game).split()[1] for _ in range(2)]
    assert env.game().moves == game.moves
    assert [seen[f"hero {hero}"] + seen[f"main {hero}"] for hero in heroes] == [1, 1]
    assert seen["group-total"] == sum(hero["strength"] for hero in game.position()["heroes"].values())
    assert (seen["main crawler"], seen["prompt camp"], seen["prompt fight"], seen["face-down"]) == (10, 1, 0, 4)


def test_an_illegal_action_changes_nothing_and_arrays_are_fresh():
    env = DeadEndEnv()
    first, info = env.reset(seed=1)
    second, reward, over, _, later = env.step(env.actions.index("fight"))
    assert (reward, over, later["illegal"]) == (0, False, True)
    assert np.array_equal(first, second)
    assert not np.shares_memory(first, second)
    assert not np.shares_memory(info["action_mask"], later["action_mask"])
    with pytest.raises(deadend.BadInput, match="action"):
        env.step(len(env.actions))


def test_an_agent_that_never_acts_is_cut_off():
    env = gymnasium.make(ID, max_episode_steps=3)
    env.reset(seed=1)
    assert [env.step(1)[3] for _ in range(3)] == [False, False, True]


def test_each_environment_has_its_own_generator():
    def deals(env):
        env.reset(seed=5)
        return [(env.reset(), DeadEndEnv().reset(), env.game().moves)[2] for _ in range(4)]

    games = deals(DeadEndEnv())
    assert games == deals(DeadEndEnv())
    assert len(set(map(tuple, games))) > 1


def test_vector_environments_play_the_same_games_in_one_process_or_several():
    totals = []
    for mode, settings in (("sync", {}), ("async", {"context": "spawn"})):
        envs = gymnasium.make_vec(ID, 2, mode, settings, deck=deadend.load_deck(), rules={"levels": 1})
        _, info = envs.reset(seed=3)
        rewards = []
        for _ in range(60):
            _, reward, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
            rewards.append(reward.tolist())
        envs.close()
        totals.append(rewards)
    assert totals[0] == totals[1]
    assert np.sum(totals[0]) > 2


def test_a_deck_plays_the_same_after_crossing_to_another_process():
    decks = deadend.load_deck(), pickle.loads(pickle.dumps(deadend.load_deck()))
    assert len({deadend.simulate(deck, bot="steady", games=50, seed=1)["moves"] for deck in decks}) == 1


def test_the_manuals_example_runs(capsys):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.DOTALL)
    exec(next(block for block in blocks if "gymnasium" in block), {})
    assert capsys.readouterr().out.split()[0] in ("won", "lost")


def episode(env, steps=10**6):
    """Plays the last legal action but for weapons, and returns what each step showed."""
    shown, over = [], False
    while not over and len(shown) < steps:
        legal = [n for n in env.action_masks().nonzero()[0] if not env.actions[n].startswith(("take", "drop"))]
        observation, reward, over, _, _ = env.step(legal[-1])
        assert observation in env.observation_space
        shown.append((len(legal), observation.tolist(), reward))
    return shown


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_in_mid_game_goes_on_as_the_original_does(duplicate):
    env = DeadEndEnv(difficulty="survival")
    duplicate(env).reset()
    env.reset(seed=2)
    episode(env, 6)
    twin = duplicate(env)
    assert episode(twin) == episode(env)
    assert twin.reset()[0].tolist() == env.reset()[0].tolist()


def test_an_unknown_reset_option_is_refused():
    with pytest.raises(deadend.BadInput, match="Did you mean “deal”"):
        DeadEndEnv().reset(options={"deals": 7})


def test_skipping_forced_steps_plays_the_same_games_and_stops_only_at_choices():
    every, skipping = (DeadEndEnv(rules={"levels": 1}, skip_forced=skip) for skip in (False, True))
    never_chose = 0
    for deal in range(30):
        for env in (every, skipping):
            env.reset(options={"deal": deal})
        never_chose += skipping.action_masks().sum() == 1
        episode(every)
        while skipping.game().prompt:
            assert not episode(skipping, 1) or not skipping.game().prompt or skipping.action_masks().sum() > 1
        assert every.game().moves == skipping.game().moves
    assert never_chose


def test_any_game_can_be_observed_and_shown_as_text():
    env = DeadEndEnv(difficulty="survival", render_mode="ansi", skip_forced=True, language="es")
    observation, info = env.reset(options={"deal": 7})
    seen, mask = DeadEndEnv(difficulty="survival").observe(env.game())
    assert (seen.tolist(), mask.tolist()) == (observation.tolist(), info["action_mask"].tolist())
    assert all(part in env.render() for part in ("Nivel 1 de 5", "¿Por dónde?", *env.game().prompt.moves))
    with pytest.raises(deadend.BadInput, match="other cards or house rules"):
        DeadEndEnv().observe(env.game())


def test_a_game_is_observed_only_if_its_cards_and_rules_play_alike():
    cards = deadend.load_deck().cards

    def started(rows, **rules):
        game = deadend.Game(deck(base=rows), rules)
        game.play("hero cop")
        game.play("hero nurse")
        return game

    assert DeadEndEnv().observe(started([row | {"name_en": "Other"} for row in cards]))[1].any()
    for other in (
        started(cards, levels=20),
        started([row | {"value": 6} if row["id"] == "cop" else row for row in cards]),
    ):
        with pytest.raises(deadend.BadInput, match="other cards or house rules"):
            DeadEndEnv().observe(other)
