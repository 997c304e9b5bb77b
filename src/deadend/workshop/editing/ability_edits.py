"""Applies the editor's changes to a card's abilities, by the engine's tables.

A field is `ability.PLACE.PART`, where the part is `kind`, `amount`, `every`, `aim`, `join` or a target's number. The
field of an event's rulebook effect is `ability`, and that of the note is `ability.note`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from deadend.base.errors import bad, quote
from deadend.base.parsing import text_of
from deadend.decks import limits
from deadend.decks.abilities.syntax import THEN, Written, example_of, parts_of, read_ability, typed_amount
from deadend.decks.draft import Cells, Draft, chosen
from deadend.engine.abilities.bonuses import FLAT
from deadend.engine.abilities.kind import BONUS, OR, PAY, AbilityKind, Effect
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import EFFECTS
from deadend.workshop.editing import offers
from deadend.workshop.editing.ability_cells import (
    NOTE_FIELD,
    abilities_in,
    cell_from,
    effect_of,
    ends_option,
    find,
    note_of,
    set_steps,
    steps_of,
)
from deadend.workshop.editing.offers import Named

Earlier = dict[object, Written]  # what one line of menus held before, by the shape of the choice that held it


def add_ability(draft: Draft, card_id: str, trigger: str = "", as_option: bool = False) -> str:
    """Adds an ability or, given the place of a `trigger`, an effect or another option to that. Returns its place."""
    card, named = draft.card(card_id), offers.kinds_in(draft)
    with _editing(card) as abilities:
        if not trigger and (kinds := offers.kinds_for(card)):
            _check_room(card)
            abilities.append(_new(named, card, kinds, abilities))
            return str(len(abilities) - 1)
        number, step = find(abilities, trigger)
        if step is not None or not (ability := abilities[number]).is_trigger:
            raise bad("editor.no-field", text=quote(trigger))
        if len(steps := steps_of(ability)) >= limits.EFFECTS:
            raise bad("deck.too-many-effects", n=limits.EFFECTS)
        set_steps(ability, [*steps, (_new_effect(named, card, ability), as_option)])
        return f"{trigger}.then.{len(steps)}"


def remove_ability(draft: Draft, card_id: str, place: str, aside: Cells) -> None:
    aside.pop("kinds", None)  # they are kept by place, and the places shift
    with _editing(draft.card(card_id)) as abilities:
        number, step = find(abilities, place)
        if step is None or not abilities[number].is_trigger:
            del abilities[number]
            return
        steps = steps_of(abilities[number])
        if steps.pop(step)[1] and step < len(steps):  # the rest of its option stays an option
            steps[step] = steps[step][0], True
        set_steps(abilities[number], steps)


def move_up(draft: Draft, card_id: str, place: str, aside: Cells) -> str:
    """Swaps an effect, or an ability, with the one before it. Returns its new place."""
    aside.pop("kinds", None)
    with _editing(draft.card(card_id)) as abilities:
        number, step = find(abilities, place)
        if step is None:
            abilities.insert(max(0, number - 1), abilities.pop(number))
            return str(max(0, number - 1))
        effects, joins = map(list, zip(*steps_of(abilities[number]), strict=True))
        effects.insert(max(0, step - 1), effects.pop(step))
        set_steps(abilities[number], list(zip(effects, joins, strict=True)))
        return f"{number}.then.{max(0, step - 1)}"


def set_ability(draft: Draft, card_id: str, field: str, text: str, aside: Cells) -> None:
    """Sets a field. What the card cannot hold any more waits in `aside`, since a menu passes through its choices."""
    card, named = draft.card(card_id), offers.kinds_in(draft)
    if field == "ability" and card["type"] == "event":
        _fit(card, "event", chosen(text, EFFECTS) if text else "", aside)
        if not (text or abilities_in(card)):
            card["ability"] = cell_from("", [_new(named, card, [ON_USE], [])], note_of(card))
    elif field == NOTE_FIELD:
        if (note := " ".join(text_of(text, limits.TEXT_LENGTH).split())) and not note_of(card):
            _check_room(card)
        card["ability"] = cell_from(effect_of(card), abilities_in(card), note)
    elif found := re.fullmatch(r"ability\.(.+)\.(kind|amount|every|aim|join|[0-9]{1,5})", field):
        with _editing(card) as abilities:
            number, step = find(abilities, found[1])
            earlier = aside.setdefault("kinds", {}).setdefault(found[1], {})
            _set_part(named, card, abilities[number], step, found[2], text, earlier)
    else:
        raise bad("editor.no-field", text=quote(field))


def retype_abilities(card: Cells, card_type: str, aside: Cells) -> None:
    """Changes the card's type, and leaves it the abilities that this type may have. The rest wait in `aside`."""
    if card["type"] == "event":
        aside["effect"] = effect_of(card)
    _fit(card, card_type, aside.get("effect", "") if card_type == "event" else "", aside)
    if card_type == "event" and not (effect_of(card) or abilities_in(card)):
        card["ability"] = cell_from(next(iter(EFFECTS)), [], note_of(card))


def _fit(card: Cells, card_type: str, effect: str, aside: Cells) -> None:
    abilities, kinds = abilities_in(card), offers.kinds_of_type(card_type, effect)

    def stays(it: Written) -> bool:
        return it.kind in kinds and all(offers.fits(card_type, step) for step, _ in steps_of(it) if it.is_trigger)

    for number, ability in aside.get("abilities", []):
        abilities.insert(number, ability)
    aside["abilities"] = [(number, ability) for number, ability in enumerate(abilities) if not stays(ability)]
    card |= {"type": card_type, "ability": cell_from(effect, list(filter(stays, abilities)), note_of(card))}


def _check_room(card: Cells) -> None:
    if len(parts_of(card["ability"])) >= limits.ABILITIES:
        raise bad("deck.too-many-abilities", n=limits.ABILITIES)


@contextmanager
def _editing(card: Cells) -> Iterator[list[Written]]:
    yield (abilities := abilities_in(card))
    card["ability"] = cell_from(effect_of(card), abilities, note_of(card))


def _set_part(
    named: Named, card: Cells, ability: Written, step: int | None, part: str, text: str, earlier: Earlier
) -> None:
    steps = steps_of(ability)
    it = ability if step is None else steps[step][0]
    if part == "kind" and text != it.name:
        kinds = offers.kinds_for(card) if step is None else offers.inner_kinds(named, card["type"], ability)
        _set_kind(named, card, it, chosen(text, [kind.name for kind in kinds]), earlier)
        if step is not None and text == PAY and len(steps) < limits.EFFECTS and ends_option(ability, step):
            steps.insert(step + 1, (_new_effect(named, card, ability), False))  # something for the price to buy
            set_steps(ability, steps)
    elif part == "amount":
        # `medic at` would read as a bonus, and `heal all` as if it had its number
        it.amount = re.sub("^[a-z]+$", r"\g<0>?", typed_amount(text)) or "?" * bool(it.aim)
    elif part == "every" and offers.is_count(it):
        it.every = int(chosen(text, [*map(str, offers.EVERY)]))
    elif part == "aim" and isinstance(it.kind, Effect):
        if text != offers.aim_of(it):
            _set_aside(it, earlier)
            it.aim = chosen(text, offers.aims_for(card["type"], it.name))
            _complete(named, card, it, earlier)
    elif part == "join" and step:
        steps[step] = it, chosen(text, (THEN, OR)) == OR
        set_steps(ability, steps)
    elif part.isdigit():
        _set_target(named, ability, it, int(part), text)
    elif part != "kind":
        raise bad("editor.no-field", text=quote(part))


def _set_target(named: Named, ability: Written, it: Written, number: int, text: str) -> None:
    it.targets[number : number + 1] = [chosen(text, offers.targets_for(named, it))] if text else []
    if not _reads_back(ability):
        raise bad("editor.misread", text=quote(text)) if text else bad("editor.target-needed")


def _reads_back(ability: Written) -> bool:
    """Returns whether its text means what it holds. `+1 per ally` would not, if `ally` were meant as a tag."""

    def shape(it: Written) -> object:
        return it.name, it.targets, it.aim, it.every, [*map(shape, it.effects)]

    return shape(read_ability(str(ability))) == shape(ability)


def _new(named: Named, card: Cells, kinds: Sequence[AbilityKind], present: list[Written]) -> Written:
    """Returns an ability of the plainest of these kinds that would not repeat one that is `present`."""
    kinds = sorted(kinds, key=lambda kind: (kind is not FLAT, kind.section))
    kind = next((kind for kind in kinds if kind.target or all(it.kind is not kind for it in present)), kinds[0])
    ability = Written("")
    _set_kind(named, card, ability, kind.name, {})
    return ability


def _new_effect(named: Named, card: Cells, ability: Written) -> Written:
    return _new(named, card, offers.inner_kinds(named, card["type"], ability), ability.effects)


def _set_kind(named: Named, card: Cells, it: Written, name: str, earlier: Earlier) -> None:
    _set_aside(it, earlier)
    it.name = name
    if not (kind := it.kind):
        return
    it.aim = earlier[name].aim if name in earlier else example_of(kind).aim
    if isinstance(kind, Effect) and not offers.fits(card["type"], it):
        it.aim = offers.aims_for(card["type"], name)[0]
    it.every = earlier[name].every if name in earlier else 1
    _complete(named, card, it, earlier)


def _set_aside(it: Written, earlier: Earlier) -> None:
    shapes = [it.name, ("targets", it.target_type), ("form", it.kind and it.kind.form)]
    earlier |= dict.fromkeys([*shapes, *["amount"] * offers.needs_amount(it)], replace(it))


def _complete(named: Named, card: Cells, it: Written, earlier: Earlier) -> None:
    """Gives it the number, targets and effects that it last had in a choice of that shape, or else its first."""
    assert it.kind
    example, words = example_of(it.kind), offers.targets_for(named, it)
    it.amount = earlier.get("amount", it).amount if offers.needs_amount(it) else "1"
    if it.has_bad_amount:
        it.amount = example.amount
    it.effects = earlier.get(("form", it.kind.form), Written("")).effects
    if (it.is_trigger or offers.is_gift(it)) and not it.effects:
        it.effects = [_new_effect(named, card, it)]
    it.targets = [word for word in earlier.get(("targets", it.target_type), Written("")).targets if word in words]
    if it.kind.target and not (it.targets and (it.kind.form != BONUS or _reads_back(it))):
        types = [word for word in example.targets if word in words and named[word][0]["id"] != word]
        it.targets = types or [word for word in words if named[word][0]["id"] == word != card["id"]][:1] or words[:1]
    if not it.kind.carriers and it.kind.target:
        del it.targets[1:]
