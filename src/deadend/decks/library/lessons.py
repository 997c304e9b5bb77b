"""Chooses the lesson that the expert plays a deck with: the deck's own, or that of a shipped deck like it."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from deadend.base.errors import BadInput
from deadend.decks.deck import Deck
from deadend.decks.lesson import FITS, SUFFIX, Fit, Lesson, fit_of, marks_of
from deadend.decks.library import finding
from deadend.decks.library.own_lessons import lesson_file, lesson_in, own_lesson
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules

SITES_SUFFIX = f".site{SUFFIX}"  # of the lesson that a site's deck brings, which must not hide one of ours


class Standing(NamedTuple):
    """How a deck's lesson stands. Beside an unreadable one, a shipped one may still serve."""

    state: Literal["none", "in-use", "changed", "set-aside", "unreadable"]
    lesson: Lesson | None = None  # the one that the expert plays with
    is_own: bool = False  # whether that one was trained for this deck, and not for a shipped one
    error: BadInput | None = None  # why a file is unreadable


def lesson_of(deck: Deck, rules: Rules | None = None) -> Lesson | None:
    """Returns the lesson that fits the deck best. Of two that fit alike, one with a trial for the `rules` wins."""
    return lesson_standing(deck, rules).lesson


def lesson_standing(deck: Deck, rules: Rules | None = None) -> Standing:
    def worth(lesson: Lesson | None) -> tuple[int, bool]:
        """No lesson is worth as much as the best one that is too far."""
        return (FITS.index(lesson.fit(deck.box)), not rules or bool(lesson.trial(rules))) if lesson else (0, True)

    kept = lesson_in(lesson_file(deck.identity))
    error = kept if isinstance(kept, BadInput) else None
    best = own = own_lesson(deck)
    if worth(best) < (FITS.index("same"), True):
        fit, paths = _nearest_shipped(deck.box, deck.name, finding.SHIPPED, _shipped_lessons())
        for path in paths:
            shipped = lesson_in(path) if worth(best) < (FITS.index(fit), True) else None
            if isinstance(shipped, BadInput):
                error = error or shipped
            elif worth(shipped) > worth(best):
                best = shipped
    is_own = bool(own) and best is own
    if error:
        return Standing("unreadable", best, is_own, error)
    if not best:
        return Standing("set-aside" if kept or deck.lesson else "none")
    return Standing("in-use" if best.fit(deck.box) == "same" else "changed", best, is_own)


def _shipped_lessons() -> frozenset[str]:
    """Returns their files' names. A site gets them after it has started, so they are listed anew."""
    return frozenset(name for name in os.listdir(finding.SHIPPED) if name.endswith(SUFFIX))


@lru_cache(maxsize=16)
def _nearest_shipped(box: Box, first: str, folder: Path, files: frozenset[str]) -> tuple[Fit, list[Path]]:
    """Returns how well the likest shipped deck fits the box, and its lessons' files. It reads only the small tables."""
    nearest: tuple[Fit, list[Path]] = "far", []
    sites = {file.removesuffix(SITES_SUFFIX) for file in files}
    for table in sorted(folder.glob("*.csv"), key=lambda it: (it.stem != first, it.stem not in sites, it.stem)):
        if paths := [folder / file for file in (table.stem + SITES_SUFFIX, table.stem + SUFFIX) if file in files]:
            fit = fit_of(_shipped_marks(table), box)
            nearest = max(nearest, (fit, paths), key=lambda it: FITS.index(it[0]))
            if fit == "same":
                break
    return nearest


@cache
def _shipped_marks(table: Path) -> dict[str, str]:
    return marks_of(finding.without_pictures(table).box)
