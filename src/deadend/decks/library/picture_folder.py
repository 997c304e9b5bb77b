"""Works out what must change in the folder beside a table, so that the table finds exactly its deck's pictures."""

import os
from collections import defaultdict
from collections.abc import Collection
from copy import copy
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from deadend.decks.deck import Deck
from deadend.decks.formats.picture_files import as_file, picture_keys
from deadend.decks.pictures.find import SUFFIXES, Folder, PictureSearch, slots_of
from deadend.decks.pictures.store import same_picture, stored_bytes
from deadend.words.catalogue import Phrase


class FolderPlan(NamedTuple):
    deck: Deck  # without the cells that would lead to another picture than its own
    add: dict[str, bytes]  # by file name
    remove: dict[str, str]  # the files that are in the way, each with its picture's key
    needed: set[str]  # the names of the files that the deck will use


def folder_of(table: Path) -> Path:
    """Returns the table's folder of pictures, in the spelling that it has on the disk if it exists."""
    return table.parent / Folder(table.parent).picture_folder(table.stem)


def plan_folder(deck: Deck, table: Path, old: Deck | None = None, leave: Collection[str] = ()) -> FolderPlan:
    """Returns the changes for writing `deck` to `table`, in place of `old`, if that could be read.

    A picture that the table would find anyway stays the designer's own file, unless it is in a folder named in `leave`.
    """
    there = PictureSearch(Folder(table.parent), table.stem, [(Phrase("place.card"), card) for card in deck.cards])
    folder, wanted, keys = folder_of(table), deck.theme.get("pictures", {}), picture_keys(deck)
    paths = {key: PurePosixPath(path) for key, path in there.paths.items()}
    own = {key: path.name for key, path in paths.items() if path.parts[:-1] == (folder.name,)}
    named_after = _files_by_key(folder)
    old_keys = set(picture_keys(old) if old else [] if os.path.exists(table) else keys)

    def is_wrong(key: str) -> bool:
        found = there.found.get(key)
        if key not in wanted:  # a card that joins a deck takes the picture that was waiting for it
            return key in old_keys if found else bool(there.problems and named_after[key])
        if found and paths[key].parts[0] in leave:
            return True
        return not (found and same_picture(found, wanted[key])) and stored_bytes(wanted[key]) is not None

    wrong = list(filter(is_wrong, keys))
    dropped = (old.theme.get("pictures", {}).keys() if old else set()) - {*keys, *wanted}
    remove = {name: key for key in dropped for name in named_after[key] if name not in own.values()}
    for key in wrong:  # it grows, when a cell names a file that goes
        remove |= dict.fromkeys(named_after[key], key)
        wrong += [other for other, name in own.items() if name in named_after[key] and other not in wrong]
    add = dict(file for key in wrong if key in wanted and (file := as_file(key, wanted[key])))
    misleading = {key for key in wrong if key in paths and own.get(key) not in named_after[key]}
    needed = {*add, *(name for key, name in own.items() if key not in wrong)}
    return FolderPlan(_without_cells(deck, misleading), add, remove, needed)


def _files_by_key(folder: Path) -> defaultdict[str, list[str]]:
    files = defaultdict(list)
    for name in Folder(folder.parent).names_in(folder.name):
        stem, suffix = os.path.splitext(name.lower())
        if suffix in SUFFIXES:
            files[stem].append(name)
    return files


def _without_cells(deck: Deck, keys: Collection[str]) -> Deck:
    cleared = copy(deck)
    cleared.cards = [
        card | {column: "" for key, column in slots_of(card) if key in keys and column in card} for card in deck.cards
    ]
    return cleared
