"""What any way of judging a position must answer. Searches, hints and reviews are handed these, and ask no more."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from deadend.bots.search.turns import Turn
from deadend.engine.prompts import Move
from deadend.engine.state import State

# How a move stands beside the advised one. `SAME` is another road to the same end.
BEST: Final = "best"
SAME: Final = "same"
CLOSE: Final = "close"
WORSE: Final = "worse"


class CannotJudge(Exception):
    """The position is beyond this evaluator. The next one is asked."""


class Odds(NamedTuple):
    """A chance from 0 to 1, give or take `error` at 95% confidence."""

    chance: float
    error: float


class Weighed(NamedTuple):
    move: Move
    odds: Odds
    standing: str


class Weighing(NamedTuple):
    turn: Turn  # the advised move, and those that follow it in this turn
    moves: list[Weighed]
    playouts: int


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Serves one hint, review or decision, and may have a budget for it. Any method may raise `CannotJudge`.

    `among` is how many such questions share the budget. `method` names it in advice.
    """

    def __init__(self, method: str) -> None:
        self.method = method

    def best_turn(self, state: State) -> Turn:
        """Returns the turn to play at a decision."""
        raise NotImplementedError

    def weigh(self, state: State) -> Weighing:
        """Returns the turn to play, and the chance of winning after each move."""
        raise NotImplementedError

    def room(self, start: State, wanted: int) -> int:
        """Returns how many of the `wanted` positions of a game from this start its budget can give useful odds for."""
        return wanted

    def odds(self, state: State, among: int) -> Odds:
        """Returns the chance of winning a game that is not over."""
        raise NotImplementedError

    def rival(self, state: State, played: Turn, among: int) -> Turn | None:
        """Returns a turn that seems better than the one played, if there is one."""
        raise NotImplementedError

    def cost(self, state: State, played: Turn, rival: Turn, among: int) -> tuple[Odds, bool]:
        """Returns how much more often the rival wins, and whether that is more than noise could explain."""
        raise NotImplementedError
