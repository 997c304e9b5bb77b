"""A line on standard error that turns while a terminal would otherwise show nothing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from itertools import cycle
from threading import Event, Thread
from typing import Any, TextIO, cast

from deadend.words.catalogue import Words

QUIET_SECONDS = 0.3  # a short run shows no progress
_TURN_SECONDS = 0.15


@contextmanager
def working(words: Words, at_once: bool = False) -> Iterator[None]:
    """Shows the line in a terminal, until the block ends or prints something.

    Ask for it `at_once` before playouts: the compiled engine lets no other thread run.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    spinner = _Spinner(sys.stderr, words("waiting.terminal"), at_once)
    out, errors = (cast(TextIO, _Announced(stream, spinner.stop)) for stream in (sys.stdout, sys.stderr))
    try:
        with redirect_stdout(out), redirect_stderr(errors):
            yield
    finally:
        spinner.stop()


class _Spinner:
    def __init__(self, stream: TextIO, text: str, at_once: bool) -> None:
        self._stream, self._shown = stream, ""
        self._lines = cycle(f"{sign} {text}" for sign in "|/-\\")
        self._stopped = Event()
        if at_once:
            self._draw(next(self._lines))
        self._thread = Thread(target=self._turn, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if not self._stopped.is_set():
            self._stopped.set()
            self._thread.join()
            if self._shown:
                self._draw(" " * len(self._shown))

    def _turn(self) -> None:
        while not self._stopped.wait(_TURN_SECONDS if self._shown else QUIET_SECONDS):
            self._draw(next(self._lines))

    def _draw(self, line: str) -> None:
        self._shown = line
        with suppress(OSError):
            print(line, end="\r", file=self._stream, flush=True)


class _Announced:
    """A stream that calls `before` ahead of each write."""

    def __init__(self, stream: TextIO, before: Callable[[], None]) -> None:
        self._stream, self._before = stream, before

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._before()
        return self._stream.write(text)
