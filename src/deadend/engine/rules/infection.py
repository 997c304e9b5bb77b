"""Dormant and sick infections (section 4.1)."""

from mypy_extensions import i64

from deadend.engine.abilities.traits import MEDIC
from deadend.engine.piles import put
from deadend.engine.state import Hero, State


def cover(state: State) -> i64:
    """Returns how many infections the group's uninfected medics keep dormant."""
    total: i64 = 0
    for hero in state.heroes:
        if hero.infection is None:
            total += hero.card.amount(MEDIC)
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


def health(state: State) -> dict[Hero, str]:
    """Returns `sick` or `dormant`, for each infected hero."""
    condition = "sick" if outbreak(state) else "dormant"
    return {hero: condition for hero in state.heroes if hero.infection is not None}


def cure(state: State, hero: Hero) -> None:
    """Ends the hero's infection, if there is one, and discards its card."""
    if hero.infection is not None and not hero.marked:
        put(state.discard, hero.infection)
    hero.infection, hero.marked = None, False
