"""What triggers yield, as numbers that can be added up: their worth in all, and how much of each kind of effect."""

from typing import Final

from deadend.bots.expert.encoding import Row
from deadend.bots.steady.prices import Prices
from deadend.engine.abilities import choices, effects, fight_effects
from deadend.engine.abilities.kind import ALL, Ability, AbilityKind
from deadend.engine.abilities.memory import Due
from deadend.engine.cards import Card
from deadend.engine.state import State


def _places() -> dict[AbilityKind, int]:
    """Returns each effect's place among the amounts. One that is not listed counts in the worth alone."""
    # In a function, because mypyc may check this module's top level before it knows the effects' types.
    return {
        effects.SUPPLIES: 0,
        choices.PRICE: 1,
        effects.HEAL: 2,
        effects.INFECT: 3,
        effects.BREAK: 4,
        effects.GAIN: 5,
        effects.DRAW: 6,
        fight_effects.GROW: 7,
        fight_effects.SAVE: 8,
        choices.RECALL: 9,
        choices.PERK: 10,
    }


_PLACES: Final = _places()
_KINDS: Final = 11
_ALL_IS: Final = 2.5  # targets


class Yield:
    """`worth` is `steady`'s guess at all of it, and `lead` at the part that can turn a fight."""

    def __init__(self) -> None:
        self.worth = 0.0
        self.lead = 0.0
        self.amounts: dict[int, float] = {}

    def include(self, other: "Yield", times: float = 1.0) -> None:
        self.worth += times * other.worth
        self.lead += times * other.lead
        for place, amount in other.amounts.items():
            self.amounts[place] = self.amounts.get(place, 0.0) + times * amount

    def add(self, effect: AbilityKind, amount: float) -> None:
        self.amounts[_PLACES[effect]] = self.of(effect) + amount

    def of(self, effect: AbilityKind) -> float:
        return self.amounts.get(_PLACES[effect], 0.0)

    def write(self, row: Row, times: float = 1.0) -> None:
        row.power(0.5 * times * self.worth)
        row.power(times * self.lead)
        for place in range(_KINDS):
            row.add((0.3 if place < 2 else 0.7) * times * self.amounts.get(place, 0.0))


NOTHING: Final = Yield()  # shared, and never changed


def yield_of(card: Card, trigger: AbilityKind, prices: Prices) -> Yield:
    found = Yield()
    found.worth, found.lead = prices.of(card, trigger), prices.of(card, trigger, True)
    _count(found, card.script(trigger), 1.0)
    return found


def growth_beyond_guess(state: State, card: Card, trigger: AbilityKind) -> float:
    """Returns how much more than a yield's guess the trigger's `grow N all` would give the cards that are in play."""
    beyond = 0.0
    for effect in card.script(trigger):
        if effect.kind is fight_effects.GROW and effect.aim == ALL:
            due = Due(card, effect, effect.amount)
            if not fight_effects.GROW.is_for_zombies(state, due):
                beyond += float(effect.amount) * (float(len(fight_effects.GROW.aimed_at(state, due))) - _ALL_IS)
    return beyond


def _count(found: Yield, script: list[Ability], share: float) -> None:
    for effect in script:
        for row in effect.rows:
            _count(found, row, share / len(effect.rows))
        if (place := _PLACES.get(effect.kind)) is not None:
            amount = float(effect.amount) * (_ALL_IS if effect.aim == ALL else 1.0)
            found.amounts[place] = found.amounts.get(place, 0.0) + share * amount
