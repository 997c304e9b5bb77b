"""The effects of section 8: how each is written, what it does and what it tells."""

from typing import Final

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities.aiming import Aimed
from deadend.engine.abilities.kind import DONE, MOST_STRENGTH, Ability, Effect, Told
from deadend.engine.abilities.memory import Due
from deadend.engine.building import perks
from deadend.engine.cards import CHARACTER, EXTRA_ZOMBIE, LOOT, PERK, Card
from deadend.engine.house_rules import REPLACING
from deadend.engine.piles import holds, take
from deadend.engine.rules import group, infection, victory, visit
from deadend.engine.rules.sides import Present, weapons_present
from deadend.engine.state import State


def postpone(state: State, due: Due) -> None:
    """Makes the effect wait until the group sets out."""
    if all(it.card is not due.card for it in state.effects.postponed):
        state.tell("postpone", due.card)
    state.effects.postponed.append(due)


class Heal(Aimed):
    def happen(self, state: State, due: Due) -> i64:
        infected = self.pool(state, due)
        if due.ability.aim or not 0 < len(infected) <= due.amount:
            return super().happen(state, due)
        for target in infected:  # there is nothing to choose
            self.act(state, due, target)
        return DONE

    def prompt_for(self, due: Due) -> i64:
        return p.TARGET if due.ability.aim else p.HEAL

    def pool(self, state: State, due: Due) -> list[Present]:
        return [Present(hero.card, "hero") for hero in state.heroes if hero.infection is not None]

    def act(self, state: State, due: Due, target: Present) -> None:
        infection.cure(state, state.hero(target.card))
        state.report("heal", target.card, due.card)

    def idle(self, state: State, due: Due) -> None:
        state.report("heal-idle", due.card)


HEAL: Final = Heal(
    "heal", "heal 1", "effects.ours-heal", [Told("heal", "good", 1), Told("heal-idle", "quiet")], 1.5, aims_at="hero"
)


class Infect(Aimed):
    def prompt_for(self, due: Due) -> i64:
        return p.TARGET if due.ability.aim else p.INFECT

    def pool(self, state: State, due: Due) -> list[Present]:
        return [Present(card, "hero") for card in visit.infectable(state)]

    def act(self, state: State, due: Due, target: Present) -> None:
        hero = state.hero(target.card)
        hero.infection, hero.marked = due.card, True
        state.report("mark", target.card, due.card)

    def idle(self, state: State, due: Due) -> None:
        state.tell("infect-idle", due.card)


INFECT: Final = Infect(
    "infect",
    "infect 1",
    "effects.ours-infect",
    [Told("mark", "bad", 1, "effects.ours-infect immediate.ruling-infect")],
    worth=-3.0,
    aims_at="hero",
)


class Break(Aimed):
    def prompt_for(self, due: Due) -> i64:
        return p.TARGET if due.ability.aim else p.BREAK

    def pool(self, state: State, due: Due) -> list[Present]:
        return [it for it in weapons_present(state) if visit.can_break(state, state.hero(it.holder))]

    def picked_as(self, target: Present) -> Card:
        return target.holder or target.card

    def act(self, state: State, due: Due, target: Present) -> None:
        visit.break_weapon(state, state.hero(target.holder))

    def idle(self, state: State, due: Due) -> None:
        state.tell("break-idle", due.card)


BREAK: Final = Break(
    "break", "break 1", "effects.ours-break", [Told("break", "bad", 1, "immediate.book-break")], -1.5, aims_at="weapon"
)


class Call(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if not state.in_a_fight():
            postpone(state, due)
        elif state.zombies:
            return p.CALL
        else:
            state.report("attract-idle", due.card)
        return DONE

    def candidates(self, state: State, due: Due) -> list[Card]:
        return state.zombies

    def pick(self, state: State, due: Due, card: Card) -> None:
        take(state.zombies, card)
        state.called.append(card)
        state.report("call" if due.ability is _ONE_CALL else "attract", card, due.card)
        if card.kind == EXTRA_ZOMBIE:
            state.effects.due.insert(0, Due(card, _ONE_CALL, 1))


CALL: Final = Call(
    "call",
    "call 1",
    "effects.ours-call effects.ours-wait",
    [Told("attract", "dead", 1), Told("attract-idle", "quiet")],
    worth=-2.5,
    waits=True,
)
_ONE_CALL: Final = Ability("call", 1, [])  # that of an extra zombie, when an effect calls it


class Draw(Effect):
    def happen(self, state: State, due: Due) -> i64:
        """Changes how many cards this visit has yet to draw. It draws at least one in all."""
        if state.location is None:
            postpone(state, due)
            return DONE
        before = state.to_draw
        state.to_draw = max(0 if state.drawn else 1, before + due.amount)
        change = state.to_draw - before
        told = "draw-more" if change > 0 else "draw-fewer" if change else "draw-idle"
        state.report(told, due.card, number=max(change, -change))
        return DONE


_OF_DRAWING: Final = "effects.ours-draw triggers.ours-draw"
DRAW: Final = Draw(
    "draw",
    "draw -2",
    "effects.ours-draw effects.ours-wait",
    [
        Told("draw-more", "plain", 1, _OF_DRAWING),
        Told("draw-fewer", "plain", -1, _OF_DRAWING),
        Told("draw-idle", "quiet"),
    ],
    worth=-0.75,
    least=-20,
    waits=True,
)


class Gain(Effect):
    def happen(self, state: State, due: Due) -> i64:
        found = self.candidates(state, due)
        if not found:
            state.report("gain-idle", due.card)
        elif found[0].id in due.ability.targets:  # it names one card, so there is nothing to pick
            self.pick(state, due, found[0])
        else:
            return p.GAIN
        return DONE

    def candidates(self, state: State, due: Due) -> list[Card]:
        """Returns the copies in the main deck or, failing those, in the discards, or else among the perks."""
        named, gained = due.ability.named, state.effects.gained
        for pile in (state.main.left, state.discard):
            if found := [it for it in pile if it.id in named and it.kind & (CHARACTER | LOOT) and it not in gained]:
                return found
        return [perk for perk in perks.deck_of_perks(state) if perk.id in named]

    def pick(self, state: State, due: Due, card: Card) -> None:
        if card.kind == PERK:
            state.report("gain-perk", card, due.card)
            perks.take_perk(state, card)
            return
        pile = state.main.left if holds(state.main.left, card) else state.discard
        take(pile, card)
        state.report("gain-discarded" if pile is state.discard else "gain", card, due.card)
        if card.kind == CHARACTER:
            state.effects.gained.append(card)  # once a game, or the dead could be replaced for ever
        has_seat = group.welcomes_any(state, [card]) and len(state.heroes) < group.limit(state)
        if has_seat and not state.variants & REPLACING:
            victory.recruit(state, card)
        else:
            victory.collect(state, card)


GAIN: Final = Gain(
    "gain",
    "gain axe",
    "effects.ours-gain",
    [
        Told("gain", "good", 1),
        Told("gain-discarded", "good", 1),
        Told("gain-perk", "good", 1),
        Told("gain-idle", "quiet"),
    ],
    worth=3.0,
    target="find",
)


class Supplies(Effect):
    def happen(self, state: State, due: Due) -> i64:
        before = state.supplies
        state.supplies = max(0, min(group.most_supplies(state), before + due.amount))
        change = state.supplies - before
        told = "supplies" if change > 0 else "supplies-taken" if change else "supplies-idle"
        state.report(told, due.card, number=max(change, -change))
        return DONE


SUPPLIES: Final = Supplies(
    "supplies",
    "supplies 2",
    "effects.ours-supplies",
    [
        Told("supplies", "good", 1, "supplies.ours-gain"),
        Told("supplies-taken", "bad", -1),
        Told("supplies-idle", "quiet"),
    ],
    worth=1.0,
    least=-99,
    most=99,
)


class Boost(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if state.in_a_fight():
            state.effects.boosts.append(due)
            state.report("boost" if due.amount > 0 else "hinder", due.card, number=max(due.amount, -due.amount))
        else:
            postpone(state, due)
        return DONE


BOOST: Final = Boost(
    "boost",
    "boost 3",
    "effects.ours-boost effects.ours-wait",
    [Told("boost", "good", 1), Told("hinder", "bad", -1)],
    worth=1.0,
    least=-MOST_STRENGTH,
    most=MOST_STRENGTH,
    waits=True,
)
