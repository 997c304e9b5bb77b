"""A deck's cards, sorted for solo play (section 3)."""

from typing import Final

from deadend.engine.abilities.kind import BOOK
from deadend.engine.cards import CHARACTER, ESCAPE, LOCATION, NOT_SOLO, Card
from deadend.engine.prompts import DROP, TAKE, Move

ESCAPES_IN_PLAY: Final = 5
SPARE_ESCAPE: Final = "jeep"


class Box:
    """The piles that every game with this deck starts from. Games share it and never change it."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = {card.id: card for card in cards}
        self.main: list[Card] = []
        self.locations: list[Card] = []
        self.escapes: list[Card] = []
        self.removed: list[Card] = []
        too_many_escapes = sum([card.count for card in cards if card.kind == ESCAPE]) > ESCAPES_IN_PLAY
        self._ranked = [self.cards[card_id] for card_id in sorted(self.cards)]
        for rank, card in enumerate(self._ranked):
            card.rank = rank
            copies = [card] * card.count
            if card.kind == NOT_SOLO:
                self.removed += copies
            elif card.kind == LOCATION:
                self.locations += copies
            elif card.kind == ESCAPE:
                if too_many_escapes and card.id == SPARE_ESCAPE:
                    self.removed.append(copies.pop())
                self.escapes += copies
            else:
                self.main += copies
        self.has_effects = any(it.kind.is_remembered for card in cards for it in card.abilities)
        self.by_the_book = all(self._is_by_the_book(card) for card in cards)  # whether it uses none of section 8
        self.characters = [card for card in self.main if card.kind == CHARACTER]
        # Most of the moves that games are offered are these, so they share them. Both lists are by rank.
        self.drops = [Move(DROP, card) for card in self._ranked]
        self._takes: list[list[Move]] = [[] for _ in self._ranked]

    def takes(self, weapon: Card) -> list[Move]:
        """Returns the moves that take this weapon, by the hero's rank."""
        if not self._takes[weapon.rank]:
            self._takes[weapon.rank] = [Move(TAKE, card, weapon) for card in self._ranked]
        return self._takes[weapon.rank]

    def _is_by_the_book(self, card: Card) -> bool:
        company = [key for it in card.bonuses if it.kind.target == "fighter" for key in it.targets if key in self.cards]
        among_characters = card.kind == CHARACTER and all(self.cards[key].kind == CHARACTER for key in company)
        return not card.abilities or (among_characters and all(it.kind.section == BOOK for it in card.abilities))

    def __reduce__(self) -> tuple[object, ...]:
        return Box, (list(self.cards.values()),)
