"""Reads bold, italics and line breaks in a flavour text or a note. Everything else there is plain text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from deadend.words.text import plain

_BREAK = re.compile(r"(?i) ?(?:<br ?/?>|\[br\])[ \n]?")
_PAIR = re.compile(r"(?is)<(b|strong|i|em)>(.*?)</\1>|\[(b|i)\](.*?)\[/\3\]|\*\*(?=[^\s*])(.*?[^\s*])\*\*")
_TAG = re.compile(r"(?i)</[a-z]{1,9}>|\[/[a-z]{1,9}\]|<(?:b|strong|i|em|br ?/?)>|&(?:[a-z]{2,8}|#[0-9]{2,6});")
_DEEPEST = 4  # pairs inside pairs


class Run(NamedTuple):
    text: str  # it may hold line breaks
    bold: bool = False
    italic: bool = False


class Styled(str):
    """Text without its markup, which serves wherever plain text does. Whatever can show the styles reads `runs`."""

    runs: tuple[Run, ...]

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        kept = tuple(run for run in runs if run.text)
        styled = cls("".join(run.text for run in kept))
        styled.runs = kept
        return styled


def runs_of(text: str) -> tuple[Run, ...]:
    return text.runs if isinstance(text, Styled) else (Run(text),)


def joined(texts: Iterable[str]) -> Styled:
    """Returns the texts with spaces between them, and keeps their styles."""
    return Styled.of([run for text in texts for run in (Run(" "), *runs_of(text))][1:])


def read_markup(text: str) -> Styled:
    lines = _BREAK.sub("\n", "\n".join(map(plain, text.splitlines())))
    return Styled.of(_runs(Run(lines.strip()), _DEEPEST))


def stray_tag(text: str) -> str:
    """Returns the first thing in the text that looks like another tool's markup, or nothing."""
    return found[0] if (found := _TAG.search(text)) else ""


def _runs(outer: Run, depth: int) -> Iterator[Run]:
    start = 0
    for pair in _PAIR.finditer(outer.text) if depth else ():
        is_italic = (pair[1] or pair[3] or "").lower() in ("i", "em")
        yield outer._replace(text=outer.text[start : pair.start()])
        inner = Run(pair[2] or pair[4] or pair[5] or "", outer.bold or not is_italic, outer.italic or is_italic)
        yield from _runs(inner, depth - 1)
        start = pair.end()
    yield outer._replace(text=outer.text[start:])
