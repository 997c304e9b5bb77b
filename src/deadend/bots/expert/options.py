"""The turns that the expert weighs, and the positions that each may lead to."""

from collections.abc import Callable
from typing import Final

from deadend.bots.search.turns import Turn, turn_from
from deadend.bots.steady import worth
from deadend.bots.steady.rules import steady_move
from deadend.dealing.rng import Rng
from deadend.engine import flow, lookahead
from deadend.engine.abilities.traits import LEADER
from deadend.engine.house_rules import BUILDS
from deadend.engine.prompts import (
    BERSERK,
    CALL,
    DRAW,
    ESCAPE,
    EXPLORE,
    FIGHT,
    FIGHT_MOVE,
    GO,
    LOCATION,
    OVER,
    RETURN,
    SCAVENGE,
    SEAT,
    SPEND,
    STAND,
    USE,
    VACCINATE,
    Move,
)
from deadend.engine.state import State

MOST_OPTIONS: Final = 24
WIDTH: Final = 8  # how many ways of chance are followed after a turn

Leaves = list[tuple[float, State]]  # positions for the network to judge, or ended games, each with its chance


def options(state: State, usual_move: Callable[[State], Move]) -> list[Turn]:
    """Returns the turns that are worth weighing. At camp and at a pick, the usual one is first."""
    if state.prompt == FIGHT:
        found: list[Turn] = []
        _add_fights([], state, found)
        return found
    usual = turn_from(state, usual_move(state), usual_move)
    free, last = usual.moves[:-1], usual.moves[-1]
    if state.variants & BUILDS and last.verb not in (EXPLORE, RETURN, STAND, GO):
        return [usual]  # the network's inputs leave out most of what such a choice changes
    ready = state.copy() if free else state
    for move in free:
        flow.play(ready, move)
    others = [move for move in flow.legal_moves(ready) if not move.is_free() and not _is_same(move, last)]
    others = [move for move in others if move.verb != SEAT and (move.verb != USE or not _is_kept(state, move))]
    return [usual, *[Turn([*free, move], lookahead.after(ready, move)) for move in others[: MOST_OPTIONS - 1]]]


def _is_kept(state: State, use: Move) -> bool:
    """Returns whether the card is for a fight, or is one that `steady` has tried and passed over."""
    return state.variants & BUILDS != 0 or (use.card is not None and worth.as_a_reserve(use.card) > 0)


def _is_same(one: Move, other: Move) -> bool:
    return one.verb == other.verb and one.card is other.card


def _add_fights(played: list[Move], state: State, found: list[Turn]) -> None:
    """Adds the ways to end a fight's turn. A card from the stash is played only toward a win, or for a seat."""
    if state.prompt != FIGHT:  # a cure has taken a seat away
        found.append(Turn(played, state))
        return
    is_winning = lookahead.is_winning(state)
    strongest = None if is_winning else lookahead.strongest_berserk(state)
    cures: list[Move] = []
    for move in flow.legal_moves(state):
        if move.verb == VACCINATE:
            is_for_a_seat = not played and state.hero(move.card).card.has(LEADER)
            if (not is_winning or is_for_a_seat) and not (played and played[-1].verb == BERSERK):
                cures.append(move)
        elif (move.verb == USE and is_winning) or (move.verb == SCAVENGE and played):
            continue
        elif not move.is_free() and (is_winning or not played or move.verb == SPEND):
            found.append(Turn([*played, move], lookahead.after(state, move)))
    for move in cures if strongest is None else [strongest, *cures]:
        if len(found) < MOST_OPTIONS and len(played) < 5 and not _is_out_of_order(played, move):
            _add_fights([*played, move], lookahead.after(state, move), found)


def _is_out_of_order(played: list[Move], move: Move) -> bool:
    """Returns whether these cures are also tried in another order."""
    last = played[-1].card if played and move.verb == VACCINATE else None
    return last is not None and move.card is not None and last.rank > move.card.rank


def scavenges(turn: Turn) -> bool:
    return bool(turn.moves) and turn.moves[-1].verb == SCAVENGE


def is_leaf(state: State) -> bool:
    """Returns whether the network can judge the state as it is."""
    if state.prompt == DRAW:
        return state.drawn == 0 and state.scavenged == 0
    if state.prompt == CALL:
        return state.horde > 0 and not state.called and not state.effects.due
    return state.prompt == LOCATION and not state.scouted


def leaves_of(state: State, width: int = WIDTH) -> Leaves:
    """Follows chance, and `steady`'s decisions but for scavenging, to the next positions that the network can judge."""
    leaves: Leaves = []
    _follow(state, 1.0, width, Rng(0), leaves)
    return leaves


def _follow(state: State, chance: float, width: int, rng: Rng, leaves: Leaves) -> None:
    is_ours = False
    while state.prompt != OVER and not is_leaf(state):
        if state.is_chance():
            pile = flow.candidates(state)
            are_alike = pile[0] is pile[-1] or (state.prompt == ESCAPE and not state.box.has_effects)
            if width > 1 and not are_alike:
                _branch(state, chance, width, rng, leaves)
                return
            move = Move(state.prompt, pile[rng.below(len(pile))])
        else:
            move = steady_move(state)
            move = FIGHT_MOVE if move.verb == SCAVENGE else move
        state, is_ours = state if is_ours else state.copy(), True
        flow.play(state, move)
    leaves.append((chance, state))


def _branch(state: State, chance: float, width: int, rng: Rng, leaves: Leaves) -> None:
    """Follows every kind of candidate or, if there are too many, an even sample of them."""
    pile = flow.candidates(state)
    kinds = list(dict.fromkeys(pile))
    if len(kinds) > width:
        pile = [pile[(2 * index + 1) * len(pile) // (2 * width)] for index in range(width)]
        kinds = list(dict.fromkeys(pile))
    for card in kinds:
        later = lookahead.after(state, Move(state.prompt, card))
        _follow(later, chance * pile.count(card) / len(pile), width // len(kinds), rng, leaves)
