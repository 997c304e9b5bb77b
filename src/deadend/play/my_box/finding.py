"""Finds an owner's boxes: the one that the referee learns, called `any`, and the decks that it has corrected."""

from deadend.decks.deck import Deck
from deadend.decks.library import load_deck, own_decks, readable_decks
from deadend.play.my_box import on_screen
from deadend.play.referee import boxes, learned_box, left_out
from deadend.play.referee.any_deck import ANY, CONFIRMED
from deadend.play.referee.learned_box import LearnedBox
from deadend.records.record import Record


def load_box(name: str) -> LearnedBox:
    """Returns the user's deck of that name as a box, or else the learned box."""
    return LearnedBox(load_deck(name), []) if name != ANY and name in own_decks() else learned_box.load()


def corrected_decks() -> list[Deck]:
    """Returns the user's decks that hold real cards, as every box of the earlier releases does."""
    return [
        deck
        for deck in readable_decks(own_decks()).values()
        if (boxes.origin_of(deck) or any(card.get(CONFIRMED) for card in deck.cards)) and not on_screen.is_copy(deck)
    ]


def taken_out(deck: Deck) -> list[left_out.LeftOut]:
    """Returns the cards that corrections took out of a deck, which can come back. The learned box has none."""
    if deck.box.is_open:
        return []
    return [it for it in left_out.of_game(Record(deck, deck.rules)) if it.card["id"] not in deck.box.cards]
