"""Where a review's chances fall in a drawing, in hundredths of its width and height."""

from typing import NamedTuple

from deadend.view.advice import Review


class Curve(NamedTuple):
    points: list[tuple[float, float]]
    levels: list[tuple[float, int]]  # where each begins


def curve_of(review: Review) -> Curve:
    curve, step = review.curve, 100 / max(1, len(review.curve) - 1)
    points = [(round(index * step, 2), round(100 - 100 * point.win_chance, 2)) for index, point in enumerate(curve)]
    starts = [index for index, point in enumerate(curve) if not index or point.level != curve[index - 1].level]
    return Curve(points, [(points[index][0], curve[index].level) for index in starts])
