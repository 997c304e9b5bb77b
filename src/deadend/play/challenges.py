"""Gives a challenge its deck when the friend may lack it, and finds the deck of a challenge that has come."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deadend.base.errors import BadInput, bad
from deadend.decks import library
from deadend.decks.deck import Deck
from deadend.decks.link import Packed, has_deck, pack_deck, read_link, released_decks
from deadend.decks.link.packing import before_code
from deadend.decks.link.receiving import holding_the_same
from deadend.records.challenge import LONGEST_TEXT, deck_hash, has_code, read_challenge
from deadend.records.record import Record


class Received(NamedTuple):
    record: Record  # a new game of the challenge
    brings_deck: bool  # whether its deck came with it, and is none of those here


def deck_to_carry(deck: Deck) -> Packed | None:
    """Returns the deck's code, unless the deck comes with the game, as it is now."""
    name = library.name_of(deck.identity)
    comes_along = name and library.is_shipped(name) and library.as_deck(name).version == deck.version
    return None if comes_along else pack_deck(deck)


def known_decks(first: str = "") -> Iterator[Deck]:
    """Yields the decks that are here, beginning with the one named, and then ours as each release had them."""
    for name in sorted(library.list_decks(), key=lambda name: name != first):
        yield from library.readable_decks([name]).values()
    yield from released_decks()


def is_challenge(text: str) -> bool:
    return has_code(_own_part(text))


def _own_part(text: str) -> str:
    """Returns the text up to any deck's code, whose letters might by chance spell the beginning of a challenge's."""
    return text if (before := before_code(text)) is None else before[-LONGEST_TEXT:]


def receive(text: str, decks: Iterable[Deck]) -> Received:
    """Reads a challenge's code, link or message. Its deck is the one that it holds, or else the first that fits."""
    challenge = read_challenge(_own_part(text))
    if not has_deck(text):
        return Received(challenge.record(decks), False)
    try:
        deck = read_link(text).deck
    except BadInput:  # a chat may have cut off a deck that is here anyway
        if not (fitting := [it for it in decks if deck_hash(it) == challenge.deck]):
            raise
        deck = fitting[0]
    if deck_hash(deck) != challenge.deck:
        raise bad("link.damaged")
    here = sorted(holding_the_same(deck, library.list_decks()), key=lambda it: it.identity != deck.identity)
    return Received(challenge.record([*here, deck]), not here)
