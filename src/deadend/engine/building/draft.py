"""The draft: characters are turned over at set-up, and the player chooses the heroes (section 10.1)."""

from mypy_extensions import i64

from deadend.engine.cards import Card
from deadend.engine.piles import with_card
from deadend.engine.prompts import DRAFT
from deadend.engine.rules import group, setup
from deadend.engine.state import State
from deadend.engine.step import Step


class TurnOver(setup.PickHeroes):
    """Turns the candidates over. If the draft then leaves a seat empty, it is filled as the rulebook has it."""

    def before(self, state: State) -> i64:
        if state.build.is_drafted:
            return super().before(state)
        is_short = len(state.build.candidates) < min(state.rules.values["draft"], len(state.box.characters))
        return self.number if is_short else DRAFT

    def candidates(self, state: State) -> list[Card]:
        if state.build.is_drafted:
            return super().candidates(state)
        return [card for card in state.box.characters if card not in state.build.candidates]

    def apply(self, state: State, card: Card) -> i64:
        if state.build.is_drafted:
            return super().apply(state, card)
        state.build.candidates = with_card(state.build.candidates, card)
        state.tell("candidate", card)
        return self.number


class Draft(Step):
    def before(self, state: State) -> i64:
        if setup.has_room(state) and self.candidates(state):
            return self.number
        rest, state.build.candidates, state.build.is_drafted = state.build.candidates, [], True
        for card in rest:
            state.tell("undrafted", card)
        return self.then

    def candidates(self, state: State) -> list[Card]:
        return group.welcome(state, state.build.candidates)

    def apply(self, state: State, card: Card) -> i64:
        state.build.candidates = [it for it in state.build.candidates if it is not card]
        setup.take_hero(state, card)
        return self.number
