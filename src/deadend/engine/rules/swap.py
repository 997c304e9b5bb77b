"""Cambio de grupo (section 5.10)."""

from mypy_extensions import i64

from deadend.engine.abilities.traits import LEADER, LONER
from deadend.engine.cards import SWAP, Card
from deadend.engine.piles import first, put, take, take_first
from deadend.engine.rules import group
from deadend.engine.rules.sides import forget_growth
from deadend.engine.state import Hero, State
from deadend.engine.step import Step


class SwapOut(Step):
    def __init__(self, number: i64, picked: i64, then: i64) -> None:
        super().__init__(number, then)
        self.picked = picked

    def before(self, state: State) -> i64:
        while first(state.pending, SWAP) is not None:
            if state.rescue and self.candidates(state):
                return self.number
            state.tell("swap-infected" if state.rescue else "swap-idle", take_first(state.pending, SWAP))
        return self.then

    def candidates(self, state: State) -> list[Card]:
        return group.as_pile([hero for hero in state.heroes if hero.infection is None])

    def apply(self, state: State, card: Card) -> i64:
        swap = take_first(state.pending, SWAP)
        if not _replacements(state, state.hero(card)):
            state.tell("swap-refused", card, swap)
            return self.number
        state.outgoing = card
        state.tell("swap-out", card, swap)
        return self.picked


class SwapIn(Step):
    def candidates(self, state: State) -> list[Card]:
        return _replacements(state, state.hero(state.outgoing))

    def apply(self, state: State, card: Card) -> i64:
        outgoing = state.hero(state.outgoing)
        newcomer = Hero(card)
        newcomer.weapon, newcomer.wear = outgoing.weapon, outgoing.wear
        newcomer.leader_card = outgoing.leader_card
        state.heroes[state.heroes.index(outgoing)] = newcomer
        take(state.rescue, card)
        put(state.rescue, outgoing.card)
        state.outgoing = None
        forget_growth(state)  # a second swap may bring the hero back
        state.tell("swap-in", card, outgoing.card)
        if card.has(LONER):
            _depose_leaders(state, card)
        return group.shrink_then(state, self.then)


def _replacements(state: State, outgoing: Hero) -> list[Card]:
    """Returns the characters of the rescue pile who could take this hero's place."""
    others = [hero for hero in state.heroes if hero is not outgoing]
    bar_loners = group.has_leader(others) and not group.leads(outgoing)
    return group.characters(state.rescue, bar_loners=bar_loners, bar_leaders=group.has_loner(others))


def _depose_leaders(state: State, loner: Card) -> None:
    for hero in state.heroes.copy():
        leader_card = hero.leader_card
        if leader_card is not None:
            put(state.discard, leader_card)
            hero.leader_card = None
            state.tell("leader-card-torn", leader_card, loner)
        if hero.card.has(LEADER):
            group.leave(state, hero, state.rescue, "leader-leaves")
