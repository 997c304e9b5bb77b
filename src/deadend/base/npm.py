"""Fetches pinned files of an npm package, for the user's cache. The player's app imports it only when it must fetch."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

from platformdirs import user_cache_path

from deadend.base.files.disk import MB

FILE_MB = 20
NETWORK_ERRORS = (OSError, HTTPException, ValueError)


def cache_folder() -> Path:
    return Path(os.environ.get("DEADEND_CACHE") or user_cache_path("deadend", appauthor=False))


def are_right(files: Mapping[str, bytes], sha256: Mapping[str, str]) -> bool:
    return all(hashlib.sha256(data).hexdigest() == sha256[name] for name, data in files.items())


def from_npm(package: str, sha256: Mapping[str, str], seconds: int) -> dict[str, bytes] | None:
    """Returns these files of `NAME@VERSION`, or None where npm is missing, fails or gives other files."""
    if not (npm := shutil.which("npm")):
        return None
    command = [npm, "pack", package, "--ignore-scripts", "--fetch-retries=0", "--no-update-notifier"]
    failures = (OSError, subprocess.SubprocessError, tarfile.TarError, KeyError, EOFError, StopIteration)
    with tempfile.TemporaryDirectory() as folder, suppress(*failures):
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=seconds)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as packed:
            members = {name: packed.extractfile(f"package/{name}") for name in sha256}
            files = {name: member.read(FILE_MB * MB) if member else b"" for name, member in members.items()}
        return files if are_right(files, sha256) else None
    return None


def download(address: str, silence_seconds: int) -> bytes:
    """Raises one of `NETWORK_ERRORS` if it fails."""
    with urllib.request.urlopen(address, timeout=silence_seconds) as response:
        return bytes(response.read(FILE_MB * MB))
