"""Finds the cards that an ability's words name, by id or by name in either language."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Any

from deadend.base.parsing import plain_numbers
from deadend.decks import limits
from deadend.decks.abilities.syntax import Written
from deadend.decks.columns import RULE, WORD, in_language
from deadend.decks.vocabulary import meaning, name_key
from deadend.engine.abilities.bonuses import WITH
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.kind import TARGETS
from deadend.engine.cards import TYPES
from deadend.words.catalogue import LANGUAGES

_LONGEST_NAME = 8  # words
_JOINERS = ("or", "and", "&", "the", "a", "an", "o", "u", "y", "e", "el", "la", "los", "las", "un", "una", "al")


class CardNames:
    """The ids and names of one deck's rows. `text in names` says whether the text names a card."""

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

    def __contains__(self, text: str) -> bool:
        return any(name_key(text) in ids for ids in self.ids.values())

    def are(self, card_ids: list[str], target_type: str) -> bool:
        """Returns whether each is the id of a card that such a target may name."""
        return all(self.types.get(card_id) in TARGETS[target_type] for card_id in card_ids)

    def targets(self, written: Written, card_type: str) -> list[str]:
        """Returns the ids that the words stand for. A card of the wrong type is named too, for the checks to say so."""
        means_zombies = (written.kind is WITH) == card_type.endswith("zombie")  # where two cards share a name
        wanted = sorted(TARGETS[written.target_type], key=lambda it: it.endswith("zombie") != means_zombies)
        tables = (ChainMap(*(self.ids[it] for it in types)) for types in ([*wanted, ""], self.ids))
        readings = (_runs(written, ids) for ids in tables)
        targets = []
        for is_known, run in min(readings, key=lambda runs: sum(len(run) for is_known, run in runs if not is_known)):
            # A misspelt name of several words is one mistake.
            is_one = not is_known and (written.kind is GAIN or not self.name_words.isdisjoint(map(name_key, run)))
            targets += ["-".join(run)] if is_one else run
        return targets


def _runs(written: Written, ids: Mapping[str, str]) -> list[tuple[bool, list[str]]]:
    """Returns the targets' words as runs: the id of the longest name at each place, or words that name no card."""
    runs: list[tuple[bool, list[str]]] = []
    words, keys, start = written.targets, [name_key(word) for word in written.targets], 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_NAME), start, -1)
        if end := next((end for end in ends if ids.get("-".join(keys[start:end]))), None):
            runs.append((True, [ids["-".join(keys[start:end])]]))
        elif words[start] in _JOINERS or meaning("ability", words[start]) == written.name:  # "at X or at Y"
            runs.append((True, []))
        elif runs and not runs[-1][0]:
            runs[-1][1].append(words[start])
        else:
            runs.append((False, [words[start]]))
        start = end or start + 1
    return runs
