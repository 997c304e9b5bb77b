"""The effects of section 9 that change who fights and how strongly: `kill`, `grow`, `save` and `pursue`."""

from typing import Final

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities.aiming import Aimed
from deadend.engine.abilities.effects import postpone
from deadend.engine.abilities.kind import ALL, CHOSEN, COUNTED, DONE, SELF, WORD, Effect, Told
from deadend.engine.abilities.memory import Due
from deadend.engine.cards import ANY_ZOMBIE, HORDE
from deadend.engine.piles import holds, put, take
from deadend.engine.rules import sides
from deadend.engine.rules.defeat import MOST_SAVED
from deadend.engine.rules.sides import Present
from deadend.engine.state import State


class AimedAtZombies(Aimed):
    """An effect that, when it is meant for zombies, waits until all of a fight's cards have been drawn and called."""

    def is_for_zombies(self, state: State, due: Due) -> bool:
        return True

    def happen(self, state: State, due: Due) -> i64:
        is_at_the_fight = state.in_a_fight() and state.effects.then == p.FIGHT and not state.to_draw
        if is_at_the_fight or due.ability.aim == SELF or not self.is_for_zombies(state, due):
            return super().happen(state, due)
        if state.in_a_fight():
            state.effects.postponed.append(due)
        else:
            postpone(state, due)
        return DONE


class Kill(AimedAtZombies):
    def pool(self, state: State, due: Due) -> list[Present]:
        return sides.zombies_present(state)

    def act(self, state: State, due: Due, target: Present) -> None:
        card, role = target.card, target.role
        if role == "drawn":
            state.table.remove(card)
            if holds(state.pending, card):
                take(state.pending, card)
        elif role == "called":
            state.called.remove(card)
        elif role == "pursuer":
            take(state.pursuers, card)
        elif state.location is not None:
            state.haunted[state.location] = [it for it in state.haunted[state.location] if it is not card]
        put(state.zombies, card)
        _close_up(state, target)
        state.report("kill", card, due.card)

    def idle(self, state: State, due: Due) -> None:
        state.report("kill-idle", due.card)


def _close_up(state: State, gone: Present) -> None:
    """Moves each later copy of a zombie that has left up one slot, with its growth and the effects that it is owed."""
    build, card = state.build, gone.card
    left = len([it for it in sides.zombies_present(state) if it.card is card and it.role == gone.role])
    spots = [(card.id, f"{gone.role} {number}") for number in range(left + 1)]
    staying = [spot for spot in spots if spot[1] != gone.slot]
    moved = {spot: spots[place] for place, spot in enumerate(staying)}
    moved[card.id, gone.slot] = (card.id, f"gone {len(state.zombies)}")  # a slot that no other copy has
    build.growth = {moved.get(spot, spot): amount for spot, amount in build.growth.items()}
    build.following = [moved.get(spot, spot) for spot in build.following]
    for place, due in enumerate(state.effects.due):
        if (due.card.id, due.slot) in moved:
            state.effects.due[place] = Due(card, due.ability, due.amount, moved[card.id, due.slot][1])


KILL: Final = Kill(
    "kill",
    "kill strongest",
    "targets.ours-kill targets.ours-aim targets.ours-wait",
    [Told("kill", "good", 1), Told("kill-idle", "quiet")],
    worth=3.0,
    waits=True,
    aims_at="enemy",
    section=9,
)
KILL.usual_aim = CHOSEN


class Grow(AimedAtZombies):
    def is_for_zombies(self, state: State, due: Due) -> bool:
        named = [state.box.cards[card_id] for card_id in due.ability.named if card_id in state.box.cards]
        fighters = [card for card in named if card.type in COUNTED]
        return bool(fighters) and all(card.kind & (ANY_ZOMBIE | HORDE) for card in fighters)

    def pool(self, state: State, due: Due) -> list[Present]:
        is_open = due.ability.targets or due.ability.aim == SELF
        return sides.everyone(state) if is_open else sides.heroes_present(state)

    def after_one(self, due: Due) -> Due:
        return due.with_amount(0)  # its number is strength, and all of it goes to one card

    def act(self, state: State, due: Due, target: Present) -> None:
        if due.ability.aim == SELF and target.card is not due.card:
            return  # a hero's `self` takes in the weapon only for `break`
        spot = (target.card.id, target.slot)
        state.build.growth = state.build.growth | {spot: state.build.growth.get(spot, 0) + due.amount}
        state.report("grow" if due.amount > 0 else "wither", target.card, due.card, max(due.amount, -due.amount))

    def idle(self, state: State, due: Due) -> None:
        state.report("grow-idle", due.card)


GROW: Final = Grow(
    "grow",
    f"grow 1 {ALL}",
    "targets.ours-grow targets.ours-aim targets.ours-wait",
    [Told("grow", "good", 1), Told("wither", "bad", -1), Told("grow-idle", "quiet")],
    worth=2.0,
    least=-99,
    most=99,
    waits=True,
    aims_at="fighter",
    section=9,
)
GROW.usual_aim, GROW.counts_targets = SELF, False


class Save(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if state.in_a_fight() or state.effects.then == p.DIE:
            room = max(0, min(due.amount, MOST_SAVED - state.build.saved - len(state.build.saves)))
            state.build.saves = state.build.saves + [due.card] * room
            state.report("guard" if room else "guard-idle", due.card, number=room or MOST_SAVED)
        else:
            postpone(state, due)
        return DONE


SAVE: Final = Save(
    "save",
    "save 1",
    "effects.ours-save effects.ours-wait",
    [Told("guard", "good", 1), Told("guard-idle", "quiet"), Told("saved", "good"), Told("saved-stranger", "good")],
    worth=3.0,
    most=MOST_SAVED,
    waits=True,
    section=9,
)


class Pursue(Effect):
    def happen(self, state: State, due: Due) -> i64:
        spot = (due.card.id, due.slot)
        if not due.card.kind & ANY_ZOMBIE or due.slot.startswith("pursuer") or spot in state.build.following:
            state.report("pursue-idle", due.card)
        else:
            state.build.following = [*state.build.following, spot]
            state.report("pursue", due.card)
        return DONE


PURSUE: Final = Pursue(
    "pursue",
    "pursue",
    "effects.ours-pursue",
    [Told("pursue", "dead", 1), Told("pursue-idle", "quiet"), Told("follows", "dead")],
    worth=-3.0,
    form=WORD,
    section=9,
)
PURSUE.owners = ("zombie", "extra-zombie")
