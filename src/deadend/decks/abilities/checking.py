"""Gives a card the abilities of its cell, and says what is wrong with any that it cannot have."""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Any

from deadend.base.errors import BadInput, Problem, bad, quote
from deadend.decks import limits
from deadend.decks.abilities.syntax import GIFTS, Written, as_ability, example_of, parts_of, read_ability
from deadend.decks.vocabulary import meaning, quoted_spelling, unknown_word, with_guess
from deadend.engine.abilities.bonuses import FLAT
from deadend.engine.abilities.kind import (
    AIMS,
    BONUS,
    GIFT,
    HOLDER,
    OR,
    PAY,
    SELF,
    TARGETS,
    TRIGGER,
    AbilityKind,
    Effect,
)
from deadend.engine.abilities.lasting import GIVE, NOTE
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS, abilities_of
from deadend.engine.abilities.traits import LEADER, LONER
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_DRAW, ON_USE, ON_WIN
from deadend.engine.cards import EFFECTS, Card
from deadend.words.catalogue import Phrase

_MOST_TOLD = 10  # wrong abilities, or wrong targets, of one card


def give_abilities(card: Card, cell: str, rows: Mapping[str, Mapping[str, Any]] | None = None) -> None:
    """Gives a `blank_card` each sound ability of its tidy cell, and then raises `BadInput` for any other.

    The errors take cards' names from `rows`, by id.
    """
    parts = parts_of(cell)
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
            card.give(as_ability(written))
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
        yield Problem(Phrase("deck.effect-and-use", text=quoted_spelling("effect", card.effect)))
    elif kind is NOTE:
        yield from _unfinished(written, kind, bool(written.text), rows)
        if len(written.text) > limits.SENTENCE_LENGTH:
            yield Problem(Phrase("deck.long-note", n=limits.SENTENCE_LENGTH))
    elif kind.form == GIFT and len(written.targets) > 1 and not written.effects:
        yield from _not_a_gift(text)
    elif kind.form == GIFT:
        yield from _unfinished(written, kind, bool(written.effects), rows)
        for gift in written.effects:
            yield from _unfinished(gift, GIFTS[gift.name], True, rows)
    elif len([effect for effect in written.effects if effect.name != OR]) > limits.EFFECTS:
        yield Problem(Phrase("deck.too-many-effects", n=limits.EFFECTS))
    elif not written.effects:
        yield from _unfinished(written, kind, str(written) == text, rows)
    else:
        in_order = [OR, *(effect.name for effect in written.effects), OR]
        if any(before in (OR, PAY) and after == OR for before, after in pairwise(in_order)):
            yield Problem(Phrase("deck.empty-row", text=written.quoted(rows)))
        for effect in written.effects:
            if wrong_aim := _wrong_aim(effect):
                yield wrong_aim
            elif effect_kind := TRIGGER_EFFECTS.get(effect.name):
                yield from _unfinished(effect, effect_kind, True, rows)
                yield from _out_of_place(card, effect, effect_kind, rows)
            elif (stray := read_ability(effect.name)).kind:
                yield Problem(Phrase("deck.not-an-effect", text=stray.quoted(rows)))
            else:
                yield from unknown_word("deck.bad-trigger-effect", "ability", effect.name, TRIGGER_EFFECTS).problems


def _not_a_gift(text: str) -> Iterator[Problem]:
    traits = [name for name, kind in GIFTS.items() if kind.form != BONUS]
    names = [quoted_spelling("ability", name) for name in traits]
    cause = Phrase("deck.not-a-gift", text=quote(text), names=names, example=_example(GIVE))
    yield Problem(with_guess(cause, "ability", text.split()[2:], traits))


def _wrong_aim(effect: Written) -> Problem | None:
    """Returns the problem of an effect whose target cannot be read, or that has one and takes none."""
    text = str(effect)
    verb, *rest = text.split()
    kind = TRIGGER_EFFECTS.get(meaning("ability", verb) or "")
    rest = [word for word in rest if word.isalpha()]
    if not kind or kind.target or not rest or (effect.kind and not effect.amount.isalpha()):
        return None
    if kind.aims_at:
        aims = [quoted_spelling("ability", aim) for aim in AIMS]
        return Problem(with_guess(Phrase("deck.bad-aim", text=quote(text), aims=aims), "ability", rest, AIMS))
    if any(meaning("ability", " ".join(rest[start:end])) in AIMS for start in range(4) for end in range(start, 7)):
        names = [quoted_spelling("ability", name) for name, it in TRIGGER_EFFECTS.items() if it.aims_at]
        return Problem(Phrase("deck.no-aim", text=quote(text), example=_example(kind), names=names))
    return None


def _out_of_place(
    card: Card, effect: Written, kind: Effect, rows: Mapping[str, Mapping[str, Any]]
) -> Iterator[Problem]:
    """Yields a problem if the effect speaks of its own card, or of its holder, and this card cannot be that."""
    aim, owners = effect.aim or kind.usual_aim, kind.owners
    if aim == HOLDER:
        owners = ("weapon",)
    elif aim == SELF:
        owners = tuple(dict.fromkeys([*TARGETS[kind.aims_at], *["character"] * (kind.aims_at == "weapon")]))
    if aim == HOLDER and kind.aims_at == "enemy":
        yield Problem(Phrase("deck.unfinished", text=effect.quoted(rows), example=_example(kind)))
    elif owners and card.type not in owners:
        types = [Phrase(f"type.{card_type}") for card_type in owners]
        yield Problem(Phrase("deck.other-carrier", text=effect.quoted(rows), types=types))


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
    if meaning("ability", text.partition(" ")[0]) == GIVE.name and GIVE in own:
        return BadInput(*_not_a_gift(text))
    examples = [_example(kind) for kind in own if kind is not NOTE]
    return unknown_word("deck.bad-ability", "ability", text, ABILITIES, examples=examples)


def _unfinished(
    written: Written, kind: AbilityKind, is_tidy: bool, rows: Mapping[str, Mapping[str, Any]]
) -> Iterator[Problem]:
    has_bad_amount = written.has_bad_amount
    if has_bad_amount and written.amount:
        yield Problem(Phrase("deck.bad-amount", text=written.quoted(rows), low=kind.amounts[0], high=kind.amounts[-1]))
    elif kind.name in TRIGGER_EFFECTS and kind.target and len(written.targets) > 1:
        yield Problem(Phrase("deck.one-card", text=written.quoted(rows)))
    elif has_bad_amount or kind.form == TRIGGER or (kind.target and not written.targets) or not is_tidy:
        yield Problem(Phrase("deck.unfinished", text=written.quoted(rows), example=_example(kind)))


def _example(kind: AbilityKind) -> Phrase:
    """Returns how the ability is written, with … for any card."""
    written = example_of(kind)
    written.targets = ["…"] if kind.target else []
    written.effects = [Written(FLAT.name)] if kind.form == GIFT else written.effects
    return written.quoted({})
