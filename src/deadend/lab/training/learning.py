"""Rounds of learning. Workers play one round's games while the network is fitted to the rounds before.

The games and their order do not depend on the number of workers, so a seed gives the same weights on one machine.
"""

import random
from collections import deque
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from deadend.bots.expert.games import Run, play_together
from deadend.bots.expert.matrices import Table, table_of
from deadend.bots.expert.positions import View
from deadend.bots.expert.prospects import chance_of
from deadend.engine import flow
from deadend.lab.training.crew import Crew
from deadend.lab.training.memory import MEGABYTES, Links, Memory
from deadend.lab.training.model import Floating, Floats, Model
from deadend.lab.training.student import Notes, Student

Course = Callable[[random.Random, list[str]], View]  # picks what some games are played with. It must pickle

FIRST_DEAL = 1 << 50  # far from the deals that players and measurements use
_SHARDS, _SHARD_GAMES = 16, 24  # of a whole round
_GAMES_A_SETTING = 6
_FITS_A_POSITION = 5
_BATCH = 512
_MOST_HIDDEN = 0.28  # of the names. It falls once there are `_MANY` positions, which are harder to learn by heart
_MANY = 700_000


class Shard(NamedTuple):
    table: Table
    links: Floats  # the `Links` of each position
    games: int
    wins: int


def play_shard(course: Course, weights: list[Floats], names: list[str], first: int, games: int, left: float) -> Shard:
    """Plays some games. While much of the training is `left`, they explore more."""
    dice, notes, judge = random.Random(first), Notes(), Floating(weights, names)
    views = [course(dice, names) for _ in range(0, games, _GAMES_A_SETTING)]
    students = []
    for game in range(games):
        view = views[game // _GAMES_A_SETTING]
        start = flow.new_game(view.setting.box, view.setting.rules)
        students.append(Student(start, first + game, view, notes, 0.02 + 0.08 * left))
    play_together(list[Run](students), judge)
    outputs = judge.outputs(notes.positions)
    links = {number: Links(0, edge, edge, 1) for number, edge in notes.edges.items()}
    for student in students:
        if student.state.outcome:
            links.update(_links_of(student, outputs))
    table = table_of(notes.positions, len(names))[list(links)]
    numbers = np.array(list(links.values()), np.float32).reshape(-1, len(Links._fields))
    return Shard(table, numbers, games, sum(it.has_won() for it in students))


def _links_of(student: Student, outputs: list[float]) -> Iterator[tuple[int, Links]]:
    """Yields the number of each position of a finished game, in order, with how it led to the next."""
    for step, following in zip_longest(student.path, student.path[1:]):
        ending = 0.0 if following else float(student.has_won())
        later = chance_of(outputs[2 * following.number]) if following else ending
        beyond = 0.0 if step.first_best < 0 else step.first_best - later
        yield step.number, Links(following is not None, ending + beyond, ending + step.given_up, 0)


class Learning:
    """Goes on from these weights, which have learned from so many `games` with this seed."""

    def __init__(
        self,
        course: Course,
        weights: list[Floats],
        names: list[str],
        seed: int,
        games: int,
        rate: float,
        megabytes: int = MEGABYTES,
    ) -> None:
        self.model = Model(weights)
        self.games = games
        self.win_rate: float | None = None  # of the latest games, which explore
        self._course = course
        self._names = names
        self._first = FIRST_DEAL + (seed % (1 << 20) << 29)
        self._rate = rate
        self._begun = games
        self._rng = np.random.default_rng([seed % (1 << 63), games])
        self._memory = Memory(len(weights[0]), megabytes)
        self._recent: deque[tuple[int, int]] = deque(maxlen=8 * _SHARDS)  # wins and games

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
        """While much of the training is `left`, real endings count for more than the network's own later views.

        Endings are noisy, but they soon tell a network that is far off. Its own views are steadier, and slow to.
        """
        trace, positions = 0.7 + 0.28 * left * left, sum(len(shard.table) for shard in shards)
        self._memory.refresh(positions, self.model.average, trace)
        for shard in shards:
            self._memory.add(shard.table, shard.links, self.model.average, trace)
            self.games += shard.games
            self._recent.append((shard.wins, shard.games))
        self.win_rate = sum(wins for wins, _ in self._recent) / sum(games for _, games in self._recent)
        fits = _FITS_A_POSITION * min(1.0, self._memory.seen / (40 * _BATCH))  # a few would be learned by heart
        rate, hidden = self._rate * (0.05 + 0.95 * left), _MOST_HIDDEN / (1 + self._memory.seen / _MANY) ** 0.5
        for _ in range(round(fits * positions / _BATCH)):
            self.model.fit(*self._memory.sample(self._rng, _BATCH), rate, hidden, self._rng)
