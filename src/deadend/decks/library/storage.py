"""Replaces a deck's table and pictures at once or not at all, and never deletes a file that it did not write.

New files are first written under hidden names, and a journal lists what is left to do. Renaming the table commits the
change. If the process dies, whoever next opens the deck finishes the change or takes it back.
"""

import errno
import hashlib
import json
import os
import shutil
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.disk import explained, home, locked, paths_in, replace_file, write_atomically, write_new
from deadend.base.files.json_data import parse_json
from deadend.decks.library.picture_folder import folder_of
from deadend.words.text import numbered

FORMAT = 1
Content = TypeVar("Content")
_thread = threading.local()


class _Journal(NamedTuple):
    """Once its change is finished it is kept, for `written`."""

    written: dict[str, str]  # the hash of each file that we wrote, by name, with the table's under ""
    add: list[str]  # files of the picture folder, which wait under hidden names
    remove: list[str]
    disposable: dict[str, str]  # hashes, by name: a removed file that does not match is set aside
    deletes: bool  # whether the table goes


@contextmanager
def decks_locked() -> Iterator[None]:
    """Keeps other threads and processes from writing any deck or draft. It may be nested."""
    if getattr(_thread, "has_lock", False):
        yield
        return
    with ExitStack() as held:
        with at(str(_journals())):
            held.enter_context(locked(_journals() / ".lock", busy="decks.busy"))
        _thread.has_lock = True
        try:
            yield
        finally:
            _thread.has_lock = False


def replace_files(
    table: Path,
    old: bytes | None,
    new: bytes | None,
    add: Mapping[str, bytes],
    remove: Collection[str],
    disposable: Collection[str],
) -> None:
    """Turns the table from `old` into `new`, where None is no file, and adds and removes files of its picture folder.

    A removed file is deleted if we wrote it and it is `disposable`. Any other is set aside. Raises `BadInput`, and
    changes nothing, if the table no longer holds `old`.
    """
    folder = folder_of(table)
    with decks_locked(), at(str(table)), explained("file.unwritable"):
        finish(table)
        written = _written(table)
        journal = _Journal(
            {name: code for name, code in written.items() if name not in remove}
            | {name: digest(data) for name, data in {**add, "": new or b""}.items()},
            list(add),
            [*remove, *add],
            {name: written[name] for name in disposable if name in written},
            deletes=new is None,
        )
        try:
            table.parent.mkdir(parents=True, exist_ok=True)
            write_new(_hidden_table(table), new or b"", like=table)
            write_atomically(_pending(table), json.dumps({"format": FORMAT, **journal._asdict()}).encode())
            for name, data in add.items():
                folder.mkdir(exist_ok=True)
                write_new(_hidden(folder / name), data)
            if remove and not os.access(folder, os.W_OK):
                raise PermissionError(errno.EACCES, "")
            if old is not None and digest(old) != written.get(""):
                keep_copy(table.stem, table.name, old)
            if (table.read_bytes() if table.exists() else None) != old:
                raise bad("decks.changed")
            if new is None:
                table.unlink()
            else:
                replace_file(_hidden_table(table), Path(os.path.realpath(table)))
        finally:
            finish(table)


def read_whole(table: Path, read: Callable[[Path], Content]) -> Content:
    """Returns what `read` makes of the deck's files between two changes. It takes the lock only if it met one."""
    before = _version(table)
    if not os.path.exists(_pending(table)):
        try:
            content = read(table)
            if _version(table) == before:
                return content
        except BadInput:
            if _version(table) == before:
                raise
    with decks_locked():
        finish(table)
        return read(table)


def finish(table: Path) -> None:
    """Completes the deck's last change if it was committed, and otherwise takes it back."""
    folder = folder_of(table)
    with decks_locked(), explained("file.unwritable"):
        if journal := _read_journal(_pending(table)):
            waiting = [name for name in journal.add if _hidden(folder / name).exists()]
            committed = not os.path.lexists(table) if journal.deletes else not _hidden_table(table).exists()
            # Adding begins when removing is over, so a second attempt never removes what the first one added.
            for name in (journal.remove if waiting == journal.add else waiting) if committed else ():
                _remove(table.stem, folder / name, journal.disposable.get(name))
            for name in waiting:
                if committed:
                    replace_file(_hidden(folder / name), folder / name)
                else:
                    _hidden(folder / name).unlink()
            if journal.remove:
                with suppress(OSError):
                    folder.rmdir()  # which fails if anything is left in it
            if committed:
                replace_file(_pending(table), _finished(table))
            _pending(table).unlink(missing_ok=True)
            if committed and journal.deletes:
                _finished(table).unlink()
        if os.path.lexists(_hidden_table(table)):
            _hidden_table(table).unlink()


def written_pictures(table: Path) -> list[str]:
    """Returns the names of the files in the deck's picture folder that are still as we wrote them."""
    folder, written = folder_of(table), _written(table)
    return [path.name for path in paths_in(folder) if _holds(path, written.get(path.name))]


def set_aside_folder(deck: str) -> Path:
    return home() / "set-aside" / deck


def files_set_aside(deck: str) -> list[Path]:
    return paths_in(set_aside_folder(deck)) if os.path.isdir(set_aside_folder(deck)) else []


def set_aside(deck: str, path: Path) -> None:
    """Moves the file, if there is one, to where nothing reads or deletes it."""
    if os.path.lexists(path):
        with at(str(path)), explained("file.unwritable"):
            shutil.move(path, _free_place(deck, path.name))


def keep_copy(deck: str, file_name: str, data: bytes) -> bool:
    """Writes the bytes among the deck's files that were set aside, and returns whether they were not there already."""
    alike = (path for path in files_set_aside(deck) if path.suffix == Path(file_name).suffix)
    if is_new := not any(_holds(path, digest(data)) for path in alike):
        with explained("file.unwritable"):
            write_atomically(_free_place(deck, file_name), data)
    return is_new


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _version(table: Path) -> tuple[int, int] | None:
    """Returns a value that differs after every change, since each one writes the table anew."""
    try:
        status = table.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns


def _free_place(deck: str, file_name: str) -> Path:
    folder, name = set_aside_folder(deck), Path(file_name)
    folder.mkdir(parents=True, exist_ok=True)
    return next(path for stem in numbered(name.stem) if not os.path.lexists(path := folder / (stem + name.suffix)))


def _remove(deck: str, path: Path, disposable: str | None) -> None:
    if _holds(path, disposable):
        path.unlink()
    else:
        set_aside(deck, path)


def _holds(path: Path, expected: str | None) -> bool:
    return bool(expected) and path.is_file() and not path.is_symlink() and digest(path.read_bytes()) == expected


def _written(table: Path) -> dict[str, str]:
    journal = _read_journal(_finished(table))
    return journal.written if journal else {}


def _read_journal(path: Path) -> _Journal | None:
    """Returns None if there is none. One that is damaged is set aside."""
    if not path.exists():
        return None
    data = path.read_bytes()
    with suppress(BadInput):
        match parse_json(data):
            case {"format": 1, "written": dict(), "add": list(), "remove": list(), "disposable": dict()} as content:
                return _Journal(*map(content.get, _Journal._fields))
    set_aside(path.stem, path)
    return None


def _journals() -> Path:
    return home() / "journals"


def _pending(table: Path) -> Path:
    return _journals() / f"{table.stem}.pending"


def _finished(table: Path) -> Path:
    return _journals() / f"{table.stem}.json"


def _hidden(path: Path) -> Path:
    return path.with_name(f".{path.name}.new")


def _hidden_table(table: Path) -> Path:
    return _hidden(Path(os.path.realpath(table)))  # so that a link stays a link
