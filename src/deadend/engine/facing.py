"""How the group measures up to this level's horde, and what a choice would do to that.

The figures come from making the stand now, on a copy. Nobody knows which zombies will be called, so the deck's
middling zombie stands in for each, and then counts for what a call brings on average.
"""

from typing import Final, NamedTuple

from deadend.engine import flow
from deadend.engine import prompts as p
from deadend.engine.abilities.memory import IDLE
from deadend.engine.arming import POINT, Likes, best_takes
from deadend.engine.cards import ANY_ZOMBIE, EXTRA_ZOMBIE, WEAPON, ZOMBIE, Card
from deadend.engine.forecast import (
    ONE_WAY,
    THROUGH_THE_EFFECTS,
    TO_THE_NEXT_CARD,
    TO_THE_NEXT_TURN,
    Forecast,
    Future,
    fighting,
    playing,
    skip_to,
)
from deadend.engine.house_rules import EFFECTS
from deadend.engine.lookahead import after, after_each, lead, strongest_berserk
from deadend.engine.piles import first, only
from deadend.engine.prompts import Move
from deadend.engine.rules import group, strength
from deadend.engine.rules.sides import Present
from deadend.engine.state import State
from deadend.engine.survival.last_stand import CALLS

MOST_CALLS: Final = 8
_RAREST: Final = 0.1


class Facing(NamedTuple):
    ours: int
    theirs: int  # with the horde card, the pursuers and the calls
    called: int  # what the calls are likely to add to `theirs`
    is_exact: bool  # whether no pick but the calls can change the totals
    reserve: int  # what the stash and the supplies could add to `ours`, if that was asked for


class Shift(NamedTuple):
    """The least and the most that a choice adds to the group's lead over the horde."""

    least: int
    most: int
    is_exact: bool  # whether every way that it can go was followed


def middling_zombie(state: State) -> list[Card]:
    """Returns the deck's ordinary zombie of median value, if it has any."""
    zombies = sorted(only(state.box.main, ZOMBIE), key=lambda card: card.value)
    return zombies[len(zombies) // 2 :][:1]


def facing(state: State, with_reserve: bool = False) -> Facing | None:
    """Returns the totals of a stand that began now, or None if no horde is on its way, or the box is unknown."""
    if not state.rules.stand or not state.level or state.outcome or state.horde or state.box.is_open:
        return None
    if state.fights and state.fights[-1][0] is state.escape:
        return None
    camp = state.copy()
    skip_to(camp, p.CAMP)
    camp.location, camp.table, camp.called, camp.pending = None, [], [], []
    camp.zombies = middling_zombie(state) * (min(MOST_CALLS, len(state.zombies)) if state.escape else MOST_CALLS)
    for hero in camp.heroes:
        hero.berserk = False
    if camp.variants & EFFECTS:
        camp.effects.boosts = []
    if camp.escape is None:  # a visit comes first, and uses up what waits for the next fight
        camp.escape = min(state.box.escapes, key=lambda card: len(card.abilities))
        camp.pursuers = []
        if camp.variants & EFFECTS:
            camp.effects.postponed = []
    forecast = Forecast(playing(camp, Move(p.STAND)), TO_THE_NEXT_TURN, ONE_WAY)
    fight = forecast.futures[0].state
    tally = strength.tally(fight)
    stand_ins = [it.strength for it in tally.zombies if it.role == "called"]
    pile = only(state.box.main, ANY_ZOMBIE) if state.escape is None else state.zombies
    called = round(len(stand_ins) * _mean_call(fight, pile))
    theirs = tally.zombie_total - sum(stand_ins) + called
    return Facing(tally.group_total, theirs, called, forecast.whole, _reserve(fight) if with_reserve else 0)


def _mean_call(fight: State, pile: list[Card]) -> float:
    """Returns the strength that one call on this pile brings on average. An extra zombie calls again."""
    kinds = list(dict.fromkeys(pile))
    strengths = strength.of_each(fight, [Present(card, "called") for card in kinds])
    total = sum([strengths[index] * pile.count(card) for index, card in enumerate(kinds)])
    return total / max(1, len(pile) - len(only(pile, EXTRA_ZOMBIE)))


def _reserve(fight: State) -> int:
    """Returns what the group's lead gains from its best cures, its Berserkers, its other cards and its supplies."""
    if fight.prompt != p.FIGHT or not fight.stash:
        return fight.supplies
    start = lead(fight)
    trial, reached = _while_it_helps(fight, start, p.VACCINATE)
    while (rage := strongest_berserk(trial)) is not None:
        trial = after(trial, rage)
        reached = lead(trial)
    if trial.variants & EFFECTS:
        trial, reached = _while_it_helps(trial, reached, p.USE)
    return reached + trial.supplies - start


def _while_it_helps(fight: State, reached: int, verb: int) -> tuple[State, int]:
    """Plays the move of this verb that adds most to the lead, while one does. Returns the state, and its lead."""
    while True:
        ends = [end for end in [after(fight, move) for move in flow.moves_of(fight, verb)] if end.prompt == p.FIGHT]
        leads = [lead(end) for end in ends]
        if not leads or max(leads) <= reached:
            return fight, reached
        reached = max(leads)
        fight = ends[leads.index(reached)]


def share_out(state: State) -> list[Move]:
    """Returns the moves that arm the group best at this camp.

    With the horde in sight, that is best against it. Before then, half of what it does to a weapon is counted.
    """
    if state.prompt != p.CAMP or not state.heroes:
        return []
    if not state.rules.stand or state.box.by_the_book:
        return best_takes(state)
    there = state.copy()
    there.horde, there.called = 1, middling_zombie(state) * CALLS
    if state.escape is not None:
        return best_takes(there)
    likes: Likes = {}
    for weapon in [*state.ground, *[hero.weapon for hero in state.heroes]]:
        if weapon is not None and (change := _adds(there, weapon) - _adds(state, weapon)):
            likes[weapon] = change * POINT // 2
    return best_takes(state, likes)


def _adds(state: State, weapon: Card) -> int:
    hero = state.heroes[0]
    return strength.wielding(state, hero, weapon) - strength.wielding(state, hero, None)


def of_moves(state: State, moves: list[Move], instead: list[Move]) -> Shift | None:
    """Returns the lead after these moves, less the lead after those `instead`. A weapon that comes is shared out."""
    start = Future(1.0, state, []).branch()
    for move in moves:
        flow.play(start.state, move)
    before = after_each(state, instead)
    if start.state.effects.then == IDLE or moves[-1].verb == p.PERK:
        return _shift(before, [start], True)
    forecast = Forecast(start, (*THROUGH_THE_EFFECTS, p.PERK), _RAREST)
    return _shift(before, forecast.futures, forecast.whole)


def of_winning_at(state: State, move: Move) -> Shift | None:
    """Returns what a `go` or a `return` would do to the group's lead if the visit were won, before its cards."""
    arriving = Forecast(playing(state, move), TO_THE_NEXT_CARD, _RAREST)
    futures: list[Future] = []
    is_whole = arriving.whole
    for there in arriving.futures:
        there.state.drawn = there.state.to_draw
        start = fighting(there.state, True)
        start.chance = there.chance
        won = Forecast(start, (*TO_THE_NEXT_TURN, p.PERK), _RAREST)
        futures += won.futures
        is_whole = is_whole and won.whole
    return _shift(state, futures, is_whole)


def _shift(state: State, futures: list[Future], is_whole: bool) -> Shift | None:
    """Returns None if the player would first choose a perk or a seat, since that choice decides it."""
    before = facing(state)
    if before is None:
        return None
    changes: list[int] = []
    for future in futures:
        end = future.state
        end.listener = None
        gained = future.cards("gain", "gain-discarded")
        if future.cards("perk-offer") or any(card in end.build.waiting for card in gained):
            return None
        if first(gained, WEAPON) is not None:
            skip_to(end, p.CAMP)
            end = after_each(end, share_out(end))
        now = _at_its_best(end)
        if now is None:
            return None
        changes.append(now.ours - now.theirs - before.ours + before.theirs)
        is_whole = is_whole and now.is_exact
    return Shift(min(changes), max(changes), is_whole and before.is_exact)


def _at_its_best(state: State) -> Facing | None:
    """Returns the `facing` of a group that, if it has too many heroes, lets go those whom it would miss least."""
    while len(state.heroes) > group.limit(state):
        trials = [state.copy() for _ in state.heroes]
        for seat, trial in enumerate(trials):
            group.leave(trial, trial.heroes[seat], trial.rescue, "dismiss")
        state = max(trials, key=lambda trial: strength.group_total(trial))
    return facing(state)
