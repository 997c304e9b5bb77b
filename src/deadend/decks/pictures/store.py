"""Keeps decks' own pictures in the home folder, each once and under its hash, where no edit to a deck can reach it.

Every picture enters through `add_picture`, which prepares it. The first release stored photos as they came, and its
saves and drafts know them by those names. So such a name stays, and the index leads from it to the prepared copy.
The index also spares preparing a picture twice. It is a cache, and may be deleted.
"""

import hashlib
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from deadend.base.errors import BadInput, bad
from deadend.base.files.disk import MB, explained, home, read_bytes, write_atomically
from deadend.decks import limits
from deadend.decks.pictures.raster import has_pillow, prepare_raster, raster_format
from deadend.decks.pictures.sanitise import parse_svg, safe_svg
from deadend.decks.pictures.svg_repair import repair_svg

STORED_NAME = re.compile(r"[0-9a-f]{24}\.(png|jpg|webp|svg)")
_PREPARATION = 2  # goes up when a prepared picture must lose something that earlier releases left in it
_unwritten: dict[Path, bytes] = {}  # with a read-only home, a deck can still be played, printed and exported
_preparing = Lock()  # one large picture in memory at a time


class _Entry(NamedTuple):
    name: str  # what themes call the picture
    prepared: str  # the file of its prepared copy: the same, unless the first release stored it


def add_picture(data: bytes) -> str:
    """Prepares and stores a PNG, JPEG, WebP, HEIC or SVG picture. Returns its name for a theme's `pictures`."""
    return _add(data).name


def add_picture_file(path: Path) -> str:
    """Does `add_picture` for a file. A large one is not read again until it changes."""
    with explained("file.unreadable"):
        status = path.stat()
    if status.st_size < MB:  # quick to read, and may be written twice within one tick of the clock
        return add_picture(read_bytes(path, limits.PICTURE_MB))
    key = _hash(ascii((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)).encode())
    if not (entry := _look_up(key)):
        _remember(key, entry := _add(read_bytes(path, limits.PICTURE_MB)))
    return entry.name


def stored_file(name: str) -> Path | None:
    """Returns the file to show for a picture's name. To copy or share the picture, use `stored_bytes`."""
    entry = _entry_of(name)
    return next((_path(file) for file in entry[::-1] if _is_whole_on_disk(file)), None) if entry else None


def stored_bytes(name: str) -> bytes | None:
    """Returns the prepared picture. Its format need not be that of the name's suffix: see `suffix_of`."""
    if not (entry := _entry_of(name)):
        return None
    return _unwritten.get(path := _path(entry.prepared)) or read_bytes(path, limits.PICTURE_MB)


def same_picture(name: str, other: str) -> bool:
    """Returns whether two names lead to one prepared picture, as a name of the first release and its new one do."""
    return name == other or (stored_bytes(name) or name) == stored_bytes(other)


def suffix_of(data: bytes) -> str:
    """Returns the file suffix for a prepared picture."""
    return {"PNG": ".png", "JPEG": ".jpg", "WEBP": ".webp"}.get(raster_format(data) or "", ".svg")


def _add(data: bytes) -> _Entry:
    if len(data) > limits.PICTURE_MB * MB:
        raise bad("file.too-big", n=limits.PICTURE_MB)
    if entry := _look_up(given := _name(data)):
        return entry
    with _preparing:
        prepared, released = _prepare(data)
        # The release dropped parts of some drawings, so that two different ones may share its name.
        keeps_name = _exists(_name(released)) and (released in (data, prepared) or _prepare(released)[0] == prepared)
    entry = _Entry(_write(released if keeps_name else prepared), _write(prepared))
    _remember(given, entry)
    if entry.prepared != given:
        _remember(entry.prepared, _Entry(entry.prepared, entry.prepared))
    return entry


def _prepare(data: bytes) -> tuple[bytes, bytes]:
    """Returns the prepared picture, and the picture as the first release would have stored it."""
    if raster_format(data):
        return prepare_raster(data), data
    repaired = repair_svg(root := parse_svg(data))
    return (prepared := safe_svg(root)), safe_svg(parse_svg(data)) if repaired else prepared


def _entry_of(name: str) -> _Entry | None:
    if not STORED_NAME.fullmatch(name):
        return None
    if not (entry := _look_up(name)) and _is_whole_on_disk(name):
        with suppress(BadInput):
            return _add(read_bytes(_path(name), limits.PICTURE_MB))
    return entry


def _look_up(key: str) -> _Entry | None:
    """Returns what the index says of a source picture, unless its prepared copy is missing or damaged."""
    try:
        entry = _Entry(*(_unwritten.get(_index(key)) or _index(key).read_bytes()).decode().split())
    except (OSError, ValueError, TypeError):
        return None
    sound = all(map(STORED_NAME.fullmatch, entry))
    return entry if sound and (_is_whole_on_disk(entry.prepared) or _path(entry.prepared) in _unwritten) else None


def _remember(key: str, entry: _Entry) -> None:
    text = " ".join(entry).encode()
    try:
        _index(key).parent.mkdir(parents=True, exist_ok=True)
        _index(key).write_bytes(text)  # one that is cut short is only a miss
    except OSError:
        _unwritten[_index(key)] = text


def _write(data: bytes) -> str:
    """Stores the bytes, over a damaged copy if there is one. Returns their name."""
    if not _is_whole_on_disk(name := _name(data)):
        try:
            _path(name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_path(name), data)
        except (OSError, BadInput):
            _unwritten[_path(name)] = data
    return name


def _exists(name: str) -> bool:
    with suppress(OSError):
        return _path(name).is_file()
    return False


def _is_whole_on_disk(name: str) -> bool:
    with suppress(OSError):
        status = (path := _path(name)).stat()
        return _matches_its_name(path, status.st_ino, status.st_size, status.st_mtime_ns)
    return False


@lru_cache(maxsize=4096)
def _matches_its_name(path: Path, *_version: int) -> bool:
    return _name(path.read_bytes()) == path.name


def _path(name: str) -> Path:
    return home() / "pictures" / name


def _index(key: str) -> Path:
    """Returns an entry's file. Each way of preparing has its own, so that a copy made in a poorer way is made again."""
    return home() / "picture-index" / f"{key}.{_PREPARATION}{'' if has_pillow() else '-unscaled'}.txt"


def _name(data: bytes) -> str:
    return _hash(data) + suffix_of(data)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
