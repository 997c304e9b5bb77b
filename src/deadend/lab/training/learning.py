"""Rounds of learning. Workers play one round's games while the network is fitted to the rounds before.

The games and their order do not depend on the number of workers, so a seed gives the same weights on one machine.
"""

import random
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from deadend.bots.expert.games import Run, play_together
from deadend.bots.expert.matrices import table_of
from deadend.bots.expert.positions import View
from deadend.engine import flow
from deadend.lab.training.crew import Crew
from deadend.lab.training.model import Floating, Floats, Model, Table
from deadend.lab.training.student import NO_TARGET, Notes, Student

Course = Callable[[random.Random, list[str]], View]  # picks what some games are played with. It must pickle

FIRST_DEAL = 1 << 50  # far from the deals that players and measurements use
_SHARDS, _SHARD_GAMES = 16, 24  # of a whole round
_GAMES_A_SETTING = 6
_POSITIONS_KEPT = 250_000
_FITS_A_POSITION = 4
_BATCH = 512


class Shard(NamedTuple):
    table: Table
    targets: Floats
    games: int
    wins: int


def play_shard(course: Course, weights: list[Floats], names: list[str], first: int, games: int, left: float) -> Shard:
    """Plays some games. While much of the training is `left`, they explore more, and real endings count for more.

    Endings are noisy, but they soon tell a network that is far off. Its own later views are steadier, and slow to.
    """
    dice, notes, judge = random.Random(first), Notes(), Floating(weights, names)
    views = [course(dice, names) for _ in range(0, games, _GAMES_A_SETTING)]
    students = []
    for game in range(games):
        view = views[game // _GAMES_A_SETTING]
        start = flow.new_game(view.setting.box, view.setting.rules)
        students.append(Student(start, first + game, view, notes, 0.02 + 0.08 * left))
    play_together(list[Run](students), judge)
    outputs = judge.outputs(notes.positions)
    for student in students:
        student.set_targets(outputs, 0.8 + 0.18 * left * left)
    targets = np.array(notes.targets, np.float32).reshape(-1, 2)
    targets[targets == NO_TARGET] = np.nan
    return Shard(table_of(notes.positions, len(names)), targets, games, sum(it.has_won() for it in students))


class Learning:
    """Goes on from these weights, which have learned from so many `games` with this seed."""

    def __init__(self, course: Course, weights: list[Floats], names: list[str], seed: int, games: int, rate: float):
        self.model = Model(weights)
        self.games = games
        self.win_rate: float | None = None  # of the latest games, which explore
        self._course = course
        self._names = names
        self._first = FIRST_DEAL + (seed % (1 << 20) << 29)
        self._rate = rate
        self._begun = games
        self._rng = np.random.default_rng([seed % (1 << 63), games])
        self._table = np.zeros((_POSITIONS_KEPT, len(weights[0])), np.int16)
        self._targets = np.zeros((_POSITIONS_KEPT, 2), np.float32)
        self._kept = 0
        self._recent: deque[Shard] = deque(maxlen=8 * _SHARDS)

    def run(self, crew: Crew, done: Callable[[int], float], most_games: int | None, tell: Callable[[], None]) -> None:
        """Learns until `done`, given the games so far, reaches 1. It calls `tell` after each shard."""
        waiting = self._begin_round(crew, done, most_games)
        while waiting:
            shards = []
            for result in waiting:
                shards.append(result())
                tell()
            waiting = self._begin_round(crew, done, most_games)
            self._fit(shards, max(0.0, 1 - done(self.games)))
            tell()

    def _begin_round(self, crew: Crew, done: Callable[[int], float], most: int | None) -> list[Callable[[], Shard]]:
        left, weights = 1 - done(self._begun), [part.copy() for part in self.model.average]
        size = min(_SHARD_GAMES, 1 + self._begun // (2 * _SHARDS))  # the first rounds are short, in case games are slow
        waiting: list[Callable[[], Shard]] = []
        while left > 0 and len(waiting) < _SHARDS and self._begun != most:
            games = size if most is None else min(size, most - self._begun)
            first, self._begun = self._first + self._begun, self._begun + games
            waiting.append(crew.submit(play_shard, self._course, weights, self._names, first, games, left))
        return waiting

    def _fit(self, shards: list[Shard], left: float) -> None:
        for shard in shards:
            places = np.arange(self._kept, self._kept + len(shard.table)) % _POSITIONS_KEPT
            self._table[places], self._targets[places] = shard.table, shard.targets
            self._kept += len(places)
            self.games += shard.games
            self._recent.append(shard._replace(table=shard.table[:0]))
        self.win_rate = sum(it.wins for it in self._recent) / sum(it.games for it in self._recent)
        fits = _FITS_A_POSITION * min(1.0, self._kept / (40 * _BATCH))  # a few positions would be learned by heart
        fresh = min(self._kept, _POSITIONS_KEPT, 30_000 + self._kept // 6)  # the first targets soon go stale
        for _ in range(round(fits * sum(len(shard.table) for shard in shards) / _BATCH)):
            sample = (self._kept - 1 - self._rng.integers(fresh, size=_BATCH)) % _POSITIONS_KEPT
            self.model.fit(self._table[sample], self._targets[sample], self._rate * (0.05 + 0.95 * left))
