"""Starts the processes that play games for the editor, so that no request waits for one.

They use a bare pipe because the standard pools outlast a server that is terminated: `ProcessPoolExecutor` leaves its
worker running, and `multiprocessing.Pool` prints a warning about leaked semaphores.
"""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

REPORT_SECONDS = 0.2  # between two reports of progress


def start_process(work: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Any]:
    """Calls `work` in a new process, with its end of a pipe before the arguments. Returns the process and our end."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=[work, theirs, *arguments], daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _run(work: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the server has gone
        work(*arguments)
