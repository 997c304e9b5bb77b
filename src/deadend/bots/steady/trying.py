"""How `steady` plays a game with a build: it tries each choice on a copy, and takes the one with the best outlook.

A copy holds no secret, so a pick by chance is averaged over its candidates.
"""

from typing import Final

from deadend.bots.steady.outlook import outlook
from deadend.bots.steady.prices import Prices, is_for_a_fight
from deadend.bots.steady.staging import lead_at, spread_over, staged
from deadend.engine import flow, lookahead
from deadend.engine import prompts as p
from deadend.engine.abilities.memory import IDLE
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_WIN
from deadend.engine.cards import Card
from deadend.engine.house_rules import REPLACING
from deadend.engine.prompts import Move
from deadend.engine.rules import camp, strength
from deadend.engine.state import State

_MOST_TRIED: Final = 48  # moves at one decision
_WIDTH: Final = 12  # ways in which one of them is followed
_DEPTH: Final = 12  # picks along each way
_WORTH_A_MOVE: Final = 0.001
_STOPS: Final = (p.CAMP, p.FIGHT, p.DRAW, p.LOCATION, p.GO, p.ESCAPE, p.HORDE, p.HERO, p.OVER)
_STOPS_OUTSIDE_EFFECTS: Final = (p.CALL, p.OFFER, p.PERK)


def best_pick(state: State) -> Move:
    moves = flow.legal_moves(state)
    best = _best(state, moves, -1e18) if len(moves) > 1 else None
    return best or moves[0]


def best_route(state: State) -> Move:
    """Returns the `go` with the fewest cards, less one for each 2 points of the location's effects and of the lead."""
    group = staged(state, False)
    prices = Prices(state, group.horizon, group.zombie)
    moves = flow.legal_moves(state)
    sizes = [_size(state, move.card, prices) for move in moves]
    return moves[sizes.index(min(sizes))]


def _size(state: State, location: Card | None, prices: Prices) -> float:
    assert location is not None
    gifts = prices.of(location, ON_ARRIVE) + prices.of(location, ON_WIN) + lead_at(state, location)
    return float(camp.cards_to_draw(state, location)) - gifts / 2


def best_take(state: State) -> Move | None:
    """Returns the `take` that helps most. Each raises the outlook, so no share-out comes round again."""
    best: Move | None = None
    takes = _shortlist(state, _likely_takes(state))
    most = outlook(state, False) + _WORTH_A_MOVE if takes else 0.0
    for move in takes:
        trial = lookahead.after(state, move)
        if trial.prompt == p.CAMP and (found := outlook(trial, False)) > most:  # no hero is dismissed for a weapon
            best, most = move, found
    return best


def _likely_takes(state: State) -> list[Move]:
    """Returns each weapon's `take` by the hero who gains most, and by any whose own weapon is more than its value."""
    takes: list[Move] = []
    now = [strength.wielding(state, hero, hero.weapon) for hero in state.heroes]
    for weapon in dict.fromkeys(state.ground):
        best: Move | None = None
        most = -1e9 if _is_special(weapon) else 0.0
        for index, hero in enumerate(state.heroes):
            gain = float(strength.wielding(state, hero, weapon) - now[index]) + 0.5 * (hero.weapon is None)
            if hero.weapon is not None and _is_special(hero.weapon):
                takes.append(Move(p.TAKE, hero.card, weapon))
            elif gain > most:
                best, most = Move(p.TAKE, hero.card, weapon), gain
        takes += [] if best is None else [best]
    return takes


def _is_special(weapon: Card) -> bool:
    return bool(weapon.abilities or weapon.tags)


def best_at_camp(state: State) -> Move | None:
    """Returns a `seat`, or else a `use`, that is better than none. Each takes a newcomer or a trigger that is left."""
    seats = flow.moves_of(state, p.SEAT) if state.variants & REPLACING else []
    return _if_it_helps(state, seats) or _if_it_helps(state, _uses_at_camp(state))


def _uses_at_camp(state: State) -> list[Move]:
    """Leaves out the stash's cards that would only wait for a fight, since they can as well be used in it."""
    uses = flow.moves_of(state, p.USE)
    return [move for move in uses if move.card is not None and not is_for_a_fight(state, move.card)]


def best_in_a_fight(state: State) -> Move | None:
    """Returns the `use` that does most for a fight that the group is losing, if any is worth its card."""
    return _if_it_helps(state, _uses_when_behind(state))


def _uses_when_behind(state: State) -> list[Move]:
    uses = flow.moves_of(state, p.USE)
    return uses if uses and not lookahead.is_winning(state) else []


def _if_it_helps(state: State, moves: list[Move]) -> Move | None:
    return _best(state, moves, outlook(state) + _WORTH_A_MOVE) if moves else None


def _shortlist(state: State, moves: list[Move]) -> list[Move]:
    """Returns the moves or, of very many, those that add most strength at once."""
    if len(moves) <= _MOST_TRIED:
        return moves
    return sorted(moves, key=lambda move: -lookahead.gain(state, move))[:_MOST_TRIED]


def effort(state: State) -> int:
    """Returns about how many outlooks this decision takes."""
    if state.prompt == p.FIGHT:
        return 3 * len(_uses_when_behind(state))
    if state.prompt == p.CAMP:
        seats = len(state.build.waiting) * len(state.heroes)
        return min(_MOST_TRIED, 2 * len(state.ground) + seats) + 3 * len(_uses_at_camp(state))
    return 1 if state.prompt == p.GO else 3 * min(_MOST_TRIED, len(flow.candidates(state)))


def _best(state: State, moves: list[Move], to_beat: float) -> Move | None:
    best: Move | None = None
    width = _WIDTH if len(moves) <= _WIDTH else 1
    for move in _shortlist(state, moves):
        if (found := _followed(lookahead.after(state, move), width, _DEPTH)) > to_beat:
            best, to_beat = move, found
    return best


def _followed(state: State, width: int, depth: int) -> float:
    """Returns the outlook once the picks that follow are over: the mean of chance's, and the best of the player's."""
    if state.prompt == p.FIGHT and width > 1 and depth:  # one card may need another
        uses = _uses_when_behind(state)[:width]
        return max([outlook(state), *_each_followed(state, uses, width // 2, depth)])
    is_idle = state.effects.then == IDLE and state.prompt in _STOPS_OUTSIDE_EFFECTS
    if not depth or is_idle or state.prompt in _STOPS or (state.prompt == p.DRAFT and width < 2):
        return outlook(state)
    if not state.is_chance():
        return max(_each_followed(state, flow.legal_moves(state)[: _WIDTH if width > 1 else 1], width, depth))
    pile = flow.candidates(state)
    pile = spread_over(pile, min(len(pile), max(1, min(width, 4))))
    return sum(_each_followed(state, [Move(state.prompt, card) for card in pile], width, depth)) / len(pile)


def _each_followed(state: State, moves: list[Move], width: int, depth: int) -> list[float]:
    return [_followed(lookahead.after(state, move), width // len(moves), depth - 1) for move in moves]
