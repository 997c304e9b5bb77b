"""Trains the expert on a deck as `deadend train` does, in the background."""

from typing import Any, NamedTuple

from deadend.decks.deck import Deck
from deadend.engine.house_rules import Rules
from deadend.lab.course import DEFAULT_MINUTES, checkpoint_of, run_course
from deadend.lab.processes import Worker
from deadend.lab.training.news import News
from deadend.rulesets.difficulty import DECKS_OWN, rules_for
from deadend.workshop.editor.background import BackgroundJob
from deadend.workshop.editor.numbers import RATED_GAMES

LENGTHS = {"short": 1, "usual": DEFAULT_MINUTES, "long": 30}  # in minutes


class Order(NamedTuple):
    """What the designer asked for."""

    game: str = DECKS_OWN  # one of `RATED_GAMES`
    length: str = "usual"


def rules_in(deck: Deck, game: str) -> Rules:
    return deck.rules if game == DECKS_OWN else rules_for(game, None)


def games_of(deck: Deck) -> tuple[str, ...]:
    """Returns the games that the form offers."""
    return RATED_GAMES if deck.has_rules else RATED_GAMES[1:]


def unfinished_game(deck: Deck, first: str) -> str | None:
    """Returns a game in which the training of these cards was stopped, here or at the command line."""
    games = sorted(games_of(deck), key=lambda game: game != first)
    return next((game for game in games if checkpoint_of(deck, rules_in(deck, game)).exists()), None)


class Training(BackgroundJob):
    """One run, which begins as it is made. It ends with a `result` or an `error`, unless it is stopped."""

    def __init__(self, deck: Deck, order: Order) -> None:
        self.deck, self.order, self.news = deck, order, News()
        self.result: dict[str, Any] | None = None
        super().__init__()

    def work(self, worker: Worker) -> None:
        arguments = self.deck, rules_in(self.deck, self.order.game), LENGTHS[self.order.length], None, None, None
        self.result = worker.call(run_course, *arguments, listener=self._note)

    def _note(self, news: News) -> bool:
        self.news = news
        return not self.stopping
