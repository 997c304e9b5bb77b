"""A game's score, which is ours and no part of the rulebook. Every screen takes the sum from here."""

from collections.abc import Sequence
from typing import NamedTuple

from deadend.engine.events import Event
from deadend.engine.state import State

# Results and challenges store scores, so these never change.
POINTS = {"fights": 10, "levels": 50, "clean-levels": 25, "heroes": 100, "reserves": 5}
DEATHS = ("die", "die-immune")


class Term(NamedTuple):
    name: str
    times: int
    each: int

    @property
    def points(self) -> int:
        return self.times * self.each


def deaths_by_level(story: Sequence[Event]) -> list[int]:
    """Returns how many heroes died on each level that was escaped."""
    levels, deaths = [], 0
    for event in story:
        deaths += event.kind in DEATHS
        if event.kind == "escape":
            levels.append(deaths)
            deaths = 0
    return levels


def terms(state: State, story: Sequence[Event]) -> list[Term]:
    """Returns the terms of the sum. Heroes, supplies and the stash count only in a game that is won."""
    levels = deaths_by_level(story)
    counts = {"fights": sum(event.kind == "win" for event in story)}
    counts |= {"levels": len(levels), "clean-levels": levels.count(0)}
    if state.status() == "won":
        counts |= {"heroes": len(state.heroes), "reserves": state.supplies + len(state.stash)}
    return [Term(name, times, POINTS[name]) for name, times in counts.items()]


def score(state: State, story: Sequence[Event]) -> int:
    return sum(term.points for term in terms(state, story))
