"""The strength of heroes (section 4.2) and of zombies (section 5.6), with designers' bonuses (section 8).

Each sum is worked out once. Given a list of `parts`, it also writes its terms there.
"""

from typing import Final, cast

from mypy_extensions import i64

from deadend.engine.abilities.kind import Bonus
from deadend.engine.abilities.traits import VEHICLE
from deadend.engine.cards import ANY_ZOMBIE, FIREWORKS, Card
from deadend.engine.events import Fighter, Part, Tally
from deadend.engine.piles import first
from deadend.engine.prompts import FIGHT
from deadend.engine.rules.infection import is_sick
from deadend.engine.rules.sides import bound_here
from deadend.engine.state import Hero, State

VEHICLE_BONUS: Final = 3  # at a last stand (section 7.4)


def _add(parts: list[Part] | None, reason: str, amount: i64, card: Card | None = None) -> i64:
    if parts is not None:
        parts.append(Part(reason, amount, card))
    return amount


def _bonuses(state: State, card: Card, is_dead: bool, weapon: Card | None, parts: list[Part] | None) -> i64:
    total: i64 = 0
    for bonus in card.bonuses:
        kind = cast(Bonus, bonus.kind)
        if not bonus.targets:
            if times := kind.times(state, bonus, card, is_dead):
                total += _add(parts, kind.name, bonus.amount * times)
        elif (cause := kind.cause(state, bonus, card, is_dead, weapon)) is not None:
            total += _add(parts, kind.name, bonus.amount, cause)
    return total


def _with_bonuses(state: State, card: Card, is_dead: bool, weapon: Card | None, parts: list[Part] | None) -> i64:
    strength = _add(parts, "printed", card.value)
    if card.bonuses:
        strength += _bonuses(state, card, is_dead, weapon, parts)
    if state.horde and state.prompt == FIGHT and card.has(VEHICLE):
        strength += _add(parts, "vehicle", VEHICLE_BONUS)
    if strength < 0:
        strength += _add(parts, "floor", -strength)
    return strength


def wielding(state: State, hero: Hero, weapon: Card | None, parts: list[Part] | None = None) -> i64:
    """Returns the strength that the hero would have with this weapon."""
    sick = is_sick(state, hero)
    strength = _add(parts, "sick", 1) if sick else _with_bonuses(state, hero.card, False, weapon, parts)
    if weapon is not None:
        strength += _add(parts, "weapon", weapon.value, weapon)
        if weapon.bonuses:
            bonus = _bonuses(state, weapon, False, None, parts)
            strength += bonus + (_add(parts, "floor", -bonus - weapon.value) if bonus < -weapon.value else 0)
    if hero.berserk:
        strength += _add(parts, "berserk", strength)
    return strength


def group_total(state: State, fighters: list[Fighter] | None = None) -> i64:
    total: i64 = 0
    for hero in state.heroes:
        parts: list[Part] | None = None if fighters is None else []
        strength = wielding(state, hero, hero.weapon, parts)
        if fighters is not None and parts is not None:
            fighters.append(Fighter(hero.card, "hero", strength, parts))
        total += strength
    return total + _boost(state, total, None) if state.effects.boosts else total


def _boost(state: State, heroes_total: i64, parts: list[Part] | None) -> i64:
    """Returns what this fight's boosts add to the group's total, which is never below 0."""
    boost: i64 = 0
    for due in state.effects.boosts:
        boost += _add(parts, "boost", due.amount, due.card)
    return boost + (_add(parts, "floor", -boost - heroes_total) if boost < -heroes_total else 0)


def _zombie_strength(state: State, card: Card, role: str, fighters: list[Fighter] | None) -> i64:
    parts: list[Part] | None = None if fighters is None else []
    strength = _with_bonuses(state, card, True, None, parts)
    fireworks = first(state.pending, FIREWORKS)
    if fireworks is not None:
        strength += _add(parts, "fireworks", -strength, fireworks)
    if fighters is not None and parts is not None:
        fighters.append(Fighter(card, role, strength, parts))
    return strength


def zombie_total(state: State, fighters: list[Fighter] | None = None) -> i64:
    total: i64 = state.horde
    if total and fighters is not None and state.escape is not None:
        fighters.append(Fighter(state.escape, "horde", total, [Part("horde", total, None)]))
    for card in state.table:
        if card.kind & ANY_ZOMBIE:
            total += _zombie_strength(state, card, "drawn", fighters)
    for card in state.called:
        total += _zombie_strength(state, card, "called", fighters)
    if state.haunted:
        for card in bound_here(state):
            total += _zombie_strength(state, card, "bound", fighters)
    for card in state.pursuers:
        total += _zombie_strength(state, card, "pursuer", fighters)
    return total


def beats(group: i64, zombies: i64) -> bool:
    """Returns whether the group wins, as it does a tie (section 5.7)."""
    return group >= zombies


def hero_fighters(state: State) -> list[Fighter]:
    fighters: list[Fighter] = []
    group_total(state, fighters)
    return fighters


def tally(state: State, spent: int = 0) -> Tally:
    heroes: list[Fighter] = []
    zombies: list[Fighter] = []
    ours, theirs = group_total(state, heroes) + spent, zombie_total(state, zombies)
    itemised = Tally(heroes, zombies, ours, theirs, beats(ours, theirs), spent)
    _boost(state, sum([hero.strength for hero in heroes]), itemised.boosts)
    return itemised
