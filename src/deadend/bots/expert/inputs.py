"""A position as the numbers that the network reads in any deck. None of them names a card.

Lessons store their weights in this order, so any change to it needs a migration of users' lessons.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from deadend.bots.expert.encoding import Row
from deadend.bots.expert.group import Group, Groups
from deadend.bots.expert.setting import Mix, Setting
from deadend.bots.expert.yields import NOTHING, Yield, growth_beyond_guess
from deadend.engine import cards, lookahead
from deadend.engine.abilities import effects, fight_effects, setting_off, triggers
from deadend.engine.abilities.traits import LEADER, LONER
from deadend.engine.cards import Card
from deadend.engine.house_rules import EFFECTS, REPLACING
from deadend.engine.piles import first
from deadend.engine.prompts import CAMP, HORDE, OFFER
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand, scavenging, supplies

INPUTS: Final = 241
_WINDOW: Final = 10.0  # a main deck with fewer cards is taken to go on like the whole box
_EMPTY: Final = Mix([], [])


def _written(found: Yield) -> list[int]:
    row = Row(1.0)
    found.write(row)
    return row.values


_NO_YIELD: Final = _written(NOTHING)


class _Inputs:
    """Works the inputs out, part by part. The group is seen as it would be if it won this visit as it stands."""

    def __init__(self, state: State, groups: Groups) -> None:
        self.state = state
        self.setting: Setting = groups.setting
        self.group: Group = groups.of(state)
        self.row = Row(self.setting.unit)
        self.row.values = self.setting.fixed + self.group.fixed
        self.levels_left: i64 = state.rules.levels - state.level
        self.visits_left: i64 = state.face_down
        if state.haunted:
            self.visits_left += len(state.haunted) - (state.location in state.haunted)
        # Set by `prospects`: what the prizes add to the group, and what it has in reserve with and without them.
        self.gain = self.reserve = self.reserve_now = 0.0
        # Set by `deck`: what a card or a call brings.
        self.call = self.threat = self.variance = self.zombies = 0.0

    def mix(self, pile: list[Card]) -> Mix:
        return Mix(pile, self.setting.values) if pile else _EMPTY

    def danger(self, margin: float, variance: float) -> float:
        """Adds and returns a rough chance that a margin with this spread ends below zero."""
        score = (margin + 0.5) / sqrt(variance + 0.02 * self.row.unit * self.row.unit)
        chance = 0.5 - 0.5 * score / sqrt(1.0 + score * score)
        self.row.add(2.0 * chance)
        return chance

    def write(self, found: Yield) -> None:
        if found is NOTHING:
            self.row.values.extend(_NO_YIELD)
        else:
            found.write(self.row)

    def progress(self) -> None:
        state, row = self.state, self.row
        row.steps(self.levels_left, 4)
        row.add(float(self.levels_left) / 4)
        row.steps(self.visits_left, 4)
        row.add(float(self.visits_left + self.levels_left * state.rules.locations_per_level) / 10)
        row.flag(state.prompt == CAMP)
        row.flag(state.prompt == HORDE)
        row.flag(state.prompt == OFFER or state.build.is_offer_due)

    def prospects(self) -> None:
        state, group, row = self.state, self.group, self.row
        loot, pay = supplies.winnings(state)
        if state.build.waiting or state.ground:
            loot = loot + state.build.waiting + state.ground
        won = self.on_winning()
        paid = max(0.0, min(float(state.supplies + pay) + won.of(effects.SUPPLIES), float(group.most_supplies)))
        prizes, stash = self.mix(loot), self.mix(state.stash)
        joining = min(float(group.seats), prizes.people)
        recruits = joining * prizes.people_strength / max(1.0, prizes.people)
        better = max(0.0, prizes.best_person - group.weakest) if state.variants & REPLACING and not joining else 0.0
        upgrade = max(0.0, prizes.weapons_strength - prizes.weapons * (0.0 if joining else group.weakest_weapon))
        vaccines, berserkers = stash.vaccines + prizes.vaccines, stash.berserkers + prizes.berserkers
        cured = self.cures(vaccines + won.of(effects.HEAL))
        self.reserve = paid + cured + stash.reserves + prizes.reserves + self.rage(berserkers)
        self.reserve_now = float(state.supplies) + self.cures(stash.vaccines) + stash.reserves
        self.reserve_now += self.rage(stash.berserkers)
        self.gain = recruits + better + upgrade + won.of(fight_effects.GROW)
        total = group.visit.ours + group.arriving + self.gain

        row.steps(len(state.heroes) + int(joining) - 1, 4)
        row.steps(group.seats - int(joining), 2)
        row.power(total - 3.0 * row.unit)
        row.power(total + group.sickness - 3.0 * row.unit)
        row.power(group.sickness - cured)
        row.power(self.reserve / 2)
        row.flag(stash.leaders + prizes.leaders > 0)
        row.steps(int(vaccines), 3)
        row.steps(int(berserkers), 3)
        row.add(berserkers / 2)
        row.add((stash.usable + prizes.usable) / 2)
        row.power(2.0 * paid)
        row.add(paid / 4)
        row.flag(float(group.most_supplies) > paid)
        # What a loss would take away.
        row.power(recruits)
        row.power(2.0 * better)
        row.power(2.0 * upgrade)
        row.add(prizes.people / 2)
        row.add(prizes.vaccines + prizes.berserkers + prizes.leaders + prizes.usable)
        row.power(paid - float(state.supplies))
        row.flag(joining > 0 and any(card.has(LONER) for card in loot))
        row.flag(joining + better > 0 and any(card.has(LEADER) for card in loot))
        row.add(min(float(group.infected), won.of(effects.HEAL)))
        self.write(won)
        self.write(self.in_reserve(loot) if stash.usable + prizes.usable else NOTHING)

    def cures(self, count: float) -> float:
        return max(0.0, self.group.sickness) * min(1.0, count / float(max(1, self.group.infected)))

    def rage(self, berserkers: float) -> float:
        return min(1.0, berserkers) * self.group.rage + min(2.5, max(0.0, berserkers - 1.0)) * self.group.second_rage

    def on_winning(self) -> Yield:
        """Returns what winning this fight would set off."""
        state, total = self.state, NOTHING
        if state.variants & EFFECTS and state.in_a_fight():
            for card in setting_off.taking_part(state):
                if card.has(triggers.ON_WIN):
                    total = Yield() if total is NOTHING else total
                    total.include(self.setting.yields(card, triggers.ON_WIN))
                    total.add(fight_effects.GROW, growth_beyond_guess(state, card, triggers.ON_WIN))
        return total

    def in_reserve(self, loot: list[Card]) -> Yield:
        total = Yield()
        for card in self.state.stash + loot:
            total.include(self.setting.yields(card, triggers.ON_USE))
        return total

    def deck(self) -> None:
        state, whole, row = self.state, self.setting.whole, self.row
        main, called, rescue = self.mix(state.main.left), self.mix(state.zombies), self.mix(state.rescue)
        filler = max(0.0, _WINDOW - main.size) / whole.size
        size = main.size + filler * whole.size
        extras = (main.extras + filler * whole.extras) / size
        infections = (main.infections + filler * whole.infections) / size
        self.call = called.call()
        self.zombies = (main.zombies + filler * whole.zombies) / size + extras
        self.threat = (main.threat + filler * whole.threat) / size + extras * self.call
        self.variance = (main.squares + filler * whole.squares) / size + 3.0 * extras * self.call * self.call
        self.variance += infections * row.unit * row.unit * 0.5
        row.add(main.size / 50)
        row.power(4.0 * self.threat)
        row.power(2.0 * sqrt(self.variance))
        row.power(self.call)
        row.add(min(1.0, called.size / 10))
        row.add(called.people / 2)
        row.add(6.0 * extras)
        row.add(10.0 * infections)
        row.add(10.0 * (main.breaks + filler * whole.breaks) / size)
        row.add(6.0 * (main.people + filler * whole.people) / size)
        row.power(20.0 * (main.weapons_strength + filler * whole.weapons_strength) / size)
        row.add(20.0 * (main.vaccines + filler * whole.vaccines) / size)
        row.add(20.0 * (main.berserkers + filler * whole.berserkers) / size)
        row.add(20.0 * (main.leaders + filler * whole.leaders) / size)
        row.add(20.0 * (main.abandoned + filler * whole.abandoned) / size)
        row.add(20.0 * (main.swaps + filler * whole.swaps) / size)
        row.add(20.0 * (main.fireworks + filler * whole.fireworks) / size)
        row.power(20.0 * (main.reserves + filler * whole.reserves) / size)
        row.add(main.people / 8)
        row.add(main.infections / 4)
        row.add(main.vaccines / 2)
        row.add(main.berserkers / 2)
        row.add(main.breaks / 3)
        row.add(main.leaders)
        row.power(main.weapons_strength / 4)
        row.power(main.best_weapon)
        row.power(main.people_strength / max(1.0, main.people))
        row.add(rescue.size / 6)
        row.power(rescue.people_strength / max(1.0, rescue.size))
        row.power(rescue.best_person)

    def visit(self) -> None:
        """Adds the fight to come: this visit's, this stand's, or that of a usual location."""
        state, group, row, setting = self.state, self.group, self.row, self.setting
        location, drawn = state.location, state.drawn + state.to_draw
        row.flag(location is not None)
        row.flag(state.scavenged > 0)
        row.flag(state.horde > 0)
        row.add(float(state.to_draw) / 3)
        row.steps(scavenging.tries_left(state), 3)
        row.add(float(supplies.pay_for(state, drawn) - supplies.pay_for(state, state.drawn)))
        row.add(float(supplies.pay_for_a_try(state)) / 2)
        row.flag(location is not None and supplies.pay_for(state, drawn + 1) > 0)
        row.flag(supplies.is_abandoned(state))
        row.flag(first(state.pending, cards.SWAP) is not None and len(state.rescue) > 0)
        row.power(self.mix(state.pursuers).people_strength)
        row.power(sum([self.mix(bound).people_strength for bound in state.haunted.values()]) if state.haunted else 0.0)
        row.add(float(len(state.haunted)))
        is_safe = first(state.pending, cards.FIREWORKS) is not None
        row.flag(is_safe)
        waiting, more_cards, saves = self.waiting()
        row.add(saves)
        row.power(waiting)
        if state.horde:
            margin = self.stand_margin(state.level, self.call, 0.0) - group.arriving + self.boosts() + waiting
            here = self.mix(state.called + state.pursuers)
            margin -= here.threat + here.people_strength + here.size * group.visit.each
            variance = 1.5 * self.call * self.call
        else:
            draws = float(state.to_draw)
            fight = group.visit if location is None or state.box.by_the_book else group.at(state, setting, location)
            if location is None:
                draws, waiting = max(1.0, setting.levels[state.level].draws + more_cards), waiting + group.arriving
            if state.drawn or state.box.by_the_book:
                margin = float(lookahead.lead(state))
            else:
                margin = fight.ours + self.boosts() - float(strength.zombie_total(state))
            margin += waiting - draws * (self.threat + self.zombies * fight.each)
            variance = draws * (self.variance + self.zombies * fight.each * (fight.each + 2.0 * setting.call))
            margin, variance = 4.0 * row.unit if is_safe else margin, max(0.0, variance)
        row.power(margin)
        row.power((margin + self.reserve_now) / 2)
        self.danger(margin, variance)
        self.danger(margin + float(state.supplies), variance)
        self.danger(margin + self.reserve_now, variance)
        # Scavenging hangs on small differences, so it has inputs of its own.
        tight = margin / max(1.0, 1.5 * setting.call + group.visit.each) if state.scavenged else 9.0
        for edge in (-0.5, 0.0, 0.5, 1.0, 1.75):
            row.add(min(1.0, max(0.0, 2.0 * (edge - tight))))

    def boosts(self) -> float:
        return float(sum([due.amount for due in self.state.effects.boosts])) if self.state.effects.boosts else 0.0

    def waiting(self) -> tuple[float, float, float]:
        """Returns what the effects that wait for the fight add to the lead, to the cards drawn and to the saves."""
        lead, draws, saves = 0.0, 0.0, float(len(self.state.build.saves))
        for due in self.state.effects.postponed:
            if due.ability.kind is effects.DRAW:
                draws += float(due.amount)
            elif due.ability.kind is fight_effects.SAVE:
                saves += float(due.amount)
            else:
                lead += self.setting.prices.of_effect(due.card, due.ability, due.amount)
        return lead, draws, saves

    def future(self) -> None:
        state, group, row, setting = self.state, self.group, self.row, self.setting
        last = state.rules.levels
        for level, fight in ((state.level, group.visit), (last, group.last_visit)):
            draws, threat = setting.levels[level].draws, setting.threat + setting.zombies_a_card * fight.each
            margin = fight.ours + group.arriving + self.gain + group.gain * (level - state.level) - draws * threat
            row.power(margin / 2)
            chance = self.danger(margin, 4.0 * draws * threat * threat + draws)
            row.add(chance * float(self.visits_left + (level - state.level) * state.rules.locations_per_level) / 2)
        arrival = NOTHING
        if state.build.horde is not None and not state.horde:
            arrival = setting.yields(state.build.horde, triggers.ON_ARRIVE)
        self.write(arrival)
        for level in (state.level, min(last, state.level + 1), last):
            call = self.call if level == state.level and self.visits_left < 2 else setting.call
            margin = self.stand_margin(level, call, arrival.lead) + self.gain if state.rules.stand else 6.0 * row.unit
            row.power(margin / 2)
            self.danger(margin, 1.5 * call * call)
            self.danger(margin + self.reserve, 1.5 * call * call)
            row.power((margin + self.reserve + max(0.0, group.sickness)) / 2)

    def stand_margin(self, level: int, call: float, arrival: float) -> float:
        group, later = self.group, float(level - self.state.level)
        lead = group.last_stand + group.gain * later if later else group.stand + arrival
        if later and level < self.state.rules.levels:  # between this level's and the last's
            lead += (group.stand - group.last_stand) * (1.0 - later / float(self.levels_left))
        return lead + group.arriving - self.setting.levels[level].horde - last_stand.CALLS * call


def inputs_of(state: State, groups: Groups) -> list[int]:
    """Returns the inputs for a state that `prospects.is_leaf` accepts."""
    inputs = _Inputs(state, groups)
    inputs.progress()
    inputs.prospects()
    inputs.deck()
    inputs.visit()
    inputs.future()
    return inputs.row.values
