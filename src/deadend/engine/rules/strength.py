"""The strength of heroes (section 4.2) and of zombies (section 5.6), with designers' bonuses (sections 8 and 9).

Each sum is worked out once. Given a list of `parts`, it also writes its terms there.
"""

from typing import Final, cast

from mypy_extensions import i64

from deadend.engine.abilities import lasting
from deadend.engine.abilities.kind import BONUS, Ability, Bonus
from deadend.engine.abilities.traits import VEHICLE
from deadend.engine.cards import ANY_ZOMBIE, CHARACTER, FIREWORKS, Card
from deadend.engine.events import Fighter, Part, Tally
from deadend.engine.house_rules import BUILDS, EFFECTS, OPEN_BOX
from deadend.engine.piles import first
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import sides
from deadend.engine.rules.infection import has_trait, is_sick, outbreak
from deadend.engine.rules.sides import Present
from deadend.engine.state import Hero, State

VEHICLE_BONUS: Final = 3  # at a last stand (section 7.4)
_CROWD: Final = 12


class Givers:
    """The cards in play that give something, and what one sum has learnt of the zombies' bonuses so far."""

    def __init__(self, copies: dict[Card, int]) -> None:
        self.copies = copies
        self.known: dict[tuple[Ability, bool], int] | None = None  # in a crowd alone


def _add(parts: list[Part] | None, reason: str, amount: i64, card: Card | None = None) -> i64:
    if parts is not None:
        parts.append(Part(reason, amount, card))
    return amount


def _bonus(
    state: State, bonus: Ability, card: Card, is_dead: bool, weapon: Card | None, parts: list[Part] | None
) -> i64:
    kind = cast(Bonus, bonus.kind)
    if kind.is_count:
        times = kind.times(state, bonus, card, is_dead) // bonus.every
        return _add(parts, kind.name, bonus.amount * times) if times else 0
    cause = kind.cause(state, bonus, card, is_dead, weapon)
    return 0 if cause is None else _add(parts, kind.name, bonus.amount, cause)


def _shared_bonus(state: State, bonus: Ability, card: Card, is_dead: bool, weapon: Card | None, givers: Givers) -> i64:
    """Returns `_bonus`. It is the same for all the zombies that it names, and for all the rest, so a crowd is quick."""
    known = givers.known
    if known is None:
        return _bonus(state, bonus, card, is_dead, weapon, None)
    key = (bonus, bonus.names(card.id, True))
    if key not in known:
        known[key] = _bonus(state, bonus, card, True, None, None)
    return known[key]


def _givers(state: State) -> Givers | None:
    """Returns what a sum needs to know of gifts, or None in a game that has neither gifts nor growth."""
    return Givers(lasting.givers(state, outbreak(state))) if state.variants & BUILDS else None


def _bonuses(
    state: State,
    card: Card,
    slot: str | None,
    is_dead: bool,
    weapon: Card | None,
    givers: Givers | None,
    parts: list[Part] | None,
) -> i64:
    """Returns the sum of a card's own bonuses, those that it is given, and any growth in its `slot`."""
    total: i64 = 0
    for bonus in card.bonuses:
        if givers is None or parts is not None:
            total += _bonus(state, bonus, card, is_dead, weapon, parts)
        else:
            total += _shared_bonus(state, bonus, card, is_dead, weapon, givers)
    if givers is not None and givers.copies:
        for giver, gift, copies in lasting.gifts_to(card, is_dead, givers.copies):
            if gift.kind.form == BONUS and (amount := _shared_bonus(state, gift, card, is_dead, weapon, givers)):
                total += _add(parts, "give", amount * copies, giver)
    has_growth = givers is not None and slot is not None and len(state.build.growth) > 0
    if has_growth and (growth := state.build.growth.get((card.id, slot or ""), 0)):
        total += _add(parts, "grow", growth)
    return total


def _is_at_the_fight(state: State) -> bool:
    """Returns whether the fight is being prompted or, with a build, an effect is looking for its target there."""
    return state.prompt == FIGHT or (state.variants & BUILDS != 0 and state.effects.then == FIGHT)


def _with_bonuses(
    state: State,
    card: Card,
    slot: str | None,
    is_dead: bool,
    weapon: Card | None,
    givers: Givers | None,
    parts: list[Part] | None,
) -> i64:
    strength = _add(parts, "printed", card.value)
    if card.bonuses or givers is not None:
        strength += _bonuses(state, card, slot, is_dead, weapon, givers, parts)
    if state.horde and _is_at_the_fight(state) and card.kind == CHARACTER and has_trait(state, card, VEHICLE, is_dead):
        strength += _add(parts, "vehicle", VEHICLE_BONUS)
    if strength < 0:
        strength += _add(parts, "floor", -strength)
    return strength


def _of_weapon(state: State, weapon: Card, holder: Card, givers: Givers | None, parts: list[Part] | None) -> i64:
    strength = _add(parts, "weapon", weapon.value, weapon)
    if weapon.bonuses or givers is not None:
        strength += _bonuses(state, weapon, holder.id, False, None, givers, parts)
        if strength < 0:
            strength += _add(parts, "floor", -strength)
    return strength


def _of_hero(state: State, hero: Hero, weapon: Card | None, givers: Givers | None, parts: list[Part] | None) -> i64:
    sick = is_sick(state, hero)
    strength = _add(parts, "sick", 1) if sick else _with_bonuses(state, hero.card, "", False, weapon, givers, parts)
    if weapon is not None:
        strength += _of_weapon(state, weapon, hero.card, givers, parts)
    if hero.berserk:
        strength += _add(parts, "berserk", strength)
    return strength


def wielding(state: State, hero: Hero, weapon: Card | None) -> i64:
    """Returns the strength that the hero would have with this weapon, if nothing else changed."""
    return _of_hero(state, hero, weapon, _givers(state), None)


def each_wielding(state: State, heroes: list[Hero], weapon: Card | None) -> list[int]:
    """Returns the same for each of these heroes."""
    givers = _givers(state)
    return [_of_hero(state, hero, weapon, givers, None) for hero in heroes]


def group_total(state: State, fighters: list[Fighter] | None = None, boosts: list[Part] | None = None) -> i64:
    """Returns the heroes' strength with the perks and this fight's boosts. It is never below 0."""
    total: i64 = 0
    givers = _givers(state)
    for hero in state.heroes:
        parts: list[Part] | None = None if fighters is None else []
        strength = _of_hero(state, hero, hero.weapon, givers, parts)
        if fighters is not None and parts is not None:
            fighters.append(Fighter(hero.card, "hero", strength, parts))
        total += strength
    if not state.variants & (EFFECTS | OPEN_BOX):
        return total
    if state.group_by_hand:
        total += _add(boosts, "by-hand", state.group_by_hand)
    previous: Card | None = None
    for perk in state.build.perks:
        slot = "copy" if perk is previous else ""  # copies of a perk grow as one
        if amount := _bonuses(state, perk, slot, False, None, givers, None):
            total += _add(boosts, "perk", amount, perk)
        previous = perk
    for due in state.effects.boosts:
        total += _add(boosts, "boost", due.amount, due.card)
    return total + _add(boosts, "floor", -total) if total < 0 else total


def _of_zombie(
    state: State, card: Card, role: str, slot: str | None, givers: Givers | None, fighters: list[Fighter] | None
) -> i64:
    parts: list[Part] | None = None if fighters is None else []
    strength = _with_bonuses(state, card, slot, True, None, givers, parts)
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
    total += state.zombies_by_hand
    if (givers := _givers(state)) is not None:
        givers.known = {} if len(state.table) + len(state.called) + len(state.pursuers) > _CROWD else None
        for card in sides.horde_card(state):
            total += _of_zombie(state, card, "horde-card", "", givers, fighters)
        if not sides.has_only_the_group_grown(state):
            for zombie in sides.zombies_present(state, True):
                total += _of_zombie(state, zombie.card, zombie.role, zombie.slot, givers, fighters)
            return total
    for card in state.table:  # the same zombies, without the cost of telling their copies apart
        if card.kind & ANY_ZOMBIE:
            total += _of_zombie(state, card, "drawn", None, givers, fighters)
    for card in state.called:
        total += _of_zombie(state, card, "called", None, givers, fighters)
    if state.haunted:
        for card in sides.bound_here(state):
            total += _of_zombie(state, card, "bound", None, givers, fighters)
    for card in state.pursuers:
        total += _of_zombie(state, card, "pursuer", None, givers, fighters)
    return total


def of_each(state: State, cards: list[Present]) -> list[int]:
    """Returns the strength of each now. A hero's includes the weapon."""
    givers = _givers(state)
    strengths: list[int] = []
    known: dict[tuple[Ability, bool], int] = {}
    for it in cards:
        if givers is not None:
            givers.known = known if it.is_dead else None
        if it.is_dead:
            strengths.append(_of_zombie(state, it.card, it.role, it.slot, givers, None))
        elif it.holder is not None:
            strengths.append(_of_weapon(state, it.card, it.holder, givers, None))
        elif it.card.kind == CHARACTER:
            strengths.append(_of_hero(state, state.hero(it.card), state.hero(it.card).weapon, givers, None))
        else:
            strengths.append(_bonuses(state, it.card, "", False, None, givers, None))
    return strengths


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
    boosts: list[Part] = []
    ours, theirs = group_total(state, heroes, boosts) + spent, zombie_total(state, zombies)
    itemised = Tally(heroes, zombies, ours, theirs, beats(ours, theirs), spent)
    itemised.boosts, itemised.zombies_by_hand = boosts, state.zombies_by_hand
    return itemised
