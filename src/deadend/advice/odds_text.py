"""Chances and turns, as advice says them."""

from math import ceil

from deadend.bots.search.evaluator import Odds
from deadend.bots.search.turns import Turn
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.view.table.choices import label

_MOST_STEPS_TOLD = 8


def percent(narrator: Narrator, odds: Odds) -> str:
    """Returns whole points, as no estimate knows better. Only a certainty is shown as 0% or 100%."""
    if odds.chance < 0.005 and odds != (0, 0):
        return "<" + narrator.words.percent(0.01, 0)
    if odds.chance >= 0.995 and odds != (1, 0):
        return ">" + narrator.words.percent(0.99, 0)
    return narrator.words.percent(odds.chance, 0)


def margin(odds: Odds) -> str:
    """Returns the error in points, such as "±3", or nothing for an exact figure."""
    return f"±{ceil(100 * odds.error)}" if odds.error else ""


def with_margin(narrator: Narrator, odds: Odds) -> str:
    return percent(narrator, odds) + (f" ({margin(odds)})" if odds.error else "")


def points(narrator: Narrator, change: float, in_full: bool = False) -> str:
    """Returns a change of chance in words. Its first mention is `in_full`, since a score is in points too."""
    return narrator("advice.percentage-points" if in_full else "advice.points", n=round(100 * abs(change)))


def steps(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    told = [label(narrator, state, move) for move in turn.moves[:_MOST_STEPS_TOLD]]
    return told + ["…"] * (len(turn.moves) > _MOST_STEPS_TOLD)
