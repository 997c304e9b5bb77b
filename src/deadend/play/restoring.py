"""Merges a backup into the home folder. Nothing is lost, and two homes that have opened each other's then agree."""

import json
import os
import re
from collections import defaultdict
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.archive import is_archive, unpack
from deadend.base.files.disk import explained, home, paths_in, read_bytes, write_atomically
from deadend.base.files.json_data import parse_json
from deadend.base.files.json_file import JsonFile
from deadend.career import results_file, statistics
from deadend.decks import identity, library
from deadend.decks.deck import Deck
from deadend.decks.formats.picture_files import picture_keys
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.lesson import Lesson, lesson_from_bytes
from deadend.decks.library import earlier, own_lessons, storage
from deadend.decks.library.picture_folder import folder_of
from deadend.decks.library.sharing import as_published
from deadend.play import settings
from deadend.play.backup import FORMAT, MANIFEST, MOST_FILES, MOST_MB, PATH, Files, PackedDecks, edited
from deadend.play.my_box import shelf
from deadend.play.referee import learned_box
from deadend.play.save_labels import save_names
from deadend.play.saved_games import SavedGames
from deadend.records.record import Record, only_record_in
from deadend.records.save_file import SaveFile

_BOX = "box"  # in a record and in the settings: the owner's deck, by identity or, from before those, by name


@dataclass
class Restored:
    games: int = 0  # new here, or further on than they were
    decks: int = 0
    results: int = 0
    renamed: dict[str, str] = field(default_factory=dict)  # decks that have another name here
    updated: list[str] = field(default_factory=list)  # decks of which the backup had a later version
    kept: list[str] = field(default_factory=list)  # decks of which it had an earlier one that was not here
    lessons: int = 0  # new here, or better than they were
    box: str = ""  # whether its learned box was `merged` into this one or put `aside`, if it held anything new
    set_aside: int = 0  # files that could be neither placed nor merged


def restore(data: bytes) -> Restored:
    """Adds a backup's content to the home folder. Doing it again changes nothing, so one that fails can be repeated."""
    return _Restore(unpack(data, MOST_MB, MOST_FILES) if is_archive(data) else {}).run()


class _ListedGames(SavedGames):
    """The saved games, with their folder listed once, and not once for each game that arrives."""

    def __init__(self) -> None:
        super().__init__()
        self._names: defaultdict[str, set[str]] = defaultdict(set)
        for name in save_names(self.folder):
            self.file(name)

    def file(self, name: str) -> SaveFile:
        self._names[name.partition("-")[0]].add(name)
        return super().file(name)

    def names_of(self, game_id: str) -> list[str]:
        return sorted(filter(self.holds, list(self._names[game_id])))


class _Restore:
    def __init__(self, files: Files) -> None:
        with at(MANIFEST):
            manifest = parse_json(files[MANIFEST]) if MANIFEST in files else None
        if not isinstance(manifest, dict) or type(manifest.get("format")) is not int:
            raise bad("backup.not-a-backup")
        if manifest["format"] > FORMAT:
            raise bad("backup.newer")
        self.played, self.notes, former = (_table(manifest, key) for key in ("played", "decks", "former"))
        self.former = {name: its for name, its in former.items() if isinstance(its, str)}
        self.files = {name: content for name, content in files.items() if PATH.fullmatch(name)}
        self.beside = PackedDecks(self.files)
        self.done = Restored()
        self._is_shipped = cache(library.is_shipped)

    def run(self) -> Restored:
        with suppress(BadInput):
            SavedGames().catch_up()
        with library.decks_locked():
            for name, content in self._take("pictures/").items():
                self._place(name, content)
            for name, content in self._take(f"{earlier.FOLDER}/").items():
                if not os.path.lexists(home() / name):  # one name, one version
                    self._place(name, content)
            self.here = {its: name for name, its in library.identities().items()}
            for table in [name for name in self.files if re.fullmatch(r"decks/[^/]+\.csv", name, re.IGNORECASE)]:
                self._restore_deck(table)
            for name, content in self._take(f"{own_lessons.FOLDER}/").items():
                self._restore_lesson(name, content)
        saves = _ListedGames()
        known, results = {label.id for label in saves.labels()}, _results()
        with ExitStack() as held:
            with suppress(BadInput):  # written once at the end, however many games there are
                known |= statistics.started()
                held.enter_context(results_file.FILE.editing())
            if data := self.files.pop(results_file.FILE.name, None):
                self._merge_results(data)
            for name in sorted(name for name in self.files if re.fullmatch(r"saves/[^/]+\.json", name)):
                self._restore_game(name, self.files.pop(name), saves, known)
        for name, content in self.files.items():
            if "/" in name or "-damaged" in name:
                self._place(name, content)
            else:
                self._merge_json(name, content)
        self.done.results = max(0, _results() - results)
        return self.done

    def _take(self, prefix: str) -> Files:
        return {name: self.files.pop(name) for name in list(self.files) if name.startswith(prefix)}

    def _place(self, name: str, data: bytes) -> bool:
        """Writes a file where there is none, and returns whether it did. Beside another file, it is set aside."""
        path = home() / name
        if os.path.lexists(path):
            if not _holds(name, data):
                self._set_aside(name, data)
            return False
        with at(str(path)), explained("file.unwritable"):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        return True

    def _set_aside(self, name: str, data: bytes) -> None:
        self.done.set_aside += storage.keep_copy("backup", name.replace("/", " - "), data)

    def _identify(self, name: str, version: str | None) -> str:
        """Returns the identity that a deck's name stood for in the home that the backup comes from."""
        if name in self.former:
            return self.former[name]
        return library.identity_by_name(name, version) if library.is_shipped(name) else identity.file_identity(name)

    def _restore_deck(self, table: str) -> None:
        """Restores a deck: over an earlier version of itself, or else under its name or a free one."""
        name = PurePosixPath(table).stem
        own = self._take(f"decks/{name}/") | {table: self.files.pop(table)}  # the table last, so that it appears whole
        notes, draft = _table(self.notes, name), self.files.pop(f"drafts/{name}.json", None)
        its, when = notes.get("identity"), _time(notes.get("edited"))
        its = its if isinstance(its, str) and identity.WRITTEN.fullmatch(its) else None
        deck = None
        with suppress(BadInput):
            deck = deck_from_bytes(own[table], table, self.beside)
            its = deck.identity = its or deck.given_identity or identity.first_identity(name, deck.cards)
            if not notes:  # format 1
                self.former.setdefault(name, its)
        local = self.here.get(its or "")
        is_free = not library.table_of(name) and all(not os.path.lexists(home() / path) for path in own)
        if deck and local:
            draft = draft if self._restore_version(local, deck, when) else None
            self._keep_the_rest(name, local, deck, own)
        elif (is_free and not local) or (not deck and _holds(table, own[table])):
            local, is_new = name, [self._place(path, data) for path, data in own.items()][-1]
            if is_new:
                identity.note(name, its, is_former=bool(its) and self.former.get(name) == its)
                self._added(name, when)
        elif deck:
            local = library.add_deck(deck, name, as_itself=True).name
            self._keep_the_rest(name, local, deck, own)
            self._added(local, when)
        else:  # it has problems, and cannot take the place of another
            for path, data in (own | ({f"drafts/{name}.json": draft} if draft else {})).items():
                if not _holds(path, data):
                    self._set_aside(path, data)
            return
        self.here |= {its: local} if its else {}
        self.done.renamed |= {name: local} if local != name else {}
        self.files |= {f"drafts/{local}.json": draft} if draft else {}

    def _added(self, name: str, when: float) -> None:
        self.done.decks += 1
        _set_edited(name, when)

    def _restore_version(self, name: str, theirs: Deck, when: float) -> bool:
        """Keeps the later version as the deck, and the other among its earlier ones. Returns whether theirs is it."""
        ours = library.readable_deck(name)
        forms = [ours, as_published(ours)] if ours and not when else [ours]  # a site has a deck without its notes
        if any(form and _content(form) == _content(theirs) for form in forms):
            return True
        if library.is_shipped(name) or when <= edited(name):
            self.done.kept += [name] * earlier.keep(theirs, only_if_new=True)
            return False
        library.save_deck(theirs, name, replace=True)
        _set_edited(name, when)
        self.done.updated.append(name)
        return True

    def _keep_the_rest(self, name: str, local: str, deck: Deck, own: Files) -> None:
        """Keeps the files of a deck's folder that are not its pictures, such as their sources."""
        if library.is_shipped(local):
            return
        when, used = edited(local), {f"decks/{name}/{key}".lower() for key in picture_keys(deck)}
        rest = (path for path in own if path.count("/") > 1 and os.path.splitext(path)[0].lower() not in used)
        if [path for path in rest if self._place(path.replace(f"/{name}/", f"/{local}/", 1), own[path])]:
            _set_edited(local, when)

    def _restore_lesson(self, name: str, data: bytes) -> None:
        """Keeps the better of two lessons for the same deck and rules, and sets the other aside."""
        path, theirs = home() / name, None
        with suppress(BadInput):
            theirs = lesson_from_bytes(data)
        ours = own_lessons.lesson_in(path)
        if theirs and ours:
            decks = (local for its, local in self.here.items() if own_lessons.place_of(its, theirs) == path)
            deck = library.readable_deck(next(decks, None))
            if not isinstance(ours, Lesson) or own_lessons.is_better(theirs, ours, deck.box if deck else None):
                own_lessons.write_lesson(path, data, keep_old=True)
                self.done.lessons += 1
                return
        self.done.lessons += self._place(name, data)

    def _merge_results(self, data: bytes) -> None:
        file = results_file.FILE
        with suppress(BadInput):
            theirs = parse_json(data)
            if isinstance(theirs, dict) and theirs.get("format") in range(1, file.format + 1) and file.is_valid(theirs):
                if theirs["format"] == 1:
                    theirs = results_file.with_identities(
                        theirs, self._identify, lambda game: self.files[f"saves/{game}.json"]
                    )
                with file.editing() as content:
                    results_file.merge(content, theirs)
                return
        self._set_aside(file.name, data)

    def _merge_json(self, name: str, data: bytes) -> None:
        file = settings.FILE if name == settings.FILE.name else JsonFile(name)
        with suppress(BadInput):
            theirs = parse_json(data)
            if isinstance(theirs, dict) and theirs.get("format") == file.read()["format"]:
                if isinstance(theirs.get(_BOX), str):
                    theirs[_BOX] = self.former.get(theirs[_BOX], theirs[_BOX])
                if isinstance(theirs.get("decks"), dict):
                    theirs["decks"] = {self.former.get(key, key): it for key, it in theirs["decks"].items()}
                if name == learned_box.FILE.name:
                    theirs, self.done.box = shelf.take_in(theirs)
                with file.editing() as content:
                    _merge(content, theirs, levels=2)
                return
        self._set_aside(name, data)

    def _restore_game(self, name: str, data: bytes, saves: SavedGames, known: set[str]) -> None:
        """Restores a game. Of two copies it keeps the one that went further, or both if they parted."""
        if _holds(name, data):
            return
        path, is_new = saves.file(PurePosixPath(name).stem).path, False
        try:
            if path.stem not in known and self._means_the_same_here(path.stem, data):
                is_new = self._place(name, data)
            else:
                record = only_record_in(data, name)
                is_changed = self._name_decks_as_here(record, data)
                if record.id in known:
                    saved, is_new = saves.take_in(record)
                    path = saves.file(saved).path
                else:
                    is_new = self._place(name, record.as_bytes(whole_deck=True) if is_changed else data)
        except BadInput:  # damaged, or from a later release: Saved games says which
            is_new = self._place(name, data)
        self.done.games += is_new
        if is_new and (played := _time(self.played.get(PurePosixPath(name).stem))):
            with suppress(OSError):
                os.utime(path, (played, played))

    def _means_the_same_here(self, game_id: str, data: bytes) -> bool:
        """Returns whether a save of this game names no deck in a way that depends on its home. It checks no more."""
        with suppress(ValueError, RecursionError):
            match json.loads(data):
                case {"id": found, "deck_name": str(deck)} as save if found == game_id and _BOX not in save:
                    return "deck_identity" in save or (deck not in self.former and self._is_shipped(deck))
        return False

    def _name_decks_as_here(self, record: Record, data: bytes) -> bool:
        """Gives an identity to each deck that the record knows only by name. Returns whether anything changed."""
        as_read = record.deck.identity, (box := record.extras.get(_BOX))
        if "deck_identity" not in json.loads(data):
            record.deck.identity = self._identify(record.deck.name, record.deck.version)
        if isinstance(box, str) and identity.noted("former").get(box) != self.former.get(box):
            record.extras[_BOX] = self.former.get(box, box)
        return as_read != (record.deck.identity, record.extras.get(_BOX))


def _table(content: dict[str, Any], key: str) -> dict[str, Any]:
    return found if isinstance(found := content.get(key), dict) else {}


def _time(value: object) -> float:
    return value if isinstance(value, int | float) and 0 < value < 2**33 else 0


def _content(deck: Deck) -> str:
    """Returns a hash that passes over the number which a title gets where another deck has it."""
    titles = {code: re.sub(r" \(\d+\)$", "", title) for code, title in deck.theme.get("title", {}).items()}
    return earlier.content_hash(Deck(deck.name, deck.cards, deck.box, deck.theme | {"title": titles}))


def _set_edited(name: str, when: float) -> None:
    """Gives a restored deck the time of its last edit, so that carrying it does not make it the later version."""
    table = library.deck_files()[name]
    for path in [table, *paths_in(folder_of(table))] if when else []:
        with suppress(OSError):
            os.utime(path, (when, when))


def _holds(name: str, data: bytes) -> bool:
    with suppress(BadInput):
        return read_bytes(home() / name, MOST_MB) == data
    return False


def _results() -> int:
    with suppress(BadInput):
        return sum(result is not None for result in statistics.counted().values())
    return 0


def _merge(ours: dict[str, Any], theirs: dict[str, Any], levels: int) -> None:
    """Adds what `ours` lacks or holds as null. Below `levels`, a value is never mixed."""
    for key, value in theirs.items():
        if ours.get(key) is None:
            ours[key] = value
        elif isinstance(ours[key], dict) and isinstance(value, dict) and levels > 1:
            _merge(ours[key], value, levels - 1)
        elif isinstance(ours[key], list) and isinstance(value, list):
            ours[key] += [item for item in value if item not in ours[key]]
