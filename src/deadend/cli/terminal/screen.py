"""Writing to a terminal or a pipe, in 80 columns, and reading a line back."""

import os
import re
import shlex
import sys
import time
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from deadend.base.files import disk
from deadend.decks.markup import Styled
from deadend.words.text import plain

WIDTH = 80
_LONGEST_LINE = 1_000
_BEAT_SECONDS = 0.07
# The terminal's own colours, so that they suit a light background too.
_STYLES = {
    "plain": "none",
    "card": "none",
    "quiet": "dim",
    "chapter": "bold",
    "good": "cyan",
    "bad": "red",
    "dead": "green",
    "act": "bold yellow",
    "title": "bold red",
}
_ASCII = str.maketrans(
    {"→": ">", "±": "~", "·": "-", "×": "x", "…": ".", "━": "=", "░": ":", "█": "#", "▀": '"', "▄": "."}
    | {"🟩": "[+]", "🟨": "[!]", "🟥": "[x]", "⬛": "[ ]"}
)
# Rich breaks lines at a no-break space, so another letter stands in for it until the line is printed.
_NO_BREAK, _GLUE = "\N{NO-BREAK SPACE}", "\N{OBJECT REPLACEMENT CHARACTER}"


def shell_word(text: str) -> str:
    """Returns the text as it must be typed in a command. Windows knows only double quotes."""
    if disk.WINDOWS:
        return text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"'
    return shlex.quote(text)


def unbroken(text: Text) -> Text:
    glued = text.copy()
    glued.plain = text.plain.replace(_NO_BREAK, _GLUE)
    return glued


def _styled(text: str, style: str) -> Text:
    if not isinstance(text, Styled):
        return Text(plain(text), style)
    body = Text(style=style)
    for run in text.runs:
        words = "\n".join(map(plain, run.text.split("\n")))
        body.append(words, Style(bold=run.bold or None, italic=run.italic or None))
    return body


class Screen:
    def __init__(self) -> None:
        self.console = Console(
            theme=Theme(_STYLES),
            color_system=None if os.environ.get("NO_COLOR") else "auto",
            markup=False,
            emoji=False,
            highlight=False,
        )
        self.width = self.console.width = max(40, min(WIDTH, self.console.width)) if self.console.is_terminal else WIDTH
        self.interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())

    def show(self, renderable: RenderableType) -> None:
        for line in self.console.render_lines(renderable, pad=False):
            self._print(Text.assemble(*((segment.text, segment.style or "") for segment in line)))

    def say(self, text: str | Text = "", style: str = "plain", lead: str | Text = "") -> None:
        """Prints a paragraph, wrapped so that it hangs from its `lead`."""
        body = _styled(text, style) if isinstance(text, str) else text
        start = Text(lead) if isinstance(lead, str) else lead
        indent = cell_len(start.plain)
        room = max(10, self.width - indent)
        fits = body.cell_len <= room and "\n" not in body.plain
        for number, line in enumerate([body] if fits else unbroken(body).wrap(self.console, room)):
            self._print(Text.assemble(" " * indent if number else start, line))

    def verbatim(self, text: str) -> None:
        """Prints a path or a command. It is never wrapped, so that it can be copied."""
        self._print(Text("  " + plain(text)))

    def heading(self, left: str, right: str = "", style: str = "title") -> None:
        left, right = f"━━ {left} ", f" {right} ━━" if right else ""
        self.say()
        self.say(left + "━" * (self.width - cell_len(left + right)) + right, style)

    def table(self, titles: Sequence[str], rows: Iterable[Sequence[str]], numbers: Sequence[int] = ()) -> None:
        """Prints a table. `numbers` are the columns to set to the right."""
        grid = Table(box=None, pad_edge=False, show_header=any(titles))
        for column, title in enumerate(titles):
            grid.add_column(plain(title), overflow="fold", justify="right" if column in numbers else "left")
        for row in rows:
            grid.add_row(*(unbroken(Text(plain(cell))) for cell in row))
        self.show(grid)

    def qr_code(self, dark: Sequence[Sequence[bool]]) -> None:
        """Prints a QR code: black on white where there is colour, or else light on dark, which phones read too."""
        if not self.console.encoding.startswith("utf"):
            for row in dark:
                self._print(Text("".join("  " if module else "##" for module in row)))
            return
        for top, bottom in zip_longest(dark[::2], dark[1::2], fillvalue=[False] * len(dark)):
            line = "".join("█▀▄ "[2 * upper + lower] for upper, lower in zip(top, bottom, strict=True))
            self.console.print(Text("  ").append(line, "bright_white on black"), soft_wrap=True)

    def pause(self) -> None:
        """Waits a moment between lines of the story, if a person is watching."""
        if self.interactive:
            time.sleep(_BEAT_SECONDS)

    def ask(self) -> str:
        """Returns the next line, trimmed. Raises EOFError when there is none."""
        self.console.print(Text("> ", "act"), end="")
        line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        if not line:
            raise EOFError
        line = line.lstrip("\ufeff").strip()
        if not self.interactive:
            self.say(plain(line)[: self.width - 3])  # a pipe does not echo
        return line

    def _print(self, line: Text) -> None:
        line.rstrip()
        line.plain = line.plain.replace(_GLUE, _NO_BREAK)
        if not self.console.encoding.startswith("utf"):
            line.plain = line.plain.translate(_ASCII)
        self.console.print(line, soft_wrap=True)
