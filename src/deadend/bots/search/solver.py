"""The exact chance of winning with best play, where what is left of the game is small enough to work through.

Every fight clears a location, ends a level or costs a hero or a save. Scavenging, triggers and newcomers run out.
So no position comes round again once a turn has ended.
"""

from typing import Final

from deadend.bots.search.evaluator import BEST, CLOSE, SAME, WORSE, CannotJudge, Evaluator, Odds, Weighed, Weighing
from deadend.bots.search.turns import Turn, can_be_undone, every_turn, turn_from, usual_move
from deadend.engine import flow
from deadend.engine.lookahead import after
from deadend.engine.prompts import DRAW, OVER, Move
from deadend.engine.state import State

TIE: Final = 1e-9  # chances that differ by less are equal but for rounding
_MOST_KINDS_TO_DRAW: Final = 10  # with more there is no hope, and giving up at once saves the budget
_MOST_DEPTH: Final = 120
_MOST_TURN_CHOICES: Final = 30


class Solver(Evaluator):
    """For the states of one box and one set of rules. `positions` is how many it may still look at.

    Once one is too large it gives up for good, so ask it about a game's last positions first.
    """

    def __init__(self, positions: int) -> None:
        super().__init__("solved")
        self.positions = positions
        self._known: dict[tuple[object, ...], float] = {}

    def chance(self, state: State, depth: int = 0) -> float:
        if state.prompt == OVER:
            return float(state.status() == "won")
        self.positions -= 1 + len(state.box.main) // 50 + len(state.ground)
        if self.positions < 0 or depth > _MOST_DEPTH:
            raise self._give_up()
        key = state.key()
        if key not in self._known:
            self._known[key] = self._average(state, depth + 1) if state.is_chance() else self._most(state, depth + 1)
        return self._known[key]

    def best_turn(self, state: State) -> Turn:
        """Returns the usual turn if none is better, and otherwise the shortest of the best."""
        enough = self.chance(state) - TIE
        usual = turn_from(state, usual_move(state))
        if self.chance(usual.outcome) >= enough:
            return usual
        return next(turn for turn in every_turn(state) if self.chance(turn.outcome) >= enough)

    def weigh(self, state: State) -> Weighing:
        best = self.best_turn(state)
        return Weighing(best, [self._weighed(state, move, best) for move in flow.legal_moves(state)], 0)

    def odds(self, state: State, among: int) -> Odds:
        return Odds(self.chance(state), 0.0)

    def rival(self, state: State, played: Turn, among: int) -> Turn | None:
        return self.best_turn(state) if self.chance(state) - self.chance(played.outcome) > TIE else None

    def cost(self, state: State, played: Turn, rival: Turn, among: int) -> tuple[Odds, bool]:
        return Odds(self._settled(state) - self._settled(played.outcome), 0.0), True

    def _settled(self, state: State) -> float:
        """Returns a chance that has been worked out already."""
        return float(state.outcome == "won") if state.outcome else self._known[state.key()]

    def _weighed(self, state: State, move: Move, best: Turn) -> Weighed:
        chance, standing = self.chance(after(state, move)), CLOSE
        if str(move) == str(best.moves[0]):
            standing = BEST
        elif chance < self._settled(state) - TIE:
            standing = WORSE
        elif can_be_undone(state, move) or (
            move.is_free() and turn_from(state, move).outcome.key() == best.outcome.key()
        ):
            standing = SAME
        return Weighed(move, Odds(chance, 0.0), standing)

    def _give_up(self) -> CannotJudge:
        self.positions = -1
        return CannotJudge()

    def _average(self, state: State, depth: int) -> float:
        candidates, moves = flow.candidates(state), flow.legal_moves(state)
        if state.prompt == DRAW and len(moves) > _MOST_KINDS_TO_DRAW:
            raise self._give_up()
        total = 0.0
        for move in moves:
            assert move.card is not None
            total += candidates.count(move.card) * self.chance(after(state, move), depth)
        return total / len(candidates)

    def _most(self, state: State, depth: int) -> float:
        if len(flow.legal_moves(state)) > _MOST_TURN_CHOICES:
            raise self._give_up()
        most = 0.0
        for turn in every_turn(state):
            self.positions -= len(turn.moves)
            most = max(most, self.chance(turn.outcome, depth))
            if self.positions < 0:
                raise self._give_up()
            if most > 1 - TIE:
                break
        return most
