"""Which evaluators advice asks, and in what order."""

import sys

from deadend.bots.expert.learned import Learned
from deadend.bots.expert.limits import knows
from deadend.bots.search import bot as search
from deadend.bots.search.evaluator import Evaluator
from deadend.bots.search.race import Playouts
from deadend.bots.search.solver import Solver
from deadend.engine.state import State
from deadend.records.record import Record

PLAYOUTS = 4_000  # for a hint
REVIEW_PLAYOUTS = 4_000  # for each of a review's three tasks
FIGHT_PLAYOUTS = 1_000  # of the coming fight alone, for a hint at camp
POSITIONS = 2 * search.POSITIONS  # a hint solves every choice, not only the best
_FEW_POSITIONS = 600  # where the network would answer at once
if sys.platform == "emscripten":  # the site runs plain Python, often on a phone
    PLAYOUTS, REVIEW_PLAYOUTS, FIGHT_PLAYOUTS, POSITIONS = 300, 400, 150, _FEW_POSITIONS


def for_a_hint(state: State) -> list[Evaluator]:
    """Returns the solver, and then the expert if it is known to be right about this game, or else playouts."""
    if knows(state.box, state.rules):
        return [Solver(_FEW_POSITIONS), Learned()]
    return [Solver(POSITIONS), Playouts(PLAYOUTS)]


def for_a_review(record: Record) -> list[Evaluator]:
    """Returns the same for a whole game. The expert does not judge one whose cards were changed on the way."""
    if knows(record.deck.box, record.rules) and not record.amendments:
        return [Solver(3 * _FEW_POSITIONS), Learned()]
    return [Solver(POSITIONS), Playouts(REVIEW_PLAYOUTS)]
