"""The user's saved games: one record a file, in the home folder."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from deadend.base.errors import BadInput, at, bad, misspelt
from deadend.base.files.disk import explained, home, locked, paths_in
from deadend.career import results_file, statistics
from deadend.career.results import Result, Standing, standings
from deadend.decks.library import is_shipped, load_deck
from deadend.play.referee import owners_deck
from deadend.play.referee.session import RefereeSession
from deadend.play.save_labels import Label, labels_in, save_names
from deadend.play.session import Session
from deadend.records.challenge import to_beat
from deadend.records.record import LADDER, REFEREE, Record, only_record_in
from deadend.records.save_file import SaveFile
from deadend.rulesets.house_rules import changed_fields
from deadend.words.text import numbered

_SAVES_TRIED = 20
_SAVES_CHECKED = 3
DELETED_KEPT = 20


class Import(NamedTuple):
    name: str  # of the save that now holds the game
    is_older: bool  # than that save, which has been left as it is


def session_of(record: Record, file: SaveFile | None = None) -> Session:
    return (RefereeSession if record.mode == REFEREE else Session)(record, file)


class SavedGames:
    def __init__(self) -> None:
        self.folder = home() / "saves"
        self._bin = home() / "deleted"

    def file(self, name: str) -> SaveFile:
        return SaveFile(self.folder / f"{name}.json", lock=self.folder / ".lock")

    def holds(self, name: str) -> bool:
        path = self.file(name).path
        return path.stem == name and path.parent == self.folder and os.path.lexists(path)

    def find(self, typed: str) -> str:
        """Returns the name of the one save that is called so, or whose name begins so."""
        names = save_names(self.folder)
        matches = [typed] if typed in names else [name for name in names if typed and name.startswith(typed)]
        if len(matches) != 1:
            raise misspelt("saves.unknown", typed, names)
        return matches[0]

    def labels(self) -> Iterator[Label]:
        return labels_in(self.folder)

    def open(self, name: str) -> Session:
        file = self.file(name)
        record = file.read()
        with at(str(file.path)):
            return session_of(record, file)

    def try_open(self, name: str) -> Session | BadInput:
        try:
            return self.open(name)
        except BadInput as error:
            return error

    def unfinished(self) -> Iterator[Session | BadInput]:
        """Yields the games in progress, the last played first, and an error for each damaged save on the way."""
        for label in self.labels():
            if not label.over and (isinstance(found := self.try_open(label.name), BadInput) or not found.over):
                yield found

    def add(self, record: Record) -> str:
        """Saves a game as the player's own, unless a save holds it already, and returns the save's name."""
        if name := self._save_that_holds(record):
            return name
        with suppress(BadInput):
            self.catch_up(only_latest=True)
        session = session_of(record, file := self.place_for(record))
        session.save()
        return file.path.stem

    def begun(self, record: Record) -> Session | None:
        """Returns a recent game in progress that is this new one: the same deal or, on the ladder, the same night.

        It may have an earlier version of the deck, unless the new one is a challenge, whose cards must be the same.
        """

        def setup(of: Record) -> tuple[object, ...]:
            deal = LADDER if statistics.is_on_ladder(of) else of.seed
            deck = of.deck.identity if to_beat(record) is None else of.deck.version
            return deal, of.mode, of.imported, deck, changed_fields(of.rules)

        recent = islice(self.unfinished(), _SAVES_TRIED)
        return next((it for it in recent if isinstance(it, Session) and setup(it.record) == setup(record)), None)

    def resume_or_add(self, record: Record) -> str:
        """Returns the game that is `begun`, with the new record's score to beat, or else adds the record."""
        session = self.begun(record)
        if not session or not session.file:
            return self.add(record)
        session.record.extras |= record.extras
        session.save()
        return session.file.path.stem

    def import_file(self, data: bytes, file_name: str) -> Import:
        """Saves the game in a file's bytes, unless a save holds it already, as far on or further."""
        record = only_record_in(data, file_name)
        owners_deck.disown(record)
        if is_shipped(record.deck.name):
            with suppress(BadInput):
                load_deck(record.deck.name.lower())  # which stores the pictures that the record only names
        with at(file_name):
            session_of(record.copy())  # an illegal move is refused even in a game that is here already
            name, is_new = self.take_in(record)
        return Import(name, is_older=not is_new and not _leads_to(_read(self.file(name)), record))

    def take_in(self, record: Record) -> tuple[str, bool]:
        """Saves a game from any file, unless a save holds it already. Returns its name, and whether it is new."""
        if name := self._save_that_holds(record):
            return name, False
        session = session_of(record)
        self.receive(session)
        session.file = self.place_for(record)
        session.save()
        return session.file.path.stem, True

    def receive(self, session: Session) -> None:
        """Settles whose game this is, before one that was read from any file is played on or saved."""
        saved = list(self._copies(session.record).values())
        if session.record.as_bytes() not in (save.as_bytes() for save in saved):
            statistics.mark_arrival(session, saved, is_latest=all(_leads_to(save, session.record) for save in saved))

    def place_for(self, record: Record) -> SaveFile:
        """Returns the file for a record: that of an earlier moment of the same game, or else a new one."""
        files = map(self.file, numbered(record.id))
        return next(file for file in files if not os.path.lexists(file.path) or _leads_to(_read(file), record))

    def delete(self, name: str) -> None:
        """Deletes a save, which `undelete` can bring back. Deleting the last copy of a game in progress gives it up."""
        found, path = self.try_open(name), self.file(name).path
        with at(str(path)), locked(self.folder / ".lock"), explained("file.unwritable"):
            if os.path.lexists(path):
                kept = self.deleted()
                self._bin.mkdir(exist_ok=True)
                number = int(kept[0].name[:8]) + 1 if kept else 1
                shutil.move(path, self._bin / f"{number:08} {path.name}")
                for old in kept[DELETED_KEPT - 1 :]:
                    old.unlink()
        if isinstance(found, Session):
            statistics.track(found, deleted=not self._copies(found.record))

    def deleted(self) -> list[Path]:
        """Returns the saves that can be brought back, the last deleted first."""
        return [path for path in paths_in(self._bin) if re.fullmatch(r"[0-9]{8} .+\.json", path.name)][::-1]

    def undelete(self) -> str:
        """Brings back the save that was deleted last, and returns its name."""
        if not (kept := self.deleted()):
            raise bad("game.none-deleted")
        with at(str(kept[0])), explained("file.unwritable"):
            try:
                name, _ = self.take_in(SaveFile(kept[0]).read())
            except BadInput:  # damaged, or from a later release: it goes back as it is
                name = next(name for name in numbered(kept[0].stem[9:]) if not self.holds(name))
                shutil.move(kept[0], self.file(name).path)
            kept[0].unlink(missing_ok=True)
        return name

    def results(self) -> list[Result]:
        """Returns the results of the games that count, the oldest first."""
        self.catch_up()
        return sorted(filter(None, statistics.counted().values()), key=lambda result: result.ended or 0)

    def standings(self) -> list[Standing]:
        return standings(self.results())

    def reset_statistics(self) -> None:
        self.catch_up()
        results_file.reset()

    def catch_up(self, only_latest: bool = False) -> None:
        """Counts the saves that the statistics have missed, through a kill or while their file could not be read.

        `only_latest` reads just a few, unless no deal has been noted yet, as the first release noted none.
        """
        counted, started, incomplete = statistics.counted(), statistics.started(), statistics.incomplete()

        def is_missed(label: Label) -> bool:
            return label.id not in started or (label.over and (label.id not in counted or label.id in incomplete))

        missed = list(filter(is_missed, islice(self.labels(), _SAVES_CHECKED if only_latest and started else None)))
        many = len(missed) > _SAVES_TRIED  # and so the file is written once, and not for each
        with suppress(BadInput), results_file.FILE.editing() if many else nullcontext():
            for label in reversed(missed):
                if isinstance(found := self.try_open(label.name), Session):
                    statistics.track(found, played=label.played)

    def _save_that_holds(self, record: Record) -> str | None:
        """Returns the name of a save of the same game that is as far on, or further."""
        return next((name for name, saved in self._copies(record).items() if _leads_to(record, saved)), None)

    def _copies(self, record: Record) -> dict[str, Record]:
        """Returns the readable saves of the same game, by name."""
        return {name: saved for name in self.names_of(record.id) if (saved := _read(self.file(name)))}

    def names_of(self, game_id: str) -> list[str]:
        """Returns the names of one game's saves."""
        with suppress(BadInput):  # a game in a file of its own needs no home folder
            return sorted(name for name in save_names(self.folder) if name.partition("-")[0] == game_id)
        return []


def _read(file: SaveFile) -> Record | None:
    try:
        return file.read()
    except BadInput:
        return None


def _leads_to(early: Record | None, late: Record | None) -> bool:
    """Returns whether `late` is the game `early`, at the same moment or a later one."""
    if not early or not late or (early.seed, early.cards) != (late.seed, late.cards):
        return False
    amendments = [[amendment.as_json() for amendment in record.amendments] for record in (early, late)]
    on_the_way = early.moves == late.moves[: len(early.moves)] and amendments[0] == amendments[1][: len(amendments[0])]
    return on_the_way and early.assisted <= late.assisted and early.conceded <= late.conceded
