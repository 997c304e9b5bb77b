"""Finds the changes to house rules that bring a win rate near a target, where those rules are what decides games."""

from collections.abc import Callable, Mapping
from typing import Any

from deadend.decks.rules import DIFFICULTY, RULE_KEYS, rules_in
from deadend.engine.house_rules import RANGES, Rules
from deadend.rulesets.difficulty import CUSTOM, difficulty_of
from deadend.rulesets.house_rules import changed_fields

# The rules that may change, and whether one more of each makes the game easier.
_EASES = {"stand": False, "stand_growth": False, "supplies": True, "scavenge": True, "escalation": False}
_MOST_RULES = 2
_SHARE = 0.5  # of the way to the target. A rule that brings less is not what loses, or gives away, the games

Values = dict[str, int]


def with_values(rules: Rules, values: Values) -> Rules:
    return Rules(**rules.values | values)


def tunable(rules: Rules) -> list[str]:
    """Returns the rules that are on. A proposal turns none on, and none off."""
    return [name for name in _EASES if rules.values[name] and (rules.stand or name != "stand_growth")]


def search_rules(rules: Rules, rate: Callable[[Values], float], target: float, near: float) -> Values:
    """Returns new values for a few rules, or for none. `rate` plays some values. A miss within `near` counts as 0."""
    values: Values = {}
    while len(values) < _MOST_RULES and (gap := abs(rate(values) - target)) > near:
        options = []
        for name in tunable(rules):
            if name not in values:
                now = rules.values[name]
                option = values | {name: _nearest(name, now, values, rate, target)}
                if (miss := abs(rate(option) - target)) <= (1 - _SHARE) * gap:
                    options.append((max(miss, near), abs(option[name] - now) / now, option))
        if not options:
            break
        values = min(options, key=lambda it: it[:2])[2]
    return values


def _nearest(name: str, now: int, values: Values, rate: Callable[[Values], float], target: float) -> int:
    """Returns the rule's value that comes nearest, by bisection between its present value and the end of its range."""
    is_too_hard = rate(values) < target

    def falls_short(value: int) -> bool:
        return (rate(values | {name: value}) < target) == is_too_hard

    short, past = now, RANGES[name][1] if _EASES[name] == is_too_hard else 1
    if past == now or falls_short(past):
        return past
    while abs(past - short) > 1:
        middle = (short + past) // 2
        short, past = (middle, past) if falls_short(middle) else (short, middle)
    return min(short, past, key=lambda value: abs(rate(values | {name: value}) - target))


def own_rules(theme: Mapping[str, Any], played: Rules, values: Values) -> dict[str, Any]:
    """Returns the `rules` of a theme that plays as `played` with these values. It keeps the deck's rows if it can."""
    if rules_in(theme).values == played.values:
        own = dict(theme.get("rules", {}))
    elif (name := difficulty_of(played)) != CUSTOM:
        own = {DIFFICULTY: name}
    else:
        own = changed_fields(played)
    own |= values
    return {key: own[key] for key in RULE_KEYS if key in own}
