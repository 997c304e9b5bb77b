"""What to play at a decision, and the chance of winning after each choice. It depends on no card to come."""

from contextlib import suppress
from dataclasses import dataclass

from deadend.advice.evaluators import FIGHT_PLAYOUTS, for_a_hint
from deadend.base.errors import bad
from deadend.bots.search.evaluator import BEST, SAME, CannotJudge, Evaluator, Odds, Weighed
from deadend.bots.search.rollouts import Rollouts
from deadend.bots.search.turns import Turn
from deadend.decks.deck import Deck
from deadend.engine.prompts import CAMP
from deadend.engine.state import State

_FEW_FIGHT_PLAYOUTS = 250  # where the rest of the hint takes no time
_EFFORT_OF_A_FIGHT = 150  # so that only a huge deck gets fewer


@dataclass(frozen=True)
class Analysis:
    turn: Turn  # the advised move, and those that follow it in this turn
    moves: list[Weighed]  # the advised one first
    method: str
    playouts: int
    next_fight: Odds | None


def analyse(deck: Deck, state: State, evaluators: list[Evaluator] | None = None) -> Analysis:
    """Returns the first evaluator's answer that can give one. Raises `BadInput` unless a decision waits."""
    if state.outcome:
        raise bad("hint.over")
    if state.box.is_open:
        raise bad("any.unknown-cards")
    if state.is_chance():
        raise bad("hint.chance")
    for evaluator in evaluators or for_a_hint(deck, state.rules):
        with suppress(CannotJudge):
            turn, moves, playouts = evaluator.weigh(state)
            moves.sort(key=lambda weighed: (weighed.standing != BEST, weighed.standing == SAME, -weighed.odds.chance))
            fights = _FEW_FIGHT_PLAYOUTS if evaluator.method == "learned" else FIGHT_PLAYOUTS
            next_fight = _next_fight(turn, fights) if state.prompt == CAMP else None
            return Analysis(turn, moves, evaluator.method, playouts, next_fight)
    raise CannotJudge


def _next_fight(turn: Turn, playouts: int) -> Odds:
    rollouts = Rollouts(turn.outcome, next_fight=True)
    while rollouts.played < playouts and rollouts.effort < _EFFORT_OF_A_FIGHT * playouts:
        rollouts.play(_EFFORT_OF_A_FIGHT * playouts)
    return rollouts.odds()
