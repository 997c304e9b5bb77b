"""The lab in a terminal: a progress bar on standard error, then tables with bars."""

import sys
from time import monotonic
from typing import TYPE_CHECKING, Self

from rich.console import Console
from rich.table import Table
from rich.text import Text

from deadend.cli.terminal.screen import Screen, unbroken
from deadend.lab.axis import Axis
from deadend.lab.result_tables import Mark, Page, Section
from deadend.words.catalogue import Words
from deadend.words.text import plain

if TYPE_CHECKING:
    from rich.progress import Progress

_BAR = 16
_QUIET_SECONDS = 0.3  # a short run shows no progress
_LOG_SECONDS = 10  # between lines, where standard error is a file


class Meter:
    """Hears a trial's progress. It draws when it hears, so no thread takes time from the games."""

    def __init__(self, words: Words, label: str = "lab-stage.play", count: str = "lab.progress") -> None:
        self.words, self._count = words, count
        self.label = words(label)
        self._terminal = bool(sys.stderr and sys.stderr.isatty())
        self._next = monotonic() + (_QUIET_SECONDS if self._terminal else _LOG_SECONDS)
        self._start = monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def stage(self, name: str) -> None:
        self.label = self.words(f"lab-stage.{name}")

    def __call__(self, played: int, games: int) -> None:
        now, words = monotonic(), self.words
        if not played:
            self._start = now
        if not played or not self.is_due():
            return
        minutes, seconds = divmod(round((now - self._start) * (games / played - 1)), 60)
        left = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removeprefix("0:")
        count = words(self._count, done=words.number(played), total=words.number(games), time=left)
        self.draw(played / games, count)

    def is_due(self) -> bool:
        return monotonic() >= self._next

    def draw(self, done: float, count: str) -> None:
        self._next = monotonic() + (0.1 if self._terminal else _LOG_SECONDS)
        if self._terminal:
            bar = self._bar or self._open_bar()
            bar.update(bar.task_ids[0], completed=done, total=1, description=self.label, count=count)
            bar.refresh()
        else:
            print(f"{self.label}: {count}", file=sys.stderr, flush=True)

    def _open_bar(self) -> "Progress":
        from rich.progress import BarColumn, Progress

        columns = ("{task.description}", BarColumn(20, complete_style="red"), "{task.fields[count]}")
        self._bar = Progress(
            *columns, console=Console(file=sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False
        )
        self._bar.add_task("", count="")
        self._bar.start()
        return self._bar


def show(page: Page, words: Words) -> None:
    screen = Screen()
    screen.say(page.title, "title")
    for number, line in enumerate(page.lead):
        screen.say(line, "plain" if number else "chapter")
    for section in page.sections:
        if section.rows or not section.columns:
            screen.heading(section.title)
            screen.say(section.note, "quiet" if section.columns else "plain")
            screen.say()
            screen.show(_table(section, with_bars=screen.width >= 72))
            if section.top and len(section.rows) > section.top:
                screen.say(words("lab.more", n=len(section.rows) - section.top), "quiet")
    screen.say()
    screen.say(page.footnote, "quiet")
    for line in page.warnings:
        screen.say(line, "act")


def _table(section: Section, with_bars: bool) -> Table:
    rows = section.rows[: section.top]
    axis = Axis(row.mark for row in rows)
    grid = Table(box=None, pad_edge=False, show_header=bool(section.columns))
    for number, title in enumerate(section.columns):
        grid.add_column(title, justify="right" if number else "left", no_wrap=number > 0, overflow="fold")
    if with_bars and section.columns:
        grid.add_column(no_wrap=True, width=_BAR + 1)
    for row in rows:
        cells = [unbroken(Text(plain(cell))) for cell in (row.label, *row.cells)]
        grid.add_row(*cells, *([_bar(row.mark, axis)] if with_bars and row.mark else []))
    return grid


def _bar(mark: Mark, axis: Axis) -> Text:
    zero = round(_BAR * axis.place(0))
    length = round(_BAR * (axis.place(mark.value) - axis.place(0)))
    left, right = min(zero, max(0, -length)), min(_BAR - zero, max(0, length))
    block = "░" if mark.tone == "quiet" else "█"
    return Text.assemble(" " * (zero - left), (block * left, mark.tone), ("|", "quiet"), (block * right, mark.tone))
