"""Keeps each deck's own lesson in the home folder, by the deck's identity. It outlasts the deck, as its versions do."""

import os
import re
from copy import copy
from functools import lru_cache
from pathlib import Path

from deadend.base.errors import BadInput, at
from deadend.base.files.disk import explained, home, read_bytes, write_atomically
from deadend.decks.deck import Deck
from deadend.decks.identity import short_hash
from deadend.decks.lesson import FITS, MOST_MB, SUFFIX, Lesson, lesson_from_bytes
from deadend.decks.library import storage
from deadend.engine.box import Box

FOLDER = "lessons"


def lesson_file(identity: str) -> Path:
    is_plain = re.fullmatch(r"[a-z0-9_-]{1,65}", identity)  # a record may call its deck anything
    return home() / FOLDER / f"{identity if is_plain else short_hash(identity)}{SUFFIX}"


def lesson_in(path: Path) -> Lesson | BadInput | None:
    """Returns the file's lesson, or why it is unreadable, or None if there is no file. It reads each version once."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return _read(path, None) if os.path.lexists(path) else None
    return _read(path, (status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=8)
def _read(path: Path, version: object) -> Lesson | BadInput:
    try:
        with at(str(path)):
            return lesson_from_bytes(read_bytes(path, MOST_MB))
    except BadInput as error:
        return error


def own_lesson(deck: Deck) -> Lesson | None:
    """Returns the deck's own lesson, unless it no longer fits: the one kept here, or a better one from its file."""
    kept = lesson_in(lesson_file(deck.identity))
    best = kept if isinstance(kept, Lesson) else None
    if deck.lesson and (not best or is_better(deck.lesson, best, deck.box)):
        best = deck.lesson
    return best if best and best.fit(deck.box) != "far" else None


def with_lesson(deck: Deck) -> Deck:
    """Returns the deck with its own lesson in it, for a zip to take along."""
    packed = copy(deck)
    packed.lesson = own_lesson(deck)
    return packed


def is_better(lesson: Lesson, other: Lesson, box: Box | None) -> bool:
    """Returns whether it fits the box better, or else was trained longer. Every device settles a tie alike."""
    ours, theirs = ((FITS.index(it.fit(box)) if box else 0, it.games) for it in (lesson, other))
    return ours > theirs if ours != theirs else lesson.digest > other.digest


def would_take(identity: str, box: Box, lesson: Lesson) -> bool:
    """Returns whether a lesson from elsewhere would become that of the deck with this identity and these cards."""
    kept = lesson_in(lesson_file(identity))
    return lesson.fit(box) != "far" and (not isinstance(kept, Lesson) or is_better(lesson, kept, box))


def offer_lesson(deck: Deck, lesson: Lesson | None) -> None:
    """Makes a lesson from elsewhere the deck's own, unless it has a better one. The one that it had is set aside."""
    if lesson and would_take(deck.identity, deck.box, lesson):
        write_lesson(lesson_file(deck.identity), lesson.as_bytes(), keep_old=True)


def keep_lesson(deck: Deck, lesson: Lesson) -> Path | None:
    """Makes a newly trained lesson the deck's own. Returns the folder to which it moved the earlier one, if it did.

    It moves one that is unreadable, one for other cards, and one that was taught under other rules.
    """
    path, data = lesson_file(deck.identity), lesson.as_bytes()
    lesson_from_bytes(data)  # what could not be read back must not replace anything
    with storage.decks_locked():
        old = lesson_in(path)
        goes_on = isinstance(old, Lesson) and old.fit(deck.box) != "far" and _taught(old) == _taught(lesson)
        write_lesson(path, data, keep_old=not goes_on)
    return storage.set_aside_folder(FOLDER) if old and not goes_on else None


def write_lesson(path: Path, data: bytes, keep_old: bool) -> None:
    with storage.decks_locked():
        if keep_old:
            storage.set_aside(FOLDER, path)
        with at(str(path)), explained("file.unwritable"):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)


def _taught(lesson: Lesson) -> list[object]:
    return [trial.rules for trial in lesson.trials[:1]]
