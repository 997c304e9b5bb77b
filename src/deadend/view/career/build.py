"""Tells the build that a game ended with: its twist, its perks and the horde cards that it met."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from deadend.base.errors import BadInput
from deadend.career import collection, results
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.words.text import shorten

_LONGEST_LINE = 300  # so that a shared result still fits where a challenge is pasted


class Piece(NamedTuple):
    card: Card
    when: str
    outcome: str = ""  # of a horde card: `beaten`, `unbeaten` or `unreached`


def perks(narrator: Narrator, state: State, story: Sequence[Event]) -> list[Piece]:
    """Returns the twist, and then the perks that the group gained, in the order in which they came."""
    level, pieces = 1, []
    for event in story:
        if event.kind == "level":
            level = event.number
        elif event.kind == "perk" and event.card and results.is_collected(event.card):
            pieces.append(Piece(event.card, narrator("history.level", n=level)))
    return ([Piece(state.box.twist, narrator("build.twist"))] if state.box.twist else []) + pieces


def hordes(narrator: Narrator, story: Sequence[Event]) -> list[Piece]:
    outcomes = {True: "beaten", False: "unbeaten", None: "unreached"}
    return [
        Piece(card, narrator("history.level", n=level), outcomes[won]) for level, card, won in results.hordes_met(story)
    ]


def lines(narrator: Narrator, state: State, story: Sequence[Event]) -> list[str]:
    """Returns a line of the heroes who are left and one of the perks, or none for a game with no perk."""
    taken = [piece.card for piece in perks(narrator, state, story) if piece.card is not state.box.twist]
    piles = {"build.group-line": [hero.card for hero in state.heroes], "build.perks-line": taken}
    told = (narrator(key, names=", ".join(narrator.names(pile))) for key, pile in piles.items() if pile and taken)
    return [shorten(line, _LONGEST_LINE) for line in told]


def firsts(game_id: str) -> set[str]:
    """Returns the ids of the cards that the game added to the collection's wins."""
    with suppress(BadInput):
        return collection.firsts(game_id)
    return set()
