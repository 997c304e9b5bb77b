"""Describes the deal of the day: a try in a few words, and a month of them."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from deadend.career.daily import Try, games_shown
from deadend.career.programme import Programme
from deadend.dealing import days
from deadend.words.catalogue import Words


class Month(NamedTuple):
    name: str
    weeks: list[list[date | None]]  # from Monday to Sunday
    earlier: str  # a month such as 2026-11, or nothing where there is no more to see
    later: str
    open_days: set[date]  # those that have had their deal
    games: list[str]  # that its legend names


def day_name(words: Words, day: date) -> str:
    return words("calendar.day", day=day.day, month=_month_name(words, day), year=day.year)


def short_day_name(words: Words, day: date) -> str:
    return f"{day.day} {_month_name(words, day)[:3]} {day.year}"


def _month_name(words: Words, day: date) -> str:
    return words("calendar.months").split()[day.month - 1]


def month(words: Words, wanted: str, programme: Programme, tries: dict[date, dict[str, Try]]) -> Month:
    """Returns the `wanted` month, such as 2026-11, if it lies between the first deal and now, or else this one."""
    today = days.today()
    start = min([today, days.FIRST_DAY, *tries]).replace(day=1)
    firsts = (date(year, number, 1) for year in range(start.year, today.year + 1) for number in range(1, 13))
    months = {f"{first:%Y-%m}": first for first in firsts if start <= first <= today}
    first = months.get(wanted, today.replace(day=1))
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    earlier, later = (f"{first + timedelta(days=step):%Y-%m}" for step in (-1, 31))
    return Month(
        words("calendar.month", month=_month_name(words, first), year=first.year),
        [[day if day.month == first.month else None for day in week] for week in weeks],
        earlier if earlier in months else "",
        later if later in months else "",
        {day for week in weeks for day in week if days.has_had_its_deal(day)},
        games_shown(programme, (games for day, games in tries.items() if day.replace(day=1) == first)),
    )


def status(attempt: Try | None) -> str:
    """Returns `untried`, `open`, `won` or `lost`."""
    if not attempt or not attempt.result:
        return "open" if attempt else "untried"
    return "won" if attempt.result.won else "lost"


def summary(words: Words, attempt: Try | None, with_score: bool = True) -> str:
    """Returns a line such as "Won · 820 points"."""
    if not attempt or not (result := attempt.result):
        return words(f"daily.{status(attempt)}")
    parts = [words(f"game.{status(attempt)}", level=result.level)]
    parts += [words("score.points", n=result.score or 0)] * with_score
    return " · ".join(parts + [words("table.assisted")] * result.assisted)


def next_deal(words: Words) -> str:
    minutes = max(1, days.seconds_left() // 60)
    return words("daily.next-hours", n=round(minutes / 60)) if minutes > 90 else words("daily.next-minutes", n=minutes)
