"""Perks: their deck, and an offer of them (sections 9 and 10.3)."""

from mypy_extensions import i64

from deadend.engine.abilities.lasting import STARTING
from deadend.engine.cards import Card
from deadend.engine.piles import less, with_card
from deadend.engine.prompts import OFFER
from deadend.engine.state import State
from deadend.engine.step import Step


def deck_of_perks(state: State) -> list[Card]:
    """Returns the perks that the group does not have, as a pile."""
    return less(state.box.perks, state.build.perks)


def left_to_offer(state: State) -> list[Card]:
    """Returns the perks that could be turned over next. An offer never has two of a kind."""
    return [perk for perk in deck_of_perks(state) if perk not in state.build.offer]


def offer_then(state: State, step: i64) -> i64:
    """Returns the first step of an offer, after which the game goes on with this one."""
    state.build.after_offer = step
    return OFFER


def take_starting_perks(state: State) -> None:
    """Puts them in play. The story tells of them at the first camp, since a referee may yet correct which they are."""
    if state.box.perks or state.build.perks:
        state.build.perks = [perk for perk in state.box.perks if perk.has(STARTING)]
    if state.box.twist is not None:
        state.build.perks = with_card(state.build.perks, state.box.twist)


def take_perk(state: State, perk: Card) -> None:
    state.build.perks = with_card(state.build.perks, perk)
    state.tell("perk", perk)


class Offer(Step):
    def before(self, state: State) -> i64:
        return (
            self.number if len(state.build.offer) < state.rules.values["perks"] and left_to_offer(state) else self.then
        )

    def candidates(self, state: State) -> list[Card]:
        return left_to_offer(state)

    def apply(self, state: State, card: Card) -> i64:
        state.build.offer = with_card(state.build.offer, card)
        state.tell("offer", card)
        return self.number


class TakePerk(Step):
    def before(self, state: State) -> i64:
        return self.number if state.build.offer else state.build.after_offer

    def candidates(self, state: State) -> list[Card]:
        return state.build.offer

    def apply(self, state: State, card: Card) -> i64:
        state.build.offer = []
        take_perk(state, card)
        return self.number
