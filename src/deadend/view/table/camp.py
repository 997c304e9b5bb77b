"""Sorts the choices of a camp with a build into what a screen lays out: newcomers, weapons and deals."""

from collections.abc import Sequence
from typing import NamedTuple

from deadend.engine import lookahead, prompts
from deadend.engine.cards import VACCINE, Card
from deadend.engine.lookahead import after_each
from deadend.engine.piles import first
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.view.table import picks
from deadend.view.table.choices import Choice


class Found(NamedTuple):
    """A weapon on the ground, the hero whom the share-out would give it, and the one that would be left for it."""

    weapon: Card
    taker: Card | None
    given_up: Card | None


class Camp(NamedTuple):
    newcomers: list[tuple[Card, list[tuple[Choice, bool]]]]  # with each seat, and whether its hero would pursue
    ground: list[Found]
    deals: list[tuple[Card, Choice]]  # each with the card that offers it


def camp(state: State, choices: Sequence[Choice]) -> Camp | None:
    """Returns None away from camp, and at a camp with none of these."""
    if state.prompt != prompts.CAMP or not choices:
        return None
    seats = sorted((it for it in choices if it.move.verb == prompts.SEAT), key=lambda it: _seat(state, it.move.card))
    newcomers = [
        (card, [(it, picks.forsakes(state, it.move)) for it in seats if it.move.weapon is card])
        for card in state.build.waiting
    ]
    ground = _ground(state, [move for it in choices if it.arms for move in it.moves])
    deals = [
        (it.move.card, it) for it in choices if it.move.card and picks.acts_at_camp(state, it.move) and not it.idle
    ]
    cures = [it for it in choices if it.move.verb == prompts.VACCINATE and _gain(state, it) > 0]
    if cures and (vaccine := first(state.stash, VACCINE)):  # so that nobody pays for a cure that they have
        deals.insert(0, (vaccine, max(cures, key=lambda it: _gain(state, it))))
    return Camp(newcomers, ground, deals) if newcomers or ground or deals else None


def _ground(state: State, arming: list[Move]) -> list[Found]:
    left, takes = after_each(state, arming).ground, [move for move in arming if move.weapon]
    found = []
    for weapon in state.ground:
        take = next((move for move in takes if move.weapon is weapon), None)
        takes = [move for move in takes if move is not take]
        held = state.hero(take.card).weapon if take else None
        found.append(Found(weapon, take.card if take else None, held if held in left else None))
    return found


def _gain(state: State, choice: Choice) -> int:
    return choice.shift.most if choice.shift else lookahead.gain(state, choice.move)


def _seat(state: State, hero: Card | None) -> int:
    """Puts a free seat first, and the heroes in the order in which they sit."""
    return state.heroes.index(state.hero(hero)) if hero else -1
