"""Merges two learned boxes that may be the same real one, as two devices or two dates know it.

Each has counted some of the same cards, so copies are never added up: the higher count holds. A named card is known by
its name, since each device gives its own ids.
"""

from collections import Counter
from dataclasses import replace

from deadend.base.errors import BadInput
from deadend.decks.abilities.syntax import join_abilities, split_abilities
from deadend.decks.columns import NAME_COLUMNS
from deadend.decks.deck import Deck, is_plain
from deadend.play.referee import any_deck, learned_box
from deadend.play.referee.any_deck import CONFIRMED, OTHER_EVENT, RULEBOOKS, Row, copies
from deadend.play.referee.learned_box import LearnedBox, Rows, number_of, set_plain
from deadend.words.catalogue import LANGUAGES
from deadend.words.text import fold, numbered


class _Disagreement(Exception):
    """The boxes say different things of one card."""


def merged(ours: LearnedBox, theirs: LearnedBox) -> LearnedBox | None:
    """Returns a box with all that either knows, or None if they disagree."""
    if learned_box.as_json(ours) == learned_box.as_json(theirs):
        return ours
    try:
        rows = _with_named(ours.deck, theirs.deck)
        _count_plain(rows, ours.deck, theirs.deck)
        box = LearnedBox(any_deck.open_deck(rows.values()), ours.run_out + theirs.run_out)
        return learned_box.from_json(learned_box.as_json(box))
    except (_Disagreement, BadInput):  # together they may pass a deck's limits
        return None


def _with_named(ours: Deck, theirs: Deck) -> Rows:
    rows, ids, rulebooks = {row["id"]: dict(row) for row in ours.cards}, _ids(ours, theirs), any_deck.rulebook_rows()
    for their_id, key in ids.items():
        row = {**theirs.row(their_id), "id": key, "ability": _retargeted(theirs.row(their_id)["ability"], ids)}
        mine = rows.get(key)
        rows[key] = row if not mine or is_plain(mine) else _one_card(mine, row, rulebooks.get(key, {}))
    return rows


def _ids(ours: Deck, theirs: Deck) -> dict[str, str]:
    """Returns the id that each of their named cards has in the merged box."""
    named = {row["id"] for row in ours.cards if not is_plain(row)}
    taken, ids = {*ours.box.cards, *theirs.box.cards}, {}
    for key in (row["id"] for row in theirs.cards if not is_plain(row)):
        twin = _namesake(theirs, key, ours)
        if key in (*RULEBOOKS, OTHER_EVENT):
            if twin not in (None, key):
                raise _Disagreement
            twin = key
        elif not twin and key in named:
            if not _namesake(ours, key, theirs):  # it may be one card that has been renamed
                raise _Disagreement
            taken.add(twin := next(it for it in numbered(key) if it not in taken))
        ids[key] = twin or key
    if len(set(ids.values())) < len(ids):
        raise _Disagreement
    return ids


def _namesake(deck: Deck, card_id: str, other: Deck) -> str | None:
    return next(filter(None, (any_deck.called(other, deck.card_name(card_id, code)) for code in LANGUAGES)), None)


def _retargeted(cell: str, ids: dict[str, str]) -> str:
    abilities = split_abilities(cell)
    moved = [replace(it, targets=[ids.get(target, target) for target in it.targets]) for it in abilities]
    return cell if moved == abilities else join_abilities(moved)


def _one_card(mine: Row, theirs: Row, rulebooks: Row) -> dict[str, object]:
    """Returns the card with each cell that either has learned. A cell that is empty, or the rulebook's, gives way."""
    is_seen_twice = mine.get(CONFIRMED) and theirs.get(CONFIRMED)
    answered = ("value", *["ability"] * bool(rulebooks and any_deck.open_ability(rulebooks))) if is_seen_twice else ()
    row = {**theirs, **mine, "count": max(mine["count"], theirs["count"])}
    for column in (mine.keys() & theirs.keys()) - {"count"}:
        one, other = mine[column], theirs[column]
        if one == other or (column in NAME_COLUMNS and fold(one) == fold(other)):
            continue
        unlearned = () if column in answered else ("", 0, rulebooks.get(column))
        if one in unlearned:
            row[column] = other
        elif other not in unlearned:
            raise _Disagreement
    return row


def _count_plain(rows: Rows, *decks: Deck) -> None:
    """Gives each type and number as many plain cards as its named ones leave: one box may have named them since."""
    most = Counter[tuple[str, int]]()
    for deck in decks:
        most |= Counter(number_of(row) for row in deck.cards for _ in range(copies(row)))
    named = Counter(number_of(row) for row in rows.values() if not is_plain(row) for _ in range(copies(row)))
    for number, total in most.items():
        if number[0] in any_deck.NUMBERED:
            set_plain(rows, *number, max(0, total - named[number]))
