"""The catalogues: a folder of TOML files for each language, with the same keys and the same `{facts}`."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from deadend.words.terms import fill_terms, placeholders
from deadend.words.text import plain, spanish_conjunction

LANGUAGES = ("en", "es")


class Phrase:
    """A text's key and its facts, to be said once the language is known. A fact may be another phrase, or a list."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key = key
        self.facts = facts


class InEach(dict[str, str]):
    """A fact with a text for each language, such as a card's name."""


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def unfilled_catalogue(language: str) -> dict[str, str]:
    """Returns every text by its key, as it is written: with placeholders for a deck's terms."""
    texts: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / language).glob("*.toml")):
        content = tomllib.loads(path.read_text(encoding="utf-8"))
        for table in (*content.pop("for", {}).values(), content):  # `[for.heal]` gathers the texts of one record
            texts.update(_flatten(table))
    return texts


@cache
def catalogue(language: str) -> dict[str, str]:
    """Returns every text by its key, in the classic deck's terms."""
    values = placeholders(language, {})
    return {key: fill_terms(text, values) for key, text in unfilled_catalogue(language).items()}


class Words:
    """Says texts in one language. Call it with a key and its facts; `n` picks `key.one` or `key.other`."""

    def __init__(self, language: str, texts: Mapping[str, str] | None = None) -> None:
        self.language = language
        self.texts = catalogue(language) if texts is None else texts

    def __call__(self, key: str, /, **facts: object) -> str:
        return self.template(key, facts.get("n")).format_map({name: self.say(fact) for name, fact in facts.items()})

    def template(self, key: str, n: object = None) -> str:
        return self.texts.get(key) or self.texts[f"{key}.one" if n == 1 else f"{key}.other"]

    def say(self, fact: object) -> str:
        if isinstance(fact, Phrase):
            return self(fact.key, **fact.facts)
        if isinstance(fact, InEach):
            return plain(fact[self.language])
        if isinstance(fact, list | tuple):
            return ", ".join(self.say(item) for item in fact)
        return plain(str(fact))

    def join(self, items: Iterable[str], conjunction: str = "and") -> str:
        *first, last = list(items) or [""]
        if not first:
            return last
        template = self.template(f"list.{conjunction}")
        if self.language == "es":
            usual = "y" if conjunction == "and" else "o"
            template = template.replace(f" {usual} ", f" {spanish_conjunction(usual, last)} ")
        return template.format(first=", ".join(first), last=last)

    def number(self, value: float, decimals: int = 0) -> str:
        marks = str.maketrans({".": self("number.point"), ",": self("number.thousands")})
        return f"{value:,.{decimals}f}".translate(marks)

    def percent(self, share: float, decimals: int = 1) -> str:
        return self.number(100 * share, decimals) + ("\N{NO-BREAK SPACE}%" if self.language == "es" else "%")
