"""How far a training has got. Screens import this, so it must not need NumPy."""

from typing import NamedTuple

INSTALLING = "installing"  # NumPy, before the stages
SHARES = {"learning": 0.7, "confirming": 0.17, "measuring": 0.13}  # each stage's share of the time


class News(NamedTuple):
    stage: str = "learning"
    done: float = 0.0  # of the whole training, from 0 to 1
    games: int = 0
    win_rate: float | None = None
