"""Rough guesses at what designers' abilities are worth, in points of strength. They are a bot's opinion, not rules."""

from typing import Final

from deadend.engine import abilities as a
from deadend.engine.abilities import AbilityKind
from deadend.engine.cards import ANY_ZOMBIE, WEAPON, Card

# For each 1 of an effect's number.
_OF_EFFECT: Final[dict[AbilityKind, float]] = {
    a.HEAL: 1.5,
    a.INFECT: -3.0,
    a.BREAK: -1.5,
    a.CALL: -2.5,
    a.DRAW: -0.75,
    a.GAIN: 3.0,
    a.SUPPLIES: 1.0,
    a.BOOST: 1.0,
}
# How many times a bonus counts in a usual fight, where camp does not show it.
_IN_A_FIGHT: Final[dict[AbilityKind, float]] = {a.PER_ENEMY: 2.5, a.AGAINST: 0.2}
_OF_A_ZOMBIE: Final[dict[AbilityKind, float]] = {
    a.AT: 0.1,
    a.WITH: 0.15,
    a.AGAINST: 0.25,
    a.PER_ALLY: 2.0,
    a.PER_ENEMY: 3.0,
    a.PER_LEVEL: 2.0,
}


def amount_of(card: Card, trigger: AbilityKind, effect: AbilityKind) -> int:
    """Returns the sum of the numbers of one kind of effect that the trigger sets off."""
    return sum([it.amount for it in card.effects(trigger) if it.kind is effect]) if card.has(trigger) else 0


def of(effect: AbilityKind, amount: int) -> float:
    return _OF_EFFECT[effect] * amount


def of_trigger(card: Card, trigger: AbilityKind) -> float:
    return sum([of(it.kind, it.amount) for it in card.effects(trigger)]) if card.has(trigger) else 0.0


def in_a_fight(card: Card) -> float:
    """Returns what a hero's or a weapon's bonuses add in a fight, beyond what they add at camp."""
    return sum([_IN_A_FIGHT.get(bonus.kind, 0.0) * float(bonus.amount) for bonus in card.bonuses])


def of_keeping(card: Card, uses_left: int = 0) -> float:
    """Returns what a hero or a weapon is worth beyond its strength at camp."""
    wear = card.value * 1.5 / (uses_left + 1.5) if uses_left else 0.0
    return in_a_fight(card) + of_trigger(card, a.ON_WIN) + 0.5 * card.has(a.STURDY) - wear


def usual_value(card: Card) -> float:
    """Returns a zombie's or a weapon's value with its abilities. Any other card's is as printed."""
    if card.kind & ANY_ZOMBIE:
        bonuses = sum([_OF_A_ZOMBIE[bonus.kind] * float(bonus.amount) for bonus in card.bonuses])
        return max(0.0, card.value + bonuses - of_trigger(card, a.ON_DRAW))
    return max(0.0, card.value + of_keeping(card, card.amount(a.USES))) if card.kind == WEAPON else float(card.value)


def as_a_reserve(card: Card) -> float:
    """Returns what using a card adds to the lead in a fight, cures apart."""
    return max(
        0.0,
        of_trigger(card, a.ON_USE)
        - _when_used(card, a.HEAL)
        - _when_used(card, a.GAIN)
        - max(0.0, _when_used(card, a.DRAW)),
    )


def _when_used(card: Card, effect: AbilityKind) -> float:
    return of(effect, amount_of(card, a.ON_USE, effect))
