"""Compiles a build: in the background for a player, and with progress for whoever waits for it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from tools import environment
from tools.builds import Build
from tools.environment import in_language, say
from tools.locks import lock

RETRY_SECONDS = 24 * 60 * 60
HEAD_START_SECONDS = 10  # for the game to start up, and for the lab to take the work on at its own priority
_STEPS = {  # by what pip's log says as each begins
    "": ("getting the tools", "obteniendo las herramientas"),
    "Building wheel for": ("translating to C", "traduciendo a C"),
    "running build_ext": ("running the C compiler", "ejecutando el compilador de C"),
}
_WORKS = "import sys; from deadend.cli.main import COMPILED; sys.exit(not COMPILED)"


def can_compile() -> bool:
    """Returns whether a C compiler and Python's headers seem to be there."""
    if os.name == "nt":
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
        return any(any(Path(root).glob("Microsoft Visual Studio/*/*/VC/Tools/MSVC")) for root in roots)
    if sys.platform == "darwin" and environment.quietly(["/usr/bin/xcode-select", "--print-path"]).returncode:
        return False  # until then, its cc is only an offer to install one
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split() or ["cc"]
    return bool(shutil.which(compiler[0])) and Path(sysconfig.get_path("include"), "Python.h").exists()


def start_in_background(build: Build) -> None:
    """Starts a process that compiles the build and outlives this one, unless that was tried in the last day."""
    with environment.setting_up():
        if _is_recent(build.started) or _is_recent(build.failed):
            return
        build.started.touch()
    say(
        "A faster engine is being compiled in the background, for your next start.",
        "Se está compilando en segundo plano un motor más rápido, para la próxima vez.",
    )
    if os.name == "nt":  # a hidden console of its own, which the compiler shares and our Ctrl-C does not reach
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:  # not a new session, to which Linux would give an equal share of the processor whatever its priority
        apart = {"process_group": 0}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    command = [str(environment.PYTHON), "-m", "tools.compiling", build.name]
    subprocess.Popen(command, cwd=environment.ROOT, **pipes, **apart)


def wait_for(build: Build) -> None:
    """Compiles the build, or follows the process that is doing so, with progress. A failure is not waited for twice."""
    if not build.failed.exists():
        say(
            "Waiting for the compiled engine. It takes a few minutes, once. To do without it, set DEADEND_PURE=1.",
            "Esperando al motor compilado. Tarda unos minutos, solo esta vez. Para no usarlo, define DEADEND_PURE=1.",
        )
        with _Progress(build) as progress:
            compile_build(build, progress.show)
    if not build.finished.exists():
        say(
            f"The engine could not be compiled, so this runs more slowly. The cause is in {build.log}",
            f"No se ha podido compilar el motor, así que esto irá más despacio. La causa está en {build.log}",
        )


def compile_build(build: Build, while_waiting: Callable[[], object] = lambda: None) -> None:
    """Leaves a build that the caller holds finished or failed."""
    with _take_turn(while_waiting):
        _compile(build, while_waiting)


def compile_unless_cleared(build: Build) -> None:
    """Holds the build only once its turn has come, so that one which is outdated meanwhile is never compiled."""
    with _take_turn(), ExitStack() as holding:
        with environment.setting_up():
            if not build.copied.exists():
                return
            holding.enter_context(build.hold())
        _compile(build, lambda: None)


def _take_turn(while_waiting: Callable[[], object] = lambda: None) -> BinaryIO:
    """Returns the lock that lets one build be compiled at a time."""
    return lock(environment.ROOT / "build" / "compiler.lock", while_waiting)


def _compile(build: Build, while_waiting: Callable[[], object]) -> None:
    if build.finished.exists() or _is_recent(build.failed):
        return
    try:
        (build.finished if _has_compiled(build, while_waiting) else build.failed).touch()
    except OSError as error:  # such as a full disk, which need not stop the plain game
        with suppress(OSError):
            build.failed.touch()
            build.log.write_text(str(error), "utf-8", "replace")


def _is_recent(mark: Path) -> bool:
    return mark.exists() and abs(time.time() - mark.stat().st_mtime) < RETRY_SECONDS


def _has_compiled(build: Build, while_waiting: Callable[[], object]) -> bool:
    for leftover in (build.compiled, *build.folder.glob("tmp*")):
        shutil.rmtree(leftover, ignore_errors=True)
    pip = [*environment.pip(), "--no-input"]
    # A new folder each time, since the compiler of an attempt that was killed may still be writing in its own.
    with tempfile.TemporaryDirectory(dir=build.folder, ignore_cleanup_errors=True) as work, build.log.open("wb") as log:

        def has_run(*command: str | Path, path: str = "") -> bool:
            variables = os.environ | {"PYTHONPATH": path, "DEADEND_PURE": ""}
            pipes = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            with subprocess.Popen(command, cwd=work, env=variables, **pipes) as process:
                while process.returncode is None:
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(0.25)
                    while_waiting()
            return not process.returncode

        shutil.copytree(build.source, work, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
        if not has_run(*pip, "wheel", "--verbose", "--no-deps", "."):
            return False
        wheel = next(Path(work).glob("*.whl"))
        wheel = shutil.copyfile(wheel, build.folder / wheel.name)
        if not has_run(*pip, "install", "--no-deps", "--upgrade", "--target", build.compiled, wheel):
            return False
        # setup.py falls back on plain Python, and a system may refuse to load what it has compiled.
        return has_run(environment.PYTHON, "-c", _WORKS, path=str(build.compiled))


class _Progress:
    """Shows the step and the time waited: on one line of a terminal, or else on a new line for each step."""

    def __init__(self, build: Build) -> None:
        self._log, self._began, self._shown = build.log, time.monotonic(), ""

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown and sys.stderr.isatty():
            print(file=sys.stderr)

    def show(self) -> None:
        log = self._log.read_bytes() if self._log.exists() else b""
        number, step = max((n, step) for n, (sign, step) in enumerate(_STEPS.items(), 1) if sign.encode() in log)
        line = f"{number}/{len(_STEPS)} {in_language(*step)}…"
        if sys.stderr.isatty():
            minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
            line = f"\r{minutes}:{seconds:02}  {line:36}"
        if line != self._shown:
            print(line, end="" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)
        self._shown = line


if __name__ == "__main__":
    if os.name == "posix":
        os.nice(10)
    time.sleep(HEAD_START_SECONDS)
    compile_unless_cleared(Build(sys.argv[1]))
