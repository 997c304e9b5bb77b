"""Copies the learned box among the user's decks, so that it can be dealt, measured and exported like any other."""

from deadend.base.errors import bad
from deadend.decks.checks import UNIQUE, deck_from_json
from deadend.decks.deck import Deck
from deadend.decks.library import add_deck, decks_locked, earlier, own_decks, read_deck_file, readable_decks, save_over
from deadend.engine.house_rules import Rules
from deadend.play.referee import learned_box
from deadend.play.referee.any_deck import copies
from deadend.words.catalogue import LANGUAGES, Words

_KEY = "copy"  # in the box's file: the identity and the hash of the copy, as it was last written


def check_dealable(box: Deck) -> None:
    """Refuses a box in which too few cards have been seen to deal the rulebook's game."""
    found = [sum(copies(row) for row in box.cards if row["type"] == card_type) for card_type in UNIQUE]
    heroes, locations = Rules().starting_heroes, Rules().locations_needed
    if found[0] < heroes or found[1] < locations:
        raise bad("my-box.too-few", heroes=heroes, locations=locations)


def is_copy(deck: Deck) -> bool:
    """Returns whether the deck is the copy, and nobody has edited it."""
    return not learned_box.FILE.damage() and learned_box.FILE.read().get(_KEY) == _mark(deck)


def fresh_copy() -> Deck:
    """Brings the copy up to date, and returns it. One that the owner has edited stays as it is, beside a new one."""
    box = learned_box.load().deck
    check_dealable(box)
    cards = learned_box.playable(box).cards
    with decks_locked():
        if name := next((name for name, deck in readable_decks(own_decks()).items() if is_copy(deck)), None):
            old = read_deck_file(name)
            copy = save_over(old, deck_from_json(name, cards, old.deck.theme)).deck
        else:
            title = {code: Words(code)("my-box.deck-title") for code in LANGUAGES}
            copy = add_deck(deck_from_json(learned_box.PLAYED_AS, cards, {"title": title}), learned_box.PLAYED_AS)
    with learned_box.FILE.editing() as content:
        content[_KEY] = _mark(copy)
    return copy


def _mark(deck: Deck) -> str:
    return f"{deck.identity} {earlier.content_hash(deck)}"
