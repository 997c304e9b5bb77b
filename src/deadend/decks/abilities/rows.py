"""What a deck's rows are to its abilities: a card to give them to, its tags, and the kinds that name it."""

import re
from collections.abc import Mapping
from typing import Any

from deadend.base.parsing import plain_numbers
from deadend.decks import limits
from deadend.decks.abilities.syntax import parts_of, split_abilities
from deadend.decks.columns import NOTHING, TAGS
from deadend.decks.vocabulary import name_key
from deadend.engine.abilities.kind import (
    TARGETS,
)
from deadend.engine.abilities.naming import TYPES_NAMED
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import EFFECTS, STORABLE, Card

_BETWEEN_TAGS = re.compile(r"[,;|/·\n]")


def blank_card(row: Mapping[str, Any]) -> Card:
    """Returns the row's card without its abilities. An event has the first of the rulebook's effects in its cell."""
    effects = [part for part in parts_of(row["ability"]) if part in EFFECTS and row["type"] == "event"]
    card = Card(row["id"], row["type"], row["count"], row["value"], effects[0] if effects else "")
    card.tags = list(tags_of(row))
    return card


def tags_of(row: Mapping[str, Any]) -> dict[str, str]:
    """Returns each of a row's tags as abilities name it, and as it is written."""
    typed = (tag[: limits.ID_LENGTH] for tag in typed_tags(row.get(TAGS))[: limits.TAGS])
    return {name_key(plain_numbers(tag)): tag for tag in typed}


def typed_tags(cell: object) -> list[str]:
    """Returns the tags in a list, or in a text that has commas or the like between them, or else spaces."""
    if not cell:
        return []
    text = (",".join([*map(str, cell), ""]) if isinstance(cell, list) else str(cell))[: limits.TEXT_LENGTH]
    parts = [] if NOTHING.fullmatch(text) else _BETWEEN_TAGS.split(text)
    tags = (" ".join(part.strip(' #[]"').split()) for part in (text.split() if len(parts) == 1 else parts))
    return [tag for tag in tags if any(map(str.isalnum, tag))]


def rows_by_kind(rows: Mapping[str, Mapping[str, Any]]) -> dict[str, list[Mapping[str, Any]]]:
    """Returns the rows that each kind stands for: the one with that id, or else those with that tag or of that type."""
    tagged: dict[str, list[Mapping[str, Any]]] = {}
    for row in rows.values():
        for tag in tags_of(row):
            tagged.setdefault(tag, []).append(row)
    typed = {name: [row for row in rows.values() if row["type"] in types] for name, types in TYPES_NAMED.items()}
    return typed | tagged | {card_id: [row] for card_id, row in rows.items()}


def can_be_named(row: Mapping[str, Any], wanted: str) -> bool:
    """Returns whether the row's card is one that a target of this kind may name. Of events, only storable ones are."""
    if row["type"] != "event" or "event" not in TARGETS[wanted]:
        return row["type"] in (*TARGETS[wanted], "")
    return bool(blank_card(row).kind & STORABLE) or any(it.kind is ON_USE for it in split_abilities(row["ability"]))
