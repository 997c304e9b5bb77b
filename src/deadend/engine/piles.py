"""Piles of cards.

A pile has no order in play: a face-down card gets its identity when it is turned over. We keep each as a list in
alphabetical order, one entry a copy, so that equal piles are equal lists.
"""

from mypy_extensions import i64, mypyc_attr

from deadend.engine.cards import Card


def count_up_to(pile: list[Card], rank: i64) -> i64:
    """Returns how many of the pile's cards have this rank or a lower one."""
    low: i64 = 0
    high: i64 = len(pile)
    while low < high:
        middle = (low + high) >> 1
        if pile[middle].rank <= rank:
            low = middle + 1
        else:
            high = middle
    return low


def put(pile: list[Card], card: Card) -> None:
    size: i64 = len(pile)
    if size == 0 or pile[size - 1].rank <= card.rank:
        pile.append(card)
    else:
        pile.insert(count_up_to(pile, card.rank), card)


def put_all(pile: list[Card], cards: list[Card]) -> None:
    for card in cards:
        put(pile, card)


def less(pile: list[Card], cards: list[Card]) -> list[Card]:
    """Returns a new pile with one copy fewer for each of these cards that it holds."""
    left = pile.copy()
    for card in cards:
        if holds(left, card):
            take(left, card)
    return left


def with_card(pile: list[Card], card: Card) -> list[Card]:
    """Returns a new pile that has the card too."""
    larger = pile.copy()
    put(larger, card)
    return larger


def take(pile: list[Card], card: Card) -> None:
    """Removes one copy of a card that the pile holds."""
    low: i64 = 0
    high: i64 = len(pile)
    while low < high:
        middle = (low + high) >> 1
        found = pile[middle]
        if found is card:  # any copy will do, which ends the search early
            pile.pop(middle)
            return
        if found.rank < card.rank:
            low = middle + 1
        else:
            high = middle
    raise LookupError(card)


def holds(pile: list[Card], card: Card) -> bool:
    index = count_up_to(pile, card.rank)
    return index > 0 and pile[index - 1] is card


def first(cards: list[Card], kinds: i64) -> Card | None:
    for card in cards:
        if card.kind & kinds:
            return card
    return None


def take_first(pile: list[Card], kinds: i64) -> Card | None:
    for index in range(len(pile)):
        if pile[index].kind & kinds:
            return pile.pop(index)
    return None


def only(cards: list[Card], kinds: i64) -> list[Card]:
    return [card for card in cards if card.kind & kinds]


def without(cards: list[Card], kinds: i64) -> list[Card]:
    return [card for card in cards if not card.kind & kinds]


@mypyc_attr(acyclic=True)
class Stack:
    """A face-down deck: the cards `left` of those that were `shuffled` together."""

    __slots__ = ("left", "shuffled", "shuffles")

    def __init__(self, shuffled: list[Card], left: list[Card], shuffles: int) -> None:
        self.shuffled = shuffled  # shared between copies, never changed
        self.left = left
        self.shuffles = shuffles

    def copy(self) -> "Stack":
        return Stack(self.shuffled, self.left.copy(), self.shuffles)

    def reshuffled(self, pile: list[Card]) -> "Stack":
        """Returns the deck that follows this one, made of `pile`."""
        return Stack(pile, pile.copy(), self.shuffles + 1)


def new_stack(pile: list[Card]) -> Stack:
    return Stack(pile, pile.copy(), 0)
