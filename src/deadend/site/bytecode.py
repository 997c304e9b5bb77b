"""Compiles the program for Pyodide's own Python, by running that under Node.js. It halves the site's start."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from deadend.base.errors import BadInput
from deadend.base.files.archive import pack, unpack
from deadend.base.files.disk import read_bytes, write_atomically
from deadend.base.npm import cache_folder
from deadend.site.runtime import LOCK

OPENING = "opening.json"  # precompile.py writes it
_SCRIPT = Path(__file__).with_name("static") / "precompile.mjs"
_SECONDS = 600
_CACHE_MB = 50


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return digest.hexdigest()[:12]


def compiled(program: Mapping[str, bytes], pyodide: Mapping[str, bytes]) -> dict[str, bytes] | None:
    """Returns the compiled program with the standard library and `OPENING`, or None if Node.js cannot run."""
    given = {**{f"program/{name}": data for name, data in program.items()}, **pyodide}
    cached = cache_folder() / f"bytecode-{fingerprint(given)}.zip"
    with suppress(BadInput):
        return unpack(read_bytes(cached, _CACHE_MB), _CACHE_MB)
    if files := _run_node(given):
        with suppress(BadInput, OSError):  # without the cache, the next build only takes longer
            for older in cache_folder().glob("bytecode-*.zip"):
                older.unlink()
            write_atomically(cached, pack(files))
    return files


def _run_node(given: Mapping[str, bytes]) -> dict[str, bytes] | None:
    if not (node := shutil.which("node")):
        return None
    with tempfile.TemporaryDirectory() as scratch, suppress(OSError, subprocess.SubprocessError):
        for name, data in given.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        command = [node, str(_SCRIPT), json.dumps(LOCK)]
        subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=_SECONDS)
        folder = Path(scratch, "program")
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        return files if OPENING in files else None
    return None
