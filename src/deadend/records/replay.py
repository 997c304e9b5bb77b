"""Playing moves that come as text."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import NamedTuple

from deadend.base.errors import BadInput, at, bad, quote
from deadend.engine import flow, notation
from deadend.engine.events import Event
from deadend.engine.prompts import OVER, Move
from deadend.engine.state import State
from deadend.records.amendment import Amendment
from deadend.records.record import Record
from deadend.words.catalogue import Phrase

_MOST_MOVES_LISTED = 200


class Prompt(NamedTuple):
    """What a game waits for. `moves` gives each legal move its weight."""

    kind: str
    chance: bool
    moves: dict[str, int]


def legal_move(state: State, text: object, number: int) -> Move:
    """Returns the move that `text` names, as the game's move `number`. It changes nothing."""
    move = notation.read_move(state, text) if isinstance(text, str) else None
    if move is None:
        with at(Phrase("place.move", n=number)):
            raise _illegal(state, text)
    return move


def _illegal(state: State, text: object) -> BadInput:
    if state.prompt == OVER:
        return bad("record.over", text=quote(text))
    legal: list[object] = list(notation.weighted_moves(state))
    if len(legal) > _MOST_MOVES_LISTED:
        legal[_MOST_MOVES_LISTED:] = [Phrase("list.more", n=len(legal) - _MOST_MOVES_LISTED)]
    return bad("record.illegal", text=quote(text), moves=legal)


class ReplayCursor:
    """A game on its way through a record: its moves, and its amendments between them."""

    def __init__(self, record: Record, listener: Callable[[Event], None] | None = None) -> None:
        self.record = record
        self.state = flow.new_game(record.deck.box, record.rules, listener)
        self.moves = 0
        self.amendments = 0

    def copy(self) -> "ReplayCursor":
        twin = copy(self)
        twin.state = self.state.copy()
        return twin

    def coming(self) -> Move | Amendment | None:
        record = self.record
        if self.amendments < len(record.amendments) and record.amendments[self.amendments].at <= self.moves:
            return record.amendments[self.amendments]
        if self.moves < len(record.moves):
            return legal_move(self.state, record.moves[self.moves], self.moves + 1)
        return None

    def take(self, step: Move | Amendment) -> None:
        if isinstance(step, Move):
            self.moves += 1
            flow.play(self.state, step)
        else:
            self.amendments += 1
            with at(Phrase("place.amendment", n=self.amendments)):
                step.apply(self.state)


def replay(record: Record, listener: Callable[[Event], None] | None = None) -> State:
    """Returns the state that a record ends on. It follows the moves alone, never the seed."""
    cursor = ReplayCursor(record, listener)
    while step := cursor.coming():
        cursor.take(step)
    return cursor.state


def steps(record: Record) -> Iterator[tuple[State, Move]]:
    """Yields each move, with the state that it is about to be played on. Copy a state to keep it."""
    cursor = ReplayCursor(record)
    while step := cursor.coming():
        if isinstance(step, Move):
            yield cursor.state, step
        cursor.take(step)
