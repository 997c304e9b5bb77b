"""Runs work in other processes. Ctrl-C is the parent's business, and none of them outlives it.

They use a bare pipe because the standard pools cannot cancel work that has begun, and outlast a parent that is killed.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar, cast

from deadend.base.errors import bad
from deadend.lab.contender import Played, play_packed

T = TypeVar("T")


class Cancelled(Exception):
    """Ends a call whose listener no longer wants it."""


class Worker:
    """A process that makes one call at a time. It first calls `setup`, the only way to hand it shared memory."""

    def __init__(self, setup: Callable[[], object] | None = None) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs, setup], daemon=True)
        with theirs, _ctrl_c_held_back():
            self._process.start()

    def call(self, work: Callable[..., T], *arguments: object, listener: Callable[..., bool] | None = None) -> T:
        """Returns or raises what `work(*arguments)` does in the process. Raises `BadInput` if the process has ended.

        With a `listener`, `work` gets one more argument: a function that passes its own arguments to the listener.
        If the listener returns False, the call raises `Cancelled`, and the process is ready for another.
        """
        self.send(work, *arguments, is_listened_to=bool(listener))
        return cast(T, self.answer(listener))

    def send(self, work: Callable[..., object], *arguments: object, is_listened_to: bool = False) -> None:
        """Begins a call, which `answer` ends."""
        with suppress(OSError):  # the process has ended, as `answer` will say
            self._pipe.send((work, arguments, is_listened_to))

    def answer(self, listener: Callable[..., bool] | None = None) -> Any:
        try:
            kind, content = self._pipe.recv()
            while listener and kind == "news":
                self._pipe.send(listener(*content))
                kind, content = self._pipe.recv()
        except (EOFError, OSError):
            raise bad("lab.worker-died") from None
        if kind == "error":
            raise content
        return content

    def stop(self) -> None:
        """Ends the process at once, with any workers of its own. Any thread may do so."""
        self._process.kill()
        self._process.join()


class Processes:
    """A pool of workers."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(jobs)

    def start(self) -> None:
        self._workers.extend(Worker() for _ in range(self._jobs))
        for worker in self._workers:
            worker.call(os.getpid)  # answers once it has started
            self._idle.put(worker)

    def room(self) -> int:
        return 4 * self._jobs

    def submit(self, packed: str, first: int, games: int) -> Callable[[], Played]:
        return self.call(play_packed, packed, first, games)

    def call(self, work: Callable[..., T], *arguments: object) -> Callable[[], T]:
        """Starts any work, and returns what waits for it."""
        return self._threads.submit(self._call, work, *arguments).result

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()  # a slow bot's batch is not worth waiting for
        self._threads.shutdown(cancel_futures=True)

    def _call(self, work: Callable[..., T], *arguments: object) -> T:
        worker = self._idle.get()
        try:
            return worker.call(work, *arguments)
        finally:
            self._idle.put(worker)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Blocks Ctrl-C. A process started inside inherits that, so it is not interrupted while it is importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # the first process would start it, which lifts the block
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _serve(pipe: Any, setup: Callable[[], object] | None) -> None:
    def tell(*news: object) -> None:
        pipe.send(("news", news))
        if not pipe.recv():
            raise Cancelled

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.current_process().daemon = False  # a daemon may not start processes, as tuning or a bot may
    Thread(target=_leave_with_parent, daemon=True).start()
    if setup:
        setup()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            work, arguments, listened_to = pipe.recv()
            try:
                pipe.send(("result", work(*arguments, tell) if listened_to else work(*arguments)))
            except BaseException as error:
                error.add_note(traceback.format_exc())  # a traceback does not survive the pipe
                pipe.send(("error", error))


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
