"""Tells decks apart. An identity lasts through every edit and change of name; a version is a hash of how a deck plays.

Our own decks' identities are their names. The user's have `deck-…`, which a row of the table holds. A file that is read
where it lies, with no such row, has `file-…` after its name.
"""

import hashlib
import json
import re
import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from deadend.base.errors import BadInput
from deadend.base.files.json_file import Content, JsonFile
from deadend.decks.tags import played_cards
from deadend.words.text import fold

IDENTITY = "identity"  # its row's id, and its key in a theme
WRITTEN = re.compile(r"(deck|file)-\w[\w-]{0,59}")  # what a row may hold, so that no file can pass for one of ours
_OF_FILE = "file-"


def _is_valid(content: Content) -> bool:
    tables = [content.get("decks", {}), content.get("former", {})]
    return all(isinstance(table, dict) and all(isinstance(it, str) for it in table.values()) for table in tables)


# `decks` has each of the user's decks by name, since a spreadsheet may save one without its row.
# `former` has the first deck of each name that had no row: what was stored before identities names its deck so.
LEDGER = JsonFile("identities.json", _is_valid, lock=".identities.lock")


def short_hash(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def version_of(cards: Sequence[Mapping[str, Any]]) -> str:
    """Returns a hash of how the cards play. Names, pictures and the order of the rows do not change it."""
    return short_hash(sorted(list(card.values()) for card in played_cards(cards)))


def new_identity() -> str:
    return f"deck-{secrets.token_hex(6)}"


def first_identity(name: str, cards: object) -> str:
    """Returns the identity for one of the user's decks that has none. Every device with that file gives it the same."""
    return f"deck-{short_hash([name, cards])}"


def without_download_number(name: str) -> str:
    """Returns a file's name without the number that a browser gives a second download."""
    return re.sub(r"( ?\(\d+\))+$", "", name)


def file_identity(name: str) -> str:
    """Returns the identity of a file with no row. A second download of it has the same."""
    stem = without_download_number(fold(name))
    return _OF_FILE + ("-".join(re.findall(r"\w+", stem))[:60] or "deck")


def is_of_file(identity: str) -> bool:
    """Returns whether it comes from a file's name, which an unrelated deck may have too."""
    return identity.startswith(_OF_FILE)


def noted(table: str = "decks") -> dict[str, str]:
    """Returns a table of the ledger, which is empty if the ledger cannot be read."""
    with suppress(BadInput):
        return dict(LEDGER.read().get(table, {}))
    return {}


def note(name: str, identity: str | None, is_former: bool = False) -> None:
    """Notes which deck has the name now, if any. Where that cannot be written, the decks' rows still serve."""
    with suppress(BadInput), LEDGER.editing() as content:
        decks = content.setdefault("decks", {})
        for other in [other for other in decks if other == name or decks[other] == identity]:
            del decks[other]
        if identity:
            decks[name] = identity
        if is_former:
            content.setdefault("former", {}).setdefault(name, identity)


def settle(name: str, written: str, cards: object, present: Collection[str]) -> str:
    """Returns the identity of the user's deck with this name, whose row holds `written`, and notes it.

    A file that was copied by hand has the row of another deck that is `present`, and so gets an identity of its own.
    """
    known = noted()
    taken = {identity for other, identity in known.items() if other != name and other in present}
    renamed = (it for other, it in known.items() if other not in present and it == first_identity(other, cards))
    identity = (written not in taken and written) or known.get(name) or next(renamed, first_identity(name, cards))
    if known.get(name) != identity:
        note(name, identity, is_former=not written)
    return identity
