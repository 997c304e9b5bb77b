"""Installs what the checks need and runs them all: style, types, import rules, and the tests on both builds.

With --quick it builds nothing, and runs the tests that need no browser and take no time on the source as it stands.
Any other arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tools import builds, compiling, environment
from tools.environment import PYTHON, ROOT

# What must come out the same, move for move, with and without a compiler.
ON_BOTH_BUILDS = ["tests/dealing", "tests/engine/test_conformance.py", "tests/engine/rules", "tests/engine/survival"]
ON_BOTH_BUILDS += ["tests/engine/abilities", "tests/release/test_games.py"]
ON_BOTH_BUILDS += ["tests/bots/test_search.py", "tests/bots/expert", "tests/lab/test_compare.py"]
# A site runs plain Python whichever build made it, so these need not wait for the compiler.
ON_PLAIN_PYTHON = ["tests/site/test_in_browser.py", "tests/site/test_hosts.py"]
QUICK = ["-m", "not slow"]
BIOME = ROOT / "tools" / "biome"
EVERY_CORE = ["--numprocesses=auto", "--dist=worksteal"]


def run(*arguments: str, in_background: bool = False, **variables: str) -> None:
    """Runs a tool, and exits if it fails. One that runs beside another prints its output only at its end."""
    command, heading = [str(PYTHON.with_name(arguments[0])), *arguments[1:]], " ".join(["$", *arguments])
    if not in_background:
        print(heading, flush=True)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} if in_background else {}
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": ""} | variables, check=False, **pipes)
    if in_background:
        print(f"\n{heading}", done.stdout.decode(errors="replace"), sep="\n", flush=True)
    if done.returncode:
        sys.exit(done.returncode)


def expect_build(build: str, **variables: str) -> None:
    command = [str(PYTHON), "-m", "deadend", "--lang", "en", "--version"]
    version = subprocess.check_output(command, text=True, env=os.environ | {"PYTHONPATH": ""} | variables)
    if build not in version:
        sys.exit(f"Expected the {build} build, but got {version.strip()}. `pip install -v .` shows why.")


def missing_packages() -> list[str]:
    """Returns the Debian names of the system packages that the tests need and this machine lacks."""
    missing = []
    if os.name == "posix" and not shutil.which("cc"):
        missing.append("build-essential")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append("python3-dev")
    if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome", os.environ.get("CHROMIUM", "")))):
        missing.append("chromium")
    if not shutil.which("npm"):  # it fetches Biome, and Pyodide for the site's tests
        missing += ["nodejs", "npm"]
    return missing


def install_system_packages() -> None:
    if (missing := missing_packages()) and shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        if not sudo or shutil.which("sudo"):
            apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            subprocess.call([*apt, "update"])
            subprocess.call([*apt, "install", "--yes", "--no-install-recommends", *missing])
    if missing := missing_packages():
        sys.exit(f"The tests need these system packages: {', '.join(missing)}. CHROMIUM may name a browser's file.")


def install_compiled(build: builds.Build) -> None:
    """Installs the build that play.py runs, and compiles it unless play.py has."""
    if not build.finished.exists():
        print("Compiling the engine. It takes a few minutes.", flush=True)
        build.failed.unlink(missing_ok=True)
        compiling.compile_build(build)
    if not build.finished.exists():
        lines = build.log.read_text("utf-8", "replace").splitlines()
        print(*(line for line in lines if not line.lstrip().startswith(("adding", "copying", "creating"))), sep="\n")
        sys.exit("The engine did not compile; the cause is above.")
    builds.install(build)


def lint_front_end() -> None:
    """Lints the JavaScript and CSS that biome.json names, with the Biome that tools/biome pins."""
    if not (npm := shutil.which("npm")):
        sys.exit("Linting JavaScript and CSS needs Node.js and npm.")
    lock, installed = (BIOME / "package-lock.json").read_bytes(), BIOME / "node_modules" / "installed-lock.json"
    if not installed.exists() or installed.read_bytes() != lock:
        subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=BIOME, check=True)
        installed.write_bytes(lock)
    print("$ biome lint", flush=True)
    biome = BIOME / "node_modules" / "@biomejs" / "biome" / "bin" / "biome"
    if status := subprocess.call(["node", str(biome), "lint", "--error-on-warnings"], cwd=ROOT):
        sys.exit(status)


def lint() -> None:
    with ThreadPoolExecutor() as threads:  # installing Biome mostly waits for the network
        front_end = threads.submit(lint_front_end)
        run("ruff", "check")
        run("ruff", "format", "--check")
        run("mypy")
        run("lint-imports", PYTHONPATH="src")
        front_end.result()


def test_without_a_compiler(with_sites: bool) -> None:
    """Installs a copy of the project where no compiler works, and tests that."""
    with tempfile.TemporaryDirectory() as folder:
        copy, pure = Path(folder, "project"), str(Path(folder, "pure"))
        shutil.copytree(ROOT / "src" / "deadend", copy / "src" / "deadend")
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, copy)
        environment.install("--no-deps", "--target", pure, str(copy), CC="no-such-compiler")
        expect_build("pure", PYTHONPATH=pure)
        run("pytest", *QUICK, *ON_BOTH_BUILDS, in_background=True, PYTHONPATH=pure)
        if with_sites:
            run("pytest", *ON_PLAIN_PYTHON, in_background=True, PYTHONPATH=pure)


def main(arguments: list[str]) -> None:
    if "--quick" in arguments:
        arguments.remove("--quick")
        environment.install_requirements("dev")
        lint()
        run("pytest", *EVERY_CORE, *QUICK, *arguments, PYTHONPATH=str(ROOT / "src"))
        return
    environment.create()
    with ExitStack() as holding, ThreadPoolExecutor() as threads:  # installing and compiling each keep one core busy
        build = builds.current(holding)
        installing = threads.submit(environment.install_requirements, "dev")
        install_system_packages()
        building = threads.submit(install_compiled, build)
        installing.result()
        lint()
        plain = threads.submit(test_without_a_compiler, with_sites=not arguments)
        building.result()
        expect_build("compiled")
        run("pytest", *EVERY_CORE, *(arguments or [f"--ignore={path}" for path in ON_PLAIN_PYTHON]))
        plain.result()


if __name__ == "__main__":
    main(sys.argv[1:])
