"""Horde cards: one is turned over as each level starts, and fights at its last stand (section 9)."""

from mypy_extensions import i64

from deadend.engine.abilities.lasting import LEVEL
from deadend.engine.cards import Card
from deadend.engine.piles import less, with_card
from deadend.engine.state import State
from deadend.engine.step import Step


def _unmet(state: State) -> list[Card]:
    return less([card for card in state.box.hordes if not card.has(LEVEL)], state.build.hordes_met)


class TurnOverHorde(Step):
    def before(self, state: State) -> i64:
        if not _unmet(state):
            state.build.hordes_met = []
        return self.number if state.rules.stand and self.candidates(state) else self.then

    def candidates(self, state: State) -> list[Card]:
        """Returns those that belong to this level or, if none does, those of any level that have not come yet."""
        own = [
            card
            for card in state.box.hordes
            if any(it.kind is LEVEL and it.amount == state.level for it in card.abilities)
        ]
        return own or _unmet(state)

    def apply(self, state: State, card: Card) -> i64:
        state.build.horde = card
        if not card.has(LEVEL):
            state.build.hordes_met = with_card(state.build.hordes_met, card)
        state.tell("horde-card", card)
        return self.then
