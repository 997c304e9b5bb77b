"""Moves and positions as text and plain data, in the formats of docs/formats.md."""

from typing import Any, Final

from deadend.engine import flow
from deadend.engine.abilities.choices import OPTIONS, rows_on_offer
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.abilities.wear import uses_left
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS, EFFECTS
from deadend.engine.open_box import owners_moves
from deadend.engine.piles import holds, take
from deadend.engine.prompts import NAMES, OPTION, OVER, Move, written
from deadend.engine.rules import group
from deadend.engine.rules.strength import group_total, hero_fighters, zombie_total
from deadend.engine.state import State

_OPTIONS: Final = {card.id: card for card in OPTIONS}


def read_move(state: State, text: str) -> Move | None:
    """Returns the legal move, or the owner's, that is written `text`, if there is one."""
    if not flow.is_pick(state):
        return move_among(flow.legal_moves(state), text) or _owners_move(state, text)
    pick = state.box.picks.get(text) or _read_pick(state, text)
    if pick and pick.verb == state.prompt and pick.card and holds(flow.candidates(state), pick.card):
        return pick
    return _owners_move(state, text)


def move_among(moves: list[Move], text: str) -> Move | None:
    for move in moves:
        if written(move.verb, move.card, move.weapon) == text:
            return move
    return None


def _read_pick(state: State, text: str) -> Move | None:
    """Returns the waiting prompt's pick of any card of the box that is written `text`, and notes it there."""
    verb, _, card_id = text.partition(" ")
    card = _OPTIONS.get(card_id) if state.prompt == OPTION else state.box.cards.get(card_id)
    if card is None or verb != NAMES[state.prompt]:
        return None
    return state.box.picks.setdefault(written(state.prompt, card, None), Move(state.prompt, card))


def _owners_move(state: State, text: str) -> Move | None:
    return move_among(owners_moves(state), text)


def evenly_weighted(moves: list[Move]) -> dict[str, int]:
    return {written(move.verb, move.card, move.weapon): 1 for move in moves}


def weighted_moves(state: State) -> dict[str, int]:
    if not state.is_chance():
        return evenly_weighted(flow.legal_moves(state))
    weights: dict[str, int] = {}
    previous: Card | None = None
    text, copies = "", 0
    for card in flow.candidates(state):  # a pile, in which the copies of a card lie together
        if card is not previous:
            previous, text, copies = card, written(state.prompt, card, None), 0
        copies += 1
        weights[text] = copies
    return weights


class DeckWeights:
    """Keeps the weighted moves of a face-down deck from one pick to the next, to save counting it for every card."""

    def __init__(self) -> None:
        self._pile: list[Card] = []
        self._weights: dict[str, int] = {}

    def at(self, state: State) -> dict[str, int]:
        """Returns `weighted_moves(state)`, at a pick from this deck. The caller may change it."""
        pile = flow.candidates(state)
        if pile != self._pile:
            self._pile, self._weights = pile.copy(), weighted_moves(state)
        # The copy is the one to keep: it closes the gaps of deleted keys, which would slow down the next.
        weights, self._weights = self._weights, self._weights.copy()
        return weights

    def take(self, card: Card, text: str) -> None:
        """Follows the pick of a card, which is written `text`."""
        copies = self._weights.get(text, 0)
        if copies:
            take(self._pile, card)
            if copies > 1:
                self._weights[text] = copies - 1
            else:
                del self._weights[text]


def _ids(pile: list[Card]) -> list[str]:
    return [card.id for card in pile]


def position(state: State) -> dict[str, Any]:
    prompt = {"kind": NAMES[state.prompt], "chance": state.is_chance(), "moves": weighted_moves(state)}
    heroes = {
        hero.card.id: {
            "weapon": None if hero.weapon is None else hero.weapon.id,
            "infected": hero.infection is not None,
            "leader": hero.leader_card is not None,
            "strength": fighter.strength,
        }
        for hero, fighter in zip(state.heroes, hero_fighters(state), strict=True)
    }
    return {
        "status": state.status(),
        "level": max(1, state.level),
        "prompt": None if state.prompt == OVER else prompt,
        "fights": [[location.id, ours, theirs] for location, ours, theirs in state.fights],
        "heroes": heroes,
        "limit": group.limit(state),
        "piles": {
            "main": [] if state.box.is_open else _ids(state.main.left),
            "discard": _ids(state.discard),
            "zombies": _ids(state.zombies),
            "rescue": _ids(state.rescue),
            "stash": _ids(state.stash),
            "ground": _ids(state.ground),
            "pursuers": _ids(state.pursuers),
        },
        "haunted": {location.id: _ids(bound) for location, bound in state.haunted.items()},
        "face_down": state.face_down,
        "location": None if state.location is None else state.location.id,
        "table": _ids(state.table),
        "called": _ids(state.called),
        "totals": [group_total(state), zombie_total(state)] if state.in_a_fight() else None,
        "supplies": state.supplies,
        "scouted": _ids(state.scouted),
        "scavenged": state.scavenged,
        "escape": None if state.escape is None else state.escape.id,
        **(_of_effects(state) if state.variants & EFFECTS else {}),
        **(_of_builds(state) if state.variants & BUILDS else {}),
    }


def _of_effects(state: State) -> dict[str, Any]:
    return {
        "boost": sum([due.amount for due in state.effects.boosts]),
        "postponed": [[due.card.id, due.ability.kind.name, due.amount] for due in state.effects.postponed],
        "uses_left": {hero.card.id: uses_left(hero) for hero in state.heroes if uses_left(hero)},
    }


def _of_builds(state: State) -> dict[str, Any]:
    build, asking = state.build, cause_of_pick(state)
    rows = rows_on_offer(state) if state.prompt == OPTION else []
    return {
        "asking": None if asking is None else asking.id,
        "options": [[[it.kind.name, it.amount] for it in row] for row in rows],
        "perks": _ids(build.perks),
        "offer": _ids(build.offer),
        "horde": None if build.horde is None else build.horde.id,
        "candidates": _ids(build.candidates),
        "waiting": _ids(build.waiting),
        "growth": [[card_id, slot, amount] for (card_id, slot), amount in sorted(build.growth.items())],
        "saves": len(build.saves),
        "fallen": build.fallen,
    }
