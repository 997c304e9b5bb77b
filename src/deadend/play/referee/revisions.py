"""What a correction or a replacement wrote over, kept in the record so that undo can bring it back."""

from typing import Any, NamedTuple
from zlib import crc32

from deadend.decks.deck import shown_card
from deadend.play.referee.entries import Entry, entries_from_json
from deadend.records.amendment import amendments_from_json
from deadend.records.record import Record

_KEY = "revisions"
_RE_ENTER = "re_enter"
_MOST_KEPT = 200


class Revision(NamedTuple):
    """The game before a change: the first `kept_moves` and `kept_amendments` of today's record, and then these."""

    kept_moves: int
    kept_amendments: int
    moves: list[str]
    amendments: list[Any]
    re_enter: list[Any]
    until: int  # how many moves the record had after the change
    checksum: int  # of that record, since another program may edit the moves and keep this key
    entered: str  # the move that came with the change, if any
    instead_of: str  # the move that it replaced, if any


def checksum(record: Record, moves: int | None = None) -> int:
    """Returns a number that stands for the first `moves` moves, by default all, and for the amendments."""
    return crc32(repr((record.moves[:moves], [amendment.at for amendment in record.amendments])).encode())


def waiting_entries(record: Record) -> list[Entry]:
    """Returns the entries that wait for their prompt to come round again."""
    return entries_from_json(record.extras.get(_RE_ENTER))


def set_waiting_entries(record: Record, waiting: list[Entry]) -> None:
    _store(record, _RE_ENTER, [entry.as_json() for entry in waiting])


def remember(record: Record, earlier: Record, entered: str, instead_of: str) -> None:
    """Notes in the record how it differs from the earlier one."""
    moves, amendments = _shared(earlier.moves, record.moves), _shared(earlier.amendments, record.amendments)
    revision = Revision(
        moves,
        amendments,
        earlier.moves[moves:],
        [amendment.as_json() for amendment in earlier.amendments[amendments:]],
        [entry.as_json() for entry in waiting_entries(earlier)],
        len(record.moves),
        checksum(record),
        entered,
        instead_of,
    )
    _store(record, _KEY, [*_stored(record), revision._asdict()][-_MOST_KEPT:])


def last_revision(record: Record) -> Revision | None:
    """Returns the latest revision, if it is well formed and belongs to these moves."""
    stored = _stored(record)[-1:]
    if not stored or not isinstance(stored[0], dict):
        return None
    revision = Revision._make(map(stored[0].get, Revision._fields))
    if tuple(map(type, revision)) != (int, int, list, list, list, int, int, str, str):
        return None
    sound = all(isinstance(move, str) for move in revision.moves)
    return revision if sound and revision.checksum == checksum(record, revision.until) else None


def restore(record: Record, revision: Revision) -> None:
    """Makes the record what it was before its last revision."""
    record.moves[revision.kept_moves :] = revision.moves
    del record.amendments[revision.kept_amendments :]
    record.amendments += amendments_from_json(revision.amendments, record.latest_deck, record.rules, record.moves)
    _store(record, _RE_ENTER, revision.re_enter)
    _store(record, _KEY, _stored(record)[:-1])


def drop_private_columns(record: Record) -> None:
    """Takes a designer's own columns out of the cards in the revisions, where release 0.1.0 wrote them."""
    decks = [record.deck, *(amendment.deck for amendment in record.amendments)]
    shown = {column for deck in decks for column in deck.shown_columns}
    for revision in _stored(record):
        match revision:
            case {"amendments": [*amendments]}:
                for it in amendments:
                    match it:
                        case {"cards": [*cards]}:
                            it["cards"] = [
                                shown_card(card, shown) if isinstance(card, dict) else card for card in cards
                            ]


def _shared(one: list[Any], other: list[Any]) -> int:
    """Returns the length of the start that two lists have in common."""
    shorter = min(len(one), len(other))
    return next((index for index in range(shorter) if one[index] != other[index]), shorter)


def _stored(record: Record) -> list[Any]:
    stored = record.extras.get(_KEY)
    return stored if isinstance(stored, list) else []


def _store(record: Record, key: str, items: list[Any]) -> None:
    record.extras.pop(key, None)
    if items:
        record.extras[key] = items
