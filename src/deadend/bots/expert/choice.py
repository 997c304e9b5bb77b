"""One decision of the expert's, from the positions that it asks about to the turn that it takes."""

from typing import Final

from mypy_extensions import i64

from deadend.bots.expert.options import Option
from deadend.bots.expert.positions import Positions, View
from deadend.bots.expert.prospects import WIDTH, Prospect, Scout
from deadend.engine import lookahead
from deadend.engine.prompts import CAMP, FIGHT, GO, SEAT, Move
from deadend.engine.state import State
from deadend.engine.survival import last_stand

EDGE_SCALE: Final = 10.0  # the second output, for an edge of 1.0
_TO_DEPART: Final = 0.002  # how far a camp's turn must lead the usual one, which is nearly always right
_SLIM: Final = 0.0001
_NONE: Final = -1
_UNASKED: Final = Prospect(ended=0.5)


class Choice:
    """Adds the positions of these turns to a batch. Unless it `needs_chances`, it adds only those that can decide."""

    def __init__(
        self, state: State, turns: list[Option], view: View, positions: Positions, needs_chances: bool
    ) -> None:
        self.moves: list[Move] = [turn.moves[0] for turn in turns]
        self.prompt: i64 = state.prompt
        self.scavenging: i64 = _NONE  # the turn that scavenges
        self.edge: i64 = _NONE  # and its position
        self.prospects: list[Prospect] = []
        self.twins: list[int] = []
        is_edge_enough = not needs_chances and len(turns) == 2 and turns[1].scavenges() and _goes_on(state)
        outcomes = [None if is_edge_enough and not turn.scavenges() else turn.outcome() for turn in turns]
        if state.prompt == GO:
            self.twins = _twins(self.moves, [outcome for outcome in outcomes if outcome is not None])
        scout = Scout(view, positions, state.prompt != FIGHT)
        for index, outcome in enumerate(outcomes):
            if outcome is not None and turns[index].scavenges():
                self.scavenging, self.edge, outcome = index, positions.add(outcome, view), None
            self.prospects.append(_UNASKED if outcome is None else scout.follow(outcome, WIDTH, True))

    def chances(self, outputs: list[float]) -> list[float]:
        """Returns each turn's chance of winning."""
        chances = [prospect.chance(outputs) for prospect in self.prospects]
        if self.scavenging != _NONE:
            chances[self.scavenging] = 0.0
            chances[self.scavenging] = with_edge(max(chances), outputs[2 * self.edge + 1])
        return chances

    def best(self, chances: list[float]) -> i64:
        """Returns the number of the turn to take."""
        best: i64 = 0
        most = -1.0
        for index in range(len(chances)):
            is_optional = self.prompt == CAMP and index > 0 and self.moves[index].verb != SEAT
            chance = chances[index] - (_TO_DEPART * min(1.0, 20.0 * chances[0]) if is_optional else 0.0)
            if chance > most:
                best, most = index, chance
        return self.twins[best] if self.twins else best


def with_edge(stopping: float, output: float) -> float:
    """Returns the chance after scavenging. Any card is better than a sure loss."""
    return max(0.0 if stopping else _SLIM, min(1.0, stopping + output / EDGE_SCALE))


def _goes_on(state: State) -> bool:
    """Returns whether this fight is won as it stands, and cannot be the game's last."""
    return (state.rules.stand > 0 or not last_stand.is_last_level(state)) and lookahead.is_winning(state)


def _twins(routes: list[Move], arrivals: list[State]) -> list[int]:
    """Returns, for each route, the one like it where the group leads by most. Noise can hide so small a gain."""
    plain = [n for n, route in enumerate(routes) if route.card is not None and not route.card.abilities]
    twins = list(range(len(routes)))
    for own in plain:
        for other in plain:
            one, two = arrivals[twins[own]], arrivals[other]
            if one is not two and one.to_draw == two.to_draw and lookahead.lead(two) > lookahead.lead(one):
                twins[own] = other
    return twins
