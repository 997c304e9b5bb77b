"""What effects that cannot be tried yet are worth in one game: their listed worth, set to its rules and its length."""

from deadend.bots.steady import worth
from deadend.engine.abilities import choices, effects, fight_effects
from deadend.engine.abilities.kind import ALL, Ability, AbilityKind
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import Card
from deadend.engine.rules import group
from deadend.engine.state import State


class Prices:
    """`horizon` is how many fights growth would last, and `zombie` the strength of a usual one."""

    def __init__(self, state: State, horizon: float, zombie: float) -> None:
        self.state = state
        self.horizon = horizon
        self.zombie = zombie

    def of(self, card: Card, trigger: AbilityKind, in_a_fight: bool = False) -> float:
        """Returns the worth of what the trigger sets off or, with `in_a_fight`, of the part that can turn one."""
        return self._of_row(card, card.script(trigger), in_a_fight) if card.has(trigger) else 0.0

    def _of_row(self, card: Card, row: list[Ability], in_a_fight: bool) -> float:
        total = 0.0
        for effect in row:
            if effect.rows:
                most = group.most_supplies(self.state)
                rows = [self._of_row(card, it, in_a_fight) for it in effect.rows if choices.price_of(it) <= most]
                total += max(rows + [0.0] * all(choices.price_of(it) for it in effect.rows))
            elif not in_a_fight or effect.kind is choices.PRICE or _is_for_one_fight(self.state, card, effect):
                total += self.of_effect(card, effect, effect.amount)
        return total

    def of_effect(self, card: Card, effect: Ability, amount: int) -> float:
        kind, many = effect.kind, 2.0 if effect.aim == ALL else 1.0
        if kind is fight_effects.GROW:
            return many * amount * (-1.0 if _is_for_one_fight(self.state, card, effect) else 0.4 * self.horizon)
        if kind is fight_effects.KILL:
            return many * min(2, amount) * self.zombie
        if kind is effects.SUPPLIES and not self.state.rules.supplies:
            return 0.0
        return many * worth.of(kind, amount)


def _is_for_one_fight(state: State, card: Card, effect: Ability) -> bool:
    if effect.kind is fight_effects.GROW:
        return fight_effects.GROW.is_for_zombies(state, Due(card, effect, effect.amount))
    return effect.kind in (effects.BOOST, effects.CALL, fight_effects.KILL, fight_effects.SAVE)


def is_for_a_fight(state: State, card: Card) -> bool:
    """Returns whether it is a card of the stash whose every effect is for one fight."""
    dividers = (choices.PRICE, choices.CHOICE)
    return card.has(ON_USE) and all(
        it.kind in dividers or _is_for_one_fight(state, card, it) for it in card.effects(ON_USE)
    )
