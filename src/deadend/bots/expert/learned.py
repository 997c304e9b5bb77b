"""Judges positions with the expert's network, one decision ahead."""

from math import sqrt

from deadend.bots.expert.inputs import inputs_of
from deadend.bots.expert.limits import accuracy, bias
from deadend.bots.expert.network import Network, shipped_network
from deadend.bots.expert.options import WIDTH, leaves_of, options, scavenges
from deadend.bots.search.evaluator import BEST, CLOSE, SAME, WORSE, Evaluator, Odds, Weighed, Weighing
from deadend.bots.search.turns import Turn, is_rearming, usual_move
from deadend.engine import flow
from deadend.engine.lookahead import after, lead
from deadend.engine.prompts import FIGHT, GO, Move
from deadend.engine.state import State

SMALL_DIFFERENCE = 0.08  # up to here, a gap between two turns has its measured error; beyond, that grows with the gap
_TO_DEPART = 0.004  # how far a turn must lead `steady`'s, where that one is nearly always right
_CLEAR = 2.0  # times the 95% error, for a mistake: a game has a hundred decisions in which to err by chance
_WIDE = 64  # ways of chance followed from the start of a game
_MOST_WEIGHED = 40


def spread_at(chance: float) -> float:
    """Returns the share of the full error that a chance has: all of it at a half, and less toward the ends."""
    return max(0.25, 2 * sqrt(chance * (1 - chance)))


def _at_home(route: Turn, routes: list[Turn]) -> Turn:
    """Returns the route like this one where the group leads by most. The network's noise can hide so small a gain."""
    plain = [it for it in routes if it.moves[0].card and not it.moves[0].card.abilities]
    alike = [it for it in plain if route in plain and it.outcome.to_draw == route.outcome.to_draw]
    return max([route, *alike], key=lambda it: lead(it.outcome))


class Learned(Evaluator):
    """It can pick a turn in any game. It has margins of error only for the games that `limits.py` knows."""

    def __init__(self, network: Network | None = None) -> None:
        super().__init__("learned")
        self._network = network or shipped_network()

    def after(self, state: State, turn: Turn) -> float:
        """Returns the chance of winning once the turn is played on the state."""
        if not scavenges(turn):
            return self._chance(turn.outcome)
        for move in turn.moves[:-1]:
            state = after(state, move)
        stops = [self._chance(other.outcome) for other in options(state, usual_move) if not scavenges(other)]
        return self._with_edge(max(stops), turn)

    def chance(self, state: State) -> float:
        """Returns the chance of winning, without a margin."""
        return self._chance(state, _WIDE) if state.is_chance() else self._best(state)[1]

    def _chance(self, state: State, width: int = WIDTH) -> float:
        chance = 0.0
        for share, leaf in leaves_of(state, width):
            chance += share * (float(leaf.outcome == "won") if leaf.outcome else self._network.chance(inputs_of(leaf)))
        return min(1.0, chance)

    def _with_edge(self, stopping: float, scavenging: Turn) -> float:
        return max(0.0, min(1.0, stopping + self._network.edge(inputs_of(scavenging.outcome))))

    def best_turn(self, state: State) -> Turn:
        turns = options(state, usual_move)
        return turns[0] if len(turns) == 1 else self._best(state, turns)[0]

    def _best(self, state: State, turns: list[Turn] | None = None) -> tuple[Turn, float]:
        turns = turns or options(state, usual_move)
        stops = [0.0 if scavenges(turn) else self._chance(turn.outcome) for turn in turns]
        chances = [
            self._with_edge(max(stops), it) if scavenges(it) else stop for it, stop in zip(turns, stops, strict=True)
        ]
        best = chances.index(max(chances))
        if state.prompt not in (FIGHT, GO) and chances[best] < chances[0] + _TO_DEPART:
            best = 0
        return _at_home(turns[best], turns) if state.prompt == GO else turns[best], chances[best]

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
        standing = WORSE if most - chance > accuracy(state.box)["difference"] else CLOSE
        return Weighed(move, self._odds(min(chance, most), turn), standing)

    def _odds(self, chance: float, turn: Turn) -> Odds:
        """Returns the chance with its error, which is nothing if the turn ends the game."""
        if not scavenges(turn) and all(leaf.outcome for _, leaf in leaves_of(turn.outcome)):
            return Odds(chance, 0.0)
        box, rules = turn.outcome.box, turn.outcome.rules
        return Odds(chance, accuracy(box)["error"] * spread_at(chance) + bias(box, rules, chance))

    def odds(self, state: State, among: int) -> Odds:
        if state.is_chance():
            return self._odds(self.chance(state), Turn([], state))
        turn, chance = self._best(state)
        return self._odds(chance, turn)

    def rival(self, state: State, played: Turn, among: int) -> Turn | None:
        best, most = self._best(state)
        return best if most > self.after(state, played) else None

    def cost(self, state: State, played: Turn, rival: Turn, among: int) -> tuple[Odds, bool]:
        cost = self.after(state, rival) - self.after(state, played)
        error = min(accuracy(state.box)["error"], accuracy(state.box)["difference"] * max(1, cost / SMALL_DIFFERENCE))
        return Odds(cost, error), cost > _CLEAR * accuracy(state.box)["difference"]
