import numpy as np
import pytest

from deadend.bots.expert.inputs import INPUTS
from deadend.lab.training.memory import Links, Memory, returns

WIDTH = 2**12  # so that a megabyte holds 256 positions


def game(length, ending):
    return [Links(1, 0, 0, 0)] * (length - 1) + [Links(0, ending, ending, 0)]


def network_that_says(log_odds):
    return [np.zeros((WIDTH, 2), np.float32), np.array([log_odds, 0], np.float32)]


def add(memory, links, mark):
    table = np.zeros((len(links), WIDTH), np.int8)
    table[:, INPUTS] = mark
    memory.add(table, np.array(links, np.float32), network_that_says(0), 0.0)


@pytest.mark.parametrize("trace", [0.0, 0.7, 1.0])
def test_returns_are_those_of_going_back_through_each_game(trace):
    rng = np.random.default_rng(1)
    links = np.array(game(37, 1) + game(1, 0) + game(9, 0), np.float32)
    links[:, 1:3] += rng.uniform(0, 0.01, (len(links), 2))
    chances = rng.random(len(links), np.float32)
    expected, later, target = [], 0.0, 0.0
    for (goes_on, near, far, _), chance in zip(links[::-1], chances[::-1], strict=True):
        target = (1 - trace) * (goes_on * later + near) + trace * (goes_on * target + far)
        expected.insert(0, target)
        later = chance
    assert returns(chances, links, trace) == pytest.approx(expected, abs=1e-5)


def test_a_refreshed_target_follows_the_network_but_endings_and_edges_stay():
    memory = Memory(WIDTH, 1)
    add(memory, [Links(0, 0.25, 0.25, 1), *game(2, 0)], 1)

    def targets():
        return {tuple(row) for row in np.nan_to_num(memory.sample(np.random.default_rng(1), 50)[1], nan=-1).round(2)}

    assert targets() == {(-1, 0.25), (0.5, -1), (0, -1)}
    memory.refresh(3, network_that_says(20), 0.0)
    assert targets() == {(-1, 0.25), (1, -1), (0, -1)}


def test_a_full_memory_forgets_the_oldest_positions():
    memory = Memory(WIDTH, 1)
    for mark, length in enumerate([100, 300, 200, 56]):
        add(memory, game(length, 1), mark)
        memory.refresh(1_000, network_that_says(0), 0.0)
    assert set(memory.sample(np.random.default_rng(1), 200)[0][:, INPUTS]) == {2, 3}
