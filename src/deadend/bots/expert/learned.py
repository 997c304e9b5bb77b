"""Judges positions with the expert's network, one decision ahead."""

from math import sqrt
from typing import NamedTuple

from deadend.bots.expert.choice import Choice, with_edge
from deadend.bots.expert.expertise import judge_of, view_of
from deadend.bots.expert.options import Option, options, scavenges
from deadend.bots.expert.positions import Positions, View
from deadend.bots.expert.prospects import WIDTH, Scout
from deadend.bots.search.evaluator import BEST, CLOSE, SAME, WORSE, Evaluator, Odds, Weighed, Weighing
from deadend.bots.search.turns import Turn, is_rearming
from deadend.decks.lesson import Lesson
from deadend.engine import flow
from deadend.engine.lookahead import after, after_each
from deadend.engine.prompts import FIGHT, Move
from deadend.engine.state import State

SMALL_DIFFERENCE = 0.08  # up to here, a gap between two turns has its measured error; beyond, that grows with the gap
_CLEAR = 2.0  # times the 95% error, for a mistake: a game has a hundred decisions in which to err by chance
_WIDE = 64  # ways of chance followed from the start of a game
_MOST_WEIGHED = 40


class Margins(NamedTuple):
    """The 95% `error` of a chance near a half, that of a `difference` between two turns, and any known `bias`."""

    error: float
    difference: float
    bias: float = 0.0


_UNKNOWN = Margins(1.0, 1.0)


def spread_at(chance: float) -> float:
    """Returns the share of the full error that a chance has: all of it at a half, and less toward the ends."""
    return max(0.35, 2 * sqrt(chance * (1 - chance)))


class Learned(Evaluator):
    """It can pick a turn in any game. For advice it needs the `margins` of that game."""

    def __init__(self, lesson: Lesson, margins: Margins = _UNKNOWN, for_many: bool = False) -> None:
        super().__init__("learned")
        self.margins = margins
        self._lesson = lesson
        self._judge = judge_of(lesson, for_many)

    def _view(self, state: State) -> View:
        return view_of(self._lesson, state.box, state.rules)

    def options(self, state: State) -> list[Option]:
        """Returns the turns, or the first moves of turns, that it weighs at a decision."""
        return options(state, self._view(state).setting.likes)

    def after(self, state: State, turn: Turn) -> float:
        """Returns the chance of winning once the turn is played on the state."""
        if not scavenges(turn):
            return self._chance(turn.outcome, state.prompt != FIGHT)
        state = after_each(state, turn.moves[:-1])
        stopping = max(self._chance(it.outcome(), False) for it in self.options(state) if not it.scavenges())
        positions = Positions()
        positions.add(turn.outcome, self._view(state))
        return with_edge(stopping, self._judge.outputs(positions)[1])

    def chance(self, state: State) -> float:
        """Returns the chance of winning, without a margin."""
        return self._chance(state, False, _WIDE) if state.outcome or state.is_chance() else self._best(state)[1]

    def _chance(self, state: State, is_at_camp: bool, width: int = WIDTH) -> float:
        positions = Positions()
        return (
            Scout(self._view(state), positions, is_at_camp).follow(state, width).chance(self._judge.outputs(positions))
        )

    def best_move(self, state: State) -> Move:
        turns = self.options(state)
        return turns[0].moves[0] if len(turns) == 1 else self._choose(state, turns, False)[0]

    def _choose(self, state: State, turns: list[Option], needs_chances: bool) -> tuple[Move, float]:
        positions = Positions()
        choice = Choice(state, turns, self._view(state), positions, needs_chances)
        chances = choice.chances(self._judge.outputs(positions))
        return choice.moves[choice.best(chances)], max(chances)

    def best_turn(self, state: State) -> Turn:
        return self._best(state)[0]

    def _best(self, state: State) -> tuple[Turn, float]:
        moves: list[Move] = []
        while not moves or moves[-1].is_free():
            move, chance = self._choose(state, self.options(state), True)
            moves.append(move)
            state = after(state, move)
        return Turn(moves, state), chance

    def weigh(self, state: State) -> Weighing:
        best, most = self._best(state)
        others = [move for move in flow.legal_moves(state) if str(move) != str(best.moves[0])]
        others.sort(key=is_rearming)
        weighed = [self._weighed(state, move, best, most) for move in others[:_MOST_WEIGHED]]
        return Weighing(best, [Weighed(best.moves[0], self._odds(most, best), BEST), *weighed], 0)

    def _weighed(self, state: State, move: Move, best: Turn, most: float) -> Weighed:
        if is_rearming(move):  # weapons can change hands again before the group sets out
            return Weighed(move, self._odds(most, best), SAME)
        turn = Turn([move], after(state, move))
        turn, chance = self._best(turn.outcome) if move.is_free() else (turn, self.after(state, turn))
        if turn.outcome.key() == best.outcome.key():
            return Weighed(move, self._odds(most, best), SAME)
        standing = WORSE if most - chance > self.margins.difference else CLOSE
        return Weighed(move, self._odds(min(chance, most), turn), standing)

    def _odds(self, chance: float, turn: Turn) -> Odds:
        """Returns the chance with its error, which is nothing if the turn ends the game."""
        scout = Scout(self._view(turn.outcome), Positions(), False)
        if not scavenges(turn) and chance in (0, 1) and scout.follow(turn.outcome).is_certain():
            return Odds(chance, 0.0)
        return Odds(chance, self.margins.error * spread_at(chance) + self.margins.bias)

    def odds(self, state: State, among: int) -> Odds:
        if state.is_chance():
            return self._odds(self.chance(state), Turn([], state))
        turn, chance = self._best(state)
        return self._odds(chance, turn)

    def rival(self, state: State, played: Turn, among: int) -> Turn | None:
        best = self.best_turn(state)
        return best if self.after(state, best) > self.after(state, played) else None

    def cost(self, state: State, played: Turn, rival: Turn, among: int) -> tuple[Odds, bool]:
        cost, (error, difference, _) = self.after(state, rival) - self.after(state, played), self.margins
        return Odds(cost, min(error, difference * max(1, cost / SMALL_DIFFERENCE))), cost > _CLEAR * difference
