"""Packs the home folder into one zip. `restoring` merges such a zip into another."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.archive import is_archive, pack
from deadend.base.files.disk import MB, home, names_in, paths_in, read_bytes
from deadend.career import results_file
from deadend.decks import identity, library
from deadend.decks.deck import Deck
from deadend.decks.formats.picture_files import picture_files
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.decks.lesson import Lesson
from deadend.decks.library import earlier, own_lessons, storage
from deadend.decks.library.picture_folder import folder_of
from deadend.decks.pictures.find import Bundle
from deadend.decks.pictures.store import STORED_NAME
from deadend.play.saved_games import SavedGames

FORMAT = 3
MOST_MB = 500
MOST_FILES = 50_000
MANIFEST = "deadend-backup.json"
# The rest of the home folder is caches, the secret of --lan, and whatever else the user keeps there.
_FOLDERS = ("pictures", "decks", "drafts", "saves", "set-aside", earlier.FOLDER, own_lessons.FOLDER)
_PART = r"[^./\\:\0][^/\\:\0]*"
PATH = re.compile(rf"({'|'.join(_FOLDERS)})(/{_PART})+|(results|settings|left-out|box)(-damaged(-\d+)?)?\.json")
Files = dict[str, bytes]


class PackedDecks(Bundle):
    """A backup's folder of decks. Unlike a deck's zip, it has no loose pictures for a table to take as its own."""

    def __init__(self, files: Files) -> None:
        super().__init__(files, "decks")

    def loose_folders(self) -> list[str]:
        return []

    def picture_folder(self, deck_name: str) -> str:
        return next((name for name in self.names_in("") if name.lower() == deck_name.lower()), deck_name)


def is_backup(data: bytes) -> bool:
    """Returns whether the bytes are a backup's, without unpacking them."""
    return is_archive(data) and MANIFEST.encode() in data


def backup_bytes() -> bytes:
    """Returns a zip of the saves, statistics, settings, decks, drafts, pictures and lessons. It need write nothing."""
    with suppress(BadInput):  # so that the statistics know every save as this player's
        SavedGames().catch_up()
    labels = list(SavedGames().labels())
    with ExitStack() as held:
        try:
            held.enter_context(library.decks_locked())
            for name in library.own_decks():
                storage.finish(library.deck_files()[name])
        except BadInput as error:
            if error.problems[0].cause.key != "file.unwritable":  # where nothing can be written, nothing changes
                raise
        identities = {name: its for name, its in library.identities().items() if its != name}  # all but ours
        decks = library.readable_decks(identities)
        own = {f"saves/{label.name}.json" for label in labels if label.id} | {_table(name) for name in decks}
        files = _read_all(_stored_files(own))
        for name, deck in decks.items():
            files = _missing_files(name, deck, files) | _missing_lessons(name, deck) | files
        notes = {
            name: {"identity": its, "edited": edited(name)} for name, its in identities.items() if _table(name) in files
        }
    with suppress(BadInput):
        if results_file.FILE.name in files:  # in today's format, whichever the file has
            files[results_file.FILE.name] = json.dumps(results_file.FILE.read()).encode() + b"\n"
    former = {name: library.identity_by_name(name) for name in {*identity.noted("former"), *decks}}
    played = {label.name: label.played for label in labels}
    manifest = {"format": FORMAT, "played": played, "decks": notes, "former": dict(sorted(former.items()))}
    return pack({MANIFEST: json.dumps(manifest).encode(), **files})


def edited(name: str) -> float:
    """Returns when one of the user's decks last changed, in seconds since 1970. A site's own deck has no such time."""
    table = library.deck_files()[name]
    times = [0.0]
    for path in [] if library.is_shipped(name) else [table, *paths_in(folder_of(table))]:
        with suppress(OSError):
            times.append(path.stat().st_mtime)
    return max(times)


def _table(name: str) -> str:
    return f"decks/{library.deck_files()[name].name}"


def _stored_files(own: set[str]) -> Iterator[tuple[str, Path]]:
    """Yields the files to pack. Of what a link leads to outside the home folder, only the user's `own` files go."""
    top = home()
    walks = (os.walk(top / folder) for folder in _FOLDERS)
    folders = [(Path(folder).relative_to(top).as_posix(), names) for walk in walks for folder, _, names in walk]
    found = [*names_in(top), *(f"{folder}/{name}" for folder, names in folders for name in names)]
    inside = Path(os.path.realpath(top))
    for name in sorted(found):
        path = top / name
        if PATH.fullmatch(name) and path.is_file():
            is_picture = STORED_NAME.fullmatch(path.name) and path.parent.name == "pictures"
            if name in own or is_picture or Path(os.path.realpath(path)).is_relative_to(inside):
                yield name, path


def _read_all(paths: Iterator[tuple[str, Path]]) -> Files:
    files, room = {}, MOST_MB * MB
    for name, path in paths:
        with at(str(path)):
            files[name] = read_bytes(path, MOST_MB)
        room -= len(files[name]) + 2 * len(name) + 200  # with the zip's own bookkeeping
        if room < 0 or len(files) >= MOST_FILES:
            raise bad("backup.too-big", size=MOST_MB, n=MOST_FILES, folder=home())
    return files


def _missing_lessons(name: str, deck: Deck) -> Files:
    """Returns the deck's lessons, which may have come with a site, or lie in a linked folder."""
    paths = [*own_lessons.lesson_files(library.SHIPPED, name), *own_lessons.kept_files(deck.identity)]
    return {
        f"{own_lessons.FOLDER}/{own_lessons.place_of(deck.identity, lesson).name}": lesson.as_bytes()
        for lesson in map(own_lessons.lesson_in, paths)
        if isinstance(lesson, Lesson)
    }


def _missing_files(name: str, deck: Deck, files: Files) -> Files:
    """Returns what the deck needs beside the packed files: all of it in a site, or its pictures in a linked folder."""
    table, found = _table(name), {}
    with suppress(BadInput):
        found = deck_from_bytes(files.get(table, b""), table, PackedDecks(files)).theme.get("pictures", {})
    pictures = {f"decks/{name}/{it}": data for it, data in picture_files(deck).items() if Path(it).stem not in found}
    return pictures if table in files else pictures | {table: deck_bytes(deck, "csv")}
