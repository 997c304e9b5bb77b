"""When a card's effects are set off. They wait in `state.effects.due` until `Resolve` carries them out."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities import wear
from deadend.engine.abilities.choices import open_rows
from deadend.engine.abilities.effects import DRAW
from deadend.engine.abilities.fight_effects import AimedAtZombies
from deadend.engine.abilities.kind import Ability, AbilityKind
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_CAMP, ON_DRAW, ON_LOSS, ON_USE, ON_WIN
from deadend.engine.cards import ANY_ZOMBIE, USABLE, Card
from deadend.engine.house_rules import BUILDS
from deadend.engine.piles import only, put, put_all, take, with_card, without
from deadend.engine.prompts import RESOLVE, USE, Move
from deadend.engine.rules import group, sides, visit
from deadend.engine.rules.infection import is_sick
from deadend.engine.state import State
from deadend.engine.step import Action, Step

MOST_TRIGGERS: Final = 30  # on one visit, or at one camp: this ends cards that set each other off


def _has_room(state: State, card: Card) -> bool:
    """Counts one more trigger, and returns whether it may still act."""
    state.effects.set_off += 1
    if state.effects.set_off == MOST_TRIGGERS + 1:
        state.tell("too-many", card, number=MOST_TRIGGERS)
    return state.effects.set_off <= MOST_TRIGGERS


def _queue(state: State, card: Card, trigger: AbilityKind, effects: list[Ability], slot: str) -> None:
    if effects:
        announcement = next(ability for ability in card.abilities if ability.kind is trigger)
        state.effects.due += [Due(card, ability, ability.amount, slot) for ability in [announcement, *effects]]


def set_off(state: State, card: Card, trigger: AbilityKind, slot: str = "") -> None:
    if card.has(trigger) and _has_room(state, card):
        _queue(state, card, trigger, card.script(trigger), slot)


def _set_off_each(state: State, cards: list[Card], trigger: AbilityKind) -> None:
    """Sets off these cards, each copy in its own slot. Only a game with builds has effects that ask which that is."""
    present = sides.everyone(state) if state.variants & BUILDS and state.box.has(trigger) else []
    for card in cards:
        if card.has(trigger):
            copies = [it for it in present if it.card is card]
            if copies:
                present.remove(copies[0])
            set_off(state, card, trigger, copies[0].slot if copies else "")


def _group_in_order(state: State) -> list[Card]:
    """Returns the perks, and then the heroes who are not sick and the weapons, by id."""
    ours: list[Card] = []
    for hero in state.heroes:
        if not is_sick(state, hero):
            put(ours, hero.card)
        if hero.weapon is not None:
            put(ours, hero.weapon)
    return state.build.perks + ours if state.build.perks else ours


def set_off_the_group(state: State, trigger: AbilityKind) -> None:
    _set_off_each(state, _group_in_order(state), trigger)


class Act(Step):
    """A point in the order of play at which the effects that are due happen."""

    def before(self, state: State) -> i64:
        return resolve_then(state, self.then)


class BeforeTheFight(Act):
    """Those that were waiting for the zombies to be drawn and called come last."""

    def before(self, state: State) -> i64:
        effects = state.effects
        if effects.due and state.variants & BUILDS:
            return resolve_then(state, self.number)  # these may add to those that wait
        if effects.postponed:
            effects.due += [due for due in effects.postponed if isinstance(due.ability.kind, AimedAtZombies)]
            effects.postponed = [due for due in effects.postponed if not isinstance(due.ability.kind, AimedAtZombies)]
        return super().before(state)


def resolve_then(state: State, step: i64) -> i64:
    """Returns the next step: this one, unless effects are due first, or a card has taken a seat away."""
    if not state.effects.due:
        return group.shrink_then(state, step) if state.variants & BUILDS else step
    state.effects.then = step
    return RESOLVE


class Arrive(Step):
    """Sets off what was postponed, then the location's or the escape's own effects, the horde's and the perks'."""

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
        if state.variants & BUILDS:
            state.build.used = []
            _set_off_each(state, sides.horde_card(state) + state.build.perks, ON_ARRIVE)
        return resolve_then(state, self.at_a_stand if state.horde else self.then)


class Draw(visit.Draw):
    """A drawn card's `draw` counts at once. Its other effects wait until the rulebook's events have acted."""

    def apply(self, state: State, card: Card) -> i64:
        following = super().apply(state, card)
        if card.has(ON_DRAW) and _has_room(state, card):
            effects = card.script(ON_DRAW)
            slot = f"drawn {state.table.count(card) - 1}" if state.variants & BUILDS else ""
            for effect in effects:
                if effect.kind is DRAW:
                    DRAW.happen(state, Due(card, effect, effect.amount))
            _queue(state, card, ON_DRAW, [effect for effect in effects if effect.kind is not DRAW], slot)
        return following


def taking_part(state: State) -> list[Card]:
    """Returns the cards that this fight's outcome can set off: the location, then the group's, then the zombies."""
    cards = _group_in_order(state)
    if state.location is not None:
        cards.insert(0, state.location)
    theirs: list[Card] = []
    put_all(theirs, only(sides.zombie_side(state), ANY_ZOMBIE))
    cards.extend(theirs)
    return cards + sides.horde_card(state) if state.horde else cards


def after_comparing(state: State, won: bool) -> None:
    """Sets off the cards that took part, wears the weapons, and ends the pursuit of zombies that followed the group."""
    state.effects.set_off = 0
    state.effects.boosts.clear()
    _set_off_each(state, taking_part(state), ON_WIN if won else ON_LOSS)
    if state.horde or sides.zombie_side(state):
        wear.wear_weapons(state)
    if state.variants & BUILDS:
        put_all(state.zombies, only(state.pursuers, ANY_ZOMBIE))
        state.pursuers = without(state.pursuers, ANY_ZOMBIE)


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


class UseAtCamp(Use):
    """Also offers each copy of the group's cards with `on camp` once, unless the group can pay for none of it."""

    def offer(self, state: State, moves: list[Move]) -> None:
        super().offer(state, moves)
        if state.box.has(ON_CAMP) and state.effects.set_off < MOST_TRIGGERS:
            ours = [card for card in _group_in_order(state) if card.has(ON_CAMP)]
            for card in dict.fromkeys(ours):
                first = card.script(ON_CAMP)[0]
                if ours.count(card) > state.build.used.count(card) and (not first.rows or open_rows(state, first)):
                    moves.append(Move(USE, card))

    def apply(self, state: State, move: Move) -> i64:
        card = move.card
        if card is None or not card.has(ON_CAMP):
            return super().apply(state, move)
        slots = [it.slot for it in sides.everyone(state) if it.card is card]
        set_off(state, card, ON_CAMP, slots[min(state.build.used.count(card), len(slots) - 1)])
        state.build.used = with_card(state.build.used, card)
        return resolve_then(state, state.prompt)
