"""The games of the Python API: a thin, stable face on the engine, in which moves are text."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from deadend.base.errors import at, bad, quote
from deadend.base.parsing import whole
from deadend.dealing import dealer
from deadend.decks.deck import Deck
from deadend.decks.library import as_deck
from deadend.engine import flow, notation
from deadend.engine.prompts import NAMES, OVER, Move
from deadend.engine.state import State
from deadend.records.amendment import Amendment
from deadend.records.record import SEEDS, Record, format_keys, record_from_json
from deadend.records.replay import legal_move, replay
from deadend.records.save_file import SaveFile
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields

# The moves so far, newest first, as a chain that copies of a game share.
_History = tuple[str, "_History"] | None


class Prompt(NamedTuple):
    """What a game waits for. `moves` gives each legal move its weight."""

    kind: str
    chance: bool
    moves: dict[str, int]


class Game:
    """A game that waits on one prompt after another. Chance is a prompt too: a `Dealer` can answer it."""

    __slots__ = ("_amendments", "_deck", "_history", "_played", "_state")

    def __init__(
        self,
        deck: Deck | str | os.PathLike[str] | None = None,
        rules: Mapping[str, object] | None = None,
        *,
        difficulty: str | None = None,
    ) -> None:
        self._deck = as_deck(deck)
        checked = rules_for(difficulty, rules, self._deck.rules)
        self._deck.check_playable(checked)
        self._state = flow.new_game(self._deck.box, checked)
        self._history: _History = None
        self._played = 0
        self._amendments: Sequence[Amendment] = ()

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        """Replays a record's moves."""
        return _replayed(record_from_json(dict(record) if isinstance(record, Mapping) else record))

    @property
    def deck(self) -> Deck:
        return self._amendments[-1].deck if self._amendments else self._deck

    @property
    def status(self) -> str:
        """`playing`, `won` or `lost`."""
        return self._state.status()

    @property
    def prompt(self) -> Prompt | None:
        """None when the game is over."""
        state = self._state
        if state.prompt == OVER:
            return None
        return Prompt(NAMES[state.prompt], state.is_chance(), notation.weighted_moves(state))

    @property
    def moves(self) -> list[str]:
        """Every move so far, chance included."""
        moves, link = [], self._history
        while link:
            move, link = link
            moves.append(move)
        return moves[::-1]

    def play(self, move: str) -> None:
        """Plays one of the prompt's moves. Any other raises `BadInput` and changes nothing."""
        flow.play(self._state, legal_move(self._state, move, self._played + 1))
        self._note(move)

    def copy(self) -> "Game":
        twin = object.__new__(type(self))
        twin._deck = self._deck
        twin._state = self._state.copy()
        twin._history = self._history
        twin._played = self._played
        twin._amendments = self._amendments
        return twin

    __copy__ = copy

    def position(self) -> dict[str, Any]:
        return notation.position(self._state)

    def record(self, seed: int | None = None) -> dict[str, Any]:
        """Returns the game as data for `json.dump`. With the dealer's `seed`, the deal goes on when it is resumed."""
        with at("seed"):
            seed = None if seed is None else whole(seed, *SEEDS)
        game = format_keys(self._deck)
        game |= {"rules": changed_fields(self._state.rules), "seed": seed, "moves": self.moves}
        if self._amendments:
            game["amendments"] = [amendment.as_json() for amendment in self._amendments]
        return game | self._deck.as_json()

    def __reduce__(self) -> tuple[object, ...]:
        return Game.from_record, (self.record(),)

    def __repr__(self) -> str:
        return f"<Game {self._deck.name}: {self.status} after {self._played} moves>"

    def _note(self, move: str) -> None:
        self._history = (move, self._history)
        self._played += 1


class Dealer:
    """Answers chance as `deadend play --seed` does."""

    def __init__(self, seed: int) -> None:
        with at("seed"):
            self._seed = whole(seed, *SEEDS)
        self._dealer = dealer.Dealer(self._seed)

    def deal(self, game: Game) -> str:
        """Plays the game's chance prompt, and returns the move."""
        state = state_of(game)
        if not state.is_chance():
            raise bad("record.not-chance")
        if state.box.is_open:
            raise bad("any.unknown-cards")
        move = str(Move(state.prompt, self._dealer.deal(state)))
        game._note(move)
        return move

    def __reduce__(self) -> tuple[object, ...]:
        return Dealer, (self._seed,)


def state_of(game: Game) -> State:
    """Returns the state of a caller's game. Raises `BadInput` for anything else."""
    if not isinstance(game, Game):
        raise bad("bot.not-a-game", text=quote(game))
    return game._state


def game_at(deck: Deck, state: State, moves: Sequence[str], earlier: Game | None = None) -> Game:
    """Returns a game that takes over the state which these moves led to. It shares an `earlier` one's moves."""
    game = object.__new__(Game)
    game._deck, game._state, game._history, game._played, game._amendments = deck, state, None, 0, ()
    if earlier:
        game._history, game._played = earlier._history, earlier._played
    for move in moves[game._played :]:
        game._note(move)
    return game


def _replayed(record: Record) -> Game:
    game = game_at(record.deck, replay(record), record.moves)
    game._amendments = record.amendments
    return game


def load_game(path: str | os.PathLike[str]) -> Game:
    """Replays the record in a file."""
    if not isinstance(path, str | os.PathLike):
        raise bad("file.not-a-path", text=quote(path))
    record = SaveFile(Path(path)).read()
    with at(os.fspath(path)):
        return _replayed(record)
