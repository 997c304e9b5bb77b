"""Which evaluators advice asks, and in what order."""

import sys

from deadend.bots.expert.margins import adviser_for, trial_of
from deadend.bots.search import bot as search
from deadend.bots.search.evaluator import Evaluator
from deadend.bots.search.race import Playouts
from deadend.bots.search.solver import Solver
from deadend.decks.deck import Deck
from deadend.engine.house_rules import Rules
from deadend.records.record import Record

PLAYOUTS = 4_000  # for a hint
REVIEW_PLAYOUTS = 4_000  # for each of a review's three tasks
FIGHT_PLAYOUTS = 1_000  # of the coming fight alone, for a hint at camp
POSITIONS = 2 * search.POSITIONS  # a hint solves every choice, not only the best
_FEW_POSITIONS = 600  # where the network would answer at once
if sys.platform == "emscripten":  # the site runs plain Python, often on a phone
    PLAYOUTS, REVIEW_PLAYOUTS, FIGHT_PLAYOUTS, POSITIONS = 300, 400, 150, _FEW_POSITIONS


def for_a_hint(deck: Deck, rules: Rules) -> list[Evaluator]:
    """Returns the solver, and then the expert if its margins are known in this game, or else playouts."""
    if expert := adviser_for(deck, rules):
        return [Solver(_FEW_POSITIONS if trial_of(deck, rules) else POSITIONS), expert]
    return [Solver(POSITIONS), Playouts(PLAYOUTS)]


def for_a_review(record: Record) -> list[Evaluator]:
    """Returns the same for a whole game. The expert does not judge one whose cards were changed on the way."""
    if not record.amendments and (expert := adviser_for(record.deck, record.rules)):
        return [Solver(3 * _FEW_POSITIONS if trial_of(record.deck, record.rules) else POSITIONS), expert]
    return [Solver(POSITIONS), Playouts(REVIEW_PLAYOUTS)]
