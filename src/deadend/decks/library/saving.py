"""Saves, updates and deletes the user's decks."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from copy import copy
from itertools import count
from pathlib import Path

from deadend.base.errors import BadInput, at, bad, misspelt, quote
from deadend.base.files.disk import explained, read_bytes
from deadend.decks import identity, limits
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import slug
from deadend.decks.formats.picture_files import picture_keys
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library import earlier, storage
from deadend.decks.library.finding import (
    SHIPPED,
    DeckFile,
    deck_files,
    default_deck,
    draft_file,
    is_shipped,
    name_of,
    own_decks,
    own_decks_folder,
    read_deck_file,
    readable_decks,
    table_of,
)
from deadend.decks.library.own_lessons import offer_lessons, own_lessons
from deadend.decks.library.picture_folder import folder_of, plan_folder
from deadend.decks.library.storage import decks_locked
from deadend.words.catalogue import LANGUAGES
from deadend.words.locale import system_language
from deadend.words.text import numbered, shorten

DEVICE_NAME = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # which Windows refuses for a file, with any ending
_NAME = re.compile(rf"(?!({DEVICE_NAME.pattern})$)\w([\w -]{{0,{limits.ID_LENGTH - 2}}}\w)?", re.IGNORECASE)


def usable_name(wish: str) -> str:
    """Returns the wish itself if a deck can be called so, or else its plain letters."""
    return next(name for name in (wish, slug(wish)[: limits.ID_LENGTH].strip("-"), "deck") if _NAME.fullmatch(name))


def free_name(wish: str) -> str:
    """Returns a name like `wish` that no deck has. Hold `decks_locked` until it is taken."""
    stem = slug(wish)[: limits.ID_LENGTH - 8].strip("-")
    return next(filter(is_free, numbered(stem if _NAME.fullmatch(stem) else "deck")))


def is_free(name: str) -> bool:
    """Returns whether no deck has the name, and no folder of pictures that an earlier deck left."""
    return not table_of(name) and not os.path.lexists(folder_of(own_decks_folder() / f"{name}.csv"))


def save_deck(deck: Deck, name: str | None = None, replace: bool = False, as_itself: bool = False) -> Deck:
    """Saves the deck among the user's, and returns it as it now loads.

    Only `replace` lets it take a name in use. It is then a new version of that deck, and the old one is kept.
    Under a new name it is a new deck, unless it brings an identity that no deck here has, or comes `as_itself`.
    Either way its lessons come along.
    """
    with decks_locked():
        saved = _save(deck, deck.name if name is None else name, replace, as_itself)
        offer_lessons(saved, own_lessons(deck))
    return saved


def _save(deck: Deck, name: str, replace: bool, as_itself: bool) -> Deck:
    if is_shipped(name):
        raise bad("deck.shipped", text=quote(name))
    if not (table := table_of(name)):
        if not _NAME.fullmatch(name):
            raise bad("deck.bad-name", text=quote(name), n=limits.ID_LENGTH)
        table = own_decks_folder() / f"{name}.csv"
        storage.finish(table)
        storage.set_aside(name, draft_file(name))  # of a deck that once had this name
        return _write(
            _known_as(deck, deck.identity if as_itself else _free_identity(deck)),
            table,
            None,
            None,
            leave=own_decks(),
        ).deck
    if not replace:
        raise bad("deck.name-taken", text=quote(name))
    storage.finish(table)
    with at(str(table)):
        old_table = read_bytes(table, limits.BUNDLE_MB)
    old = readable_decks([table.stem]).get(table.stem)
    storage.keep_copy(table.stem, table.name, old_table)
    if old:
        earlier.keep(old)
    deck = _known_as(deck, identity.noted().get(table.stem) or (old.identity if old else _free_identity(deck)))
    return _write(deck, table, old, old_table, leave=set(own_decks()) - {table.stem}, keep_old=True).deck


def _free_identity(deck: Deck) -> str:
    is_its_own = identity.WRITTEN.fullmatch(deck.identity) and not identity.is_of_file(deck.identity)
    return deck.identity if is_its_own and not name_of(deck.identity) else identity.new_identity()


def _known_as(deck: Deck, its_identity: str) -> Deck:
    deck = copy(deck)
    deck.identity = its_identity
    return deck


def bring_back(version: earlier.Version) -> Deck:
    """Restores an earlier version: over its deck, whose present version is kept in turn, or else as it was deleted."""
    with decks_locked():
        name = name_of(version.deck.identity)
        if name and not is_shipped(name):
            return save_deck(version.deck, name, replace=True)
        return add_deck(version.deck, version.deck.name, as_itself=not name)


def add_deck(deck: Deck, wish: str, as_itself: bool = False) -> Deck:
    """Saves the deck under a name and a title that no other deck has, and returns it as it now loads."""
    titles = deck.theme.get("title", {})
    with decks_locked():
        name = wish if _NAME.fullmatch(wish) and is_free(wish) else free_name(wish)
        taken = _titles() if titles else set()
        if taken.intersection(titles.values()):
            short = {code: shorten(title, limits.TERM_LENGTH - 8) for code, title in titles.items()}
            tries = ({code: f"{title} ({n})" for code, title in short.items()} for n in count(2))
            deck = copy(deck)
            deck.theme = deck.theme | {"title": next(each for each in tries if taken.isdisjoint(each.values()))}
        return save_deck(deck, name, as_itself=as_itself)


def _titles() -> set[str]:
    """Returns every deck's title in every language, without reading any picture."""
    titles: set[str] = set()
    for table in deck_files().values():
        with suppress(BadInput):
            titles.update(map(deck_from_bytes(read_bytes(table, limits.FILE_MB), table.name).title, LANGUAGES))
    return titles.union(map(default_deck().title, LANGUAGES))


def save_over(old: DeckFile, deck: Deck) -> DeckFile:
    """Saves an edit of one of the user's decks. Raises `BadInput` if its table has changed since `old` was read."""
    if is_shipped(old.deck.name):
        raise bad("deck.shipped", text=quote(old.deck.name))
    with decks_locked():
        if not (table := deck_files(strict=True).get(old.deck.name)):
            raise bad("decks.changed")
        return _write(_known_as(deck, old.deck.identity), table, old.deck, old.table)


def delete_deck(name: str) -> None:
    """Deletes the deck, and those of its pictures that we wrote and that no other deck names.

    It is kept among the earlier versions.
    """
    with decks_locked():
        files = deck_files(strict=True)
        if name not in files:
            with at(name):
                raise misspelt("deck.unknown", name, files)
        table = files[name]
        if table.parent == SHIPPED:
            raise bad("deck.shipped-stays", text=quote(name))
        storage.finish(table)
        with at(str(table)), explained("file.unreadable"):
            old = table.read_bytes() if os.path.exists(table) else None
            ours = storage.written_pictures(table)
        for deck in readable_decks([name]).values():
            earlier.keep(deck)
        named = {file for files in _named_by_others(table, ours).values() for file in files}
        unused = [file for file in ours if file not in named]
        storage.replace_files(table, old, None, {}, unused, disposable=unused)
        identity.note(name, None)
        storage.set_aside(name, draft_file(name))


def _write(
    deck: Deck,
    table: Path,
    old: Deck | None,
    old_table: bytes | None,
    leave: Collection[str] = (),
    keep_old: bool = False,
) -> DeckFile:
    plan = plan_folder(deck, table, old, leave)
    data = _table_bytes(plan.deck)
    deck_from_bytes(data, table.name)  # what could not be read back must not replace anything
    borrowers = _named_by_others(table, plan.remove)
    for other in readable_decks(borrowers):
        _stop_borrowing(other, folder_of(table).name)
    replaced = set(picture_keys(deck)).intersection(old.theme.get("pictures", ())) if old else set()
    disposable = [] if keep_old or borrowers else [file for file, key in plan.remove.items() if key in replaced]
    storage.replace_files(table, old_table, data, plan.add, plan.remove, disposable)
    return read_deck_file(table)


def _table_bytes(deck: Deck) -> bytes:
    """Returns the CSV file that this computer's spreadsheet program expects."""
    return deck_bytes(deck, "csv", system_language())


def _named_by_others(table: Path, files: Collection[str]) -> dict[str, list[str]]:
    """Returns which of these files each other deck's table mentions. It works on tables that have problems too."""
    named = {}
    for name, other in deck_files().items() if files else ():
        if other != table and other.parent != SHIPPED:
            with suppress(BadInput):
                text = read_bytes(other, limits.FILE_MB).lower().replace(b"\0", b"").replace(b"\\", b"/")
                named[name] = [file for file in files if os.fsencode(f"/{file}").lower() in text]
    return {name: mentioned for name, mentioned in named.items() if mentioned}


def _stop_borrowing(name: str, lender: str) -> None:
    """Gives the deck its own copy of each picture that it shows from the folder `lender`."""
    table, old = deck_files()[name], read_deck_file(name)
    plan = plan_folder(old.deck, table, old.deck, leave=[lender])
    if plan.add:
        storage.replace_files(table, old.table, _table_bytes(plan.deck), plan.add, plan.remove, ())
