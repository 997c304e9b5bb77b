"""Measures the editor's win rates, one at a time, in a process of their own."""

from functools import partial
from threading import Lock, Thread
from time import monotonic
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.lab.processes import Cancelled, Worker
from deadend.lab.quick_rate import GAMES, quick_rate
from deadend.lab.trial import Progress
from deadend.web.recent import Recent
from deadend.workshop.editor.numbers import Numbers

Reading = dict[str, Any]

_KEPT = 64
_ABANDONED_SECONDS = 3.0  # with no page asking


class Job(NamedTuple):
    now: Numbers
    before: Numbers | None  # the deck before its last change


class WinRates:
    """Hands jobs to a worker. Nothing is queued: a page asks again, and a deck's newer job replaces its older."""

    def __init__(self, games: int = GAMES) -> None:
        self._games = games
        self._lock = Lock()
        self._readings: Recent[Job, Reading] = Recent(_KEPT)
        self._worker: Worker | None = None
        self._turn = Lock()  # held by the thread that uses the worker
        self._job: Job | None = None
        self._owner, self._asked, self._share = "", 0.0, 0.0

    def read(self, name: str, job: Job) -> Reading | float:
        """Returns the reading, or else what share of it is done."""
        with self._lock:
            if job in self._readings:
                return self._readings[job]
            if job != self._job:
                if self._job and name != self._owner and monotonic() - self._asked < _ABANDONED_SECONDS:
                    return 0.0
                self._job, self._owner, self._share = job, name, 0.0
                Thread(target=self._run, args=[job], daemon=True).start()
            self._asked = monotonic()
            return self._share

    def _run(self, job: Job) -> None:
        with self._turn:
            reading = None
            try:
                self._worker = self._worker or Worker()
                reading = self._worker.call(_measure, job, self._games, listener=partial(self._is_wanted, job))
            except Cancelled:
                pass
            except BadInput:  # the process has died, and the next request starts another
                self._worker = None
            finally:
                with self._lock:
                    if reading:
                        self._readings[job] = reading
                    if job == self._job:
                        self._job = None

    def _is_wanted(self, job: Job, played: int, games: int) -> bool:
        """Notes how far the job has got, and returns whether a page still waits for it."""
        with self._lock:
            if job != self._job:
                return False
            self._share = played / games
            return monotonic() - self._asked < 3 * _ABANDONED_SECONDS


def _measure(job: Job, games: int, progress: Progress) -> Reading:
    return quick_rate(job.now.deck(), job.before.deck() if job.before else None, None, games, progress)
