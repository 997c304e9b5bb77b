"""Finds and keeps what the expert has learned: a deck's own lesson, by its identity, or that of a shipped deck."""

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from deadend.base.errors import BadInput, at
from deadend.base.files.disk import explained, home, read_bytes, write_atomically
from deadend.decks.deck import Deck
from deadend.decks.identity import short_hash
from deadend.decks.lesson import FITS, MOST_MB, SUFFIX, Fit, Lesson, fit_of, lesson_from_bytes, marks_of
from deadend.decks.library import finding, storage
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules

FOLDER = "lessons"


class Standing(NamedTuple):
    """How a deck's lesson stands. When its own cannot serve, a shipped one may, so any state may have a `lesson`."""

    state: Literal["none", "in-use", "changed", "set-aside", "unreadable"]
    lesson: Lesson | None = None  # the one that the expert plays with
    is_own: bool = False  # whether that one was trained for this deck, and not for a shipped one
    error: BadInput | None = None  # why a file is unreadable


def lesson_of(deck: Deck, rules: Rules | None = None) -> Lesson | None:
    """Returns the lesson that fits the deck best. Of two that fit alike, one with a trial for the `rules` wins."""
    return lesson_standing(deck, rules).lesson


def lesson_standing(deck: Deck, rules: Rules | None = None) -> Standing:
    def worth(lesson: Lesson) -> tuple[int, bool]:
        return FITS.index(_fit(lesson, deck.box)), not rules or lesson.trial(rules) is not None

    own = _read(lesson_file(deck.identity))
    best = own if isinstance(own, Lesson) and _fit(own, deck.box) != "far" else None
    error = own if isinstance(own, BadInput) else None
    if not best or worth(best) < (FITS.index("same"), True):
        fit, path = _nearest_shipped(deck.box, deck.name, finding.SHIPPED)
        shipped = _read(path) if path and (not best or worth(best) < (FITS.index(fit), True)) else None
        if isinstance(shipped, BadInput):
            error = error or shipped
        elif shipped and _fit(shipped, deck.box) != "far" and (not best or worth(best) < worth(shipped)):
            best = shipped
    is_own = best is not None and best is own
    if error:
        return Standing("unreadable", best, is_own, error)
    if not best:
        return Standing("set-aside" if own else "none")
    return Standing("in-use" if _fit(best, deck.box) == "same" else "changed", best, is_own)


def keep_lesson(deck: Deck, lesson: Lesson) -> Path | None:
    """Makes it the deck's own lesson. Returns the folder to which it moved the earlier one, if it did.

    It moves one that is unreadable, one for other cards, and one that was taught under other rules.
    """
    path, data = lesson_file(deck.identity), lesson.as_bytes()
    lesson_from_bytes(data)  # what could not be read back must not replace anything
    with storage.decks_locked():
        old = _read(path)
        goes_on = isinstance(old, Lesson) and old.fit(deck.box) != "far" and _taught(old) == _taught(lesson)
        if is_moved := old is not None and not goes_on:
            storage.set_aside(FOLDER, path)
        with at(str(path)), explained("file.unwritable"):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
    return storage.set_aside_folder(FOLDER) if is_moved else None


def lesson_file(identity: str) -> Path:
    is_plain = re.fullmatch(r"[a-z0-9_-]{1,65}", identity)  # a record may call its deck anything
    return home() / FOLDER / f"{identity if is_plain else short_hash(identity)}{SUFFIX}"


def _taught(lesson: Lesson) -> list[object]:
    return [trial.rules for trial in lesson.trials[:1]]


@lru_cache(maxsize=64)
def _fit(lesson: Lesson, box: Box) -> Fit:
    return lesson.fit(box)


def _read(path: Path) -> Lesson | BadInput | None:
    """Returns the file's lesson, or why it is unreadable, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return _read_version(path, None) if os.path.lexists(path) else None
    return _read_version(path, (status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=8)
def _read_version(path: Path, version: object) -> Lesson | BadInput:
    try:
        with at(str(path)):
            return lesson_from_bytes(read_bytes(path, MOST_MB))
    except BadInput as error:
        return error


@lru_cache(maxsize=16)
def _nearest_shipped(box: Box, name: str, folder: Path) -> tuple[Fit, Path | None]:
    """Returns the shipped lesson whose deck is most like the box. It reads their tables, which are small."""
    nearest: tuple[Fit, Path | None] = "far", None
    for table in _taught_tables(folder, first=name):
        fit = fit_of(_shipped_marks(table), box)
        if FITS.index(fit) > FITS.index(nearest[0]):
            nearest = fit, table.with_suffix(SUFFIX)
        if fit == "same":
            break
    return nearest


def _taught_tables(folder: Path, first: str) -> Iterator[Path]:
    tables = sorted(folder.glob("*.csv"), key=lambda table: (table.stem != first, table.stem))
    return (table for table in tables if table.with_suffix(SUFFIX).exists())


@cache
def _shipped_marks(table: Path) -> dict[str, str]:
    return marks_of(finding.without_pictures(table).box)
