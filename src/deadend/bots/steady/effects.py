"""The rules that `steady` adds for designers' abilities. docs/bots.md lists them."""

from deadend.bots.steady import worth
from deadend.engine import flow, lookahead
from deadend.engine.abilities import effects
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_USE, ON_WIN
from deadend.engine.abilities.wear import uses_left
from deadend.engine.cards import Card
from deadend.engine.prompts import TAKE, USE, Move
from deadend.engine.rules import camp, infection, strength
from deadend.engine.state import State


def best_take(state: State) -> Move | None:
    """Returns the `take` that adds most to the whole group, since one weapon's bonus may need another."""
    best: Move | None = None
    most = _armed_worth(state) + 0.001
    for move in flow.moves_of(state, TAKE):
        if (found := _armed_worth(lookahead.after(state, move))) > most:
            best, most = move, found
    return best


def _armed_worth(state: State) -> float:
    held = [0.01 + worth.of_keeping(hero.weapon, uses_left(hero)) for hero in state.heroes if hero.weapon is not None]
    return float(strength.group_total(state)) + sum(held)


def best_route(state: State) -> Move:
    """Returns the `go` to the location with the fewest cards, less one for each 2 points that its effects are worth."""
    moves = flow.legal_moves(state)
    sizes = [_size(state, move.card) for move in moves]
    return moves[sizes.index(min(sizes))]


def _size(state: State, location: Card | None) -> float:
    assert location is not None
    gifts = worth.of_trigger(location, ON_ARRIVE) + worth.of_trigger(location, ON_WIN)
    return float(camp.cards_to_draw(state, location)) - gifts / 2


def use_at_camp(state: State) -> Move | None:
    """Returns the `use` of a card that is no help in a fight, once the group has a need of it."""
    for move in flow.moves_of(state, USE):
        card = move.card
        assert card is not None
        if worth.of_trigger(card, ON_USE) > 0 and not worth.as_a_reserve(card):
            cures = worth.amount_of(card, ON_USE, effects.HEAL) > 0 and infection.outbreak(state)
            spares = worth.amount_of(card, ON_USE, effects.DRAW) < 0 and _is_weak(state)
            if cures or spares or worth.amount_of(card, ON_USE, effects.GAIN):
                return move
    return None


def _is_weak(state: State) -> bool:
    is_hurt = len(state.heroes) < state.rules.group_limit or bool(state.pursuers) or infection.outbreak(state)
    return is_hurt and state.escape is None and not state.effects.postponed


def use_in_a_fight(state: State) -> Move | None:
    """Returns the best `use` that might turn a lost fight, where nothing is sure to."""
    if lookahead.is_winning(state):
        return None
    uses = flow.moves_of(state, USE)
    helps = [worth.as_a_reserve(move.card) for move in uses if move.card is not None]
    in_all = sum([worth.as_a_reserve(card) for card in state.stash])
    might_do = bool(uses) and max(helps) > 0 and float(lookahead.lead(state) + state.supplies) + 1.5 * in_all >= 0
    return uses[helps.index(max(helps))] if might_do else None
