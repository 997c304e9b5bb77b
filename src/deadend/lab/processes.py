"""A process for each core. Ctrl-C is the parent's business, and none of them outlives it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from deadend.base.errors import bad
from deadend.lab.contender import Played, play_packed

_MOST_ON_WINDOWS = 61  # the standard library refuses more


class Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._strangers = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(self._jobs, multiprocessing.get_context("spawn"), _settle_in)

    def start(self) -> None:
        with _deaths_explained():
            with _ctrl_c_held_back():
                greetings = [self._pool.submit(os.getpid) for _ in range(self._jobs)]
            for greeting in greetings:
                greeting.result()

    def room(self) -> int:
        return 4 * self._jobs

    def submit(self, packed: str, first: int, games: int) -> Callable[[], Played]:
        with _deaths_explained():
            return _deaths_explained()(self._pool.submit(play_packed, packed, first, games).result)

    def close(self) -> None:
        for process in set(multiprocessing.active_children()) - self._strangers:
            process.terminate()  # a slow bot's batch is not worth waiting for
        self._pool.shutdown()


@contextmanager
def _deaths_explained() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise bad("lab.worker-died") from None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Blocks Ctrl-C. A process started inside inherits that, so it is not interrupted while it is importing."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
