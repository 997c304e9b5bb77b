"""Finds the pictures beside a deck's file, or beside it in a zip, and nowhere else."""

import os
import posixpath
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any, Protocol

from deadend.base.errors import MOST_PROBLEMS_SHOWN, BadInput, Place, Problem, at, bad, quote
from deadend.base.files.disk import MB
from deadend.decks import limits
from deadend.decks.columns import Row, in_language
from deadend.decks.look import ICON, icon_in
from deadend.decks.pictures.store import add_picture, add_picture_file, stored_bytes
from deadend.decks.vocabulary import name_key
from deadend.words.catalogue import LANGUAGES, Phrase

# The pictures that belong to no card.
DECK_PICTURES = (
    *("back-main", "back-location", "back-escape", "back-perk", "back-horde"),
    *("poster-cover", "poster-won", "poster-lost", "poster-stand", "poster-finale"),
)
# In order of preference: a photo put beside an exported drawing wins.
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".svg")
UNREAD_SUFFIXES = (".gif", ".bmp", ".tif", ".tiff", ".avif", ".jxl")
EXPORTED_FOLDER = "deck"  # of the pictures in a zip that we write


class Surroundings(Protocol):
    """The files beside a deck's table. Paths are relative, with `/`."""

    def names_in(self, folder: str) -> list[str]:
        """Returns the names of the files and folders in a folder."""

    def picture_folder(self, deck_name: str) -> str:
        """Returns the folder in which pictures are named after the cards."""

    def loose_folders(self) -> list[str]:
        """Returns the folders of pictures that may be this deck's, since they are no other's."""

    def store(self, path: str) -> str | None:
        """Adds a picture to the store, and returns its name there, or None if there is no such file."""


class OutsideFolder(BadInput):
    """A picture that the deck may not read."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))

    def names_in(self, folder: str) -> list[str]:
        try:
            return sorted(os.listdir(self.path / folder))
        except (OSError, ValueError):
            return []

    def picture_folder(self, deck_name: str) -> str:
        names = self.names_in("")
        # On a disk that tells letter cases apart, `Wolves/` may belong to `Wolves.csv` and not to `wolves.csv`.
        taken = {posixpath.splitext(name)[0] for name in names if "." in name}
        return _best_match(deck_name, [name for name in names if name == deck_name or name not in taken])

    def loose_folders(self) -> list[str]:
        """Returns the folder of an unpacked zip, if its table was renamed."""
        has_table = any(name.startswith(EXPORTED_FOLDER + ".") for name in self.names_in(""))
        return [EXPORTED_FOLDER] if not has_table and any(map(_is_picture, self.names_in(EXPORTED_FOLDER))) else []

    def store(self, path: str) -> str | None:
        real = Path(os.path.realpath(self.path / path))
        if not real.is_relative_to(self.path):
            raise _outside(path)
        return add_picture_file(real) if os.path.isfile(real) else None


class Bundle:
    def __init__(self, files: Mapping[str, bytes], folder: str = "") -> None:
        start = folder + "/" if folder else ""
        self.files = {name.removeprefix(start): data for name, data in files.items() if name.startswith(start)}

    def names_in(self, folder: str) -> list[str]:
        start = folder + "/" if folder else ""
        return sorted({name.removeprefix(start).partition("/")[0] for name in self.files if name.startswith(start)})

    def picture_folder(self, deck_name: str) -> str:
        """Returns the folder named after the table. A zip holds one deck, so a renamed table still finds its own."""
        folders = self.loose_folders()
        wishes = [_best_match(deck_name, folders), _best_match(EXPORTED_FOLDER, folders)]
        wishes += folders if len(folders) == 1 else []
        return next((folder for folder in wishes if folder in folders), deck_name)

    def loose_folders(self) -> list[str]:
        return sorted({posixpath.dirname(path) for path in self.files if _is_picture(posixpath.basename(path))})

    def store(self, path: str) -> str | None:
        return add_picture(self.files[path]) if path in self.files else None


def slots_of(card: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yields each picture that the card can have: its key in a theme's `pictures`, and the column that may name it."""
    yield card["id"], "picture"
    if card.get("type") == "character":
        yield f"{card['id']}.dead", "picture_dead"


class PictureSearch:
    """Finds and stores each card's picture: the file that its cell names, or else the one named after its id.

    A picture that cannot be used is only a warning, since the card has another to fall back on.
    """

    def __init__(self, beside: Surroundings, deck_name: str, rows: Sequence[Row]) -> None:
        self.found: dict[str, str] = {}  # a theme's `pictures`
        self.paths: dict[str, str] = {}  # of each picture found
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._beside = beside
        self._names_in = cache(beside.names_in)
        self._stored: dict[str, str | None] = {}  # by path; empty for a picture that cannot be used
        self._room = limits.BUNDLE_MB * MB
        folder = beside.picture_folder(deck_name)
        self._unclaimed: dict[str, list[str]] = {}
        for name in self._names_in(folder):
            self._unclaimed.setdefault(_comparable(name), []).append(posixpath.join(folder, name))
        for place, card in rows:
            for key, column in slots_of(card) if card.get("id") else ():
                named = "" if icon_in(card.get(column)) else str(card.get(column) or "")
                self._look_for(key.lower(), named, (place, Phrase("place.column", name=column)))
        for key in DECK_PICTURES:
            self._look_for(key, "", ())
        self._warn_of_strays(rows)
        if not self._stored:
            cause = Phrase("lint.picture-folder", text=quote(deck_name))
            self.warnings += (Problem(cause, (other + "/",)) for other in beside.loose_folders() if other != folder)

    def _look_for(self, key: str, named: str, place: tuple[Place, ...]) -> None:
        usual, unread = (self._claim(key, suffixes) for suffixes in (SUFFIXES, UNREAD_SUFFIXES))
        try:
            with at(*place):
                first = [self._as_spelt(_inside(named))] if named else []
                used = next((path for path in first + usual if self._store(path, place)), None)
        except BadInput as error:
            self.problems += error.problems
            return
        if used:
            self.found[key], self.paths[key] = str(self._stored[used]), used
            rivals = (path for path in usual if path not in self._stored and not path.lower().endswith(".svg"))
            self.warnings += (Problem(Phrase("lint.rival-picture", text=quote(used)), (path,)) for path in rivals)
        else:
            self.warnings += (Problem(Phrase("lint.picture-format"), (path,)) for path in unread)
        # An imported deck keeps its cells, while its pictures go by the cards' ids: that is no mistake.
        if first and not used and self._stored.get(first[0]) is None:
            cause = "lint.named-format" if named.lower().endswith(UNREAD_SUFFIXES) else "lint.no-picture"
            facts = {"text": quote(named), "icon": quote(ICON + named)}
            self.warnings.append(Problem(Phrase(cause if "." in named else "look.no-file", **facts), place))

    def _claim(self, key: str, suffixes: Sequence[str]) -> list[str]:
        """Returns the files named after the key. Of two that differ in letter case alone, the lower case is first."""
        return [path for suffix in suffixes for path in self._unclaimed.pop(_comparable(key + suffix), [])[::-1]]

    def _as_spelt(self, path: str) -> str:
        """Returns the path as the folder or the zip spells it."""
        found = ""
        for part in path.split("/"):
            found = posixpath.join(found, _best_match(part, self._names_in(found)))
        return found

    def _store(self, path: str, place: tuple[Place, ...]) -> str | None:
        if path not in self._stored and path.lower().endswith(SUFFIXES) and self._room >= 0:
            try:
                with at(path):
                    self._stored[path] = name = self._beside.store(path)
            except OutsideFolder:
                raise
            except BadInput as error:
                self._stored[path] = name = ""
                for problem in error.problems:
                    self.warnings.append(Problem(Phrase("lint.unusable", cause=problem.cause), (*place[:1], path)))
            self._room -= len(stored_bytes(name) or b"") if name else 0
            if self._room < 0:
                raise bad("picture.all-too-big", n=limits.BUNDLE_MB)
        return self._stored.get(path)

    def _warn_of_strays(self, rows: Sequence[Row]) -> None:
        for name, paths in self._unclaimed.items():
            for path in paths:
                if _is_picture(name) and path not in self._stored:
                    cause = Phrase("lint.stray-picture")
                    if len(self.warnings) < MOST_PROBLEMS_SHOWN and (guess := _meant(name, rows)):
                        cause = Phrase("error.suggestion", problem=cause, guess=quote(guess))
                    self.warnings.append(Problem(cause, (path,)))


def _is_picture(file_name: str) -> bool:
    return file_name.lower().endswith(SUFFIXES) and not file_name.startswith(".")


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())


def _best_match(wish: str, names: Sequence[str]) -> str:
    """Returns the name that differs from the wish only in letter case or Unicode form, or else the wish."""
    wanted = _comparable(wish)
    return wish if wish in names else next((name for name in names if _comparable(name) == wanted), wish)


def _meant(file_name: str, rows: Sequence[Row]) -> str | None:
    """Returns the name that the file should have, if it is nearly a card's id or name, or a word of one."""
    stem, suffix = posixpath.splitext(file_name)
    keys = {key: key for key in DECK_PICTURES}
    for _, card in rows:
        card_id = str(card.get("id") or "")
        for label in (card_id, *(in_language(card, "name", language) for language in LANGUAGES)) if card_id else ():
            keys.setdefault(name_key(label[: limits.NAME_LENGTH]), card_id)
    typed, state = name_key(stem), ""
    if typed.endswith("-dead") and typed not in keys:
        typed, state = typed.removesuffix("-dead"), ".dead"
    near = [key for key in keys if key == typed] or [key for key in keys if typed in key.split("-")]
    near = near or get_close_matches(typed, keys, n=1)
    guess = keys[near[0]] + state + suffix if near else None
    return None if guess == file_name else guess


def _inside(named: str) -> str:
    path = PureWindowsPath(named)  # which knows both kinds of slash, and drives
    if path.anchor or ".." in path.parts or ":" in named or "\0" in named:
        raise _outside(named)
    return path.as_posix()


def _outside(path: str) -> OutsideFolder:
    return OutsideFolder(Problem(Phrase("picture.outside", text=quote(path))))
