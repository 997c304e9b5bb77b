"""The deal of the day. Its number is the player's own date, so everyone has the same cards on the same date."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from time import time

FIRST_DAY = date(2026, 1, 1)  # of those that can be practised


def now() -> int:
    """Returns the seconds since 1970."""
    return int(time())


def day_of(moment: float) -> date:
    return date.fromtimestamp(moment)


def today() -> date:
    return day_of(now())


def seconds_left() -> int:
    """Returns the seconds until the player's midnight."""
    return int(datetime.combine(today() + timedelta(days=1), datetime.min.time()).timestamp()) - now()


def deal_of(day: date) -> int:
    """Returns the day's seed, such as 20261225."""
    return int(day.strftime("%Y%m%d"))


def has_had_its_deal(day: date) -> bool:
    return min(FIRST_DAY, today()) <= day <= today()


def day_of_deal(seed: int | None) -> date | None:
    """Returns the day whose seed this is, if any."""
    with suppress(ValueError, OverflowError):
        return date(seed // 10_000, seed // 100 % 100, seed % 100) if seed else None
    return None
