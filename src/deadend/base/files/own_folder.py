"""A folder that a command fills. Writing it again replaces what the command wrote there before, and nothing else."""

import json
import os
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from deadend.base.errors import at, bad
from deadend.base.files.disk import explained, read_bytes, write_atomically

_TEMPORARY = f".{'[0-9a-f]' * 12}.tmp"  # as `write_atomically` names a file until it is whole


def remove_leftovers(folder: Path, older_than_seconds: int = 0) -> None:
    """Removes the half-written files that a killed command left in a folder."""
    for path in folder.glob(_TEMPORARY):
        with suppress(OSError):
            if not older_than_seconds or path.stat().st_mtime < time.time() - older_than_seconds:
                path.unlink()


class OwnFolder(NamedTuple):
    path: Path
    list_name: str  # of the hidden file that lists what was written
    texts: str  # the catalogue's table that has `not-a-folder` and `not-ours`

    def files(self) -> list[str]:
        """Returns the paths that were written. Refuses a folder that holds only something else, hidden files apart."""
        folder = self.path
        with at(str(folder)), explained("file.unwritable"):
            if not os.path.lexists(folder):
                return []
            if not folder.is_dir():
                raise bad(f"{self.texts}.not-a-folder")
            if not (folder / self.list_name).exists():
                if any(not path.name.startswith(".") for path in folder.iterdir()):
                    raise bad(f"{self.texts}.not-ours")
                return []
            with suppress(ValueError, RecursionError):
                names = json.loads(read_bytes(folder / self.list_name, 1))
                if isinstance(names, list) and all(isinstance(name, str) and self._holds(name) for name in names):
                    return names
            raise bad(f"{self.texts}.not-ours")

    def _holds(self, name: str) -> bool:
        return self.path.resolve() in (self.path / name).resolve().parents

    @contextmanager
    def writing(self, names: Collection[str]) -> Iterator[None]:
        """Lets the caller write these files, and then removes the earlier ones that are not among them."""
        folder, earlier = self.path, self.files()
        with at(str(folder)), explained("file.unwritable"):
            folder.mkdir(parents=True, exist_ok=True)
            for written in {folder, *((folder / name).parent for name in earlier)}:
                remove_leftovers(written)
            write_atomically(folder / self.list_name, json.dumps(sorted({*earlier, *names})).encode())
            for parent in {(folder / name).parent for name in names}:
                parent.mkdir(parents=True, exist_ok=True)
            yield
            for name in set(earlier) - set(names):
                (folder / name).unlink(missing_ok=True)
                with suppress(OSError):  # a folder that still holds anything stays
                    for parent in Path(name).parents[:-1]:
                        (folder / parent).rmdir()
            write_atomically(folder / self.list_name, json.dumps(sorted(names)).encode())
