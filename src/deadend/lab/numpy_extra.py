"""Gets NumPy when it is first wanted. Only a program that play.py started can install it."""

import importlib
import os
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec

from deadend.base.errors import bad

INSTALLER = "DEADEND_INSTALLER"  # play.py sets it to the path of its own script for this


def has_numpy(on_install: Callable[[], object], insist: bool = False) -> bool:
    """Returns whether NumPy is here, after installing it if need be. Only `insist` tries again after a failure."""
    if not find_spec("numpy") and (installer := os.environ.get(INSTALLER)):
        command = [sys.executable, "-I", installer, *["--insist"] * insist]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as installing:
            if installing.stdout and installing.stdout.readline():  # it prints a line as it begins
                on_install()
        importlib.invalidate_caches()
    return bool(find_spec("numpy"))


def need_numpy(on_install: Callable[[], object]) -> None:
    if not has_numpy(on_install, insist=True):
        raise bad("train.not-installed" if os.environ.get(INSTALLER) else "train.no-numpy")
