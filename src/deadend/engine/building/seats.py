"""Seats: characters who are found wait at the next camp, and the player says who joins (section 10.2)."""

from mypy_extensions import i64

from deadend.engine.prompts import CAMP, SEAT, Move
from deadend.engine.rules import group, victory
from deadend.engine.state import State
from deadend.engine.step import Action


class NoRecruiting(victory.Recruit):
    def before(self, state: State) -> i64:
        return self.then


class Seat(Action):
    """`seat CHARACTER` fills a free seat, and `seat CHARACTER HERO` takes that hero's. The newcomer is the `weapon`."""

    def __init__(self) -> None:
        super().__init__(SEAT)

    def offer(self, state: State, moves: list[Move]) -> None:
        waiting = state.build.waiting
        if waiting and len(state.heroes) < group.limit(state):
            moves += [Move(SEAT, None, card) for card in group.welcome(state, waiting)]
        for hero in state.heroes if waiting else []:
            others = [other for other in state.heroes if other is not hero]
            welcome = group.characters(waiting, group.has_leader(others), group.has_loner(others))
            moves += [Move(SEAT, hero.card, card) for card in welcome]

    def apply(self, state: State, move: Move) -> i64:
        assert move.weapon is not None
        state.build.waiting = [card for card in state.build.waiting if card is not move.weapon]
        if move.card is not None and (hero := state.hero(move.card)).infection is not None:
            state.build.fallen += 1
            group.leave(state, hero, state.pursuers, "forsaken")
        elif move.card is not None:
            group.leave(state, state.hero(move.card), state.rescue, "unseated")
        victory.recruit(state, move.weapon)
        return CAMP
