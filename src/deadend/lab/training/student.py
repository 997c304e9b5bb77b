"""A game that the expert plays to learn from: it sometimes tries another turn, and notes what each position led to."""

from typing import Final

from mypy_extensions import i64

from deadend.bots.expert.choice import EDGE_SCALE
from deadend.bots.expert.games import Run
from deadend.bots.expert.positions import Positions, View
from deadend.bots.expert.prospects import has_newcomers, is_leaf
from deadend.dealing.rng import Rng
from deadend.engine import flow
from deadend.engine.prompts import CAMP
from deadend.engine.state import State

# Noise on each chance, for each 1 of exploration, so that both sides of a close choice are tried.
_WAVERING: Final = 0.1
_BLUNDER: Final = 0.15  # a turn that seems to cost more is tried less often
_FINE: Final = 1 << 20


class Step:
    """A position that the game passed, and the choices from there to the next."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.first_best = -1.0  # the chance of the first choice's best turn, if there was a choice
        self.given_up = 0.0  # by not always taking the best


class Notes:
    """The positions of some games and, by their numbers, the `edges` that scavenging turned out to have."""

    def __init__(self) -> None:
        self.positions = Positions()
        self.edges: dict[int, float] = {}


class Student(Run):
    """`exploration` is the share of its choices that are random."""

    def __init__(self, state: State, deal: int, view: View, notes: Notes, exploration: float) -> None:
        super().__init__(state, deal, view)
        self.notes = notes
        self.exploration = exploration
        self.rng = Rng(deal)
        self.path: list[Step] = []
        self.scavenged: i64 = -1  # while a scavenged card acts, the position in which it was asked for
        self.stopping = 0.0  # and the chance had the group stopped
        self.is_at_camp = False

    def deal(self, positions: Positions) -> None:
        if is_leaf(self.state):
            self.path.append(Step(self.notes.positions.add(self.state, self.view)))
            self.is_at_camp = False
        self.dealer.deal(self.state)

    def ask(self, positions: Positions) -> bool:
        if self.state.prompt == CAMP and not self.is_at_camp:
            self.is_at_camp = True
            if has_newcomers(self.state):
                self.path.append(Step(self.notes.positions.add(self.state, self.view)))
        return super().ask(positions)

    def needs_chances(self) -> bool:
        return True

    def weighs_one_turn(self) -> bool:
        return self.scavenged >= 0

    def resume(self, outputs: list[float]) -> None:
        choice = self.choice
        assert choice is not None
        chances = choice.chances(outputs)
        best = chances[choice.best(chances)]
        if self.scavenged >= 0:
            self.notes.edges[self.scavenged], self.scavenged = EDGE_SCALE * (best - self.stopping), -1
        picked = choice.best(
            [chance + _WAVERING * self.exploration * (self._roll() - self._roll()) for chance in chances]
        )
        if self._roll() < self.exploration:
            other = self.rng.below(len(chances))
            picked = other if best - chances[other] < _BLUNDER or self._roll() < 0.25 else picked
        if self.path:
            step = self.path[-1]
            step.first_best = best if step.first_best < 0 else step.first_best
            step.given_up += best - chances[picked]
        flow.play(self.state, choice.moves[picked])
        if picked == choice.scavenging:
            self.stopping = max(chances[:picked] + chances[picked + 1 :])
            self.scavenged = self.notes.positions.add(self.state, self.view)

    def _roll(self) -> float:
        return float(self.rng.below(_FINE)) / _FINE
