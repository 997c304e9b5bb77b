"""The bot `expert`."""

from deadend.bots.bot import Bot
from deadend.bots.expert.expertise import general_lesson, lesson_for
from deadend.bots.expert.learned import Learned
from deadend.decks.deck import Deck
from deadend.engine.prompts import Move
from deadend.engine.state import State


class ExpertBot(Bot):
    """Its move depends on the state and on the deck's lesson alone."""

    def __init__(self, deck: Deck | None, seed: int) -> None:
        super().__init__(seed)
        self._deck = deck

    def decide(self, state: State) -> Move:
        return Learned(lesson_for(self._deck, state.rules) if self._deck else general_lesson()).best_move(state)
