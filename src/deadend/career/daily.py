"""The deal of the day: each day's tries, and the streak. `statistics` decides which game is a day's try."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from deadend.base.errors import BadInput, bad, misspelt, quote
from deadend.career import statistics
from deadend.career.programme import Game, Programme
from deadend.career.results import Result
from deadend.dealing import days
from deadend.decks.deck import Deck
from deadend.records.record import Record
from deadend.rulesets.difficulty import DECKS_OWN, TWO_GAMES, rules_for

_A_DAY = timedelta(days=1)


class Try(NamedTuple):
    id: str
    result: Result | None  # None while the game is open


class Streak(NamedTuple):
    now: int
    best: int


def tries(programme: Programme) -> dict[date, dict[str, Try]]:
    """Returns the tries at the programme's games, by day and by game."""
    counted, names = statistics.counted(), {game: name for name, game in programme.games.items()}
    by_day: dict[date, dict[str, Try]] = {}
    for (day, difficulty, deck), game_id in statistics.daily_tries().items():
        if name := names.get(Game(deck, difficulty)):
            by_day.setdefault(day, {})[name] = Try(game_id, counted.get(game_id))
    return by_day


def games_shown(programme: Programme, days_tries: Iterable[dict[str, Try]]) -> list[str]:
    """Returns the games on offer, and then any other that was tried on one of these days."""
    return list(dict.fromkeys([*programme.offered, *(game for games in days_tries for game in games)]))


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


def day_practised(session: statistics.Played) -> date | None:
    """Returns the day whose deal this game is, if that day is past or another game is its try."""
    record, day = session.record, days.day_of_deal(session.record.seed)
    if not day or not days.has_had_its_deal(day) or not statistics.daily_game(record):
        return None
    with suppress(BadInput):
        the_try = statistics.daily_tries().get((day, statistics.daily_game(record), record.deck.identity))
        is_too_late = day < days.today() and statistics.day_tried(session) != day
        return day if is_too_late or the_try not in (None, record.id) else None
    return None


def day_named(text: str) -> date:
    """Returns the day that is written as 2026-12-25, which must have had its deal. No text means today."""
    if not text:
        return days.today()
    with suppress(ValueError):
        if days.has_had_its_deal(day := date.fromisoformat(text)):
            return day
    raise bad("daily.no-such-day", text=quote(text), first=str(days.FIRST_DAY), today=str(days.today()))


def daily_record(deck: Deck, game: str, day: date | None = None) -> Record:
    """Returns a new game of today's deal, or of that day's."""
    if game not in (DECKS_OWN, *TWO_GAMES):
        raise misspelt("usage.choice", game, TWO_GAMES)
    rules = rules_for(None if game == DECKS_OWN else game, None, deck.rules)
    deck.check_playable(rules)
    return Record(deck, rules, days.deal_of(day or days.today()))
