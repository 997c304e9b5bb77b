"""A bot with a few rules that a person could learn. docs/bots.md lists them."""

from typing import Final

from deadend.bots.bot import Bot
from deadend.bots.steady import effects as steady_effects
from deadend.bots.steady import trying, worth
from deadend.engine import flow, lookahead
from deadend.engine.abilities.traits import LEADER, LONER, MEDIC
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS, DRAFTING, EFFECTS
from deadend.engine.prompts import (
    BREAK,
    CAMP,
    CANCEL,
    EXPLORE_MOVE,
    FIGHT,
    FIGHT_MOVE,
    GO,
    HEAL,
    HERO,
    INFECT,
    LEAD,
    RECRUIT,
    RETURN,
    SCAVENGE,
    STAND,
    SWAP_IN,
    TAKE,
    Move,
)
from deadend.engine.rules import camp, strength
from deadend.engine.rules.infection import is_sick
from deadend.engine.state import State
from deadend.engine.survival import supplies

_SAFE_LEAD: Final = 4  # for scavenging


class SteadyBot(Bot):
    def decide(self, state: State) -> Move:
        return steady_move(state)


def steady_move(state: State) -> Move:
    """Returns its move. Camp always ends, since each step there uses something up or adds strength."""
    if state.prompt == CAMP:
        return _arm(state) or once_armed(state)
    if state.prompt == FIGHT:
        return _in_a_fight(state)
    if state.variants & BUILDS and _can_be_tried(state):
        return trying.best_route(state) if state.prompt == GO else trying.best_pick(state)
    if state.prompt == GO and state.variants & EFFECTS:
        return steady_effects.best_route(state)
    if state.prompt == CANCEL or state.prompt == GO:
        return lookahead.natural_move(state)
    return _pick(state)


def _can_be_tried(state: State) -> bool:
    """Returns whether what the pick does shows before the next card. Turning over a draft's candidate does not."""
    return state.prompt != CANCEL and not (state.prompt == HERO and state.variants & DRAFTING)


def once_armed(state: State) -> Move:
    """Returns the move at a camp where no weapon is left to move."""
    if state.variants & BUILDS:
        return name_leader(state) or trying.best_at_camp(state) or set_out(state)
    use = steady_effects.use_at_camp(state) if state.variants & EFFECTS else None
    return use or name_leader(state) or set_out(state)


def _in_a_fight(state: State) -> Move:
    """Returns the first move of the cheapest way to win. Without one it may try a card's effects, or scavenge."""
    plan = lookahead.way_to_win(state) if state.stash or state.supplies else []
    if plan:
        return plan[0]
    use = _use_in_a_fight(state) if state.variants & EFFECTS else None
    if use is not None or not state.rules.scavenge:
        return use or FIGHT_MOVE
    lead = lookahead.lead(state)
    is_worth_it = lead < 0 or (lead >= _SAFE_LEAD and not supplies.is_abandoned(state))
    scavenges = flow.moves_of(state, SCAVENGE) if is_worth_it else []
    return scavenges[0] if scavenges else FIGHT_MOVE


def _use_in_a_fight(state: State) -> Move | None:
    return trying.best_in_a_fight(state) if state.variants & BUILDS else steady_effects.use_in_a_fight(state)


def _arm(state: State) -> Move | None:
    """Returns the `take` that adds most. A free hand takes even a useless weapon, which may break for a better one."""
    if not state.ground:
        return None
    if not state.box.by_the_book:
        return trying.best_take(state) if state.variants & BUILDS else steady_effects.best_take(state)
    best: Move | None = None
    most = -1
    for move in flow.moves_of(state, TAKE):
        hero = state.hero(move.card)
        gain = strength.wielding(state, hero, move.weapon) - strength.wielding(state, hero, hero.weapon)
        if gain > most and (gain > 0 or hero.weapon is None):
            best, most = move, gain
    return best


def name_leader(state: State) -> Move | None:
    """Returns the `lead` of the best hero, who is the last that the group would dismiss."""
    if not state.stash:
        return None
    leads = flow.moves_of(state, LEAD)
    return _highest(leads, [_worth(move.card) for move in leads]) if leads else None


def set_out(state: State) -> Move:
    """Returns `explore` while it can, and then the `return` to the lost location with the least waiting there."""
    if state.face_down:
        return EXPLORE_MOVE
    if state.escape is not None:
        return Move(STAND)
    routes = flow.moves_of(state, RETURN)
    return _highest(routes, [-_danger(state, move.card) for move in routes])


def _danger(state: State, location: Card | None) -> int:
    assert location is not None
    return camp.cards_to_draw(state, location) + sum([dead.value for dead in state.haunted[location]])


def _pick(state: State) -> Move:
    moves = flow.legal_moves(state)
    if state.prompt == HERO or state.prompt == RECRUIT or state.prompt == SWAP_IN:
        return _highest(moves, [_worth(move.card) for move in moves])
    if state.prompt == BREAK or state.prompt == INFECT or state.prompt == HEAL:
        return _highest(moves, [lookahead.gain(state, move) for move in moves])
    return _highest(moves, [-_loss(state, move.card) for move in moves])


def _worth(character: Card | None) -> int:
    """Returns printed strength, more for a leader, less for a loner, and something for its other abilities."""
    assert character is not None
    companion = 4 if character.has(LEADER) else -4 if character.has(LONER) else 0
    return character.value + companion + character.amount(MEDIC) + round(worth.of_keeping(character))


def _loss(state: State, card: Card | None) -> int:
    """Returns what the group would miss in this hero."""
    hero = state.hero(card)
    if is_sick(state, hero):
        return 1
    return _worth(card) + (4 if hero.leader_card is not None else 0)


def _highest(moves: list[Move], scores: list[int]) -> Move:
    return moves[scores.index(max(scores))]
