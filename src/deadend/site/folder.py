"""Writes a site into a folder, replacing only what an earlier build wrote there."""

from collections.abc import Mapping
from pathlib import Path

from deadend.base.files.disk import write_atomically
from deadend.base.files.own_folder import OwnFolder

LIST = ".deadend-site.json"  # the paths that a build wrote


def earlier_files(folder: Path) -> list[str]:
    """Returns the paths of the site in a folder. Refuses a folder that holds something else."""
    return OwnFolder(folder, LIST, "site").files()


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the site. The old version stays whole until the new one is, so a served folder never holds half."""
    with OwnFolder(folder, LIST, "site").writing(files):
        for name, data in files.items():
            write_atomically(folder / name, data)
