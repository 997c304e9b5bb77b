"""Keeps each deck's own lessons in the home folder, by the deck's identity, with one for each set of rules.

They outlast the deck, as its earlier versions do.
"""

import os
import re
from collections.abc import Iterable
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


def _stem(identity: str) -> str:
    """Returns what a file's name can hold of an identity. A record may call its deck anything."""
    return identity if re.fullmatch(r"[a-z0-9_-]{1,65}", identity) else short_hash(identity)


def place_of(identity: str, lesson: Lesson) -> Path:
    return home() / FOLDER / lesson.file_name(_stem(identity))


def kept_files(identity: str) -> list[Path]:
    return lesson_files(home() / FOLDER, _stem(identity))


def lesson_files(folder: Path, stem: str) -> list[Path]:
    """Returns the folder's lessons for the deck that it calls `stem`."""
    try:
        names = sorted(name for name in os.listdir(folder) if name.endswith(SUFFIX))
    except OSError:
        return []
    return [folder / name for name in names if re.sub(r"\.[0-9a-f]{12}$", "", name.removesuffix(SUFFIX)) == stem]


def lesson_in(path: Path) -> Lesson | BadInput | None:
    """Returns the file's lesson, or why it is unreadable, or None if there is no file. It reads each version once."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return _read(path, None) if os.path.lexists(path) else None
    return _read(path, (status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=24)
def _read(path: Path, version: object) -> Lesson | BadInput:
    try:
        with at(str(path)):
            return lesson_from_bytes(read_bytes(path, MOST_MB))
    except BadInput as error:
        return error


def own_lessons(deck: Deck) -> list[Lesson]:
    """Returns those of the deck's own lessons that still fit: the ones kept here, or better ones from its file."""
    best: dict[str, Lesson] = {}
    for lesson in [*map(lesson_in, kept_files(deck.identity)), *deck.lessons]:
        if isinstance(lesson, Lesson) and lesson.fit(deck.box) != "far":
            other = best.get(name := lesson.file_name(""))
            best[name] = lesson if not other or is_better(lesson, other, deck.box) else other
    return list(best.values())


def with_lessons(deck: Deck) -> Deck:
    """Returns the deck with its own lessons in it, for a zip to take along."""
    packed = copy(deck)
    packed.lessons = own_lessons(deck)
    return packed


def is_better(lesson: Lesson, other: Lesson, box: Box | None) -> bool:
    """Returns whether it fits the box better, or else was trained longer. Every device settles a tie alike."""
    ours, theirs = ((FITS.index(it.fit(box)) if box else 0, it.games) for it in (lesson, other))
    return ours > theirs if ours != theirs else lesson.digest > other.digest


def would_take(identity: str, box: Box, lesson: Lesson) -> bool:
    """Returns whether a lesson from elsewhere would become that of the deck with this identity and these cards."""
    kept = lesson_in(place_of(identity, lesson))
    return lesson.fit(box) != "far" and (not isinstance(kept, Lesson) or is_better(lesson, kept, box))


def offer_lessons(deck: Deck, lessons: Iterable[Lesson]) -> None:
    """Makes lessons from elsewhere the deck's own, unless it has better ones. Any that they replace is set aside."""
    for lesson in lessons:
        if would_take(deck.identity, deck.box, lesson):
            write_lesson(place_of(deck.identity, lesson), lesson.as_bytes(), keep_old=True)


def keep_lesson(deck: Deck, lesson: Lesson) -> Path | None:
    """Makes a newly trained lesson the deck's own, in place of the one that was taught under the same rules.

    If that one was unreadable or for other cards, it is moved, and its new folder is returned.
    """
    path, data = place_of(deck.identity, lesson), lesson.as_bytes()
    lesson_from_bytes(data)  # what could not be read back must not replace anything
    with storage.decks_locked():
        old = lesson_in(path)
        goes_on = isinstance(old, Lesson) and old.fit(deck.box) != "far"
        write_lesson(path, data, keep_old=not goes_on)
    return storage.set_aside_folder(FOLDER) if old and not goes_on else None


def write_lesson(path: Path, data: bytes, keep_old: bool) -> None:
    with storage.decks_locked():
        if keep_old:
            storage.set_aside(FOLDER, path)
        with at(str(path)), explained("file.unwritable"):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
