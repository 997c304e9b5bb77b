"""Reads and edits a small JSON file of ours in the home folder, such as the settings."""

import json
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from deadend.base.errors import BadInput, Problem, at, bad
from deadend.base.files.disk import explained, home, locked, read_bytes, write_atomically
from deadend.base.files.json_data import parse_json
from deadend.words.catalogue import Phrase
from deadend.words.text import numbered

_FILE_MB = 64
Content = dict[str, Any]
Derived = TypeVar("Derived")


class JsonFile:
    """A file that cannot be read, or whose content fails `is_valid`, is never written.

    Each of the `migrations` turns one format into the next, beginning with format 1.
    """

    def __init__(
        self,
        name: str,
        is_valid: Callable[[Content], bool] = lambda content: True,
        migrations: Sequence[Callable[[Content], Content]] = (),
        lock: str = ".lock",
    ) -> None:
        self.name = name
        self.is_valid = is_valid
        self.format = len(migrations) + 1
        self._migrations = migrations
        self._lock = lock
        self._thread = threading.local()  # its `content`, while it edits
        self._last: tuple[bytes, Content] | None = None  # spares parsing the statistics at every move
        self._derived: dict[object, tuple[Content, Any]] = {}

    @property
    def path(self) -> Path:
        return home() / self.name

    @property
    def is_being_edited(self) -> bool:
        return hasattr(self._thread, "content")

    def read(self) -> Content:
        """Returns the content, which the caller must not change. An error says how to set the file aside."""
        try:
            return self._load(self.path)
        except BadInput as error:
            raise BadInput(*error.problems, Problem(Phrase("damaged.way-out"))) from None

    def derived(self, work_out: Callable[[Content], Derived]) -> Derived:
        """Returns what `work_out` makes of the content. It is kept until the file changes, and must not be changed."""
        content, last = self.read(), self._derived.get(work_out)
        found: Derived = last[1] if last and last[0] is content else work_out(content)
        self._derived[work_out] = content, found
        return found

    @contextmanager
    def editing(self) -> Iterator[Content]:
        """Yields the content under a lock, and writes it back if it has changed. Unknown keys stay.

        It may be nested, and then only the outermost writes.
        """
        if self.is_being_edited:
            yield self._thread.content
            return
        with locked(home() / self._lock):
            before = json.dumps(self.read())
            content = self._thread.content = json.loads(before)
            try:
                yield content
            finally:
                del self._thread.content
            if (after := json.dumps(content)) != before:
                data = after.encode() + b"\n"
                with at(str(self.path)):
                    write_atomically(self.path, data)
                self._last = data, json.loads(after)

    def damage(self) -> BadInput | None:
        """Returns why the file cannot be read, or None if it can or does not exist."""
        try:
            self._load(self.path)
        except BadInput as error:
            return error
        return None

    def set_aside(self) -> Path | None:
        """Renames the file if it cannot be read, and returns its new path."""
        path = self.path
        with at(str(path)), locked(home() / self._lock), explained("file.unwritable"):
            if not self.damage():
                return None
            names = (path.with_stem(stem) for stem in numbered(f"{path.stem}-damaged"))
            return path.rename(next(name for name in names if not os.path.lexists(name)))

    def _load(self, path: Path) -> Content:
        if self.is_being_edited:
            return dict(self._thread.content)
        if not os.path.lexists(path):
            return {"format": self.format}
        with at(str(path)):
            data, last = read_bytes(path, _FILE_MB), self._last
            if last and last[0] == data:
                return last[1]
            content = parse_json(data)
            if not isinstance(content, dict) or type(content.get("format")) is not int or content["format"] < 1:
                raise bad("file.not-ours")
            if content["format"] > self.format:
                raise bad("record.newer", found=content["format"], n=self.format)
            if not self.is_valid(content):
                raise bad("file.not-ours")
        current: Content = content
        for migrate in self._migrations[content["format"] - 1 :]:
            current = migrate(current)
        self._last = data, current
        return current
