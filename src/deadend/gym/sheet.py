"""Keeps a row of numbers up to date, by their names."""

from collections.abc import Sequence
from typing import Any, Final

from mypy_extensions import i64

from deadend.engine.cards import Card

MOST_STRENGTH: Final = 1_000_000  # a sum that is larger is shown as this
_NO_CARDS: Final[list[Card]] = []


class Columns:
    """The place of each name in a row. `marks` has the same by a name's first word and the rest."""

    def __init__(self, names: Sequence[str]) -> None:
        self.named = {name: column for column, name in enumerate(names)}
        self.marks: dict[str, dict[str, int]] = {}
        for name, column in self.named.items():
            mark, _, rest = name.partition(" ")
            self.marks.setdefault(mark, {})[rest] = column


class Sheet:
    """Writes into a `row` that starts as zeros. Little changes between two decisions, and it visits little else.

    Give it a memory view, which takes numbers quicker than an array does.
    """

    def __init__(self, columns: Columns, row: Any) -> None:
        self._columns = columns
        self._row = row
        self._filled: list[int] = []
        self._piles: dict[str, list[Card]] = {}

    def clear(self) -> None:
        """Puts back to zero all but the piles that it follows."""
        for column in self._filled:
            self._row[column] = 0
        self._filled.clear()

    def put(self, name: str, amount: i64) -> None:
        if amount:
            self._put(self._columns.named[name], amount)

    def put_for(self, mark: str, subject: str, amount: i64) -> None:
        """Sets `MARK SUBJECT`, without the cost of joining that name."""
        if amount:
            self._put(self._columns.marks[mark][subject], amount)

    def mark(self, mark: str, card: Card | None) -> None:
        """Adds one to `MARK CARD`."""
        if card is not None:
            self._add(self._columns.marks[mark][card.id], 1)

    def add(self, name: str, amount: i64) -> None:
        """Adds to what is there. A negative amount counts under `NAME less`."""
        if amount:
            self._add(self._columns.named[name + " less" if amount < 0 else name], max(amount, -amount))

    def follow(self, mark: str, pile: list[Card]) -> None:
        """Counts each card of a pile under `MARK CARD`, by what has come and gone. A sorted pile is the quickest."""
        before = self._piles.get(mark, _NO_CARDS)
        if (not pile and not before) or pile == before:
            return
        columns, row = self._columns.marks[mark], self._row
        old: i64 = 0
        for card in pile:
            while old < len(before) and before[old].rank < card.rank:
                row[columns[before[old].id]] -= 1
                old += 1
            if old < len(before) and before[old] is card:
                old += 1
            else:
                row[columns[card.id]] += 1
        for card in before[old:]:
            row[columns[card.id]] -= 1
        self._piles[mark] = pile.copy()

    def _put(self, column: int, amount: i64) -> None:
        self._row[column] = min(amount, MOST_STRENGTH)
        self._filled.append(column)

    def _add(self, column: int, amount: i64) -> None:
        self._put(column, int(self._row[column]) + amount)
