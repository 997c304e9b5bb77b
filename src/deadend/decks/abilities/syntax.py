"""Reads and writes a card's abilities, such as `medic 1; +2 at forest bunker`, by the engine's table of them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import dropwhile, groupby, pairwise
from typing import Any

from deadend.base.parsing import plain_numbers, read_whole
from deadend.decks.columns import in_language
from deadend.decks.vocabulary import usual_spelling
from deadend.engine.abilities.bonuses import FLAT, PER_KIND
from deadend.engine.abilities.kind import (
    AIMS,
    BONUS,
    COUNT,
    GIFT,
    NOTE_FORM,
    OR,
    PAY,
    SELF,
    TRIGGER,
    Ability,
    AbilityKind,
    Bonus,
    Effect,
)
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.cards import Card
from deadend.words.catalogue import LANGUAGES, InEach, Phrase, Words
from deadend.words.text import shorten

THEN = "then"
_LONGEST_NAME = 3  # words
_MOST_KINDS = 50  # that one gift names
# A card may be called `then` or `or`, so neither parts two effects where it is the last word or precedes the other.
_BETWEEN_EFFECTS = re.compile(rf"\s({THEN}|{OR})\s(?!(?:{THEN}|{OR})\s|$)")
_NOTE = re.compile(rf"(?:^|;)\s*'?({NOTE.name}\s*:)", re.IGNORECASE)
GIFTS = {name: kind for name, kind in ABILITIES.items() if kind.can_be_given}
_PLURALS = {kind.plural: name for name, kind in ABILITIES.items() if isinstance(kind, Bonus) and kind.plural}


@dataclass
class Written:
    """An ability, or an effect of a trigger, as it is written: finished or not. An unknown `name` is kept as it is.

    The other fields are those of an `Ability`.
    """

    name: str
    amount: str = "1"  # as typed, less a plus sign
    targets: list[str] = field(default_factory=list)
    effects: list["Written"] = field(default_factory=list)
    aim: str = ""
    every: int = 1
    text: str = ""

    @property
    def kind(self) -> AbilityKind | None:
        return ABILITIES.get(self.name) or TRIGGER_EFFECTS.get(self.name)

    @property
    def is_trigger(self) -> bool:
        return bool(self.kind and self.kind.form == TRIGGER)

    @property
    def target_type(self) -> str:
        """Which cards it names, or may name after its aim: a key of `TARGETS`, or nothing."""
        kind = self.kind
        return kind.aims_at if isinstance(kind, Effect) and self.aim in AIMS[2:] else kind.target if kind else ""

    @property
    def amounts(self) -> range:
        """The numbers that it may have. There are none if it takes no number."""
        return self.kind.amounts if self.kind else range(0)

    @property
    def has_bad_amount(self) -> bool:
        number = re.fullmatch(r"-?[0-9]{1,9}", self.amount)
        return bool(self.amounts) and not (number and int(self.amount) in self.amounts)

    def spelt(self, spell: Callable[[str], str], list_of: Callable[[list[str]], str]) -> str:
        """Returns its text. `spell` gives a spelling for each word of ours, and `list_of` one for its targets."""
        if not (kind := self.kind):
            return self.name
        name, signed = spell(self.name), f"{'' if self.amount[:1] == '-' else '+'}{self.amount}"
        inner, parts = [effect.spelt(spell, list_of) for effect in self.effects], []
        if kind.form == NOTE_FORM:
            parts = [f"{name}:", self.text]
        elif kind.form == TRIGGER:
            are_joined = (OR not in (one.name, other.name) for one, other in pairwise(self.effects))
            rest = (
                f"{spell(THEN)} {text}" if joined else text for text, joined in zip(inner[1:], are_joined, strict=True)
            )
            parts = [f"{name}:", *inner[:1], *rest]
        elif isinstance(kind, Bonus):
            if self.every != 1:
                name = f"{spell(PER_KIND.name)} {self.every} {spell(kind.plural) if kind.plural else ''}".strip()
            parts = [signed, "" if kind is FLAT else name, list_of(self.targets)]
        else:
            is_understood = isinstance(kind, Effect) and kind.counts_targets and self.aim and self.amount == "1"
            amount = "" if is_understood or not self.amounts else signed if kind.is_signed else self.amount
            parts = [name, amount, self.aim and spell(self.aim), list_of(self.targets), *inner]
        return " ".join(filter(None, parts))

    def __str__(self) -> str:
        return self.spelt(str, " ".join)

    def in_language(self, language: str, card_name: Callable[[str], str] = str) -> str:
        """Returns it as a person would type it in that language, with the names that `card_name` gives to ids."""
        words = Words(language)

        def spell(ours: str) -> str:
            return words("deck.then") if ours == THEN else usual_spelling("ability", ours, language)

        return self.spelt(spell, lambda targets: words.join(map(card_name, targets), "or"))

    def quoted(self, rows: Mapping[str, Mapping[str, Any]]) -> Phrase:
        """Returns it for a message, in the reader's language and with the names in `rows`, by id."""
        texts = InEach({code: shorten(self.in_language(code, partial(_name, rows, code)), 80) for code in LANGUAGES})
        return Phrase("value.quoted", text=texts)


def _name(rows: Mapping[str, Mapping[str, Any]], language: str, card_id: str) -> str:
    return in_language(rows.get(card_id, {}), "name", language) or card_id


def read_ability(
    text: str, meaning: Callable[[str], str | None] = str, table: Mapping[str, AbilityKind] = ABILITIES
) -> Written:
    """Splits an ability into its name, number, and targets or effects. `meaning` turns a spelling into ours."""
    head, colon, tail = text.partition(":")
    if colon and (written := Written(meaning(head.strip()) or "")).name in table:
        if written.kind is NOTE:
            return Written(NOTE.name, text=tail.strip())
        if written.is_trigger:
            parts = _BETWEEN_EFFECTS.split(tail.strip()) if tail.strip() else []
            written.effects = [read_ability(part, meaning, TRIGGER_EFFECTS) for part in parts if part and part != THEN]
            return written
    words, every = text.split(), 1
    if FLAT.name in table and len(words) == 1 and re.match(r"[+-]", text):
        return Written(FLAT.name, text.removeprefix("+"))
    if len(words) > 3 and meaning(words[1]) == PER_KIND.name and re.fullmatch(r"[1-9][0-9]?", words[2]):
        every = int(words.pop(2))
        if plural := _PLURALS.get(meaning(" ".join(words[2:])) or ""):
            return Written(plural, words[0].removeprefix("+"), every=every)
    for start in (1, 0):  # a bonus has its number first
        for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
            kind = table.get(meaning(" ".join(words[start:end])) or "")
            if kind and kind is not FLAT and (kind.form == BONUS) == bool(start):
                written = Written(kind.name, words[0].removeprefix("+") if start else "1", every=every)
                if _read_rest(written, kind, words[end:], meaning):
                    return written
    return Written(text, "")  # with no number, the rulebook's `break` is written back as it was


def _read_rest(written: Written, kind: AbilityKind, rest: list[str], meaning: Callable[[str], str | None]) -> bool:
    """Fills the ability in from the words after its name, and returns whether they fit it."""
    may_aim = isinstance(kind, Effect) and bool(kind.aims_at)
    if kind.form == COUNT and not (may_aim and rest and meaning(rest[0]) in AIMS):
        written.amount = rest.pop(0).removeprefix("+") if rest else ""
    if may_aim and rest and (aim := meaning(rest[0])) in AIMS:
        written.aim, rest = aim, rest[1:]
    if kind.form == GIFT:
        gifts = (
            (end, read_ability(" ".join(rest[end:]), meaning, GIFTS)) for end in range(1, min(len(rest), _MOST_KINDS))
        )
        if gift := next(((end, it) for end, it in gifts if it.name in GIFTS), None):
            written.effects, rest = [gift[1]], rest[: gift[0]]
    written.targets = rest
    return bool(written.target_type) or not rest


def typed_amount(text: str) -> str:
    """Returns a `Written.amount` for a field's text. What is no whole number becomes a word that the checks refuse."""
    if (number := read_whole(text)) is not None:
        return str(number)
    # A space, a colon or a semicolon would change how the rest of the cell reads, and a plus would be taken off.
    return re.sub(r"[^0-9a-z.,/-]", "?", plain_numbers(text.strip().lower())[:20])


def parts_of(cell: str) -> list[str]:
    """Returns the text of each ability in a cell. A note runs to the cell's end, semicolons and all."""
    found = _NOTE.search(cell)
    parts = [*cell[: found.start()].split(";"), cell[found.start(1) :]] if found else cell.split(";")
    return [part.strip() for part in parts if part.strip()]


def split_abilities(cell: str) -> list[Written]:
    return [read_ability(part) for part in parts_of(cell)]


@lru_cache(maxsize=2_000)
def kinds_named(cell: str) -> tuple[str, ...]:
    return tuple(word for each in split_abilities(cell) for it in [each, *each.effects] for word in it.targets)


def join_abilities(abilities: Iterable[Written]) -> str:
    return "; ".join(map(str, abilities))


def as_written(it: Ability) -> Written:
    aim = "" if isinstance(it.kind, Effect) and it.aim == it.kind.usual_aim == SELF else it.aim
    return Written(
        it.kind.name, str(it.amount), list(it.targets), [*map(as_written, it.effects)], aim, it.every, it.text
    )


def as_ability(it: Written) -> Ability:
    return Ability(it.name, int(it.amount), it.targets, [*map(as_ability, it.effects)], it.aim, it.every, it.text)


def added_up(abilities: Iterable[Ability]) -> list[Ability]:
    """Returns bonuses or effects with each run of like ones as one: `heal 1 then heal 1` is `heal 2`."""

    def likeness(it: Ability) -> object:
        stands_alone = it.aim or it.effects or it.kind.name in (PAY, OR) or it.kind.form == NOTE_FORM
        return id(it) if stands_alone else (it.kind, it.targets, it.amount < 0, it.every)

    runs = (list(run) for _, run in groupby(abilities, likeness))
    return [
        run[0] if len(run) == 1 else as_ability(replace(as_written(run[0]), amount=str(sum(it.amount for it in run))))
        for run in runs
    ]


def ability_cell(card: Card) -> str:
    """Returns the cell that would give a card its effect and its abilities."""
    return "; ".join(filter(None, [card.effect, join_abilities(map(as_written, card.abilities))]))


@lru_cache(maxsize=2_000)
def tidy(cell: str) -> str:
    """Returns the cell in lower case and evenly spaced, without the apostrophe that spreadsheets need before a `+`.

    A note keeps its own letters.
    """
    if found := _NOTE.search(cell):
        note = " ".join(cell[found.end() :].split())
        return "; ".join(filter(None, [tidy(cell[: found.start()]), f"{NOTE.name}: {note}".strip()]))
    text = plain_numbers(cell.lower()).strip().removeprefix("'").replace(":", ": ")
    return "; ".join(" ".join(part.split()).replace(" :", ":") for part in text.split(";") if part.strip())


def without_targets(cell: str, gone: Set[str]) -> str:
    """Returns the cell with no mention of these cards. What named no other goes too, as does an emptied trigger."""

    def kept(abilities: list[Written]) -> Iterator[Written]:
        for it in abilities:
            targets, effects = [target for target in it.targets if target not in gone], list(kept(it.effects))
            if it.is_trigger:  # a row that has lost all of its effects goes, with its price
                rows = (list(row) for is_or, row in groupby(effects, lambda each: each.name == OR) if not is_or)
                left = (list(dropwhile(lambda each: each.name == PAY, row[::-1]))[::-1] for row in rows)
                effects = [each for row in left if row for each in [Written(OR), *row]][1:]
            if bool(targets) == bool(it.targets) and bool(effects) == bool(it.effects):
                yield replace(it, targets=targets, effects=effects)

    abilities = split_abilities(cell)
    return cell if (left := list(kept(abilities))) == abilities else join_abilities(left)


def example_of(kind: AbilityKind) -> Written:
    return read_ability(kind.example, table={kind.name: kind})
