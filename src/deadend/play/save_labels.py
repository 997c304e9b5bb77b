"""Tells which saves are of finished games, without reading thousands of files each time.

An index in the home folder holds each finished game's id, with the time and size that its file had. It is a cache: a
file that differs from its entry is read, and an index that is missing or damaged is made again.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.base.files.disk import names_in, write_atomically
from deadend.records.record import read_record_file

_INDEX = "saves-index.json"
WORTH_INDEXING = 50  # finished games that had to be read; fewer take less time than writing the index


class Label(NamedTuple):
    """A save's summary, which is read without replaying the game."""

    name: str
    played: float  # when, in seconds since 1970
    id: str
    over: bool


def save_names(folder: Path) -> list[str]:
    return [name[:-5] for name in names_in(folder) if name.endswith(".json") and name != ".json"]


def labels_in(folder: Path) -> Iterator[Label]:
    """Yields every save's label, the last played first. A damaged one passes for a game in progress."""
    stamps = {}
    for name in save_names(folder):
        try:
            status = os.stat(f"{folder}/{name}.json")
        except OSError:
            continue
        stamps[name] = [status.st_mtime_ns, status.st_size]
    index = folder.with_name(_INDEX)
    known, finished, unindexed = _entries(index), {}, 0
    for name in sorted(stamps, key=lambda name: stamps[name][0], reverse=True):
        match known.get(name):
            case [str(game_id), *stamp] if stamp == stamps[name]:
                over = True
            case _:
                game_id, over = _read(folder / f"{name}.json")
                unindexed += over
        if over:
            finished[name] = [game_id, *stamps[name]]
        yield Label(name, stamps[name][0] / 1e9, game_id, over)
    if unindexed >= WORTH_INDEXING:
        with suppress(BadInput):
            write_atomically(index, json.dumps(finished, separators=(",", ":")).encode())


def _entries(index: Path) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(entries := json.loads(read_record_file(index)), dict):
            return entries
    return {}


def _read(path: Path) -> tuple[str, bool]:
    """Returns the game's id, and whether it is over."""
    try:
        content = json.loads(read_record_file(path))
        return str(content["id"]), content["progress"]["status"] in ("won", "lost")
    except (ValueError, LookupError, TypeError, RecursionError):
        return "", False
