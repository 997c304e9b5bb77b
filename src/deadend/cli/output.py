"""Standard output and error, which may be closed, full, or a pipe whose reader has gone."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from deadend.base.errors import bad
from deadend.base.files import disk


class _Unwritable(Exception):
    """Carries the system's refusal past code that handles an OSError or bad input of its own."""


class _Watched:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise _Unwritable(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise _Unwritable(error) from None


@contextmanager
def watched_output() -> Iterator[None]:
    """Ends a command quietly if its reader has gone, and with bad input if its output is refused otherwise."""
    with ExitStack() as stack:
        nowhere = stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        stream = sys.stdout or nowhere
        stack.enter_context(redirect_stdout(cast(TextIO, _Watched(stream))))
        stack.enter_context(redirect_stderr(sys.stderr or nowhere))
        try:
            try:
                yield
            finally:
                sys.stdout.flush()
        except _Unwritable as refusal:
            _abandon(stream)
            error = refusal.args[0]
            if error.errno != errno.EPIPE and not (disk.WINDOWS and error.errno == errno.EINVAL):
                raise bad("file.no-output", cause=disk.cause_of(error)) from None


def complain(line: str) -> None:
    """Prints the error on standard error, if anything can be written there."""
    if sys.stderr:
        try:
            print(f"deadend: {line}", file=sys.stderr, flush=True)
        except OSError:
            _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Drops a stream's unwritten output, which Python would try again as it exits."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
