"""How good a position with a build looks. It is a bot's opinion, and its unit is 1 of strength in one fight.

The engine measures what lasts, in staged fights. Only effects that cannot happen yet are taken at their listed worth.
"""

from math import sqrt
from typing import Final

from deadend.bots.steady.prices import Prices
from deadend.bots.steady.staging import staged
from deadend.engine import lookahead
from deadend.engine.abilities import effects, fight_effects, triggers
from deadend.engine.cards import BERSERKER, ESCAPE, EXTRA_ZOMBIE, USABLE, VACCINE
from deadend.engine.piles import first, only
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import group, infection, strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand, supplies

_GAME: Final = 1e6
_RUIN: Final = 50.0  # a fight that would lose the game, in heroes' strengths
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
        self.state = state
        self.staged = staged(state, arming)
        self.horizon = self.staged.horizon
        self.prices = Prices(state, self.horizon, self.staged.zombie)
        self.later = min(1.0, self.horizon / 3)  # how much use there will be for what is kept
        is_cleared = state.level > 0 and not state.face_down and not state.haunted
        self.is_stand_next = state.rules.stand > 0 and state.location is None and is_cleared

    def total(self) -> float:
        return (self.horizon + 0.1) * self.staged.lasting + (self.later + 0.01) * self._kept() + self._next_fight()

    def _kept(self) -> float:
        """Returns the worth of lives, supplies, the stash and those who wait for a seat."""
        state = self.state
        spare = max(0, state.supplies + 2 - group.most_supplies(state))  # the next visit would have brought these
        total = _LIFE * len(state.heroes) + _SUPPLY * (float(state.supplies) - 0.5 * float(spare))
        for card in state.stash:
            if card.kind == USABLE:
                total += 1.0 + _SUPPLY * max(0.0, self.prices.of(card, triggers.ON_USE, True))
            else:
                total += _CARD
        if state.build.waiting and len(state.heroes) < group.limit(state):
            total += 0.5 * self.horizon * max([card.value for card in state.build.waiting])
        return total

    def _next_fight(self) -> float:
        """Returns what the fight in progress, or else the next, is likely to bring, less what it is likely to cost."""
        state, zombie = self.state, self.staged.zombie
        lead, cards, calls = self._as_it_stands()
        saves = len(state.build.saves)
        for due in state.effects.postponed:
            if due.ability.kind is effects.DRAW:
                cards = max(1.0, cards + float(due.amount)) if cards else 0.0
            elif due.ability.kind is fight_effects.SAVE:
                saves += due.amount
            else:
                lead += self.prices.of_effect(due.card, due.ability, due.amount)
        zombies = cards * self.staged.scenes.zombies_a_card
        lead -= (zombies + calls) * zombie
        spread = sqrt(1.2 * zombies + 0.5 * calls) * max(1.0, zombie)
        behind = _chance_behind(lead, spread)
        dear = _chance_behind(lead + float(state.supplies), spread)
        lost = _chance_behind(lead + float(state.supplies) + self._in_the_stash(), spread)
        price = _SUPPLY * (behind - dear) * min(float(state.supplies), max(1.0, 0.5 * spread - lead))
        prize = _FIND * cards + 0.5 * _SUPPLY * float(supplies.pay_for(state, state.drawn + round(cards)))
        prize += 0.0 if state.location is None else 2.0 * self.prices.of(state.location, triggers.ON_WIN)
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
        cards = self.staged.scenes.cards_a_visit + rules.extra_cards + rules.escalation * max(0, state.level - 1)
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
            total += sum([max(0.0, self.prices.of(card, triggers.ON_USE, True)) for card in state.stash])
        return total

    def _loss(self, saves: int) -> float:
        state = self.state
        if (self.is_stand_next and last_stand.is_last_level(state)) or (len(state.heroes) < 2 and not saves):
            return _RUIN * self.staged.scenes.hero
        death = 0.0 if saves else 2.0 * _LIFE + self.horizon * self.staged.visit / max(1, len(state.heroes))
        return death + (_SUPPLY * float(state.supplies) if self.is_stand_next else 0.0) + 2.0 * _CARD


def _chance_behind(lead: float, spread: float) -> float:
    if not spread:
        return float(lead < 0)
    score = (lead + 0.5) / spread
    return 0.5 - 0.5 * score / sqrt(1.0 + score * score)
