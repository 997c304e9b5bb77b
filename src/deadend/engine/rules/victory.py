"""After a won fight (section 5.9)."""

from mypy_extensions import i64

from deadend.engine.cards import ABANDONED, CHARACTER, WEAPON, Card
from deadend.engine.house_rules import REPLACING
from deadend.engine.piles import first, put, put_all, take, with_card
from deadend.engine.prompts import OVER
from deadend.engine.rules import camp, group
from deadend.engine.state import Hero, State
from deadend.engine.step import Step


class Clear(Step):
    """Sends the pursuers, and the dead of the location that was won, to the zombie pile."""

    def before(self, state: State) -> i64:
        if state.pursuers or state.haunted:
            dead = state.pursuers + state.haunted.pop(state.fights[-1][0], [])
            state.pursuers = []
            put_all(state.zombies, dead)
            for card in dead:
                state.tell("laid-to-rest", card)
        return self.then


class Recruit(Step):
    def before(self, state: State) -> i64:
        has_seat = group.welcomes_any(state, state.table) and len(state.heroes) < group.limit(state)
        return self.number if has_seat and first(state.pending, ABANDONED) is None else self.then

    def candidates(self, state: State) -> list[Card]:
        return group.welcome(state, state.table)

    def apply(self, state: State, card: Card) -> i64:
        state.table.remove(card)
        recruit(state, card)
        return group.shrink_then(state, self.number)


def recruit(state: State, card: Card) -> None:
    state.heroes.append(Hero(card))
    state.tell("recruit", card)


class Collect(Step):
    """Puts away what is left on the table: as gains or, after an Abandonado, as losses."""

    def __init__(self, number: i64, then: i64, level_cleared: i64) -> None:
        super().__init__(number, then)
        self.level_cleared = level_cleared

    def before(self, state: State) -> i64:
        abandoned = first(state.pending, ABANDONED)
        if abandoned is None:
            self.gain(state)
        else:
            _abandon(state, abandoned)
        state.table.clear()
        if state.pending:
            state.pending.clear()
        state.drawn = 0
        return self.then if state.face_down or state.haunted else self.level_cleared

    def gain(self, state: State) -> None:
        for card in state.table:
            collect(state, card)


def collect(state: State, card: Card) -> None:
    """Puts a card that was won, and is not recruited, in its pile."""
    if card.kind == CHARACTER and state.variants & REPLACING:
        state.build.waiting = with_card(state.build.waiting, card)
        state.tell("waits", card)
    elif card.kind == CHARACTER:
        put(state.rescue, card)
        if state.listener is not None:
            state.tell("no-room" if group.welcome(state, [card]) else "unwelcome", card)
    elif card.kind == WEAPON:
        put(state.ground, card)
        state.tell("ground", card)
    else:
        put(state.stash, card)
        state.tell("stash", card)


def _abandon(state: State, abandoned: Card) -> None:
    state.tell("abandoned" if state.table else "abandoned-idle", abandoned)
    for card in state.table:
        put(state.rescue if card.kind == CHARACTER else state.discard, card)
        state.tell("abandoned-character" if card.kind == CHARACTER else "abandoned-loot", card)


class Escape(Step):
    def before(self, state: State) -> i64:
        if not state.escapes.left:
            state.escapes = state.escapes.reshuffled(state.box.escapes)
        return self.number

    def candidates(self, state: State) -> list[Card]:
        return state.escapes.left

    def apply(self, state: State, card: Card) -> i64:
        take(state.escapes.left, card)
        return get_away(state, card, self.then)


def get_away(state: State, escape: Card, then: i64) -> i64:
    """Ends the level. Returns `then`, or `OVER` if it was the last, which wins the game."""
    state.tell("escape", escape, number=state.level)
    if state.level == state.rules.levels:
        state.outcome = "won"
        state.tell("won", escape)
        return OVER
    camp.start_level(state)
    return then
