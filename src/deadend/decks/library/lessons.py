"""Chooses the lesson that the expert plays a deck with: the deck's own, or that of a shipped deck like it."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from deadend.base.errors import BadInput
from deadend.decks.deck import Deck
from deadend.decks.lesson import FITS, SUFFIX, Fit, Lesson, file_name, fit_of, marks_of
from deadend.decks.library import finding
from deadend.decks.library.own_lessons import kept_files, lesson_files, lesson_in
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules
from deadend.rulesets.house_rules import changed_fields


class Standing(NamedTuple):
    """How a deck's lesson stands. Beside an unreadable one, another may still serve."""

    state: Literal["none", "in-use", "changed", "set-aside", "unreadable"]
    lesson: Lesson | None = None  # the one that the expert plays with
    is_own: bool = False  # whether that one was trained for this deck, and not for a shipped one
    error: BadInput | None = None  # why a file is unreadable


def lesson_of(deck: Deck, rules: Rules | None = None) -> Lesson | None:
    """Returns the lesson that fits the deck best, of those that suit the `rules`.

    Of two that fit alike, one with a trial for these very rules wins, and then the deck's own.
    """
    return lesson_standing(deck, rules).lesson


def lesson_standing(deck: Deck, rules: Rules | None = None) -> Standing:
    best, is_own, error, has_own = None, False, None, False
    worth = 0, True  # as much as a lesson that is too far can have

    def candidates() -> Iterator[tuple[Lesson | BadInput | None, bool]]:
        """Yields each with whether it is the deck's own. It reads a file only if that could be the best so far."""
        yield from ((lesson, True) for lesson in read(kept_files(deck.identity), "same"))
        yield from ((lesson, True) for lesson in deck.lessons)
        if worth < (FITS.index("same"), True):
            fit, paths = _nearest_shipped(deck.box, deck.name, finding.SHIPPED, _shipped_lessons())
            yield from ((lesson, False) for lesson in read(paths, fit))

    def read(paths: list[Path], fit: Fit) -> Iterator[Lesson | BadInput | None]:
        likeliest = file_name("", changed_fields(rules or deck.rules))
        for path in sorted(paths, key=lambda it: (not it.name.endswith(likeliest), len(it.name))):
            if worth < (FITS.index(fit), True):
                yield lesson_in(path)

    for lesson, own in candidates():
        if isinstance(lesson, BadInput):
            error = error or lesson
        elif lesson and (not rules or lesson.suits(rules)):
            has_own = has_own or own
            if (its := (FITS.index(lesson.fit(deck.box)), not rules or bool(lesson.trial(rules)))) > worth:
                best, is_own, worth = lesson, own, its
    if error:
        return Standing("unreadable", best, is_own, error)
    if not best:
        return Standing("set-aside" if has_own else "none")
    return Standing("in-use" if best.fit(deck.box) == "same" else "changed", best, is_own)


def _shipped_lessons() -> frozenset[str]:
    """Returns their files' names. A site gets them after it has started, so they are listed anew."""
    return frozenset(name for name in os.listdir(finding.SHIPPED) if name.endswith(SUFFIX))


@lru_cache(maxsize=16)
def _nearest_shipped(box: Box, first: str, folder: Path, version: object) -> tuple[Fit, list[Path]]:
    """Returns how well the likest shipped deck fits the box, and its lessons' files. It reads only the small tables."""
    nearest: tuple[Fit, list[Path]] = "far", []
    for table in sorted(folder.glob("*.csv"), key=lambda it: (it.stem != first, it.stem)):
        if paths := lesson_files(folder, table.stem):
            fit = fit_of(_shipped_marks(table), box)
            nearest = max(nearest, (fit, paths), key=lambda it: FITS.index(it[0]))
            if fit == "same":
                break
    return nearest


@cache
def _shipped_marks(table: Path) -> dict[str, str]:
    return marks_of(finding.without_pictures(table).box)
