"""The part of the state that only sections 9 and 10 need."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.cards import Card
from deadend.engine.prompts import CAMP

# A card's id and its slot, which tells copies apart: see `Present` in `rules/sides.py`.
Spot = tuple[str, str]


class Build:
    """That of a new game or, given `source`, an independent copy of that one. Its piles are replaced, never changed."""

    def __init__(self, source: "Build | None" = None) -> None:
        # Section 9.
        self.perks: list[Card] = source.perks if source else []
        self.horde: Card | None = source.horde if source else None  # this level's horde card
        self.hordes_met: list[Card] = source.hordes_met if source else []  # since their deck was last whole
        self.growth: dict[Spot, int] = source.growth if source else {}
        self.saves: list[Card] = source.saves if source else []  # of this fight: the card of each death to be saved
        self.saved: i64 = source.saved if source else i64(0)  # deaths, on this level
        self.following: list[Spot] = source.following if source else []  # zombies that will pursue the group
        self.used: list[Card] = source.used if source else []  # at this camp
        self.fallen: i64 = source.fallen if source else i64(0)
        self.level: i64 = source.level if source else i64(0)  # the last whose first camp has been made ready

        # Section 10.
        self.candidates: list[Card] = source.candidates if source else []  # of the draft; they count as in the deck
        self.is_drafted: bool = source.is_drafted if source else False
        self.waiting: list[Card] = source.waiting if source else []  # for a seat
        self.offer: list[Card] = source.offer if source else []
        self.is_offer_due: bool = source.is_offer_due if source else False
        self.after_offer: i64 = source.after_offer if source else i64(CAMP)

    def key(self) -> tuple[object, ...]:
        piles = [self.perks, self.hordes_met, self.saves, self.used, self.candidates, self.waiting, self.offer]
        marks = (self.saved, self.fallen, self.level, self.is_drafted, self.is_offer_due, self.after_offer)
        spots = (frozenset(self.growth.items()), tuple(self.following))
        return tuple([tuple(pile) for pile in piles]), self.horde, marks, spots


NO_BUILD: Final = Build()  # shared by every game that uses none of it, and never changed
