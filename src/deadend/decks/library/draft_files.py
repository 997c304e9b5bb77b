"""Saves edits: into the deck's own file if they pass the checks, and until then into a draft.

Hold `decks_locked` from reading a deck to writing it.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from deadend.base.errors import BadInput, at, bad, quote
from deadend.base.files.disk import MB, explained, read_bytes, write_atomically
from deadend.base.files.json_data import parse_json
from deadend.decks import limits
from deadend.decks.deck import Deck
from deadend.decks.draft import Draft
from deadend.decks.identity import IDENTITY
from deadend.decks.library import DeckFile, add_deck, draft_file, earlier, is_shipped, read_deck_file, save_over
from deadend.decks.library.storage import digest, files_set_aside, keep_copy, set_aside
from deadend.decks.pictures.store import former_names, same_picture
from deadend.decks.theme import check_theme, texts_of
from deadend.engine.cards import TYPES

FORMAT = 1
_DRAFT_MB = 2 * limits.FILE_MB


@dataclass
class OnDisk:
    """A deck's file together with its draft."""

    file: DeckFile
    draft: Draft
    unfinished: bool = False  # whether `draft` is ahead of `deck`
    hold: str = ""  # why it cannot be edited: `shipped`, `overtaken` or `damaged`
    revision: str = ""  # changes with the table, the pictures and the draft

    @property
    def deck(self) -> Deck:
        """What the deck's file holds, and so what is played."""
        return self.file.deck

    @property
    def name(self) -> str:
        return self.deck.name

    def check_editable(self) -> None:
        if self.hold:
            raise bad("deck.shipped", text=quote(self.name)) if self.hold == "shipped" else bad("editor.on-hold")


def read_deck(name: str) -> OnDisk:
    """Returns the deck with this name, and its draft."""
    return _with_draft(read_deck_file(name))


def write_draft(found: OnDisk, draft: Draft) -> OnDisk:
    """Saves the draft, and returns what the files hold then."""
    found.check_editable()
    try:
        deck = draft.deck(found.name)
    except BadInput:
        _keep_unfinished(found, draft)
        return _with_draft(found.file)
    saved = save_over(found.file, deck)
    with at(str(draft_file(found.name))), explained("file.unwritable"):
        if found.unfinished:
            draft_file(found.name).unlink(missing_ok=True)
    return _with_draft(saved)


def keep_both(found: OnDisk) -> Deck:
    """Saves the file that overtook the draft as a new deck, which it returns, and lets the draft go on."""
    other = add_deck(found.deck, found.name)
    _keep_unfinished(found, found.draft)
    return other


def has_draft(name: str) -> bool:
    return not is_shipped(name) and os.path.exists(draft_file(name))


def set_draft_aside(name: str) -> None:
    set_aside(name, draft_file(name))


def keep_as_it_is(found: OnDisk) -> None:
    """Keeps the deck among its earlier versions, and a copy of any draft among those set aside."""
    earlier.keep(found.deck)
    if found.unfinished:
        keep_copy(found.name, draft_file(found.name).name, _draft_bytes(found, found.draft))


def drafts_set_aside(name: str, identity: str) -> Iterator[tuple[str, int, Draft]]:
    """Yields each with a key and the time of its last edit. Those of a deck that once had this name are left out."""
    for path in (path for path in files_set_aside(name) if path.suffix == ".json"):
        with suppress(BadInput):
            content = parse_json(data := read_bytes(path, _DRAFT_MB))
            if isinstance(content, dict) and content.get(IDENTITY, identity) == identity:
                yield digest(data), int(path.stat().st_mtime), _parsed(data)[1]


def _with_draft(file: DeckFile) -> OnDisk:
    name, fingerprint = file.deck.name, _fingerprint(file.deck)
    found, kept = OnDisk(file, Draft.of(file.deck), hold="shipped" if is_shipped(name) else ""), b""
    if not found.hold and os.path.exists(draft_file(name)):
        try:
            base, found.draft = _parsed(kept := read_bytes(draft_file(name), _DRAFT_MB))
            is_current = base == fingerprint or base == _former_fingerprint(file.deck, found.draft)
            found.unfinished, found.hold = True, "" if is_current else "overtaken"
        except BadInput:
            found.hold = "damaged"
    found.revision = digest(file.table + fingerprint.encode() + kept)
    return found


def _draft_bytes(found: OnDisk, draft: Draft) -> bytes:
    head = {"format": FORMAT, IDENTITY: found.deck.identity, "base": _fingerprint(found.deck)}
    return json.dumps(head | asdict(draft)).encode()


def _keep_unfinished(found: OnDisk, draft: Draft) -> None:
    data = _draft_bytes(found, draft)
    if len(data) > _DRAFT_MB * MB:
        raise bad("file.too-big", n=_DRAFT_MB)
    path = draft_file(found.name)
    with at(str(path)):
        with explained("file.unwritable"):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)


def _fingerprint(deck: Deck, **changes: object) -> str:
    return digest(json.dumps([deck.cards, deck.theme | changes, deck.columns], sort_keys=True).encode())


def _former_fingerprint(deck: Deck, draft: Draft) -> str:
    """Returns the deck's fingerprint under its pictures' old names. A draft has it until its next edit."""
    drafted, pictures = draft.theme.get("pictures", {}), {}
    for key, name in deck.theme.get("pictures", {}).items():
        pictures[key] = drafted[key] if same_picture(drafted.get(key, ""), name) else former_names().get(name, name)
    return _fingerprint(deck, pictures=pictures)


def _parsed(data: bytes) -> tuple[str, Draft]:
    match parse_json(data):
        case {"format": 1, "base": str(base), "cards": list(cards), "theme": dict(theme), "columns": list(columns)}:
            ids = {card["id"] for card in cards if _is_card(card)}
            if len(ids) == len(cards) <= limits.KINDS and all(isinstance(column, str) for column in columns):
                _check_theme(theme)
                return base, Draft(cards, theme, columns)
    raise bad("editor-hold.damaged")


def _is_card(card: object) -> bool:
    match card:
        case {"id": str(), "type": str(kind), "count": int() | str(), "value": int() | str(), "ability": str()}:
            return kind in TYPES
    return False


def _check_theme(theme: dict[str, Any]) -> None:
    """Checks its shape, and not the length of its texts."""
    check_theme({part: theme[part] for part in ("notes", "pictures", "rules") if part in theme})
    texts = texts_of(theme).values() if isinstance(theme.get("words", {}), dict) else [None]
    if not all(isinstance(own, dict) and all(isinstance(text, str) for text in own.values()) for own in texts):
        raise bad("theme.not-an-object")
