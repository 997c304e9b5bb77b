"""Applies a table's rules for counts: an empty one is 1, a count of 0 leaves the card out, and equal rows add up."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from deadend.base.errors import BadInput, Problem, quote
from deadend.base.parsing import typed_whole
from deadend.decks import limits
from deadend.decks.abilities.rows import tags_of
from deadend.decks.abilities.syntax import kinds_named, without_targets
from deadend.decks.checks import UNIQUE
from deadend.decks.columns import KNOWN_COLUMNS, Row, in_language
from deadend.words.catalogue import Phrase


def counted(rows: Sequence[Row]) -> tuple[list[Row], list[Problem]]:
    """Returns a row for each kind of card, and warnings. A count that is no number is left for the checks."""
    kept: list[tuple[Phrase, dict[str, Any]]] = []
    firsts: dict[tuple[object, ...], dict[str, Any]] = {}
    left_out: dict[str, str] = {}
    lost_tags: dict[str, str] = {}
    for place, cells in rows:
        card = {**cells, "count": cells.get("count", 1)}
        with suppress(BadInput):
            card["count"] = typed_whole(card["count"], 0, limits.CARDS)
        if card["count"] == 0:
            left_out[card["id"]] = in_language(card, "name", "en") or card["id"]
            lost_tags |= tags_of(card)
        elif (
            isinstance(card["count"], str)
            or card.get("type") in UNIQUE
            or (first := firsts.setdefault(tuple(card.get(it) for it in KNOWN_COLUMNS if it != "count"), card)) is card
        ):
            kept.append((place, card))
        else:
            _add_to(first, card)
    for tag in (tag for _, card in kept if lost_tags for tag in tags_of(card)):  # a tag goes with its last card
        lost_tags.pop(tag, None)
    left_out = lost_tags | left_out
    gone = left_out.keys() - {card["id"] for _, card in kept}
    warnings = []
    for place, card in kept if gone else ():
        if (ability := without_targets(written := card.get("ability", ""), gone)) != written:
            card["ability"] = ability
            names = [quote(left_out[word]) for word in dict.fromkeys(kinds_named(written)) if word in gone]
            warnings.append(
                Problem(Phrase("lint.left-out", names=names), (place, Phrase("place.column", name="ability")))
            )
    return list(kept), warnings


def _add_to(first: dict[str, Any], copy: dict[str, Any]) -> None:
    """Adds the copy's count to the first row, and any notes that the first lacks."""
    first["count"] += copy["count"]
    for column, note in copy.items():
        if column not in KNOWN_COLUMNS and note not in first.setdefault(column, note).split("; "):
            first[column] += f"; {note}" if note != first[column] else ""
