"""How far off the expert may be in a game. Advice asks it about none where that is unknown."""

import sys
from functools import lru_cache
from statistics import fmean

from deadend.bots.expert.expertise import general_lesson, judge_of, lesson_for, view_of
from deadend.bots.expert.games import Run, play_together
from deadend.bots.expert.learned import Learned, Margins
from deadend.decks.deck import Deck
from deadend.decks.lesson import Lesson, Trial
from deadend.engine import flow
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules

CHECK_GAMES = 40
_FIRST_DEAL = 1 << 45
_NOISE = 0.08  # of a win rate over so few games
_MOST_BIAS = 0.2
_MOST_FIGHTS, _MOST_CARDS = 60, 400  # in a larger game the check would keep a hint waiting


def trial_of(deck: Deck, rules: Rules) -> Trial | None:
    """Returns how the expert did with exactly these cards and rules, if it was trained on them."""
    lesson = lesson_for(deck, rules)
    return lesson.trial(rules) if lesson is not general_lesson() and lesson.fit(deck.box) == "same" else None


def adviser_for(deck: Deck, rules: Rules) -> Learned | None:
    """Returns the expert with its margins in this game, or None if there are no grounds for any."""
    lesson = lesson_for(deck, rules)
    if trial := trial_of(deck, rules):
        return Learned(lesson, Margins(trial.error, trial.difference))
    if (bias := bias_in(lesson, deck.box, rules)) is None:
        return None
    (unseen,) = general_lesson().trials  # as measured on decks that it never saw
    return Learned(lesson, Margins(unseen.error, unseen.difference, bias))


@lru_cache(maxsize=16)
def bias_in(lesson: Lesson, box: Box, rules: Rules) -> float | None:
    """Returns how far a few games fall from what it expects, beyond noise, or None if advice should not ask it.

    By the book there is so little to choose that `steady`'s playouts tell more. The site is too slow for the check.
    """
    start = flow.new_game(box, rules)
    is_small = rules.levels * rules.locations_per_level <= _MOST_FIGHTS and len(box.main) <= _MOST_CARDS
    if not start.variants or not is_small or sys.platform == "emscripten":
        return None
    view = view_of(lesson, box, rules)
    runs = [Run(start.copy(), _FIRST_DEAL + deal, view) for deal in range(CHECK_GAMES)]
    play_together(runs, judge_of(lesson, True))
    bias = abs(Learned(lesson).chance(start) - fmean(run.has_won() for run in runs))
    return None if bias > _MOST_BIAS else max(0.0, bias - _NOISE)
