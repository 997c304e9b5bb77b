import gymnasium
import numpy as np
import pytest

import deadend
from deadend.gym import DeadEndVectorEnv
from deadend.lab.processes import Worker

SETTINGS = {"rules": {"levels": 1}, "max_episode_steps": 12}


def plain(shown):
    *arrays, info = shown
    return [(it.dtype, it.tolist()) for it in arrays], {key: (it.dtype, it.tolist()) for key, it in info.items()}


@pytest.mark.parametrize(("jobs", "seed"), [(1, [9, 4, 7]), (2, 3)])
def test_it_shows_all_that_gymnasiums_own_vector_does(jobs, seed):
    ours = DeadEndVectorEnv(3, jobs=jobs, **SETTINGS)
    theirs = gymnasium.make_vec("DeadEndSolo-v0", 3, "sync", **SETTINGS)
    assert (ours.action_space, ours.observation_space) == (theirs.action_space, theirs.observation_space)
    shown, expected = [ours.reset(seed=seed)], [plain(theirs.reset(seed=seed))]
    dice = np.random.default_rng(1)
    for _ in range(100):
        actions = np.where(dice.random(3) < 0.2, dice.integers(20, size=3), ours.action_masks().argmax(axis=1))
        shown.append(ours.step(actions))
        expected.append(plain(theirs.step(actions)))
    assert all(any(step[column].any() for step in shown[1:]) for column in (1, 2, 3))
    assert any(step[-1]["illegal"].any() for step in shown)
    for options in (None, {"deal": 7}):
        shown.append(ours.reset(options=options))
        expected.append(plain(theirs.reset(options=options)))
    ours.close()
    assert list(map(plain, shown)) == expected  # only now, so that no step may write into an earlier one's arrays


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda envs: envs.step([0]), "action: a list of 2 is needed"),
        (lambda envs: envs.step(np.array(0)), "action: a list of 2 is needed"),
        (lambda envs: envs.step(np.array([0, -1])), "action: “-1” is not"),
        (lambda envs: envs.step(np.array([0, len(envs.actions)])), "action: .* is not"),
        (lambda envs: envs.step([0, 0.5]), "action: “0.5” is not"),
        (lambda envs: envs.reset(seed=[1]), "seed: a list of 2 is needed"),
        (lambda envs: envs.reset(seed=-1), "seed: “-1” is not"),
        (lambda envs: envs.reset(options={"deals": 1}), "Did you mean “deal”"),
        (lambda envs: DeadEndVectorEnv(0), "num_envs: “0” is not"),
        (lambda envs: DeadEndVectorEnv(2, jobs=3), "jobs: “3” is not a whole number from 1 to 2"),
    ],
)
def test_bad_input_is_refused_before_any_game_moves(call, cause):
    envs = DeadEndVectorEnv(2)
    before, _ = envs.reset(seed=1)
    with pytest.raises(deadend.BadInput, match=cause):
        call(envs)
    assert np.array_equal(envs.step([envs.actions.index("fight")] * 2)[0], before)


def test_after_ctrl_c_in_a_step_a_reset_puts_it_right(monkeypatch):
    def interrupt(worker):
        raise KeyboardInterrupt

    envs = DeadEndVectorEnv(2, jobs=2)
    first = plain(envs.reset(seed=1)), plain(envs.step([0, 0]))
    with monkeypatch.context() as patch:
        patch.setattr(Worker, "answer", interrupt)
        with pytest.raises(KeyboardInterrupt):
            envs.step([1, 1])
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    assert (plain(envs.reset(seed=1)), plain(envs.step([0, 0]))) == first
    envs.close()
