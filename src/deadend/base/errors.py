"""Bad input: what is wrong and where, ready to be said in either language."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

from deadend.words.catalogue import Phrase, Words
from deadend.words.text import capitalised, shorten

MOST_PROBLEMS_SHOWN = 100
Place = Phrase | str


@dataclass(frozen=True)
class Problem:
    cause: Phrase
    place: tuple[Place, ...] = ()

    def say(self, words: Words) -> str:
        return f"{words.say(self.place)}: {words.say(self.cause)}" if self.place else words.say(self.cause)


class BadInput(ValueError):
    """A deck, record, rule or move that cannot be used. `str()` says why in English."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return self.message("en")

    def message(self, language: str) -> str:
        """Returns each problem on a line, with its place, in `en` or `es`."""
        words = Words(language)
        lines = [problem.say(words) for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        if len(self.problems) > MOST_PROBLEMS_SHOWN:
            lines.append(words("error.more", n=len(self.problems) - MOST_PROBLEMS_SHOWN))
        return "\n".join(lines)


def sentences(error: BadInput, language: str) -> list[str]:
    """Returns the lines of its message, for a screen where nothing precedes them. A place keeps its spelling."""
    lines = error.message(language).splitlines()
    return lines if any(problem.place for problem in error.problems) else list(map(capitalised, lines))


def bad(key: str, /, **facts: object) -> BadInput:
    return BadInput(Problem(Phrase(key, **facts)))


def misspelt(key: str, given: object, known: Iterable[str], /, **facts: object) -> BadInput:
    """Returns the error for a word that is not among those `known`, which suggests the nearest."""
    names = list(known)
    return suggesting(
        Phrase(key, text=quote(given), names=names, **facts), get_close_matches(str(given)[:80], names, 1)
    )


def suggesting(cause: Phrase, guesses: Iterable[str]) -> BadInput:
    for guess in guesses:
        cause = Phrase("error.suggestion", problem=cause, guess=quote(guess))
    return BadInput(Problem(cause))


@contextmanager
def at(*place: Place) -> Iterator[None]:
    """Adds this place to any bad input that is raised inside."""
    try:
        yield
    except BadInput as error:
        raise type(error)(*(Problem(problem.cause, place + problem.place) for problem in error.problems)) from None


def quote(value: object) -> Phrase:
    in_json = value is None or isinstance(value, bool | list | dict)
    text = json.dumps(value, ensure_ascii=False, default=str) if in_json else str(value)
    return Phrase("value.quoted", text=shorten(text, 80))
