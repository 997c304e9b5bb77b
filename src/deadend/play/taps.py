"""One tap for several moves, in games with our own rules. The record keeps each move, so a tap is found from those."""

from collections.abc import Sequence

from deadend.engine import facing, flow, lookahead, prompts
from deadend.engine.house_rules import BUILDS
from deadend.engine.prompts import Move
from deadend.engine.rules.strength import group_total
from deadend.engine.state import State
from deadend.play.pace import is_formality

SEPARATOR = ", "
LEAVING = (prompts.EXPLORE, prompts.RETURN, prompts.STAND)
ARMING = (prompts.TAKE, prompts.DROP)


def has_real_choices(state: State) -> bool:
    """Returns whether the game has rules of ours that leave the player several good moves: Survival's, or a build."""
    return bool(state.rules.variants or state.variants & BUILDS)


def text_of(moves: Sequence[Move]) -> str:
    return SEPARATOR.join(map(str, moves))


def share_out(state: State) -> list[Move]:
    """Returns the moves of the tap that hands out the weapons. The rulebook's game has no such tap."""
    moves = facing.share_out(state) if has_real_choices(state) else []
    if moves and not state.ground and not state.escape:  # passing them round must show a gain
        return moves if group_total(lookahead.after_each(state, moves)) > group_total(state) else []
    return moves


def ways_to_play(state: State, move: Move) -> list[list[Move]]:
    """Returns the taps that begin with this move: a seat with its share-out, or a card's use with each of its rows."""
    if state.prompt == prompts.CAMP and move.verb == prompts.SEAT:
        return [[move, *share_out(lookahead.after(state, move))]]
    if state.prompt == prompts.CAMP and move.verb == prompts.USE:
        trial = lookahead.after(state, move)
        if trial.prompt == prompts.OPTION and len(rows := flow.legal_moves(trial)) > 1:
            return [[move, row] for row in rows if row.card and row.card.rank]
    return [[move]]


def follows(state: State, first: Move) -> Move | None:
    """Returns the move that is made by itself after a tap, where there is nothing to decide, if there is one.

    That is to explore before a fork and, with a build, to win the fight after the last try at scavenging. `first` is
    the tap's first move: someone who is moving weapons may not have finished.
    """
    if state.prompt == prompts.FIGHT and first.verb == prompts.SCAVENGE and state.variants & BUILDS:
        return prompts.FIGHT_MOVE if is_formality(state) else None
    is_before_a_fork = state.prompt == prompts.CAMP and state.rules.scout > 1 and state.face_down > 0
    is_idle = is_before_a_fork and first.verb not in ARMING and is_formality(state) and not share_out(state)
    return prompts.EXPLORE_MOVE if is_idle else None


def first_moves(asked: Sequence[tuple[State, Move]]) -> list[int]:
    """Given a game's decisions, each with its state, returns the index of each that began a tap."""
    starts, index = [], 0
    texts = [str(move) for _, move in asked]
    while index < len(asked):
        state, move = asked[index]
        starts.append(index)
        ways = ways_to_play(state, move)
        if move.verb in ARMING and (arming := share_out(state)):
            ways += [arming, *([*arming, it] for it in flow.legal_moves(state) if it.verb in LEAVING)]
        index += max([len(way) for way in ways if texts[index : index + len(way)] == [*map(str, way)]], default=1)
        while index < len(asked) and texts[index] == str(follows(asked[index][0], move)):
            index += 1
    return starts
