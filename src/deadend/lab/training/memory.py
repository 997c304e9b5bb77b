"""The positions that training has met, and what each should be judged at.

Playing a game costs ten times as much as fitting the network to it, so games are kept, and learned from several times.
A position's target rests on the network's view of the positions after it, so it is worked out again as that improves.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from deadend.bots.expert.matrices import Table
from deadend.lab.training.model import Floats, chances_of

MEGABYTES = 400
_RECENT_SHARE = 0.6  # of all positions. The earlier ones come from much worse play
_FEWEST_RECENT = 30_000


class Links(NamedTuple):
    """How a position leads to the one in the next row. A game's last has its ending in `near` and in `far`."""

    goes_on: float  # 1 if the next row is of the same game
    near: float  # what the next choice's best turn was worth, beyond the next position
    far: float  # what exploring gave up on the way there
    is_edge: float  # 1 if `near` and `far` are the target of the second output


def returns(chances: Floats, links: Floats, trace: float) -> Floats:
    """Returns each position's TD(λ) return, with λ the `trace`."""
    goes_on, near, far, _ = links.T
    totals: Floats = (1 - trace) * (goes_on * np.roll(chances, -1) + near) + trace * far
    carried, reach = trace * goes_on, 1
    while carried.any():  # each pass doubles the number of later positions that a total includes
        totals += carried * np.roll(totals, -reach)
        carried, reach = carried * np.roll(carried, -reach), 2 * reach
    return totals


class Memory:
    """Holds so many `megabytes` of positions, and then forgets the oldest."""

    def __init__(self, width: int, megabytes: int) -> None:
        self.seen = 0
        self._size = megabytes * 2**20 // width
        self._table: Table = np.zeros((self._size, width), np.int8)
        self._links: Floats = np.zeros((self._size, len(Links._fields)), np.float32)
        self._targets: Floats = np.zeros((self._size, 2), np.float32)
        self._spans: deque[range] = deque()  # of whole games, those with the stalest targets first

    def add(self, table: Table, links: Floats, weights: list[Floats], trace: float) -> None:
        span = range(self.seen, self.seen + min(len(table), self._size))
        rows = self._rows(span)
        self._table[rows], self._links[rows] = table[len(table) - len(span) :], links[len(table) - len(span) :]
        self.seen = span.stop
        self._aim(span, weights, trace)

    def refresh(self, positions: int, weights: list[Floats], trace: float) -> None:
        """Works out about so many of the stalest targets again."""
        for _ in range(len(self._spans)):
            if positions <= 0:
                return
            span = self._spans.popleft()
            span = span[max(0, self._oldest() - span.start) :]
            self._aim(span, weights, trace)
            positions -= len(span)

    def sample(self, rng: np.random.Generator, size: int) -> tuple[Table, Floats]:
        """Returns some recent positions, and their two targets, of which one is NaN."""
        rows = rng.integers(self._oldest(), self.seen, size) % self._size
        return self._table[rows], self._targets[rows]

    def _oldest(self) -> int:
        return max(0, self.seen - min(self._size, _FEWEST_RECENT + round(_RECENT_SHARE * self.seen)))

    def _rows(self, span: range) -> "np.ndarray[tuple[int], np.dtype[np.int64]]":
        return np.arange(span.start, span.stop) % self._size

    def _aim(self, span: range, weights: list[Floats], trace: float) -> None:
        if span:
            rows = self._rows(span)
            links = self._links[rows]
            targets = returns(chances_of(weights, self._table[rows]), links, trace)
            self._targets[rows] = np.where(links[:, -1:] == (0, 1), targets[:, None], np.nan)
            self._spans.append(span)
