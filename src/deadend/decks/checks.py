"""Makes a deck from rows of cards, and finds every problem in them at once."""

import marshal
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from deadend.base.errors import MOST_PROBLEMS_SHOWN, BadInput, Problem, bad, quote
from deadend.base.parsing import text_of, typed_whole
from deadend.decks import limits
from deadend.decks.abilities.checking import give_abilities
from deadend.decks.abilities.kinds import Kinds
from deadend.decks.abilities.rows import blank_card
from deadend.decks.abilities.syntax import tidy
from deadend.decks.columns import COLUMNS, FLAVOUR_COLUMNS, NAME_COLUMNS, TAGS, Row
from deadend.decks.deck import Deck
from deadend.decks.tags import box_of, check_tags, named_tags
from deadend.decks.theme import check_theme
from deadend.decks.vocabulary import unknown_word
from deadend.engine.abilities.traits import LEADER
from deadend.engine.box import Box
from deadend.engine.cards import TYPES, Card
from deadend.words.catalogue import Phrase

_ID = re.compile(rf"[a-z0-9-]{{1,{limits.ID_LENGTH}}}")
_MOST_SOUGHT = 5 * MOST_PROBLEMS_SHOWN  # problems, past which abilities are not read: suggestions are slow
DECKS_KEPT = 12  # already checked: one page may load every deck, and every save holds its own
UNIQUE = ("character", "location")
VALUELESS = ("vaccine", "event", "escape", "perk")
# What a spreadsheet leaves of a cell that it took for a formula.
_SPREADSHEET_ERROR = re.compile(r"#[¿¡]?[a-z/0]+[?!]|#n/[ad]|err: [0-9]{3}")


def deck_from_json(name: str, cards: object, theme: dict[str, Any] | None = None, is_open: bool = False) -> Deck:
    if not isinstance(cards, list):
        raise bad("deck.not-a-list")
    rows: list[Row] = []
    for number, card in enumerate(cards[: limits.KINDS + 1], 1):
        place = Phrase("place.card", n=number)
        if not isinstance(card, dict):
            raise BadInput(Problem(Phrase("deck.not-a-card"), (place,)))
        rows.append((place, card))
    return deck_from_rows(name, rows, theme, is_open)


def deck_from_rows(name: str, rows: Sequence[Row], theme: dict[str, Any] | None = None, is_open: bool = False) -> Deck:
    """Returns the deck, which shares its box with others of the same cells. `is_open` is as in `Box`."""
    if len(rows) > limits.KINDS:
        raise bad("deck.too-many-kinds", n=limits.KINDS)
    check_theme(theme or {})
    try:
        key = marshal.dumps([cells for _, cells in rows], 2)  # in this version, equal cells give equal bytes
    except ValueError:  # a cell of a class of its own
        cells, box = _checked(rows, is_open)
    else:
        packed, box = _checked_once(_Rows(key, rows), is_open)
        cells = marshal.loads(packed)
    deck = Deck(name, cells, box, theme)
    deck.places = [place for place, _ in rows]
    return deck


@dataclass(frozen=True)
class _Rows:
    key: bytes
    rows: Sequence[Row] = field(compare=False)  # their places matter only to an error, which is never kept


@lru_cache(DECKS_KEPT)
def _checked_once(given: _Rows, is_open: bool) -> tuple[bytes, Box]:
    """Returns the cells packed, so that each deck gets its own."""
    cells, box = _checked(given.rows, is_open)
    return marshal.dumps(cells), box


def _checked(rows: Sequence[Row], is_open: bool) -> tuple[list[dict[str, Any]], Box]:
    checker = _Checker()
    cells = [checker.read_cells(*row) for row in rows]
    # Abilities come second, because they may name a card from a later row.
    kinds = Kinds(checker.rows)
    cards = [checker.make_card(place, row, kinds) for (place, _), row in zip(rows, cells, strict=True)]
    for place, row in rows if named_tags(cells) else ():
        with checker.cell(place, TAGS):
            check_tags(row.get(TAGS))
    checker.check_whole([card for card in cards if card], all_typed=None not in cards)
    if checker.problems:
        raise BadInput(*in_row_order(checker.problems, rows))
    box = box_of([card for card in cards if card], cells)
    box.is_open = is_open
    return cells, box


def in_row_order(problems: Sequence[Problem], rows: Sequence[Row]) -> list[Problem]:
    order = {id(place): number for number, (place, _) in enumerate(rows)}
    return sorted(problems, key=lambda problem: order.get(id(problem.place and problem.place[0]), len(rows)))


def cell_of(problem: Problem) -> tuple[int | None, str | None]:
    """Returns the number of a problem's row (in JSON, of its card), from 1, and its column. Either may be unknown."""
    facts = {place.key: place.facts for place in problem.place if isinstance(place, Phrase)}
    row = (facts.get("place.row") or facts.get("place.card") or {}).get("n")
    column = facts.get("place.column", {}).get("name")
    return row if isinstance(row, int) else None, column if isinstance(column, str) else None


def _blank(cell: object) -> bool:
    return cell is None or cell == ""


def _word(cell: object) -> str:
    if _blank(cell):
        raise bad("deck.needed")
    return text_of(cell, limits.TEXT_LENGTH).strip().lower()


def _count(cell: object, card_type: str) -> int:
    if _blank(cell):
        if card_type in UNIQUE or not card_type:
            return 1
        raise bad("deck.needed")
    count = typed_whole(cell, 1, limits.CARDS)
    if card_type in UNIQUE and count != 1:
        raise bad("deck.unique", text=quote(cell))
    return count


def _value(cell: object, card_type: str) -> int:
    if _blank(cell):
        if card_type in VALUELESS or not card_type:
            return 0
        raise bad("deck.needed")
    value = typed_whole(cell, 0, limits.LOCATION_LIMIT if card_type == "location" else limits.STRENGTH)
    if value and card_type in VALUELESS:
        raise bad("deck.no-value", type=Phrase(f"type.{card_type}"))
    return value


@dataclass(slots=True)
class _Cell:
    """Adds any bad input that is raised inside to `problems`, with its place. A deck enters thousands of these."""

    problems: list[Problem]
    place: Phrase
    column: str

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, BadInput):
            place = self.place, Phrase("place.column", name=self.column)
            self.problems += (Problem(it.cause, place + it.place) for it in error.problems)
        return isinstance(error, BadInput)


class _Checker:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.places: dict[str, Phrase] = {}
        self.rows: dict[str, dict[str, Any]] = {}

    def cell(self, place: Phrase, column: str) -> _Cell:
        return _Cell(self.problems, place, column)

    def read_cells(self, place: Phrase, cells: Mapping[str, Any]) -> dict[str, Any]:
        """Returns the row in its stored form. A bad cell is noted and stands in as a harmless one."""
        row: dict[str, Any] = {"id": "", "type": "", "count": 1, "value": 0, "ability": ""}
        with self.cell(place, "id"):
            row["id"] = self._new_id(_word(cells.get("id")), place)
        with self.cell(place, "type"):
            card_type = _word(cells.get("type"))
            if card_type not in TYPES:
                raise unknown_word("deck.bad-type", "type", card_type)
            row["type"] = card_type
        with self.cell(place, "count"):
            row["count"] = _count(cells.get("count"), row["type"])
        with self.cell(place, "value"):
            row["value"] = _value(cells.get("value"), row["type"])
        with self.cell(place, "ability"):
            if not _blank(cells.get("ability")):
                row["ability"] = tidy(text_of(cells["ability"], limits.TEXT_LENGTH))
        for column in NAME_COLUMNS:
            if not _blank(cells.get(column)):
                with self.cell(place, column):
                    text_of(cells[column], limits.NAME_LENGTH)
        for column in FLAVOUR_COLUMNS:
            if isinstance(cells.get(column), str):
                with self.cell(place, column):
                    text_of(cells[column], limits.SENTENCE_LENGTH)
        row |= {column: cell for column, cell in cells.items() if column not in COLUMNS}
        self.rows[row["id"]] = row
        return row

    def _new_id(self, card_id: str, place: Phrase) -> str:
        if not _ID.fullmatch(card_id):
            raise bad("deck.bad-id", text=quote(card_id), n=limits.ID_LENGTH)
        if card_id in self.places:
            raise bad("deck.id-twice", text=quote(card_id), first=self.places[card_id])
        self.places[card_id] = place
        return card_id

    def make_card(self, place: Phrase, row: Mapping[str, Any], kinds: Kinds) -> Card | None:
        if not row["type"]:
            return None
        card, ability = blank_card(row), row["ability"]
        with self.cell(place, "ability"):
            if _SPREADSHEET_ERROR.fullmatch(ability):
                raise bad("deck.formula", text=quote(ability.upper().replace(" ", "")))
            if len(self.problems) < _MOST_SOUGHT:
                give_abilities(card, ability, self.rows)
        with self.cell(place, "ability"):
            kinds.check(card, suggest=len(self.problems) < MOST_PROBLEMS_SHOWN)
        return card

    def check_whole(self, cards: list[Card], all_typed: bool) -> None:
        size = sum(card.count for card in cards)
        needed = (*UNIQUE, "escape") if all_typed else ()  # a mistyped row may be the one that seems to be missing
        causes = [Phrase(f"deck.no-{kind}") for kind in needed if all(card.type != kind for card in cards)]
        if size > limits.CARDS:
            causes.append(Phrase("deck.too-many-cards", found=size, n=limits.CARDS))
        if sum(card.has(LEADER) for card in cards) > limits.LEADERS:
            causes.append(Phrase("deck.too-many-leaders", n=limits.LEADERS))
        if sum(card.count for card in cards if card.type == "perk") > limits.PERKS:
            causes.append(Phrase("deck.too-many-perks", n=limits.PERKS))
        self.problems += map(Problem, causes)
