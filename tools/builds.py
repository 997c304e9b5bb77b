"""The copies of the game that play.py runs, in .venv/builds. Each is of one version of the source, and never changes.

A build's folder holds its `source`, which runs as plain Python at once, and later a `compiled` copy beside that.
"""

import hashlib
import os
import shutil
import uuid
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from tools import environment
from tools.locks import lock, try_lock

_FOR_THE_WHEEL_ONLY = ("README.md", "LICENSE")  # a change to these makes no new build


class Build:
    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = environment.VENV / "builds" / name
        self.source, self.compiled = self.folder / "source", self.folder / "compiled"
        self.log = self.folder / "compile.log"
        # A folder counts only once its mark is there. Renaming it into place fails while a virus scanner reads it.
        self.copied, self.finished = self.folder / "copied", self.folder / "finished"
        self.started, self.failed = self.folder / "started", self.folder / "failed"

    def hold(self) -> BinaryIO:
        """Keeps the build from being cleared away until the returned file is closed. Call it while `setting_up`."""
        return lock(self.folder / "holders" / uuid.uuid4().hex)

    def is_held(self) -> bool:
        """Returns whether any process holds the build, and forgets those that have ended."""
        holders = self.folder / "holders"
        for path in list(holders.glob("*")):
            if free := try_lock(path):
                free.close()
                path.unlink()
        return any(holders.glob("*"))


def current(holding: ExitStack) -> Build:
    """Returns the build of the source as it stands, held until `holding` closes. Clears away those not in use."""
    files = _sources()  # read once, so that the copy is what its name says even if an update is under way
    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(b"%b %d %b" % (os.fsencode(name), len(content), content))
    build = Build(digest.hexdigest()[:12])
    with environment.setting_up():
        if not build.copied.exists():
            for name, content in (files | _read(*_FOR_THE_WHEEL_ONLY)).items():
                (build.source / name).parent.mkdir(parents=True, exist_ok=True)
                (build.source / name).write_bytes(content)
            build.copied.touch()
        # On POSIX play.py becomes the game, which must go on holding it.
        os.set_inheritable(holding.enter_context(build.hold()).fileno(), os.name == "posix")
        _clear_unused()
    return build


def install(build: Build) -> None:
    """Installs a finished build in .venv itself, where the tests and their subprocesses find it."""
    stamp = environment.VENV / f"project.{build.name}.stamp"
    with environment.setting_up():
        if not stamp.exists():
            for old in environment.VENV.glob("project.*.stamp"):
                old.unlink()
            environment.install("--no-deps", "--force-reinstall", str(next(build.folder.glob("*.whl"))))
            stamp.touch()


def _sources() -> dict[str, bytes]:
    """Returns what a build is made of, without what Python, a file manager or a compiler has left among it."""
    paths = sorted(filter(Path.is_file, (environment.ROOT / "src" / "deadend").rglob("[!.]*")))
    wanted = [path for path in paths if path.parent.name != "__pycache__" and path.suffix not in (".so", ".pyd")]
    return _read("pyproject.toml", "setup.py", *(path.relative_to(environment.ROOT).as_posix() for path in wanted))


def _read(*names: str) -> dict[str, bytes]:
    return {name: (environment.ROOT / name).read_bytes() for name in names}


def _clear_unused() -> None:
    for folder in list(environment.VENV.glob("builds/" + "[0-9a-f]" * 12)):
        with suppress(OSError):  # what cannot go now goes at a later start
            if not (build := Build(folder.name)).is_held():
                for mark in (build.finished, build.copied):  # first, so that nobody runs a half-removed build
                    mark.unlink(missing_ok=True)
                shutil.rmtree(folder)
    for stamp in environment.VENV.glob("project.*.stamp"):
        if not Build(stamp.name.split(".")[1]).copied.exists() and environment.uninstall("deadend-solo"):
            stamp.unlink()
