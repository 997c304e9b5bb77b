"""The referee's part of the table: what to do with the real cards, and what to enter."""

from dataclasses import dataclass, field

from deadend.engine import cards, prompts
from deadend.engine.cards import Card
from deadend.engine.state import State
from deadend.play.die import SIDES
from deadend.play.referee import RefereeSession
from deadend.view import referee
from deadend.view.instructions import Instruction, standing
from deadend.view.voice import Voice


@dataclass
class Pad:
    instructions: list[Instruction]
    request: str = ""
    verb: str = ""
    tiles: list[tuple[Card, str]] = field(default_factory=list)  # each with the names that find it
    dead: bool = False
    dice: int = 0  # how many rolls a pick by die takes
    rolls: list[tuple[str, Card | None]] = field(default_factory=list)


def tiles(voice: Voice, state: State) -> list[tuple[Card, str]]:
    """Characters come last: each has one copy, so they are the least likely."""
    kinds = sorted(referee.can_come(voice, state), key=lambda card: _ORDER.index(card.type))
    return [(card, names_of(voice, card)) for card in kinds]


def names_of(voice: Voice, card: Card) -> str:
    return "|".join(voice.known_as(card))


def pad_of(voice: Voice, session: RefereeSession | None, put_right: list[Instruction] | None) -> Pad | None:
    if session is None:
        return None
    state = session.state
    pad = Pad(standing(voice, session) if put_right is None else put_right)
    if state.is_chance() and not session.over:
        pad.request, pad.verb = referee.request(voice, state, session.story), prompts.NAMES[state.prompt]
        pad.tiles, pad.dead = tiles(voice, state), state.prompt == prompts.CALL
        if not session.turns_card:
            table = session.die_table
            pad.dice = table.dice
            faces = [(str(face), table.pick([face])) for face in range(1, SIDES + 1)] if table.dice == 1 else []
            pad.rolls = faces or [(referee.rolls(row), row.card) for row in table.rows()]
    return pad


_ORDER = sorted(cards.TYPES, key=lambda kind: (kind == "character", kind in ("weapon", "vaccine")))
