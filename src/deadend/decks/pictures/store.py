"""Keeps decks' own pictures in the home folder, each once and under its hash, where no edit to a deck can reach it.

Every picture enters through `add_picture`, which prepares it. The index leads from the hash of a source to its
prepared copy, so that this happens once. It is a cache, and may be deleted.

The first release stored photos as they came. Such a file is migrated like any other source when its name is first
asked for. It stays, since saves and backups know the picture by that name.
"""

import hashlib
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock

from deadend.base.errors import BadInput, bad
from deadend.base.files.disk import MB, explained, home, paths_in, read_bytes, write_atomically
from deadend.decks import limits
from deadend.decks.pictures.raster import has_pillow, prepare_raster, raster_format
from deadend.decks.pictures.sanitise import parse_svg, safe_svg
from deadend.decks.pictures.svg_repair import repair_svg

STORED_NAME = re.compile(r"[0-9a-f]{24}\.(png|jpg|webp|svg)")
_PREPARATION = 2  # goes up when a prepared picture must lose something that earlier releases left in it
_unwritten: dict[Path, bytes] = {}  # with a read-only home, a deck can still be played, printed and exported
_preparing = Lock()  # one large picture in memory at a time


def add_picture(data: bytes) -> str:
    """Prepares and stores a PNG, JPEG, WebP, HEIC or SVG picture. Returns its name for a theme's `pictures`."""
    if len(data) > limits.PICTURE_MB * MB:
        raise bad("file.too-big", n=limits.PICTURE_MB)
    if not (name := _look_up(given := _name(data))):
        with _preparing:
            name = _write(_prepare(data))
        for key in {given, name}:
            _remember(key, name)
    return name


def add_picture_file(path: Path) -> str:
    """Does `add_picture` for a file. A large one is not read again until it changes."""
    with explained("file.unreadable"):
        status = path.stat()
    if status.st_size < MB:  # quick to read, and may be written twice within one tick of the clock
        return add_picture(read_bytes(path, limits.PICTURE_MB))
    key = _hash(ascii((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)).encode())
    if not (name := _look_up(key)):
        _remember(key, name := add_picture(read_bytes(path, limits.PICTURE_MB)))
    return name


def stored_file(name: str) -> Path | None:
    """Returns the file to show for a picture's name. To copy or share the picture, use `stored_bytes`."""
    if (file := _prepared_name(name)) and not _is_whole_on_disk(file):  # the home cannot be written
        file = former_names().get(file)
    return _path(file) if file and _is_whole_on_disk(file) else None


def stored_bytes(name: str) -> bytes | None:
    """Returns the prepared picture. Its format need not be that of the name's suffix: see `suffix_of`."""
    if not (file := _prepared_name(name)):
        return None
    return _unwritten.get(_path(file)) or read_bytes(_path(file), limits.PICTURE_MB)


def same_picture(name: str, other: str) -> bool:
    """Returns whether two names lead to one prepared picture, as a name of the first release and its new one do."""
    return name == other or (_prepared_name(name) or name) == _prepared_name(other)


def former_names() -> dict[str, str]:
    """Migrates every picture that was stored unprepared. Returns their old names by their new ones."""
    with suppress(BadInput):
        return _migrated(tuple(paths_in(home() / "pictures")))
    return {}


def suffix_of(data: bytes) -> str:
    """Returns the file suffix for a prepared picture."""
    return {"PNG": ".png", "JPEG": ".jpg", "WEBP": ".webp"}.get(raster_format(data) or "", ".svg")


def _prepare(data: bytes) -> bytes:
    if raster_format(data):
        return prepare_raster(data)
    repair_svg(root := parse_svg(data))
    return safe_svg(root)


@lru_cache(maxsize=1)
def _migrated(paths: tuple[Path, ...]) -> dict[str, str]:
    return {new: path.name for path in paths if (new := _prepared_name(path.name)) and new != path.name}


def _prepared_name(name: str) -> str | None:
    if not STORED_NAME.fullmatch(name):
        return None
    if not (prepared := _look_up(name)) and _is_whole_on_disk(name):
        with suppress(BadInput):
            return add_picture(read_bytes(_path(name), limits.PICTURE_MB))
    return prepared


def _look_up(key: str) -> str | None:
    """Returns the name of a source's prepared copy, unless that is missing or damaged."""
    try:
        name = (_unwritten.get(_index(key)) or _index(key).read_bytes()).decode()
    except (OSError, ValueError):
        return None
    return name if STORED_NAME.fullmatch(name) and (_is_whole_on_disk(name) or _path(name) in _unwritten) else None


def _remember(key: str, name: str) -> None:
    text = name.encode()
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
