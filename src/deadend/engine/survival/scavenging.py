"""Scavenging: before the fight, the player may turn over one more card (section 7.2)."""

from mypy_extensions import i64

from deadend.engine.abilities.lasting import TRIES
from deadend.engine.cards import DELAYED, Card
from deadend.engine.piles import only
from deadend.engine.prompts import SCAVENGE, Move
from deadend.engine.rules import visit
from deadend.engine.rules.infection import changed_by_cards
from deadend.engine.state import State
from deadend.engine.step import Action
from deadend.engine.survival.supplies import pay_for_a_try


def tries_left(state: State) -> i64:
    if state.location is None or not state.rules.scavenge:
        return 0
    return max(0, state.rules.scavenge + changed_by_cards(state, TRIES) - state.scavenged)


class Scavenge(Action):
    def __init__(self, then: i64) -> None:
        super().__init__(SCAVENGE)
        self.then = then

    def offer(self, state: State, moves: list[Move]) -> None:
        if tries_left(state) > 0 and (state.main.left or visit.next_main_deck(state)):
            moves.append(Move(SCAVENGE))

    def apply(self, state: State, move: Move) -> i64:
        state.scavenged += 1
        state.to_draw = 1
        state.tell("scavenge", state.location, number=tries_left(state))
        if pay := pay_for_a_try(state):
            state.supplies += pay
            state.tell("scavenge-pay", number=pay)
        return self.then


class CancelLate(visit.Cancel):
    """A scavenged Creo que no comes too late for all but the delayed events."""

    def candidates(self, state: State) -> list[Card]:
        return only(state.pending, DELAYED) if state.scavenged else super().candidates(state)
