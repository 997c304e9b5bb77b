"""After a lost fight (section 5.8)."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities.traits import IMMUNE
from deadend.engine.cards import CHARACTER, Card
from deadend.engine.house_rules import BUILDS
from deadend.engine.piles import put
from deadend.engine.prompts import ESCAPE, OVER
from deadend.engine.rules import group
from deadend.engine.rules.infection import has_trait
from deadend.engine.state import State
from deadend.engine.step import Step

MOST_SAVED: Final = 10  # deaths on one level, or a group that cannot win could go on losing for ever


class Die(Step):
    def before(self, state: State) -> i64:
        if state.build.saves:
            state.report("saved", _use_a_save(state))
            return self.afterwards(state)
        return self.number

    def candidates(self, state: State) -> list[Card]:
        return group.as_pile(state.heroes)

    def apply(self, state: State, card: Card) -> i64:
        kill(state, card)
        return self.afterwards(state)

    def afterwards(self, state: State) -> i64:
        """Does the rest, once a hero has died or been saved, and returns the next step."""
        _lose_location(state)
        then = self.then if state.face_down or state.haunted else ESCAPE  # with `press_on`, no location may be left
        return group.shrink_then(state, then) if state.heroes else lose_game(state)


def _use_a_save(state: State) -> Card:
    saviour, state.build.saves = state.build.saves[0], state.build.saves[1:]
    state.build.saved += 1
    return saviour


def kill(state: State, card: Card) -> None:
    """Takes a hero out of the group, to pursue it or, if immune, to be discarded."""
    if state.variants & BUILDS:
        state.build.fallen += 1
    if has_trait(state, card, IMMUNE):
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
    if not state.rules.press_on:
        state.haunted[location] = bound
    state.pending.clear()
    state.drawn = 0
    while state.table:
        card = state.table.pop(0)
        if card.kind == CHARACTER and state.build.saves:
            put(state.rescue, card)
            state.report("saved-stranger", card, _use_a_save(state))
        elif card.kind == CHARACTER and not card.has(IMMUNE):
            put(state.zombies if state.rules.press_on else bound, card)
            state.tell("risen" if state.rules.press_on else "bound", card, location)
        else:
            put(state.discard, card)
            state.tell("bound-immune" if card.kind == CHARACTER else "loot-lost", card)
