"""What a group is worth in the fights to come. It stages a few on a copy, and the engine adds up bonuses and gifts."""

from functools import lru_cache
from typing import Final

from deadend.bots.steady import worth
from deadend.bots.steady.prices import Prices
from deadend.engine import lookahead
from deadend.engine.abilities import traits, triggers
from deadend.engine.abilities.lasting import TRIES
from deadend.engine.abilities.wear import uses_left
from deadend.engine.box import Box
from deadend.engine.cards import ANY_ZOMBIE, EXTRA_ZOMBIE, Card
from deadend.engine.piles import only
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import group, infection, sides, strength
from deadend.engine.state import State

_SCENES: Final = 5
_ZOMBIES: Final = 2  # in each
_HORIZON: Final = 8  # fights; heroes and weapons seldom last longer
_MOST_REMEMBERED: Final = 5_000


def spread_over(pile: list[Card], size: int) -> list[Card]:
    """Returns so many of the pile's cards, evenly spaced."""
    return [pile[(2 * index + 1) * len(pile) // (2 * size)] for index in range(size)] if pile else []


class Scenes:
    """A fair sample of a box's locations and zombies, and its averages."""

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
    """The group's mean total on a `visit` and at a `stand`, and the strength of one `zombie` that faces it.

    `lasting` is all that it brings to each of the `horizon` fights. It may read only what `staged` has in its key.
    """

    def __init__(self, state: State, arming: bool, horizon: float) -> None:
        self.horizon = horizon
        self.scenes: Scenes = scenes_of(state.box)
        trial = _at_rest(state)
        if arming:
            _arm(trial)
        # The fights to come are on later levels, with other supplies, and after more deaths.
        trial.level = (trial.level + trial.rules.levels + 1) // 2
        trial.supplies = (trial.supplies + group.most_supplies(trial)) // 2
        trial.prompt = FIGHT
        ours = theirs = 0
        for index in range(_SCENES):
            trial.location, trial.table = self.scenes.places[index], self.scenes.foes[index]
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
        lead = 0.7 * self.visit + 0.3 * self.stand - _ZOMBIES * self.zombie
        self.lasting = lead + _of_traits(trial, horizon) + _of_triggers(trial, Prices(trial, horizon, self.zombie))


_REMEMBERED: Final[dict[tuple[object, ...], Staged]] = {}


def staged(state: State, arming: bool) -> Staged:
    """Returns the group's worth. With `arming`, it first takes the best of the weapons on the ground.

    Most choices leave the group as it was, so the answers are remembered.
    """
    rules, build = state.rules, state.build
    left = (rules.levels - state.level) * _fights_a_level(state) + state.face_down + len(state.haunted)
    horizon = min(_HORIZON, left + (rules.stand > 0 and not state.horde))
    heroes = [(it.card, it.weapon, it.infection is None, it.leader_card, it.wear) for it in state.heroes]
    ground = tuple(state.ground) if arming else ()
    marks = (horizon, state.level, state.supplies, build.fallen, build.horde, frozenset(build.growth.items()))
    key: tuple[object, ...] = (state.box, rules, tuple(heroes), tuple(build.perks), ground, marks)
    found = _REMEMBERED.get(key)
    if found is None:
        if len(_REMEMBERED) >= _MOST_REMEMBERED:
            _REMEMBERED.clear()
        found = _REMEMBERED[key] = Staged(state, arming, float(horizon))
    return found


def lead_at(state: State, location: Card) -> float:
    """Returns the group's lead in an ordinary fight at this location."""
    trial = _at_rest(state)
    trial.location, trial.table = location, [foes[0] for foes in scenes_of(state.box).foes[::2] if foes]
    return float(lookahead.lead(trial))


def _fights_a_level(state: State) -> int:
    return state.rules.locations_per_level + (state.rules.stand > 0)


def _at_rest(state: State) -> State:
    trial = lookahead.between_visits(state)
    trial.table, trial.called, trial.pending, trial.pursuers, trial.haunted = [], [], [], [], {}
    sides.forget_growth(trial)
    return trial


def _arm(trial: State) -> None:
    for weapon in sorted(trial.ground, key=lambda card: -card.value)[: len(trial.heroes)]:
        gains = [
            strength.wielding(trial, hero, weapon) - strength.wielding(trial, hero, hero.weapon)
            for hero in trial.heroes
        ]
        if max(gains) > 0:
            hero = trial.heroes[gains.index(max(gains))]
            hero.weapon, hero.wear = weapon, 0


def _of_traits(state: State, horizon: float) -> float:
    """Returns what room, cover, immunity and lasting weapons are worth in each fight."""
    total = 0.2 * horizon * float(min(group.limit(state), len(state.heroes) + 3))
    total += 0.15 * float(group.most_supplies(state)) + 0.4 * float(min(2, infection.cover(state)))
    total += 0.3 * float(infection.changed_by_cards(state, TRIES)) if state.rules.scavenge else 0.0
    for hero in state.heroes:
        total += 0.5 * infection.has_trait(state, hero.card, traits.IMMUNE) - 0.3 * (hero.infection is not None)
        if hero.weapon is not None:
            total += 0.01 + 0.5 * infection.has_trait(state, hero.weapon, traits.STURDY)
            total -= worth.of_wear(hero.weapon, uses_left(hero))
    return total


def _of_triggers(state: State, prices: Prices) -> float:
    """Returns what the group's triggers bring to each fight."""
    total = 0.0
    sick = [hero.card for hero in state.heroes if infection.is_sick(state, hero)]
    for card in sides.group_side(state):
        if card.abilities and card not in sick:
            total += prices.of(card, triggers.ON_ARRIVE) + max(0.0, prices.of(card, triggers.ON_CAMP))
            total += 0.85 * prices.of(card, triggers.ON_WIN) + 0.15 * prices.of(card, triggers.ON_LOSS)
            total += prices.of(card, triggers.ON_ESCAPE) / _fights_a_level(state)
    return total
