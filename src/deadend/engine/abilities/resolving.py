"""Carries out the effects that are due. The first of `state.effects.due` is the one that is happening."""

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities.kind import DONE, Effect, Trigger
from deadend.engine.abilities.memory import IDLE, Due
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS
from deadend.engine.rules import group
from deadend.engine.state import State
from deadend.engine.step import Step


class Resolve(Step):
    """Makes the effects happen one after another, and stops for each pick that one needs."""

    def before(self, state: State) -> i64:
        effects = state.effects
        while effects.due and len(state.heroes) <= group.limit(state):
            if state.variants & BUILDS:
                group.settle(state)
            due = effects.due[0]
            kind = due.ability.kind
            if isinstance(kind, Trigger):
                state.report(kind.announcement, due.card)
            elif due.amount and (pick := _effect(due).happen(state, due)) != DONE:
                return pick
            effects.due.pop(0)
        if len(state.heroes) > group.limit(state):
            return group.shrink_then(state, self.number)
        then, effects.then = effects.then, IDLE
        return p.DRAW if (then == p.FIGHT or then == p.ON_DRAW) and state.to_draw else then


def _effect(due: Due) -> Effect:
    kind = due.ability.kind
    assert isinstance(kind, Effect)
    return kind


def cause_of_pick(state: State) -> Card | None:
    """Returns the card whose effect asks for the waiting pick, if any."""
    effects = state.effects
    return effects.due[0].card if effects.then != IDLE and effects.due and state.prompt != p.DISMISS else None


class EffectPick(Step):
    """A pick that the effect which is happening asks for. If the rulebook has it too, that is the `usual` step."""

    def __init__(self, number: i64, usual: Step | None = None, chance: bool = True) -> None:
        super().__init__(number, p.RESOLVE, chance)
        self.usual = usual

    def before(self, state: State) -> i64:
        return self.usual.before(state) if self.usual is not None and state.effects.then == IDLE else self.number

    def candidates(self, state: State) -> list[Card]:
        if self.usual is not None and state.effects.then == IDLE:
            return self.usual.candidates(state)
        due = state.effects.due[0]
        return _effect(due).candidates(state, due)

    def apply(self, state: State, card: Card) -> i64:
        if self.usual is not None and state.effects.then == IDLE:
            return self.usual.apply(state, card)
        due = state.effects.due[0]
        state.effects.due[0] = _effect(due).after_one(due)
        _effect(due).pick(state, due, card)
        return self.then
