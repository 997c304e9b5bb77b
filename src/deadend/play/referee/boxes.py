"""Finds the decks that take an owner's corrections. They are stored by identity, and older files have their names."""

from contextlib import suppress
from typing import Any

from deadend.base.errors import BadInput
from deadend.base.files.json_file import JsonFile
from deadend.decks import identity
from deadend.decks.deck import Deck
from deadend.decks.library import is_shipped, name_of, own_decks, readable_decks

# By a deck's identity, `decks` has the cards that were taken out, and `origins` the shipped deck that it began as.
FILE = JsonFile("left-out.json", lambda it: all(isinstance(it.get(key, {}), dict) for key in ("decks", "origins")))
PREFIX = "my-"


def table(key: str) -> dict[str, Any]:
    """Returns one of the file's tables, which is empty if the file cannot be read."""
    with suppress(BadInput):
        return dict(FILE.read().get(key, {}))
    return {}


def identity_meant(stored: str) -> str:
    """Returns the identity that is stored or, for a name, that of the deck which had it before there were any."""
    if stored in own_decks() and stored not in identity.noted():
        readable_decks([stored])  # which notes it
    return identity.noted("former").get(stored, stored)


def name_meant(stored: object) -> str | None:
    """Returns today's name of the owner's deck that a record or the settings hold, if that deck is here."""
    name = name_of(identity_meant(stored)) if stored and isinstance(stored, str) else None
    return name if name and not is_shipped(name) else None


def box_of(shipped: str) -> str | None:
    """Returns the name of the owner's corrected copy of a shipped deck or else, say, a deck called `my-classic`."""
    copies = [key for key, origin in table("origins").items() if origin == shipped]
    named = PREFIX + shipped
    return next(filter(None, map(name_meant, [named, *copies])), named if named in own_decks() else None)


def origin_of(deck: Deck) -> str | None:
    """Returns the name of the shipped deck of which this one is the owner's corrected copy."""
    names = [name for name, its in identity.noted("former").items() if its == deck.identity] + [deck.name]
    by_name = next((name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)), None)
    origin = table("origins").get(deck.identity, by_name)
    return origin if isinstance(origin, str) and is_shipped(origin) else None


def note_origin(deck: Deck, shipped: str) -> None:
    with suppress(BadInput), FILE.editing() as content:  # the correction is safe even if this file is damaged
        content.setdefault("origins", {})[deck.identity] = shipped
