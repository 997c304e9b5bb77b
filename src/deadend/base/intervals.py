"""95% intervals."""

from math import hypot, sqrt
from statistics import NormalDist

Interval = tuple[float, float]


def z_among(comparisons: int) -> float:
    """Returns the width at which so many intervals all hold together 95 times in 100 (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


Z = z_among(1)


def wilson(successes: int, trials: int, z: float = Z) -> Interval:
    if not trials:
        return 0.0, 1.0
    centre = (successes + z * z / 2) / (trials + z * z)
    reach = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return (centre - reach if successes else 0.0), (centre + reach if successes < trials else 1.0)


def paired(gained: int, dropped: int, deals: int, z: float = Z) -> Interval:
    """Returns the interval for the difference of two rates on the same deals (Bonett and Price)."""
    up, down = (gained + 1) / (deals + 2), (dropped + 1) / (deals + 2)
    reach = z * sqrt((up + down - (up - down) ** 2) / (deals + 2))
    return max(-1.0, up - down - reach), min(1.0, up - down + reach)


def unpaired(wins: int, games: int, other_wins: int, other_games: int, z: float = Z) -> Interval:
    """Returns the interval for the first rate minus the other, on different deals (Newcombe)."""
    rate, other = wins / games, other_wins / other_games
    (low, high), (other_low, other_high) = wilson(wins, games, z), wilson(other_wins, other_games, z)
    return rate - other - hypot(rate - low, other_high - other), rate - other + hypot(high - rate, other - other_low)


def excludes_zero(interval: Interval) -> bool:
    return interval[0] > 0 or interval[1] < 0
