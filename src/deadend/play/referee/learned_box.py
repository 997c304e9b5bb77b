"""The owner's real box, as far as the referee has learned it. docs/formats.md describes its file, `box.json`.

A game teaches it what has turned up. The box takes only what a change to the game has changed in that, so an undo
unlearns a wrong tap, and what the owner has set in My box stays.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.json_file import Content, JsonFile
from deadend.decks.abilities.syntax import without_targets
from deadend.decks.checks import UNIQUE, deck_from_json
from deadend.decks.deck import Deck, is_plain, shown_card
from deadend.engine.house_rules import Rules
from deadend.play.referee import any_deck
from deadend.play.referee.any_deck import CONFIRMED, RULEBOOKS, Row, copies
from deadend.play.referee.picked_abilities import check_picked
from deadend.records.record import REFEREE, Record
from deadend.rulesets.house_rules import changed_fields, read_rules
from deadend.words.catalogue import LANGUAGES

MAIN, LOCATIONS = "main", "locations"
_RUN_OUT = {"shuffle": MAIN, "shuffle-locations": LOCATIONS}
_FROM_DECK = {"hero": MAIN, "draw": MAIN, "location": LOCATIONS}
PLAYED_AS = "real-box"  # the name of the `playable` deck
Rows = dict[str, dict[str, Any]]


def _is_valid(content: Content) -> bool:
    rows, run_out = content.get("cards", {}), content.get("run_out", [])
    if not isinstance(rows, dict) or not isinstance(run_out, list):
        return False
    return all(isinstance(row, dict) and row.get("id") == key for key, row in rows.items())


FILE = JsonFile("box.json", _is_valid)


class LearnedBox(NamedTuple):
    deck: Deck  # an open box, which `any_deck` and `picked_abilities` can change
    run_out: list[str]  # the decks that have been played through: all of `main` is then known, and most of `locations`


def load() -> LearnedBox:
    """Returns the box. For a newcomer it holds only what the rulebook says."""
    content = FILE.read()
    with at(str(FILE.path)):
        return from_json(content)


def change(edit: Callable[[Deck], Deck]) -> LearnedBox:
    """Stores an edit of the box as it is now, and returns the result."""
    with FILE.editing():
        box = load()
        return store(box._replace(deck=edit(box.deck)))


def store(box: LearnedBox) -> LearnedBox:
    """Stores this box in place of the one that is here, and returns it."""
    checked = from_json(as_json(box))
    with FILE.editing() as content:
        content.update(as_json(checked))
    return checked


def as_json(box: LearnedBox) -> Content:
    """Returns what the box adds to the rulebook."""
    rulebooks = any_deck.rulebook_rows()
    rows = {row["id"]: shown_card(row) for row in box.deck.cards if row != rulebooks.get(row["id"])}
    return {"format": FILE.format, "cards": rows, "run_out": box.run_out}


def from_json(content: object) -> LearnedBox:
    """Returns the box of `as_json`, having checked all of it, so that it may come from anyone."""
    if not isinstance(content, dict) or type(content.get("format")) is not int or not _is_valid(content):
        raise bad("any.not-a-box")
    if content["format"] > FILE.format:
        raise bad("record.newer", found=content["format"], n=FILE.format)
    rulebooks = any_deck.rulebook_rows()
    deck = any_deck.open_deck((rulebooks | content.get("cards", {})).values())
    if any(deck.row(key)["type"] != row["type"] for key, row in rulebooks.items()):
        raise bad("any.not-a-box")
    check_picked(deck)
    return LearnedBox(deck, [it for it in (MAIN, LOCATIONS) if it in content.get("run_out", [])])


def playable(deck: Deck) -> Deck:
    """Returns an ordinary deck of the cards that have been seen. Raises `BadInput` if it lacks a type that it needs."""
    seen = [row for row in deck.cards if copies(row)]
    unseen = deck.box.cards.keys() - {row["id"] for row in seen}
    rows = [
        row
        | {f"name_{code}": deck.card_name(row["id"], code) for code in LANGUAGES}
        | {"ability": without_targets(row["ability"], unseen)}
        for row in seen
    ]
    return deck_from_json(PLAYED_AS, rows, {"title": deck.theme["title"]})


def new_game(rules: Rules) -> Record:
    """Returns a game that begins with all that has been learned. Its owner picks any heroes, so none are offered."""
    fields = changed_fields(rules) | {"choose": [pick for pick in rules.choose if pick != "hero"]}
    return Record(load().deck, read_rules(fields), mode=REFEREE)


def follow(before: Record, after: Record) -> None:
    """Changes the box as a change to a game has changed what that game teaches."""
    (was, had_run_out), (now, has_run_out) = _taught(before), _taught(after)
    if (was, had_run_out) == (now, has_run_out):
        return
    with suppress(BadInput), FILE.editing():  # the game has its cards, even if the box cannot be read or written
        box = load()
        rows = {row["id"]: row for row in box.deck.cards}
        for key in was | now:
            if was.get(key) != now.get(key):
                _merge(rows, key, was.get(key, {}), now.get(key, {}))
        gone = (was | now).keys() - rows.keys()
        deck = any_deck.open_deck(row | {"ability": without_targets(row["ability"], gone)} for row in rows.values())
        store(LearnedBox(deck, [*set(box.run_out) - had_run_out, *has_run_out]))


def _merge(rows: Rows, key: str, was: Row, now: Row) -> None:
    """Changes the cells of one row that differ between `was` and `now`. Copies known from elsewhere are kept."""
    mine = rows.get(key, {})
    if not now:
        if mine == was:
            del rows[key]
        return
    if mine and mine.get("name_en") not in (it.get("name_en") for it in (was, now) if it):
        return  # since the game began, My box or another game has given this id to another card
    changed = {column: now.get(column) for column in {**was, **now} if not mine or was.get(column) != now.get(column)}
    if "count" in changed and mine and copies(mine) != copies(was):
        changed["count"] = max(copies(mine), now["count"])
    if mine and is_plain(mine) and not is_plain(now):
        del rows[key]  # so that it goes last, where the keypad has put its key
    rows[key] = {column: cell for column, cell in (mine | changed).items() if cell is not None}


def _taught(record: Record) -> tuple[Rows, set[str]]:
    """Returns the game's cards, with the fewest copies that the real box can have, and the decks that have run out."""
    rows = {row["id"]: dict(row) for row in record.latest_deck.cards}
    of_card, of_number = _most_seen(record, rows)
    known = Counter[tuple[str, int]]()
    for row in record.deck.cards:
        if row["id"] in rows:
            known[number_of(rows[row["id"]])] += copies(row)
            of_card[row["id"]] = max(of_card[row["id"]], 0 if is_plain(row) else copies(row))
    # A card that now has a name may have been counted before, among the plain ones of its number.
    left = of_number | known
    for key, row in rows.items():
        if not is_plain(row) and (of_card[key] or row.get(CONFIRMED)):
            row.update({"count": 1 if row["type"] in UNIQUE else max(1, of_card[key]), CONFIRMED: "yes"})
            left[number_of(row)] -= row["count"]
    for number in dict.fromkeys(number_of(row) for row in rows.values() if row["id"] not in RULEBOOKS):
        if number[0] in any_deck.NUMBERED:
            set_plain(rows, *number, max(0, left[number]))
    return rows, {_RUN_OUT[move] for move in record.moves if move in _RUN_OUT}


def number_of(row: Row) -> tuple[str, int]:
    """Returns what a card shares with those that it may be taken for. One of the rulebook's is never entered plain."""
    return (row["id"], 0) if row["id"] in RULEBOOKS else (row["type"], row["value"])


def _most_seen(record: Record, rows: Rows) -> tuple[Counter[str], Counter[tuple[str, int]]]:
    """Returns the most copies that came from a deck between two shuffles: of each named card, and of each number."""
    named_from = {row["id"]: 0 for row in record.deck.cards if not is_plain(row)}
    for amendment in record.amendments:
        named_from = {row["id"]: amendment.at for row in amendment.cards if not is_plain(row)} | named_from
    of_card, of_number = Counter[str](), Counter[tuple[str, int]]()
    for turned in _between_shuffles(record.moves):
        of_card |= Counter(key for index, key in turned if named_from.get(key, len(record.moves)) <= index)
        of_number |= Counter(number_of(rows[key]) for _, key in turned if key in rows)
    return of_card, of_number


def _between_shuffles(moves: Iterable[str]) -> list[list[tuple[int, str]]]:
    """Returns the index and the card of each move that turned one over, in a list for each deck that was played."""
    decks: dict[str, list[list[tuple[int, str]]]] = {MAIN: [[]], LOCATIONS: [[]]}
    for index, move in enumerate(moves):
        verb, _, card_id = move.partition(" ")
        if verb in _RUN_OUT:
            decks[_RUN_OUT[verb]].append([])
        elif verb in _FROM_DECK:
            decks[_FROM_DECK[verb]][-1].append((index, card_id))
    return decks[MAIN] + decks[LOCATIONS]


def set_plain(rows: Rows, card_type: str, value: int, number: int) -> None:
    """Makes the plain cards of one type and number so many: as one row or, if they are unique, as a row each."""
    ids = any_deck.plain_ids(rows.values(), card_type, value)
    wanted = number if card_type in UNIQUE else min(1, number)
    for key in ids[wanted:]:
        del rows[key]
    while len(ids) < wanted:
        row = any_deck.plain_row(rows, card_type, value)
        rows[row["id"]] = row
        ids.append(row["id"])
    for key in ids[:wanted]:
        rows[key]["count"] = 1 if card_type in UNIQUE else number
