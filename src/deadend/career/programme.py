"""The games that the front page and the deal of the day offer, and the decks that have a ladder of nights."""

from typing import NamedTuple

from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK, SHIPPED, default_deck, load_deck
from deadend.rulesets.difficulty import BY_THE_BOOK, DECKS_OWN, SURVIVAL, TWO_GAMES, difficulty_of

ROAD = "road"  # the Long Road: the name of its deck, and of its game


class Game(NamedTuple):
    deck: str  # its identity
    difficulty: str


def game_named(deck: str, difficulty: str) -> str:
    """Returns what players know a game by: its difficulty, or `ROAD` for that deck by its own rules."""
    return ROAD if (deck, difficulty) == (ROAD, DECKS_OWN) else difficulty


class Programme:
    """The rulebook's game and the Long Road or, for a site that features a deck, two games with that one.

    It names decks by identity, so that the front page need not load them.
    """

    def __init__(self, featured: Deck | None = None) -> None:
        self.featured = featured
        home = featured.identity if featured else DEFAULT_DECK
        self.decks = [home] if featured else [ROAD, home]
        self.games = {name: Game(home, name) for name in TWO_GAMES}  # every game that has a try each day
        ours = ROAD if not featured else SURVIVAL
        if featured and difficulty_of(featured.rules, featured.rules) == DECKS_OWN:
            ours = DECKS_OWN
        self.games.setdefault(ours, Game(self.decks[0], DECKS_OWN))
        self.offered = (BY_THE_BOOK, ours)

    def load(self, identity: str) -> Deck:
        """Returns one of its `decks`."""
        return self.featured or (load_deck(SHIPPED / f"{ROAD}.csv") if identity == ROAD else default_deck())
