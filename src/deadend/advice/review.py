"""A game's chance of winning from start to end, with what luck did to it and what the player's mistakes cost."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise
from math import hypot
from typing import NamedTuple, TypeVar

from deadend.advice.evaluators import for_a_review
from deadend.advice.habits import kind_of
from deadend.advice.luck import usual_chance
from deadend.base.errors import bad
from deadend.bots.expert.options import whole_turns
from deadend.bots.search.evaluator import CannotJudge, Evaluator, Odds
from deadend.bots.search.turns import Turn, turn_from
from deadend.bots.steady.rules import steady_move
from deadend.engine import flow
from deadend.engine.lookahead import after
from deadend.engine.prompts import CAMP, FIGHT, Move
from deadend.engine.state import State
from deadend.records.record import Record
from deadend.records.replay import replay, steps

T = TypeVar("T")
MOST_POINTS = 200
MOST_TURNS = 200
FEWEST_FOR_PRAISE = 5
_FIRST_POINT_SHARES = 6  # of the budget, since the summary quotes that point
_LEAST_MISTAKE = 0.01
_LEAST_SWING = 0.05
_NOISE_OF_A_SLIP = 0.01  # how much the network overrates a small gap, since it picks the rival that it also judges
_TURNING_POINTS = 5


class Point(NamedTuple):
    """The game after `moves` moves."""

    moves: int
    state: State
    odds: Odds
    method: str


class Swing(NamedTuple):
    """What luck did between two neighbouring points: their difference, less the mistakes made on the way."""

    before: Point
    after: Point
    change: float
    moves: list[Move]  # between them


@dataclass
class PlayedTurn:
    """`turn` was played on `state`, after `moves` moves."""

    moves: int
    state: State
    turn: Turn


class Mistake(NamedTuple):
    played: PlayedTurn
    better: Turn
    cost: Odds


@dataclass
class Findings:
    points: list[Point]
    decisions: int  # the turns that offered a choice
    method: str  # that of the first position
    examined: int = 0
    can_grade: bool = True  # whether small slips were measured too
    mistakes: list[Mistake] = field(default_factory=list)
    given_away: float = 0.0  # by every turn, slips too small to prove included
    at_stake: float = 0.0  # the sum of the chances that the examined turns began with
    turning_points: list[Swing] = field(default_factory=list)
    slips: list[tuple[str, Odds]] = field(default_factory=list)  # the kind and the cost of all that was given away
    telling: int = 0  # the decisions whose choices could be told apart; counted up to `FEWEST_FOR_PRAISE`


def examine(record: Record, evaluators: Callable[[Record], list[Evaluator]] = for_a_review) -> Findings:
    """Reviews a game. Each question goes to the first of the `evaluators` that can answer it."""
    if record.deck.box.is_open:
        raise bad("any.unknown-cards")
    end, judges = replay(record), evaluators(record)
    moments, _ = _sample(
        _moments(record), judges[-1].room(flow.new_game(record.deck.box, record.rules), MOST_POINTS - 1)
    )
    turns, decisions = _sample(_turns(record), MOST_TURNS)
    points = _curve([*moments, (len(record.moves), end)], judges)
    findings = Findings(points, decisions, points[0].method)
    _find_mistakes(turns, findings, evaluators(record))
    findings.turning_points = _turning_points(record, findings, judges[-1])
    return findings


def _sample(items: Iterator[T], most: int) -> tuple[list[T], int]:
    """Returns at most so many items, evenly spread from the first, and how many there were."""
    kept: list[T] = []
    stride, count = 1, 0
    for item in items:
        if count % stride == 0:
            kept.append(item)
        count += 1
        if len(kept) > most:
            kept, stride = kept[::2], stride * 2
    return kept, count


def _moments(record: Record) -> Iterator[tuple[int, State]]:
    """Yields the start, and the beginning of each camp and fight."""
    in_a_turn = False
    for number, (state, move) in enumerate(steps(record)):
        if number == 0 or (state.prompt in (CAMP, FIGHT) and not in_a_turn):
            yield number, state.copy()
        in_a_turn = move.is_free()


def _turns(record: Record) -> Iterator[PlayedTurn]:
    """Yields the finished turns that offered a choice. One that the referee amended counts from the amendment."""
    played: PlayedTurn | None = None
    for number, (state, move) in enumerate(steps(record)):
        if state.is_chance():
            played = None
            continue
        if played is None or played.turn.outcome.key() != state.key():
            played = PlayedTurn(number, state.copy(), Turn([], state))
        played.turn.moves.append(move)
        played.turn.outcome = after(state, move)
        if not move.is_free():
            if len(flow.legal_moves(played.state)) > 1:
                yield played
            played = None


def _curve(moments: list[tuple[int, State]], evaluators: list[Evaluator]) -> list[Point]:
    """Returns the points in the order of play. It works from the end, where positions are smallest."""
    points, method = [], evaluators[0].method
    for number, state in reversed(moments):
        odds = Odds(float(state.outcome == "won"), 0.0)
        for evaluator in [] if state.outcome else evaluators:
            with suppress(CannotJudge):
                among = len(moments) + _FIRST_POINT_SHARES
                odds = evaluator.odds(state, among if number else among // _FIRST_POINT_SHARES)
                method = evaluator.method
                break
        points.append(Point(number, state, odds, method))
    return points[::-1]


def _find_mistakes(turns: list[PlayedTurn], findings: Findings, evaluators: list[Evaluator]) -> None:
    waiting = turns[::-1]  # the solver can answer only for the last positions
    for evaluator in evaluators:
        rivals: list[tuple[PlayedTurn, Turn | None]] = []
        with suppress(CannotJudge):
            for played in waiting:
                rivals.append((played, evaluator.rival(played.state, played.turn, len(waiting))))
        suspects = sum(rival is not None for _, rival in rivals)
        for played, rival in rivals:
            with suppress(CannotJudge):
                if rival:
                    _charge(findings, evaluator, played, rival, suspects)
                findings.examined += 1
                findings.at_stake += [it for it in findings.points if it.moves <= played.moves][-1].odds.chance
            if evaluator.method != "playouts" and findings.telling < FEWEST_FOR_PRAISE:
                findings.telling += _can_tell(evaluator, played, rival)
        findings.can_grade &= not waiting or evaluator.method != "playouts"
        waiting = sorted(waiting[len(rivals) :], key=_is_usual)  # if a budget runs out, skip what is likeliest right
    findings.mistakes.sort(key=lambda mistake: mistake.played.moves)


def _is_usual(played: PlayedTurn) -> bool:
    """Returns whether the turn ended as `steady` would have ended it."""
    usual = turn_from(played.state, steady_move(played.state), steady_move)
    return usual.outcome.key() == played.turn.outcome.key()


def _can_tell(evaluator: Evaluator, played: PlayedTurn, rival: Turn | None) -> bool:
    """Returns whether a turn that was worth weighing trails the best by more than the error of that gap."""
    best = rival or played.turn
    turns = {turn.outcome.key(): turn for turn in (played.turn, *whole_turns(played.state))}
    turns.pop(best.outcome.key(), None)
    with suppress(CannotJudge):
        for turn in turns.values():
            # The solver can price only a turn that it has been asked about.
            if evaluator.method != "solved" or evaluator.rival(played.state, turn, 1):
                gap, _ = evaluator.cost(played.state, turn, best, 1)
                if gap.chance > max(_LEAST_MISTAKE, gap.error):
                    return True
    return False


def _charge(findings: Findings, evaluator: Evaluator, played: PlayedTurn, rival: Turn, suspects: int) -> None:
    """Notes what the played turn cost. Playouts are too few to measure a slip that they cannot prove."""
    cost, is_clear = evaluator.cost(played.state, played.turn, rival, suspects)
    if is_clear:
        findings.mistakes += [Mistake(played, rival, cost)] * (cost.chance >= _LEAST_MISTAKE)
    else:
        cost = cost._replace(chance=cost.chance - _NOISE_OF_A_SLIP if evaluator.method == "learned" else 0.0)
    if cost.chance > 0:
        findings.given_away += cost.chance
        findings.slips.append((kind_of(played.state, played.turn, rival), cost))


def _turning_points(record: Record, findings: Findings, judge: Evaluator) -> list[Swing]:
    """Returns the largest swings that stand well clear of the curve's own noise, in the order of play."""
    swings, moves = [], [move for _, move in steps(record)]
    for before, later in pairwise(findings.points):
        costs = [mistake.cost for mistake in findings.mistakes if before.moves <= mistake.played.moves < later.moves]
        change = later.odds.chance - before.odds.chance + sum(cost.chance for cost in costs)
        errors = [it.odds.error for it in (before, later) if it.method != "learned"]  # `_is_luck` tests a network's
        error = hypot(*errors, *(cost.error for cost in costs))
        if abs(change) >= max(_LEAST_SWING, 1.5 * error):
            swings.append(Swing(before, later, change, moves[before.moves : later.moves]))
    swings.sort(key=lambda swing: -abs(swing.change))
    largest = islice((it for it in swings[: 2 * _TURNING_POINTS] if _is_luck(record, it, judge)), _TURNING_POINTS)
    return sorted(largest, key=lambda swing: swing.after.moves)


def _is_luck(record: Record, swing: Swing, judge: Evaluator) -> bool:
    """Returns whether chance had a part in the swing and, where the network judged, accounts for half of it or more."""
    between = islice(steps(record), swing.before.moves, swing.after.moves)
    state = next((state for state, _ in between if state.is_chance() and len(flow.legal_moves(state)) > 1), None)
    if state is None or swing.before.method != "learned":
        return state is not None
    luck = swing.after.odds.chance - usual_chance(judge, state, len(swing.after.state.fights))
    return luck / swing.change >= 0.5 and abs(luck) >= _LEAST_SWING
