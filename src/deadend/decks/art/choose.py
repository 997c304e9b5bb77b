"""Chooses the picture that a card, a back or a poster shows."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from deadend.decks.columns import in_language
from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK, SHIPPED, load_deck
from deadend.decks.pictures.store import stored_bytes, stored_file
from deadend.engine.cards import is_twist
from deadend.words.catalogue import LANGUAGES
from deadend.words.text import fold

_OWN = "own/"


@cache
def _stock() -> frozenset[str]:
    return frozenset(f"{name}/{path.name}" for name in (DEFAULT_DECK, "types") for path in (SHIPPED / name).iterdir())


def marks_of(card: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Returns the card's type with each of its names, by which it is known when its id changes."""
    return [(card["type"], name) for code in LANGUAGES if (name := fold(in_language(card, "name", code)))]


@cache
def _classic_ids() -> tuple[dict[str, str], dict[tuple[str, str], str]]:
    """Returns the classic cards' types by id, and their ids by mark."""
    cards = load_deck(DEFAULT_DECK).cards
    return {card["id"]: card["type"] for card in cards}, {it: card["id"] for card in cards for it in marks_of(card)}


def _classic_id(card: Mapping[str, Any]) -> str | None:
    """Returns the id of the classic card of this type that has this card's id, or else one of its names."""
    types, by_mark = _classic_ids()
    if types.get(card["id"]) == card["type"]:
        return str(card["id"])
    return next((by_mark[mark] for mark in marks_of(card) if mark in by_mark), None)


def _choices(deck: Deck, card_id: str, dead: bool) -> list[str]:
    if is_twist(card_id):
        return [f"types/{card_id}.svg"]
    card_type = deck.row(card_id)["type"]
    ending = ".dead" if dead and card_type == "character" else ""
    pictures = deck.theme.get("pictures", {})
    names = [_OWN + pictures[key] for key in (card_id + ending, card_id) if key in pictures]
    if not names and (classic := _classic_id(deck.row(card_id))):
        names.append(f"{DEFAULT_DECK}/{classic}{ending}.svg")
    return [*names, f"types/{card_type}{ending}.svg"]


def _back_choices(deck: Deck, pile: str) -> list[str]:
    own = deck.theme.get("pictures", {}).get(f"back-{pile}")
    return [*([_OWN + own] if own else []), f"types/back-{pile}.svg"]


def picture_name(deck: Deck, card_id: str, dead: bool = False) -> str:
    """Returns a name for `picture_file`: the deck's own picture, the classic card's, or else the type's."""
    return next(filter(picture_file, _choices(deck, card_id, dead)))


def back_name(deck: Deck, pile: str) -> str:
    """Returns a name for the back of the `main`, `location`, `escape`, `perk` or `horde` cards."""
    return next(filter(picture_file, _back_choices(deck, pile)))


def poster_name(deck: Deck, which: str) -> str | None:
    """Returns a name for the deck's own wide picture, such as its `cover`, if it has one."""
    name = _OWN + deck.theme.get("pictures", {}).get(f"poster-{which}", "")
    return name if picture_file(name) else None


def shows_our_zombies(deck: Deck) -> bool:
    """Returns whether any of the deck's zombies has the classic card's picture."""
    zombies = (card["id"] for card in deck.cards if card["type"] == "zombie")
    return any(picture_name(deck, card_id).startswith(f"{DEFAULT_DECK}/") for card_id in zombies)


def has_picture(deck: Deck, card_id: str) -> bool:
    """Returns whether the deck has its own picture for the card."""
    return card_id in deck.theme.get("pictures", {})


def picture_file(name: str) -> Path | None:
    """Returns the file to show for a name, which may come from an address."""
    if name.startswith(_OWN):
        return stored_file(name.removeprefix(_OWN))
    return SHIPPED / name if name in _stock() else None


def picture_bytes(deck: Deck, card_id: str, dead: bool = False) -> bytes:
    """Returns the card's picture, without metadata, to put in a file that may be shared."""
    return next(filter(None, map(_bytes, _choices(deck, card_id, dead))))


def classic_bytes(name: str) -> bytes | None:
    """Returns the picture for a name of `picture_name`, if it is a classic card's."""
    return _bytes(name) if name.startswith(f"{DEFAULT_DECK}/") else None


def back_bytes(deck: Deck, pile: str) -> bytes:
    return next(filter(None, map(_bytes, _back_choices(deck, pile))))


def _bytes(name: str) -> bytes | None:
    return stored_bytes(name.removeprefix(_OWN)) if name.startswith(_OWN) else (SHIPPED / name).read_bytes()
