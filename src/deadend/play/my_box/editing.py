"""Adds, changes and removes a box's cards, from a typed `type`, `name`, `value`, `amount` and `count`."""

from collections.abc import Mapping

from deadend.base.errors import at, bad, quote
from deadend.base.parsing import typed_whole
from deadend.decks import limits
from deadend.decks.checks import UNIQUE, VALUELESS
from deadend.decks.deck import Deck, is_plain, number_name
from deadend.decks.draft import chosen
from deadend.decks.library import decks_locked, earlier, own_decks, read_deck_file, save_over
from deadend.play.my_box.finding import taken_out
from deadend.play.referee import any_deck, corrections, learned_box, left_out
from deadend.records.amendment import amended
from deadend.words.catalogue import Phrase

MOST_ALIKE = 50  # characters or locations of one number, each of which is a row
Cells = Mapping[str, str]


def set_card(box_name: str, card_id: str, cells: Cells, language: str) -> None:
    """Changes a card, or with no id adds one. A count of 0 removes it. A plain card stands for all of its number."""
    if not card_id:
        chosen(cells.get("type", ""), any_deck.NUMBERED)
    if box_name == any_deck.ANY:
        learned_box.change(lambda deck: _changed(deck, card_id, cells, language) if card_id else _added(deck, cells))
    elif box_name in own_decks():
        _correct(box_name, card_id, cells, language)
    else:
        raise bad("my-box.changed")


def set_complete(part: str, is_complete: bool) -> None:
    """Notes whether the learned box has all of the `main` deck, or of the `locations`."""
    chosen(part, (learned_box.MAIN, learned_box.LOCATIONS))
    with learned_box.FILE.editing():
        box = learned_box.load()
        learned_box.store(box._replace(run_out=[it for it in box.run_out if it != part] + [part] * is_complete))


def most_copies(card_type: str) -> int:
    return MOST_ALIKE if card_type in UNIQUE else limits.CARDS


def _number(cells: Cells, cell: str, low: int, high: int, usual: object = "") -> int:
    with at(Phrase(f"my-box.{cell}")):
        return typed_whole(cells.get(cell, usual), low, high)


def _changed(deck: Deck, card_id: str, cells: Cells, language: str) -> Deck:
    if card_id not in deck.box.cards:
        raise bad("my-box.changed")
    row = deck.row(card_id)
    alike = any_deck.plain_ids(deck.cards, row["type"], row["value"]) if is_plain(row) else []
    count = _number(
        cells, "count", 0, most_copies(row["type"]), sum(deck.row(it)["count"] for it in alike or [card_id])
    )
    if alike:
        deck = amended(deck, [], alike)
        typed = {"value": str(row["value"]), **cells, "type": row["type"], "count": str(count)}
        return _added(deck, typed) if count else deck
    if count and row["type"] not in VALUELESS:
        usual = "" if any_deck.needs_number(row) else row["value"]
        value = _number(cells, "value", 0, any_deck.highest_number(row["type"]), usual)
        amount = _number(cells, "amount", 0, limits.STRENGTH) if any_deck.open_ability(row) else None
        deck = any_deck.with_number(deck, card_id, value, amount)
    if count and (name := cells.get("name", "").strip()) not in ("", deck.card_name(card_id, language)):
        deck = any_deck.with_name(deck, card_id, name)
    return any_deck.with_copies(deck, card_id, count)


def _added(deck: Deck, cells: Cells) -> Deck:
    """Returns the deck with more cards of one type and number. Only one character or location can have the name."""
    card_type, name = cells["type"], cells.get("name", "").strip()
    value = _number(cells, "value", 0, any_deck.highest_number(card_type))
    count = _number(cells, "count", 1, most_copies(card_type), 1)
    if name and any_deck.called(deck, name):
        raise bad("my-box.listed", text=quote(name))
    if card_type in UNIQUE:
        for its_name in [name, *[""] * (count - 1)]:
            deck = any_deck.with_new_card(deck, card_type, value, its_name)
        return deck
    if not name and (alike := any_deck.plain_ids(deck.cards, card_type, value)):
        return any_deck.with_copies(deck, alike[0], deck.row(alike[0])["count"] + count)
    deck = any_deck.with_new_card(deck, card_type, value, name)
    return any_deck.with_copies(deck, deck.cards[-1]["id"], count)


def _correct(name: str, card_id: str, cells: Cells, language: str) -> None:
    """Changes one of the user's decks as the referee would. Before a card is removed, the deck is kept as it was."""
    with decks_locked():
        old = read_deck_file(name)
        absent = taken_out(old.deck)
        if card_id and card_id not in [*old.deck.box.cards, *(it.card["id"] for it in absent)]:
            raise bad("my-box.changed")
        typed = {cell: text for cell, text in cells.items() if cell != "type" or not card_id}
        if not card_id and not typed.get("name", "").strip():
            value = _number(cells, "value", 0, any_deck.highest_number(cells["type"]))
            typed["name"] = number_name(cells["type"], value, language)
        new = corrections.with_card(old.deck, card_id, language, typed, absent)
        if len(new.cards) < len(old.deck.cards):
            earlier.keep(old.deck)
        left_out.remember(old.deck, save_over(old, new).deck)
