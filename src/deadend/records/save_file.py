"""The file that stores one game."""

import os
from contextlib import nullcontext
from pathlib import Path

from deadend.base.errors import BadInput, Problem, at, bad
from deadend.base.files.disk import locked, write_atomically
from deadend.decks.deck import Deck
from deadend.records.record import Record, only_record_in, read_record_file
from deadend.words.catalogue import Phrase


class MovedOn(BadInput):
    """Raised when the file has changed since it was last read or written."""


class SaveFile:
    """Reads and writes a game's file. It replaces only the bytes that it last read or wrote."""

    def __init__(self, path: Path, lock: Path | None = None) -> None:
        self.path = path
        self._lock = lock
        self._known: bytes | None = None
        self._deck: Deck | None = None  # as it was read: writing it back must drop none of its keys

    @property
    def in_home(self) -> bool:
        return self._lock is not None

    def read(self) -> Record:
        data = read_record_file(self.path)
        record = only_record_in(data, str(self.path))
        self._known, self._deck = data, record.deck
        return record

    def has_changed(self) -> bool:
        if not os.path.lexists(self.path):
            return False  # with nothing there, nothing can be overwritten
        try:
            return self._known is None or read_record_file(self.path) != self._known
        except BadInput:
            return True

    def write(self, record: Record) -> None:
        data = record.as_bytes(whole_deck=record.deck is self._deck)
        with at(str(self.path)), locked(self._lock) if self._lock else nullcontext():
            if self.has_changed():
                raise bad("file.exists") if self._known is None else MovedOn(Problem(Phrase("file.changed")))
            write_atomically(self.path, data)
            self._known = data
