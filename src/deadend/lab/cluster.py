"""A Dask cluster plays the batches. Its scheduler hands those of a lost worker to another."""

import hashlib
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import Any

from deadend.base.errors import BadInput, at, bad
from deadend.lab.contender import Played, play_packed
from deadend.words.text import shorten

CONNECT_SECONDS = 5
WORKER_SECONDS = 60  # without any worker, before giving up
_RECOUNT_SECONDS = 5
_DECIDE_GAMES = ("engine", "decks", "dealing", "records", "bots", "lab")


class Cluster:
    def __init__(self, address: str) -> None:
        self._address = address
        self._client: Any = None
        self._threads, self._counted = 1, float("-inf")

    def start(self) -> None:
        with at(f"--scheduler {self._address}"):
            try:
                client = import_module("distributed").Client
            except ImportError:
                raise bad("lab.no-extra", package="Dask", extra="dask") from None
            logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs what it raises, with tracebacks
            if not self._address.strip():  # Dask would start a cluster of its own
                raise bad("lab.bad-scheduler")
            try:
                # In two steps, so that we close even a client that fails to connect. Left to the garbage collector,
                # it can deadlock the start of the next one.
                self._client = client.__new__(client)
                self._client.__init__(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
            except OSError:
                raise bad("lab.no-scheduler", n=CONNECT_SECONDS) from None
            except (ValueError, TypeError, RuntimeError):
                raise bad("lab.bad-scheduler") from None
        with self._explained():
            self._wait_for_a_worker()

    def room(self) -> int:
        if monotonic() - self._counted > _RECOUNT_SECONDS:  # workers come and go
            with self._explained():
                self._threads, self._counted = max(1, sum(self._client.nthreads().values())), monotonic()
        return 4 * self._threads

    def submit(self, packed: str, first: int, games: int) -> Callable[[], Played]:
        with self._explained():
            future = self._client.submit(_play_alike, _fingerprint(), packed, first, games, pure=False)
        return partial(self._result, future)

    def close(self) -> None:
        with suppress(AttributeError):  # there is no client, or it failed before it had anything to close
            self._client.close()

    def _result(self, future: Any) -> Played:
        with self._explained():
            while True:
                try:
                    played: Played = future.result(timeout=_RECOUNT_SECONDS)
                    return played
                except TimeoutError:
                    if future.status == "error":  # the batch's own, which waiting will not mend
                        raise
                    self._wait_for_a_worker()

    def _wait_for_a_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise bad("lab.no-workers", n=WORKER_SECONDS) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        with at(f"--scheduler {self._address}"):
            try:
                yield
            except BadInput:
                raise
            except Exception as error:  # whatever went wrong on other machines arrives here
                raise bad("lab.cluster-failed", text=shorten(f"{type(error).__name__}: {error}", 300)) from None


@cache
def _fingerprint() -> str:
    package = Path(__file__).parent.parent
    sources = sorted(path.read_text("utf-8") for part in _DECIDE_GAMES for path in package.glob(f"{part}/**/*.py"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()


def _play_alike(fingerprint: str, packed: str, first: int, games: int) -> Played:
    """Plays a batch on a worker, unless it has another release, whose bots would give other figures."""
    if fingerprint != _fingerprint():
        raise bad("lab.other-version")
    try:
        return play_packed(packed, first, games)
    except BadInput as error:
        cause = error.problems[0].cause
        if cause.key in ("bot.no-module", "bot.no-function"):  # it was found where the run began
            raise bad("lab.worker-lacks-bot", text=cause.facts["text"]) from None
        raise
