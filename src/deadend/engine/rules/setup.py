"""Set-up: the first heroes (section 3). The box has sorted the cards already."""

from mypy_extensions import i64

from deadend.engine.cards import Card
from deadend.engine.piles import holds, take
from deadend.engine.rules import camp, group
from deadend.engine.state import Hero, State
from deadend.engine.step import Step


class PickHeroes(Step):
    def before(self, state: State) -> i64:
        if has_room(state) and group.welcomes_any(state, state.main.left):
            return self.number
        camp.start_level(state)
        return group.shrink_then(state, self.then)

    def candidates(self, state: State) -> list[Card]:
        candidates = group.welcome(state, state.box.characters)  # all but the heroes are still in the main deck
        for hero in state.heroes:
            if holds(candidates, hero.card):
                take(candidates, hero.card)
        return candidates

    def apply(self, state: State, card: Card) -> i64:
        take_hero(state, card)
        return self.number


def has_room(state: State) -> bool:
    """Returns whether the starting group lacks a hero."""
    return len(state.heroes) < min(state.rules.starting_heroes, group.limit(state))


def take_hero(state: State, card: Card) -> None:
    take(state.main.left, card)
    state.heroes.append(Hero(card))
    state.tell("hero", card)
