"""The deck `any`: what the rulebook says of every box, and the cards that join it as they turn up.

It is an open box. A card without a name is plain: only its type and its number. A card is `confirmed` once it has been
seen. Until then it has no copies, and its value of 0 means nothing.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, count
from string import ascii_uppercase
from typing import Any

from deadend.base.errors import bad, quote
from deadend.base.parsing import text_of, whole
from deadend.decks import limits
from deadend.decks.abilities.syntax import Written, join_abilities, split_abilities, without_targets
from deadend.decks.checks import UNIQUE, VALUELESS, deck_from_json
from deadend.decks.columns import in_language
from deadend.decks.deck import Deck, is_plain, number_name
from deadend.decks.library import default_deck
from deadend.play.referee.corrections import CONFIRMED as CONFIRMED
from deadend.records.amendment import amended
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.text import fold, numbered

ANY = "any"  # its name, and its identity
NUMBERED = ("zombie", "extra-zombie", "weapon", "character", "location")  # the types that are entered by their number
ESCAPE = "escape"  # the one id of all five, which no rule tells apart
OTHER_EVENT = "other-event"  # stands for every event that the rulebook does not name
Row = Mapping[str, Any]

# The cards that the rulebook names, with what it says that they do. It gives no numbers, so each 1 is asked for.
_ABILITIES = {"natural-leader": "leader", "psychopath": "loner", "doctor": "medic 1", "nurse": "medic 1"}
_ABILITIES |= {"redneck": "immune", "mechanic": "vehicle", "pilot": "vehicle"}
_ABILITIES |= {"survivalist": "+1 at forest bunker country-house", "sports-star": "+1 with cheerleader"}
_ABILITIES |= dict.fromkeys(("cheerleader", "forest", "bunker", "country-house", "vaccine"), "")
_ABILITIES |= {"it-breaks": "break", "i-think-not": "nope", "group-swap": "swap"}
_ABILITIES |= {it: it for it in ("infection", "fireworks", "abandoned", "berserker", "leader")}
_REMOVED = {"scouting": 1, "quick-look": 4, "behind-you": 3}  # it counts these, to take them out
_ABILITIES |= {it: it for it in _REMOVED}
RULEBOOKS = (*_ABILITIES, ESCAPE)


def rulebook_rows() -> dict[str, dict[str, Any]]:
    """Returns the rows that every box begins with, by id. Their names are those of the classic deck."""
    rows = {key: {**default_deck().row(key), "count": 1, "value": 0, "ability": it} for key, it in _ABILITIES.items()}
    rows |= {key: rows[key] | {"count": copies, CONFIRMED: "yes"} for key, copies in _REMOVED.items()}
    escape = {"id": ESCAPE, "type": "escape", "count": 5, "value": 0, "ability": "", CONFIRMED: "yes"}
    return rows | {ESCAPE: escape | _worded_names("any.escape")}


def open_deck(rows: Iterable[Row]) -> Deck:
    theme = {part: {code: Words(code)(f"any.{part}") for code in LANGUAGES} for part in ("title", "about")}
    deck = deck_from_json(ANY, list(rows), theme, is_open=True)
    deck.identity = ANY
    return deck


def copies(row: Row) -> int:
    """Returns how many copies of a card the real box is known to have."""
    return row["count"] if row.get(CONFIRMED) else 0


def needs_number(row: Row) -> bool:
    return row["type"] not in VALUELESS and not row.get(CONFIRMED)


def open_ability(row: Row) -> Written | None:
    """Returns the ability whose number must be asked for with the card's own, if it has one."""
    abilities = split_abilities(row["ability"]) if row["id"] in RULEBOOKS and needs_number(row) else []
    return next((it for it in abilities if it.amounts), None)


def highest_number(card_type: str) -> int:
    return limits.LOCATION_LIMIT if card_type == "location" else limits.STRENGTH


def plain_ids(rows: Iterable[Row], card_type: str, value: int) -> list[str]:
    """Returns the plain cards of one type and number. A character or a location has a row for each copy."""
    return [it["id"] for it in rows if (it["type"], it["value"]) == (card_type, value) and is_plain(it)]


def plain_row(taken: Iterable[str], card_type: str, value: int) -> dict[str, Any]:
    """Returns a new plain card, whose id is none of those `taken`."""
    used = set(taken)
    card_id = next(it for it in numbered(f"{card_type}-{value}") if it not in used)
    return {"id": card_id, "type": card_type, "count": 1, "value": value, "ability": "", CONFIRMED: "yes"}


def entered_as(card_id: str) -> tuple[str, int] | None:
    """Returns the type and the number in the id of a `plain_row`."""
    found = re.fullmatch(rf"({'|'.join(NUMBERED)})-([0-9]+)(-[0-9]+)?", card_id)
    return (found[1], int(found[2])) if found else None


def with_new_card(deck: Deck, card_type: str, value: int, name: str = "") -> Deck:
    """Returns the deck with one more row, which is its last. Without a name, the card is plain."""
    if card_type not in NUMBERED:
        raise bad("any.not-numbered", text=quote(card_type))
    row = plain_row(deck.box.cards, card_type, whole(value, 0, highest_number(card_type)))
    return amended(deck, [row | _typed_names(deck, "", name) if name.strip() else row])


def with_copy_apart(deck: Deck, card_id: str) -> Deck:
    """Returns the deck with one copy of a plain zombie or weapon in a last row of its own, ready to be named."""
    row = deck.row(card_id)
    fewer = {**row, "count": max(1, row["count"] - 1)}
    return amended(deck, [fewer, plain_row(deck.box.cards, row["type"], row["value"])])


def with_unseen_card(deck: Deck, card_type: str, name: str, holder: str) -> Deck:
    """Returns the deck with a last row for a card that the `holder`'s ability names, and that has not turned up."""
    card_id = next(it for it in numbered(f"{card_type}-x") if it not in deck.box.cards)
    if name.strip():
        names = _typed_names(deck, "", name)
    else:
        own = {code: Words(code)(f"any.{card_type}-of", card=deck.card_name(holder, code)) for code in LANGUAGES}
        names = _free_names(deck, own, chain([""], (f" ({n})" for n in count(2))))
    return amended(deck, [{"id": card_id, "type": card_type, "count": 1, "value": 0, "ability": "", **names}])


def with_other_event(deck: Deck, language: str) -> Deck:
    """Returns the deck with the event that only carries a note."""
    note = str(Written("note", text=Words(language)("any.see-the-card")))
    row = {"id": OTHER_EVENT, "type": "event", "count": 1, "value": 0, "ability": note, CONFIRMED: "yes"}
    return deck if OTHER_EVENT in deck.box.cards else amended(deck, [row | _worded_names("any.other-event")])


def with_number(deck: Deck, card_id: str, value: int, amount: int | None = None) -> Deck:
    """Returns the deck with a card's number, and the `amount` of its `open_ability`. The card has then been seen."""
    row = deck.row(card_id)
    if row["type"] in VALUELESS:
        raise bad("any.not-numbered", text=quote(deck.card_name(card_id, LANGUAGES[0])))
    cells = {"value": whole(value, 0, highest_number(row["type"])), CONFIRMED: "yes"}
    if amount is not None and (asked := open_ability(row)):
        answered = replace(asked, amount=str(whole(amount, 0, limits.STRENGTH)))
        cells["ability"] = join_abilities(answered if it == asked else it for it in split_abilities(row["ability"]))
    return amended(deck, [{**row, **cells}])


def with_name(deck: Deck, card_id: str, name: str = "") -> Deck:
    """Returns the deck with a card named. With no name given, a plain one is told apart by a letter: "Zombie 3A"."""
    row = deck.row(card_id)
    if name.strip():
        return amended(deck, [{**row, **_typed_names(deck, card_id, name)}])
    if not is_plain(row):
        return deck
    own = {code: number_name(row["type"], row["value"], code) for code in LANGUAGES}
    return amended(deck, [{**row, **_free_names(deck, own, chain(ascii_uppercase, (f"-{n}" for n in count(2))))}])


def with_copies(deck: Deck, card_id: str, number: int) -> Deck:
    """Returns the deck with so many copies of a card. With none it is forgotten, back to what the rulebook says."""
    row = deck.row(card_id)
    if whole(number, 0, 1 if row["type"] in UNIQUE else limits.CARDS):
        if needs_number(row):
            raise bad("any.number-first")
        return amended(deck, [{**row, "count": number, CONFIRMED: "yes"}])
    if card_id in RULEBOOKS:
        return amended(deck, [rulebook_rows()[card_id]])
    return amended(deck, [it | {"ability": without_targets(it["ability"], {card_id})} for it in deck.cards], [card_id])


def called(deck: Deck, name: str) -> str | None:
    """Returns the id of the card that has this name in either language, if any."""
    rows = (row for row in deck.cards if not is_plain(row))
    return next((it["id"] for it in rows if fold(name) in (fold(in_language(it, "name", c)) for c in LANGUAGES)), None)


def _typed_names(deck: Deck, card_id: str, name: str) -> dict[str, str]:
    name = " ".join(text_of(name, limits.TERM_LENGTH).split())
    if called(deck, name) not in (None, card_id):
        raise bad("referee.name-taken", text=quote(name))
    return {f"name_{code}": name for code in LANGUAGES}  # it is what the real card says, in either language


def _free_names(deck: Deck, stems: Mapping[str, str], endings: Iterable[str]) -> dict[str, str]:
    ending = next(it for it in endings if not any(called(deck, stem + it) for stem in stems.values()))
    return {f"name_{code}": stem + ending for code, stem in stems.items()}


def _worded_names(key: str) -> dict[str, str]:
    return {f"name_{code}": Words(code)(key) for code in LANGUAGES}
