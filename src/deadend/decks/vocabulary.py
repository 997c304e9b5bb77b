"""Looks up the ways to write a card's `type`, an event's `effect`, and an `ability`."""

import re
from collections.abc import Container
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache

from deadend.base.errors import BadInput, Problem, quote, suggesting
from deadend.words.catalogue import LANGUAGES, InEach, Phrase, catalogue
from deadend.words.text import fold

_ALIKE = 0.75  # any less, and “on death” is taken for “on draw”


@lru_cache(maxsize=10_000)
def name_key(name: str) -> str:
    """Returns what two spellings of a name have in common, in any alphabet."""
    return re.sub(r"[\W_]+", "-", fold(name)).strip("-") or fold(name)


@cache
def spellings(group: str) -> dict[str, str]:
    """Returns each way to write one of the group, in either language, and ours for it."""
    start = f"typed-{group}."
    return {
        spelling.strip(): key.removeprefix(start)
        for language in LANGUAGES
        for key, listed in catalogue(language).items()
        if key.startswith(start)
        for spelling in listed.split(",")
    }


def spellings_of(group: str, ours: str) -> list[str]:
    return [it for code in LANGUAGES for it in catalogue(code).get(f"typed-{group}.{ours}", "").split(",") if it]


def meaning(group: str, typed: str) -> str | None:
    return _by_key(group).get(name_key(typed))


def unknown_word(key: str, group: str, typed: str, among: Container[str] | None = None, **facts: object) -> BadInput:
    """Returns an error that suggests the word nearest to the text's start, in the message's language.

    `among` limits the suggestion to those of our words. JSON, which knows our spelling alone, is told that.
    """
    cause = Phrase(key, text=quote(typed), **facts)
    known = {spelling: ours for spelling, ours in _by_key(group).items() if among is None or ours in among}
    words = name_key(re.sub(r"[0-9]", "", typed[:80])).split("-")
    starts = dict.fromkeys("-".join(words[:end]) for end in (len(words), 3, 2, 1))
    pairs = [(start, near) for start in starts for near in get_close_matches(start, known, 1, _ALIKE)]
    if (ours := known.get("-".join(words))) and name_key(ours) != "-".join(words):
        return suggesting(cause, [ours])
    if not (pairs := [(start, near) for start, near in pairs if start != near]):  # a right word needs no suggestion
        return BadInput(Problem(cause))
    _, near = max(pairs, key=lambda pair: SequenceMatcher(None, *pair).ratio())
    guess = InEach({code: usual_spelling(group, known[near], code) for code in LANGUAGES})
    return BadInput(Problem(Phrase("error.suggestion", problem=cause, guess=Phrase("value.quoted", text=guess))))


def usual_spelling(group: str, ours: str, language: str) -> str:
    return catalogue(language)[f"typed-{group}.{ours}"].partition(",")[0]


@cache
def _by_key(group: str) -> dict[str, str]:
    return {name_key(spelling): ours for spelling, ours in spellings(group).items()}
