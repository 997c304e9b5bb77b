"""Starts a long run again on the compiled engine, where play.py has begun it in plain Python and can compile one."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import replace

from deadend.lab.contender import DEFAULT_BOT, Contender

LAUNCHER = "DEADEND_LAUNCHER"  # play.py sets it to its own path while the compiled engine is yet to come
LONG_SECONDS = 120  # a shorter run is over before a compiler would be
_SAMPLE_GAMES = 3
_TIMES_SLOWER = {"expert": 10, "search": 3_000}  # than the default bot, roughly


def wait_if_long(contenders: Iterable[Contender], games: int, jobs: int) -> None:
    if LAUNCHER in os.environ and games * sum(map(_seconds_a_game, contenders)) / jobs > LONG_SECONDS:
        wait_for_compiled()


def wait_for_compiled() -> None:
    """Hands the whole command back to play.py, which shows the compiler's progress. Returns if there is no need."""
    if launcher := os.environ.pop(LAUNCHER, None):
        os.environ["DEADEND_WAIT"] = "1"
        command = [sys.executable, launcher, *sys.argv[1:]]
        if os.name == "posix":
            os.execv(command[0], command)
        signal.signal(signal.SIGINT, lambda *_: None)  # the new run hears Ctrl-C too, and needs time to act on it
        sys.exit(subprocess.call(command))


def _seconds_a_game(contender: Contender) -> float:
    contender.check()
    sample = replace(contender, bot=DEFAULT_BOT).play(0, _SAMPLE_GAMES)
    return sample.seconds / _SAMPLE_GAMES * _TIMES_SLOWER.get(str(contender.bot), 1)
