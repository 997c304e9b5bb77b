"""The owner's own deck, which gathers the corrections of every refereed game."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from deadend.base.errors import BadInput
from deadend.decks.checks import deck_from_json
from deadend.decks.columns import COLUMNS
from deadend.decks.deck import Deck, shown_card
from deadend.decks.library import (
    DEFAULT_DECK,
    decks_locked,
    earlier,
    free_name,
    is_shipped,
    load_deck,
    name_of,
    own_decks,
    read_deck_file,
    save_deck,
    save_over,
)
from deadend.engine.house_rules import Rules
from deadend.play.referee import boxes, learned_box, left_out
from deadend.play.referee.any_deck import ANY
from deadend.play.referee.corrections import corrected
from deadend.play.settings import change_settings, load_settings
from deadend.records.amendment import difference
from deadend.records.record import REFEREE, Record
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.text import shorten

_KEY = "box"  # in a record: the identity of the deck that takes its corrections


def usual_deck(newcomers: str = DEFAULT_DECK) -> str:
    """Returns the name of the deck that the referee starts with: the one that it corrected or learned last."""
    last = load_settings().box
    return ANY if last == ANY else boxes.name_meant(last) or boxes.box_of(DEFAULT_DECK) or newcomers


def deck_called(name: str) -> Deck:
    """Returns a deck for the referee, to whom `any` is the box that it has learned."""
    return learned_box.load().deck if name == ANY else load_deck(name)


def refereed_record(asked: str | None, rules: Rules) -> Record:
    """Returns a new game with real cards, with the deck asked for or else the one that was corrected last."""
    name = usual_deck() if asked is None else asked
    if name == ANY:
        with suppress(BadInput):
            change_settings(box=ANY)
        return learned_box.new_game(rules)
    deck = load_deck(name)
    deck.check_playable(rules)
    return Record(deck, rules, mode=REFEREE, extras={_KEY: deck.identity} if name in own_decks() else {})


def deck_after(record: Record) -> str:
    """Returns the name of the deck for the next game: the one that has this game's corrections, if it is here."""
    if record.deck.box.is_open:
        return ANY
    return boxes.name_meant(record.extras.get(_KEY)) or name_of(record.deck.identity) or usual_deck()


def disown(record: Record) -> None:
    """Forgets which deck takes the corrections, since a record from elsewhere may name somebody else's."""
    record.extras.pop(_KEY, None)


def follow(record: Record, before: Deck, after: Deck) -> None:
    """Changes the same cells of the owner's deck, which may have had other changes since the game began.

    A game with no such deck here makes one. Before a game's first correction, the deck is kept as an earlier version.
    """
    if not any(difference(before, after)):
        return
    shipped = record.deck.identity if is_shipped(record.deck.identity) else None
    with decks_locked():  # from finding a free name to saving under it
        name = boxes.name_meant(record.extras.get(_KEY))
        if shipped and _KEY not in record.extras:
            name = boxes.box_of(shipped)
        if name:
            if len(record.amendments) == 1:
                earlier.keep(load_deck(name))
            own = _change(name, before, after)
        else:
            own = save_deck(_titled(after), free_name(boxes.PREFIX + record.deck.name.removeprefix(boxes.PREFIX)))
            left_out.remember(before, own)
            if origin := shipped or boxes.origin_of(record.deck):
                boxes.note_origin(own, origin)
    record.extras[_KEY] = own.identity
    with suppress(BadInput):  # the correction is safe, even if the settings cannot remember the deck
        change_settings(box=own.identity)


def take_back(record: Record, before: Deck, after: Deck) -> None:
    """Does as `follow` for an undo, but leaves alone whatever has been corrected again since."""
    if any(difference(before, after)):
        with decks_locked():
            if name := boxes.name_meant(record.extras.get(_KEY)):
                _change(name, before, after, is_undo=True)


def _change(name: str, before: Deck, after: Deck, is_undo: bool = False) -> Deck:
    old = read_deck_file(name)
    own = save_over(old, _merged(old.deck, before, after, is_undo)).deck
    if not is_undo:
        left_out.remember(old.deck, own)
    return own


def _merged(own: Deck, before: Deck, after: Deck, is_undo: bool = False) -> Deck:
    """Returns the owner's deck with the cells changed that differ between the other two.

    A game holds only what the cards show. The other columns stay as they are, or were when the card was taken out.
    """
    changed, removed = difference(before, after)
    shown = after.shown_columns
    old, kept = {card["id"]: shown_card(card, shown) for card in before.cards}, {card["id"]: card for card in own.cards}
    last_rows = {it.card["id"]: it.card for it in left_out.stored(own.identity)} | kept
    cards = []
    for card in (shown_card(card, shown) for card in changed):
        was, mine = old.get(card["id"], {}), kept.get(card["id"])
        columns = [column for column in was | card if was.get(column) != card.get(column)]
        private = {column: cell for column, cell in last_rows.get(card["id"], {}).items() if column not in shown}
        if mine is None or ("type" in columns and not is_undo):
            cards += [] if was and (mine is None or is_undo) else [card | private]
        else:
            cells = {c: card.get(c) for c in columns if not is_undo or mine.get(c) == was.get(c)}
            cards.append({column: cell for column, cell in (mine | cells).items() if cell is not None})
    remove = [card_id for card_id in removed if card_id in kept and (not is_undo or _same(kept[card_id], old[card_id]))]
    return corrected(own, cards, remove)


def _same(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return all(one.get(column) == other.get(column) for column in COLUMNS)


def _titled(deck: Deck) -> Deck:
    title = {code: Words(code)("box.deck-title", title=shorten(deck.title(code), 60)) for code in LANGUAGES}
    return deck_from_json(deck.name, deck.cards, deck.theme | {"title": title})
