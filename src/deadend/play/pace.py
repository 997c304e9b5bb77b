"""Tells the camps and fights that the quick pace passes over."""

from deadend.engine import flow, lookahead, previews, prompts
from deadend.engine.abilities.effects import BOOST, CALL
from deadend.engine.abilities.fight_effects import KILL, SAVE
from deadend.engine.abilities.kind import BONUS, Ability
from deadend.engine.abilities.lasting import SEATS
from deadend.engine.abilities.traits import LEADER, STURDY
from deadend.engine.abilities.triggers import ON_CAMP, ON_USE, ON_WIN
from deadend.engine.arming import best_takes
from deadend.engine.cards import SWAP
from deadend.engine.lookahead import after_each
from deadend.engine.piles import first
from deadend.engine.prompts import Move
from deadend.engine.rules import strength
from deadend.engine.state import State

# Effects that only wait for the fight if they are used at camp, and those that do no good in a fight that is won.
_CAN_WAIT = {prompts.CAMP: (BOOST, CALL, KILL, SAVE), prompts.FIGHT: (BOOST, SAVE)}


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
    if move.verb == prompts.VACCINATE:  # between fights, an infection bears only on a swap and on these abilities
        kinds = (LEADER, SEATS, ON_CAMP if state.prompt == prompts.CAMP else ON_WIN)
        bears = any(hero.infection and hero.card.has(kind) for hero in state.heroes for kind in kinds)
        return bears or first(state.pending, SWAP) is not None
    if move.verb == prompts.TAKE:
        hero = state.hero(move.card)
        held, found = hero.weapon, move.weapon
        are_plain = held and found and not found.abilities and all(map(_is_no_drawback, held.abilities))
        return not (are_plain or (held is found and not hero.wear)) or lookahead.gain(state, move) > 0
    if move.verb == prompts.USE:
        effects = move.card.effects(ON_USE) if move.card else []
        keeps = effects and all(effect.kind in _CAN_WAIT[state.prompt] for effect in effects)
        return not keeps and not previews.of_using(state, move).is_idle()
    return move.verb not in (prompts.DROP, prompts.BERSERK)


def _is_no_drawback(ability: Ability) -> bool:
    return ability.kind is STURDY or (ability.kind.form == BONUS and ability.amount > 0)


def _gains_by_passing_a_weapon(state: State) -> bool:
    return strength.group_total(after_each(state, best_takes(state))) > strength.group_total(state)
