"""The games of the Python API: a thin, stable face on the engine, in which moves are text."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from deadend.base.errors import at, bad, quote
from deadend.base.parsing import whole
from deadend.dealing import dealer
from deadend.decks.deck import Deck
from deadend.decks.library import as_deck
from deadend.engine import flow, notation
from deadend.engine.house_rules import Rules
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.records.record import SEEDS, Record, format_keys, record_from_json
from deadend.records.replay import Prompt as Prompt
from deadend.records.replay import replay
from deadend.records.running import RunningGame, begin, make, note
from deadend.records.save_file import SaveFile
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields


class Game(RunningGame):
    """A game that waits on one prompt after another. Chance is a prompt too: a `Dealer` can answer it."""

    __slots__ = ()

    def __init__(
        self,
        deck: Deck | str | os.PathLike[str] | None = None,
        rules: Mapping[str, object] | None = None,
        *,
        difficulty: str | None = None,
    ) -> None:
        deck = as_deck(deck)
        is_named = rules is None and (difficulty is None or isinstance(difficulty, str))
        checked = _named_rules(deck, difficulty) if is_named else rules_for(difficulty, rules, deck.rules)
        deck.check_playable(checked)
        begin(self, deck, flow.new_game(deck.box, checked))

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
    def moves(self) -> list[str]:
        """Every move so far, chance included."""
        moves, link = [], self._history
        while link:
            move, link = link
            moves.append(move)
        return moves[::-1]

    def play(self, move: str) -> None:
        """Plays one of the prompt's moves. Any other raises `BadInput` and changes nothing."""
        self._play(move)  # a compiled method would lose its docstring and its signature

    def copy(self) -> "Game":
        return self._copy()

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
        return make(game, Move(state.prompt, self._dealer.choose(state)))

    def __reduce__(self) -> tuple[object, ...]:
        return Dealer, (self._seed,)


@lru_cache(maxsize=16)
def _named_rules(deck: Deck, difficulty: str | None) -> Rules:
    """Returns the rules of a difficulty, or the deck's own. Reading them takes as long as dozens of moves."""
    return rules_for(difficulty, None, deck.rules)


def state_of(game: Game) -> State:
    """Returns the state of a caller's game. Raises `BadInput` for anything else."""
    if not isinstance(game, Game):
        raise bad("bot.not-a-game", text=quote(game))
    return game._state


def game_at(deck: Deck, state: State, moves: Sequence[str], earlier: Game | None = None) -> Game:
    """Returns a game that takes over the state which these moves led to. It shares an `earlier` one's moves."""
    game = Game.__new__(Game)
    begin(game, deck, state, earlier)
    for move in moves[game._played :]:
        note(game, move)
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
