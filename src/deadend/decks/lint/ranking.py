"""Puts warnings in order of importance, and tells many that are alike as one."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from deadend.base.errors import Problem
from deadend.words.catalogue import Phrase

Item = TypeVar("Item")

# A game that breaks, and a part of the file that was not read as it was meant. Then the rest, and last the wording.
_FIRST = [
    "endless",
    "endless-round",
    "piles-up",
    "hidden-tag",
    "no-zombie",
    "few-seats",
    "encoding",
    "other-sheet",
    "type-elsewhere",
]
_FIRST += ["heading", "kept-as-note", "ability-column", "untitled"]
_LAST = ("no-name", "same-name", "untranslated", "no-article", "no-font", "our-pictures", "markup", "markup-in-name")
_RANKS = {f"lint.{key}": rank for rank, keys in ((-1, _FIRST), (1, _LAST)) for key in keys}
_FEWEST_MERGED = 3
_MOST_PLACES = 20


def rank(cause: Phrase) -> int:
    """Returns a lower number for a more important warning."""
    return _RANKS.get(cause.key, 0)


def grouped(items: Iterable[Item], cause_of: Callable[[Item], Phrase]) -> list[list[Item]]:
    """Returns the items in lists of those with a like cause, the most important first."""
    groups: dict[tuple[str, ...], list[Item]] = {}
    for item in sorted(items, key=lambda item: rank(cause_of(item))):
        cause = cause_of(item)
        reasons = (fact.key for fact in cause.facts.values() if isinstance(fact, Phrase))
        groups.setdefault((cause.key, *reasons), []).append(item)
    return list(groups.values())


def merged(warnings: Iterable[Problem]) -> list[Problem]:
    """Returns the warnings for a list, in which three or more that are alike take one line."""
    lines = []
    for group in grouped(warnings, lambda warning: warning.cause):
        first, *rest = group
        # A suggestion holds only for its own place.
        if len(group) < _FEWEST_MERGED or not all(it.place for it in group) or "guess" in first.cause.facts:
            lines += group
            continue
        places = [it.place[0] for it in rest[:_MOST_PLACES]]
        key = "lint.also" if len(places) == len(rest) else "lint.also-among"
        lines.append(Problem(Phrase(key, problem=first.cause, n=len(rest), places=places), first.place))
    return lines
