"""What a win, a loss, a route, a used card or a last stand would really bring. Each is read off a forecast."""

from typing import Final, NamedTuple

from deadend.engine import flow
from deadend.engine import prompts as p
from deadend.engine.abilities import bonuses, choices, effects, lasting
from deadend.engine.abilities.kind import Ability, Effect
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.table import ANNOUNCED, EVENTS
from deadend.engine.cards import CHARACTER, ESCAPE, EXTRA_ZOMBIE, LOOT, ZOMBIE, Card
from deadend.engine.forecast import (
    ONE_WAY,
    OPEN_PICKS,
    PAUSE,
    THROUGH_THE_EFFECTS,
    TO_THE_NEXT_CARD,
    TO_THE_NEXT_TURN,
    Forecast,
    Future,
    fighting,
    playing,
    skip_to,
)
from deadend.engine.house_rules import BUILDS
from deadend.engine.piles import only, without
from deadend.engine.prompts import Move
from deadend.engine.rules import group, sides, strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand

GAINS: Final = ("recruit", "waits", "ground", "stash")  # the events by which the group gets a card
FORFEITS: Final = ("abandoned-character", "abandoned-loot")
_CALLS: Final = ("call", "attract")
# With one of these in the deck, who is called can change the group's total.
_MINDING_CALLS: Final = (lasting.GIVE, lasting.SEATS, lasting.CARRY, bonuses.PER_KIND)
NAMED: Final = "named"  # as the target of an effect, it means that the cards are known: they are its `targets`


class Win(NamedTuple):
    """What winning now would bring, with all that the win sets off."""

    price: int  # the supplies that the group would spend to win
    pay: int  # the change in supplies after that
    supplies: int  # that the group would then have
    prizes: list[Card]  # heroes who join and items that are gained, for certain
    chances: list[Card]  # those that depend on a pick
    fates: dict[Card, str]  # of the table's cards: `prize`, `few-seats`, `no-seat`, `unwelcome` or `forfeit`
    spoiler: Card | None  # the Abandonado that would act
    is_exact: bool  # whether no pick can change the pay. If one can, it is the best that was found


def _is_settled(state: State, forecast: Forecast, values: list[int]) -> bool:
    """Returns whether a figure is the same in every future. Only with builds can a pick that was not followed tell."""
    return len(set(values)) == 1 and (forecast.whole or not state.variants & BUILDS)


def win(state: State) -> Win:
    """Returns what a win would bring. A group that is behind spends supplies for it, if it has enough."""
    forecast = Forecast(fighting(state, True, may_spend=True), TO_THE_NEXT_TURN)
    one, found = forecast.futures[0], only(state.table, CHARACTER | LOOT)
    forfeit = one.cards(*FORFEITS)
    gains = [future.cards(*GAINS) for future in forecast.futures]
    if not forecast.whole:  # in a future that was not followed, anybody may join, or nobody
        gains += [[] if forfeit else found, [] if forfeit else without(found, CHARACTER)]
    prizes: list[Card] = []
    chances: list[Card] = []
    for card in dict.fromkeys([card for gained in gains for card in gained]):
        counts = [gained.count(card) for gained in gains]
        prizes += [card] * min(counts)
        chances += [card] * (max(counts) - min(counts))
    fates: dict[Card, str] = {}
    for card in found:
        missed = "unwelcome" if card in one.cards("unwelcome") else "no-seat"
        kept = "prize" if card in prizes else "few-seats" if card in chances else missed
        if card in one.cards("waits"):
            kept = "few-seats"
        fates[card] = "forfeit" if card in forfeit else kept
    price = sum([event.number for event in one.events if event.kind == "spend"])
    ends = [future.state.supplies for future in forecast.futures]
    left, is_exact = max(ends), _is_settled(state, forecast, ends)
    spoilers = one.cards("abandoned", "abandoned-idle")
    spoiler = spoilers[0] if spoilers else None
    return Win(price, left - state.supplies + price, left, prizes, chances, fates, spoiler, is_exact)


class Loss(NamedTuple):
    ends_game: bool  # for certain
    loses_supplies: bool  # all of them, in the rout of a last stand
    death: str  # `dies`, `may-die` or `saved`


def loss(state: State) -> Loss:
    """Returns what losing this fight would cost."""
    forecast = Forecast(fighting(state, False), TO_THE_NEXT_TURN)
    futures = forecast.futures
    is_rout = any(event.kind == "supplies-lost" for event in futures[0].events)
    saved = [len(future.cards("saved")) for future in futures]
    death = "may-die" if not _is_settled(state, forecast, saved) else "saved" if saved[0] else "dies"
    ends_game = all(future.state.outcome == "lost" for future in futures) and death != "may-die"
    return Loss(ends_game, is_rout, death)


class Effects(NamedTuple):
    """What some cards' effects would really do, with the amounts that they would reach. Idle ones are left out."""

    now: list[Due]
    later: list[Due]  # when the group next sets out
    sure: bool  # if not, picks decide, and these are the effects of a future in which the most happens
    asks: list[Due]  # the effect that then waits for one of the `OPEN_PICKS`, and those after it, as they are written

    def is_idle(self) -> bool:
        return self.sure and not self.now and not self.later and not self.asks


def of_using(state: State, use: Move) -> Effects:
    """Returns what using a card would do. One that could only take a price, whatever is chosen, does nothing."""
    found = _effects(state, playing(state, use))
    if found.asks and _is_in_vain(state, Forecast(playing(state, use), THROUGH_THE_EFFECTS)):
        return Effects([], [], True, [])
    return found


def _is_in_vain(state: State, forecast: Forecast) -> bool:
    """Returns whether no future does any work but to pay, or leaves an effect waiting."""
    told = [event.kind for future in forecast.futures for event in future.events if event.kind != "pay"]
    waits = any(len(future.state.effects.postponed) > len(state.effects.postponed) for future in forecast.futures)
    return forecast.whole and not waits and not any(EVENTS[kind][1].work for kind in told if kind in EVENTS)


class Pick(NamedTuple):
    """What one move would do by itself, before any other card acts."""

    changes: dict[str, tuple[int, int]]  # each figure that changes for certain, before and after: see `_figures`
    is_idle: bool  # it would take a price, if it has one, and do nothing


def of_picking(state: State, move: Move) -> Pick:
    """Returns what a target, an option, a recall, a perk, a draft or a seat would change."""
    start = Future(1.0, state, []).branch()
    if due := start.state.effects.due:
        due[1:] = [Due(due[0].card, PAUSE, 1)]
    flow.play(start.state, move)
    ends, is_idle = [start.state], False
    if move.verb == p.OPTION:
        forecast = Forecast(start, THROUGH_THE_EFFECTS)
        ends = [future.state for future in forecast.futures] if forecast.whole else []
        is_idle = _is_in_vain(state, forecast)
    before, after = _figures(state), [_figures(end) for end in ends]
    sure = [name for name in before if len({figures[name] for figures in after}) == 1]
    return Pick({name: (before[name], after[0][name]) for name in sure if before[name] != after[0][name]}, is_idle)


def _figures(state: State) -> dict[str, int]:
    there = state.copy()
    there.prompt = p.FIGHT if state.horde else state.prompt  # a vehicle counts at the fight alone
    return {
        "supplies": state.supplies,
        "strength": strength.group_total(there),
        "zombies": strength.zombie_total(there) if state.in_a_fight() else 0,
        "infected": len([hero for hero in state.heroes if hero.infection is not None]),
        "seats": group.limit(state),
        "carry": group.most_supplies(state),
    }


def of_fighting(state: State, wins: bool) -> Effects:
    """Returns what a win, or a loss, would set off."""
    return _effects(state, fighting(state, wins, may_spend=True))


def _effects(state: State, start: Future) -> Effects:
    aims = any(due.ability.aim for due in start.state.effects.due + state.effects.postponed)
    fewest, most = _at_both_extremes(start, (*THROUGH_THE_EFFECTS, *OPEN_PICKS), 0.001)
    futures = fewest.futures + most.futures
    done = [_work_of(future) for future in futures]
    ways = {_way(work + asked(it.state) + it.state.effects.postponed) for work, it in zip(done, futures, strict=True)}
    end = fewest.futures[0].state
    later = [] if end.outcome else end.effects.postponed[len(state.effects.postponed) :]
    if last_stand.is_finale(end):  # no visit is left to draw on
        later = [due for due in later if due.ability.kind is not effects.DRAW]
    # Calls are followed only at their extremes, and who is called may change what a target finds.
    is_sure = fewest.whole and most.whole and len(ways) == 1 and not (aims and most is not fewest)
    return Effects(max(done, key=len), later, is_sure, max([asked(it.state) for it in futures], key=len))


def _way(dues: list[Due]) -> tuple[object, ...]:
    return tuple([(it.card, it.ability.kind, it.amount, *it.ability.targets) for it in dues])


def asked(end: State) -> list[Due]:
    """Returns what is left of the effects at an open pick, with only the rows that the group could pay for."""
    left_over: list[Due] = []
    for due in end.effects.due if end.prompt in OPEN_PICKS else []:
        it = due.ability
        if isinstance(it.kind, Effect) and (due.amount or not left_over):
            left = Ability(it.kind.name, due.amount or 1, list(it.targets), None, it.aim)
            left.rows = it.rows if left_over else [it.rows[number - 1] for number in choices.open_rows(end, it)]
            left_over.append(Due(due.card, left, left.amount))
    return left_over


def _at_both_extremes(start: Future, ends: tuple[int, ...], rarest: float) -> tuple[Forecast, Forecast]:
    """Returns the forecasts with the fewest calls and with the most: an extra zombie that is called calls in turn."""
    fewest = Forecast(start.branch(), ends, rarest, ZOMBIE | CHARACTER)
    has_calls = bool(fewest.futures[0].cards(*_CALLS))
    return fewest, Forecast(start, ends, rarest, EXTRA_ZOMBIE) if has_calls else fewest


def _work_of(future: Future) -> list[Due]:
    """Returns an effect for each event by which a card's effect did some work."""
    work: list[Due] = []
    source: Card | None = None
    for event in future.events:
        if event.kind in ANNOUNCED:
            source = event.card
        elif event.kind in EVENTS and EVENTS[event.kind][1].work and source is not None and event.card is not None:
            kind, told = EVENTS[event.kind]
            amount = told.work * (event.number or 1)
            aim = NAMED if isinstance(kind, Effect) and kind.usual_aim else ""
            named = [event.card.id] if kind.target or aim else []
            last = work[-1].ability if aim and work and work[-1].card is source else None
            if last and (last.kind, last.amount) == (kind, amount) and named[0] not in last.targets:
                named = [*work.pop().ability.targets, *named]
            work.append(Due(source, Ability(kind.name, amount, named, None, aim), amount))
    return work[:-1] if future.state.prompt == p.PERK else work  # that offer is told as what it asks


class Arrival(NamedTuple):
    """How a visit would begin. The bonuses are those that the location gives, for certain."""

    location: Card
    cards: int
    pay: int  # the likeliest change in supplies, if the visit is won and its cards change nothing
    at_home: list[tuple[Card, int]]
    dead_at_home: list[tuple[Card, int]]
    is_exact: bool  # whether no pick can change the number of cards


def arrival(state: State, move: Move) -> Arrival:
    """Returns what a `go` or a `return` move would lead to."""
    forecast = Forecast(playing(state, move), TO_THE_NEXT_CARD, 0.1)
    futures = forecast.futures
    pays: dict[int, float] = {}
    for future in futures:
        drawn = future.state.copy()
        drawn.drawn = drawn.to_draw
        pay = Forecast(fighting(drawn, True), TO_THE_NEXT_TURN, ONE_WAY).futures[0].state.supplies - state.supplies
        pays[pay] = pays.get(pay, 0.0) + future.chance
    there = futures[0].state
    assert there.location is not None
    likeliest = max(pays, key=lambda pay: pays[pay])
    is_exact = _is_settled(state, forecast, [future.state.to_draw for future in futures])
    if state.variants & BUILDS and not forecast.whole:
        return Arrival(there.location, there.to_draw, likeliest, [], [], is_exact)
    return Arrival(
        there.location, there.to_draw, likeliest, _at_home(futures, False), _at_home(futures, True), is_exact
    )


def _at_home(futures: list[Future], dead: bool) -> list[tuple[Card, int]]:
    found: list[list[tuple[Card, int]]] = []
    for future in futures:
        tally = strength.tally(future.state)
        side = tally.zombies if dead else tally.heroes
        found.append([(it.card, part.amount) for it in side for part in it.parts if part.reason == "at"])
    return [bonus for bonus in found[0] if all(bonus in others for others in found)]


class Stand(NamedTuple):
    ours: int  # the group's total at the fight
    is_exact: bool  # whether no pick can change that total
    horde: int
    calls: int  # the fewest cards that would be called
    may_call_more: bool
    others: int  # what the horde card and the pursuers add to the horde, as far as it can be told


def stand(state: State) -> Stand:
    """Returns how this level's last stand would begin for the group as it is, or how it stands once it has begun.

    Until the escape is turned over, its abilities and the next visits are unknown, so the figures are not exact.
    """
    if state.horde:
        due = [it.amount for it in state.effects.due if it.ability.kind is effects.CALL]
        waiting = min(len(state.zombies), len(only(state.pending, ESCAPE | EXTRA_ZOMBIE)) + sum(due))
        calls = len(state.called) + waiting
        return Stand(strength.group_total(state), not waiting, state.horde, calls, waiting > 0, _others(state))
    if state.escape is None:
        horde = last_stand.horde_at(state.rules, state.level)
        led_by = 0 if state.build.horde is None else state.build.horde.value
        return Stand(last_stand.group_at_stand(state), False, horde, last_stand.CALLS, True, led_by)
    camp = state.copy()
    skip_to(camp, p.CAMP)
    plain, extra = _at_both_extremes(playing(camp, Move(p.STAND)), TO_THE_NEXT_TURN, ONE_WAY)
    fewest, most = plain.futures[0], extra.futures[0]
    there = fewest.state
    calls, most_calls = len(fewest.cards(*_CALLS)), len(most.cards(*_CALLS))
    ours = sides.group_side(there)
    minds_calls = calls > 0 and any(card.has(bonuses.PER_ENEMY) or card.has(bonuses.AGAINST) for card in ours)
    is_exact = not minds_calls and plain.whole
    if state.variants & BUILDS:
        is_exact = is_exact and not (calls and any(state.box.has(kind) for kind in _MINDING_CALLS))
        if not plain.whole:  # a choice may call, or not
            calls, most_calls = min(calls, last_stand.CALLS, len(state.zombies)), most_calls + 1
    return Stand(strength.group_total(there), is_exact, there.horde, calls, most_calls > calls, _others(there))


def _others(state: State) -> int:
    return sum([it.strength for it in strength.tally(state).zombies if it.role in ("horde-card", "pursuer")])
