"""The turns that the expert weighs. It plays the first move of the best, and then weighs again."""

from typing import Final

from deadend.bots.search.turns import Turn, turn_from
from deadend.bots.steady import rules as steady
from deadend.engine import arming, flow, lookahead
from deadend.engine.abilities.traits import LEADER
from deadend.engine.arming import Likes
from deadend.engine.house_rules import REPLACING
from deadend.engine.prompts import BERSERK, CAMP, FIGHT, SCAVENGE, SEAT, SPEND, USE, VACCINATE, Move
from deadend.engine.state import State

MOST_OPTIONS: Final = 24
_LONGEST_TURN: Final = 5


class Option:
    """A turn's `moves`, of which all but the last have been played on `before`."""

    def __init__(self, moves: list[Move], before: State) -> None:
        self.moves = moves
        self.before = before

    def outcome(self) -> State:
        """Returns a new copy with the whole turn played."""
        return lookahead.after(self.before, self.moves[-1])

    def turn(self) -> Turn:
        return Turn(self.moves, self.outcome())

    def scavenges(self) -> bool:
        return self.moves[-1].verb == SCAVENGE


def routine_move(state: State, likes: Likes) -> Move | None:
    """Returns what a camp has to do that needs no weighing: share out the weapons, and then name a leader."""
    return arming.step_toward(state, arming.best_arms(state, likes)) or steady.name_leader(state)


def camp_moves(state: State, likes: Likes) -> list[Move]:
    """Returns a camp's moves that are worth weighing, the usual one first. Newcomers are seated before arming."""
    if (routine := routine_move(state, likes)) is not None:
        seats = flow.moves_of(state, SEAT) if state.variants & REPLACING else []
        return _shortlist(state, [routine, *seats])
    usual = steady.set_out(state)
    if not state.haunted and not state.stash and not state.box.has_effects and not state.build.waiting:
        return [usual]
    others = [move for move in flow.legal_moves(state) if _is_worth_weighing(state, move) and not _is_same(move, usual)]
    return _shortlist(state, [usual, *others])


def _is_worth_weighing(state: State, move: Move) -> bool:
    """A vaccine is worth more in a fight, where it is spent only if it is needed, unless its cure brings a seat."""
    if move.verb == VACCINATE:
        return state.box.has_builds or state.hero(move.card).card.has(LEADER)
    return not move.is_free()


def _is_same(one: Move, other: Move) -> bool:
    return one.verb == other.verb and one.card is other.card


def _shortlist(state: State, moves: list[Move]) -> list[Move]:
    """Returns the moves or, of very many, the first and those that add most strength at once."""
    if len(moves) <= MOST_OPTIONS:
        return moves
    return [moves[0], *sorted(moves[1:], key=lambda move: -lookahead.gain(state, move))[: MOST_OPTIONS - 1]]


def _moves_at(state: State, likes: Likes) -> list[Move]:
    """Returns the moves that are worth weighing at a camp or a pick."""
    return camp_moves(state, likes) if state.prompt == CAMP else _shortlist(state, flow.legal_moves(state))


def options(state: State, likes: Likes) -> list[Option]:
    """Returns the turns that are worth weighing at any decision."""
    if state.prompt != FIGHT:
        return [Option([move], state) for move in _moves_at(state, likes)]
    found: list[Option] = []
    _add_fights([], state, found)
    return found


def whole_turns(state: State) -> list[Turn]:
    """Returns the same with a camp's routine played first, and each turn played to its end."""
    routine: list[Move] = []
    while state.prompt == CAMP and (move := routine_move(state, {})) is not None:
        routine.append(move)
        state = lookahead.after(state, move)
    turns = [it.turn() for it in options(state, {})]
    turns = [turn_from(state, it.moves[0]) if it.moves[-1].is_free() else it for it in turns]
    return [Turn(routine + turn.moves, turn.outcome) for turn in turns]


def _add_fights(played: list[Move], state: State, found: list[Option]) -> None:
    """Adds the ways to end a fight's turn. A card from the stash is played only toward a win, or for a seat."""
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
            found.append(Option([*played, move], state))
    for move in cures if strongest is None else [strongest, *cures]:
        if len(found) < MOST_OPTIONS and len(played) < _LONGEST_TURN and not _is_out_of_order(played, move):
            later = lookahead.after(state, move)
            if later.prompt == FIGHT:
                _add_fights([*played, move], later, found)
            else:  # a cure has taken a seat away
                found.append(Option([*played, move], state))


def _is_out_of_order(played: list[Move], move: Move) -> bool:
    """Returns whether these cures are also tried in another order."""
    last = played[-1].card if played and move.verb == VACCINATE else None
    return last is not None and move.card is not None and last.rank > move.card.rank


def scavenges(turn: Turn) -> bool:
    return bool(turn.moves) and turn.moves[-1].verb == SCAVENGE
