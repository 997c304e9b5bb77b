"""Writes cards and a theme as what differs from a base, and puts them together again."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from deadend.base.errors import bad
from deadend.decks import limits
from deadend.decks.columns import PICTURE_COLUMNS, TAGS
from deadend.decks.deck import SHOWN_COLUMNS, shown_card

Cards = list[dict[str, Any]]
Table = dict[str, Any]
_SHOWN = (*SHOWN_COLUMNS, TAGS)
_COLUMNS = [column for column in (*_SHOWN, *PICTURE_COLUMNS) if column != "id"]  # a picture's cell may name an icon


def cards_difference(base: Cards, cards: Cards) -> Table:
    """Returns a list of cells for each column, since columns pack better than rows.

    A null id is the one that follows the last card's in the base. Any other null is the cell of the base's card.
    """
    by_id, following = _index(base)
    ids = [None if following.get(last) == it else it for last, it in pairwise([None, *(it["id"] for it in cards)])]
    pairs = [(by_id.get(card["id"], {}), card) for card in cards]
    columns = {it: [None if old.get(it) == new.get(it) else new.get(it, "") for old, new in pairs] for it in _COLUMNS}
    return {"id": ids} | {column: cells for column, cells in columns.items() if any(it is not None for it in cells)}


def patched_cards(base: Cards, difference: Table) -> Cards:
    """Returns the cards, with one more than a deck may have if there are too many. It drops any other column."""
    ids, columns = difference.get("id"), {column: difference[column] for column in _COLUMNS if column in difference}
    if not isinstance(ids, list) or not all(isinstance(it, list) and len(it) == len(ids) for it in columns.values()):
        raise bad("link.damaged")
    return list(islice(_patched(base, ids, columns), limits.KINDS + 1))


def _patched(base: Cards, ids: list[Any], columns: Table) -> Iterator[dict[str, Any]]:
    by_id, following = _index(base)
    last = None
    for place, given in enumerate(ids):
        if not isinstance(last := following.get(last) if given is None else given, str):
            raise bad("link.damaged")
        changed = {column: cells[place] for column, cells in columns.items() if cells[place] is not None}
        card = shown_card(by_id.get(last, {"id": last}) | changed, _SHOWN)
        yield {column: cell for column, cell in card.items() if cell != ""}


def _index(base: Cards) -> tuple[dict[str, Table], dict[str | None, str]]:
    """Returns the cards by id, and the id that follows each. The first follows None."""
    by_id = {card["id"]: card for card in base}
    return by_id, dict(zip([None, *by_id], by_id, strict=False))


def table_difference(base: Table, table: Table) -> Table:
    """Returns a JSON merge patch (RFC 7386), in which null removes a key."""
    changed = {key: it for key in base | table if (it := table.get(key)) != base.get(key)}
    return {
        key: table_difference(base[key], it) if isinstance(it, dict) and isinstance(base.get(key), dict) else it
        for key, it in changed.items()
    }


def patched_table(base: Table, difference: Table) -> Table:
    return {
        key: patched_table(base[key], it) if isinstance(it, dict) and isinstance(base.get(key), dict) else it
        for key, it in (base | difference).items()
        if it is not None
    }
