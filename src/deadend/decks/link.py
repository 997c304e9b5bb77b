"""Packs a deck's cards, rules and words into a code for a link, and reads one. docs/formats.md describes the code."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from deadend.base.errors import BadInput, bad
from deadend.base.files.disk import MB
from deadend.base.files.json_data import parse_json
from deadend.decks import limits
from deadend.decks.checks import deck_from_json
from deadend.decks.columns import TAGS
from deadend.decks.deck import SHOWN_COLUMNS, Deck, shown_theme
from deadend.decks.identity import WRITTEN
from deadend.words.text import shorten

FORMAT = 1
LONGEST = 60_000  # characters of a code
LONGEST_TEXT = 2 * LONGEST  # of a message that holds one
UNPACKED_MB = 1
# A line may break anywhere, a mail program may then begin the next with ">", and a chat app may add invisible marks.
_BREAKS = re.compile(r"[\s>\xad\u200b-\u200f\u2060\ufeff]|%(?:0[AD]|20|3E)", re.IGNORECASE)
_CODE = re.compile(r"DECK([0-9]{1,4})-([\w-]*)", re.ASCII)
_LAST = "Z"  # apps leave a final - or _ out of a link


class Linked(NamedTuple):
    deck: Deck
    extras: dict[str, Any]  # what the sender's feature put beside the deck. Nothing has checked it


def deck_code(deck: Deck, extras: Mapping[str, object] | None = None) -> str:
    """Returns the code of a deck, without its pictures and private columns. Raises `BadInput` if it is too large."""
    cards = deck.shown_cards()
    columns = [column for column in deck.shown_columns if any(column in card for card in cards)]
    content = {
        "name": deck.name,
        **({"identity": deck.identity} if WRITTEN.fullmatch(deck.identity) else {}),
        "theme": _travelling(deck.theme),
        "cards": {column: [card.get(column) for card in cards] for column in columns},  # columns pack better than rows
        **({"extras": extras} if extras else {}),
    }
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    code = f"DECK{FORMAT}-{urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}{_LAST}"
    if len(code) > LONGEST or len(data) > UNPACKED_MB * MB:
        raise bad("link.deck-too-large")
    return code


def read_link(text: str) -> Linked:
    """Returns what is in a code, or in a link or a message that holds one. It stores nothing."""
    found = _CODE.search(_BREAKS.sub("", text[:LONGEST_TEXT]))
    if len(text) > LONGEST_TEXT or (found and len(found[0]) > LONGEST):
        raise bad("link.too-long", n=LONGEST)
    if not found:
        raise bad("link.not-ours")
    if int(found[1]) != FORMAT:
        raise bad("link.newer" if int(found[1]) > FORMAT else "link.damaged")
    match _unpacked(found[2]):
        case {"name": str(name), "theme": dict(theme), "cards": dict(columns), **rest}:
            deck = deck_from_json(shorten(name, limits.ID_LENGTH), _rows(columns), _travelling(theme))
            if isinstance(identity := rest.get("identity"), str) and WRITTEN.fullmatch(identity):
                deck.identity = identity
            return Linked(deck, extras if isinstance(extras := rest.get("extras"), dict) else {})
    raise bad("link.damaged")


def _travelling(theme: dict[str, Any]) -> dict[str, Any]:
    return {part: content for part, content in shown_theme(theme).items() if part != "pictures"}


def _unpacked(digits: str) -> object:
    """Returns the JSON in the digits. The stream marks its own end, so the words after a link do no harm."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(digits + "A" * (-len(digits) % 4)), UNPACKED_MB * MB + 1)
    except zlib.error:
        raise bad("link.damaged") from None
    if len(data) > UNPACKED_MB * MB:
        raise bad("link.over-packed", n=UNPACKED_MB)
    try:
        return parse_json(data) if stream.eof else None
    except BadInput:
        raise bad("link.damaged") from None


def _rows(columns: dict[str, Any]) -> list[dict[str, Any]]:
    known = {column: cells for column, cells in columns.items() if column in (*SHOWN_COLUMNS, TAGS)}
    if not all(isinstance(cells, list) for cells in known.values()) or len(set(map(len, known.values()))) != 1:
        raise bad("link.damaged")
    rows = islice(zip(*known.values(), strict=True), limits.KINDS + 1)  # one more, for the deck's checks to refuse
    return [{column: cell for column, cell in zip(known, row, strict=True) if cell is not None} for row in rows]
