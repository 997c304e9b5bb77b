"""Hints and reviews in words, as plain data for any screen. Chances, errors and changes run from 0 to 1.

`hint(voice, state)` gives a `Hint`, and `review(voice, record)` a `Review`. Neither changes anything: whoever shows a
hint marks the game as assisted. To show one in two languages, work it out once with `bots.hint.analyse` or
`bots.review.examine` and pass the result.
"""

from deadend.view.hint import Hint, Option, hint
from deadend.view.review import Mistake, Point, Review, TurningPoint, review

__all__ = ["Hint", "Mistake", "Option", "Point", "Review", "TurningPoint", "hint", "review"]
