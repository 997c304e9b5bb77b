"""Locks between processes, which the system releases however their holder ends. `filelock` is not installed yet."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

if os.name == "nt":
    import msvcrt
else:
    import fcntl


def try_lock(path: Path) -> BinaryIO | None:
    """Returns an open file that holds the lock until it is closed, or None if the lock is taken."""
    path.parent.mkdir(exist_ok=True)
    file = path.open("ab")
    try:
        if os.name == "nt":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    return file


def lock(path: Path, while_waiting: Callable[[], object] = lambda: None) -> BinaryIO:
    while not (file := try_lock(path)):
        time.sleep(0.1)  # a call that blocks would hide Ctrl-C on Windows, and show no progress
        while_waiting()
    return file
