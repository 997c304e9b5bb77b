"""Checks the kinds that abilities name, and suggests the nearest card, tag or type for one that is unknown."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from deadend.base.errors import BadInput, Problem, quote
from deadend.decks.abilities.rows import can_be_named, rows_by_kind, tags_of
from deadend.decks.abilities.syntax import Written, as_written
from deadend.decks.columns import in_language, quoted_name
from deadend.decks.vocabulary import keys_of, name_key, quoted_spelling
from deadend.engine.abilities.bonuses import PER_KIND
from deadend.engine.abilities.kind import AIMS, TARGETS
from deadend.engine.abilities.table import ABILITIES
from deadend.engine.cards import Card
from deadend.words.catalogue import LANGUAGES, Phrase

_MOST_TOLD = 10  # of one card


class Kinds:
    """The kinds of a deck whose `rows` are given by id. A row with a bad type has an empty one."""

    def __init__(self, rows: Mapping[str, Mapping[str, Any]]) -> None:
        self.rows, self.named = rows, rows_by_kind(rows)
        self._fits = cache(self._can_be_named)

    def check(self, card: Card, suggest: bool) -> None:
        """Raises `BadInput` if one of the card's abilities names what the deck lacks, or what it cannot name."""
        problems: list[Problem] = []
        for it in map(as_written, card.abilities_and_effects()):
            for word in it.targets:
                if not self._fits(word, it.target_type) and len(problems) < _MOST_TOLD:
                    problems.append(Problem(self._cause(word, it, suggest)))
        if problems:
            raise BadInput(*problems)

    def _can_be_named(self, word: str, wanted: str) -> bool:
        """A type that no card has is sound: the deck gets a warning."""
        named = self.named.get(word)
        return any(can_be_named(row, wanted) for row in named) if named else word in TARGETS[wanted]

    def _cause(self, word: str, it: Written, suggest: bool) -> Phrase:
        key = f"deck.no-such-{it.target_type}"
        if row := self.rows.get(word):
            cause = Phrase(key, text=quoted_name(row))
            return Phrase("deck.other-type", problem=cause, type=Phrase(f"type.{row['type']}"))
        cause = Phrase(key, text=quote(word))
        if word in self.named:
            types = dict.fromkeys([row["type"] for row in self.named[word]] or [word])
            return Phrase("deck.other-kind", problem=cause, types=[Phrase(f"type.{each}") for each in types])
        guesses = dict(self._guesses(it)) if suggest else {}
        for near in get_close_matches(name_key(word[:80]), guesses, 1):
            cause = Phrase("error.suggestion", problem=cause, guess=guesses[near])
        return cause

    def _guesses(self, it: Written) -> Iterator[tuple[str, Phrase]]:
        """Yields each spelling that may stand in the place of this ability's kind, and how to suggest it."""
        for aim in AIMS if it.aim else ():
            yield from ((key, quoted_spelling("ability", aim)) for key in keys_of("ability", aim))
        for name in (name for name in ABILITIES if it.kind is PER_KIND and name.startswith(f"{PER_KIND.name} ")):
            yield from ((key.split("-")[-1], quoted_spelling("ability", name)) for key in keys_of("ability", name))
        for card_type in TARGETS[it.target_type]:
            yield from ((key, quoted_spelling("type", card_type)) for key in keys_of("type", card_type))
        fitting = [row for row in self.rows.values() if row["type"] in TARGETS[it.target_type]]
        yield from ((tag, quote(typed)) for row in fitting for tag, typed in tags_of(row).items())
        for row in fitting:
            called = quoted_name(row)
            yield row["id"], Phrase("deck.name-and-id", name=called, id=row["id"])
            yield from ((name_key(in_language(row, "name", code)[:80] or row["id"]), called) for code in LANGUAGES)
