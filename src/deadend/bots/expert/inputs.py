"""A position as the numbers that the network reads. None of them names a card.

Strength is measured in the deck's mean character, so that a deck with larger numbers looks the same. Designers'
abilities are counted as the strength, supplies and vaccines that they are worth, so it plays them untrained.
"""

from functools import lru_cache
from math import sqrt
from typing import Final

from mypy_extensions import i64

from deadend.bots.steady import worth
from deadend.engine import cards, lookahead
from deadend.engine.abilities import effects, setting_off
from deadend.engine.abilities.kind import AbilityKind
from deadend.engine.abilities.traits import IMMUNE, LEADER, LONER, VEHICLE
from deadend.engine.abilities.triggers import ON_USE, ON_WIN
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.piles import first
from deadend.engine.rules import group, infection, strength
from deadend.engine.state import Hero, State
from deadend.engine.survival import last_stand, scavenging, supplies

SCALE: Final = 64  # an input of 1.0 as a whole number
_MOST: Final = 6.0  # no input is further from 0
_WINDOW: Final = 10  # a main deck with fewer cards is taken to go on like the whole box


class Mix:
    """What an average card of a pile brings: the share of each kind, and the strength that comes with it."""

    def __init__(self, pile: list[Card]) -> None:
        self.size = float(len(pile))
        self.zombies = self.extras = self.threat = self.squares = self.people = self.people_strength = 0.0
        self.weapons = self.weapons_strength = self.vaccines = self.berserkers = self.leaders = 0.0
        self.infections = self.breaks = self.fireworks = self.nopes = self.abandoned = self.swaps = 0.0
        self.reserves = 0.0  # the strength in cards that can be used
        for card in pile:
            has_ours = bool(card.abilities) and card.kind != cards.CHARACTER
            self._count(card.kind, self._count_ours(card) if has_ours else float(card.value))

    def _count_ours(self, card: Card) -> float:
        """Counts a card's effects, and returns its value with its abilities."""
        if card.kind == cards.USABLE:
            self.reserves += worth.as_a_reserve(card)
            self.vaccines += min(1.5, float(worth.amount_of(card, ON_USE, effects.HEAL)))
        return worth.usual_value(card)

    def _count(self, kind: i64, value: float) -> None:
        if kind & cards.ANY_ZOMBIE:
            self.zombies += 1.0
            self.extras += 1.0 if kind == cards.EXTRA_ZOMBIE else 0.0
            self.threat += value
            self.squares += value * value
        elif kind == cards.CHARACTER:
            self.people += 1.0
            self.people_strength += value
        elif kind == cards.WEAPON:
            self.weapons += 1.0
            self.weapons_strength += value
        elif kind == cards.INFECTION:
            self.infections += 1.0
        elif kind == cards.BREAK:
            self.breaks += 1.0
        elif kind == cards.VACCINE:
            self.vaccines += 1.0
        elif kind == cards.BERSERKER:
            self.berserkers += 1.0
        elif kind == cards.SWAP:
            self.swaps += 1.0
        elif kind == cards.ABANDONED:
            self.abandoned += 1.0
        elif kind == cards.NOPE:
            self.nopes += 1.0
        elif kind == cards.FIREWORKS:
            self.fireworks += 1.0
        elif kind == cards.LEADER:
            self.leaders += 1.0

    def call(self) -> float:
        """Returns the mean strength that a call on this pile brings, its chain included."""
        return (self.threat + self.people_strength) / (self.size - self.extras + 1.0)


class Profile:
    """The averages of a whole box."""

    def __init__(self, box: Box) -> None:
        mix = self.mix = Mix(box.main)
        self.unit = max(1.0, mix.people_strength / mix.people)
        self.call = mix.threat / (mix.zombies - mix.extras + 1.0)
        self.threat = (mix.threat + mix.extras * self.call) / mix.size
        self.location = sum([card.value for card in box.locations]) / len(box.locations)


@lru_cache(maxsize=512)
def profile_of(box: Box) -> Profile:
    return Profile(box)


class _Inputs:
    """Works the inputs out, part by part. The group is seen as it would be if it won this visit as it stands."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.box: Profile = profile_of(state.box)
        self.values: list[int] = []
        self.visits_left = state.face_down + len(state.haunted) - (state.location in state.haunted)
        # Set by `group`, in units of strength.
        self.total = self.at_stand = self.reserve = self.reserve_now = self.weakest_weapon = 0.0
        # Set by `deck`.
        self.call = self.threat = self.variance = 0.0

    def add(self, value: float) -> None:
        self.values.append(int(SCALE * (_MOST if value > _MOST else -_MOST if value < -_MOST else value)))

    def flag(self, holds: bool) -> None:
        self.values.append(SCALE if holds else 0)

    def steps(self, count: i64, most: i64) -> None:
        """Adds whether the count reaches 1, 2, and so on."""
        for least in range(1, most + 1):
            self.flag(count >= least)

    def power(self, strength: float) -> None:
        self.add(strength / self.box.unit)

    def danger(self, margin: float, variance: float) -> float:
        """Adds and returns a rough chance that a margin with this spread ends below zero."""
        score = (margin + 0.5) / sqrt(variance + 0.02 * self.box.unit * self.box.unit)
        chance = 0.5 - 0.5 * score / sqrt(1.0 + score * score)
        self.add(2.0 * chance)
        return chance

    def progress(self) -> None:
        state, rules = self.state, self.state.rules
        self.steps(rules.levels - state.level, 4)
        self.add((rules.levels - state.level) / 4)
        self.steps(self.visits_left, 3)
        self.add((self.visits_left + (rules.levels - state.level) * rules.locations_per_level) / 10)
        self.add(rules.locations_per_level / 4 - 1.0)
        self.steps(rules.scout - 1, 2)
        self.flag(rules.scavenge > 0)
        self.add(rules.scavenge / 3)
        self.power(float(rules.supplies))
        self.flag(rules.stand > 0)
        self.add(float(rules.escalation))
        self.add(float(rules.group_limit - 3))
        self.flag(not rules.zombies_return)
        self.add(len(rules.choose) / 4)

    def group(self) -> None:
        state = self.state
        resting = lookahead.between_visits(state)
        infected = immune = vehicles = armed = leaders = 0
        sickness = arms = strongest = second = 0.0
        weakest = self.weakest_weapon = 1e9
        for hero in resting.heroes:
            now = float(strength.wielding(resting, hero, hero.weapon))
            weapon = 0.0 if hero.weapon is None else float(hero.weapon.value)
            healthy = max(now, hero.card.value + weapon)
            self.total += now if state.box.by_the_book else now + _in_a_fight(hero)
            sickness += healthy - now
            arms += weapon
            self.weakest_weapon, weakest = min(self.weakest_weapon, weapon), min(weakest, float(hero.card.value))
            strongest, second = max(strongest, now), max(second, min(strongest, now))
            infected += hero.infection is not None
            immune += hero.card.has(IMMUNE)
            vehicles += hero.card.has(VEHICLE)
            leaders += hero.card.has(LEADER)
            armed += hero.weapon is not None
        if state.build.perks:
            self.total += float(
                strength.group_total(resting) - sum([it.strength for it in strength.hero_fighters(resting)])
            )
        seats = group.limit(state) - len(state.heroes)
        loot, pay = supplies.winnings(state)
        found, gifts = self.on_winning()
        pay = max(-state.supplies, min(pay + found, state.rules.supplies - state.supplies))
        self.total += gifts
        prizes, stash = Mix(loot), Mix(state.stash)
        joining = min(float(seats), prizes.people)
        recruits = joining * prizes.people_strength / max(1.0, prizes.people)
        upgrade = max(0.0, prizes.weapons_strength - prizes.weapons * (0.0 if joining else self.weakest_weapon))
        vaccines, berserkers = stash.vaccines + prizes.vaccines, stash.berserkers + prizes.berserkers
        cured = sickness * min(1.0, vaccines / max(1, infected))
        self.reserve = (
            float(state.supplies + pay)
            + cured
            + stash.reserves
            + prizes.reserves
            + _doubled(berserkers, strongest, second)
        )
        cured_now = sickness * min(1.0, stash.vaccines / max(1, infected))
        self.reserve_now = (
            float(state.supplies) + cured_now + stash.reserves + _doubled(stash.berserkers, strongest, second)
        )
        gain_at_stand = last_stand.group_at_stand(state) - strength.group_total(resting) if vehicles else 0
        self.at_stand = self.total + float(gain_at_stand) + recruits + upgrade
        self.total += recruits + upgrade

        self.steps(len(state.heroes) + int(joining) - 1, 4)
        self.flag(len(state.heroes) == 1)
        self.steps(seats - int(joining), 2)
        self.power(self.total - 3.0 * self.box.unit)
        self.power(self.total + sickness - 3.0 * self.box.unit)
        self.power(sickness - cured)
        self.power(arms + upgrade)
        self.power(2.0 * self.weakest_weapon)
        self.power(strongest)
        self.power(weakest)
        self.power(self.reserve)
        self.steps(infected, 2)
        self.add(float(len(state.heroes) - infected - immune))
        self.add(float(armed) / 2)
        self.steps(infection.cover(state), 2)
        self.flag(infection.cover(state) > infected)
        self.flag(group.has_loner(state.heroes))
        self.add(float(leaders))
        self.add(float(vehicles))
        self.flag(any(hero.leader_card is not None for hero in state.heroes) or stash.leaders + prizes.leaders > 0)
        self.flag(stash.leaders + prizes.leaders > 0)
        self.steps(int(vaccines), 3)
        self.steps(int(berserkers), 3)
        self.add(berserkers / 2)
        self.power(2.0 * float(state.supplies + pay))
        self.flag(state.rules.supplies > state.supplies + pay)
        # What a loss would take away.
        self.power(recruits + upgrade)
        self.add(prizes.vaccines + prizes.berserkers + prizes.leaders)
        self.power(float(pay))
        self.flag(joining > 0 and any(card.has(LONER) for card in loot))
        self.flag(joining > 0 and any(card.has(LEADER) for card in loot))

    def deck(self) -> None:
        state, whole = self.state, self.box.mix
        main, called = Mix(state.main.left), Mix(state.zombies)
        filler = max(0.0, _WINDOW - main.size) / whole.size
        size = main.size + filler * whole.size
        extras = (main.extras + filler * whole.extras) / size
        infections = (main.infections + filler * whole.infections) / size
        self.call = called.call()
        self.threat = (main.threat + filler * whole.threat) / size + extras * self.call
        self.variance = (main.squares + filler * whole.squares) / size + 3.0 * extras * self.call * self.call
        self.variance += infections * self.box.unit * self.box.unit * 0.5
        self.add(main.size / 50)
        self.power(4.0 * self.threat)
        self.power(self.call)
        self.add(min(1.0, called.size / 10))
        self.add(6.0 * extras)
        self.add(10.0 * infections)
        self.add(10.0 * (main.breaks + filler * whole.breaks) / size)
        self.add(6.0 * (main.people + filler * whole.people) / size)
        self.power(20.0 * (main.weapons_strength + filler * whole.weapons_strength) / size)
        self.add(20.0 * (main.vaccines + filler * whole.vaccines) / size)
        self.add(20.0 * (main.berserkers + filler * whole.berserkers) / size)
        self.add(20.0 * (main.leaders + filler * whole.leaders) / size)
        self.add(20.0 * (main.abandoned + filler * whole.abandoned) / size)
        self.add(20.0 * (main.swaps + filler * whole.swaps) / size)
        self.add(20.0 * (main.fireworks + filler * whole.fireworks) / size)
        self.add(main.people / 8)
        self.add(main.infections / 4)
        self.add(main.vaccines / 2)
        self.add(main.berserkers / 2)
        self.power(main.weapons_strength / 4)
        self.add(len(state.rescue) / 6)
        # The whole box, which later shuffles bring back.
        self.add(whole.size / 100 - 1.0)
        self.power(8.0 * self.box.threat)
        self.power(self.box.call)
        self.add(self.box.location / 2 - 2.0)
        self.add(15.0 * whole.infections / whole.size)
        self.add(15.0 * whole.breaks / whole.size)
        self.add(8.0 * whole.people / whole.size)
        self.power(20.0 * whole.weapons_strength / whole.size)
        self.add(20.0 * whole.vaccines / whole.size)
        self.add(20.0 * whole.berserkers / whole.size)
        self.add(20.0 * (whole.fireworks + whole.nopes) / whole.size)

    def visit(self) -> None:
        state = self.state
        here = state.location is not None
        self.flag(here)
        self.flag(state.scavenged > 0)
        self.flag(state.horde > 0)
        self.add(float(state.to_draw) / 3)
        self.steps(scavenging.tries_left(state), 3)
        self.add(float(supplies.pay_for(state, state.drawn + state.to_draw) - supplies.pay_for(state, state.drawn)))
        self.flag(here and state.drawn + state.to_draw >= supplies.UNPAID_CARDS)
        self.flag(supplies.is_abandoned(state))
        self.flag(first(state.pending, cards.SWAP) is not None and len(state.rescue) > 0)
        self.power(Mix(state.pursuers).people_strength)
        self.power(float(sum([Mix(bound).people_strength for bound in state.haunted.values()])))
        is_safe = first(state.pending, cards.FIREWORKS) is not None
        self.flag(is_safe)
        # The fight to come: this visit's, this stand's, or that of an average location.
        draws = float(state.to_draw) if here else self.cards_at(state.level)
        draws = draws if here else max(1.0, draws + self.postponed(effects.DRAW))
        margin, variance = lookahead.lead(state) - draws * self.threat, draws * self.variance
        if not state.box.by_the_book:
            margin += self.postponed(effects.BOOST) - self.postponed(effects.CALL) * self.call
            margin += 0.0 if state.drawn else sum([_in_a_fight(hero) for hero in state.heroes])
        if state.horde:
            margin, variance = self.stand_margin(state.level, self.call), 1.5 * self.call * self.call
            margin += float(sum([due.amount for due in state.effects.boosts]))
        elif is_safe:
            margin = 4.0 * self.box.unit
        self.power(margin)
        self.power(margin + self.reserve_now)
        self.danger(margin, variance)
        self.danger(margin + float(state.supplies), variance)
        self.danger(margin + self.reserve_now, variance)
        # Scavenging hangs on small differences, so it has inputs of its own.
        tight = margin / self.box.unit if state.scavenged else 9.0
        for edge in (-0.5, 0.0, 0.5, 1.0, 1.75):
            self.add(min(1.0, max(0.0, 2.0 * (edge - tight))))

    def future(self) -> None:
        state, rules = self.state, self.state.rules
        for level in (state.level, rules.levels):
            draws = self.cards_at(level)
            margin = self.total - draws * self.box.threat
            self.power(margin)
            chance = self.danger(margin, 4.0 * draws * self.box.threat * self.box.threat + draws)
            self.add(chance * (self.visits_left + (level - state.level) * rules.locations_per_level))
        for level in (state.level, min(rules.levels, state.level + 1), rules.levels):
            call = self.call if level == state.level and self.visits_left < 2 else self.box.call
            margin = self.stand_margin(level, call) if rules.stand else 6.0 * self.box.unit
            self.power(margin / 2)
            self.danger(margin, 1.5 * call * call)
            self.danger(margin + self.reserve, 1.5 * call * call)

    def on_winning(self) -> tuple[int, float]:
        """Returns the supplies that effects would bring if this fight were won, and the worth of their other gifts."""
        state = self.state
        if not state.box.has_effects or not state.in_a_fight():
            return 0, 0.0
        present = setting_off.taking_part(state)
        found = sum([worth.amount_of(card, ON_WIN, effects.SUPPLIES) for card in present])
        cures = sum([worth.amount_of(card, ON_WIN, effects.HEAL) for card in present])
        idle = 0 if infection.health(state) else cures
        in_all = sum([worth.of_trigger(card, ON_WIN) for card in present])
        return found, in_all - worth.of(effects.SUPPLIES, found) - worth.of(effects.HEAL, idle)

    def postponed(self, effect: AbilityKind) -> float:
        return float(sum([due.amount for due in self.state.effects.postponed if due.ability.kind is effect]))

    def cards_at(self, level: int) -> float:
        rules = self.state.rules
        return max(1.0, self.box.location + rules.extra_cards + rules.escalation * (level - 1))

    def stand_margin(self, level: int, call: float) -> float:
        horde, card = last_stand.horde_at(self.state.rules, level), self.state.build.horde
        horde += 0 if card is None else card.value  # the later levels' cards are taken to be like it
        return self.at_stand - float(horde) - last_stand.CALLS * call


def _in_a_fight(hero: Hero) -> float:
    return worth.in_a_fight(hero.card) + (0.0 if hero.weapon is None else worth.in_a_fight(hero.weapon))


def _doubled(berserkers: float, strongest: float, second: float) -> float:
    """Returns roughly what so many Berserkers would add."""
    return min(1.0, berserkers) * strongest + min(2.5, max(0.0, berserkers - 1.0)) * second


def inputs_of(state: State) -> list[int]:
    """Returns the inputs for a state that waits for a location, a first or a scavenged card, or a stand's call."""
    inputs = _Inputs(state)
    inputs.progress()
    inputs.group()
    inputs.deck()
    inputs.visit()
    inputs.future()
    return inputs.values
