"""Supplies: long visits earn them, and they buy a fight that would be lost (section 7.3)."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities.bonuses import PER_SUPPLY
from deadend.engine.cards import ABANDONED, CHARACTER, LOOT, Card
from deadend.engine.piles import first, only
from deadend.engine.prompts import SPEND, Move
from deadend.engine.rules import fight, strength, victory
from deadend.engine.rules.group import most_supplies
from deadend.engine.state import State

UNPAID_CARDS: Final = 3


def _earned(state: State, cards: i64) -> i64:
    return 0 if state.rules.scavenge_pay else cards - UNPAID_CARDS


def _what_fits(state: State, found: i64) -> i64:
    return max(0, min(found, most_supplies(state) - state.supplies))


def pay_for(state: State, cards: i64) -> i64:
    """Returns the supplies that a won visit of so many cards would add to those that the group has."""
    return _what_fits(state, _earned(state, cards))


def pay_for_a_try(state: State) -> i64:
    """Returns the supplies that one try at scavenging would add at once (section 10.4)."""
    return _what_fits(state, state.rules.scavenge_pay)


def is_abandoned(state: State) -> bool:
    return first(state.pending, ABANDONED) is not None


def winnings(state: State) -> tuple[list[Card], int]:
    """Returns the cards on the table and the supplies that winning this visit now would bring."""
    if is_abandoned(state):
        return [], 0
    return only(state.table, CHARACTER | LOOT), pay_for(state, state.drawn)


def shortfall(state: State) -> i64:
    return strength.zombie_total(state) - strength.group_total(state)


class CollectSupplies(victory.Collect):
    def gain(self, state: State) -> None:
        super().gain(state)
        pay = pay_for(state, state.drawn)
        state.supplies += pay
        if pay:
            state.tell("supplies", number=pay)
        if (left := _earned(state, state.drawn) - pay) > 0:
            state.tell("supplies-full", number=left)


class Spend(fight.Fight):
    def offer(self, state: State, moves: list[Move]) -> None:
        if state.supplies and 0 < shortfall(state) <= state.supplies:
            moves.append(Move(SPEND))

    def apply(self, state: State, move: Move) -> i64:
        price = shortfall(state)
        paid_first = 0 if state.box.has(PER_SUPPLY) else price  # the totals count supplies as they were before paying
        state.supplies -= paid_first
        state.tell("spend", number=price)
        following = self.compare(state, price)
        state.supplies -= price - paid_first
        return following
