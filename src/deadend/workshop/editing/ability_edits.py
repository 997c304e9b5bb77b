"""Applies the editor's changes to a card's abilities, by the engine's tables.

An ability's place is `N`, and that of a trigger's effect `N.then.M`. A field is `ability.PLACE.PART`, where the part is
`kind`, `amount` or a target's number. An event's rulebook effect is not counted: its field is `ability`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from string import digits

from deadend.base.errors import bad, quote
from deadend.decks import limits
from deadend.decks.abilities.syntax import (
    Written,
    can_be_named,
    join_abilities,
    read_ability,
    split_abilities,
    typed_amount,
)
from deadend.decks.checks import UNIQUE
from deadend.decks.draft import Cells, Draft, chosen
from deadend.engine.abilities.kind import AbilityKind
from deadend.engine.abilities.table import TRIGGER_EFFECTS, abilities_of
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import EFFECTS

_PLACE = r"([0-9]{1,3})(?:\.then\.([0-9]{1,3}))?"


def effect_of(card: Cells) -> str:
    """Returns the rulebook's effect that an event has, if any."""
    return next((part for part in card["ability"].split("; ") if part in EFFECTS and card["type"] == "event"), "")


def abilities_in(card: Cells) -> list[Written]:
    """Returns the card's abilities, without its rulebook effect."""
    effect = effect_of(card)
    return [ability for ability in split_abilities(card["ability"]) if str(ability) != effect]


def places(card: Cells) -> Iterator[tuple[str, Written]]:
    """Yields each ability, and each effect of a trigger, with its place."""
    for number, ability in enumerate(abilities_in(card)):
        yield str(number), ability
        yield from ((f"{number}.then.{step}", effect) for step, effect in enumerate(ability.effects))


def kinds_for(card: Cells) -> list[AbilityKind]:
    """Returns the abilities that the card may have."""
    return _kinds(card["type"], effect_of(card))


def targets_for(draft: Draft, card: Cells, ability: Written) -> list[Cells]:
    """Returns the cards that this ability of the card may name."""
    if not (wanted := ability.target_type):
        return []
    others = (other for other in draft.cards if other is not card or card["type"] not in UNIQUE)
    return [other for other in others if can_be_named(other | {"count": 1, "value": 0}, wanted)]


def add_ability(draft: Draft, card_id: str, trigger: str = "") -> str:
    """Adds an ability or, given the place of a `trigger`, an effect to that. Returns its place."""
    card = draft.card(card_id)
    with _editing(card) as abilities:
        if not trigger:
            if len(abilities) + bool(effect_of(card)) >= limits.ABILITIES:
                raise bad("deck.too-many-abilities", n=limits.ABILITIES)
            abilities.append(_new(draft, card, kinds_for(card), abilities))
            return str(len(abilities) - 1)
        siblings, number = _find(abilities, trigger)
        if not siblings[number].is_trigger:
            raise bad("editor.no-field", text=quote(trigger))
        if len(effects := siblings[number].effects) >= limits.EFFECTS:
            raise bad("deck.too-many-effects", n=limits.EFFECTS)
        effects.append(_new(draft, card, list(TRIGGER_EFFECTS.values()), effects))
        return f"{trigger}.then.{len(effects) - 1}"


def remove_ability(draft: Draft, card_id: str, place: str, aside: Cells) -> None:
    aside.pop("kinds", None)  # they are kept by place, and the places shift
    with _editing(draft.card(card_id)) as abilities:
        siblings, number = _find(abilities, place)
        del siblings[number]


def move_up(draft: Draft, card_id: str, place: str, aside: Cells) -> str:
    """Swaps an effect, or an ability, with the one before it. Returns its new place."""
    aside.pop("kinds", None)
    with _editing(draft.card(card_id)) as abilities:
        siblings, number = _find(abilities, place)
        earlier = max(0, number - 1)
        siblings.insert(earlier, siblings.pop(number))
    return f"{place.rstrip(digits)}{earlier}"


def set_ability(draft: Draft, card_id: str, field: str, text: str, aside: Cells) -> None:
    """Sets a field. What the card cannot hold any more waits in `aside`, since a menu passes through its choices."""
    card = draft.card(card_id)
    if field == "ability" and card["type"] == "event":
        _fit(card, "event", chosen(text, EFFECTS) if text else "", aside)
        card["ability"] = card["ability"] or str(_new(draft, card, [ON_USE], []))
        return
    if not (found := re.fullmatch(r"ability\.(.+)\.(kind|amount|[0-9]{1,5})", field)):
        raise bad("editor.no-field", text=quote(field))
    place, part = found.groups()
    with _editing(card) as abilities:
        siblings, number = _find(abilities, place)
        ability = siblings[number]
        if part == "amount":
            ability.amount = re.sub("^[a-z]+$", r"\g<0>?", typed_amount(text))  # `medic at` would read as a bonus
        elif part == "kind":
            names = [kind.name for kind in kinds_for(card)] if siblings is abilities else TRIGGER_EFFECTS
            _set_kind(draft, card, ability, chosen(text, names), aside.setdefault("kinds", {}).setdefault(place, {}))
        else:
            ids = [other["id"] for other in targets_for(draft, card, ability)]
            ability.targets[int(part) : int(part) + 1] = [chosen(text, ids)] if text else []


def retype_abilities(card: Cells, card_type: str, aside: Cells) -> None:
    """Changes the card's type, and leaves it the abilities that this type may have. The rest wait in `aside`."""
    if card["type"] == "event":
        aside["effect"] = effect_of(card)
    _fit(card, card_type, aside.get("effect", "") if card_type == "event" else "", aside)
    if card_type == "event" and not card["ability"]:
        card["ability"] = next(iter(EFFECTS))


def _kinds(card_type: str, effect: str) -> list[AbilityKind]:
    return [kind for kind in abilities_of(card_type) if not (effect and kind is ON_USE)]


def _fit(card: Cells, card_type: str, effect: str, aside: Cells) -> None:
    abilities, kinds = abilities_in(card), _kinds(card_type, effect)
    for number, ability in aside.get("abilities", []):
        abilities.insert(number, ability)
    aside["abilities"] = [(number, ability) for number, ability in enumerate(abilities) if ability.kind not in kinds]
    card["type"] = card_type
    _write(card, effect, [ability for ability in abilities if ability.kind in kinds])


@contextmanager
def _editing(card: Cells) -> Iterator[list[Written]]:
    yield (abilities := abilities_in(card))
    _write(card, effect_of(card), abilities)


def _write(card: Cells, effect: str, abilities: list[Written]) -> None:
    card["ability"] = "; ".join(filter(None, [effect, join_abilities(abilities)]))


def _find(abilities: list[Written], place: str) -> tuple[list[Written], int]:
    """Returns the list that holds what is at this place, and its index there."""
    if (found := re.fullmatch(_PLACE, place)) and (number := int(found[1])) < len(abilities):
        if found[2] is None:
            return abilities, number
        if int(found[2]) < len(abilities[number].effects):
            return abilities[number].effects, int(found[2])
    raise bad("editor.no-ability")


def _new(draft: Draft, card: Cells, kinds: Sequence[AbilityKind], present: list[Written]) -> Written:
    """Returns an ability of the first of these kinds that would not repeat one that is `present`."""
    kind = next((kind for kind in kinds if kind.target or all(it.kind is not kind for it in present)), kinds[0])
    ability = Written("")
    _set_kind(draft, card, ability, kind.name, {})
    return ability


def _set_kind(draft: Draft, card: Cells, ability: Written, name: str, earlier: dict[object, Written]) -> None:
    """Changes the kind. It takes the targets or effects that it last had in a kind of that shape, or else its first."""
    earlier[ability.is_trigger, ability.target_type] = Written(ability.name, "", ability.targets, ability.effects)
    ability.name = name
    last = earlier.get((ability.is_trigger, ability.target_type), Written(""))
    ids = [other["id"] for other in targets_for(draft, card, ability)]
    ability.targets = [it for it in last.targets if it in ids] or [it for it in ids if it != card["id"]][:1]
    ability.effects = last.effects
    if ability.is_trigger and not ability.effects:
        ability.effects = [_new(draft, card, list(TRIGGER_EFFECTS.values()), [])]
    if ability.kind and ability.has_bad_amount:
        ability.amount = read_ability(ability.kind.example, table={name: ability.kind}).amount
