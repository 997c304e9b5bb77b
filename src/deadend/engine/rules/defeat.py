"""After a lost fight (section 5.8)."""

from mypy_extensions import i64

from deadend.engine.abilities.traits import IMMUNE
from deadend.engine.cards import CHARACTER, Card
from deadend.engine.piles import put
from deadend.engine.prompts import OVER
from deadend.engine.rules import group
from deadend.engine.state import State
from deadend.engine.step import Step


class Die(Step):
    def candidates(self, state: State) -> list[Card]:
        return group.as_pile(state.heroes)

    def apply(self, state: State, card: Card) -> i64:
        kill(state, card)
        _lose_location(state)
        return group.shrink_then(state, self.then) if state.heroes else lose_game(state)


def kill(state: State, card: Card) -> None:
    """Takes a hero out of the group, to pursue it or, if immune, to be discarded."""
    if card.has(IMMUNE):
        group.leave(state, state.hero(card), state.discard, "die-immune")
    else:
        group.leave(state, state.hero(card), state.pursuers, "die")


def lose_game(state: State) -> i64:
    state.outcome = "lost"
    state.tell("lost", state.escape if state.heroes else None, number=state.level)
    return OVER


def _lose_location(state: State) -> None:
    location = state.just_lost
    assert location is not None
    bound = state.haunted.get(location, []).copy()
    state.haunted[location] = bound
    state.pending.clear()
    state.drawn = 0
    while state.table:
        card = state.table.pop(0)
        if card.kind == CHARACTER and not card.has(IMMUNE):
            put(bound, card)
            state.tell("bound", card, location)
        else:
            put(state.discard, card)
            state.tell("bound-immune" if card.kind == CHARACTER else "loot-lost", card)
