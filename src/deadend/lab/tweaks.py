"""The smallest changes to a deck: a copy or a point, more or fewer."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.decks.checks import UNIQUE, VALUELESS, deck_from_json
from deadend.decks.deck import Deck
from deadend.engine import cards

_IDLE = cards.ESCAPE | cards.NOT_SOLO  # how many there are of these hardly ever changes who wins


class Cell(NamedTuple):
    card: str
    field: str  # count or value


def number_cells(deck: Deck) -> Iterator[Cell]:
    for card in deck.box.cards.values():
        if card.type not in VALUELESS:
            yield Cell(card.id, "value")
        if card.type not in UNIQUE and not card.kind & _IDLE:
            yield Cell(card.id, "count")


def tweaked(deck: Deck, steps: Mapping[Cell, int], rules: dict[str, Any] | None = None) -> Deck | None:
    """Returns the deck with these numbers changed, and any `rules` as its own, unless that takes it past a limit."""
    rows = {row["id"]: dict(row) for row in deck.cards}
    for cell, step in steps.items():
        rows[cell.card][cell.field] += step
    try:
        changed = deck_from_json(deck.name, list(rows.values()), deck.theme | ({"rules": rules} if rules else {}))
    except BadInput:
        return None
    changed.columns = deck.columns
    return changed
