"""Fetches the pinned release of Pyodide once, checks it and keeps it in the user's cache."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

from platformdirs import user_cache_path

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.disk import MB, explained, read_bytes, write_atomically
from deadend.site.folder import remove_leftovers

VERSION = "314.0.8"
LOCK = {"info": {"abi_version": "2026_0"}, "packages": {}}  # in place of its list of packages, of which we load none
STDLIB = "python_stdlib.zip"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STDLIB: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
_FILE_MB = 20
_NPM_SECONDS = 180
_SILENCE_SECONDS = 30
_WRITING_SECONDS = 600  # a younger file in the cache may be another build's


def cache_folder() -> Path:
    return Path(os.environ.get("DEADEND_CACHE") or user_cache_path("deadend", appauthor=False))


def pyodide_files() -> dict[str, bytes]:
    """Returns Pyodide's files by name: from the cache, or else from npm, or else from the CDN."""
    folder = cache_folder() / f"pyodide-{VERSION}"
    for cached in (cache_folder(), folder):
        remove_leftovers(cached, _WRITING_SECONDS)
    with suppress(BadInput):
        if not _wrong(files := {name: read_bytes(folder / name, _FILE_MB) for name in SHA256}):
            return files
    files = _from_npm() or _from_cdn(folder)
    with at(str(folder)), explained("file.unwritable"):
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            write_atomically(folder / name, data)
    return files


def _wrong(files: dict[str, bytes]) -> list[str]:
    return [name for name, data in files.items() if hashlib.sha256(data).hexdigest() != SHA256[name]]


def _from_npm() -> dict[str, bytes] | None:
    """Returns None where npm is missing, fails or gives other files."""
    if not (npm := shutil.which("npm")):
        return None
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0", "--no-update-notifier"]
    failures = (OSError, subprocess.SubprocessError, tarfile.TarError, KeyError, EOFError)
    with tempfile.TemporaryDirectory() as folder, suppress(*failures):
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_NPM_SECONDS)
        with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as package:
            members = {name: package.extractfile(f"package/{name}") for name in SHA256}
            files = {name: member.read(_FILE_MB * MB) if member else b"" for name, member in members.items()}
        return None if _wrong(files) else files
    return None


def _from_cdn(folder: Path) -> dict[str, bytes]:
    source = (os.environ.get("DEADEND_PYODIDE_URL") or CDN).rstrip("/") + "/"
    files = {}
    for name in SHA256:
        try:
            with urllib.request.urlopen(source + name, timeout=_SILENCE_SECONDS) as response:
                files[name] = response.read(_FILE_MB * MB)
        except (OSError, HTTPException, ValueError) as error:
            facts = {"cause": getattr(error, "reason", error), "names": list(SHA256), "folder": folder}
            raise bad("site.no-pyodide", version=VERSION, address=source + name, **facts) from None
        if _wrong({name: files[name]}):
            raise bad("site.wrong-pyodide", version=VERSION, address=source + name)
    return files
