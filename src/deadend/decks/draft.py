"""A deck in the middle of being edited, which need not pass its checks."""

from collections.abc import Collection
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Self

from deadend.base.errors import BadInput, bad, misspelt
from deadend.base.parsing import typed_whole
from deadend.decks import limits
from deadend.decks.abilities.checking import give_abilities
from deadend.decks.abilities.rows import blank_card
from deadend.decks.checks import deck_from_rows
from deadend.decks.deck import Deck
from deadend.decks.tags import box_of
from deadend.engine.box import ESCAPES_IN_PLAY
from deadend.engine.cards import Card
from deadend.words.catalogue import Phrase

Cells = dict[str, Any]


@dataclass
class Draft:
    """A deck's cells. Its cards' ids and types are always sound, and their other cells hold whatever was typed."""

    cards: list[Cells]
    theme: dict[str, Any]
    columns: list[str]

    @classmethod
    def of(cls, deck: Deck) -> Self:
        return cls(*deepcopy((deck.cards, deck.theme, deck.columns)))

    def card(self, card_id: str) -> Cells:
        for card in self.cards:
            if card["id"] == card_id:
                return card
        raise bad("editor.no-card")

    def ids_of(self, card_type: str) -> list[str]:
        return [card["id"] for card in self.cards if card["type"] == card_type]

    def deck(self, name: str) -> Deck:
        """Returns the draft as a deck. Raises `BadInput` unless it passes every check."""
        deck = deck_from_rows(
            name, [(Phrase("place.card", n=n), row) for n, row in enumerate(self.cards, 1)], self.theme
        )
        deck.columns = self.columns
        return deck

    def sketch(self, name: str) -> Deck:
        """Returns a deck to show and never to play, in which a bad cell stands in as a harmless one."""
        rows = [row | {"count": _number(row["count"], 1), "value": _number(row["value"], 0)} for row in self.cards]
        deck = Deck(name, rows, box_of([_sketched(row) for row in rows], rows), self.theme)
        deck.columns = self.columns
        deck.places = [Phrase(f"type.{row['type']}") for row in rows]
        return deck


def chosen(text: str, choices: Collection[str]) -> str:
    """Returns the text, which must be one of a menu's choices."""
    if text not in choices:
        raise misspelt("usage.choice", text, choices)
    return text


def _number(cell: object, least: int) -> int:
    with suppress(BadInput):
        return typed_whole(cell, least, limits.CARDS)
    return least


def _sketched(row: Cells) -> Card:
    card = blank_card(row | {"count": min(row["count"], ESCAPES_IN_PLAY + 1)})  # no warning counts further
    with suppress(BadInput):
        give_abilities(card, row["ability"])
    return card
