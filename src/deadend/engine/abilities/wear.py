"""Weapons with `uses`. Their wear goes with them from hand to hand, and a discarded one is as new."""

from mypy_extensions import i64

from deadend.engine.abilities.traits import USES
from deadend.engine.cards import Card
from deadend.engine.piles import put
from deadend.engine.state import Hero, State


def lay_down(state: State, hero: Hero) -> None:
    """Notes the wear of a weapon that the hero is leaving on the ground."""
    if hero.wear and hero.weapon is not None:
        state.effects.worn.append((hero.weapon, hero.wear))
        hero.wear = 0


def on_the_ground(state: State, weapon: Card) -> i64:
    """Returns the wear of the least worn copy on the ground, which is the one that `take` takes."""
    wears = [wear for worn, wear in state.effects.worn if worn is weapon]
    return min(wears) if wears and len(wears) == state.ground.count(weapon) else 0


def pick_up(state: State, weapon: Card) -> i64:
    """Returns the wear of a weapon that is about to be taken from the ground, and forgets it there."""
    if not state.effects.worn:
        return 0
    wear = on_the_ground(state, weapon)
    if wear:
        state.effects.worn.remove((weapon, wear))
    return wear


def uses_left(hero: Hero) -> i64:
    """Returns how many more fights the hero's weapon will last, or 0 if it does not wear."""
    return max(1, hero.weapon.amount(USES) - hero.wear) if hero.weapon is not None and hero.weapon.has(USES) else 0


def uses_left_lying(state: State, weapon: Card) -> i64:
    """Returns how many fights a weapon on the ground will last once it is taken, or 0 if it does not wear."""
    taker = Hero(weapon)
    taker.weapon, taker.wear = weapon, on_the_ground(state, weapon)
    return uses_left(taker)


def wear_weapons(state: State) -> None:
    """Counts a fight against each held weapon that wears, and discards those that it uses up."""
    for hero in state.heroes:
        weapon, left = hero.weapon, uses_left(hero)
        if left > 1:
            hero.wear += 1
        elif left and weapon is not None:
            put(state.discard, weapon)
            hero.weapon, hero.wear = None, 0
            state.report("worn-out", hero.card, weapon)
