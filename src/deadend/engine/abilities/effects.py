"""The effects: how each is written, what it does and what it tells. `resolving.py` carries them out in turn."""

from typing import Final

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities.kind import DONE, MOST_STRENGTH, Ability, Effect, Told
from deadend.engine.abilities.memory import Due
from deadend.engine.cards import CHARACTER, EXTRA_ZOMBIE, LOOT, Card
from deadend.engine.piles import holds, take
from deadend.engine.rules import group, infection, victory, visit
from deadend.engine.state import State


def postpone(state: State, due: Due) -> None:
    """Makes the effect wait until the group sets out."""
    if all(it.card is not due.card for it in state.effects.postponed):
        state.tell("postpone", due.card)
    state.effects.postponed.append(due)


class Heal(Effect):
    def happen(self, state: State, due: Due) -> i64:
        infected = [hero.card for hero in state.heroes if hero.infection is not None]
        if len(infected) > due.amount:
            return p.HEAL
        if not infected:
            state.report("heal-idle", due.card)
        for card in infected:
            self.pick(state, due, card)
        return DONE

    def candidates(self, state: State, due: Due) -> list[Card]:
        return group.as_pile([hero for hero in state.heroes if hero.infection is not None])

    def pick(self, state: State, due: Due, card: Card) -> None:
        infection.cure(state, state.hero(card))
        state.report("heal", card, due.card)


HEAL: Final = Heal("heal", "heal 1", "effects.ours-heal", [Told("heal", "good", 1), Told("heal-idle", "quiet")], 1.5)


class Infect(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if self.candidates(state, due):
            return p.INFECT
        state.tell("infect-idle", due.card)
        return DONE

    def candidates(self, state: State, due: Due) -> list[Card]:
        return visit.infectable(state)

    def pick(self, state: State, due: Due, card: Card) -> None:
        hero = state.hero(card)
        hero.infection, hero.marked = due.card, True
        state.report("mark", card, due.card)


INFECT: Final = Infect(
    "infect",
    "infect 1",
    "effects.ours-infect",
    [Told("mark", "bad", 1, "effects.ours-infect immediate.ruling-infect")],
    worth=-3.0,
)


class Break(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if self.candidates(state, due):
            return p.BREAK
        state.tell("break-idle", due.card)
        return DONE

    def candidates(self, state: State, due: Due) -> list[Card]:
        return visit.breakable(state)

    def pick(self, state: State, due: Due, card: Card) -> None:
        visit.break_weapon(state, state.hero(card))


BREAK: Final = Break("break", "break 1", "effects.ours-break", [Told("break", "bad", 1, "immediate.book-break")], -1.5)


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
        card = state.box.cards.get(next(iter(due.ability.targets)))
        pile = state.main.left if card is not None and holds(state.main.left, card) else state.discard
        if card is None or not card.kind & (CHARACTER | LOOT) or not holds(pile, card) or card in state.effects.gained:
            state.report("gain-idle", due.card)
            return DONE
        take(pile, card)
        state.report("gain-discarded" if pile is state.discard else "gain", card, due.card)
        if card.kind == CHARACTER:
            state.effects.gained.append(card)  # once a game, or the dead could be replaced for ever
        if group.welcomes_any(state, [card]) and len(state.heroes) < group.limit(state):
            victory.recruit(state, card)
        else:
            victory.collect(state, card)
        return DONE


GAIN: Final = Gain(
    "gain",
    "gain axe",
    "effects.ours-gain",
    [Told("gain", "good", 1), Told("gain-discarded", "good", 1), Told("gain-idle", "quiet")],
    worth=3.0,
    target="find",
)


class Supplies(Effect):
    def happen(self, state: State, due: Due) -> i64:
        before = state.supplies
        state.supplies = max(0, min(state.rules.supplies, before + due.amount))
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
