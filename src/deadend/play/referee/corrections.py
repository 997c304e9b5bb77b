"""The changes that an owner makes to a deck, so that it matches the real box."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deadend.base.errors import BadInput, Problem, at, bad, quote
from deadend.base.parsing import typed_whole
from deadend.decks import limits
from deadend.decks.abilities.rows import rows_by_kind, tags_of
from deadend.decks.abilities.syntax import join_abilities, split_abilities
from deadend.decks.checks import UNIQUE, VALUELESS, cell_of
from deadend.decks.columns import in_language
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import as_meant, slug, type_meant
from deadend.decks.tags import tags_cell
from deadend.engine.abilities.table import abilities_of
from deadend.engine.cards import TYPES
from deadend.engine.state import State
from deadend.play.referee.left_out import LeftOut, fitted_to, with_card_back, without_cards
from deadend.records.amendment import amended
from deadend.words.catalogue import LANGUAGES, Phrase
from deadend.words.text import fold, numbered, plain

CONFIRMED = "confirmed"  # the column that says that the owner has seen the real card
_FIELDS = {"count": "copies", "name_en": "name", "name_es": "name"}
_HERE = Phrase("place.card", n=1)


def typed_tags(deck: Deck, card_id: str) -> str | None:
    """Returns a card's tags as they are typed, or None if the deck uses none. The id "" is a new card's."""
    return tags_cell(deck.tags(card_id) if card_id else []) if deck.has_tags else None


def is_confirmed(deck: Deck, card_id: str) -> bool:
    return bool(deck.row(card_id).get(CONFIRMED))


def corrected(deck: Deck, cards: Iterable[Mapping[str, Any]], remove: Iterable[str] = (), language: str = "en") -> Deck:
    """Returns the deck with these cards in and those out. Abilities forget a card that leaves or changes type."""
    rows = {card["id"]: dict(card) for card in [*deck.cards, *cards]}
    gone = {*remove, *(card["id"] for card in deck.cards if rows[card["id"]]["type"] != card["type"])}
    staying = rows_by_kind({card_id: row for card_id, row in rows.items() if card_id not in remove})
    for card in deck.cards:
        if (row := rows[card["id"]]).get("ability") == card["ability"]:
            row["ability"] = without_cards(row, gone) if gone else row["ability"]
            row["ability"] = fitted_to(row, staying) if deck.box.has_builds else row["ability"]
    try:
        return amended(deck, rows.values(), remove)
    except BadInput as error:  # name the card, since the owner sees no numbered list
        names = [
            in_language(row, "name", language) or card_id for card_id, row in rows.items() if card_id not in remove
        ]
        raise BadInput(*(_named(problem, names) for problem in error.problems)) from None


def _named(problem: Problem, names: list[str]) -> Problem:
    number, column = cell_of(problem)
    field = _FIELDS.get(column or "", column)
    known = field in ("name", "type", "copies", "value", "ability")
    return Problem(problem.cause, (names[number - 1], *[Phrase(f"box.{field}")] * known)) if number else problem


def cells_at_fault(error: BadInput) -> set[str]:
    """Returns which of the `type`, `count`, `value` and `ability` typed for a card were refused."""
    fields = {place.key for problem in error.problems for place in problem.place if isinstance(place, Phrase)}
    return {cell for cell in ("type", "count", "value", "ability") if f"box.{_FIELDS.get(cell, cell)}" in fields}


def with_card(
    deck: Deck, card_id: str, language: str, cells: Mapping[str, str], left_out: Sequence[LeftOut] = ()
) -> Deck:
    """Returns the deck with a card confirmed, with any of its cells that were typed.

    A count of 0 removes the card, and the id "" adds one. A card that was `left_out` comes back with its bonuses.
    """
    rows = {it.card["id"]: it.card for it in left_out} | {card["id"]: card for card in deck.cards}
    card = _card(deck, rows.get(card_id), language, cells)
    if not card["count"]:
        return corrected(deck, [], [card_id], language)
    card = dict(as_meant([(_HERE, row) for row in [*deck.cards, card]], deck.theme)[-1][1])
    after = {row["id"]: dict(row) for row in [*deck.cards, card]}
    former, is_new = rows.get(card["id"], {}), card["id"] not in deck.box.cards
    if is_new or any(card.get(column) != former.get(column) for column in ("name_en", "name_es")):
        others = (row for row in deck.cards if row["id"] != card["id"])
        with at(*filter(None, [plain(in_language(former, "name", language))])):
            _check_unique(in_language(card, "name", language) or card["id"], others)
    if is_new and "ability" in former and card["ability"] == former.get("ability"):
        after[card["id"]]["ability"] = without_cards(card, rows.keys() - after.keys())
        after[card["id"]]["ability"] = fitted_to(after[card["id"]], rows_by_kind(after))
    _give_bonuses_back(deck, after, left_out)
    return corrected(deck, after.values(), (), language)


def _give_bonuses_back(deck: Deck, rows: dict[str, dict[str, Any]], left_out: Sequence[LeftOut]) -> None:
    """Gives an ability back whole if nobody has changed it since, and otherwise only its mentions of the card."""
    without, now = rows_by_kind({row["id"]: row for row in deck.cards}), rows_by_kind(rows)
    for card, bonuses in left_out:
        if rows.get(card["id"], {}).get("type") == card["type"]:
            for holder in (rows[key] for key in bonuses if key in rows):
                former = holder | {"ability": bonuses[holder["id"]]}
                if fitted_to(former, without) == holder["ability"] and _has_own_abilities(former):
                    holder["ability"] = fitted_to(former, now)
                else:
                    holder["ability"] = with_card_back(holder, former["ability"], card["id"])


def _has_own_abilities(row: Mapping[str, Any]) -> bool:
    """Returns whether a card of the row's type may have all of its abilities, as it may not once its type changes."""
    return all(it.kind in (None, *abilities_of(row["type"])) for it in split_abilities(row["ability"]))


def check_new_name(deck: Deck, name: str) -> None:
    if not name.strip():
        raise bad("referee.name-needed")
    _check_unique(name, deck.cards)


def _check_unique(name: str, others: Iterable[Mapping[str, Any]]) -> None:
    """Refuses another card's name in either language, since the two could not be told apart when they are entered."""
    for other in others:
        if any(fold(name) == fold(in_language(other, "name", code) or other["id"]) for code in LANGUAGES):
            raise bad("referee.name-taken", text=quote(name))


def _card(deck: Deck, row: Mapping[str, Any] | None, language: str, cells: Mapping[str, str]) -> dict[str, Any]:
    """Returns a card's row, or with no row a new card's, with the cells that were typed. Its numbers are numbers."""
    name = cells.get("name", "").strip()
    if row is None:
        check_new_name(deck, name)
    card = dict(row or {"id": _free_id(deck, name), "count": 1, "value": "", "ability": ""})
    if name and (row is None or name != (plain(in_language(row, "name", language)) or row["id"])):
        card |= {"name_en": name, "name_es": name}  # it is what the real card says, in either language
    card |= {column: cells[column].strip() for column in ("type", "count", "value", "ability") if column in cells}
    if "tags" in cells and tags_of(cells) != tags_of(card):
        card["tags"] = cells["tags"].strip()
    card["type"] = type_meant(str(card.get("type", "")))
    if card["type"] in UNIQUE and not cells.get("count", "").strip():
        card["count"] = 1
    with at(plain(in_language(card, "name", language)) or card["id"]):
        with at(Phrase("box.copies")):
            card["count"] = typed_whole(card["count"], 0 if row else 1, limits.CARDS)
        if not card["count"]:
            return card
        with at(Phrase("box.value")):
            most = limits.LOCATION_LIMIT if card["type"] == "location" else limits.STRENGTH
            has_value = card["type"] in TYPES and card["type"] not in VALUELESS
            card["value"] = typed_whole(card["value"], 0, most) if has_value else 0
    if row and card["type"] != row["type"] and "ability" not in cells:
        kinds = abilities_of(card["type"])
        card["ability"] = join_abilities(it for it in split_abilities(row["ability"]) if it.kind in kinds)
    return card | {CONFIRMED: "yes"}


def _free_id(deck: Deck, name: str) -> str:
    stem = slug(name)[: limits.ID_LENGTH - 8].strip("-") or "card"
    return next(card_id for card_id in numbered(stem) if card_id not in deck.box.cards)


def last_numbers(deck: Deck, card_id: str, left_out: Sequence[LeftOut]) -> dict[str, Any]:
    """Returns a card's type, copies and value. Where its type has no such number, it is that of its former type."""
    rows = [deck.row(card_id), *(it.card for it in reversed(left_out) if it.card["id"] == card_id)]
    count = next((row.get("count", 1) for row in rows if row["type"] not in UNIQUE), 1)
    value = next((row["value"] for row in rows if row["type"] not in VALUELESS), 1)
    return {"type": rows[0]["type"], "count": count, "value": value}


def one_more(deck: Deck, card_id: str) -> Deck:
    row = deck.row(card_id)
    return corrected(deck, [{**row, "count": row["count"] + 1}])


def not_found(deck: Deck, state: State, card_id: str, sought: Mapping[str, int]) -> Deck:
    """Returns the deck without the copies of a card that we believed were in the main deck, where it was `sought`."""
    if not sought.get(card_id):
        raise bad("referee.not-sought")
    row = deck.row(card_id)
    copies = row["count"] - 1 - state.main.left.count(deck.box.cards[card_id])
    return corrected(deck, [{**row, "count": copies}]) if copies else corrected(deck, [], [card_id])


def can_run_out(state: State) -> bool:
    """Returns whether the real main deck may be empty. Only the first can be: later ones hold cards that were seen."""
    return bool(state.to_draw and state.main.left and not state.main.shuffles)


def run_out(deck: Deck, state: State) -> Deck:
    """Returns the deck without the cards that we believed were still in the main deck, which is empty."""
    if not can_run_out(state):
        raise bad("referee.cannot-run-out")
    counts = {card.id: card.count - copies for card, copies in Counter(state.main.left).items()}
    fewer = [{**deck.row(card_id), "count": copies} for card_id, copies in counts.items() if copies]
    return corrected(deck, fewer, [card_id for card_id, copies in counts.items() if not copies])
