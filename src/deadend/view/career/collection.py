"""Describes the collection of a deck: its perks and its horde cards, each as far as the player knows it."""

from collections.abc import Sequence
from typing import NamedTuple

from deadend.career.collection import Collection
from deadend.career.results import Result, is_collected
from deadend.decks.deck import Deck
from deadend.decks.library import find
from deadend.view.narrator import Narrator
from deadend.view.table.faces import Face, face


class Entry(NamedTuple):
    face: Face | None  # None until it has been met
    is_won: bool
    record: str


class Shelf(NamedTuple):
    kind: str  # `perk` or `horde`
    title: str
    summary: str
    entries: list[Entry]


def decks_met(played: Sequence[Result]) -> list[Deck]:
    """Returns the decks at hand of which the player has met a perk or a horde card, the latest first."""
    return list(filter(None, map(find, dict.fromkeys(result.deck for result in played[::-1] if result.met))))


def shelves(narrator: Narrator, played: Sequence[Result]) -> list[Shelf]:
    """Returns a shelf for each of the two types that the deck has, from the most wins down to the unmet cards."""
    box, found, told = narrator.deck.box, Collection(narrator.deck.identity, played), []
    for kind, pile in (("perk", box.perks), ("horde", box.hordes)):
        cards = narrator.by_name(set(filter(is_collected, pile)))
        met = sorted((it for it in cards if found.met[it.id]), key=lambda it: (-found.won[it.id], -found.taken[it.id]))
        entries = [Entry(face(narrator, it), it.id in found.won, _record(narrator, kind, found, it.id)) for it in met]
        entries += [Entry(None, False, "")] * (len(cards) - len(met))
        wins = sum(entry.is_won for entry in entries)
        summary = narrator(f"collection.{kind}-summary", n=len(met), all=len(entries), won=wins)
        told += [Shelf(kind, narrator(f"collection.{kind}"), summary, entries)] if entries else []
    return told


def _record(narrator: Narrator, kind: str, found: Collection, card_id: str) -> str:
    games = (found.taken if kind == "perk" else found.met)[card_id]
    return (
        narrator(f"collection.{kind}-record", n=games, won=found.won[card_id]) if games else narrator("collection.seen")
    )
