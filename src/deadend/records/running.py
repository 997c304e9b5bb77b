"""The part of the public `Game` that a bot's loop runs at every move. It is apart so that it can be compiled.

Its helpers are functions, since compiled code has to look up each method of an object whose class is not compiled.
"""

from collections.abc import Sequence
from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

from deadend.decks.deck import Deck
from deadend.engine import flow, notation
from deadend.engine.notation import DeckWeights
from deadend.engine.prompts import DRAW, LOCATION, NAMES, OVER, Move, written
from deadend.engine.state import State
from deadend.records.amendment import Amendment
from deadend.records.replay import Prompt, legal_move

_new_tuple: Final[Any] = tuple.__new__  # a named tuple's own constructor is a Python function, which is slower


@mypyc_attr(allow_interpreted_subclasses=True)
class RunningGame:
    """A state and the moves that led to it. `begin` fills it in."""

    __slots__ = ("_amendments", "_deck", "_draws", "_history", "_locations", "_offered", "_played", "_state")

    _deck: Deck
    _amendments: Sequence[Amendment]
    _state: State
    _history: Any  # None, or the last move and the history before it: a chain that copies of a game share
    _played: int
    _offered: list[Move] | None  # the moves of the waiting decision, once `prompt` has listed them
    _draws: DeckWeights | None
    _locations: DeckWeights | None

    @property
    def prompt(self) -> Prompt | None:
        """None when the game is over."""
        state = self._state
        if state.prompt == OVER:
            return None
        if not state.chance:
            offered = self._offered = flow.legal_moves(state)
            moves = notation.evenly_weighted(offered)
        elif state.prompt == DRAW:
            weights = self._draws = self._draws or DeckWeights()
            moves = weights.at(state)
        elif state.prompt == LOCATION:
            weights = self._locations = self._locations or DeckWeights()
            moves = weights.at(state)
        else:
            moves = notation.weighted_moves(state)
        prompt: Prompt = _new_tuple(Prompt, (NAMES[state.prompt], state.chance, moves))
        return prompt

    def _play(self, move: object) -> None:
        found: Move | None = None
        if isinstance(move, str):
            offered = self._offered
            found = notation.read_move(self._state, move) if offered is None else notation.move_among(offered, move)
        make(self, found or legal_move(self._state, move, self._played + 1))  # the slower way, which words the error

    def _copy(self) -> Self:
        twin = _new_game(type(self))
        begin(twin, self._deck, self._state.copy(), self)
        return twin


_new_game: Final = RunningGame.__new__


def begin(game: RunningGame, deck: Deck, state: State, earlier: RunningGame | None = None) -> None:
    """Gives a game its state, and the past of an `earlier` one."""
    game._deck, game._state, game._offered, game._draws, game._locations = deck, state, None, None, None
    if earlier is None:
        game._history, game._played, game._amendments = None, 0, ()
    else:
        game._history, game._played, game._amendments = earlier._history, earlier._played, earlier._amendments


def make(game: RunningGame, move: Move) -> str:
    """Plays a legal move, and returns its text."""
    text = written(move.verb, move.card, move.weapon)
    game._offered = None
    flow.play(game._state, move)
    weights = game._draws if move.verb == DRAW else game._locations if move.verb == LOCATION else None
    if weights is not None and move.card is not None:
        weights.take(move.card, text)
    note(game, text)
    return text


def note(game: RunningGame, text: str) -> None:
    game._history = (text, game._history)
    game._played += 1
