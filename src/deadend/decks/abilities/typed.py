"""Reads an ability cell as people type it, in either language and with cards' names, into our own spelling.

The spellings are the `typed-` lists of `words/*/abilities.toml`. Whatever cannot be read is left as it is, for the
checks to name.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from deadend.decks.abilities.card_names import CardNames
from deadend.decks.abilities.syntax import THEN, Written, read_ability, tidy
from deadend.decks.vocabulary import meaning, name_key, spellings, spellings_of
from deadend.engine.abilities.bonuses import WIELDING, WITH
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.kind import BONUS, TRIGGER
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS

_LONGEST_GUESSED = 1_000  # letters: a longer cell must be written with ids, in English
_NUMBER = re.compile(r"(?<![\w+-])([+-]?) ?(?<![.,])([0-9]{1,9})(?:[.,]00?)?(?!\w|[.,][0-9])")  # `+ 2`, `2.0`
# Outside its number, an ability has words and their punctuation. Any other sign might be a part of the number.
_ONLY_WORDS = re.compile(r"""(?:[\w\s:,.!¡()'"“”«»\u0300-\u036f]|(?<=[^\W\d])-(?=[^\W\d]))*""")
_NUMBER_WORDS = {"one": 1, "a": 1, "an": 1, "un": 1, "una": 1, "uno": 1, "two": 2, "dos": 2, "three": 3, "tres": 3}
_FILLERS = ("a", "de", "only", "solo")
_THEN = r"(?:then|luego|despu[eé]s|entonces)"
_BETWEEN = re.compile(rf"(,? (?:(?:and|y) )?{_THEN},? |,? (?:and|y|e|&) |[,.]? ?\n|[,.] |,(?=[+-]))")
_TRIGGER_WORDS = 4
_MOST_PIECES = 40  # between two semicolons; each is read in several ways


class AbilityReader:
    """Reads the ability cells of one deck, whose rows have their ids and types already."""

    def __init__(self, cards: Sequence[Mapping[str, Any]]) -> None:
        self.names = CardNames(cards)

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
            if Written(head).is_trigger:
                yield f"{head}: {f' {THEN} '.join(self._one(it, card_type) for it in effects if it)}".strip()
            else:
                yield (card_type == "event" and meaning("effect", head)) or self._one(head, card_type)

    def _is_ours(self, part: str) -> bool:
        """Returns whether it is in our spelling already. A word that is an id is then always that id."""
        written = read_ability(part)
        return str(written) == part and all(
            it.kind and not it.has_bad_amount and self.names.are(it.targets, it.target_type)
            for it in written.effects or [written]
        )

    def _pieces(self, part: str, card_type: str) -> list[list[str]]:
        """Returns the text of each ability or, for a trigger, its name and the text of each effect."""
        pieces = ["", *_BETWEEN.split(part, _MOST_PIECES)]
        abilities: list[list[str]] = []
        for between, piece in zip(pieces[::2], pieces[1::2], strict=True):
            last, written = abilities[-1] if abilities else [""], _read(piece)
            is_named = piece in self.names and bool((before := _read(last[-1][:40])) and before.target_type)
            is_effect = bool(written and written.name in TRIGGER_EFFECTS) and not is_named
            if trigger := _trigger(piece):
                abilities.append(trigger)
            elif Written(last[0]).is_trigger and (is_effect or not last[-1] or re.search(_THEN, between)):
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
        several = re.fullmatch(r"(.+) [x×] ?([2-9]|10)", text)
        if several and written.kind is GAIN and " ".join(written.targets) not in self.names:
            return f" {THEN} ".join([self._one(several[1], card_type)] * int(several[2]))
        if written.target_type:
            written.targets = self.names.targets(written, card_type)
            weapons = self.names.are(written.targets, "weapon")
            if card_type == "character" and written.kind is WITH and weapons and re.match(r"[^a-z]+con ", text):
                written.name = WIELDING.name  # Spanish has one word for both
        return str(written) if bool(written.targets) == bool(written.target_type) else text


def _meaning(typed: str) -> str | None:
    return meaning("ability", typed) if _ONLY_WORDS.fullmatch(typed) else None


def _trigger(piece: str) -> list[str]:
    """Returns the trigger that the piece begins with, and the rest. Without a colon, that must be an effect."""
    words = piece.split(" ")
    for end in range(min(len(words), _TRIGGER_WORDS), 0, -1):
        head, rest = " ".join(words[:end]), re.sub(r"^(-|->|→) (?![0-9])", "", " ".join(words[end:]))
        name = _meaning(head)
        is_unclear = rest.startswith("- ")  # in "if you win - 2 supplies", the dash may or may not be a minus
        if name and Written(name).is_trigger and (":" in head or not rest or (_read(rest) and not is_unclear)):
            return [name, rest]
    return []


def _read(text: str) -> Written | None:
    """Returns the ability or the effect that this text is in either language, with its targets as words."""
    if written := _listed(text):
        return written
    text = _NUMBER.sub(lambda number: "".join(number.groups()) if not number.start() else number[0], text)
    for table in (ABILITIES, TRIGGER_EFFECTS):
        written = read_ability(text, _meaning, table)
        written.targets = " ".join(written.targets).replace(",", " ").split()
        if (kind := table.get(written.name)) and kind.form != TRIGGER and re.fullmatch(r"(-?[0-9]+)?", written.amount):
            return None if kind.form == BONUS and text == kind.name else written  # a bonus needs its number
    return None


def _listed(text: str) -> Written | None:
    """Returns the ability or effect without targets that the text spells, wherever its number stands."""
    words, number = _words_and_number(text)
    if words not in _phrases() or not _ONLY_WORDS.fullmatch(_NUMBER.sub(" ", text, 1)):
        return None
    name, is_less, its_number = _phrases()[words]
    if not Written(name).amounts:
        return Written(name) if number in (None, its_number) else None
    return None if number is None else Written(name, str(-abs(number) if is_less else number))


def _words_and_number(text: str) -> tuple[frozenset[str], int | None]:
    """Returns a text's words, without plural endings, and its number, in digits or in letters."""
    found = _NUMBER.search(text)
    words = name_key(text.replace(found[0], " ", 1) if found else text).split("-")
    spelt = [] if found else [word for word in words if word in _NUMBER_WORDS][-1:]
    number = int(found[1] + found[2]) if found else _NUMBER_WORDS[spelt[0]] if spelt else None
    return frozenset(re.sub("e?s?$", "", word) for word in words if word not in (*_FILLERS, *spelt)), number


@cache
def _phrases() -> dict[frozenset[str], tuple[str, bool, int | None]]:
    """Returns, by the words of each listed spelling, its ability's name, whether it takes away, and its own number."""
    phrases = {}
    for group in ("ability", "less", "phrase"):
        for typed, name in spellings(group).items():
            if not Written(name).target_type and not Written(name).is_trigger:
                for noun in ("", *spellings_of("counted", name)):
                    words, number = _words_and_number(f"{typed} {noun}")
                    phrases[words] = name, group == "less", number
    return phrases
