"""Looks up the ways to write a card's `type`, an event's `effect`, and an `ability`."""

import re
from collections.abc import Container, Sequence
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


@cache
def keys_of(group: str, ours: str) -> tuple[str, ...]:
    return tuple(map(name_key, spellings_of(group, ours)))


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
    return BadInput(Problem(Phrase("error.suggestion", problem=cause, guess=quoted_spelling(group, known[near]))))


def with_guess(cause: Phrase, group: str, words: Sequence[str], among: Container[str]) -> Phrase:
    """Returns the cause, with a suggestion if one of the words is nearly a spelling of one of ours `among` those."""
    known = {spelling: ours for spelling, ours in _by_key(group).items() if ours in among}
    for key in (key for word in words[:10] if (key := name_key(word[:80])) not in known):
        for near in get_close_matches(key, known, 1, _ALIKE):
            return Phrase("error.suggestion", problem=cause, guess=quoted_spelling(group, known[near]))
    return cause


def quoted_spelling(group: str, ours: str) -> Phrase:
    return Phrase("value.quoted", text=InEach({code: usual_spelling(group, ours, code) for code in LANGUAGES}))


def usual_spelling(group: str, ours: str, language: str) -> str:
    return catalogue(language)[f"typed-{group}.{ours}"].partition(",")[0]


@cache
def _by_key(group: str) -> dict[str, str]:
    return {name_key(spelling): ours for spelling, ours in spellings(group).items()}
