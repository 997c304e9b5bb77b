"""How good a position with a build looks. It is a bot's opinion, and its unit is 1 of strength in one fight.

The engine measures what lasts, in staged fights. Only effects that cannot happen yet are taken at their listed worth.
"""

from math import sqrt
from typing import Final

from deadend.bots.steady import worth
from deadend.bots.steady.staging import Staged, scenes_of
from deadend.engine import lookahead
from deadend.engine.abilities import choices, effects, fight_effects, traits, triggers
from deadend.engine.abilities.kind import ALL, Ability, AbilityKind
from deadend.engine.abilities.lasting import TRIES
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.wear import uses_left
from deadend.engine.cards import BERSERKER, ESCAPE, EXTRA_ZOMBIE, USABLE, VACCINE, Card
from deadend.engine.piles import first, only
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import group, infection, sides, strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand, supplies

_GAME: Final = 1e6
_RUIN: Final = 50.0  # a fight that would lose the game, in heroes' strengths
_HORIZON: Final = 8  # fights; heroes and weapons seldom last longer
_SUPPLY: Final = 2.0  # it is spent only where it decides a fight, as a card of the stash is
_CARD: Final = 6.0  # of the rulebook's, in the stash
_LIFE: Final = 6.0  # a hero, beyond strength
_FIND: Final = 1.0  # what one more card may bring to a visit


def outlook(state: State, arming: bool = True) -> float:
    """Returns how good the position looks. With `arming`, the weapons on the ground count as if they were taken."""
    if state.outcome:
        return _GAME if state.outcome == "won" else -_GAME
    return _Outlook(state, arming).total()


class _Outlook:
    def __init__(self, state: State, arming: bool) -> None:
        rules = state.rules
        self.state = state
        self.staged = Staged(state, arming)
        self.fights_a_level = rules.locations_per_level + (rules.stand > 0)
        left = (rules.levels - state.level) * self.fights_a_level + state.face_down + len(state.haunted)
        self.horizon = float(min(_HORIZON, left + (rules.stand > 0 and not state.horde)))
        self.later = min(1.0, self.horizon / 3)  # how much use there will be for what is kept
        is_cleared = state.level > 0 and not state.face_down and not state.haunted
        self.is_stand_next = rules.stand > 0 and state.location is None and is_cleared

    def total(self) -> float:
        lasting = self.staged.power() + self._traits() + self._income()
        return (self.horizon + 0.1) * lasting + (self.later + 0.01) * self._kept() + self._next_fight()

    def _traits(self) -> float:
        """Returns what room, cover, immunity and lasting weapons are worth in each fight."""
        state = self.staged.resting
        total = 0.2 * self.horizon * float(min(group.limit(state), len(state.heroes) + 3))
        total += 0.15 * float(group.most_supplies(state))
        total += 0.4 * float(min(2, infection.cover(state)))
        total += 0.3 * float(infection.changed_by_cards(state, TRIES)) if state.rules.scavenge else 0.0
        for hero in state.heroes:
            total += 0.5 * infection.has_trait(state, hero.card, traits.IMMUNE) - 0.3 * (hero.infection is not None)
            if hero.weapon is not None:
                total += 0.01 + 0.5 * infection.has_trait(state, hero.weapon, traits.STURDY)
                total -= worth.of_wear(hero.weapon, uses_left(hero))
        return total

    def _income(self) -> float:
        """Returns what the group's triggers bring to each fight."""
        state, total = self.staged.resting, 0.0
        sick = [hero.card for hero in state.heroes if infection.is_sick(state, hero)]
        for card in sides.group_side(state):
            if card.abilities and card not in sick:
                total += self._of(card, triggers.ON_ARRIVE) + max(0.0, self._of(card, triggers.ON_CAMP))
                total += 0.85 * self._of(card, triggers.ON_WIN) + 0.15 * self._of(card, triggers.ON_LOSS)
                total += self._of(card, triggers.ON_ESCAPE) / self.fights_a_level
        return total

    def _of(self, card: Card, trigger: AbilityKind, in_a_fight: bool = False) -> float:
        return self._of_row(card, card.script(trigger), in_a_fight) if card.has(trigger) else 0.0

    def _of_row(self, card: Card, row: list[Ability], in_a_fight: bool) -> float:
        """Returns the listed worth of these effects or, with `in_a_fight`, of those that can turn one."""
        total = 0.0
        for effect in row:
            if effect.rows:
                most = group.most_supplies(self.state)
                rows = [self._of_row(card, it, in_a_fight) for it in effect.rows if choices.price_of(it) <= most]
                total += max(rows + [0.0] * all(choices.price_of(it) for it in effect.rows))
            elif not in_a_fight or effect.kind is choices.PRICE or self._is_for_one_fight(card, effect):
                total += self._of_effect(card, effect, effect.amount)
        return total

    def _is_for_one_fight(self, card: Card, effect: Ability) -> bool:
        if effect.kind is fight_effects.GROW:
            return fight_effects.GROW.is_for_zombies(self.state, Due(card, effect, effect.amount))
        return effect.kind in (effects.BOOST, effects.CALL, fight_effects.KILL, fight_effects.SAVE)

    def _of_effect(self, card: Card, effect: Ability, amount: int) -> float:
        kind, many = effect.kind, 2.0 if effect.aim == ALL else 1.0
        if kind is fight_effects.GROW:
            return many * amount * (-1.0 if self._is_for_one_fight(card, effect) else 0.4 * self.horizon)
        if kind is fight_effects.KILL:
            return many * min(2, amount) * self.staged.zombie
        if kind is effects.SUPPLIES and not self.state.rules.supplies:
            return 0.0
        return many * worth.of(kind, amount)

    def _kept(self) -> float:
        """Returns the worth of lives, supplies, the stash and those who wait for a seat."""
        state = self.state
        spare = max(0, state.supplies + 2 - group.most_supplies(state))  # the next visit would have brought these
        total = _LIFE * len(state.heroes) + _SUPPLY * (float(state.supplies) - 0.5 * float(spare))
        for card in state.stash:
            if card.kind == USABLE:
                total += 1.0 + _SUPPLY * max(0.0, self._of(card, triggers.ON_USE, True))
            else:
                total += _CARD
        if state.build.waiting and len(state.heroes) < group.limit(state):
            total += 0.5 * self.horizon * max([card.value for card in state.build.waiting])
        return total

    def _next_fight(self) -> float:
        """Returns what the fight in progress, or else the next, is likely to bring, less what it is likely to cost."""
        state, staged, scenes = self.state, self.staged, scenes_of(self.state.box)
        lead, cards, calls = self._as_it_stands()
        saves = len(state.build.saves)
        for due in state.effects.postponed:
            if due.ability.kind is effects.DRAW:
                cards = max(1.0, cards + float(due.amount)) if cards else 0.0
            elif due.ability.kind is fight_effects.SAVE:
                saves += due.amount
            else:
                lead += self._of_effect(due.card, due.ability, due.amount)
        zombies = cards * scenes.zombies_a_card
        lead -= (zombies + calls) * staged.zombie
        spread = sqrt(1.2 * zombies + 0.5 * calls) * max(1.0, staged.zombie)
        behind = _chance_behind(lead, spread)
        dear = _chance_behind(lead + float(state.supplies), spread)
        lost = _chance_behind(lead + float(state.supplies) + self._in_the_stash(), spread)
        price = _SUPPLY * (behind - dear) * min(float(state.supplies), max(1.0, 0.5 * spread - lead))
        prize = _FIND * cards + 0.5 * _SUPPLY * float(supplies.pay_for(state, state.drawn + round(cards)))
        prize += 0.0 if state.location is None else 2.0 * self._of(state.location, triggers.ON_WIN)
        cost = self.later * (price + _CARD * (dear - lost)) + lost * self._loss(saves)
        return 0.05 * lead + (1.0 - lost) * self.later * prize - cost

    def _as_it_stands(self) -> tuple[float, float, int]:
        """Returns the lead before any more cards, with how many are still to be drawn and called."""
        state, rules = self.state, self.state.rules
        if state.in_a_fight():
            lead = float(lookahead.lead(state))
            if state.horde and state.prompt != FIGHT:  # vehicles count only once the calls are over
                lead += float(last_stand.group_at_stand(state) - strength.group_total(lookahead.between_visits(state)))
            return lead, float(state.to_draw), len(only(state.pending, ESCAPE | EXTRA_ZOMBIE))
        pursuers = sum([card.value for card in state.pursuers])
        if self.is_stand_next:
            horde = float(last_stand.horde_at(rules, state.level)) + self.staged.horde_card
            return self.staged.stand - horde - pursuers, 0.0, last_stand.CALLS
        cards = scenes_of(state.box).cards_a_visit + rules.extra_cards + rules.escalation * max(0, state.level - 1)
        return self.staged.visit - pursuers, max(1.0, cards), 0

    def _in_the_stash(self) -> float:
        """Returns about what the stash could add to the fight. At the fight itself, `use` is tried instead."""
        state, total = self.state, 0.0
        if first(state.stash, BERSERKER) is not None:
            total += max(
                [0.0] + [float(strength.wielding(state, it, it.weapon)) for it in state.heroes if not it.berserk]
            )
        if first(state.stash, VACCINE) is not None:
            total += max([0] + [it.card.value - 1 for it in state.heroes if infection.is_sick(state, it)])
        if state.prompt != FIGHT:
            total += sum([max(0.0, self._of(card, triggers.ON_USE, True)) for card in state.stash])
        return total

    def _loss(self, saves: int) -> float:
        state = self.state
        if (self.is_stand_next and last_stand.is_last_level(state)) or (len(state.heroes) < 2 and not saves):
            return _RUIN * scenes_of(state.box).hero
        death = 0.0 if saves else 2.0 * _LIFE + self.horizon * self.staged.visit / max(1, len(state.heroes))
        return death + (_SUPPLY * float(state.supplies) if self.is_stand_next else 0.0) + 2.0 * _CARD


def _chance_behind(lead: float, spread: float) -> float:
    if not spread:
        return float(lead < 0)
    score = (lead + 0.5) / spread
    return 0.5 - 0.5 * score / sqrt(1.0 + score * score)
