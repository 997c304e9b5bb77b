"""Measures how far off a lesson's figures are, by playing on from its positions on deals that training never saw."""

import random
from collections.abc import Sequence
from math import hypot
from statistics import fmean, stdev, variance
from typing import NamedTuple

from deadend.base.intervals import Z
from deadend.bots.expert.expertise import judge_of, view_of
from deadend.bots.expert.games import LONGEST_STRETCH, Run, play_together
from deadend.bots.expert.learned import SMALL_DIFFERENCE, Learned, spread_at
from deadend.bots.search.rollouts import shuffled_anew
from deadend.dealing.dealer import Dealer
from deadend.decks.lesson import Lesson
from deadend.engine import flow
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules
from deadend.engine.state import State

FIRST_DEAL = 1 << 48
FEWEST = 8  # positions, below which nothing can be said
_FIGHTS_AHEAD = 6  # two turns are compared by the network's view after so many: whole games would be mostly noise
_CAREFUL = 1.28  # standard errors, so that the margin is too wide nine times as often as too narrow
_TRIMMED = 0.85  # the share of a normal variance that is left without the worst in 40
_MOST_DECISIONS = 2_000


class Miss(NamedTuple):
    """An `estimate`, the mean and the variance of what playing on gave, and the share of a margin that it has."""

    estimate: float
    found: float
    noise: float
    spread: float

    def square(self, kept: float = 1.0) -> float:
        """Returns the square of the estimate's error, less the part that the playouts' own noise explains."""
        return (self.estimate - self.found) ** 2 / kept - self.noise

    def is_within(self, margin: float) -> bool:
        return abs(self.estimate - self.found) <= hypot(margin * self.spread, Z * self.noise**0.5)


def margin_of(misses: Sequence[Miss]) -> float:
    """Returns a margin that 19 in 20 such estimates are within, allowing for how few were tried.

    The worst in 40 count among those outside it. One such freak would otherwise double the margin of all the rest.
    """
    if len(misses) < FEWEST:
        return 1.0
    freaks = len(misses) // 40
    misses = sorted(misses, key=lambda miss: abs(miss.estimate - miss.found) / miss.spread)[: len(misses) - freaks]
    squares = [miss.square(_TRIMMED if freaks else 1.0) for miss in misses]
    square = max(0.0, fmean(squares)) + _CAREFUL * stdev(squares) / len(squares) ** 0.5
    return round(min(1.0, max(0.01, Z * (square / fmean(miss.spread**2 for miss in misses)) ** 0.5)), 3)


def margins_of(chances: Sequence[Miss], gaps: Sequence[Miss | None]) -> tuple[float, float]:
    """Returns the margin of a chance, and that of a difference, which is never the wider."""
    error = margin_of(chances)
    return error, min(error, margin_of([gap for gap in gaps if gap]))


class Examiner:
    """Questions a lesson about one game. Each question has a number, which gives it deals of its own."""

    def __init__(self, lesson: Lesson, box: Box, rules: Rules) -> None:
        self.lesson = lesson
        self.start = flow.new_game(box, rules)
        self.learned = Learned(lesson, for_many=True)

    def decisions(self, number: int) -> list[State]:
        """Returns those of one game, in a random order."""
        state, dealer = self.start.copy(), Dealer(FIRST_DEAL - 1 - number)
        seen: list[State] = []
        while not state.outcome and len(seen) < _MOST_DECISIONS:
            if state.is_chance():
                dealer.deal(state)
            else:
                seen.append(state.copy())
                flow.play(state, self.learned.best_move(state))
        random.Random(number).shuffle(seen)
        return seen

    def _played_on(self, state: State, number: int, playouts: int, fights: int = -1) -> list[float]:
        view, first = view_of(self.lesson, state.box, state.rules), FIRST_DEAL + (number << 12)
        runs = [Run(shuffled_anew(state), first + n, view, LONGEST_STRETCH, fights) for n in range(playouts)]
        play_together(runs, judge_of(self.lesson, True))
        return [self.learned.chance(run.state) for run in runs]

    def miss_of_a_chance(self, number: int, playouts: int) -> Miss:
        state = self.decisions(number)[0]
        chance, endings = self.learned.chance(state), self._played_on(state, number, playouts)
        return Miss(chance, fmean(endings), variance(endings) / playouts, spread_at(chance))

    def miss_of_a_difference(self, number: int, playouts: int) -> Miss | None:
        """Returns that of the gap between two close turns, played on with the same deals, if the game had two."""
        for state in self.decisions(number):
            turns = [option.turn() for option in self.learned.options(state)]
            pair = random.Random(number).sample(turns, 2) if len(turns) > 1 else []
            chances = [self.learned.after(state, turn) for turn in pair]
            if pair and abs(gap := chances[0] - chances[1]) < SMALL_DIFFERENCE:
                one, other = (
                    self._played_on(it.outcome, number, playouts, len(state.fights) + _FIGHTS_AHEAD) for it in pair
                )
                gaps = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
                return Miss(gap, fmean(gaps), variance(gaps) / playouts, 1.0)
        return None
