"""The best way to share out the group's weapons, those in hand as well as those on the ground."""

from itertools import permutations
from typing import Final

from deadend.engine.abilities.bonuses import WIELDING
from deadend.engine.cards import BERSERKER, Card
from deadend.engine.piles import first, holds
from deadend.engine.prompts import DROP, TAKE, Move
from deadend.engine.rules import strength
from deadend.engine.state import State

_MOST_HEROES: Final = 5
_MOST_WEAPONS: Final = 7


def can_share_out(state: State) -> bool:
    """Returns whether there are few enough ways to try them all, and each hero's strength can be judged alone."""
    return state.box.by_the_book and len(state.heroes) <= _MOST_HEROES and len(_weapons(state)) <= _MOST_WEAPONS


def step_to_best_arms(state: State) -> Move | None:
    """Returns the next move toward the best share-out. Each `take` puts a weapon in its place for good."""
    if not state.ground and first(state.stash, BERSERKER) is None and not _has_favourites(state):
        return None  # no share-out could differ in strength
    wrong = [
        (hero, weapon) for hero, weapon in zip(state.heroes, _best(state), strict=True) if hero.weapon is not weapon
    ]
    for hero, weapon in wrong:
        if weapon is not None and holds(state.ground, weapon):
            return Move(TAKE, hero.card, weapon)
    for hero, _ in wrong:
        if hero.weapon is not None:
            return Move(DROP, hero.card)
    return None


def _has_favourites(state: State) -> bool:
    return any(hero.card.has(WIELDING) for hero in state.heroes)


def _weapons(state: State) -> list[Card]:
    return state.ground + [hero.weapon for hero in state.heroes if hero.weapon is not None]


def _best(state: State) -> list[Card | None]:
    """Returns each hero's weapon, for most strength, then most weapons, the best hero to double, and fewest moves."""
    heroes = state.heroes
    arms: list[Card | None] = [*_weapons(state)]
    arms += [None] * max(1, len(heroes) - len(arms))
    strengths = [[strength.wielding(state, hero, weapon) for weapon in arms] for hero in heroes]
    doubling = first(state.stash, BERSERKER) is not None
    best: list[Card | None] = []
    highest = [-1]
    for order in permutations(range(len(arms)), len(heroes)):
        total = armed = strongest = unmoved = 0
        for seat in range(len(heroes)):
            total += strengths[seat][order[seat]]
            strongest = max(strongest, strengths[seat][order[seat]])
            if arms[order[seat]] is not None:
                armed += 1
                unmoved += arms[order[seat]] is heroes[seat].weapon
        score = [total, armed, strongest if doubling else 0, unmoved]
        if total >= highest[0] and score > highest:
            best, highest = [arms[index] for index in order], score
    return best
