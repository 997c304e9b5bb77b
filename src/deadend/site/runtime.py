"""Fetches the pinned release of Pyodide once, checks it and keeps it in the user's cache."""

import os
from contextlib import suppress
from pathlib import Path

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.disk import explained, read_bytes, write_atomically
from deadend.base.files.own_folder import remove_leftovers
from deadend.base.npm import FILE_MB, NETWORK_ERRORS, are_right, cache_folder, download, from_npm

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
_NPM_SECONDS = 180
_SILENCE_SECONDS = 30
_WRITING_SECONDS = 600  # a younger file in the cache may be another build's


def pyodide_files() -> dict[str, bytes]:
    """Returns Pyodide's files by name: from the cache, or else from npm, or else from the CDN."""
    folder = cache_folder() / f"pyodide-{VERSION}"
    for cached in (cache_folder(), folder):
        remove_leftovers(cached, _WRITING_SECONDS)
    with suppress(BadInput):
        if are_right(files := {name: read_bytes(folder / name, FILE_MB) for name in SHA256}, SHA256):
            return files
    files = from_npm(f"pyodide@{VERSION}", SHA256, _NPM_SECONDS) or _from_cdn(folder)
    with at(str(folder)), explained("file.unwritable"):
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            write_atomically(folder / name, data)
    return files


def _from_cdn(folder: Path) -> dict[str, bytes]:
    source = (os.environ.get("DEADEND_PYODIDE_URL") or CDN).rstrip("/") + "/"
    files = {}
    for name in SHA256:
        try:
            files[name] = download(source + name, _SILENCE_SECONDS)
        except NETWORK_ERRORS as error:
            facts = {"cause": getattr(error, "reason", error), "names": list(SHA256), "folder": folder}
            raise bad("site.no-pyodide", version=VERSION, address=source + name, **facts) from None
        if not are_right({name: files[name]}, SHA256):
            raise bad("site.wrong-pyodide", version=VERSION, address=source + name)
    return files
