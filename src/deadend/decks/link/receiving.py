"""Finds how a deck that came in a link stands to the decks that are here."""

from collections.abc import Collection
from typing import NamedTuple

from deadend.decks import library
from deadend.decks.deck import Deck
from deadend.decks.identity import without_download_number
from deadend.decks.library.finding import without_pictures
from deadend.decks.link.bases import carried
from deadend.decks.updating import origin_of, updated


class Arrival(NamedTuple):
    same: str | None  # the name of a deck here that holds all that the link does
    origin: Deck | None  # the user's deck of which it may be another version
    new: Deck  # what would take that one's place, with its pictures and notes


def arrival(deck: Deck) -> Arrival:
    alike = (other.name for other in holding_the_same(deck, library.list_decks()) if _titles(other) == _titles(deck))
    origin = None if (same := next(alike, None)) else library.readable_deck(origin_of(deck))
    return Arrival(same, origin, updated(origin, deck, is_link=True))


def holding_the_same(deck: Deck, names: Collection[str]) -> list[Deck]:
    """Returns those of the named decks of which a link would carry the same, under whatever title."""
    wanted = _untitled(deck)
    # Most of the time that it takes to load one of our decks goes on its pictures.
    ours = set(names).difference(library.own_decks())
    unlike = [name for name in ours if _untitled(without_pictures(library.SHIPPED / f"{name}.csv")) != wanted]
    likely = library.readable_decks([name for name in names if name not in unlike])
    return [other for other in likely.values() if _untitled(other) == wanted]


def _untitled(deck: Deck) -> object:
    cards, theme = carried(deck)
    return cards, theme | {"title": None, "rules": deck.rules.values}


def _titles(deck: Deck) -> set[str]:
    """Returns its titles without the number that one gets where another deck has it."""
    return set(map(without_download_number, deck.theme.get("title", {}).values()))
