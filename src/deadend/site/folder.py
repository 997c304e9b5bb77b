"""Writes a site into a folder, replacing only what an earlier build wrote there."""

import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from deadend.base.errors import at, bad
from deadend.base.files.disk import explained, read_bytes, write_atomically

LIST = ".deadend-site.json"  # the paths that a build wrote
_TEMPORARY = f".{'[0-9a-f]' * 12}.tmp"  # as `write_atomically` names a file until it is whole


def remove_leftovers(folder: Path, older_than_seconds: int = 0) -> None:
    """Removes the half-written files that a killed build left in a folder."""
    for path in folder.glob(_TEMPORARY):
        with suppress(OSError):
            if not older_than_seconds or path.stat().st_mtime < time.time() - older_than_seconds:
                path.unlink()


def earlier_files(folder: Path) -> list[str]:
    """Returns the paths of the site in a folder. Refuses a folder that holds something else, hidden files apart."""
    with at(str(folder)), explained("file.unwritable"):
        if not os.path.lexists(folder):
            return []
        if not folder.is_dir():
            raise bad("site.not-a-folder")
        if not (folder / LIST).exists():
            if any(not path.name.startswith(".") for path in folder.iterdir()):
                raise bad("site.not-ours")
            return []
        with suppress(ValueError, RecursionError):
            names = json.loads(read_bytes(folder / LIST, 1))
            if isinstance(names, list) and all(isinstance(name, str) and _is_inside(folder, name) for name in names):
                return names
        raise bad("site.not-ours")


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the site. The old version stays whole until the new one is, so a served folder never holds half."""
    earlier = earlier_files(folder)
    with at(str(folder)), explained("file.unwritable"):
        folder.mkdir(parents=True, exist_ok=True)
        for written in {folder, *((folder / name).parent for name in earlier)}:
            remove_leftovers(written)
        write_atomically(folder / LIST, json.dumps(sorted({*earlier, *files})).encode())
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, data)
        for name in set(earlier) - set(files):
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # a folder that still holds anything stays
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        write_atomically(folder / LIST, json.dumps(sorted(files)).encode())
