"""The last stand: a horde waits between the group and each escape (section 7.4).

`state.escape` is set from the pick of the escape card to the end of the level, and `state.horde` from the move `stand`
to the comparison. `strength.py` adds the horde, and the bonus for vehicles, to the totals.
"""

from typing import Final

from mypy_extensions import i64

from deadend.engine.cards import ESCAPE, EXTRA_ZOMBIE, Card
from deadend.engine.house_rules import BUILDS, Rules
from deadend.engine.piles import put, take
from deadend.engine.prompts import FIGHT, STAND, Move
from deadend.engine.rules import camp, defeat, group, strength, victory, visit
from deadend.engine.state import State
from deadend.engine.step import Action, Step

CALLS: Final = 2


def horde_at(rules: Rules, level: i64) -> i64:
    """Returns the horde's strength at this level's escape, before any call. It is 0 without last stands."""
    return rules.stand + rules.stand_growth * (max(1, level) - 1) if rules.stand else 0


def group_at_stand(state: State) -> i64:
    """Returns the group's total if it made its last stand as it is now."""
    there = state.copy()
    there.prompt, there.location, there.horde = FIGHT, None, 1
    there.effects.boosts.clear()
    for hero in there.heroes:
        hero.berserk = False
    return strength.group_total(there)


def is_finale(state: State) -> bool:
    """Returns whether the horde stands before the last level's escape."""
    return state.escape is not None and is_last_level(state)


def is_last_level(state: State) -> bool:
    return state.level == state.rules.levels


class BlockedEscape(victory.Escape):
    def apply(self, state: State, card: Card) -> i64:
        take(state.escapes.left, card)
        state.escape = card
        state.tell("horde", card, number=horde_at(state.rules, state.level))
        return self.then


class Stand(Action):
    def __init__(self, then: i64) -> None:
        super().__init__(STAND)
        self.then = then

    def offer(self, state: State, moves: list[Move]) -> None:
        if state.escape is not None:
            moves.append(Move(STAND))

    def apply(self, state: State, move: Move) -> i64:
        assert state.escape is not None
        camp.set_out(state)
        state.horde = horde_at(state.rules, state.level)
        for _ in range(CALLS):
            put(state.pending, state.escape)  # it waits there to call, as an extra zombie does
        state.tell("stand", state.escape, number=state.horde)
        return self.then


class HordeCall(visit.Call):
    def callers(self) -> i64:
        return EXTRA_ZOMBIE | ESCAPE


class BreakThrough(victory.Clear):
    def __init__(self, number: i64, then: i64, at_a_stand: i64) -> None:
        super().__init__(number, then)
        self.at_a_stand = at_a_stand

    def before(self, state: State) -> i64:
        following = super().before(state)  # only section 10 leaves a pursuer to lay to rest at a stand
        if state.escape is not None and state.variants & BUILDS:
            state.build.is_offer_due = True
        return following if state.escape is None else self.at_a_stand


class DieAtStand(defeat.Die):
    def __init__(self, number: i64, then: i64, at_a_stand: i64) -> None:
        super().__init__(number, then)
        self.at_a_stand = at_a_stand

    def before(self, state: State) -> i64:
        if state.escape is not None and state.supplies:
            lost, state.supplies = state.supplies, 0
            state.tell("supplies-lost", number=lost)
        return super().before(state)

    def afterwards(self, state: State) -> i64:
        if state.escape is None:
            return super().afterwards(state)
        if not state.heroes or is_finale(state):
            return defeat.lose_game(state)
        return group.shrink_then(state, self.at_a_stand)


class GetAway(Step):
    def before(self, state: State) -> i64:
        escape, state.escape = state.escape, None
        assert escape is not None
        return victory.get_away(state, escape, self.then)
