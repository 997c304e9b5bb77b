"""Many games at once. Each process steps a batch of them, and writes what they show into memory that all share."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from multiprocessing.sharedctypes import RawArray
from operator import length_hint
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.seeding import np_random
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from deadend.base.errors import at, bad
from deadend.base.parsing import whole
from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK
from deadend.gym.env import DeadEndEnv, action_number, deal_in, next_deal, setting_of
from deadend.gym.episode import Episode, View
from deadend.lab.processes import Worker
from deadend.lab.workers import MOST_JOBS

MOST_STEPS = 2_000
MOST_ENVS = 16_384
_MOST_SEED = 2**128 - 1
_Array = NDArray[Any]


class _Batch:
    """The games of one process. It has `rows` of the shared observations and masks."""

    def __init__(self, memory: Sequence[Any], rows: slice) -> None:
        self._memory, self._rows = memory, rows

    def open(self, env: DeadEndEnv, most_steps: int) -> None:
        self._setting, self._actions, self._most_steps = setting_of(env), env.actions, most_steps
        self._observations, self._masks = (table[self._rows] for table in _tables(self._memory, env))
        self._generators = [np_random()[0] for _ in self._masks]
        self._games: list[Episode] = []
        self._steps: list[int] = []

    def reset(self, seeds: list[int | None], deal: int | None) -> None:
        for index, seed in enumerate(seeds[self._rows]):
            if seed is not None:
                self._generators[index] = np_random(seed)[0]
        self._games = [self._new_game(index, deal) for index in range(len(self._generators))]
        self._steps = [0] * len(self._games)

    def step(self, actions: _Array) -> _Array:
        """Returns four rows, which say whether each game is won, is over, is cut off, and refused its action."""
        games, steps, illegal = self._games, self._steps, [False] * len(self._games)
        for index, action in enumerate(actions[self._rows].tolist()):
            if games[index].state.outcome or steps[index] == self._most_steps:
                games[index], steps[index] = self._new_game(index), 0
            else:
                illegal[index] = not games[index].play(self._actions[action])
                steps[index] += 1
        outcomes = [game.state.outcome for game in games]
        won, cut_off = [it == "won" for it in outcomes], [it == self._most_steps for it in steps]
        return np.array([won, list(map(bool, outcomes)), cut_off, illegal], np.bool_)

    def _new_game(self, index: int, deal: int | None = None) -> Episode:
        observation, mask = self._observations[index], self._masks[index]
        observation.fill(0)
        mask.fill(0)
        view = View(self._setting, observation.data, mask.data)
        return Episode(self._setting, view, next_deal(self._generators[index]) if deal is None else deal)


def _tables(memory: Sequence[Any], env: DeadEndEnv) -> tuple[_Array, _Array]:
    observations, masks = np.frombuffer(memory[0], np.float32), np.frombuffer(memory[1], np.int8)
    return observations.reshape(-1, len(env.features)), masks.reshape(-1, len(env.actions))


_workers_batch: _Batch


def _keep(batch: _Batch) -> None:
    global _workers_batch
    _workers_batch = batch


def _on_workers_batch(method: Callable[..., Any], *arguments: object) -> Any:
    return method(_workers_batch, *arguments)


class DeadEndVectorEnv(gymnasium.vector.VectorEnv[_Array, _Array, _Array]):
    """Plays the same games as `gymnasium.make_vec` does, in `jobs` processes, of which this is one."""

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        num_envs: int,
        deck: Deck | str | os.PathLike[str] = DEFAULT_DECK,
        rules: Mapping[str, object] | None = None,
        *,
        difficulty: str | None = None,
        skip_forced: bool = False,
        max_episode_steps: int = MOST_STEPS,
        jobs: int = 1,
    ) -> None:
        self._workers: list[Worker] = []
        self._busy: list[Worker] = []
        self._is_playing = False
        with at("num_envs"):
            self.num_envs = whole(num_envs, 1, MOST_ENVS)
        with at("jobs"):
            jobs = whole(jobs, 1, min(self.num_envs, MOST_JOBS))
        with at("max_episode_steps"):
            most_steps = whole(max_episode_steps, 1, sys.maxsize)
        env = DeadEndEnv(deck, rules, difficulty=difficulty, skip_forced=skip_forced)
        self.actions, self.features = env.actions, env.features
        self.single_action_space, self.single_observation_space = env.action_space, env.observation_space
        self.action_space = batch_space(env.action_space, self.num_envs)
        self.observation_space = batch_space(env.observation_space, self.num_envs)
        memory = RawArray("f", self.num_envs * len(env.features)), RawArray("b", self.num_envs * len(env.actions))
        self._observations, self._masks = _tables(memory, env)
        bounds = [self.num_envs * job // jobs for job in range(jobs + 1)]
        self._batch, *others = [_Batch(memory, slice(*rows)) for rows in pairwise(bounds)]
        self._workers = [Worker(partial(_keep, batch)) for batch in others]
        self._on_every_batch(_Batch.open, env, most_steps)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Array, dict[str, Any]]:
        """Starts every game. Game N is seeded with `seed + N`, or with `seed[N]` of a list."""
        deal = deal_in(options)
        with at("seed"):
            seeds = self._seeds(seed)
        self._is_playing = False
        self._on_every_batch(_Batch.reset, seeds, deal)
        self._is_playing = True
        return self._observations.copy(), self._info(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: _Array) -> tuple[_Array, _Array, _Array, _Array, dict[str, Any]]:
        """Plays one action in each game. A game that has ended ignores its action, and starts again."""
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        numbers = self._numbers(actions)
        self._is_playing = False  # a step that is interrupted leaves some games ahead of the others
        won, over, cut_off, illegal = np.concatenate(self._on_every_batch(_Batch.step, numbers), axis=1)
        self._is_playing = True
        return self._observations.copy(), won.astype(np.float64), over, cut_off, self._info(illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now, in a row for each game."""
        return self._masks.astype(np.bool_)

    def close_extras(self, **kwargs: Any) -> None:
        for worker in self._workers:
            worker.stop()

    def _seeds(self, seed: object) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, list | tuple):
            self._check_length(seed)
            return [None if it is None else whole(it, 0, _MOST_SEED) for it in seed]
        first = whole(seed, 0, _MOST_SEED)
        return [*range(first, first + self.num_envs)]

    def _numbers(self, actions: Any) -> _Array:
        is_whole = isinstance(actions, np.ndarray) and actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        if is_whole and actions.min() >= 0 and actions.max() < len(self.actions):
            return np.asarray(actions)
        with at("action"):
            self._check_length(actions)
        return np.array([action_number(action, len(self.actions)) for action in actions])

    def _check_length(self, values: Any) -> None:
        if length_hint(values, -1) != self.num_envs:
            raise bad("gym.one-each", n=self.num_envs)

    def _on_every_batch(self, method: Callable[..., Any], *arguments: object) -> list[Any]:
        self._answers()  # any that an interrupted call left
        for worker in self._workers:
            worker.send(_on_workers_batch, method, *arguments)
            self._busy.append(worker)
        return [method(self._batch, *arguments), *self._answers()]

    def _answers(self) -> list[Any]:
        answers = []
        while self._busy:
            worker = self._busy.pop(0)
            try:
                answers.append(worker.answer())
            except KeyboardInterrupt:  # its answer is still to come
                self._busy.append(worker)
                raise
        return answers

    def _info(self, illegal: _Array) -> dict[str, Any]:
        info = {"action_mask": self._masks.copy(), "illegal": illegal}
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}  # every game has each key
