"""The collection: which perks and horde cards the player has met, and won with. It follows from the results."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from deadend.career import statistics
from deadend.career.results import Result


class Collection:
    """Counts the games with one deck, by card id. `won` has the perks of won games, and the hordes beaten."""

    def __init__(self, deck: str, results: Iterable[Result | None]) -> None:
        self.met, self.taken, self.won = (Counter[str]() for _ in range(3))
        for result in results:
            if result and result.deck == deck:
                self.met.update(result.met)
                self.taken.update(result.perks)
                self.won.update([*result.beaten, *(result.perks if result.won else ())])


def firsts(game_id: str) -> set[str]:
    """Returns the cards that this counted game was the first to win with."""
    counted = statistics.counted()
    if not (result := counted.get(game_id)):
        return set()
    before = Collection(result.deck, takewhile(lambda it: it is not result, counted.values()))
    return Collection(result.deck, [result]).won.keys() - before.won.keys()
