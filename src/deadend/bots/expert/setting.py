"""What the expert knows of a box and its rules before a game starts: what cards and levels are like on average."""

from typing import Final

from mypy_extensions import i64

from deadend.bots.expert import staging
from deadend.bots.expert.encoding import Row
from deadend.bots.expert.yields import NOTHING, Yield, yield_of
from deadend.bots.steady import worth
from deadend.bots.steady.prices import Prices
from deadend.bots.steady.staging import spread_over
from deadend.engine import cards, flow
from deadend.engine.abilities import triggers
from deadend.engine.abilities.kind import AbilityKind
from deadend.engine.abilities.traits import USES
from deadend.engine.arming import POINT, Likes
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS, Rules
from deadend.engine.order import step_of
from deadend.engine.piles import only, with_card
from deadend.engine.prompts import HORDE
from deadend.engine.rules import camp
from deadend.engine.state import Hero, State
from deadend.engine.survival import last_stand, supplies

_HORIZON: Final = 6.0  # the fights that growth is taken to last
_HORDES_IN_UNITS: Final = 7.0  # a last horde that is stronger than so many heroes sets the unit
_SAMPLE: Final = 12
_MOST_STAGED: Final = 6  # zombies in one fight


class Mix:
    """What a pile holds: how many of each kind, and the strength that comes with them. `values` are in `POINT`s."""

    def __init__(self, pile: list[Card], values: list[int]) -> None:
        zombies: i64 = 0
        extras: i64 = 0
        threat: i64 = 0
        squares: i64 = 0
        people: i64 = 0
        people_strength: i64 = 0
        weapons: i64 = 0
        weapons_strength: i64 = 0
        self.best_person = self.best_weapon = 0.0
        self.vaccines = self.berserkers = self.leaders = self.usable = self.reserves = 0.0
        self.infections = self.breaks = self.fireworks = self.nopes = self.abandoned = self.swaps = 0.0
        for card in pile:
            kind = card.kind
            if kind & cards.ANY_ZOMBIE:
                value: i64 = values[card.rank]
                zombies += 1
                extras += 1 if kind == cards.EXTRA_ZOMBIE else 0
                threat += value
                squares += value * value
            elif kind == cards.CHARACTER:
                value = values[card.rank]
                people += 1
                people_strength += value
                self.best_person = max(self.best_person, float(value) / POINT)
            elif kind == cards.WEAPON:
                value = values[card.rank]
                weapons += 1
                weapons_strength += value
                self.best_weapon = max(self.best_weapon, float(value) / POINT)
            elif kind == cards.USABLE:
                self.usable += 1.0
                self.reserves += float(values[card.rank]) / POINT
            else:
                self._count_event(kind)
        self.size = float(len(pile))
        self.zombies, self.extras = float(zombies), float(extras)
        self.threat, self.squares = float(threat) / POINT, float(squares) / (POINT * POINT)
        self.people, self.people_strength = float(people), float(people_strength) / POINT
        self.weapons, self.weapons_strength = float(weapons), float(weapons_strength) / POINT

    def _count_event(self, kind: i64) -> None:
        if kind == cards.INFECTION:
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


class Level:
    """A level's mean `draws` on a visit, the `zombies` of a usual one, and its horde."""

    def __init__(self, stage: State, number: int, zombies_a_card: float, called: list[Card]) -> None:
        stage.level = number
        places = spread_over(stage.box.locations, min(_SAMPLE, len(stage.box.locations)))
        self.draws: float = float(sum([camp.cards_to_draw(stage, place) for place in places])) / len(places)
        count = max(1, min(_MOST_STAGED, round(self.draws * zombies_a_card)))
        self.zombies: list[Card] = spread_over(only(stage.box.main, cards.ANY_ZOMBIE), count)
        self.horde: float = float(last_stand.horde_at(stage.rules, number))
        has_cards = stage.rules.stand and stage.variants & BUILDS
        self.horde_cards: list[Card] = step_of(stage, HORDE).candidates(stage) if has_cards else []
        # The card that is sure to come, or else what one takes from the lead of a usual group.
        self.horde_card = self.horde_cards[0] if len(set(self.horde_cards)) == 1 else None
        self.unknown_card = 0.0
        if self.horde_cards and self.horde_card is None:
            sample = spread_over(self.horde_cards, min(_SAMPLE, len(self.horde_cards)))
            leads = [staging.stand(stage, card, called).lead() for card in sample]
            self.unknown_card = staging.stand(stage, None, called).lead() - sum(leads) / len(leads)


class Setting:
    """`values` are what the main deck's cards are worth, by rank. `fixed` are the inputs that never change."""

    def __init__(self, box: Box, rules: Rules) -> None:
        start = flow.new_game(box, rules)
        self.box: Box = start.box
        self.rules = rules
        box = start.box
        self.values = [0] * len(box.cards)
        for card in box.main:
            self.values[card.rank] = POINT * card.value
        printed = Mix(box.main, self.values)
        self.prices = Prices(start, _HORIZON, printed.threat / max(1.0, printed.zombies))
        self._yields: dict[tuple[Card, AbilityKind], Yield] = {}
        self.called: list[Card] = spread_over(only(box.main, cards.ANY_ZOMBIE), last_stand.CALLS)
        stage = _usual_group(start)
        self.zombies_a_card: float = (printed.zombies + printed.extras) / printed.size
        self.levels = [Level(stage, max(1, n), self.zombies_a_card, self.called) for n in range(rules.levels + 1)]
        stage.level = (rules.levels + 1) // 2
        self.likes: Likes = {}
        self.perk = 0.0  # what a usual one adds to the lead
        if not box.by_the_book:
            self._weigh_cards(stage, self.levels[stage.level].zombies)
        whole = self.whole = Mix(box.main, self.values)
        last = self.levels[-1]
        horde = last.horde + last.unknown_card + (0 if last.horde_card is None else last.horde_card.value)
        self.unit: float = max(1.0, whole.people_strength / whole.people, horde / _HORDES_IN_UNITS)
        self.call: float = whole.threat / (whole.zombies - whole.extras + 1.0)
        self.threat: float = (whole.threat + whole.extras * self.call) / whole.size
        self.fixed: list[int] = self._fixed(start)

    def yields(self, card: Card, trigger: AbilityKind) -> Yield:
        if not card.has(trigger):
            return NOTHING
        if (found := self._yields.get((card, trigger))) is None:
            found = self._yields[card, trigger] = yield_of(card, trigger, self.prices)
        return found

    def each_fight(self, card: Card) -> Yield:
        """Returns what a card that stays with the group yields for each fight."""
        total = Yield()
        total.include(self.yields(card, triggers.ON_ARRIVE))
        total.include(self.yields(card, triggers.ON_WIN), 0.9)
        total.include(self.yields(card, triggers.ON_LOSS), 0.1)
        total.include(self.yields(card, triggers.ON_CAMP), 0.5)
        total.include(self.yields(card, triggers.ON_ESCAPE), 1 / (self.rules.locations_per_level + 1))
        return total

    def _weigh_cards(self, stage: State, zombies: list[Card]) -> None:
        """Finds what each card is worth with its abilities: a character, a weapon or a perk, by trying it."""
        newcomer = stage.heroes.pop()
        without = staging.visit(stage, staging.NOWHERE, zombies).lead()
        for card in dict.fromkeys(only(self.box.main, cards.CHARACTER)):
            stage.heroes.append(Hero(card))
            self._set(
                card, staging.visit(stage, staging.NOWHERE, zombies).lead() - without + self.each_fight(card).worth
            )
            stage.heroes.pop()
        stage.heroes.append(newcomer)
        newcomer.weapon = None
        without = staging.visit(stage, staging.NOWHERE, zombies).lead()
        for card in dict.fromkeys(self.box.main):
            if card.kind == cards.WEAPON:
                newcomer.weapon = card
                lasting = self.each_fight(card).worth - worth.of_wear(card, card.amount(USES))
                self._set(card, staging.visit(stage, staging.NOWHERE, zombies).lead() - without + lasting)
                self.likes[card] = round(POINT * (lasting + worth.in_a_fight(card)))
            elif card.kind == cards.USABLE:
                self._set(card, self.yields(card, triggers.ON_USE).lead)
            elif card.kind & cards.ANY_ZOMBIE:
                self._set(card, card.value - self.yields(card, triggers.ON_DRAW).lead)
        newcomer.weapon, own = None, stage.build.perks
        for card in self.box.perks:
            stage.build.perks = with_card(own, card)
            gain = staging.visit(stage, staging.NOWHERE, zombies).lead() - without + self.each_fight(card).worth
            self.perk += max(0.0, gain) / len(self.box.perks)

    def _set(self, card: Card, value: float) -> None:
        self.values[card.rank] = max(0, min(1 << 20, round(POINT * value)))

    def _mean(self, pile: list[Card], kinds: list[AbilityKind]) -> Yield:
        total = Yield()
        for card in pile:
            for trigger in kinds:
                total.include(self.yields(card, trigger), 1 / len(pile))
        return total

    def _fixed(self, start: State) -> list[int]:
        rules, whole, row = self.rules, self.whole, Row(self.unit)
        row.add(rules.locations_per_level / 4 - 1.0)
        row.steps(rules.scout - 1, 2)
        row.flag(rules.scavenge > 0)
        row.add(rules.scavenge / 3)
        row.flag(rules.stand > 0)
        row.add((self.levels[-1].draws - self.levels[0].draws) / max(1, rules.levels - 1))
        row.add(float(rules.group_limit - 3))
        row.flag(not rules.zombies_return)
        row.add(len(rules.choose) / 4)
        row.flag(bool(rules.values["replace"]))
        row.flag(rules.press_on)
        row.add(float(supplies.pay_for_a_try(start)) / 2)
        row.add(float(rules.values["perks"]) / 3 if self.box.perks else 0.0)
        row.power(self.perk)
        row.add(float(supplies.pay_for(start, round(self.levels[-1].draws))) / 2)
        row.power(whole.people_strength / whole.people)
        row.add(whole.size / 100 - 1.0)
        row.power(8.0 * self.threat)
        row.power(self.call)
        row.add(self.levels[0].draws / 2 - 2.0)
        row.add(15.0 * whole.infections / whole.size)
        row.add(15.0 * whole.breaks / whole.size)
        row.add(8.0 * whole.people / whole.size)
        row.power(20.0 * whole.weapons_strength / whole.size)
        row.add(20.0 * whole.vaccines / whole.size)
        row.add(20.0 * whole.berserkers / whole.size)
        row.add(20.0 * (whole.fireworks + whole.nopes) / whole.size)
        row.power(20.0 * whole.reserves / whole.size)
        # What a usual visit yields: by its location, and by its cards.
        usual = self._mean(self.box.locations, [triggers.ON_ARRIVE, triggers.ON_WIN])
        draws = self.levels[len(self.levels) // 2].draws
        usual.include(self._mean(self.box.main, [triggers.ON_DRAW, triggers.ON_USE]), draws)
        usual.include(self._mean(only(self.box.main, cards.ANY_ZOMBIE), [triggers.ON_WIN]), draws * self.zombies_a_card)
        usual.write(row, 2.0)
        row.power(self._mean(self.box.hordes, [triggers.ON_ARRIVE, triggers.ON_WIN]).worth)
        row.power(self._mean(self.box.escapes, [triggers.ON_ARRIVE]).worth)
        return row.values


def _usual_group(start: State) -> State:
    """Returns a stage with a full group of middling heroes, of whom all but one are armed."""
    stage, box = staging.stage_for(start), start.box
    people = sorted(box.characters, key=lambda card: card.value)
    stage.heroes = [Hero(card) for card in spread_over(people, min(len(people), start.rules.group_limit))]
    for seat, weapon in enumerate(spread_over(only(box.main, cards.WEAPON), len(stage.heroes) - 1)):
        stage.heroes[seat].weapon = weapon
    stage.supplies = start.rules.supplies // 2
    return stage
