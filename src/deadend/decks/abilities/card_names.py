"""Finds the kinds that an ability's words name: cards by id or by name, tags, and types, in either language."""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from deadend.base.parsing import plain_numbers
from deadend.decks import limits
from deadend.decks.abilities.rows import tags_of
from deadend.decks.abilities.syntax import Written
from deadend.decks.columns import RULE, WORD, in_language
from deadend.decks.vocabulary import keys_of, meaning, name_key, spellings
from deadend.engine.abilities.bonuses import WITH
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.kind import TARGETS
from deadend.engine.cards import TYPES
from deadend.words.catalogue import LANGUAGES

MARK = "#"  # before a tag or a type, which then is not taken for a card's name
_LONGEST_NAME = 8  # words
_JOINERS = ("or", "and", "&", "the", "a", "an", "o", "u", "y", "e", "el", "la", "los", "las", "un", "una", "al")
_Runs = list[tuple[bool, list[str]]]


@lru_cache(maxsize=10_000)
def stem(key: str) -> str:
    """Returns what a name's key has in common with its plural's: wolf and wolves, or voraz and voraces."""
    for ending, singular in (("ves|fe", "f"), ("ies|ie", "y"), ("ces|ce", "z"), ("e?s+e?s?|e", "")):
        key = re.sub(rf"(?<=\w\w)(?:{ending})\b", singular, key)
    return key


class CardNames:
    """The ids, names and tags of one deck's rows. `text in names` says whether the text names a card or a tag."""

    def __init__(self, cards: Sequence[Mapping[str, Any]]) -> None:
        # By type, the id for each id and name. A card whose type is mistyped is under "", and fits anywhere.
        self.ids: dict[str, dict[str, str]] = {card_type: {} for card_type in (*TYPES, "")}
        rows = [(str(it.get("id")), str(it.get("type")), it) for it in cards if it.get("type") not in (WORD, RULE)]
        for card_id, card_type, card in rows:
            ids = self.ids.get(card_type, self.ids[""])
            names = (in_language(card, "name", code)[: limits.NAME_LENGTH] for code in LANGUAGES)
            for key in {name_key(plain_numbers(name)) for name in names}:
                ids[key] = card_id if ids.get(key, card_id) == card_id else ""  # a shared name stands for neither
        for card_id, card_type, _ in rows:
            self.ids.get(card_type, self.ids[""])[card_id] = card_id
        self.types = {card_id: card_type for card_id, card_type, _ in rows}
        self.name_words = {word for ids in self.ids.values() for key in ids if "-" in key for word in key.split("-")}
        self.tags: dict[str, set[str]] = {}  # the types of the cards that have each
        for _, card_type, card in rows:
            for tag in tags_of(card):
                self.tags.setdefault(tag, set()).add(card_type)

    def __contains__(self, text: object) -> bool:
        return self.is_card(str(text)) or name_key(str(text)) in self.tags

    def is_card(self, text: str) -> bool:
        return any(name_key(text) in ids for ids in self.ids.values())

    def are(self, card_ids: list[str], target_type: str) -> bool:
        """Returns whether each is the id of a card that such a target may name."""
        return all(self.types.get(card_id) in TARGETS[target_type] for card_id in card_ids)

    def is_kind(self, word: str) -> bool:
        """Returns whether it is an id, a tag or a type, in our spelling."""
        return word in self.types or word in self.tags or word in TYPES

    def types_of(self, kind: str) -> set[str]:
        return {self.types[kind]} if kind in self.types else self.tags.get(kind, {kind})

    def are_cards(self, text: str, written: Written) -> bool:
        """Returns whether the text names only cards, as more of this ability's targets."""
        return all(is_known for is_known, _ in _runs(text.split(), written, ChainMap(*self.ids.values()).get))

    def targets(self, written: Written, card_type: str) -> list[str]:
        """Returns the kinds that the words stand for. A card of the wrong type is named too, for the checks to say so.

        Where only cards could once be named, their names come first. Anywhere else a tag or a type does.
        """
        means_zombies = (written.kind is WITH) == card_type.endswith("zombie")  # where two cards share a name
        wanted = sorted(TARGETS[written.target_type], key=lambda it: it.endswith("zombie") != means_zombies)
        fitting = ChainMap(*(self.ids[it] for it in [*wanted, ""]))
        names_first = bool(written.kind and written.kind.section < 9 and not written.aim)
        exact = ChainMap(fitting, self._kinds) if names_first else ChainMap(self._kinds, fitting)

        def any_kind(key: str) -> str | None:
            if key.startswith(MARK):
                return self._kinds.get(key[1:])
            return exact.get(key) or (None if key in _JOINERS else self._by_stem.get(stem(key)))

        best = _runs(written.targets, written, fitting.get) if names_first else []
        if not best or _unknown(best):
            kinds = _runs(
                written.targets, written, any_kind, keys_of("part", "filler") + keys_of("filler", written.name)
            )
            best = min(kinds, _runs(written.targets, written, ChainMap(*self.ids.values()).get), key=_unknown)
        targets = []
        for is_known, run in best:
            # A misspelt name of several words is one mistake.
            is_one = not is_known and (written.kind is GAIN or not self.name_words.isdisjoint(map(name_key, run)))
            targets += ["-".join(run)] if is_one else run
        return targets

    @cached_property
    def _kinds(self) -> dict[str, str]:
        types = {name_key(spelling): ours for spelling, ours in spellings("type").items() if ours in TYPES}
        return types | {tag: tag for tag in self.tags}

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        tables = [*self.ids.values(), self._kinds]
        return {stem(key): kind for table in tables for key, kind in table.items()}


def _unknown(runs: _Runs) -> int:
    return sum(len(run) for is_known, run in runs if not is_known)


def _runs(words: list[str], written: Written, find: Callable[[str], str | None], fillers: Sequence[str] = ()) -> _Runs:
    """Returns the words as runs: the kind with the longest name at each place, or words that name none."""
    runs: _Runs = []
    keys, start = [MARK * word.startswith(MARK) + name_key(word) for word in words], 0
    while start < len(words):
        spans = [(end, "-".join(keys[start:end])) for end in range(min(len(words), start + _LONGEST_NAME), start, -1)]
        end, key = next(((end, key) for end, key in spans if find(key) or key in fillers), (start + 1, ""))
        if key or words[start] in _JOINERS or meaning("ability", words[start]) == written.name:  # "at X or at Y"
            runs.append((True, [kind] if key and (kind := find(key)) else []))
        elif runs and not runs[-1][0]:
            runs[-1][1].append(words[start])
        else:
            runs.append((False, [words[start]]))
        start = end
    return runs
