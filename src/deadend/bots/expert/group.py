"""What a group is worth in the fights to come. Most moves leave the group as it was, so the answers are remembered."""

from typing import Final

from mypy_extensions import i64

from deadend.bots.expert import staging
from deadend.bots.expert.encoding import Row
from deadend.bots.expert.setting import Level, Setting
from deadend.bots.expert.yields import Yield
from deadend.bots.steady import worth
from deadend.engine.abilities import fight_effects, traits, triggers
from deadend.engine.abilities.bonuses import PER_SUPPLY
from deadend.engine.abilities.lasting import TRIES
from deadend.engine.abilities.wear import uses_left
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS
from deadend.engine.rules import group, infection, sides, strength
from deadend.engine.state import State

_MOST_REMEMBERED: Final = 10_000


class Group:
    """The staged fights of this level and of the last, what cures and berserks would add, and the `fixed` inputs."""

    def __init__(self, state: State, setting: Setting) -> None:
        stage, level, last = staging.stage_for(state), setting.levels[state.level], setting.levels[-1]
        self.seats: i64 = group.limit(stage) - len(stage.heroes)
        self.most_supplies: i64 = group.most_supplies(stage)
        self.infected: i64 = len([hero for hero in stage.heroes if hero.infection is not None])
        self.places: dict[Card, staging.Fight] = {}
        self.yields = Yield()
        self.arriving = 0.0  # what the perks' effects add to each fight's lead
        if not state.box.by_the_book:
            self._count_yields(stage, setting)
        self.visit = staging.visit(stage, staging.NOWHERE, level.zombies)
        row = Row(setting.unit)
        self.weakest = self.weakest_weapon = self.rage = self.second_rage = 0.0
        self._describe(stage, setting, row)
        self.stand = _at_a_stand(stage, setting, level, state.build.horde)
        self.last_visit, self.last_stand = self.visit, self.stand
        if not state.box.by_the_book and state.level < state.rules.levels:
            stage.level = state.rules.levels
            self.last_visit = staging.visit(stage, staging.NOWHERE, last.zombies)
            self.last_stand = _at_a_stand(stage, setting, last, None)
            stage.level = state.level
        self.sickness = 0.0
        if self.infected:
            for hero in stage.heroes:
                hero.infection = None
            self.sickness = staging.visit(stage, staging.NOWHERE, level.zombies).lead() - self.visit.lead()
        self.yields.write(row, 2.0)
        # What it is likely to gain with each level: a perk, and growth.
        self.gain: float = setting.perk if state.rules.values["perks"] and state.rules.stand else 0.0
        self.gain += self.yields.of(fight_effects.GROW) * (state.rules.locations_per_level + 1)
        self.fixed: list[int] = row.values

    def _count_yields(self, stage: State, setting: Setting) -> None:
        sick = [hero.card for hero in stage.heroes if infection.is_sick(stage, hero)]
        for card in sides.group_side(stage):
            if card.abilities and card not in sick:
                self.yields.include(setting.each_fight(card))
                self.arriving += setting.yields(card, triggers.ON_ARRIVE).lead

    def _describe(self, stage: State, setting: Setting, row: Row) -> None:
        arms = wear = strongest = 0.0
        armed = exposed = leaders = vehicles = sturdy = 0
        self.weakest = self.weakest_weapon = 1e9
        owns = strength.each_wielding(stage, stage.heroes, None)
        for seat, hero in enumerate(stage.heroes):
            now = strength.wielding(stage, hero, hero.weapon)
            hero.berserk = True
            rage = float(strength.wielding(stage, hero, hero.weapon) - now)
            hero.berserk = False
            self.rage, self.second_rage = max(self.rage, rage), max(self.second_rage, min(self.rage, rage))
            strongest, weapon = max(strongest, float(now)), float(now - owns[seat])
            arms += weapon
            self.weakest, self.weakest_weapon = min(self.weakest, float(owns[seat])), min(self.weakest_weapon, weapon)
            exposed += hero.infection is None and not infection.has_trait(stage, hero.card, traits.IMMUNE)
            leaders += hero.card.has(traits.LEADER)
            vehicles += hero.card.has(traits.VEHICLE)
            if hero.weapon is not None:
                armed += 1
                sturdy += infection.has_trait(stage, hero.weapon, traits.STURDY)
                wear += worth.of_wear(hero.weapon, uses_left(hero))
        cover = infection.cover(stage)
        row.flag(len(stage.heroes) == 1)
        row.power(arms)
        row.power(2.0 * wear)
        row.power(2.0 * self.weakest_weapon)
        row.power(strongest)
        row.power(self.second_rage)
        row.power(self.weakest)
        row.power(float(min([hero.card.value for hero in stage.heroes] or [0])))
        row.steps(self.infected, 3)
        row.add(exposed / 2)
        row.add(armed / 2)
        row.add(sturdy / 2)
        row.steps(cover, 2)
        row.flag(cover > self.infected)
        row.flag(group.has_loner(stage.heroes))
        row.add(float(leaders))
        row.add(float(vehicles))
        row.flag(any(hero.leader_card is not None for hero in stage.heroes))
        row.add(float(self.most_supplies) / 6)
        row.add(float(infection.changed_by_cards(stage, TRIES)) if stage.rules.scavenge else 0.0)
        row.add(len(stage.build.perks) / 3)
        row.power(2.0 * self.visit.each)

    def at(self, state: State, setting: Setting, location: Card) -> staging.Fight:
        """Returns a usual fight at this location. The state must be one that has this group."""
        if (found := self.places.get(location)) is None:
            zombies = setting.levels[state.level].zombies
            found = self.places[location] = staging.visit(staging.stage_for(state), location, zombies)
        return found


def _at_a_stand(stage: State, setting: Setting, level: Level, card: Card | None) -> float:
    """Returns the lead over all but the horde's own strength and its calls."""
    if not stage.rules.stand:
        return 0.0
    card = card or level.horde_card
    lead = staging.stand(stage, card, setting.called).lead()
    return lead - level.unknown_card if card is None else lead


class Groups:
    """The groups that have been met in one setting."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._known: dict[tuple[object, ...], Group] = {}

    def of(self, state: State) -> Group:
        key: list[object] = [0 if state.box.by_the_book else state.level]
        for hero in state.heroes:
            weapon: i64 = 0 if hero.weapon is None else hero.weapon.rank + 1
            marks: i64 = (
                (hero.wear << 2) + (0 if hero.infection is None else 2) + (0 if hero.leader_card is None else 1)
            )
            key.append((hero.card.rank << 36) + (weapon << 12) + marks)
        if state.variants & BUILDS:
            build = state.build
            key += [build.horde, build.fallen, state.supplies if state.box.has(PER_SUPPLY) else 0]
            key += build.perks
            key += build.growth.items()
        frozen = tuple(key)
        if (found := self._known.get(frozen)) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            found = self._known[frozen] = Group(state, self.setting)
        return found
