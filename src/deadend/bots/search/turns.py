"""Turns. A turn is the free actions of one camp or fight with the move that ends it, or else a single pick.

Advice compares turns, not moves: many moves are only different roads to the same end.
"""

from collections.abc import Callable, Iterator

from deadend.bots.steady import rules as steady
from deadend.engine import arming, flow
from deadend.engine.lookahead import after
from deadend.engine.prompts import CAMP, DROP, TAKE, Move
from deadend.engine.state import State


class Turn:
    """The `moves` of one turn, and the state that they lead to."""

    def __init__(self, moves: list[Move], outcome: State) -> None:
        self.moves = moves
        self.outcome = outcome


def is_rearming(move: Move) -> bool:
    return move.verb in (TAKE, DROP)


def can_be_undone(state: State, move: Move) -> bool:
    """Returns whether it only moves a weapon. One that leaves a hand may take growth, supplies or a seat with it."""
    if not is_rearming(move) or not state.box.has_builds:
        return is_rearming(move)
    trial = after(state, move)
    return trial.prompt == CAMP and trial.supplies == state.supplies and trial.build.growth == state.build.growth


def usual_move(state: State) -> Move:
    """Returns what to play unless looking ahead finds better: `steady`'s move, but with more care over the weapons."""
    if state.prompt == CAMP and state.box.by_the_book:
        return arming.step_toward(state, arming.best_arms(state)) or steady.once_armed(state)
    return steady.steady_move(state)


def turn_from(state: State, move: Move, usual: Callable[[State], Move] = usual_move) -> Turn:
    """Returns the turn that starts with this move and goes on as usual."""
    moves, outcome = [move], after(state, move)
    while moves[-1].is_free():
        moves.append(usual(outcome))
        flow.play(outcome, moves[-1])
    return Turn(moves, outcome)


def every_turn(state: State) -> Iterator[Turn]:
    """Yields every way to play the turn, the shortest first."""
    seen = {state.key()}
    begun = [Turn([], state)]
    for turn in begun:
        for move in flow.legal_moves(turn.outcome):
            longer = Turn([*turn.moves, move], after(turn.outcome, move))
            if not move.is_free():
                yield longer
            elif (key := longer.outcome.key()) not in seen:
                seen.add(key)
                begun.append(longer)
