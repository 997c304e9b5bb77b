"""Judges positions by playouts. Rival turns race on the same imagined deals."""

from statistics import NormalDist
from typing import Final

from deadend.base.intervals import Z
from deadend.bots.search.evaluator import BEST, CLOSE, SAME, WORSE, CannotJudge, Evaluator, Odds, Weighed, Weighing
from deadend.bots.search.rollouts import EFFORT_OF_A_PLAYOUT, Lead, Rollouts, effort_of, effort_to_decide, play_together
from deadend.bots.search.turns import Turn, can_be_undone, is_rearming, turn_from, usual_move
from deadend.engine import flow
from deadend.engine.cards import SWAP
from deadend.engine.lookahead import after, is_winning
from deadend.engine.piles import first
from deadend.engine.prompts import DISMISS, DRAW, FIGHT, LEAD, SPEND, VACCINATE
from deadend.engine.rules import group
from deadend.engine.state import State

_MOST_MOVES_WEIGHED: Final = 40
_BATCH: Final = 64
_FEWEST_PLAYOUTS: Final = 24  # of one position in a review, since fewer would say next to nothing
_FEWEST_POINTS: Final = 8
_MOST_ROUNDS: Final = 8
# How far, in standard errors, a promising turn and any other must lead the usual one, which is most often the best.
_TO_DEPART: Final = 0.5
_TO_SURPRISE: Final = 3.0
_FALSE_ALARMS: Final = 0.01  # the chance that noise alone puts a mistake in a review
_FRESH_SERIES: Final = 1 << 18  # beyond any that a race uses


class Playouts(Evaluator):
    """`playouts` is the budget of one decision. A review gets as much for each of `odds`, `rival` and `cost`."""

    def __init__(self, playouts: int) -> None:
        super().__init__("playouts")
        self.playouts = playouts
        self._left_to_find = self._left_to_test = playouts * EFFORT_OF_A_PLAYOUT

    def best_turn(self, state: State) -> Turn:
        usual = usual_move(state)
        # Only the usual turn may move weapons. Every other free action uses something up, so camp always ends.
        if is_rearming(usual):
            return turn_from(state, usual)
        return race([candidate for candidate in candidates(state) if candidate.promising], self.playouts).turn

    def weigh(self, state: State) -> Weighing:
        field = candidates(state)
        sets = rollouts_of(field)
        play_together(sets, self.playouts)
        best = choose(field)
        moves = [Weighed(it.turn.moves[0], it.rollouts.odds(), _standing(it, best)) for it in field]
        # Weapons can change hands again before the group sets out, so moving one loses nothing yet.
        undoable = [it for it in flow.legal_moves(state) if can_be_undone(state, it) and str(it) != str(moves[0].move)]
        moves += [Weighed(move, best.rollouts.odds(), SAME) for move in undoable[:_MOST_MOVES_WEIGHED]]
        return Weighing(best.turn, moves, sum([each.played for each in sets]))

    def room(self, start: State, wanted: int) -> int:
        sample = Rollouts(start)
        play_together([sample], _FEWEST_POINTS)
        halfway = max(EFFORT_OF_A_PLAYOUT, sample.effort // sample.played // 2)
        return min(wanted, max(_FEWEST_POINTS, self.playouts * EFFORT_OF_A_PLAYOUT // halfway // _FEWEST_PLAYOUTS))

    def odds(self, state: State, among: int) -> Odds:
        rollouts = Rollouts(state)
        play_together([rollouts], max(1, self.playouts // among))
        return rollouts.odds()

    def rival(self, state: State, played: Turn, among: int) -> Turn | None:
        if self._left_to_find <= 0:
            raise CannotJudge
        own, outcome = Candidate(played, Rollouts(played.outcome, series_of(state))), played.outcome.key()
        others = candidates(state)
        field = [own, *[other for other in others if other.promising and other.turn.outcome.key() != outcome]]
        best = race(field, max(_FEWEST_PLAYOUTS * len(field), self.playouts // among))
        self._left_to_find -= effort_of(rollouts_of(field)) + 10 * len(others) * effort_to_decide(state)
        return None if best is own else best.turn

    def cost(self, state: State, played: Turn, rival: Turn, among: int) -> tuple[Odds, bool]:
        """Tries both for as long as the rival leads, on fresh deals, since those that picked it would flatter it."""
        if self._left_to_test <= 0:
            raise CannotJudge
        series = _FRESH_SERIES + sum(state.answered)
        better, own = Rollouts(rival.outcome, series), Rollouts(played.outcome, series)
        for _ in range(_MOST_ROUNDS):
            play_together([better, own], max(2 * _FEWEST_PLAYOUTS, self.playouts // _MOST_ROUNDS // among))
            lead = Lead(better, own)
            if not lead.exceeds(1.0) or effort_of([better, own]) >= self._left_to_test:
                break
        self._left_to_test -= effort_of([better, own])
        return Odds(lead.size, Z * lead.noise), lead.exceeds(NormalDist().inv_cdf(1 - _FALSE_ALARMS / among))


class Candidate:
    """A turn and its playouts. Turns with the same outcome share them."""

    def __init__(self, turn: Turn, rollouts: Rollouts, promising: bool = True) -> None:
        self.turn = turn
        self.rollouts = rollouts
        self.promising = promising


def _standing(candidate: Candidate, best: Candidate) -> str:
    if candidate.rollouts is best.rollouts:
        return BEST if candidate is best else SAME
    return WORSE if Lead(best.rollouts, candidate.rollouts).exceeds(Z) else CLOSE


def candidates(state: State) -> list[Candidate]:
    """Returns the usual turn, and one for each other move but those of weapons. Of very many, some are left out."""
    usual = usual_move(state)
    others = [move for move in flow.legal_moves(state) if not can_be_undone(state, move) and str(move) != str(usual)]
    others.sort(key=lambda move: move.is_free())
    room = min(_MOST_MOVES_WEIGHED, 1 + 20_000 // effort_to_decide(state))
    known: dict[tuple[object, ...], Rollouts] = {}
    armed = not is_rearming(usual)
    found: list[Candidate] = []
    for move in [usual, *others[:room]]:
        turn = turn_from(state, move)
        each = known.setdefault(turn.outcome.key(), Rollouts(turn.outcome, series_of(state)))
        found.append(Candidate(turn, each, move is usual or (armed and _is_promising(state, turn))))
    return found


def _is_promising(state: State, turn: Turn) -> bool:
    """Returns whether the turn keeps its cards, or uses them to turn a fight, add a seat or free a hero for a swap."""
    move = turn.moves[0]
    if not move.is_free():
        return True
    if turn.moves[-1].verb == DISMISS:
        return False
    if move.verb == VACCINATE and first(state.pending, SWAP) is not None:
        return True
    if state.prompt != FIGHT:
        return False
    if is_winning(state):
        return group.limit(after(state, move)) > group.limit(state)
    ready = state.copy()
    for step in turn.moves[:-1]:
        flow.play(ready, step)
    return move.verb != LEAD and (is_winning(ready) or turn.moves[-1].verb == SPEND)


def series_of(state: State) -> int:
    """Returns a series of deals for this visit alone, so that one unlucky set cannot mislead a whole game."""
    return state.answered[DRAW]


def rollouts_of(field: list[Candidate]) -> list[Rollouts]:
    return list(dict.fromkeys([candidate.rollouts for candidate in field]))


def race(field: list[Candidate], playouts: int) -> Candidate:
    """Returns the best of the field. Those that fall behind drop out, which leaves their playouts to the others."""
    everyone = running = rollouts_of(field)
    while len(running) > 1:
        left = playouts - max(sum([each.played for each in everyone]), effort_of(everyone) // EFFORT_OF_A_PLAYOUT)
        if left < len(running):
            break
        play_together(running, min(left, _BATCH * len(running)))
        leader = running[0]
        for each in running:
            leader = each if each.chance() > leader.chance() else leader
        running = [each for each in running if each is leader or _has_hope(Lead(each, leader))]
    return choose([candidate for candidate in field if candidate.rollouts in running])


def _has_hope(lead: Lead) -> bool:
    return lead.size + 2 * lead.noise > 0.005


def choose(field: list[Candidate]) -> Candidate:
    """Returns the first of the field, unless another has clearly done better."""
    best, most = field[0], 0.0
    for candidate in field[1:]:
        if candidate.rollouts.played:
            lead = Lead(candidate.rollouts, field[0].rollouts)
            margin = lead.size - (_TO_DEPART if candidate.promising else _TO_SURPRISE) * lead.noise
            if margin > most:
                best, most = candidate, margin
    return best
