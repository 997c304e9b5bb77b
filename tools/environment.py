"""The project's own Python environment, in .venv. It needs only Python, and follows changes to the source."""

import hashlib
import importlib.util
import locale
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import threading
import venv
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_getting_pip = threading.Lock()  # check.py installs two things at once


def say(english: str, spanish: str) -> None:
    """Prints the text in the user's language. The catalogues are not installed yet."""
    asked = " ".join(sys.argv).replace("=", " ").partition("--lang ")[2]
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), locale.getlocale()[0] or "")
    print(spanish if (asked or system).lower().startswith(("es", "spanish")) else english, file=sys.stderr)


def prepare(requirements: str) -> None:
    """Installs `requirements/NAME.txt` and the project, unless they are there already."""
    install_requirements(requirements)
    install_project()


def create() -> None:
    """Makes the environment, unless it is there and works."""
    if not _is_usable():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")


def install_requirements(requirements: str) -> None:
    lock = ROOT / "requirements" / f"{requirements}.txt"
    create()
    if stamp := _outdated(requirements, [lock]):
        say("Installing what the game needs…", "Instalando lo que necesita el juego…")
        install("--requirement", str(lock))
        stamp.touch()


def install_design_tools() -> None:
    """Installs what pictures, print and ods files need, as far as this computer can have it. The game needs none of it.

    What is missing is tried again only for a designer's command, so that a player never waits for it twice.
    """
    news = "Installing what pictures and print need…", "Instalando lo que necesitan las imágenes y la impresión…"
    if missing := _install_extra("design", lambda: say(*news), insist=not {"deck", "site"}.isdisjoint(sys.argv)):
        say(
            f"Could not install {missing}. The game plays as usual, but pictures, ods files or print may not work.",
            f"No se ha podido instalar {missing}. Se juega igual, pero pueden fallar imágenes, ods o la impresión.",
        )


def install_training_tools() -> None:
    """Installs NumPy. The game runs this file for that, and words the line that is printed as it begins."""
    _install_extra("train", lambda: print("installing", flush=True), insist="--insist" in sys.argv)


def _install_extra(name: str, announce: Callable[[], None], insist: bool) -> str:
    """Installs a lock's wheels, and returns the names of any that it could not. Only `insist` tries those again."""
    lock = ROOT / "requirements" / f"{name}.txt"
    if not (stamp := _outdated(name, [lock])):
        return ""
    tried = VENV / f"tried-{stamp.name}"
    if tried.exists() and not insist:
        return ""
    announce()
    # A Python that is newer than the lock may have a wheel only of a later version.
    lines = [] if _has_installed("--requirement", str(lock)) else lock.read_text("utf-8").splitlines()
    missing = ", ".join(line.partition("==")[0] for line in lines if not _has_installed(line.replace("==", ">=", 1)))
    (tried if missing else stamp).touch()
    return missing


def _has_installed(*arguments: str) -> bool:
    """Installs ready-made wheels, and returns whether it could."""
    return not _pip_install("--only-binary", ":all:", "--retries", "1", *arguments).returncode


def install_project() -> None:
    sources = [path for path in (ROOT / "src" / "deadend").rglob("*") if "__pycache__" not in path.parts]
    project = [ROOT / "pyproject.toml", ROOT / "setup.py", *filter(Path.is_file, sources)]
    if stamp := _outdated("project", project, makeshift=not _can_compile()):
        say(
            "Building the game. It takes a few minutes, once.",
            "Preparando el juego. Tarda unos minutos, solo esta vez.",
        )
        install("--no-deps", "--force-reinstall", str(ROOT))
        stamp.touch()


def _is_usable() -> bool:
    """Returns whether .venv's Python runs and finds its packages. Upgrading the system's Python breaks either."""
    probe = "import os, sys, sysconfig; sys.exit(not os.path.isdir(sysconfig.get_path('purelib')))"
    try:
        return not _quietly([str(PYTHON), "-I", "-c", probe]).returncode
    except OSError:
        return False


def _can_compile() -> bool:
    """Returns whether a C compiler and Python's headers seem to be there."""
    if os.name == "nt":
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
        return any(any(Path(root).glob("Microsoft Visual Studio/*/*/VC/Tools/MSVC")) for root in roots)
    if sys.platform == "darwin" and _quietly(["/usr/bin/xcode-select", "--print-path"]).returncode:
        return False  # until then, its cc is only an offer to install one
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split() or ["cc"]
    return bool(shutil.which(compiler[0])) and Path(sysconfig.get_path("include"), "Python.h").exists()


def _outdated(name: str, files: Iterable[Path], makeshift: bool = False) -> Path | None:
    """Returns the stamp to leave once these files are installed, or None if it is there.

    A `makeshift` installation is done again once a full one can be made. A full one is kept.
    """
    digest = hashlib.sha256(os.environ.get("DEADEND_PURE", "").encode())
    for path in sorted(files):
        digest.update(path.name.encode() + path.read_bytes())
    full = VENV / f"{name}.{digest.hexdigest()[:16]}.stamp"
    stamp = full.with_suffix(".makeshift.stamp") if makeshift else full
    if stamp.exists() or full.exists():
        return None
    for old in VENV.glob(f"{name}.*.stamp"):
        old.unlink()
    return stamp


def install(*arguments: str, **variables: str) -> None:
    done = _pip_install(*arguments, **variables)
    if done.returncode:
        sys.stderr.write(done.stdout)
        say("The installation failed; the cause is above.", "La instalación ha fallado; la causa está arriba.")
        sys.exit(1)


def _pip_install(*arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
    command = [*_pip(), "install", "--disable-pip-version-check", *arguments]
    return _quietly(command, env=os.environ | {"PYTHONPATH": ""} | variables)


def _quietly(
    command: list[str], cwd: Path | str = ROOT, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, cwd=cwd, env=env, text=True, errors="replace", check=False, **pipes)


def _pip() -> list[str]:
    pip = [str(PYTHON), "-m", "pip"]
    with _getting_pip:
        if _quietly([*pip, "--version"]).returncode and _quietly([str(PYTHON), "-m", "ensurepip"]).returncode:
            _borrow_pip()
    return pip


def _borrow_pip() -> None:
    """Installs pip without root where Python has no ensurepip, as on Debian and Ubuntu."""
    if importlib.util.find_spec("pip"):
        _quietly([sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "pip"])
    elif shutil.which("uv"):
        _quietly(["uv", "pip", "install", "--python", str(PYTHON), "pip"])
    elif shutil.which("apt-get"):
        with tempfile.TemporaryDirectory() as folder:
            lists = ["-o", f"Dir::State::Lists={folder}", "-o", f"Dir::Cache={folder}"]
            Path(folder, "partial").mkdir()
            _quietly(["apt-get", *lists, "update"])
            _quietly(["apt-get", *lists, "download", "python3-pip-whl"], folder)
            for package in Path(folder).glob("*.deb"):
                _quietly(["dpkg", "--extract", str(package), folder])
            for wheel in Path(folder).rglob("pip-*.whl"):
                _quietly([str(PYTHON), str(wheel / "pip"), "install", str(wheel)])
    if _quietly([str(PYTHON), "-m", "pip", "--version"]).returncode:
        say("This Python has no pip. Install python3-venv.", "Este Python no tiene pip. Instala python3-venv.")
        sys.exit(1)


if __name__ == "__main__":
    install_training_tools()
