"""The deal of the day: each day's tries, and the streak. `statistics` decides which game is a day's try."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from deadend.base.errors import BadInput, misspelt
from deadend.career import statistics
from deadend.career.results import Result
from deadend.dealing import days
from deadend.decks.deck import Deck
from deadend.records.record import DEALT, Record
from deadend.rulesets.difficulty import TWO_GAMES, difficulty_of, rules_for

_A_DAY = timedelta(days=1)


class Try(NamedTuple):
    id: str
    result: Result | None  # None while the game is open


class Streak(NamedTuple):
    now: int
    best: int


def tries(deck: Deck) -> dict[date, dict[str, Try]]:
    """Returns the tries with this deck, by day and by game."""
    counted = statistics.counted()
    by_day: dict[date, dict[str, Try]] = {}
    for (day, game, its_deck), game_id in statistics.daily_tries().items():
        if its_deck == deck.identity:
            by_day.setdefault(day, {})[game] = Try(game_id, counted.get(game_id))
    return by_day


def streak(by_day: dict[date, dict[str, Try]]) -> Streak:
    """Returns the days in a row with a finished try, won or lost. Today breaks nothing until it is over."""
    played = {day for day, games in by_day.items() if any(it.result for it in games.values())}
    today = days.today()
    ends = played - {day - _A_DAY for day in played}
    now = _run_to(today if today in played else today - _A_DAY, played)
    return Streak(now, max((_run_to(day, played) for day in ends), default=0))


def _run_to(day: date, played: Collection[date]) -> int:
    length = 0
    while day - length * _A_DAY in played:
        length += 1
    return length


def is_practice(session: statistics.Played) -> bool:
    """Returns whether the game is today's deal, and another game is today's try at it."""
    record, today = session.record, days.today()
    with suppress(BadInput):
        if record.seed == days.deal_of(today) and record.mode == DEALT and not record.imported:
            return (
                statistics.daily_tries().get((today, difficulty_of(record.rules), record.deck.identity), record.id)
                != record.id
            )
    return False


def daily_record(deck: Deck, game: str) -> Record:
    """Returns a new game of today's deal."""
    if game not in TWO_GAMES:
        raise misspelt("usage.choice", game, TWO_GAMES)
    rules = rules_for(game, None)
    deck.check_playable(rules)
    return Record(deck, rules, days.deal_of(days.today()))
