"""Targets (section 9): which cards an effect such as `kill strongest` falls on. Every such effect shares them."""

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities.kind import ALL, CHOSEN, DONE, HOLDER, SELF, STRONGEST, Effect
from deadend.engine.abilities.memory import Due
from deadend.engine.cards import Card
from deadend.engine.piles import put
from deadend.engine.rules import group, strength
from deadend.engine.rules.sides import Present
from deadend.engine.state import State


class Aimed(Effect):
    """An effect that may have a target. It gives the `pool` that it can act on, and what it does to one of those."""

    def pool(self, state: State, due: Due) -> list[Present]:
        raise NotImplementedError

    def act(self, state: State, due: Due, target: Present) -> None:
        raise NotImplementedError

    def idle(self, state: State, due: Due) -> None:
        """Tells that it found nothing to act on."""
        raise NotImplementedError

    def picked_as(self, target: Present) -> Card:
        """Returns the card by which a move names the target."""
        return target.card

    def happen(self, state: State, due: Due) -> i64:
        has_acted = False
        while due.amount and (found := self.aimed_at(state, due)):
            if due.ability.aim in (SELF, HOLDER, ALL):
                for target in reversed(found):  # so that a zombie who leaves moves no other's slot
                    self.act(state, due, target)
                return DONE
            if due.ability.aim in (CHOSEN, "") or len({self.picked_as(target) for target in found}) > 1:
                state.effects.due[0] = due
                return self.prompt_for(due)
            self.act(state, due, found[0])
            due, has_acted = self.after_one(due), True
            if len(state.heroes) > group.limit(state):  # it shrinks between targets, as it does after a pick
                state.effects.due[0] = due
                return group.shrink_then(state, p.RESOLVE)
        if not has_acted:
            self.idle(state, due)
        return DONE

    def prompt_for(self, due: Due) -> i64:
        return p.TARGET

    def candidates(self, state: State, due: Due) -> list[Card]:
        pile: list[Card] = []
        for card in dict.fromkeys([self.picked_as(target) for target in self.aimed_at(state, due)]):
            put(pile, card)
        return pile

    def pick(self, state: State, due: Due, card: Card) -> None:
        copies = [target for target in self.aimed_at(state, due) if self.picked_as(target) is card]
        if len(copies) > 1:  # the strongest of them
            strengths = strength.of_each(state, copies)
            copies = [copies[strengths.index(max(strengths))]]
        self.act(state, due, copies[0])

    def aimed_at(self, state: State, due: Due) -> list[Present]:
        """Returns the cards of the pool that fit the target. Of the strongest or the weakest, it is all who tie."""
        ability, pool = due.ability, self.pool(state, due)
        if ability.aim == SELF:
            return [it for it in pool if it.is_at(due.card, due.slot) or (it.holder is due.card and not due.slot)]
        if ability.aim == HOLDER:
            return [it for it in pool if (it.holder or it.card).id == due.slot and not it.is_dead]
        if ability.targets:
            pool = [it for it in pool if ability.names(it.card.id, it.is_dead)]
        if len(pool) < 2 or ability.aim in (CHOSEN, ALL, ""):
            return pool
        strengths = strength.of_each(state, pool)
        wanted = max(strengths) if ability.aim == STRONGEST else min(strengths)
        return [it for index, it in enumerate(pool) if strengths[index] == wanted]
