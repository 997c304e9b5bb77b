"""Puts a file that was edited elsewhere back into the deck that it came from."""

from copy import copy
from typing import Any

from deadend.decks import library
from deadend.decks.art import choose
from deadend.decks.deck import Deck
from deadend.decks.identity import file_identity, is_of_file
from deadend.decks.library.sharing import private_columns
from deadend.decks.pictures.find import slots_of
from deadend.decks.pictures.store import add_picture


def is_version_of(deck: Deck, name: str) -> bool:
    """Returns whether the deck has the identity of the user's deck with this name. Nothing else makes that sure."""
    return not is_of_file(deck.identity) and library.identities().get(name) == deck.identity


def origin_of(deck: Deck) -> str | None:
    """Returns the user's deck that has this one's identity or, if the file holds none, the one that has its name."""
    own = library.own_decks()
    if not is_of_file(deck.identity):
        return name if (name := library.name_of(deck.identity)) in own else None
    namesakes = [name for name in own if file_identity(name) in (deck.identity, file_identity(deck.name))]
    return deck.name if deck.name in namesakes else next(iter(namesakes), None)


def updated(old: Deck | None, new: Deck, file_name: str = "", is_link: bool = False) -> Deck:
    """Returns `new` with each picture of `old` that it lacks. A link, or a zip made to share, keeps the notes too."""
    if old is None:
        return new
    deck, pairs = copy(new), same_cards(old, new)
    pictures = dict(old.theme.get("pictures", {}))
    for before, after in pairs:
        pictures |= _moved_pictures(old, before, new, after, pictures)
    pictures |= new.theme.get("pictures", {})
    deck.theme = new.theme | ({"pictures": pictures} if pictures else {})
    is_shared = is_link or file_name.lower().endswith(".zip")
    if is_shared and not private_columns(new) and (columns := private_columns(old)):
        notes = {after["id"]: {it: before[it] for it in columns if it in before} for before, after in pairs}
        deck.cards = [card | notes.get(card["id"], {}) for card in new.cards]
        deck.theme |= {"notes": old.theme["notes"]} if "notes" in old.theme else {}
    return deck


def same_cards(old: Deck, new: Deck) -> list[tuple[dict[str, Any], dict[str, Any]]]:
    """Returns each card of both decks, as it was and as it is. If its id changed, its type and a name give it away."""
    gone = {mark: card for card in old.cards if card["id"] not in new.box.cards for mark in choose.marks_of(card)}
    before = {card["id"]: card for card in old.cards}
    pairs: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
    for card in new.cards:
        if was := before.get(card["id"]) or next((gone[it] for it in choose.marks_of(card) if it in gone), None):
            pairs.setdefault(was["id"], (was, card))
    return list(pairs.values())


def _moved_pictures(
    old: Deck, before: dict[str, Any], new: Deck, after: dict[str, Any], pictures: dict[str, str]
) -> dict[str, str]:
    """Takes a card's pictures out of `pictures` if its id changed, and returns them under the new id."""
    moved = {}
    if before["id"] != after["id"]:
        for (old_key, column), (new_key, _) in zip(slots_of(before), slots_of(after), strict=True):
            was, now = (
                choose.picture_name(*it, column != "picture") for it in ((old, before["id"]), (new, after["id"]))
            )
            if old_key in pictures:
                moved[new_key] = pictures.pop(old_key)
            elif was != now and not choose.has_picture(new, after["id"]) and (art := choose.classic_bytes(was)):
                moved[new_key] = add_picture(art)
    return moved
