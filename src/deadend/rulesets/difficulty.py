"""Named difficulties: each is a set of house rules."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from deadend.base.errors import at, misspelt
from deadend.engine.house_rules import Rules
from deadend.rulesets.house_rules import changed_fields, read_rules

BY_THE_BOOK = "book"
SURVIVAL = "survival"
TWO_GAMES = (BY_THE_BOOK, SURVIVAL)
CUSTOM = "custom"
DECKS_OWN = "deck"  # a deck's own rules, where they are not a named difficulty
MAIN_DIFFICULTIES: dict[str, dict[str, Any]] = {
    "gentle": {"group_limit": 4, "starting_heroes": 3},
    BY_THE_BOOK: {},
    "rising": {"starting_heroes": 3, "escalation": 1},
    "desperate": {"group_limit": 2},
    SURVIVAL: {"starting_heroes": 3, "scout": 2, "scavenge": 3, "supplies": 6, "stand": 10},
}
# What each night changes: the first in Survival, and each other in the night before. See view/career/nights.py.
_TWISTS: list[dict[str, Any]] = [
    {"levels": 3},
    {"supplies": 4},
    {"stand": 11},
    {"levels": 4},
    {"starting_heroes": 2},
    {"stand_growth": 5},
    {"scavenge": 1},
    {"levels": 5},
    {"supplies": 2},
    {"stand": 14},
]
_SURVIVAL_ON = list(accumulate(_TWISTS, lambda before, twist: before | twist, initial=MAIN_DIFFICULTIES[SURVIVAL]))
NIGHTS = {f"night-{n}": changed_fields(Rules(**fields)) for n, fields in enumerate(_SURVIVAL_ON[1:], 1)}
DIFFICULTIES = MAIN_DIFFICULTIES | NIGHTS
DIFFICULTIES_IN_SHORT = [*MAIN_DIFFICULTIES, f"night-1 … night-{len(NIGHTS)}"]


def difficulty_of(rules: Rules, decks_own: Rules | None = None) -> str:
    fields = changed_fields(rules)
    unnamed = DECKS_OWN if decks_own and changed_fields(decks_own) == fields else CUSTOM
    return next((name for name, named in DIFFICULTIES.items() if named == fields), unnamed)


def rules_for(difficulty: object, fields: object, usual: Rules | None = None) -> Rules:
    """Returns the rules of a difficulty, or else the `usual` ones, with any house rules in `fields` over them."""
    if difficulty is not None and difficulty not in list(DIFFICULTIES):
        with at("difficulty"):
            raise misspelt("usage.choice", difficulty, DIFFICULTIES)
    named = DIFFICULTIES[str(difficulty)] if difficulty else changed_fields(usual or Rules())
    return read_rules(named | dict(fields) if isinstance(fields, Mapping) else fields or named)
