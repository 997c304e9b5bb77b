"""Sends a box to another owner as a link's code or as a file, and takes one that was sent."""

import json
from copy import copy

from deadend.base.errors import at, bad
from deadend.base.files.archive import is_archive
from deadend.base.files.json_data import parse_json
from deadend.decks.formats.cells import slug
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.decks.identity import new_identity
from deadend.decks.library import add_deck, own_decks
from deadend.decks.library.sharing import for_others
from deadend.decks.link import Linked, pack_deck, read_link
from deadend.decks.link.receiving import holding_the_same
from deadend.play.my_box import shelf
from deadend.play.referee import learned_box
from deadend.play.referee.any_deck import ANY
from deadend.play.referee.learned_box import LearnedBox

_EXTRA = "box"  # in a link's extras: all of a learned box but its cards
FILE_NAME = "dead-end-box.json"


def code_of(box: LearnedBox) -> str:
    """Returns the box's code for a link, or nothing if it is too large for one."""
    rest = {key: it for key, it in learned_box.as_json(box).items() if key != "cards"}
    return pack_deck(box.deck, {_EXTRA: rest} if box.deck.box.is_open else None).code


def is_learned_box(linked: Linked) -> bool:
    return isinstance(linked.extras.get(_EXTRA), dict)


def box_in_text(text: str) -> LearnedBox:
    if is_learned_box(linked := read_link(text)):
        return learned_box.from_json(linked.extras[_EXTRA] | {"cards": {row["id"]: row for row in linked.deck.cards}})
    return LearnedBox(linked.deck, [])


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
    return next((deck.name for deck in holding_the_same(box.deck, own_decks())), None)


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
