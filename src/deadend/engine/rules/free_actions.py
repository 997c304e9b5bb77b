"""Free actions, at camp and before a fight (section 4.6). The same prompt follows each."""

from mypy_extensions import i64

from deadend.engine.abilities import wear
from deadend.engine.cards import BERSERKER, LEADER, VACCINE, Card
from deadend.engine.piles import first, put, take, take_first
from deadend.engine.prompts import BERSERK, DROP, LEAD, TAKE, VACCINATE, Move
from deadend.engine.rules import group, infection
from deadend.engine.rules.sides import forget_growth
from deadend.engine.state import Hero, State
from deadend.engine.step import Action


class Vaccinate(Action):
    def __init__(self) -> None:
        super().__init__(VACCINATE)

    def offer(self, state: State, moves: list[Move]) -> None:
        if first(state.stash, VACCINE) is not None:
            for hero in state.heroes:
                if hero.infection is not None:
                    moves.append(Move(VACCINATE, hero.card))

    def apply(self, state: State, move: Move) -> i64:
        hero, vaccine = state.hero(move.card), take_first(state.stash, VACCINE)
        assert vaccine is not None
        put(state.discard, vaccine)
        infection.cure(state, hero)
        state.tell("vaccinate", hero.card, vaccine)
        return state.prompt


class Lead(Action):
    def __init__(self) -> None:
        super().__init__(LEAD)

    def offer(self, state: State, moves: list[Move]) -> None:
        if first(state.stash, LEADER) is None or group.has_loner(state.heroes):
            return
        if all(hero.leader_card is None for hero in state.heroes):
            for hero in state.heroes:
                moves.append(Move(LEAD, hero.card))

    def apply(self, state: State, move: Move) -> i64:
        hero = state.hero(move.card)
        hero.leader_card = take_first(state.stash, LEADER)
        state.tell("lead", hero.card, hero.leader_card, group.limit(state))
        return state.prompt


class Berserk(Action):
    def __init__(self) -> None:
        super().__init__(BERSERK)

    def offer(self, state: State, moves: list[Move]) -> None:
        if first(state.stash, BERSERKER) is not None:
            for hero in state.heroes:
                if not hero.berserk:
                    moves.append(Move(BERSERK, hero.card))

    def apply(self, state: State, move: Move) -> i64:
        hero, berserker = state.hero(move.card), take_first(state.stash, BERSERKER)
        assert berserker is not None
        put(state.discard, berserker)
        hero.berserk = True
        state.tell("berserk", hero.card, berserker)
        return state.prompt


class Take(Action):
    def __init__(self) -> None:
        super().__init__(TAKE)

    def offer(self, state: State, moves: list[Move]) -> None:
        previous: Card | None = None
        for weapon in state.ground:
            if weapon is not previous:
                takes = state.box.takes(weapon)
                for hero in state.heroes:
                    moves.append(takes[hero.card.rank])
            previous = weapon

    def apply(self, state: State, move: Move) -> i64:
        hero, weapon = state.hero(move.card), move.weapon
        assert weapon is not None
        worn = wear.pick_up(state, weapon)
        take(state.ground, weapon)
        _disarm(state, hero)
        hero.weapon, hero.wear = weapon, worn
        state.tell("take", hero.card, weapon)
        return state.prompt


class Drop(Action):
    def __init__(self) -> None:
        super().__init__(DROP)

    def offer(self, state: State, moves: list[Move]) -> None:
        for hero in state.heroes:
            if hero.weapon is not None:
                moves.append(state.box.drops[hero.card.rank])

    def apply(self, state: State, move: Move) -> i64:
        _disarm(state, state.hero(move.card))
        return state.prompt


def _disarm(state: State, hero: Hero) -> None:
    weapon = hero.weapon
    if weapon is not None:
        put(state.ground, weapon)
        wear.lay_down(state, hero)
        hero.weapon = None
        forget_growth(state)  # before another copy can take its place
        state.tell("drop", hero.card, weapon)
