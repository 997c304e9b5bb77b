"""Reads, writes and locks files, and explains the system's refusals."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from deadend.base.errors import BadInput, at, bad, quote
from deadend.words.catalogue import Phrase

MB = 1024 * 1024
WINDOWS = os.name == "nt"
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5)  # seconds
_LOCK_WAIT_SECONDS = 5
_CAUSES = {
    errno.ENOENT: "file.missing",
    errno.ENOTDIR: "file.missing",
    errno.EISDIR: "file.folder",
    errno.EACCES: "file.denied",
    errno.EPERM: "file.denied",
    errno.EROFS: "file.denied",
    errno.ENOSPC: "file.full",
    errno.EDQUOT: "file.full",
}


def home() -> Path:
    """Returns the folder of saves, settings and the user's own decks."""
    chosen = os.environ.get("DEADEND_HOME")
    if not chosen:
        return user_data_path("deadend", appauthor=False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError:
        with at("DEADEND_HOME"):
            raise bad("file.no-user", text=quote(Path(chosen).parts[0])) from None


@contextmanager
def explained(key: str) -> Iterator[None]:
    """Turns the system's refusal into `file.unreadable` or `file.unwritable`, with its cause."""
    try:
        yield
    except BadInput:
        raise
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise bad(key, cause=cause_of(error)) from None


def cause_of(error: Exception) -> Phrase:
    number = getattr(error, "errno", None) or errno.EINVAL
    return Phrase(_CAUSES.get(number, "file.failed"), code=errno.errorcode.get(number, number))


@contextmanager
def locked(lock: Path, busy: str = "file.busy") -> Iterator[None]:
    """Keeps other threads and processes out. The system releases the lock if this process is killed."""
    with explained("file.unwritable"):
        lock.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "emscripten":  # in a browser, nothing else can reach these files
        yield
        return
    from filelock import FileLock, Timeout  # slow to import, and most commands save nothing

    with explained("file.unwritable"):
        try:
            held = FileLock(lock).acquire(timeout=_LOCK_WAIT_SECONDS, poll_interval=0.005)
        except Timeout:
            raise bad(busy) from None
    with held:
        yield


def paths_in(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder)]


def names_in(folder: Path) -> list[str]:
    """Returns the folder's entries, sorted: none if it has not been made yet."""
    with at(str(folder)), explained("file.unreadable"):
        try:
            return sorted(os.listdir(folder), key=os.path.normcase)
        except (FileNotFoundError, NotADirectoryError):
            return []


def read_bytes(path: Path, most_mb: int) -> bytes:
    chunks: list[bytes] = []
    with explained("file.unreadable"), path.open("rb") as file:
        while chunk := file.read(MB):  # in steps, since a pipe or a device does not tell its size
            chunks.append(chunk)
            if len(chunks) > most_mb:
                raise bad("file.too-big", n=most_mb)
    return b"".join(chunks)


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Writes the file so that, whenever the process dies, it holds either all of the old bytes or all of the new."""
    with explained("file.unwritable"):
        target = Path(os.path.realpath(path))  # keep a link a link
        temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
        try:
            write_new(temporary, data, like=target, mode=mode)
            replace_file(temporary, target)
        finally:
            temporary.unlink(missing_ok=True)


def write_new(path: Path, data: bytes, like: Path | None = None, mode: int = 0o666) -> None:
    """Creates the file and flushes it to the disk. It gets the permissions of `like`, if that exists."""
    with suppress(FileNotFoundError):
        mode = like.stat().st_mode & 0o777 if like else mode
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def replace_file(source: Path, target: Path) -> None:
    """Renames the file. Windows refuses while any program has it open, as a virus scanner does for a moment."""
    for seconds in _WAITS if WINDOWS else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)
