"""When a card's effects are set off. They wait in `state.effects.due` until `Resolve` carries them out."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities import wear
from deadend.engine.abilities.effects import DRAW
from deadend.engine.abilities.kind import Ability, AbilityKind
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_DRAW, ON_LOSS, ON_USE, ON_WIN
from deadend.engine.cards import ANY_ZOMBIE, USABLE, Card
from deadend.engine.piles import only, put, put_all, take
from deadend.engine.prompts import RESOLVE, USE, Move
from deadend.engine.rules import visit
from deadend.engine.rules.infection import is_sick
from deadend.engine.rules.sides import zombie_side
from deadend.engine.state import State
from deadend.engine.step import Action, Step

MOST_TRIGGERS: Final = 30  # on one visit, or at one camp: this ends cards that set each other off


def _has_room(state: State, card: Card) -> bool:
    """Counts one more trigger, and returns whether it may still act."""
    state.effects.set_off += 1
    if state.effects.set_off == MOST_TRIGGERS + 1:
        state.tell("too-many", card, number=MOST_TRIGGERS)
    return state.effects.set_off <= MOST_TRIGGERS


def _queue(state: State, card: Card, trigger: AbilityKind, effects: list[Ability]) -> None:
    if effects:
        announcement = next(ability for ability in card.abilities if ability.kind is trigger)
        state.effects.due += [Due(card, ability, ability.amount) for ability in [announcement, *effects]]


def set_off(state: State, card: Card, trigger: AbilityKind) -> None:
    if card.has(trigger) and _has_room(state, card):
        _queue(state, card, trigger, card.effects(trigger))


class Act(Step):
    """A point in the order of play at which the effects that are due happen."""

    def before(self, state: State) -> i64:
        return resolve_then(state, self.then)


def resolve_then(state: State, step: i64) -> i64:
    """Returns the next step: this one, unless effects are due first."""
    if not state.effects.due:
        return step
    state.effects.then = step
    return RESOLVE


class Arrive(Step):
    """Sets off what was postponed, and then the location's or the escape's own effects."""

    def __init__(self, number: i64, then: i64, at_a_stand: i64) -> None:
        super().__init__(number, then)
        self.at_a_stand = at_a_stand

    def before(self, state: State) -> i64:
        effects, place = state.effects, state.location or state.escape
        assert place is not None
        waiting, effects.postponed, effects.set_off = effects.postponed, [], 0
        for due in waiting:
            (effects.postponed if state.horde and due.ability.kind is DRAW else effects.due).append(due)
        set_off(state, place, ON_ARRIVE)
        return resolve_then(state, self.at_a_stand if state.horde else self.then)


class Draw(visit.Draw):
    """A drawn card's `draw` counts at once. Its other effects wait until the rulebook's events have acted."""

    def apply(self, state: State, card: Card) -> i64:
        following = super().apply(state, card)
        if card.has(ON_DRAW) and _has_room(state, card):
            effects = card.effects(ON_DRAW)
            for effect in effects:
                if effect.kind is DRAW:
                    DRAW.happen(state, Due(card, effect, effect.amount))
            _queue(state, card, ON_DRAW, [effect for effect in effects if effect.kind is not DRAW])
        return following


def taking_part(state: State) -> list[Card]:
    """Returns the cards that this fight's outcome can set off: the location, then the group's, then the zombies."""
    ours: list[Card] = []
    for hero in state.heroes:
        put_all(ours, ([] if is_sick(state, hero) else [hero.card]) + ([] if hero.weapon is None else [hero.weapon]))
    theirs: list[Card] = []
    put_all(theirs, only(zombie_side(state), ANY_ZOMBIE))
    return ([] if state.location is None else [state.location]) + ours + theirs


def after_comparing(state: State, won: bool) -> None:
    """Sets off the cards that took part, and wears the weapons."""
    state.effects.set_off = 0
    state.effects.boosts.clear()
    for card in taking_part(state):
        set_off(state, card, ON_WIN if won else ON_LOSS)
    if state.horde or zombie_side(state):
        wear.wear_weapons(state)


class Use(Action):
    def __init__(self) -> None:
        super().__init__(USE)

    def offer(self, state: State, moves: list[Move]) -> None:
        if state.effects.set_off < MOST_TRIGGERS:
            for card in dict.fromkeys(only(state.stash, USABLE)):
                moves.append(Move(USE, card))

    def apply(self, state: State, move: Move) -> i64:
        assert move.card is not None
        take(state.stash, move.card)
        put(state.discard, move.card)
        set_off(state, move.card, ON_USE)
        return resolve_then(state, state.prompt)
