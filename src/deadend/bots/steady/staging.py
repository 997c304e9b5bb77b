"""Stages a few ordinary fights on a copy, so that the engine says what a group's bonuses and gifts come to."""

from functools import lru_cache
from typing import Final

from deadend.engine import lookahead
from deadend.engine.box import Box
from deadend.engine.cards import ANY_ZOMBIE, EXTRA_ZOMBIE, Card
from deadend.engine.piles import only
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import group, sides, strength
from deadend.engine.state import State

_SCENES: Final = 5
_ZOMBIES: Final = 2  # in each


def spread_over(pile: list[Card], size: int) -> list[Card]:
    """Returns so many of the pile's cards, evenly spaced."""
    return [pile[(2 * index + 1) * len(pile) // (2 * size)] for index in range(size)] if pile else []


class Scenes:
    """A fair sample of a box's locations and zombies."""

    def __init__(self, box: Box) -> None:
        zombies = only(box.main, ANY_ZOMBIE)
        sample = spread_over(zombies, _SCENES * _ZOMBIES)
        self.places = spread_over(box.locations, _SCENES)
        self.foes = [sample[index::_SCENES] for index in range(_SCENES)]
        self.zombies_a_card = (len(zombies) + len(only(zombies, EXTRA_ZOMBIE))) / len(box.main)
        self.hero = max(3.0, sum([card.value for card in box.characters]) / len(box.characters))
        self.cards_a_visit = sum([card.value for card in box.locations]) / len(box.locations)


@lru_cache(maxsize=512)
def scenes_of(box: Box) -> Scenes:
    return Scenes(box)


class Staged:
    """The group's total on a `visit` and at a `stand`, and the strength of one `zombie` that faces it, on average.

    With `arming`, it first takes the best of the weapons on the ground. `resting` is the group between fights.
    """

    def __init__(self, state: State, arming: bool) -> None:
        trial = self.resting = lookahead.between_visits(state)
        trial.table, trial.called, trial.pending, trial.pursuers, trial.haunted = [], [], [], [], {}
        sides.forget_growth(trial)
        if arming:
            _arm(trial)
        # The fights to come are on later levels, and with other supplies.
        trial.level = (trial.level + trial.rules.levels + 1) // 2
        trial.supplies = (trial.supplies + group.most_supplies(trial)) // 2
        trial.prompt = FIGHT
        scenes = scenes_of(state.box)
        ours = theirs = 0
        for index in range(_SCENES):
            trial.location, trial.table = scenes.places[index], scenes.foes[index]
            trial.build.fallen = state.build.fallen + index % 2
            ours += strength.group_total(trial)
            theirs += strength.zombie_total(trial)
        self.visit = ours / _SCENES
        self.zombie = theirs / (_SCENES * _ZOMBIES)
        trial.location, trial.horde = None, 1
        self.stand = float(strength.group_total(trial)) if state.rules.stand else self.visit
        trial.table = []
        self.horde_card = float(strength.zombie_total(trial) - 1) if trial.build.horde is not None else 0.0
        trial.horde = 0

    def power(self) -> float:
        """Returns the group's lead in a fight to come."""
        return 0.7 * self.visit + 0.3 * self.stand - _ZOMBIES * self.zombie


def _arm(trial: State) -> None:
    for weapon in sorted(trial.ground, key=lambda card: -card.value)[: len(trial.heroes)]:
        gains = [
            strength.wielding(trial, hero, weapon) - strength.wielding(trial, hero, hero.weapon)
            for hero in trial.heroes
        ]
        if max(gains) > 0:
            hero = trial.heroes[gains.index(max(gains))]
            hero.weapon, hero.wear = weapon, 0
