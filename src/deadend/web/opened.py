"""Holds what was pasted or uploaded while it is shown, under a key that is short enough for any address."""

import threading
from collections.abc import Callable
from secrets import token_hex
from typing import Generic, TypeVar

from deadend.base.errors import bad
from deadend.web.recent import Recent

Held = TypeVar("Held")
_KEY = "opened-"


class Opened(Generic[Held]):
    """`read` makes the same from a link's text, which a site has in its address in place of a key."""

    def __init__(self, read: Callable[[str], Held]) -> None:
        self._read = read
        self._held: Recent[str, Held] = Recent(8)
        self._lock = threading.Lock()

    def add(self, held: Held) -> str:
        with self._lock:
            self._held[key := _KEY + token_hex(4)] = held
        return key

    def find(self, key_or_link: str) -> Held:
        if not key_or_link.startswith(_KEY):
            return self._read(key_or_link)
        with self._lock:
            if key_or_link not in self._held:
                raise bad("link.open-again")
            return self._held[key_or_link]
