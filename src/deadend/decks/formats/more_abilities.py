"""Adds the cells of columns such as `Ability 2` to each card's abilities."""

from collections.abc import Mapping, Sequence
from typing import Any

from deadend.base.errors import MOST_PROBLEMS_SHOWN, BadInput, Problem, bad
from deadend.decks import limits
from deadend.decks.abilities.checking import give_abilities
from deadend.decks.abilities.kinds import Kinds
from deadend.decks.abilities.rows import blank_card
from deadend.decks.abilities.syntax import parts_of, read_ability
from deadend.decks.abilities.typed import AbilityReader
from deadend.decks.columns import Row, is_another_ability
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.cards import TYPES
from deadend.words.catalogue import Phrase


class MoreAbilities:
    """Reads further abilities for a deck's cards, whose own `ability` cells are in our spelling already."""

    def __init__(self, cards: Sequence[dict[str, Any]], theme: Mapping[str, Any]) -> None:
        self._reader = AbilityReader(cards, theme)
        self._rows = {card["id"]: _bare(card) for card in cards if card.get("type") in TYPES}
        self._kinds = Kinds(self._rows)

    def joined(self, card: dict[str, Any], cell: str) -> str:
        """Returns the card's abilities with the cell's new ones added. Raises `BadInput` if it cannot have them."""
        own = parts_of(card.get("ability", ""))
        more = parts_of(self._reader.read(cell[: limits.TEXT_LENGTH], card["type"]))
        if any(map(_is_note, more)):  # it may be a private one
            raise bad("deck.note-elsewhere")
        ability = "; ".join(sorted([*own, *(part for part in more if part not in own)], key=_is_note))
        trial = blank_card(_bare(card) | {"ability": ability})
        give_abilities(trial, ability, self._rows)
        self._kinds.check(trial, suggest=False)
        return ability


def _is_note(part: str) -> bool:
    return read_ability(part).kind is NOTE


def _bare(card: dict[str, Any]) -> dict[str, Any]:
    return {"ability": ""} | card | {"count": 1, "value": 0}


def with_more_abilities(rows: Sequence[Row], theme: Mapping[str, Any]) -> tuple[list[Row], list[Problem]]:
    """Returns the rows with every further ability moved to `ability`, and a warning for each cell that holds none.

    Such a cell is no error, since earlier releases stored decks with anything at all in these columns.
    """
    cards = [dict(card) for _, card in rows]
    cells = [
        (place, card, column)
        for (place, _), card in zip(rows[: limits.KINDS], cards, strict=False)
        for column in card
        if is_another_ability(column) and card.get("type") in TYPES
    ]
    warnings: list[Problem] = []
    if not cells:
        return list(rows), warnings
    more = MoreAbilities(cards, theme)
    for place, card, column in cells:
        try:
            card["ability"] = more.joined(card, card[column])
            del card[column]
        except BadInput as error:
            cause = Phrase("lint.kept-as-note", problem=error.problems[0].cause)
            warnings.append(Problem(cause, (place, Phrase("place.column", name=column))))
            if len(warnings) > MOST_PROBLEMS_SHOWN:  # the column is plainly one of notes, and errors are slow to word
                break
    return [(place, card) for (place, _), card in zip(rows, cards, strict=True)], warnings
