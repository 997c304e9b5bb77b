"""What a win, a loss, a route, a used card or a last stand would really bring. Each is read off a forecast."""

from typing import Final, NamedTuple

from deadend.engine import prompts as p
from deadend.engine.abilities import bonuses, effects
from deadend.engine.abilities.kind import Ability
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.table import ANNOUNCED, EVENTS
from deadend.engine.cards import CHARACTER, ESCAPE, EXTRA_ZOMBIE, LOOT, ZOMBIE, Card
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
from deadend.engine.piles import only, without
from deadend.engine.prompts import Move
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand

GAINS: Final = ("recruit", "ground", "stash")  # the events by which the group gets a card
FORFEITS: Final = ("abandoned-character", "abandoned-loot")


class Win(NamedTuple):
    """What winning now would bring, with all that the win sets off."""

    price: int  # the supplies that the group would spend to win
    pay: int  # the change in supplies after that
    supplies: int  # that the group would then have
    prizes: list[Card]  # heroes who join and items that are gained, for certain
    chances: list[Card]  # those that depend on a pick
    fates: dict[Card, str]  # of the table's cards: `prize`, `few-seats`, `no-seat`, `unwelcome` or `forfeit`
    spoiler: Card | None  # the Abandonado that would act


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
        fates[card] = "forfeit" if card in forfeit else kept
    price, left = sum([event.number for event in one.events if event.kind == "spend"]), one.state.supplies
    spoilers = one.cards("abandoned", "abandoned-idle")
    return Win(price, left - state.supplies + price, left, prizes, chances, fates, spoilers[0] if spoilers else None)


class Loss(NamedTuple):
    ends_game: bool  # for certain
    loses_supplies: bool  # all of them, in the rout of a last stand


def loss(state: State) -> Loss:
    """Returns what losing this fight would cost, besides a hero."""
    futures = Forecast(fighting(state, False), TO_THE_NEXT_TURN).futures
    is_rout = any(event.kind == "supplies-lost" for event in futures[0].events)
    return Loss(all(future.state.outcome == "lost" for future in futures), is_rout)


class Effects(NamedTuple):
    """What some cards' effects would really do, with the amounts that they would reach. Idle ones are left out."""

    now: list[Due]
    later: list[Due]  # when the group next sets out
    sure: bool  # if not, picks decide, and these are the effects of a future in which the most happens

    def is_idle(self) -> bool:
        return self.sure and not self.now and not self.later


def of_using(state: State, use: Move) -> Effects:
    return _effects(state, playing(state, use))


def of_fighting(state: State, wins: bool) -> Effects:
    """Returns what a win, or a loss, would set off."""
    return _effects(state, fighting(state, wins, may_spend=True))


def _effects(state: State, start: Future) -> Effects:
    fewest, most = _at_both_extremes(start, THROUGH_THE_EFFECTS, 0.001)
    done = [_work_of(future) for future in fewest.futures + most.futures]
    ways = {tuple([(it.card, it.ability.kind, it.amount, *it.ability.targets) for it in work]) for work in done}
    end = fewest.futures[0].state
    later = [] if end.outcome else end.effects.postponed[len(state.effects.postponed) :]
    if last_stand.is_finale(end):  # no visit is left to draw on
        later = [due for due in later if due.ability.kind is not effects.DRAW]
    return Effects(max(done, key=len), later, fewest.whole and most.whole and len(ways) == 1)


def _at_both_extremes(start: Future, ends: tuple[int, ...], rarest: float) -> tuple[Forecast, Forecast]:
    """Returns the forecasts with the fewest calls and with the most: an extra zombie that is called calls in turn."""
    fewest = Forecast(start.branch(), ends, rarest, ZOMBIE | CHARACTER)
    has_calls = bool(fewest.futures[0].cards("call", "attract"))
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
            work.append(Due(source, Ability(kind.name, amount, [event.card.id] if kind.target else []), amount))
    return work


class Arrival(NamedTuple):
    """How a visit would begin. The bonuses are those that the location gives, for certain."""

    location: Card
    cards: int
    pay: int  # the likeliest change in supplies, if the visit is won and its cards change nothing
    at_home: list[tuple[Card, int]]
    dead_at_home: list[tuple[Card, int]]


def arrival(state: State, move: Move) -> Arrival:
    """Returns what a `go` or a `return` move would lead to."""
    futures = Forecast(playing(state, move), TO_THE_NEXT_CARD, 0.1).futures
    pays: dict[int, float] = {}
    for future in futures:
        drawn = future.state.copy()
        drawn.drawn = drawn.to_draw
        pay = Forecast(fighting(drawn, True), TO_THE_NEXT_TURN, ONE_WAY).futures[0].state.supplies - state.supplies
        pays[pay] = pays.get(pay, 0.0) + future.chance
    there = futures[0].state
    assert there.location is not None
    likeliest = max(pays, key=lambda pay: pays[pay])
    return Arrival(there.location, there.to_draw, likeliest, _at_home(futures, False), _at_home(futures, True))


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


def stand(state: State) -> Stand:
    """Returns how this level's last stand would begin for the group as it is, or how it stands once it has begun.

    Until the escape is turned over, its abilities and the next visits are unknown, so the figures are not exact.
    """
    if state.horde:
        due = [it.amount for it in state.effects.due if it.ability.kind is effects.CALL]
        waiting = min(len(state.zombies), len(only(state.pending, ESCAPE | EXTRA_ZOMBIE)) + sum(due))
        return Stand(strength.group_total(state), not waiting, state.horde, len(state.called) + waiting, waiting > 0)
    if state.escape is None:
        horde = last_stand.horde_at(state.rules, state.level)
        return Stand(last_stand.group_at_stand(state), False, horde, last_stand.CALLS, True)
    camp = state.copy()
    skip_to(camp, p.CAMP)
    plain, extra = _at_both_extremes(playing(camp, Move(p.STAND)), TO_THE_NEXT_TURN, ONE_WAY)
    fewest, most = plain.futures[0], extra.futures[0]
    there = fewest.state
    calls = len(there.called)
    ours = [card for hero in there.heroes for card in (hero.card, hero.weapon) if card is not None]
    minds_calls = calls > 0 and any(card.has(bonuses.PER_ENEMY) or card.has(bonuses.AGAINST) for card in ours)
    is_exact = not minds_calls and plain.whole
    return Stand(strength.group_total(there), is_exact, there.horde, calls, len(most.state.called) > calls)
