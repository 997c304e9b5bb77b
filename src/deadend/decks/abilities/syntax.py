"""Reads and writes a card's abilities, such as `medic 1; +2 at forest bunker`, by the engine's table of them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from itertools import groupby, islice
from typing import Any

from deadend.base.errors import BadInput, Problem, bad, quote
from deadend.base.parsing import plain_numbers, read_whole
from deadend.decks import limits
from deadend.decks.columns import in_language, quoted_name
from deadend.decks.vocabulary import name_key, unknown_word, usual_spelling
from deadend.engine.abilities.kind import BONUS, COUNT, TARGETS, TRIGGER, Ability, AbilityKind
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS, abilities_of
from deadend.engine.abilities.traits import LEADER, LONER
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_DRAW, ON_USE, ON_WIN
from deadend.engine.cards import EFFECTS, STORABLE, Card
from deadend.words.catalogue import LANGUAGES, InEach, Phrase, Words
from deadend.words.text import shorten

TARGET_TYPES = tuple(dict.fromkeys(card_type for types in TARGETS.values() for card_type in types))
THEN = "then"
_MOST_TOLD = 10  # wrong abilities, or wrong targets, of one card
_LONGEST_NAME = 3  # words


@dataclass
class Written:
    """An ability, or an effect of a trigger, as it is written: finished or not. An unknown `name` is kept as it is."""

    name: str
    amount: str = "1"  # as typed, less a plus sign
    targets: list[str] = field(default_factory=list)
    effects: list["Written"] = field(default_factory=list)

    @property
    def kind(self) -> AbilityKind | None:
        return ABILITIES.get(self.name) or TRIGGER_EFFECTS.get(self.name)

    @property
    def is_trigger(self) -> bool:
        return bool(self.kind and self.kind.form == TRIGGER)

    @property
    def target_type(self) -> str:
        """Which cards it names: a key of `TARGETS`, or nothing."""
        return self.kind.target if self.kind else ""

    @property
    def amounts(self) -> range:
        """The numbers that it may have. There are none if it takes no number."""
        return self.kind.amounts if self.kind else range(0)

    @property
    def has_bad_amount(self) -> bool:
        number = re.fullmatch(r"-?[0-9]{1,9}", self.amount)
        return bool(self.amounts) and not (number and int(self.amount) in self.amounts)

    def spelt(self, name: str, rest: str) -> str:
        """Returns its text, with this spelling of its name and of its targets or effects."""
        if self.kind and self.kind.form == BONUS:
            return f"{'' if self.amount[:1] == '-' else '+'}{self.amount} {name} {rest}".strip()
        return " ".join(filter(None, [name + ":" * self.is_trigger, self.amount if self.amounts else "", rest]))

    def __str__(self) -> str:
        return self.spelt(self.name, f" {THEN} ".join(map(str, self.effects)) or " ".join(self.targets))

    def in_language(self, language: str, card_name: Callable[[str], str] = str) -> str:
        """Returns it as a person would type it in that language, with the names that `card_name` gives to ids."""
        if not self.kind:
            return self.name
        words = Words(language)
        effects = f" {words('deck.then')} ".join(effect.in_language(language, card_name) for effect in self.effects)
        targets = words.join(map(card_name, self.targets), "or")
        return self.spelt(usual_spelling("ability", self.name, language), effects or targets)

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
    if colon and (trigger := Written(meaning(head.strip()) or "")).is_trigger:
        parts = re.split(rf"\s{THEN}\s(?!{THEN}\s|$)", tail.strip()) if tail.strip() else []  # a card may be `then`
        trigger.effects = [read_ability(part, meaning, TRIGGER_EFFECTS) for part in parts]
        return trigger
    words = text.split()
    for start in (1, 0):  # a bonus has its number first
        for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
            kind = table.get(meaning(" ".join(words[start:end])) or "")
            if not kind or (kind.form == BONUS) != bool(start):
                continue
            rest = words[end:]
            amount = words[0] if start else rest.pop(0) if kind.form == COUNT and rest else ""
            if kind.target or not rest:
                return Written(kind.name, amount.removeprefix("+") if kind.amounts else "1", rest)
    return Written(text, "")  # with no number, the rulebook's `break` is written back as it was


def typed_amount(text: str) -> str:
    """Returns a `Written.amount` for a field's text. What is no whole number becomes a word that the checks refuse."""
    if (number := read_whole(text)) is not None:
        return str(number)
    # A space, a colon or a semicolon would change how the rest of the cell reads, and a plus would be taken off.
    return re.sub(r"[^0-9a-z.,/-]", "?", plain_numbers(text.strip().lower())[:20])


def split_abilities(cell: str) -> list[Written]:
    return [read_ability(part.strip()) for part in cell.split(";") if part.strip()]


def join_abilities(abilities: Iterable[Written]) -> str:
    return "; ".join(map(str, abilities))


def as_written(ability: Ability) -> Written:
    return Written(ability.kind.name, str(ability.amount), list(ability.targets), [*map(as_written, ability.effects)])


def _ability(written: Written) -> Ability:
    return Ability(written.name, int(written.amount), written.targets, [*map(_ability, written.effects)])


def added_up(abilities: Iterable[Ability]) -> list[Ability]:
    """Returns bonuses or effects with each run of like ones as one: `heal 1 then heal 1` is `heal 2`."""
    runs = (list(run) for _, run in groupby(abilities, lambda it: (it.kind, it.targets, it.amount < 0)))
    return [Ability(run[0].kind.name, sum(it.amount for it in run), list(run[0].targets)) for run in runs]


def ability_cell(card: Card) -> str:
    """Returns the cell that would give a card its effect and its abilities."""
    return "; ".join(filter(None, [card.effect, join_abilities(map(as_written, card.abilities))]))


def tidy(cell: str) -> str:
    """Returns the cell in lower case and evenly spaced, without the apostrophe that spreadsheets need before a `+`."""
    text = plain_numbers(cell.lower()).strip().removeprefix("'").replace(":", ": ")
    return "; ".join(" ".join(part.split()).replace(" :", ":") for part in text.split(";") if part.strip())


def without_targets(cell: str, gone: Set[str]) -> str:
    """Returns the cell with no mention of these cards. What named no other goes too, as does an emptied trigger."""

    def kept(abilities: list[Written]) -> Iterator[Written]:
        for it in abilities:
            targets, effects = [target for target in it.targets if target not in gone], list(kept(it.effects))
            if bool(targets or effects) == bool(it.targets or it.effects):
                yield Written(it.name, it.amount, targets, effects)

    abilities = split_abilities(cell)
    return cell if (left := list(kept(abilities))) == abilities else join_abilities(left)


def blank_card(row: Mapping[str, Any]) -> Card:
    """Returns the row's card without its abilities. An event has the first of the rulebook's effects in its cell."""
    effects = [part for part in row["ability"].split("; ") if part in EFFECTS and row["type"] == "event"]
    return Card(row["id"], row["type"], row["count"], row["value"], effects[0] if effects else "")


def give_abilities(card: Card, cell: str, rows: Mapping[str, Mapping[str, Any]] | None = None) -> None:
    """Gives a `blank_card` each sound ability of its tidy cell, and then raises `BadInput` for any other.

    The errors take cards' names from `rows`, by id.
    """
    parts = cell.split("; ") if cell else []
    if len(parts) > limits.ABILITIES:
        raise bad("deck.too-many-abilities", n=limits.ABILITIES)
    if card.effect:
        parts.remove(card.effect)
    elif card.type == "event" and not parts:
        raise bad("deck.no-effect")
    problems: list[Problem] = []
    for part in parts:
        written = read_ability(part)
        found = [*islice(_problems(card, written, part, rows or {}), max(1, _MOST_TOLD - len(problems)))]
        if not found:
            card.give(_ability(written))
        problems += found
    if card.has(LEADER) and card.has(LONER):
        problems.append(Problem(Phrase("deck.leader-and-loner")))
    if problems:
        raise BadInput(*problems)


def _problems(card: Card, written: Written, text: str, rows: Mapping[str, Mapping[str, Any]]) -> Iterator[Problem]:
    """Yields what keeps the card from having this ability."""
    kind = ABILITIES.get(written.name)
    if not kind:
        yield from _unknown(card, text, rows).problems
    elif card.type not in kind.carriers:
        types = [Phrase(f"type.{card_type}") for card_type in kind.carriers]
        yield Problem(Phrase("deck.other-carrier", text=written.quoted(rows), types=types))
    elif kind is ON_USE and card.effect:
        names = InEach({code: usual_spelling("effect", card.effect, code) for code in LANGUAGES})
        yield Problem(Phrase("deck.effect-and-use", text=Phrase("value.quoted", text=names)))
    elif len(written.effects) > limits.EFFECTS:
        yield Problem(Phrase("deck.too-many-effects", n=limits.EFFECTS))
    elif not written.effects:
        yield from _unfinished(written, kind, str(written) == text, rows)
    else:
        for effect in written.effects:
            if effect_kind := TRIGGER_EFFECTS.get(effect.name):
                yield from _unfinished(effect, effect_kind, True, rows)
            elif (stray := read_ability(effect.name)).kind:
                yield Problem(Phrase("deck.not-an-effect", text=stray.quoted(rows)))
            else:
                yield from unknown_word("deck.bad-trigger-effect", "ability", effect.name, TRIGGER_EFFECTS).problems


def _unknown(card: Card, text: str, rows: Mapping[str, Mapping[str, Any]]) -> BadInput:
    """Returns the error for a text that is none of the abilities."""
    own = abilities_of(card.type)
    if ":" in text:
        known = [name for name, kind in ABILITIES.items() if kind.form == TRIGGER]
        return unknown_word("deck.bad-trigger", "ability", text.partition(":")[0], known)
    if card.effect and text in EFFECTS:
        return bad("deck.two-effects")
    if (effect := read_ability(text, table=TRIGGER_EFFECTS)).name in TRIGGER_EFFECTS:
        before = [it.kind for it in reversed(card.abilities) if it.effects]
        likely = next(it for it in (*before, *[ON_USE] * (not card.effect), ON_ARRIVE, ON_WIN, ON_DRAW) if it in own)
        example = Written(likely.name, effects=[effect])
        return bad("deck.no-trigger", text=effect.quoted(rows), example=example.quoted(rows))
    if card.type == "event":
        return unknown_word("deck.bad-effect", "effect", text)
    examples = [_example(kind) for kind in own]
    return unknown_word("deck.bad-ability", "ability", text, ABILITIES, examples=examples)


def _unfinished(
    written: Written, kind: AbilityKind, is_tidy: bool, rows: Mapping[str, Mapping[str, Any]]
) -> Iterator[Problem]:
    has_bad_amount = written.has_bad_amount
    if has_bad_amount and written.amount:
        yield Problem(Phrase("deck.bad-amount", text=written.quoted(rows), low=kind.amounts[0], high=kind.amounts[-1]))
    elif kind.name in TRIGGER_EFFECTS and len(written.targets) > 1:
        yield Problem(Phrase("deck.one-card", text=written.quoted(rows)))
    elif has_bad_amount or kind.form == TRIGGER or bool(written.targets) != bool(kind.target) or not is_tidy:
        yield Problem(Phrase("deck.unfinished", text=written.quoted(rows), example=_example(kind)))


def _example(kind: AbilityKind) -> Phrase:
    """Returns how the ability is written, with … for any card."""
    written = read_ability(kind.example, table={kind.name: kind})
    written.targets = ["…"] if kind.target else []
    return written.quoted({})


def check_targets(card: Card, rows: Mapping[str, Mapping[str, Any]], suggest: bool) -> None:
    """Raises `BadInput` if an ability names a card that the deck lacks. In `rows`, by id, a bad type is empty."""
    problems: list[Problem] = []
    for ability in card.abilities_and_effects():
        wanted = ability.kind.target
        for target in ability.targets:
            row = rows.get(target)
            if (row and can_be_named(row, wanted)) or len(problems) >= _MOST_TOLD:
                continue
            if row:
                cause, found = Phrase(f"deck.no-such-{wanted}", text=quoted_name(row)), Phrase(f"type.{row['type']}")
                problems.append(Problem(Phrase("deck.other-type", problem=cause, type=found)))
            else:
                cause = Phrase(f"deck.no-such-{wanted}", text=quote(target))
                for near in _nearest(target, rows, wanted) if suggest else ():
                    cause = Phrase("error.suggestion", problem=cause, guess=near)
                problems.append(Problem(cause))
    if problems:
        raise BadInput(*problems)


def _nearest(typed: str, rows: Mapping[str, Mapping[str, Any]], wanted: str) -> Iterator[Phrase]:
    """Yields the name of the card whose id or name is nearest to what was typed, and its id if that was meant."""
    fitting = {key: row for key, row in rows.items() if row["type"] in TARGETS[wanted]}
    named = {name_key(_name(rows, code, key)[:80]): key for key in fitting for code in LANGUAGES}
    for near in get_close_matches(name_key(typed[:80]), {*named, *fitting}, 1):
        row = fitting.get(near) or fitting[named[near]]
        yield quoted_name(row) if near in named else Phrase("deck.name-and-id", name=quoted_name(row), id=near)


def can_be_named(row: Mapping[str, Any], wanted: str) -> bool:
    """Returns whether the row's card is one that a target of this kind may name. Of events, only storable ones are."""
    if row["type"] != "event" or "event" not in TARGETS[wanted]:
        return row["type"] in (*TARGETS[wanted], "")
    return bool(blank_card(row).kind & STORABLE) or any(it.kind is ON_USE for it in split_abilities(row["ability"]))
