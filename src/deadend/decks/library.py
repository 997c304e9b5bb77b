"""Finds, loads, saves and deletes the decks that have a name, ours and the user's."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from copy import copy
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from deadend.decks import earlier, identity, limits, storage
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import slug
from deadend.decks.formats.export import deck_bytes
from deadend.decks.formats.read import deck_from_bytes, deck_from_text, most_mb
from deadend.decks.picture_folder import folder_of, picture_keys, plan_folder
from deadend.decks.pictures.find import Folder
from deadend.decks.storage import decks_locked as decks_locked
from deadend.errors import BadInput, at, bad, misspelt, quote
from deadend.files.disk import explained, home, paths_in, read_bytes
from deadend.words.catalogue import LANGUAGES
from deadend.words.locale import system_language
from deadend.words.text import numbered, shorten

SHIPPED = Path(__file__).parent / "shipped"
DEFAULT_DECK = "classic"
_NAME = re.compile(rf"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w([\w -]{{0,{limits.ID_LENGTH - 2}}}\w)?", re.IGNORECASE)


class DeckFile(NamedTuple):
    """A deck, and the bytes of the table that it was read from."""

    deck: Deck
    table: bytes


def own_decks_folder() -> Path:
    return home() / "decks"


def draft_file(name: str) -> Path:
    return home() / "drafts" / f"{name}.json"


def deck_files(strict: bool = False) -> dict[str, Path]:
    """Returns the table of each deck that has a name: ours, then the user's. A user's deck never hides one of ours.

    Unless `strict`, a folder that cannot be read is passed over, so that the other decks can be played.
    """
    files = {DEFAULT_DECK: SHIPPED / f"{DEFAULT_DECK}.csv"}
    for folder in (SHIPPED, own_decks_folder()):
        with suppress(*() if strict else [BadInput]):
            for path in paths_in(folder):
                if path.suffix.lower() == ".csv" and not path.name.startswith("."):
                    files.setdefault(path.stem, path)
    return files


def list_decks() -> list[str]:
    """Returns the names that `load_deck` knows."""
    return list(deck_files())


def is_shipped(name: str) -> bool:
    return name.lower() in (path.stem for path in SHIPPED.glob("*.csv"))


def load_deck(deck: str | os.PathLike[str] = DEFAULT_DECK) -> Deck:
    """Returns the deck with this name, or in this CSV, xlsx, ods, JSON or zip file.

    Raises `BadInput` with every problem.
    """
    return read_deck_file(deck).deck


def read_deck_file(deck: str | os.PathLike[str]) -> DeckFile:
    """Returns a deck with its table's bytes. It never sees half of a change to one of the user's decks."""
    if not isinstance(deck, str | os.PathLike):
        raise bad("deck.not-a-deck", text=quote(deck))
    named = deck_files()
    with at(os.fspath(deck)):
        path = named.get(deck, Path(deck)) if isinstance(deck, str) else Path(deck)
        if isinstance(deck, str) and not (os.path.exists(path) and deck) and not path.suffix:
            raise misspelt("deck.unknown", deck, deck_files(strict=True))
        with explained("file.unreadable"):
            in_home = os.path.realpath(path.parent) == os.path.realpath(own_decks_folder())
        is_own = in_home and own_decks_folder() / path.name == named.get(path.stem)
        found = storage.read_whole(path, _read) if is_own else _read(path)
    written = found.deck.given_identity
    if is_own:
        found.deck.identity = identity.settle(path.stem, written, found.deck.cards, named)
    elif path.parent == SHIPPED:
        found.deck.identity = written or path.stem
    return found


def _read(path: Path) -> DeckFile:
    # The classic pictures are every deck's to fall back on, so no deck needs to carry them.
    beside = None if path == SHIPPED / f"{DEFAULT_DECK}.csv" else Folder(path.parent)
    table = read_bytes(path, most_mb(path.name))
    if path.parent == SHIPPED:  # ours are UTF-8, which spares every start the import of a decoder
        return DeckFile(deck_from_text(table.decode("utf-8-sig"), path.stem, beside), table)
    return DeckFile(deck_from_bytes(table, path.name, beside), table)


@cache
def default_deck() -> Deck:
    """Returns the classic deck, which is read once."""
    return load_deck()


def as_deck(deck: Deck | str | os.PathLike[str] | None) -> Deck:
    return deck if isinstance(deck, Deck) else load_deck(DEFAULT_DECK if deck is None else deck)


def readable_decks(names: Collection[str]) -> dict[str, Deck]:
    """Returns those of the named decks that load."""
    decks = {}
    for name in names:
        with suppress(BadInput):
            decks[name] = load_deck(name)
    return decks


def identities() -> dict[str, str]:
    """Returns every deck's identity, by name. A deck whose table has problems has the one that it had last."""
    own = own_decks()
    found = identity.noted() | {name: deck.identity for name, deck in readable_decks(own).items()}
    shipped = {name: _shipped(name)[0] for name in list_decks() if name not in own}
    return shipped | {name: found[name] for name in own if name in found}


def name_of(wanted: str) -> str | None:
    """Returns the name of the deck here that has this identity."""
    if wanted in list_decks() and is_shipped(wanted) and _shipped(wanted)[0] == wanted:
        return wanted
    likely = [name for name, its in identity.noted().items() if its == wanted and name in own_decks()]
    if any(deck.identity == wanted for deck in readable_decks(likely).values()):
        return likely[0]
    return next((name for name, its in identities().items() if its == wanted), None)


def find(wanted: str) -> Deck | None:
    """Returns the deck with this identity as it is here now, unless it has gone or has problems."""
    return readable_decks([name]).get(name) if (name := name_of(wanted)) else None


def latest(deck: Deck) -> Deck:
    """Returns the deck as it is here now, or else as it is given."""
    return find(deck.identity) or deck


def identity_by_name(name: str, version: str | None = None) -> str:
    """Returns the identity of the deck that a game or a result means, if it was stored with only the deck's name."""
    if name == name.lower() and is_shipped(name):
        its_identity, its_version = _shipped(name)
        # The classic cards never change, so other cards under that name came from a file.
        return its_identity if name != DEFAULT_DECK or version in (None, its_version) else identity.file_identity(name)
    if former := identity.noted("former").get(name):
        return former
    with suppress(BadInput):  # a game in a file of its own needs no home folder
        if name in own_decks() and name not in identity.noted():
            return load_deck(name).identity
    # A site that was built again from "wolves (1).zip" used to call its deck wolves-1.
    stem = re.sub(r"-\d+$", "", name)
    is_the_sites = stem == stem.lower() and is_shipped(stem) and _shipped(stem)[0] != stem
    return _shipped(stem)[0] if is_the_sites else identity.file_identity(name)


@cache
def _shipped(name: str) -> tuple[str, str]:
    """Returns the identity and the version of a deck that comes with the program, without reading any picture."""
    deck = deck_from_text((SHIPPED / f"{name}.csv").read_bytes().decode("utf-8-sig"), name)
    return deck.given_identity or name, deck.version


def own_decks() -> list[str]:
    return [name for name, path in deck_files().items() if path.parent != SHIPPED]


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


def table_of(name: str) -> Path | None:
    """Returns the table of the deck with this name, in any letter case."""
    return {other.lower(): path for other, path in deck_files(strict=True).items()}.get(name.lower())


def save_deck(deck: Deck, name: str | None = None, replace: bool = False, as_itself: bool = False) -> Deck:
    """Saves the deck among the user's, and returns it as it now loads.

    Only `replace` lets it take a name in use. It is then a new version of that deck, and the old one is kept.
    Under a new name it is a new deck, unless it brings an identity that no deck here has, or comes `as_itself`.
    """
    name = deck.name if name is None else name
    if is_shipped(name):
        raise bad("deck.shipped", text=quote(name))
    with decks_locked():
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


def change_deck(name: str, change: Callable[[Deck | None], Deck]) -> Deck:
    """Reads, changes and saves one of the user's decks under the lock. `change` gets None if there is none yet."""
    with decks_locked():
        if not (table := table_of(name)):
            return save_deck(change(None), name)
        old = read_deck_file(table.stem)
        return save_over(old, change(old.deck)).deck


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
