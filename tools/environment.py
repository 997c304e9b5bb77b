"""The project's own Python environment, in .venv. It needs only Python, and follows changes to the requirements."""

import hashlib
import importlib.util
import locale
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import BinaryIO

from tools.locks import lock

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# pip would make the bytecode of every module, where Python makes it only of those that are used.
QUICKLY = [] if sys.dont_write_bytecode else ["--no-compile"]


def say(english: str, spanish: str) -> None:
    print(in_language(english, spanish), file=sys.stderr)


def in_language(english: str, spanish: str) -> str:
    """Returns the text in the user's language. The catalogues are not installed yet."""
    asked = " ".join(sys.argv).replace("=", " ").partition("--lang ")[2]
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), locale.getlocale()[0] or "")
    return spanish if (asked or system).lower().startswith(("es", "spanish")) else english


def setting_up() -> BinaryIO:
    """Returns the lock under which .venv is changed, once no other start has it."""
    path = ROOT / "build" / "setup.lock"  # outside .venv, which may have to be made anew
    began = time.monotonic()

    def explain() -> None:
        nonlocal began
        if time.monotonic() > began + 3:
            say("Waiting for another installation to finish…", "Esperando a que termine otra instalación…")
            began = math.inf

    return lock(path, explain)


def create() -> None:
    """Makes the environment, unless it is there and works."""
    with setting_up():
        if not _is_usable():
            venv.create(VENV, clear=True, symlinks=os.name != "nt")


def install_requirements(requirements: str, *options: str) -> None:
    listed = ROOT / "requirements" / f"{requirements}.txt"
    create()
    with setting_up():
        if stamp := _outdated(listed):
            say("Installing what the game needs…", "Instalando lo que necesita el juego…")
            install(*options, "--requirement", str(listed))
            stamp.touch()


def install_design_tools() -> None:
    """Installs what pictures, print and ods files need, as far as this computer can have it. The game needs none of it.

    What is missing is tried again only for a designer's command, so that a player never waits for it twice.
    """
    news = "Installing what pictures and print need…", "Instalando lo que necesitan las imágenes y la impresión…"
    with setting_up():
        missing = _install_extra("design", lambda: say(*news), insist=not {"deck", "site"}.isdisjoint(sys.argv))
    if missing:
        say(
            f"Could not install {missing}. The game plays as usual, but pictures, ods files or print may not work.",
            f"No se ha podido instalar {missing}. Se juega igual, pero pueden fallar imágenes, ods o la impresión.",
        )


def install_training_tools() -> None:
    """Installs NumPy. The game runs `install_numpy.py` for that, and words the line that is printed as it begins."""
    with setting_up():
        _install_extra("train", lambda: print("installing", flush=True), insist="--insist" in sys.argv)


def _install_extra(name: str, announce: Callable[[], None], insist: bool) -> str:
    """Installs a lock's wheels, and returns the names of any that it could not. Only `insist` tries those again."""
    listed = ROOT / "requirements" / f"{name}.txt"
    if not (stamp := _outdated(listed)):
        return ""
    tried = VENV / f"tried-{stamp.name}"
    if tried.exists() and not insist:
        return ""
    announce()
    # A Python that is newer than the lock may have a wheel only of a later version.
    lines = [] if _has_installed("--requirement", str(listed)) else listed.read_text("utf-8").splitlines()
    missing = ", ".join(line.partition("==")[0] for line in lines if not _has_installed(line.replace("==", ">=", 1)))
    (tried if missing else stamp).touch()
    return missing


def _has_installed(*arguments: str) -> bool:
    """Installs ready-made wheels, and returns whether it could."""
    return not _pip_install(*QUICKLY, "--only-binary", ":all:", "--retries", "1", *arguments).returncode


def _is_usable() -> bool:
    """Returns whether .venv's Python runs and finds its packages. Upgrading the system's Python breaks either."""
    probe = "import os, sys, sysconfig; sys.exit(not os.path.isdir(sysconfig.get_path('purelib')))"
    try:
        return not quietly([str(PYTHON), "-I", "-c", probe]).returncode
    except OSError:
        return False


def _outdated(listed: Path) -> Path | None:
    """Returns the stamp to leave once these requirements are installed, or None if it is there."""
    digest = hashlib.sha256(listed.name.encode() + listed.read_bytes())
    stamp = VENV / f"{listed.stem}.{digest.hexdigest()[:16]}.stamp"
    if stamp.exists():
        return None
    for old in VENV.glob(f"{listed.stem}.*.stamp"):
        old.unlink()
    return stamp


def install(*arguments: str, **variables: str) -> None:
    done = _pip_install(*arguments, **variables)
    if done.returncode:
        sys.stderr.write(done.stdout)
        say("The installation failed; the cause is above.", "La instalación ha fallado; la causa está arriba.")
        sys.exit(1)


def uninstall(name: str) -> bool:
    return not _run_pip("uninstall", "--yes", name).returncode


def _pip_install(*arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
    return _run_pip("install", *arguments, **variables)


def _run_pip(*arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
    return quietly([*pip(), *arguments], env=os.environ | {"PYTHONPATH": ""} | variables)


def quietly(
    command: list[str], cwd: Path | str = ROOT, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, cwd=cwd, env=env, text=True, errors="replace", check=False, **pipes)


@cache
def pip() -> list[str]:
    """Returns the command that runs .venv's pip, which it installs if need be."""
    command = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    with lock(ROOT / "build" / "pip.lock"):
        if quietly([*command, "--version"]).returncode and quietly([str(PYTHON), "-m", "ensurepip"]).returncode:
            _borrow_pip()
    return command


def _borrow_pip() -> None:
    """Installs pip without root where Python has no ensurepip, as on Debian and Ubuntu."""
    if importlib.util.find_spec("pip"):
        quietly([sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "pip"])
    elif shutil.which("uv"):
        quietly(["uv", "pip", "install", "--python", str(PYTHON), "pip"])
    elif shutil.which("apt-get"):
        with tempfile.TemporaryDirectory() as folder:
            lists = ["-o", f"Dir::State::Lists={folder}", "-o", f"Dir::Cache={folder}"]
            Path(folder, "partial").mkdir()
            quietly(["apt-get", *lists, "update"])
            quietly(["apt-get", *lists, "download", "python3-pip-whl"], folder)
            for package in Path(folder).glob("*.deb"):
                quietly(["dpkg", "--extract", str(package), folder])
            for wheel in Path(folder).rglob("pip-*.whl"):
                quietly([str(PYTHON), str(wheel / "pip"), "install", str(wheel)])
    if quietly([str(PYTHON), "-m", "pip", "--version"]).returncode:
        say("This Python has no pip. Install python3-venv.", "Este Python no tiene pip. Instala python3-venv.")
        sys.exit(1)
