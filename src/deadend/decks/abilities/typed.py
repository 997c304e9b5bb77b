"""Reads an ability cell as people type it, in either language and with cards' names, into our own spelling.

Whatever cannot be read is left as it is, for the checks to name.
"""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from deadend.base.parsing import plain_numbers
from deadend.decks import limits
from deadend.decks.abilities.syntax import THEN, Written, read_ability, tidy
from deadend.decks.columns import RULE, WORD, in_language
from deadend.decks.vocabulary import meaning, name_key, spellings
from deadend.engine.abilities.bonuses import WIELDING, WITH
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.kind import BONUS, TARGETS, TRIGGER
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.cards import TYPES
from deadend.words.catalogue import LANGUAGES, catalogue

_LONGEST_NAME = 8  # words, in a card that an ability names
_LONGEST_GUESSED = 1_000  # letters: a longer cell must be written with ids, in English
_NUMBER = re.compile(r"(?<![\w+-])([+-]?) ?(?<![.,])([0-9]{1,9})(?:[.,]00?)?(?!\w|[.,][0-9])")  # `+ 2`, `2.0`
# Outside its number, an ability has words and their punctuation. Any other sign might be a part of the number.
_ONLY_WORDS = re.compile(r"""(?:[\w\s:,.!¡()'"“”«»\u0300-\u036f]|(?<=[^\W\d])-(?=[^\W\d]))*""")
_NUMBER_WORDS = {"one": 1, "a": 1, "an": 1, "un": 1, "una": 1, "uno": 1, "two": 2, "dos": 2, "three": 3, "tres": 3}
_FILLERS = ("a", "de", "only", "solo")
_JOINERS = ("or", "and", "&", "the", "a", "an", "o", "u", "y", "e", "el", "la", "los", "las", "un", "una", "al")
_THEN = r"(?:then|luego|despu[eé]s|entonces)"
_BETWEEN = re.compile(rf"(,? (?:(?:and|y) )?{_THEN},? |,? (?:and|y|e|&) |[,.]? ?\n|[,.] |,(?=[+-]))")
_TRIGGER_WORDS = 4
_MOST_PIECES = 40  # between two semicolons; each is read in several ways


class AbilityReader:
    """Reads the ability cells of one deck, whose rows have their ids and types already."""

    def __init__(self, cards: Sequence[Mapping[str, Any]]) -> None:
        # By type, the id for each id and name. A card whose type is mistyped is under "", and fits anywhere.
        self.ids: dict[str, dict[str, str]] = {card_type: {} for card_type in (*TYPES, "")}
        cards = [card for card in cards if card.get("type") not in (WORD, RULE)]
        for card in cards:
            ids, card_id = self._ids_like(card), str(card.get("id"))
            names = (in_language(card, "name", code)[: limits.NAME_LENGTH] for code in LANGUAGES)
            for key in {name_key(plain_numbers(name)) for name in names}:
                ids[key] = card_id if ids.get(key, card_id) == card_id else ""  # a shared name stands for neither
        for card in cards:
            self._ids_like(card)[str(card.get("id"))] = str(card.get("id"))
        self.types = {str(card.get("id")): str(card.get("type")) for card in cards}
        self.name_words = {word for ids in self.ids.values() for key in ids if "-" in key for word in key.split("-")}

    def _ids_like(self, card: Mapping[str, Any]) -> dict[str, str]:
        return self.ids.get(str(card.get("type")), self.ids[""])

    def read(self, cell: str, card_type: object) -> str:
        cell = re.sub(r'^=\s*(?:"(.*)"$)?', r"\1", cell.strip())
        if len(cell) > _LONGEST_GUESSED:
            return tidy(cell)
        lines = ((tidy(line.strip(" \t•·*")) for line in part.splitlines()) for part in cell.split(";"))
        parts = ("\n".join(filter(None, each)) for each in lines)
        return "; ".join(each for part in parts if part for each in self._abilities(part, str(card_type)))

    def _abilities(self, part: str, card_type: str) -> Iterator[str]:
        """Yields each ability in what stands between two semicolons."""
        if self._is_ours(part):
            yield part
            return
        for head, *effects in self._pieces(re.sub(r"^[ ,.]+(?![0-9])", "", part.rstrip(" ,.")) or part, card_type):
            if _is_trigger(head):
                yield f"{head}: {f' {THEN} '.join(self._one(it, card_type) for it in effects if it)}".strip()
            else:
                yield (card_type == "event" and meaning("effect", head)) or self._one(head, card_type)

    def _is_ours(self, part: str) -> bool:
        """Returns whether it is in our spelling already. A word that is an id is then always that id."""
        written = read_ability(part)
        return str(written) == part and all(
            it.kind and not it.has_bad_amount and all(self._fits(target, it.target_type) for target in it.targets)
            for it in written.effects or [written]
        )

    def _fits(self, card_id: str, target: str) -> bool:
        return self.types.get(card_id) in TARGETS[target]

    def _pieces(self, part: str, card_type: str) -> list[list[str]]:
        """Returns the text of each ability or, for a trigger, its name and the text of each effect."""
        pieces = ["", *_BETWEEN.split(part, _MOST_PIECES)]
        abilities: list[list[str]] = []
        for between, piece in zip(pieces[::2], pieces[1::2], strict=True):
            last, written = abilities[-1] if abilities else [""], _read(piece)
            is_name = any(name_key(piece) in ids for ids in self.ids.values())
            is_named = is_name and bool((before := _read(last[-1][:40])) and before.target_type)
            is_effect = bool(written and written.name in TRIGGER_EFFECTS) and not is_named
            if trigger := _trigger(piece):
                abilities.append(trigger)
            elif _is_trigger(last[0]) and (is_effect or not last[-1] or re.search(_THEN, between)):
                last.append(piece)
            elif not abilities or (not is_named and (written or ":" in piece or meaning("effect", piece))):
                abilities.append([piece])
            else:
                last[-1] += between.replace("\n", " ") + piece
        return abilities

    def _one(self, text: str, card_type: str) -> str:
        """Returns one ability or effect in our spelling, or as it is if it cannot be read."""
        if not (written := _read(text)):
            return " ".join(text.split())
        if (
            written.kind is GAIN
            and (several := re.fullmatch(r"(.+) [x×] ?([2-9]|10)", text))
            and not self._is_name(written)
        ):
            return f" {THEN} ".join([self._one(several[1], card_type)] * int(several[2]))
        if written.target_type:
            written.targets = self._targets(written, card_type)
            weapons = all(self.types.get(target) == "weapon" for target in written.targets)
            if card_type == "character" and written.kind is WITH and weapons and re.match(r"[^a-z]+con ", text):
                written.name = WIELDING.name  # Spanish has one word for both
        return str(written) if bool(written.targets) == bool(written.target_type) else text

    def _is_name(self, written: Written) -> bool:
        return any(name_key(" ".join(written.targets)) in ids for ids in self.ids.values())

    def _targets(self, written: Written, card_type: str) -> list[str]:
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


def _is_trigger(name: str | None) -> bool:
    return name in ABILITIES and ABILITIES[name].form == TRIGGER


def _meaning(typed: str) -> str | None:
    return meaning("ability", typed) if _ONLY_WORDS.fullmatch(typed) else None


def _trigger(piece: str) -> list[str]:
    """Returns the trigger that the piece begins with, and the rest. Without a colon, that must be an effect."""
    words = piece.split(" ")
    for end in range(min(len(words), _TRIGGER_WORDS), 0, -1):
        head, rest = " ".join(words[:end]), re.sub(r"^(-|->|→) (?![0-9])", "", " ".join(words[end:]))
        name = _meaning(head)
        is_unclear = rest.startswith("- ")  # in "if you win - 2 supplies", the dash may or may not be a minus
        if name and _is_trigger(name) and (":" in head or not rest or (_read(rest) and not is_unclear)):
            return [name, rest]
    return []


def _read(text: str) -> Written | None:
    """Returns the ability or the effect that this text is in either language, with its targets as words."""
    if written := _by_wording(text):
        return written
    text = _NUMBER.sub(lambda number: "".join(number.groups()) if not number.start() else number[0], text)
    for table in (ABILITIES, TRIGGER_EFFECTS):
        written = read_ability(text, _meaning, table)
        written.targets = " ".join(written.targets).replace(",", " ").split()
        if (kind := table.get(written.name)) and kind.form != TRIGGER and re.fullmatch(r"(-?[0-9]+)?", written.amount):
            return None if kind.form == BONUS and text == kind.name else written  # a bonus needs its number
    return None


def _by_wording(text: str) -> Written | None:
    """Returns the ability or effect without targets that the text is, wherever its number stands."""
    if not _ONLY_WORDS.fullmatch(_NUMBER.sub(" ", text, 1)):
        return None
    wording, number = _wording(text)
    name, is_less, its_number = _wordings().get(wording, ("", False, None))
    if name and bool(Written(name).amounts) and number is not None:
        return Written(name, str(-abs(number) if is_less else number))
    return Written(name) if name and not Written(name).amounts and number in (None, its_number) else None


def _wording(text: str) -> tuple[frozenset[str], int | None]:
    """Returns a text's words, without plural endings, and its number, in digits or in letters."""
    found = _NUMBER.search(text)
    words = name_key(text.replace(found[0], " ", 1) if found else text).split("-")
    spelt = [] if found else [word for word in words if word in _NUMBER_WORDS][-1:]
    number = int(found[1] + found[2]) if found else _NUMBER_WORDS[spelt[0]] if spelt else None
    return frozenset(re.sub("e?s?$", "", word) for word in words if word not in (*_FILLERS, *spelt)), number


@cache
def _wordings() -> dict[frozenset[str], tuple[str, bool, int | None]]:
    """Returns, for what cells and cards say, the name that it stands for, whether it takes away, and its own number."""
    texts = [
        (f"{typed} 1 {noun}", name, group == "less")
        for group in ("ability", "less")
        for typed, name in spellings(group).items()
        for noun in ("", *_nouns(name))
    ]
    for key, text in (pair for code in LANGUAGES for pair in catalogue(code).items()):
        if found := re.fullmatch(r"(?:ability\.|effect\.do-)([a-z ]+)(-less)?(?:\.one|\.other)?", key):
            texts.append((tidy(re.sub(r"\{(n|amount)\}", "1", text)), found[1], bool(found[2])))
    wordings = {}
    for text, name, is_less in texts:
        if (kind := Written(name).kind) and not kind.target and kind.form != TRIGGER:
            wording, number = _wording(text)
            wordings[wording] = name, is_less and number != -1, number if ":" in text else None
    return wordings


def _nouns(effect: str) -> list[str]:
    """Returns what an effect's number may be said to count, as in "heal 2 heroes"."""
    return ",".join(catalogue(code).get(f"typed-counted.{effect}", "") for code in LANGUAGES).split(",")
