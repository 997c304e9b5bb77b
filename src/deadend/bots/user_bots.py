"""Users' own bots, named `module:name`. docs/bots.md gives the protocol."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache, partial, reduce
from importlib import import_module, invalidate_caches
from traceback import extract_tb
from typing import Any

from deadend.base.errors import at, bad, quote
from deadend.bots.bot import Bot
from deadend.decks.abilities.syntax import ability_cell
from deadend.decks.deck import Deck
from deadend.engine.box import Box
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.game import Game, game_at
from deadend.records.replay import legal_move
from deadend.words.catalogue import Phrase
from deadend.words.text import shorten

_OUR_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep


class UserBot(Bot):
    """Hands the user's code a game of its own, which holds neither the dealer nor the seed."""

    def __init__(self, name: str, player: Callable[..., Any], seed: int) -> None:
        super().__init__(0)
        self.name = name
        self.history = []
        self._last: Game | None = None
        with _guarded(name):
            self.player = player() if isinstance(player, type) else player

    def decide(self, state: State) -> Move:
        moves = self.history or []
        self._last = game_at(_deck_in(state.box), state, moves, self._last)
        game = self._last.copy()
        with _guarded(self.name):
            answer = self.player(game)
        with at(Phrase("place.bot", name=self.name)):
            if not isinstance(answer, str):
                raise bad("bot.not-a-move", text=shorten(repr(answer), 80))
            return legal_move(state, answer, len(moves) + 1)


def find_user_bot(name: str) -> Callable[[int], Bot]:
    module_name, _, attribute = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in [*module_name.split("."), *attribute.split(".")]):
        raise bad("bot.shape", text=quote(name))
    with _guarded(name):
        module = _imported(module_name)
    if module is None:
        raise bad("bot.no-module", text=quote(module_name))
    player = reduce(lambda owner, part: getattr(owner, part, None), attribute.split("."), module)
    if not callable(player):
        raise bad("bot.no-function", module=quote(module_name), text=quote(attribute))
    return partial(UserBot, name, player)


def _imported(name: str) -> object:
    """Returns the module, or None. The current folder comes first for it, and last for later imports."""
    if name in sys.modules:
        return sys.modules[name]
    folder = os.getcwd()
    sys.path.insert(0, folder)
    invalidate_caches()
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            return None
        raise
    finally:
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)


@contextmanager
def _guarded(name: str) -> Iterator[None]:
    """Runs the user's code. What it prints goes to standard error, so that `--json` stays clean."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        cause = shorten(f"{type(error).__name__}: {error}".removesuffix(": "), 300)
        frames = extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if not frame.filename.startswith((_OUR_FOLDER, "<"))]
        if theirs and not isinstance(error, SyntaxError):  # which names its own line
            where = {"file": os.path.basename(theirs[-1].filename), "line": theirs[-1].lineno}
            raise bad("bot.raised-at", name=name, cause=cause, **where) from error
        raise bad("bot.raised", name=name, cause=cause) from error


@lru_cache(maxsize=8)
def _deck_in(box: Box) -> Deck:
    """Returns the deck as the engine knows it, without names or pictures."""
    rows = [
        {"id": card.id, "type": card.type, "count": card.count, "value": card.value, "ability": ability_cell(card)}
        for card in box.cards.values()
    ]
    return Deck("deck", rows, box)
