"""What someone who counts cards knows about the draws to come. It tries each card on a copy of the state."""

from math import sqrt, tanh
from typing import Final, NamedTuple
from zlib import crc32

from deadend.engine import flow, previews
from deadend.engine.abilities.bonuses import PER_ALLY, PER_ENEMY
from deadend.engine.abilities.triggers import ON_DRAW, ON_WIN
from deadend.engine.cards import ACTING, CHARACTER, DELAYED, EXTRA_ZOMBIE, FIREWORKS, LOOT, Card
from deadend.engine.events import Event
from deadend.engine.forecast import ONE_WAY, TO_THE_NEXT_CARD, TO_THE_NEXT_TURN, Forecast, Future, fighting, playing
from deadend.engine.lookahead import after, lead
from deadend.engine.piles import first, holds, only
from deadend.engine.prompts import DRAW, FIGHT, OVER, SCAVENGE, Move
from deadend.engine.state import State

_LEAST_FOLLOWED: Final = 0.002  # a rarer chain of calls is counted as far as it has come
_MOST_CARDS: Final = 12  # more are counted as so many
_HANDS: Final = 48
_BLUR: Final = 0.3  # of each hand's lead, as a share of their spread, so that few hands give a smooth figure
_DOUBT: Final = 1e-6  # keeps an estimate from passing for a certainty
# The events of each kind of harm. The fourth kind, `loot`, is a win that brings less.
_HARMS: Final = {"infect": ("infect", "mark"), "break": ("break",), "swap": ("swap-out", "swap-refused")}


def risk(state: State, move: Move) -> float:
    """Returns the chance that the group is behind once the cards that this move turns over have acted.

    For several cards it is an estimate, which is never 0 or 1. It takes each to act as if it were the only one or,
    where cards depend on each other, deals some hands.
    """
    box = state.box
    if move.verb != SCAVENGE and (box.has_builds or box.has(PER_ALLY) or box.has(PER_ENEMY)):
        start = after(state, move)
        if start.to_draw > 1:
            return max(_DOUBT, min(1 - _DOUBT, _risk_of_hands(start)))
    forecast = Forecast(playing(state, move), TO_THE_NEXT_CARD, 0.5)
    total, is_exact = 0.0, forecast.whole
    for future in forecast.futures:
        chance, counted_all = _risk_from(future.state)
        total += future.chance * chance
        is_exact = is_exact and counted_all
    return total if is_exact else max(_DOUBT, min(1 - _DOUBT, total))


def _risk_of_hands(start: State) -> float:
    """Deals hand after hand through the same imagined orders of the deck, so that each card comes equally often."""
    order: list[Card] = []
    leads: list[int] = []
    picks = 0
    for _ in range(max(8, _HANDS * _MOST_CARDS // max(_MOST_CARDS, start.to_draw))):
        trial = start.copy()
        while trial.prompt != FIGHT and trial.prompt != OVER:
            pile, picks = flow.candidates(trial), picks + 1
            if trial.prompt == DRAW and not order:
                order = [pile[n] for n in sorted(range(len(pile)), key=lambda n: _scrambled(n + picks * len(pile)))]
            card = order.pop() if trial.prompt == DRAW else None
            flow.pick(trial, card if card is not None and holds(pile, card) else pile[_scrambled(picks) % len(pile)])
        leads.append(lead(trial))
    mean = sum(leads) / len(leads)
    blur = 0.01 + _BLUR * sqrt(sum([(it - mean) * (it - mean) for it in leads]) / len(leads))
    return sum([0.5 - 0.5 * tanh(0.85 * (it + 0.5) / blur) for it in leads]) / len(leads)


def _scrambled(number: int) -> int:
    return crc32(str(crc32(str(number).encode())).encode())


def _risk_from(start: State) -> tuple[float, bool]:
    """Returns the risk for a state that waits for its first card, and whether it is exact. It changes the state."""
    if start.prompt != DRAW:
        return float(lead(start) < 0), True
    if first(start.pending, FIREWORKS) is not None:
        return 0.0, True
    cards, start.to_draw = min(start.to_draw, _MOST_CARDS), 1
    deck, now, is_exact = start.main.left, lead(start), cards == 1
    swings: dict[int, float] = {}
    for card in dict.fromkeys(deck):
        if card.kind != FIREWORKS:  # they win any fight, whatever else is drawn
            is_exact &= _add_swings(after(start, Move(DRAW, card)), deck.count(card) / len(deck), now, swings)
    leads = {now: 1.0}
    for _ in range(cards):
        later: dict[int, float] = {}
        for before, chance in leads.items():
            for swing, share in swings.items():
                later[before + swing] = later.get(before + swing, 0.0) + chance * share
        leads = {value: chance for value, chance in later.items() if chance > 1e-5 or cards == 1}
    return sum([chance for value, chance in leads.items() if value < 0], 0.0), is_exact


class Harm(NamedTuple):
    chance: float
    kinds: list[str]  # among `infect`, `break`, `swap` and `loot`


def harms(state: State) -> Harm:
    """Returns the chance that one scavenged card costs the group something, at once or after a win, and what it may."""
    start, plain = after(state, Move(SCAVENGE)), _won(state)
    deck, chance = start.main.left, 0.0
    kinds: set[str] = set()
    known: dict[tuple[object, ...], list[str]] = {}  # most chains of calls cost the same
    # A card without any of these has no way to do harm.
    acting = ACTING | DELAYED | (EXTRA_ZOMBIE if any(card.has(ON_WIN) for card in start.zombies) else 0)
    for card in dict.fromkeys(deck):
        if card.kind & acting or card.has(ON_DRAW) or card.has(ON_WIN):
            drawn = playing(start, Move(DRAW, card))
            drawn.chance = deck.count(card) / len(deck)
            for future in Forecast(drawn, TO_THE_NEXT_TURN, _LEAST_FOLLOWED).futures:
                story = tuple([(event.kind, event.card) for event in future.events if not _is_plain_call(event)])
                if story not in known:
                    known[story] = _costs(future, plain)
                if costs := known[story]:
                    chance += future.chance
                    kinds.update(costs)
    return Harm(chance, [kind for kind in [*_HARMS, "loot"] if kind in kinds])


def _is_plain_call(event: Event) -> bool:
    return event.kind in ("call", "attract") and event.card is not None and not event.card.has(ON_WIN)


def _won(state: State) -> Future:
    return Forecast(fighting(state, True), TO_THE_NEXT_TURN, ONE_WAY).futures[0]


def _costs(drawn: Future, plain: Future) -> list[str]:
    """Returns each kind of harm that a card does, or of which the win then brings more than the `plain` one."""
    won = _won(drawn.state)
    costs = [kind for kind, of in _HARMS.items() if drawn.cards(*of) or len(won.cards(*of)) > len(plain.cards(*of))]
    prizes = plain.cards(*previews.GAINS)
    is_robbed = not plain.cards("abandoned") and any(card in prizes for card in won.cards(*previews.FORFEITS))
    return [*costs, "loot"] if is_robbed or won.state.supplies < plain.state.supplies else costs


class Finds(NamedTuple):
    """What one scavenged card could add to a win."""

    hero: float  # the chance that it is a character who could join
    item: float  # the chance that it is an item that the group would keep
    pay: int  # the supplies that the longer visit adds, whatever the card


def finds(state: State) -> Finds:
    start = after(state, Move(SCAVENGE))
    deck, hero, item = start.main.left, 0.0, 0.0
    for card in dict.fromkeys(only(deck, CHARACTER | LOOT)):
        if previews.win(after(start, Move(DRAW, card))).fates[card] in ("prize", "few-seats"):
            share = deck.count(card) / len(deck)
            hero, item = (hero + share, item) if card.kind == CHARACTER else (hero, item + share)
    start.drawn += 1
    return Finds(hero, item, _won(start).state.supplies - _won(state).state.supplies)


def _add_swings(state: State, chance: float, lead_before: int, swings: dict[int, float]) -> bool:
    """Adds to `swings` each change that the picks up to the fight can make to the lead, with its chance.

    Returns whether it followed every pick to the end.
    """
    if state.prompt == FIGHT or chance < _LEAST_FOLLOWED:
        swing = lead(state) - lead_before
        swings[swing] = swings.get(swing, 0.0) + chance
        return state.prompt == FIGHT
    candidates, is_whole = flow.candidates(state), True
    for card in dict.fromkeys(candidates):
        share = chance * candidates.count(card) / len(candidates)
        is_whole &= _add_swings(after(state, Move(state.prompt, card)), share, lead_before, swings)
    return is_whole
