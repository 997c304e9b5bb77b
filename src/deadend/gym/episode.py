"""Plays the environments' games from one decision to the next, and shows them as numbers. It needs no NumPy."""

from collections.abc import Sequence
from typing import Any

from deadend.dealing.dealer import Dealer
from deadend.engine import flow
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules
from deadend.engine.notation import move_among
from deadend.engine.prompts import Move, written
from deadend.engine.state import State
from deadend.gym.features import observe
from deadend.gym.sheet import Columns, Sheet
from deadend.play.session import waits_for_player
from deadend.records.replay import legal_move


class Setting:
    """What the games of one environment share. If it `skips`, a camp or a fight with one move is no decision."""

    def __init__(self, box: Box, rules: Rules, skips: bool, features: Sequence[str], actions: Sequence[str]) -> None:
        self.box = box
        self.rules = rules
        self.skips = skips
        self.features = Columns(features)
        self.actions = Columns(actions)


class View:
    """Shows one game's decisions in an observation and a mask, both of which must start as zeros."""

    def __init__(self, setting: Setting, observation: Any, mask: Any) -> None:
        self._observation = Sheet(setting.features, observation)
        self._mask = Sheet(setting.actions, mask)

    def show(self, state: State, legal: list[Move]) -> None:
        self._observation.clear()
        observe(state, self._observation)
        self._mask.clear()
        for move in legal:
            self._mask.put(written(move.verb, move.card, move.weapon), 1)


class Episode:
    """The game of a `deal`, at its first decision or after the moves that were `played`."""

    def __init__(self, setting: Setting, view: View, deal: int, played: Sequence[str] = ()) -> None:
        self.deal = deal
        self.state = flow.new_game(setting.box, setting.rules)
        self.moves: list[str] = []
        self._legal: list[Move] = []
        self._dealer = Dealer(deal)
        self._view = view
        self._skips = setting.skips
        for number, text in enumerate(played, 1):
            self._make(legal_move(self.state, text, number))
        self._go_on(self._skips and not played)
        if self.state.outcome and not played:  # the whole game was forced, and an episode needs one step
            self.state, self.moves = flow.new_game(setting.box, setting.rules), []
            self._go_on(False)

    def play(self, text: str) -> bool:
        """Plays a move and goes on to the next decision. Returns whether the move was legal."""
        move = move_among(self._legal, text)
        if move is not None:
            self._make(move)
            self._go_on(self._skips)
        return move is not None

    def _make(self, move: Move) -> None:
        flow.play(self.state, move)
        self.moves.append(written(move.verb, move.card, move.weapon))

    def _go_on(self, skipping: bool) -> None:
        state = self.state
        while True:
            if state.chance:
                self._make(Move(state.prompt, self._dealer.choose(state)))
                continue
            self._legal = flow.legal_moves(state)
            if len(self._legal) != 1 or (not skipping and waits_for_player(state)):
                break
            self._make(self._legal[0])
        self._view.show(state, self._legal)
