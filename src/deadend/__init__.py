"""Dead End Solo. The names below are the whole public API, documented in docs/api.md; the subpackages are private."""

from deadend.api import bot, compare, hint, simulate, train
from deadend.base.errors import BadInput
from deadend.decks.deck import Deck
from deadend.decks.library import list_decks, load_deck
from deadend.game import Dealer, Game, Prompt, load_game

__version__ = "0.4.0"
__all__ = [
    "BadInput",
    "Dealer",
    "Deck",
    "Game",
    "Prompt",
    "bot",
    "compare",
    "hint",
    "list_decks",
    "load_deck",
    "load_game",
    "simulate",
    "train",
]
