"""Many of the expert's games, played side by side so that the network judges their positions together."""

import gc
from typing import Final

from mypy_extensions import i64

from deadend.bots.expert.choice import Choice
from deadend.bots.expert.options import options
from deadend.bots.expert.positions import Judge, Positions, View
from deadend.dealing.dealer import Dealer
from deadend.engine import flow
from deadend.engine.cards import Card
from deadend.engine.prompts import DRAFT, HERO, OVER
from deadend.engine.state import State

LONGEST_STRETCH: Final = 20_000  # moves without a fight, unless a game is given another


class Run:
    """One game. It stops early after so many `fights`, or if a whole `stretch` of moves has none."""

    def __init__(self, state: State, deal: int, view: View, stretch: i64 = LONGEST_STRETCH, fights: i64 = -1) -> None:
        self.state = state
        self.dealer = Dealer(deal)
        self.view = view
        self.stretch = stretch
        self.fights = fights
        self.moves: i64 = 0
        self.starters: list[Card] = []
        self.choice: Choice | None = None
        self._fought: i64 = -1
        self._deadline: i64 = 0

    def advance(self, positions: Positions) -> bool:
        """Plays on to a decision that needs the network, and returns whether there is one."""
        state = self.state
        while state.prompt != OVER:
            if len(state.fights) != self._fought:
                self._fought, self._deadline = len(state.fights), self.moves + self.stretch
            if self._fought == self.fights or self.moves >= self._deadline:
                break
            if not self.starters and state.prompt != HERO and state.prompt != DRAFT:
                self.starters = [hero.card for hero in state.heroes]
            self.moves += 1
            if state.is_chance():
                self.deal(positions)
            elif self.ask(positions):
                return True
        return False

    def deal(self, positions: Positions) -> None:
        self.dealer.deal(self.state)

    def ask(self, positions: Positions) -> bool:
        """Plays a forced move, or else adds the positions of a choice and returns True."""
        state = self.state
        turns = options(state, self.view.setting.likes)
        if len(turns) == 1 and not self.weighs_one_turn():
            flow.play(state, turns[0].moves[0])
            return False
        self.choice = Choice(state, turns, self.view, positions, self.needs_chances())
        return True

    def needs_chances(self) -> bool:
        return False

    def weighs_one_turn(self) -> bool:
        return False

    def resume(self, outputs: list[float]) -> None:
        """Plays the decision that was waiting."""
        choice = self.choice
        assert choice is not None
        flow.play(self.state, choice.moves[choice.best(choice.chances(outputs))])

    def has_won(self) -> bool:
        return self.state.outcome == "won"


def play_together(runs: list[Run], judge: Judge) -> None:
    """Plays each game to its end."""
    collects = gc.isenabled()
    gc.disable()  # states make no cycles, and looking for them among so many is slow
    try:
        while runs:
            positions = Positions()
            runs = [run for run in runs if run.advance(positions)]
            outputs = judge.outputs(positions) if runs else []
            for run in runs:
                run.resume(outputs)
    finally:
        if collects:
            gc.enable()
