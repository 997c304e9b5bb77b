"""What My box shows of a box: its cards by type, and how complete it is."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from deadend.decks.checks import VALUELESS
from deadend.decks.columns import in_language
from deadend.decks.deck import Deck, is_plain
from deadend.engine.cards import NOT_SOLO, TYPES
from deadend.play.referee.any_deck import CONFIRMED, ESCAPE, NUMBERED, RULEBOOKS, copies, rulebook_rows
from deadend.play.referee.learned_box import LOCATIONS, MAIN, LearnedBox
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words
from deadend.words.text import plain


class Entry(NamedTuple):
    """A named card, or all the plain cards of one type and number."""

    id: str
    type: str
    name: str  # empty if it is plain
    value: int | None  # None if it has none, or none is known
    copies: int
    abilities: list[str]
    is_seen: bool


class Group(NamedTuple):
    type: str
    cards: int
    entries: list[Entry]


class Gauge(NamedTuple):
    text: str
    is_complete: bool
    part: str = ""  # `main` or `locations`, if the owner can say that it is complete


def entries(deck: Deck, language: str) -> list[Entry]:
    """Returns the cards by type: the named ones in the deck's order, and then the plain ones by number."""
    alike: dict[object, list[Mapping[str, Any]]] = {}
    for row in _listed(deck):
        alike.setdefault((row["type"], row["value"]) if _is_plain(deck, row) else row["id"], []).append(row)
    narrator = Narrator(deck, language)
    found = (_entry(narrator, rows[0], sum(row["count"] for row in rows)) for rows in alike.values())
    return sorted(found, key=lambda it: (list(TYPES).index(it.type), -1 if it.name else it.value))


def _is_plain(deck: Deck, row: Mapping[str, Any]) -> bool:
    return deck.box.is_open and is_plain(row)


def _entry(narrator: Narrator, row: Mapping[str, Any], count: int) -> Entry:
    deck, is_seen = narrator.deck, bool(row.get(CONFIRMED))
    card = deck.box.cards[row["id"]]
    is_known = is_seen or not deck.box.is_open  # a corrected deck has our numbers until the owner checks them
    name = "" if _is_plain(deck, row) else narrator.name(card)
    value = card.value if is_known and card.type not in VALUELESS else None
    return Entry(card.id, card.type, name, value, count, narrator.abilities(card) if is_known else [], is_seen)


def absent_entry(row: Mapping[str, Any], language: str) -> Entry:
    """Returns the entry of a card that was taken out of a deck."""
    name = plain(in_language(row, "name", language)) or row["id"]
    return Entry(
        row["id"], row["type"], name, None if row["type"] in VALUELESS else row["value"], row["count"], [], False
    )


def in_the_box(deck: Deck, listed: Iterable[Entry]) -> list[Entry]:
    """Returns the entries without those that a learned box has only heard of."""
    return [it for it in listed if it.is_seen or not deck.box.is_open]


def groups(listed: Iterable[Entry], with_empty: bool = False) -> list[Group]:
    """Returns the entries of each type. `with_empty` keeps each type that a card can be added to."""
    of_type: dict[str, list[Entry]] = {card_type: [] for card_type in TYPES}
    for entry in listed:
        of_type[entry.type].append(entry)
    kept = {key: its for key, its in of_type.items() if its or (with_empty and key in NUMBERED)}
    return [Group(key, sum(it.copies for it in its), its) for key, its in kept.items()]


def gauges(box: LearnedBox, words: Words) -> list[Gauge]:
    """Returns how complete a box is. Nobody knows how many cards a real deck has until it has run out."""
    rows = _listed(box.deck)
    if not box.deck.box.is_open:
        return [_share(words, "my-box.checked", rows)]
    found = []
    for part, cards in counts(box.deck).items():
        is_complete = part in box.run_out
        found.append(Gauge(words(f"my-box.{part}-{'all' if is_complete else 'so-far'}", n=cards), is_complete, part))
    return [*found, _share(words, "my-box.named", [row for row in rows if row["id"] in RULEBOOKS])]


def counts(deck: Deck) -> dict[str, int]:
    """Returns how many cards of the solo game's main deck, and how many locations, a learned box has."""
    found = {MAIN: 0, LOCATIONS: 0}
    for row in deck.cards:
        if row["id"] != ESCAPE and deck.box.cards[row["id"]].kind != NOT_SOLO:
            found[LOCATIONS if row["type"] == "location" else MAIN] += copies(row)
    return found


def _share(words: Words, key: str, rows: list[Mapping[str, Any]]) -> Gauge:
    seen = sum(bool(row.get(CONFIRMED)) for row in rows)
    return Gauge(words(key, seen=seen, total=len(rows)), seen == len(rows))


def _listed(deck: Deck) -> list[Mapping[str, Any]]:
    """Returns the rows but those of a learned box that the rulebook counts, of which there is nothing to learn."""
    counted = {key for key, row in rulebook_rows().items() if copies(row)} if deck.box.is_open else set()
    return [row for row in deck.cards if row["id"] not in counted]
