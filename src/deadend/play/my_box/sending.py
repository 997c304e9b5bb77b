"""Sends a box to another owner as a link's code or as a file, and takes one that was sent."""

import json
from copy import copy

from deadend.base.errors import at, bad
from deadend.base.files.archive import is_archive
from deadend.base.files.json_data import parse_json
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import slug
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.decks.identity import new_identity
from deadend.decks.library import add_deck, own_decks, readable_decks
from deadend.decks.library.sharing import for_others
from deadend.decks.link import deck_code, read_link
from deadend.play.my_box import shelf
from deadend.play.referee import learned_box
from deadend.play.referee.any_deck import ANY
from deadend.play.referee.learned_box import LearnedBox

_EXTRA = "box"  # in a link's extras: all of a learned box but its cards
FILE_NAME = "dead-end-box.json"


def code_of(box: LearnedBox) -> str:
    if not box.deck.box.is_open:
        return deck_code(box.deck)
    return deck_code(box.deck, {_EXTRA: {key: it for key, it in learned_box.as_json(box).items() if key != "cards"}})


def box_in_text(text: str) -> LearnedBox:
    deck, extras = read_link(text)
    if isinstance(rest := extras.get(_EXTRA), dict):
        return learned_box.from_json(rest | {"cards": {row["id"]: row for row in deck.cards}})
    return LearnedBox(deck, [])


def file_of(box: LearnedBox, language: str) -> tuple[str, bytes]:
    """Returns a file's name and content: JSON for the learned box, and a deck's table for any other."""
    if box.deck.box.is_open:
        return FILE_NAME, json.dumps(learned_box.as_json(box), ensure_ascii=False, indent=1).encode()
    return f"{box.deck.name}.csv", deck_bytes(for_others(box.deck), "csv", language)


def box_in_file(data: bytes, name: str) -> LearnedBox:
    with at(name):
        if is_archive(data):
            raise bad("my-box.archive")
        if name.lower().endswith(".json"):
            content = parse_json(data)
            if not isinstance(content, dict) or "cards" not in content:  # a saved game has a `format` too
                raise bad("any.not-a-box")
            return learned_box.from_json(content)
        return LearnedBox(for_others(deck_from_bytes(data, name)), [])


def already_here(box: LearnedBox) -> str | None:
    """Returns the name of the box in use, or of the user's deck, that holds just what this one does."""
    if box.deck.box.is_open:
        return ANY if shelf.key_of(box) == shelf.key_of(learned_box.load()) else None
    same = (name for name, deck in readable_decks(own_decks()).items() if _shown(deck) == _shown(box.deck))
    return next(same, None)


def _shown(deck: Deck) -> object:
    """Returns all that a link carries but the title, which a copy may have had to change."""
    cards = [{column: cell for column, cell in card.items() if cell} for card in deck.shown_cards()]
    return cards, deck.rules.values, deck.theme.get("words", {})


def take(box: LearnedBox) -> str:
    """Keeps a box that was sent, and returns its name here. It replaces nothing: the box in use is put aside."""
    if name := already_here(box):
        return name
    if box.deck.box.is_open:
        shelf.use(box)
        return ANY
    deck = copy(box.deck)
    deck.identity = new_identity()  # or the sender's backup could one day pass for a later version of it
    return add_deck(deck, "box" if slug(deck.plain_name) == ANY else deck.plain_name).name
