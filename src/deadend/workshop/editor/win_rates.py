"""Measures the editor's win rates, one at a time, in a process of their own."""

from threading import Lock
from time import monotonic
from typing import Any, NamedTuple

from deadend.lab.quick_rate import GAMES, quick_rate
from deadend.web.recent import Recent
from deadend.workshop.editor.background import REPORT_SECONDS, start_process
from deadend.workshop.editor.numbers import Numbers

Reading = dict[str, Any]

_KEPT = 64
_ABANDONED_SECONDS = 3.0  # with no page asking


class Job(NamedTuple):
    now: Numbers
    before: Numbers | None  # the deck before its last change


class WinRates:
    """Hands jobs to the process. Nothing is queued: a page asks again, and a deck's newer job replaces its older."""

    def __init__(self, games: int = GAMES) -> None:
        self._games = games
        self._lock = Lock()
        self._readings: Recent[Job, Reading] = Recent(_KEPT)
        self._pipe: Any = None
        self._job: Job | None = None
        self._owner, self._asked, self._share = "", 0.0, 0.0

    def read(self, name: str, job: Job) -> Reading | float:
        """Returns the reading, or else what share of it is done."""
        with self._lock:
            try:
                return self._read(name, job)
            except (EOFError, OSError):  # the process has died, and the next request starts another
                self._pipe = self._job = None
                return 0.0

    def _read(self, name: str, job: Job) -> Reading | float:
        self._collect()
        if job in self._readings:
            return self._readings[job]
        if job != self._job:
            if self._job and name != self._owner and monotonic() - self._asked < _ABANDONED_SECONDS:
                return 0.0
            self._pipe = self._pipe or start_process(_work, self._games)[1]
            self._pipe.send(job)
            self._job, self._owner, self._share = job, name, 0.0
        else:
            self._pipe.send(None)  # still wanted
        self._asked = monotonic()
        return self._share

    def _collect(self) -> None:
        while self._pipe and self._pipe.poll():
            news = self._pipe.recv()
            if isinstance(news, float):
                self._share = news
                continue
            job, reading = news
            if reading:
                self._readings[job] = reading
            if job == self._job:
                self._job = None


class _Dropped(Exception):
    def __init__(self, successor: Job | None) -> None:
        self.successor = successor


def _work(pipe: Any, games: int) -> None:
    job: Job | None = None
    while True:
        while job is None:
            job = pipe.recv()
        try:
            pipe.send((job, _measure(pipe, job, games)))
            job = None
        except _Dropped as dropped:
            if not dropped.successor:
                pipe.send((job, None))
            job = dropped.successor


def _measure(pipe: Any, job: Job, games: int) -> Reading:
    wanted = reported = monotonic()

    def progress(played: int, games: int) -> None:
        nonlocal wanted, reported
        while pipe.poll():
            if successor := pipe.recv():
                raise _Dropped(successor)
            wanted = monotonic()
        if monotonic() - wanted > 3 * _ABANDONED_SECONDS:
            raise _Dropped(None)
        if monotonic() - reported > REPORT_SECONDS:
            pipe.send(played / games)
            reported = monotonic()

    return quick_rate(job.now.deck(), job.before.deck() if job.before else None, None, games, progress)
