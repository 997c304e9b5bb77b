"""Named difficulties: each is a set of house rules."""

from collections.abc import Mapping
from itertools import accumulate
from operator import or_
from typing import Any, NamedTuple

from deadend.base.errors import at, misspelt
from deadend.engine.house_rules import RANGES, Rules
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


class _Night(NamedTuple):
    """How strong a night is. Night N has twist N."""

    # With a deck that plays the nights as Survival:
    levels: int
    stand: int
    stand_growth: int
    # With a deck that keeps its own rules, its hordes' strength as a percentage:
    hordes: int


_NIGHTS = {
    "night-1": _Night(3, 7, 3, 109),
    "night-2": _Night(3, 11, 4, 103),
    "night-3": _Night(3, 11, 6, 110),
    "night-4": _Night(4, 13, 5, 104),
    "night-5": _Night(4, 14, 8, 112),
    "night-6": _Night(4, 15, 11, 113),
    "night-7": _Night(4, 15, 6, 116),
    "night-8": _Night(5, 13, 5, 111),
    "night-9": _Night(5, 13, 5, 117),
    "night-10": _Night(5, 13, 5, 119),
}
# The nights had no twists at first. Each changed one rule of the night before, and stored games still count as these.
_FORMER_CHANGES: list[dict[str, Any]] = [
    MAIN_DIFFICULTIES[SURVIVAL] | {"levels": 3},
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
FORMER_NIGHTS = {
    name: changed_fields(Rules(**fields))
    for name, fields in zip(_NIGHTS, accumulate(_FORMER_CHANGES, or_), strict=True)
}


def keeps_own_rules(decks_own: Rules | None) -> bool:
    """Returns whether a deck plays the nights by its own rules. They need last stands and supplies for that."""
    fields = changed_fields(decks_own or Rules())
    return {"stand", "supplies"} <= fields.keys() and "twist" not in fields and fields != MAIN_DIFFICULTIES[SURVIVAL]


def _night_fields(name: str, decks_own: Rules | None) -> dict[str, Any]:
    night = _NIGHTS[name]
    if decks_own and keeps_own_rules(decks_own):
        fields = decks_own.values.copy()
        for field in ("stand", "stand_growth"):
            fields[field] = min(RANGES[field][1], (fields[field] * night.hordes + 50) // 100 or min(1, fields[field]))
    else:
        fields = MAIN_DIFFICULTIES[SURVIVAL] | {"levels": night.levels}
        fields |= {"stand": night.stand, "stand_growth": night.stand_growth}
    return changed_fields(Rules(**fields | {"twist": list(_NIGHTS).index(name) + 1}))


NIGHTS = {name: _night_fields(name, None) for name in _NIGHTS}  # as Survival
DIFFICULTIES = MAIN_DIFFICULTIES | NIGHTS
DIFFICULTIES_IN_SHORT = [*MAIN_DIFFICULTIES, f"night-1 … night-{len(NIGHTS)}"]


def difficulties_for(decks_own: Rules | None) -> dict[str, dict[str, Any]]:
    """Returns the house rules of each difficulty, for a deck with these rules of its own."""
    if not keeps_own_rules(decks_own):
        return DIFFICULTIES
    return MAIN_DIFFICULTIES | {name: _night_fields(name, decks_own) for name in NIGHTS}


def difficulty_of(rules: Rules, decks_own: Rules | None = None) -> str:
    fields = changed_fields(rules)
    unnamed = DECKS_OWN if decks_own and changed_fields(decks_own) == fields else CUSTOM
    known = [*difficulties_for(decks_own if "twist" in fields else None).items(), *FORMER_NIGHTS.items()]
    return next((name for name, named in known if named == fields), unnamed)


def rules_for(difficulty: object, fields: object, usual: Rules | None = None) -> Rules:
    """Returns the rules of a difficulty, or else the `usual` ones, with any house rules in `fields` over them.

    `usual` are the deck's own, which a night may build on.
    """
    if difficulty is not None and difficulty not in list(DIFFICULTIES):
        with at("difficulty"):
            raise misspelt("usage.choice", difficulty, DIFFICULTIES)
    named = difficulties_for(usual)[str(difficulty)] if difficulty else changed_fields(usual or Rules())
    return read_rules(named | dict(fields) if isinstance(fields, Mapping) else fields or named)
