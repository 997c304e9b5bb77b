"""Rough guesses at what designers' abilities are worth, in points of strength. They are a bot's opinion, not rules."""

from typing import cast

from deadend.engine.abilities import effects, traits
from deadend.engine.abilities.kind import AbilityKind, Bonus, Effect
from deadend.engine.abilities.triggers import ON_DRAW, ON_USE, ON_WIN
from deadend.engine.cards import ANY_ZOMBIE, WEAPON, Card


def amount_of(card: Card, trigger: AbilityKind, effect: AbilityKind) -> int:
    """Returns the sum of the numbers of one kind of effect that the trigger sets off."""
    return sum([it.amount for it in card.effects(trigger) if it.kind is effect]) if card.has(trigger) else 0


def of(effect: AbilityKind, amount: int) -> float:
    return effect.worth * amount if isinstance(effect, Effect) else 0.0


def of_trigger(card: Card, trigger: AbilityKind) -> float:
    return sum([of(it.kind, it.amount) for it in card.effects(trigger)]) if card.has(trigger) else 0.0


def in_a_fight(card: Card) -> float:
    """Returns what a hero's or a weapon's bonuses add in a fight, beyond what they add at camp."""
    return sum([cast(Bonus, bonus.kind).usual[0] * float(bonus.amount) for bonus in card.bonuses])


def of_keeping(card: Card, uses_left: int = 0) -> float:
    """Returns what a hero or a weapon is worth beyond its strength at camp."""
    return in_a_fight(card) + of_trigger(card, ON_WIN) + 0.5 * card.has(traits.STURDY) - of_wear(card, uses_left)


def of_wear(weapon: Card, uses_left: int) -> float:
    """Returns how much less a weapon is worth for wearing out."""
    return weapon.value * 1.5 / (uses_left + 1.5) if uses_left else 0.0


def usual_value(card: Card) -> float:
    """Returns a zombie's or a weapon's value with its abilities. Any other card's is as printed."""
    if card.kind & ANY_ZOMBIE:
        bonuses = sum([cast(Bonus, bonus.kind).usual[1] * float(bonus.amount) for bonus in card.bonuses])
        return max(0.0, card.value + bonuses - of_trigger(card, ON_DRAW))
    return (
        max(0.0, card.value + of_keeping(card, card.amount(traits.USES))) if card.kind == WEAPON else float(card.value)
    )


def as_a_reserve(card: Card) -> float:
    """Returns what using a card adds to the lead in a fight, cures apart."""
    return max(
        0.0,
        of_trigger(card, ON_USE)
        - _when_used(card, effects.HEAL)
        - _when_used(card, effects.GAIN)
        - max(0.0, _when_used(card, effects.DRAW)),
    )


def _when_used(card: Card, effect: AbilityKind) -> float:
    return of(effect, amount_of(card, ON_USE, effect))
