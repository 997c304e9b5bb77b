"""The part of the state that only designers' effects need."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from deadend.engine.abilities.kind import Ability
from deadend.engine.cards import Card

IDLE: Final = -1


@mypyc_attr(acyclic=True)
class Due:
    """A card's trigger or effect that has yet to happen, and the `amount` that is left of it. It never changes.

    `slot` tells which copy of the card it was: see `Present` in `rules/sides.py`.
    """

    __slots__ = ("ability", "amount", "card", "slot")

    def __init__(self, card: Card, ability: Ability, amount: i64, slot: str = "") -> None:
        self.card = card
        self.ability = ability
        self.amount = amount
        self.slot = slot

    def with_amount(self, amount: i64) -> "Due":
        return Due(self.card, self.ability, amount, self.slot)


class Memory:
    """That of a new game or, given `source`, an independent copy of that one."""

    def __init__(self, source: "Memory | None" = None) -> None:
        self.due: list[Due] = source.due.copy() if source else []  # in the order in which they will happen
        self.then: i64 = source.then if source else IDLE  # while they are happening, the step that follows them
        self.postponed: list[Due] = source.postponed.copy() if source else []  # until the next visit or last stand
        self.boosts: list[Due] = source.boosts.copy() if source else []  # of this fight
        self.set_off: i64 = source.set_off if source else 0  # triggers, at this camp or on this visit
        self.worn: list[tuple[Card, int]] = source.worn.copy() if source else []  # weapons on the ground, with wear
        self.gained: list[Card] = source.gained.copy() if source else []  # characters, in this game

    def key(self) -> tuple[object, ...]:
        lists = [self.due, self.postponed, self.boosts]
        effects = tuple([tuple([(it.card, it.ability, it.amount, it.slot) for it in each]) for each in lists])
        worn = tuple(sorted([(weapon.id, wear) for weapon, wear in self.worn]))
        return effects, self.then, self.set_off, worn, frozenset(self.gained)


NO_MEMORY: Final = Memory()  # shared by every game whose deck has no effects, and never changed
