"""Who does training's jobs: a process for each core, or this one alone."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Self, TypeVar

from deadend.lab.processes import Processes

T = TypeVar("T")


class Crew:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool = Processes(jobs) if jobs > 1 else None

    def __enter__(self) -> Self:
        if self._pool:
            self._pool.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.close()

    def submit(self, work: Callable[..., T], *arguments: object) -> Callable[[], T]:
        """Returns what waits for the result. Alone, the work is done only then."""
        return self._pool.call(work, *arguments) if self._pool else partial(work, *arguments)

    def each(self, work: Callable[[int], T], numbers: Iterable[int]) -> Iterator[T]:
        """Yields the results in order. It asks for a number only when a process is about to be free for it."""
        waiting: deque[Callable[[], T]] = deque()
        for number in numbers:
            waiting.append(self.submit(work, number))
            if len(waiting) > self._jobs - (self._pool is None):
                yield waiting.popleft()()
        while waiting:
            yield waiting.popleft()()
