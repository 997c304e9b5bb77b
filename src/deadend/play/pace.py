"""Tells the camps and fights that the quick pace passes over."""

from deadend.engine import flow, lookahead, previews, prompts
from deadend.engine.abilities.traits import LEADER
from deadend.engine.cards import SWAP
from deadend.engine.piles import first
from deadend.engine.prompts import Move
from deadend.engine.rules import strength
from deadend.engine.state import State


def is_formality(state: State) -> bool:
    """Returns whether the waiting prompt has one way on, by which nobody dies, and nothing worth doing first.

    A last stand is never one, since the level leads up to it.
    """
    if state.escape or state.prompt not in (prompts.CAMP, prompts.FIGHT):
        return False
    if sum(_matters(state, move) for move in flow.legal_moves(state)) > 1:
        return False
    return lookahead.is_winning(state) if state.prompt == prompts.FIGHT else not _gains_by_passing_a_weapon(state)


def _matters(state: State, move: Move) -> bool:
    """Returns whether a move could do any good here that it could not do as well at the next fight."""
    if move.verb == prompts.VACCINATE:  # between fights, an infection bears only on a leader's seat and on a swap
        return first(state.pending, SWAP) is not None or any(h.infection and h.card.has(LEADER) for h in state.heroes)
    if move.verb == prompts.TAKE:
        held = state.hero(move.card).weapon
        are_plain = held and move.weapon and not held.abilities and not move.weapon.abilities
        return not are_plain or lookahead.gain(state, move) > 0
    if move.verb == prompts.USE:
        return not previews.of_using(state, move).is_idle()
    return move.verb not in (prompts.DROP, prompts.BERSERK)


def _gains_by_passing_a_weapon(state: State) -> bool:
    """Returns whether the group is stronger if one hero hands a weapon to another, and takes any in exchange."""
    total = strength.group_total(state)
    for drop in flow.moves_of(state, prompts.DROP):
        dropped = lookahead.after(state, drop)
        for take in flow.moves_of(dropped, prompts.TAKE):
            handed = lookahead.after(dropped, take)
            gains = [lookahead.gain(handed, move) for move in flow.moves_of(handed, prompts.TAKE)]
            if strength.group_total(handed) + max([0, *gains]) > total:
                return True
    return False
