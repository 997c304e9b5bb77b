"""Bots that look ahead, with the first of their evaluators that can judge the position."""

from collections.abc import Callable
from typing import Final

from deadend.bots.bot import Bot
from deadend.bots.search.evaluator import CannotJudge, Evaluator
from deadend.bots.search.race import Playouts
from deadend.bots.search.solver import Solver
from deadend.engine import flow
from deadend.engine.prompts import Move
from deadend.engine.state import State

PLAYOUTS: Final = 2_000  # for one decision, at most
POSITIONS: Final = 20_000  # for the solver


def solve_or_play_out() -> list[Evaluator]:
    return [Solver(POSITIONS), Playouts(PLAYOUTS)]


class SearchBot(Bot):
    """Its move depends on the state alone. `evaluators` makes fresh ones for each decision."""

    def __init__(self, seed: int, evaluators: Callable[[], list[Evaluator]] = solve_or_play_out) -> None:
        super().__init__(seed)
        self.evaluators = evaluators

    def decide(self, state: State) -> Move:
        moves = flow.legal_moves(state)
        for evaluator in self.evaluators() if len(moves) > 1 else []:
            try:
                return evaluator.best_turn(state).moves[0]
            except CannotJudge:
                continue
        return moves[0]
