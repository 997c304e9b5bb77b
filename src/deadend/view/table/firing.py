"""Takes a fight's totals apart into what each perk and bonus adds, so that a screen can show them act in turn."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from deadend.engine.cards import Card
from deadend.engine.events import Fighter, Tally

_PLAIN = ("printed", "weapon", "sick", "horde", "fireworks")
# A card's own bonuses come first, then what other cards give, and then what doubles the result.
_OWN, _GIVEN, _DOUBLED = range(3)


class Fire(NamedTuple):
    """All that one card adds to one side's total."""

    card: Card
    side: str  # `group` or `zombies`
    amount: int
    hits: dict[Card, int]  # the fighters through whom it does so
    doubles: bool


def fires(tally: Tally) -> list[Fire]:
    """Returns them in the order in which they are shown. An ordinary zombie's own bonuses are not among them."""
    sums: dict[tuple[int, str, Card], Counter[Card | None]] = {}
    for side, fighters in (("zombies", tally.zombies), ("group", tally.heroes)):
        for fighter in fighters:
            for turn, card, amount in _terms(fighter):
                if turn != _OWN or fighter.role in ("hero", "horde-card"):
                    sums.setdefault((turn, side, card), Counter())[fighter.card] += amount
    for part in tally.boosts:
        if part.card:
            sums.setdefault((_GIVEN, "group", part.card), Counter())[None] += part.amount
    return [
        Fire(card, side, hits.total(), {hit: n for hit, n in hits.items() if hit and n}, turn == _DOUBLED)
        for (turn, side, card), hits in sorted(sums.items(), key=lambda entry: entry[0][0])
        if hits.total()
    ]


def _terms(fighter: Fighter) -> Iterator[tuple[int, Card, int]]:
    """Yields each term beyond the printed values, with the card behind it. A floor goes to the card that lowered it."""
    owner = fighter.card
    lowered = (_OWN, owner)
    for part in fighter.parts:
        if part.reason == "weapon" and part.card:
            owner = part.card
        elif part.reason == "floor":
            yield *lowered, part.amount
        elif part.reason == "berserk":
            yield _DOUBLED, fighter.card, part.amount
        elif part.reason not in _PLAIN:
            source = (_GIVEN, part.card) if part.reason == "give" and part.card else (_OWN, owner)
            lowered = source if part.amount < 0 else lowered
            yield *source, part.amount
