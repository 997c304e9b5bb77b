"""Dormant and sick infections (section 4.1)."""

from mypy_extensions import i64

from deadend.engine.abilities import lasting
from deadend.engine.abilities.kind import AbilityKind
from deadend.engine.abilities.traits import MEDIC
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS
from deadend.engine.piles import put
from deadend.engine.state import Hero, State


def cover(state: State) -> i64:
    """Returns how many infections the group's uninfected medics, and its perks, keep dormant."""
    total: i64 = 0
    for perk in state.build.perks:
        total += perk.amount(MEDIC)
    for hero in state.heroes:
        if hero.infection is None:
            total += hero.card.amount(MEDIC)
            if state.variants & BUILDS:
                total += lasting.given(state, hero.card, MEDIC, True)  # an infected hero gives no cover
    return total


def outbreak(state: State) -> bool:
    """Returns whether infections outnumber the cover, which makes every infected hero sick."""
    infected: i64 = 0
    for hero in state.heroes:
        if hero.infection is not None:
            infected += 1
    return infected > 0 and infected > cover(state)


def is_sick(state: State, hero: Hero) -> bool:
    return hero.infection is not None and outbreak(state)


def has_trait(state: State, card: Card, trait: AbilityKind, is_dead: bool = False) -> bool:
    """Returns whether the card has a trait, as its own or as a gift. A sick hero gives and gets nothing."""
    if card.has(trait) or not state.variants & BUILDS:
        return card.has(trait)
    if any(hero.card is card and is_sick(state, hero) for hero in state.heroes):
        return False
    return state.box.has(trait) and lasting.given(state, card, trait, outbreak(state), is_dead) > 0


def changed_by_cards(state: State, kind: AbilityKind) -> i64:
    """Returns what the cards in play add to the seats, the supplies carried or the tries."""
    return lasting.change(state, kind, outbreak(state)) if state.box.has(kind) else 0


def health(state: State) -> dict[Hero, str]:
    """Returns `sick` or `dormant`, for each infected hero."""
    condition = "sick" if outbreak(state) else "dormant"
    return {hero: condition for hero in state.heroes if hero.infection is not None}


def cure(state: State, hero: Hero) -> None:
    """Ends the hero's infection, if there is one, and discards its card."""
    if hero.infection is not None and not hero.marked:
        put(state.discard, hero.infection)
    hero.infection, hero.marked = None, False
