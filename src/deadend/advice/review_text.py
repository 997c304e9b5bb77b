"""A review in words."""

from dataclasses import asdict, dataclass
from math import inf
from typing import Any

from deadend.advice import habits
from deadend.advice import review as analysis
from deadend.advice.odds_text import margin, percent, points, steps, with_margin
from deadend.advice.reasons import reason
from deadend.engine.cards import ESCAPE, Card
from deadend.engine.prompts import CALL, CAMP, DRAFT, DRAW, FIGHT, HERO, HORDE, OFFER, OVER, SCAVENGE, SPEND, Move
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.records.record import Record
from deadend.view.narrator import Narrator

_MOST_CARDS_NAMED = 8
_FLAWLESS = 0.03  # the most that such a game gives away
# Each with the most of its chance that a decision may give away on average. A sum would flatter a game cut short.
_GRADES = {"strong": 0.003, "sound": 0.009, "loose": 0.018, "costly": inf}
_PRAISE = ("strong", "sound")
_BENEFIT_OF_THE_DOUBT = 3.0  # as if some five more decisions had been right, so that one slip cannot grade a game


@dataclass(frozen=True)
class Point:
    """A point of the curve. `kind` is `start`, `camp`, `fight` (its cards are on the table) or `end`."""

    moves: int  # how many of the record's moves had been played
    level: int
    kind: str
    label: str  # "Level 2, Mall"
    win_chance: float
    error: float  # at 95% confidence; 0 if the chance is exact


@dataclass(frozen=True)
class TurningPoint:
    """Luck moved the chance by `change` on the way to `curve[point]`."""

    point: int
    change: float
    label: str  # where
    text: str  # what happened
    figures: str  # "62% → 31%"


@dataclass(frozen=True)
class Mistake:
    """A turn, played at `curve[point]` or just after, that another would clearly have beaten."""

    point: int
    moves: int  # how many of the record's moves came before it
    played: list[str]  # as the record writes moves
    better: list[str]
    cost: float
    error: float
    label: str  # where
    text: str  # what was played, and what was better
    figures: str  # "12 points ±3"


@dataclass(frozen=True)
class Habit:
    """A kind of decision that went wrong `times` times, at a `cost` in all."""

    kind: str
    times: int
    cost: float
    error: float
    label: str  # "Scavenging too long"
    text: str  # what to do instead
    figures: str  # "4 times, about 12 points"


@dataclass(frozen=True)
class Review:
    """The first chance of the curve, plus `luck`, less `cost`, is its last chance."""

    status: str  # `won`, `lost`, or `playing` if the record stops early
    curve: list[Point]  # in the order of play; never empty
    turning_points: list[TurningPoint]  # likewise
    mistakes: list[Mistake]  # likewise
    habits: list[Habit]  # at most two, the costliest first
    luck: float  # it includes slips too small to prove
    cost: float  # of all the mistakes
    decisions: int  # the turns that offered a choice
    examined: int  # fewer than that if the budget ran out
    given_away: float  # by all the decisions, slips too small to prove included
    grade: str  # `flawless`, one of `_GRADES`, or `ungraded` where too little could be judged
    method: str  # `solved`, `playouts` or `learned`: how its first position was judged
    summary: list[str]  # sentences: the start and the end, luck, decisions
    no_habit: str  # a sentence, if there were decisions and no habit is named
    small_print: str

    def as_json(self) -> dict[str, Any]:
        content = asdict(self)
        for entry in [*content["turning_points"], *content["mistakes"], *content["habits"]]:
            del entry["figures"]
        del content["summary"], content["no_habit"], content["small_print"]
        return content


def review(narrator: Narrator, record: Record, findings: analysis.Findings | None = None) -> Review:
    """Returns the review of a record. Raises `BadInput` for an illegal move."""
    findings = findings or analysis.examine(record)
    first, last = findings.points[0], findings.points[-1]
    curve = [_point(narrator, point, point is last) for point in findings.points]
    cost = sum((mistake.cost.chance for mistake in findings.mistakes), 0.0)
    luck = last.odds.chance - first.odds.chance + cost
    status = last.state.status()
    summary = [
        narrator(f"review.{status}", start=with_margin(narrator, first.odds), end=with_margin(narrator, last.odds)),
    ]
    if findings.can_grade:  # otherwise the play may have been better or worse than the chances assume
        summary.append(narrator(f"review.luck-{'gave' if luck >= 0 else 'took'}", points=points(narrator, luck, True)))
    summary.append(_verdict(narrator, findings, cost))
    given_away = max(cost, findings.given_away)
    grade = _grade(findings, given_away)
    if findings.decisions and findings.can_grade:
        summary.append(narrator(f"grade.{grade}"))
    if given_away > _FLAWLESS and round(100 * given_away) > round(100 * cost):
        summary.append(narrator("review.given-away", n=findings.examined, points=points(narrator, given_away)))
    if findings.examined < findings.decisions:
        summary.append(narrator("review.partial", examined=findings.examined, decisions=findings.decisions))
    costliest = [_habit(narrator, habit) for habit in habits.costliest(findings.slips)]
    return Review(
        status,
        curve,
        [_turning_point(narrator, swing, curve) for swing in findings.turning_points],
        [_mistake(narrator, mistake, curve) for mistake in findings.mistakes],
        costliest,
        luck,
        cost,
        findings.decisions,
        findings.examined,
        given_away,
        grade,
        findings.method,
        summary,
        narrator("review.no-habit") if findings.decisions and not costliest else "",
        narrator(f"review.method-{findings.method}"),
    )


def _grade(findings: analysis.Findings, given_away: float) -> str:
    if not findings.can_grade:
        return "ungraded"
    share = given_away / (findings.at_stake + _BENEFIT_OF_THE_DOUBT)
    grade = next(name for name, most in _GRADES.items() if share <= most)
    if grade in _PRAISE and findings.telling < analysis.FEWEST_FOR_PRAISE:
        return "ungraded"
    return "flawless" if given_away <= _FLAWLESS and not findings.mistakes and grade in _PRAISE else grade


def _habit(narrator: Narrator, habit: habits.Habit) -> Habit:
    figures = narrator("review.habit-cost", times=habit.times, points=points(narrator, habit.cost.chance))
    label, text = narrator(f"habit.{habit.kind}"), narrator(f"instead.{habit.kind}")
    return Habit(habit.kind, habit.times, *habit.cost, label, text, figures)


def _verdict(narrator: Narrator, findings: analysis.Findings, cost: float) -> str:
    if findings.mistakes:
        return narrator(
            "review.mistakes", n=len(findings.mistakes), points=points(narrator, cost, not findings.can_grade)
        )
    return narrator("review.no-mistake", n=findings.examined) if findings.decisions else narrator("review.no-decision")


def _where(narrator: Narrator, state: State) -> str:
    if state.level == 0:
        return narrator("review.at-draft" if state.prompt == DRAFT else "review.at-start")
    if state.escape:
        return narrator("review.at-stand", level=state.level)
    if state.location:
        return narrator("review.at-place", level=state.level, place=state.location)
    if state.prompt == CAMP and state.fights and state.fights[-1][0].kind != ESCAPE:
        return narrator("review.at-camp-after", level=state.level, place=state.fights[-1][0])
    return narrator("review.at-camp" if state.prompt == CAMP else "review.at-level", level=state.level)


def _point(narrator: Narrator, point: analysis.Point, is_last: bool) -> Point:
    state = point.state
    kind = "end" if is_last else "start" if point.moves == 0 else "camp" if state.prompt == CAMP else "fight"
    label = narrator(f"ending.{state.status()}") if state.prompt == OVER else _where(narrator, state)
    return Point(point.moves, max(1, state.level), kind, label, *point.odds)


def _index(curve: list[Point], moves: int) -> int:
    return max(index for index, point in enumerate(curve) if point.moves <= moves)


def _turning_point(narrator: Narrator, swing: analysis.Swing, curve: list[Point]) -> TurningPoint:
    before, after = swing.before, swing.after
    index = _index(curve, after.moves)
    # Luck starts from where any mistake on the way had left the game.
    start = before.odds._replace(chance=min(1.0, max(0.0, after.odds.chance - swing.change)))
    figures = f"{percent(narrator, start)} → {percent(narrator, after.odds)}"
    return TurningPoint(index, swing.change, curve[index].label, _news(narrator, swing), figures)


def _some(narrator: Narrator, names: list[str]) -> str:
    if len(names) > _MOST_CARDS_NAMED:
        names[_MOST_CARDS_NAMED:] = [narrator("list.more", n=len(names) - _MOST_CARDS_NAMED)]
    return narrator.words.join(names)


def _news(narrator: Narrator, swing: analysis.Swing) -> str:
    """Returns what luck did: the cards of the swing's last fight, and what became of the heroes."""
    before, after = swing.before.state, swing.after.state
    were, are = ({hero.card.id: hero for hero in state.heroes} for state in (before, after))
    began = _cards(swing.moves, DRAFT if before.rules.values["draft"] else HERO)
    known = {card.id: card for card in began} | {name: hero.card for name, hero in were.items()}
    infected = {name for name, hero in were.items() if hero.infection}
    changes = {
        "began": began,
        "joined": [hero.card for name, hero in are.items() if name not in known],
        "gone": [card for name, card in known.items() if name not in are],
        "infected": [hero.card for name, hero in are.items() if hero.infection and name not in infected],
        "horde": _cards(swing.moves, HORDE),
        "offer": _cards(swing.moves, OFFER),
    }
    told = [_of_cards(narrator, key, cards) for key, cards in changes.items() if cards]
    if after.prompt == FIGHT:
        ends = [index for index, move in enumerate(swing.moves) if move.verb in (FIGHT, SPEND)]
        moves = swing.moves[ends[-1] + 1 :] if ends else swing.moves
        drawn, called = _cards(moves, DRAW), _cards(moves, CALL)
        is_scavenged = not ends and before.prompt == FIGHT and any(move.verb == SCAVENGE for move in moves)
        found = {"scavenged" if is_scavenged else "drew": drawn, "called": called}
        told = [_of_cards(narrator, key, cards) for key, cards in found.items() if cards] + told
        totals = {"ours": strength.group_total(after), "theirs": strength.zombie_total(after)}
        told.append(narrator("luck.fight" if totals["theirs"] else "luck.no-fight", **totals))
    elif not told and len(after.fights) > len(before.fights):
        told.append(narrator("luck.fight", ours=after.fights[-1][1], theirs=after.fights[-1][2]))
    return " ".join(told) or narrator("luck.cards")


def _cards(moves: list[Move], verb: int) -> list[Card]:
    return [move.card for move in moves if move.verb == verb and move.card]


def _of_cards(narrator: Narrator, key: str, cards: list[Card]) -> str:
    return narrator(f"luck.{key}", n=len(cards), names=_some(narrator, narrator.names(cards)))


def _mistake(narrator: Narrator, mistake: analysis.Mistake, curve: list[Point]) -> Mistake:
    state, turns = mistake.played.state, (mistake.played.turn, mistake.better)
    played, better = (" → ".join(steps(narrator, state, turn)) for turn in turns)
    return Mistake(
        _index(curve, mistake.played.moves),
        mistake.played.moves,
        [str(move) for move in mistake.played.turn.moves],
        [str(move) for move in mistake.better.moves],
        *mistake.cost,
        _where(narrator, state),
        f"{narrator('review.mistake', played=played, better=better)} {reason(narrator, state, mistake.better)}",
        f"{points(narrator, mistake.cost.chance)} {margin(mistake.cost)}".strip(),
    )
