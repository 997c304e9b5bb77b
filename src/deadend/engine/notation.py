"""Moves and positions as text and plain data, in the formats of docs/formats.md."""

from typing import Any, Final

from deadend.engine import flow
from deadend.engine.abilities.choices import OPTIONS, rows_on_offer
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.abilities.wear import uses_left
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS, EFFECTS
from deadend.engine.open_box import owners_moves
from deadend.engine.piles import holds
from deadend.engine.prompts import NAMES, OPTION, OVER, Move
from deadend.engine.rules import group
from deadend.engine.rules.strength import group_total, hero_fighters, zombie_total
from deadend.engine.state import State

_OPTIONS: Final = {card.id: card for card in OPTIONS}


def read_move(state: State, text: str) -> Move | None:
    """Returns the legal move, or the owner's, that is written `text`, if there is one."""
    verb, _, card_id = text.partition(" ")
    if not flow.is_pick(state):
        for move in flow.legal_moves(state):
            if NAMES[move.verb] == verb and str(move) == text:
                return move
        return _owners_move(state, text)
    card = _OPTIONS.get(card_id) if state.prompt == OPTION else state.box.cards.get(card_id)
    if verb == NAMES[state.prompt] and card is not None and holds(flow.candidates(state), card):
        return Move(state.prompt, card)
    return _owners_move(state, text)


def _owners_move(state: State, text: str) -> Move | None:
    return next((move for move in owners_moves(state) if str(move) == text), None)


def weighted_moves(state: State) -> dict[str, int]:
    if not state.is_chance():
        return {str(move): 1 for move in flow.legal_moves(state)}
    verb = NAMES[state.prompt] + " "
    weights: dict[str, int] = {}
    for card in flow.candidates(state):
        text = verb + card.id
        weights[text] = weights.get(text, 0) + 1
    return weights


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
