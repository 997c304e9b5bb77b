"""A deck's cards, sorted for solo play (section 3)."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities.kind import BOOK, GIFT, NOTE_FORM, Ability, AbilityKind
from deadend.engine.abilities.naming import name_cards, name_types
from deadend.engine.cards import ANY_ZOMBIE, CHARACTER, ESCAPE, HORDE, LOCATION, NOT_SOLO, PERK, Card
from deadend.engine.house_rules import Rules
from deadend.engine.prompts import DROP, TAKE, Move

ESCAPES_IN_PLAY: Final = 5
SPARE_ESCAPE: Final = "jeep"


class Box:
    """The piles that every game with this deck starts from. Games share it and never change it.

    `make_twist` returns a new card for a twist's number. `under` makes a box with a `twist` from the `plain` one.
    """

    def __init__(
        self,
        cards: list[Card],
        make_twist: Callable[[int], Card],
        plain: "Box | None" = None,
        twist: Card | None = None,
    ) -> None:
        self.twist = twist
        self._plain = plain
        self._decks_cards = cards
        self._make_twist = make_twist
        self._twisted: dict[int, Box] = {}
        self.cards = {card.id: card for card in cards}
        self.is_open: bool = plain is not None and plain.is_open  # only what has been seen of a real box: `open_box.py`
        self.main: list[Card] = []
        self.locations: list[Card] = []
        self.escapes: list[Card] = []
        self.perks: list[Card] = []
        self.hordes: list[Card] = []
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
                (self.perks if card.kind == PERK else self.hordes if card.kind == HORDE else self.main).extend(copies)
        if twist is None:
            name_cards(self.cards)
        else:  # the deck's cards keep their ranks and what they name, so none of them counts it as a perk
            name_types(twist, cards)
            twist.rank = len(cards)
            self.cards[twist.id] = twist
            self._ranked.append(twist)
            cards = [*cards, twist]
        abilities = [it for card in cards for it in card.abilities_and_effects() if it.kind.form != NOTE_FORM]
        self.bits: i64 = 0  # one for each kind of ability that any card has or gives
        self.given_bits: i64 = 0  # those that a card gives
        self.zombies_bits: i64 = 0  # those that a zombie has
        for card in cards:
            self.zombies_bits |= card.bits if card.kind & ANY_ZOMBIE else 0
        for ability in abilities:
            self.bits |= ability.kind.bit
            if ability.kind.form == GIFT:
                self.given_bits |= ability.effects[0].kind.bit
        # Whether it uses anything of section 9. A note, or a tag that nothing names, changes no game.
        self.has_builds = bool(self.perks or self.hordes or twist) or any(_is_of_section_9(it) for it in abilities)
        self.has_effects = self.has_builds or any(it.kind.is_remembered for it in abilities)
        self.by_the_book = not self.has_builds and all(self._is_by_the_book(card) for card in cards)
        self.characters = [card for card in self.main if card.kind == CHARACTER]
        # Most of the moves that games are offered are these, so they share them. Both lists are by rank.
        self.drops = [Move(DROP, card) for card in self._ranked]
        self._takes: list[list[Move]] = [[] for _ in self._ranked]
        self.picks: dict[str, Move] = {}  # by their text, as `notation.py` has read them

    def under(self, rules: Rules) -> "Box":
        """Returns the box of a game with these rules: this one or, for a twist, one with the same cards and that."""
        if self._plain is not None:
            return self._plain.under(rules)
        if not (number := rules.twist):
            return self
        if number not in self._twisted:
            self._twisted.setdefault(number, Box(self._decks_cards, self._make_twist, self, self._make_twist(number)))
        return self._twisted[number]

    def has(self, kind: AbilityKind) -> bool:
        return self.bits & kind.bit != 0

    def takes(self, weapon: Card) -> list[Move]:
        """Returns the moves that take this weapon, by the hero's rank."""
        if not self._takes[weapon.rank]:
            self._takes[weapon.rank] = [Move(TAKE, card, weapon) for card in self._ranked]
        return self._takes[weapon.rank]

    def _is_by_the_book(self, card: Card) -> bool:
        company = [key for it in card.bonuses if it.kind.target == "fighter" for key in it.targets if key in self.cards]
        among_characters = card.kind == CHARACTER and all(self.cards[key].kind == CHARACTER for key in company)
        return all(it.kind.form == NOTE_FORM or (among_characters and it.kind.section == BOOK) for it in card.abilities)

    def __reduce__(self) -> tuple[object, ...]:
        return Box, (self._decks_cards, self._make_twist, self._plain, self.twist)


def _is_of_section_9(ability: Ability) -> bool:
    names_a_kind = any(card_id not in ability.targets for card_id in ability.named)
    return ability.kind.section == 9 or names_a_kind or bool(ability.aim) or ability.every != 1
