"""A visit, up to the fight: drawing, Creo que no, immediate events and calls (sections 5.2 to 5.5).

A drawn card with an effect waits in `state.pending` until it acts or is cancelled.
"""

from mypy_extensions import i64

from deadend.engine.abilities.traits import IMMUNE, STURDY
from deadend.engine.cards import ACTING, ANY_ZOMBIE, BREAK, DELAYED, EXTRA_ZOMBIE, FIREWORKS, INFECTION, NOPE, Card
from deadend.engine.piles import first, only, put, put_all, take, take_first, without
from deadend.engine.rules import group
from deadend.engine.rules.infection import has_trait
from deadend.engine.state import Hero, State
from deadend.engine.step import Step


class Draw(Step):
    def before(self, state: State) -> i64:
        if state.to_draw and not state.main.left:
            reshuffle(state)
        return self.number if state.to_draw else self.then

    def candidates(self, state: State) -> list[Card]:
        return state.main.left

    def apply(self, state: State, card: Card) -> i64:
        take(state.main.left, card)
        state.table.append(card)
        state.to_draw -= 1
        state.drawn += 1
        if card.kind & (ACTING | DELAYED | EXTRA_ZOMBIE):
            put(state.pending, card)
        if state.listener is not None:
            state.tell("draw", card)
        return self.number


def next_main_deck(state: State) -> list[Card]:
    """Returns the cards that would make the main deck, if it ran out now."""
    pile = state.discard.copy()
    if state.rules.zombies_return:
        put_all(pile, only(state.zombies, ANY_ZOMBIE))
    return pile


def reshuffle(state: State) -> None:
    pile, state.discard = next_main_deck(state), []
    if state.rules.zombies_return:
        state.zombies = without(state.zombies, ANY_ZOMBIE)
    if pile:
        state.main = state.main.reshuffled(pile)
        state.tell("reshuffle" if state.rules.zombies_return else "reshuffle-discards", number=len(pile))
    else:
        state.to_draw = 0
        state.tell("nothing-to-draw")


class Cancel(Step):
    def before(self, state: State) -> i64:
        while first(state.pending, NOPE) is not None:
            if self.candidates(state):
                return self.number
            state.tell("cancel-idle", take_first(state.pending, NOPE))
        return self.then

    def candidates(self, state: State) -> list[Card]:
        callers = only(state.pending, EXTRA_ZOMBIE) if state.zombies else []
        return callers or only(state.pending, BREAK | INFECTION | FIREWORKS) or only(state.pending, DELAYED)

    def apply(self, state: State, card: Card) -> i64:
        take(state.pending, card)
        state.tell("silence" if card.kind == EXTRA_ZOMBIE else "cancel", card, take_first(state.pending, NOPE))
        return self.number


class Break(Step):
    def before(self, state: State) -> i64:
        while first(state.pending, BREAK) is not None:
            if any(can_break(state, hero) for hero in state.heroes):
                return self.number
            state.tell("break-idle", take_first(state.pending, BREAK))
        return self.then

    def candidates(self, state: State) -> list[Card]:
        return breakable(state)

    def apply(self, state: State, card: Card) -> i64:
        take_first(state.pending, BREAK)
        break_weapon(state, state.hero(card))
        return self.number


def breakable(state: State) -> list[Card]:
    """Returns the heroes whose weapons can break, as a pile."""
    return group.as_pile([hero for hero in state.heroes if can_break(state, hero)])


def can_break(state: State, hero: Hero) -> bool:
    return hero.weapon is not None and not has_trait(state, hero.weapon, STURDY)


def break_weapon(state: State, hero: Hero) -> None:
    weapon = hero.weapon
    assert weapon is not None
    put(state.discard, weapon)
    hero.weapon, hero.wear = None, 0
    state.tell("break", hero.card, weapon)


class Infect(Step):
    def before(self, state: State) -> i64:
        while first(state.pending, INFECTION) is not None:
            if any(can_be_infected(state, hero) for hero in state.heroes):
                return self.number
            state.tell("infect-idle", take_first(state.pending, INFECTION))
        return group.shrink_then(state, self.then)

    def candidates(self, state: State) -> list[Card]:
        return infectable(state)

    def apply(self, state: State, card: Card) -> i64:
        infection = take_first(state.pending, INFECTION)
        assert infection is not None
        state.table.remove(infection)
        state.hero(card).infection = infection
        state.tell("infect", card, infection)
        return self.number


def infectable(state: State) -> list[Card]:
    """Returns the heroes who can be infected, as a pile."""
    return group.as_pile([hero for hero in state.heroes if can_be_infected(state, hero)])


def can_be_infected(state: State, hero: Hero) -> bool:
    return hero.infection is None and not has_trait(state, hero.card, IMMUNE)


class Call(Step):
    def callers(self) -> i64:
        """Returns the kinds of pending card that call."""
        return EXTRA_ZOMBIE

    def before(self, state: State) -> i64:
        while first(state.pending, self.callers()) is not None:
            if state.zombies:
                return self.number
            state.tell("call-idle", take_first(state.pending, self.callers()))
        if state.listener is not None and (fireworks := first(state.pending, FIREWORKS)):
            is_news = not state.scavenged or fireworks in state.table[-1:]
            if is_news:
                state.tell("fireworks", fireworks)
        return self.then

    def candidates(self, state: State) -> list[Card]:
        return state.zombies

    def apply(self, state: State, card: Card) -> i64:
        caller = take_first(state.pending, self.callers())
        take(state.zombies, card)
        state.called.append(card)
        if card.kind == EXTRA_ZOMBIE:
            put(state.pending, card)
        state.tell("call", card, caller)
        return self.number
