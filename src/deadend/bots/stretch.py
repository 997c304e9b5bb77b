"""How long a bot may play with no fight before its game is cut off."""

from deadend.decks.deck import Deck

_STRETCH, _STRETCH_A_CARD = 1_000, 10  # moves without a fight; one visit may draw the whole deck


def longest_stretch(deck: Deck) -> int:
    """Returns how many moves with no fight show that a bot is going round in circles."""
    return _STRETCH + _STRETCH_A_CARD * deck.size
