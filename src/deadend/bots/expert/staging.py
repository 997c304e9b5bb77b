"""Usual fights, staged on a copy of the state. The engine adds them up, so every bonus and gift counts as it does."""

from typing import Final

from deadend.engine import lookahead
from deadend.engine.cards import Card
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import strength
from deadend.engine.state import State

NOWHERE: Final = Card("", "location", 1, 0)  # a place that no ability names


def stage_for(state: State) -> State:
    """Returns a copy that has only the group, and is ready to be put into a fight."""
    stage = lookahead.between_visits(state)
    stage.table, stage.called, stage.pending, stage.pursuers, stage.haunted = [], [], [], [], {}
    stage.prompt = FIGHT
    return stage


class Fight:
    """The group's total in a staged fight, and what the other side has `beyond` its zombies' printed values."""

    def __init__(self, stage: State, zombies: list[Card]) -> None:
        stage.table = zombies
        self.ours = float(strength.group_total(stage))
        self.beyond = float(strength.zombie_total(stage) - stage.horde) - float(sum([it.value for it in zombies]))
        self.each = self.beyond / max(1, len(zombies))

    def lead(self) -> float:
        return self.ours - self.beyond


def visit(stage: State, location: Card, zombies: list[Card]) -> Fight:
    stage.location, stage.horde = location, 0
    return Fight(stage, zombies)


def stand(stage: State, horde_card: Card | None, zombies: list[Card]) -> Fight:
    stage.location, stage.horde = None, 1
    if stage.build.horde is not horde_card:
        stage.build.horde = horde_card
    return Fight(stage, zombies)
