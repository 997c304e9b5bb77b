"""Keeps each deck as it was before it was updated or deleted, so that it can be brought back."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.disk import explained, home, paths_in, read_bytes, write_atomically
from deadend.base.files.json_data import parse_json
from deadend.decks import limits
from deadend.decks.checks import deck_from_json
from deadend.decks.columns import PICTURE_COLUMNS
from deadend.decks.deck import Deck
from deadend.decks.formats.picture_files import picture_files
from deadend.decks.identity import IDENTITY, WRITTEN, short_hash
from deadend.decks.library.storage import digest
from deadend.decks.look import icon_cells

FOLDER = "earlier"
FORMAT = 1


class Version(NamedTuple):
    key: str  # names its file
    kept: int  # when, in seconds since 1970
    deck: Deck


def content_hash(deck: Deck) -> str:
    """Returns a hash of all that the deck holds, but for its identity and where its files lie."""
    cards = [
        {key: cell for key, cell in card.items() if cell and key not in PICTURE_COLUMNS} | icon_cells(card)
        for card in deck.cards
    ]
    pictures = {name: digest(data) for name, data in picture_files(deck).items()}
    return short_hash([cards, deck.theme | {"pictures": pictures}])


def keep(deck: Deck, only_if_new: bool = False) -> bool:
    """Stores the deck, and returns whether it is new here. Its pictures are in the store already, for good."""
    path = _path(short_hash([deck.identity, content_hash(deck)]))
    if not (is_new := not path.exists()) and only_if_new:
        return False
    content = {"format": FORMAT, "kept": int(time.time()), "name": deck.name, IDENTITY: deck.identity}
    content |= {"cards": deck.cards, "theme": deck.theme, "columns": deck.columns}
    with at(str(path)), explained("file.unwritable"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps(content).encode())
    return is_new


def versions(identity: str | None = None) -> list[Version]:
    """Returns the readable versions of one deck or of all, the latest first."""
    found = []
    for path in sorted(paths_in(home() / FOLDER), key=lambda path: path.stat().st_mtime_ns):
        with suppress(BadInput):
            content = parse_json(read_bytes(path, 2 * limits.FILE_MB))
            if isinstance(content, dict) and identity in (None, content.get(IDENTITY)):
                found.append(_version(path.stem, content))
    return sorted(found, key=lambda version: version.kept)[::-1]


def _version(key: str, content: dict[str, Any]) -> Version:
    match content:
        case {"format": 1, "kept": int(kept), "name": str(name), "identity": str(identity), "theme": dict()}:
            if WRITTEN.fullmatch(identity) and 0 <= kept < 2**33 and isinstance(content.get("columns"), list):
                deck = deck_from_json(name, content.get("cards"), content["theme"])
                deck.identity, deck.columns = identity, list(map(str, content["columns"]))
                return Version(key, kept, deck)
    raise bad("file.not-ours")


def _path(key: str) -> Path:
    return home() / FOLDER / f"{key}.json"
