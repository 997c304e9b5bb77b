"""The bonuses: when each counts, and how many times. `rules/strength.py` adds them up."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities.kind import BOOK, Ability, Bonus
from deadend.engine.cards import PERK, Card
from deadend.engine.rules.sides import enemies, group_side, horde_card, zombie_side
from deadend.engine.state import State

_OF_THE_BOOK: Final = "cards.book-bonus cards.ruling-bonus"


def _first_named(bonus: Ability, side: list[Card], are_dead: bool, own: Card | None) -> Card | None:
    """Returns the first card of the side that the bonus names. One copy of its `own` card does not count."""
    for other in side:
        if other is own:
            own = None
        elif bonus.names(other.id, are_dead):
            return other
    return None


def _count_zombies(state: State, is_dead: bool) -> i64:
    """Returns the size of the zombies' side. The horde is one zombie."""
    return len(zombie_side(state) if is_dead else enemies(state)) + (state.horde > 0)


class At(Bonus):
    def cause(self, state: State, bonus: Ability, own: Card, is_dead: bool, weapon: Card | None) -> Card | None:
        location = state.location
        return location if location is not None and location.id in bonus.named else None


AT: Final = At("at", "+2 at forest bunker", _OF_THE_BOOK, (0.0, 0.1), "location", section=BOOK)


class With(Bonus):
    def cause(self, state: State, bonus: Ability, own: Card, is_dead: bool, weapon: Card | None) -> Card | None:
        if is_dead or not state.box.by_the_book:
            side = zombie_side(state) + horde_card(state) if is_dead else group_side(state)
            return _first_named(bonus, side, is_dead, own)
        for hero in state.heroes:  # by the book only heroes can be named, which is quicker
            if hero.card is not own and hero.card.id in bonus.targets:
                return hero.card
        return None


WITH: Final = With("with", "+1 with cop", _OF_THE_BOOK, (0.0, 0.15), "fighter", section=BOOK)


class Wielding(Bonus):
    def cause(self, state: State, bonus: Ability, own: Card, is_dead: bool, weapon: Card | None) -> Card | None:
        return weapon if weapon is not None and weapon.id in bonus.named else None


WIELDING: Final = Wielding("wielding", "+2 wielding axe", _OF_THE_BOOK, (0.0, 0.0), "weapon", ("character",), BOOK)


class Against(Bonus):
    def cause(self, state: State, bonus: Ability, own: Card, is_dead: bool, weapon: Card | None) -> Card | None:
        side = group_side(state) if is_dead else enemies(state) + horde_card(state)
        return _first_named(bonus, side, not is_dead, None)


AGAINST: Final = Against("against", "+3 against horde", "bonuses.ours-sides", (0.2, 0.25), "fighter")


class PerAlly(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return max(0, (_count_zombies(state, True) if is_dead else len(state.heroes)) - (own.kind != PERK))


PER_ALLY: Final = PerAlly("per ally", "+1 per ally", "bonuses.ours-count", (0.0, 2.0), plural="allies")


class PerEnemy(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return len(state.heroes) if is_dead else _count_zombies(state, False)


PER_ENEMY: Final = PerEnemy("per enemy", "+1 per enemy", "bonuses.ours-count", (2.5, 3.0), plural="enemies")


class PerLevel(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return max(0, state.level - 1)


PER_LEVEL: Final = PerLevel("per level", "+1 per level", "bonuses.ours-count", (0.0, 2.0), plural="levels")


class Flat(Bonus):
    """It is written as its number alone, on a perk or in a gift."""

    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return 1


FLAT: Final = Flat("flat", "+2", "perks.ours-bonus", (0.0, 1.0), "", ("perk",), 9)


class PerKind(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        count: i64 = 0
        for card in group_side(state):
            count += card.id in bonus.named
        for card in (zombie_side(state) if is_dead else enemies(state)) + horde_card(state):
            count += card.id in bonus.named_dead
        return max(0, count - bonus.names(own.id, is_dead))


PER_KIND: Final = PerKind("per", "+1 per weapon", "lasting.ours-per", (0.5, 1.0), "fighter", section=9)


class PerSupply(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return state.supplies


PER_SUPPLY: Final = PerSupply(
    "per supply", "+1 per 2 supplies", "lasting.ours-counts", (0.0, 2.0), section=9, plural="supplies"
)


class PerInfection(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return len([hero for hero in state.heroes if hero.infection is not None])


PER_INFECTION: Final = PerInfection(
    "per infection", "+2 per infection", "lasting.ours-counts", (0.3, 1.0), section=9, plural="infections"
)


class PerFallen(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return state.build.fallen


PER_FALLEN: Final = PerFallen(
    "per fallen", "+2 per fallen", "lasting.ours-counts", (0.3, 1.0), section=9, plural="fallen"
)


class Alone(Bonus):
    def times(self, state: State, bonus: Ability, own: Card, is_dead: bool) -> i64:
        return 1 if (_count_zombies(state, True) if is_dead else len(state.heroes)) == 1 else 0


ALONE: Final = Alone("alone", "+3 alone", "lasting.ours-alone", (0.0, 0.15), section=9)
