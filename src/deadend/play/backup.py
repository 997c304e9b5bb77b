"""Packs the home folder into one zip, and merges such a zip into another home folder without losing anything."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from deadend.decks import library, storage
from deadend.decks.deck import Deck
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.pictures.find import Bundle
from deadend.decks.pictures.store import stored_bytes
from deadend.errors import BadInput, at, bad
from deadend.files.archive import is_archive, pack, unpack
from deadend.files.disk import MB, explained, home, paths_in, read_bytes, write_atomically
from deadend.files.json_data import parse_json
from deadend.files.json_file import JsonFile
from deadend.play import settings, statistics
from deadend.play.saved_games import SavedGames
from deadend.records.record import only_record_in

FORMAT = 1
MOST_MB = 500
MOST_FILES = 50_000
_MANIFEST = "deadend-backup.json"
_FOLDERS = ("pictures", "decks", "drafts", "saves", "set-aside")  # the rest is caches, and the secret of --lan
_PART = r"[^./\\:\0][^/\\:\0]*"
_PATH = re.compile(rf"({'|'.join(_FOLDERS)})(/{_PART})+|[a-z][\w-]*\.json")
_JSON_FILES = {file.name: file for file in (settings.FILE, statistics.FILE)}
_BOX = "box"  # in a record and in the settings: the name of the owner's deck
Files = dict[str, bytes]


@dataclass
class Restored:
    games: int = 0  # new here, or further on than they were
    decks: int = 0
    results: int = 0
    renamed: dict[str, str] = field(default_factory=dict)  # decks whose name belongs to another deck here
    set_aside: int = 0  # files that could be neither placed nor merged


def backup_bytes() -> bytes:
    """Returns a zip of the saves, statistics, settings, decks, drafts and pictures."""
    with suppress(BadInput):  # so that the statistics know every save as this player's
        SavedGames().catch_up()
    files: Files = {}
    with library.decks_locked():
        for name in library.own_decks():
            storage.finish(library.deck_files()[name])
        room = MOST_MB * MB
        for name, path in _stored_files().items():
            with at(str(path)):
                files[name] = read_bytes(path, MOST_MB)
            room -= len(files[name]) + 2 * len(name) + 200  # with the zip's own bookkeeping
            if room < 0 or len(files) >= MOST_FILES:
                raise bad("backup.too-big", size=MOST_MB, n=MOST_FILES, folder=home())
    played = {label.name: label.played for label in SavedGames().labels()}
    return pack({_MANIFEST: json.dumps({"format": FORMAT, "played": played}).encode(), **files})


def _stored_files() -> dict[str, Path]:
    walks = (os.walk(home() / folder, followlinks=True) for folder in _FOLDERS)
    paths = [*paths_in(home()), *(Path(folder, name) for walk in walks for folder, _, names in walk for name in names)]
    named = {path.relative_to(home()).as_posix(): path for path in sorted(paths) if path.is_file()}
    return {name: path for name, path in named.items() if _PATH.fullmatch(name)}


def restore(data: bytes) -> Restored:
    """Adds a backup's content to the home folder. Doing it again changes nothing, so one that fails can be repeated."""
    files = unpack(data, MOST_MB, MOST_FILES) if is_archive(data) else {}
    played = _read_manifest(files)
    files = {name: content for name, content in files.items() if _PATH.fullmatch(name)}
    restored = Restored()
    with library.decks_locked():
        for name, content in _take(files, "pictures/").items():
            _place(name, content, restored)
        for table in [name for name in files if re.fullmatch(r"decks/[^/]+\.csv", name, re.IGNORECASE)]:
            _restore_deck(table, files, restored)
    known, results = _games_known_here(), _results()
    for name in [name for name in files if "/" not in name]:
        _merge_json(name, files.pop(name), restored)
    for name in sorted(name for name in files if re.fullmatch(r"saves/[^/]+\.json", name)):
        _restore_game(name, files.pop(name), known, played.get(PurePosixPath(name).stem), restored)
    for name, content in files.items():
        _place(name, content, restored)
    restored.results = max(0, _results() - results)
    return restored


def _read_manifest(files: Files) -> dict[str, float]:
    """Returns when each save was last played."""
    with at(_MANIFEST):
        manifest = parse_json(files.pop(_MANIFEST)) if _MANIFEST in files else None
    if not isinstance(manifest, dict) or type(manifest.get("format")) is not int:
        raise bad("backup.not-a-backup")
    if manifest["format"] > FORMAT:
        raise bad("backup.newer")
    played = manifest.get("played")
    times = played.items() if isinstance(played, dict) else ()
    return {name: time for name, time in times if isinstance(time, int | float) and 0 < time < 2**33}


def _take(files: Files, prefix: str) -> Files:
    return {name: files.pop(name) for name in list(files) if name.startswith(prefix)}


def _holds(name: str, data: bytes) -> bool:
    with suppress(BadInput):
        return read_bytes(home() / name, MOST_MB) == data
    return False


def _place(name: str, data: bytes, restored: Restored) -> bool:
    """Writes a file where there is none, and returns whether it did. Beside another file, it is set aside."""
    path = home() / name
    if os.path.lexists(path):
        if not _holds(name, data):
            _set_aside(name, data, restored)
        return False
    with at(str(path)), explained("file.unwritable"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    return True


def _set_aside(name: str, data: bytes, restored: Restored) -> None:
    storage.keep_copy("backup", name.replace("/", " - "), data)
    restored.set_aside += 1


def _restore_deck(table: str, files: Files, restored: Restored) -> None:
    """Restores a deck. If its name is another deck's here, it gets a new one, and its files are set aside too."""
    name = PurePosixPath(table).stem
    own = _take(files, f"decks/{name}/") | {table: files.pop(table)}  # the table last, so that it appears whole
    fits = all(_holds(path, data) or not os.path.lexists(home() / path) for path, data in own.items())
    if fits and (not library.table_of(name) or _holds(table, own[table])):
        restored.decks += not library.table_of(name)
        for path, data in own.items():
            _place(path, data, restored)
        return
    draft = files.pop(f"drafts/{name}.json", None)
    try:
        deck = deck_from_bytes(own[table], table, Bundle(files | own, "decks"))
    except BadInput:
        own |= {f"drafts/{name}.json": draft} if draft else {}
    else:
        if not (new_name := name_of_same(deck)):
            new_name = library.add_deck(deck, name).name
            restored.decks += 1
        restored.renamed |= {name: new_name} if new_name != name else {}
        files |= {f"drafts/{new_name}.json": draft} if draft else {}
    for path, data in own.items():
        if not _holds(path, data):
            _set_aside(path, data, restored)


def name_of_same(deck: Deck) -> str | None:
    """Returns the name of a deck here that differs from this one at most by its files' names and its title's number."""

    def content(of: Deck) -> object:
        titles = {code: re.sub(r" \(\d+\)$", "", title) for code, title in of.theme.get("title", {}).items()}
        cards = [{key: cell for key, cell in card.items() if cell and "picture" not in key} for card in of.cards]
        pictures = {key: stored_bytes(name) for key, name in of.theme.get("pictures", {}).items()}
        return cards, of.theme | {"title": titles, "pictures": pictures}

    names = sorted(library.list_decks(), key=lambda name: name != deck.name)
    wanted = content(deck)
    return next((name for name, here in library.readable_decks(names).items() if content(here) == wanted), None)


def _results() -> int:
    with suppress(BadInput):
        return sum(result is not None for result in statistics.counted().values())
    return 0


def _games_known_here() -> set[str]:
    saved = {label.id for label in SavedGames().labels()}
    with suppress(BadInput):
        SavedGames().catch_up()
        return saved | statistics.started()
    return saved


def _merge_json(name: str, data: bytes, restored: Restored) -> None:
    file = _JSON_FILES.get(name) or JsonFile(name)
    with suppress(BadInput):
        theirs = parse_json(data)
        if isinstance(theirs, dict) and theirs.get("format") == file.read()["format"] and file.is_valid(theirs):
            if isinstance(theirs.get(_BOX), str):
                theirs[_BOX] = restored.renamed.get(theirs[_BOX], theirs[_BOX])
            with file.editing() as content:
                _merge(content, theirs, levels=2)
            return
    _set_aside(name, data, restored)


def _merge(ours: dict[str, Any], theirs: dict[str, Any], levels: int) -> None:
    """Adds what `ours` lacks or holds as null. Below `levels`, a value such as one game's result is never mixed."""
    for key, value in theirs.items():
        if ours.get(key) is None:
            ours[key] = value
        elif isinstance(ours[key], dict) and isinstance(value, dict) and levels > 1:
            _merge(ours[key], value, levels - 1)
        elif isinstance(ours[key], list) and isinstance(value, list):
            ours[key] += [item for item in value if item not in ours[key]]


def _restore_game(name: str, data: bytes, known: set[str], played: float | None, restored: Restored) -> None:
    """Restores a game. Of one that this home has met, it keeps the copy that went further, or both if they parted."""
    if _holds(name, data):
        return
    saves = SavedGames()
    try:
        record = only_record_in(data, name)
        box = record.extras.get(_BOX)
        box = restored.renamed.get(box, box) if isinstance(box, str) else None
        if record.id in known:
            before = {path: path.stat().st_mtime_ns for path in saves.folder.glob(f"{record.id}*.json")}
            path = saves.file(saves.import_record(data, name)).path
            is_new = before.get(path) != path.stat().st_mtime_ns
        else:
            path, is_new = home() / name, _place(name, data, restored)
        if is_new and box and (record := (file := saves.file(path.stem)).read()).extras.get(_BOX) != box:
            record.extras[_BOX] = box
            file.write(record)
    except BadInput:  # damaged, or from a later release: Saved games says which
        path, is_new = home() / name, _place(name, data, restored)
    restored.games += is_new
    if is_new and played:
        with suppress(OSError):
            os.utime(path, (played, played))


def is_backup(data: bytes) -> bool:
    """Returns whether the bytes are a backup's, without unpacking them."""
    return is_archive(data) and _MANIFEST.encode() in data
