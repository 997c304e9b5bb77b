"""Who is on each side of a fight (section 5.6)."""

from deadend.engine.cards import ANY_ZOMBIE, Card
from deadend.engine.piles import only
from deadend.engine.state import State


def bound_here(state: State) -> list[Card]:
    location = state.location
    return state.haunted[location] if location is not None and location in state.haunted else []


def zombie_side(state: State) -> list[Card]:
    """Returns every card that fights against the group."""
    return only(state.table, ANY_ZOMBIE) + state.called + bound_here(state) + state.pursuers


def enemies(state: State) -> list[Card]:
    """Returns the zombies' side during a fight, and nobody at camp."""
    return zombie_side(state) if state.in_a_fight() else []


def group_side(state: State) -> list[Card]:
    """Returns the heroes, and then the weapons that they hold."""
    side = [hero.card for hero in state.heroes]
    for hero in state.heroes:
        if hero.weapon is not None:
            side.append(hero.weapon)
    return side
