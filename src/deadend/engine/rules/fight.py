"""The fight (section 5.7)."""

from mypy_extensions import i64

from deadend.engine.abilities import setting_off
from deadend.engine.cards import ANY_ZOMBIE, DELAYED, IMMEDIATE, Card
from deadend.engine.house_rules import EFFECTS
from deadend.engine.piles import put, put_all
from deadend.engine.prompts import FIGHT_MOVE, Move
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.engine.step import Action


class Fight(Action):
    def __init__(self, verb: i64, won: i64, lost: i64) -> None:
        super().__init__(verb)
        self.won = won
        self.lost = lost

    def offer(self, state: State, moves: list[Move]) -> None:
        moves.append(FIGHT_MOVE)

    def apply(self, state: State, move: Move) -> i64:
        return self.compare(state, 0)

    def compare(self, state: State, spent: i64) -> i64:
        """Compares the totals, with `spent` added to the group's, and returns the next step."""
        location = state.location
        place = state.escape if location is None else location
        assert place is not None
        ours, theirs = strength.group_total(state) + spent, strength.zombie_total(state)
        won = strength.beats(ours, theirs)
        state.fights.append((place, ours, theirs))
        if state.listener is not None:
            state.tell("win" if won else "loss", place, tally=strength.tally(state, spent))
        if state.variants & EFFECTS:
            setting_off.after_comparing(state, won)
        _put_away(state)
        if won:
            return self.won
        state.just_lost = location
        return self.lost


def _put_away(state: State) -> None:
    """Clears the table of all but the characters and the loot."""
    kept: list[Card] = []
    for card in state.table:
        if card.kind & ANY_ZOMBIE:
            put(state.zombies, card)
        elif card.kind & (IMMEDIATE | DELAYED):
            put(state.discard, card)
        else:
            kept.append(card)
    state.table = kept
    if state.called:
        put_all(state.zombies, state.called)
        state.called.clear()
    state.location = None
    state.scavenged = state.horde = state.group_by_hand = state.zombies_by_hand = 0
    for hero in state.heroes:
        hero.berserk = False
