"""Fair picks with a real six-sided die."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from deadend.base.errors import bad
from deadend.engine.cards import Card

SIDES = 6


class Row(NamedTuple):
    """The rolls from `first` to `last` pick the card. With no card, they are rolled again."""

    first: tuple[int, ...]
    last: tuple[int, ...]
    card: Card | None


class DieTable:
    """Gives each copy among the candidates the same number of rolls. Past six, the die is rolled more than once."""

    def __init__(self, candidates: Sequence[Card]) -> None:
        self.dice = 1
        while SIDES**self.dice < len(candidates):
            self.dice += 1
        share, spare = divmod(SIDES**self.dice, len(candidates))
        self._picks: list[Card | None] = [card for card in candidates for _ in range(share)]
        self._picks += [None] * spare

    def pick(self, faces: Sequence[int]) -> Card | None:
        if len(faces) != self.dice or not all(1 <= face <= SIDES for face in faces):
            raise bad("referee.faces", n=self.dice)
        return self._picks[sum((face - 1) * SIDES**power for power, face in enumerate(reversed(faces)))]

    def rows(self) -> list[Row]:
        rows, start = [], 0
        for card, run in groupby(self._picks):
            end = start + len(list(run))
            rows.append(Row(self._faces(start), self._faces(end - 1), card))
            start = end
        return rows

    def _faces(self, number: int) -> tuple[int, ...]:
        return tuple(number // SIDES**power % SIDES + 1 for power in reversed(range(self.dice)))
