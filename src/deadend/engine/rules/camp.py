"""Levels, and setting out from camp (sections 5 and 5.1)."""

from mypy_extensions import i64

from deadend.engine.cards import Card
from deadend.engine.piles import put, take
from deadend.engine.prompts import EXPLORE, EXPLORE_MOVE, RETURN, Move
from deadend.engine.state import State
from deadend.engine.step import Action, Step


def start_level(state: State) -> None:
    state.level += 1
    state.face_down = state.rules.locations_per_level
    state.tell("level", number=state.level)
    restock_locations(state)


def restock_locations(state: State) -> None:
    """Returns the cleared locations to their deck, if it is too small for the level."""
    if len(state.locations.left) < state.face_down * state.rules.scout and not state.box.is_open:
        state.locations = state.locations.reshuffled(state.box.locations)
        state.tell("locations-return")


class Explore(Action):
    def __init__(self, then: i64) -> None:
        super().__init__(EXPLORE)
        self.then = then

    def offer(self, state: State, moves: list[Move]) -> None:
        if state.face_down:
            moves.append(EXPLORE_MOVE)

    def apply(self, state: State, move: Move) -> i64:
        set_out(state)
        return self.then


class Return(Action):
    def __init__(self, then: i64) -> None:
        super().__init__(RETURN)
        self.then = then

    def offer(self, state: State, moves: list[Move]) -> None:
        if state.haunted:
            nowhere_else = state.face_down == 0 and len(state.haunted) == 1
            for location in state.haunted:
                if location is not state.just_lost or nowhere_else:
                    moves.append(Move(RETURN, location))

    def apply(self, state: State, move: Move) -> i64:
        assert move.card is not None
        set_out(state)
        arrive(state, move.card)
        return self.then


class PickLocation(Step):
    def candidates(self, state: State) -> list[Card]:
        return state.locations.left

    def apply(self, state: State, card: Card) -> i64:
        take(state.locations.left, card)
        state.face_down -= 1
        arrive(state, card)
        return self.then


def cards_to_draw(state: State, location: Card) -> i64:
    rules = state.rules
    return max(1, location.value + rules.extra_cards + rules.escalation * (state.level - 1))


def set_out(state: State) -> None:
    """Leaves the camp, and discards the weapons on the ground."""
    state.just_lost = None
    while state.ground:
        weapon = state.ground.pop()
        put(state.discard, weapon)
        state.effects.worn.clear()
        state.tell("left-behind", weapon)
    while state.build.waiting:
        card, state.build.waiting = state.build.waiting[0], state.build.waiting[1:]
        put(state.rescue, card)
        state.tell("not-seated", card)


def arrive(state: State, location: Card) -> None:
    """Begins a visit."""
    state.location = location
    state.to_draw = cards_to_draw(state, location)
    if state.listener is not None:
        state.tell("return" if location in state.haunted else "arrive", location, number=state.to_draw)
        for dead in state.haunted.get(location, []):
            state.tell("haunts", dead, location)
        for dead in state.pursuers:
            state.tell("pursues", dead)
