"""The deal of the day. Its number is the player's own date, so everyone has the same cards on the same date."""

from datetime import date, datetime, timedelta
from time import time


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
