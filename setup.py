"""Compiles the engine, the dealer and the bots with mypyc. Without a working compiler they install as plain Python.

DEADEND_PURE=1 skips the attempt.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

_HOT_IN_THE_EXPERT = "choice encoding games group inputs names options positions prospects setting staging yields"
COMPILED = (
    "engine/**/[a-z]*.py",
    "dealing/[a-z]*.py",
    "records/running.py",
    "bots/bot.py",
    *(f"bots/expert/{name}.py" for name in _HOT_IN_THE_EXPERT.split()),
    "bots/playout.py",
    "bots/search/[a-z]*.py",
    "bots/steady/[a-z]*.py",
    "lab/batch.py",
    "lab/training/student.py",
    *(f"gym/{name}.py" for name in ("builds", "episode", "features", "sheet")),
)


class AllOrNothing(build_ext):
    """The compiled modules share one library, so a partial build would not even import."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            say_not_compiling(error)
            self.extensions = []
            remove_compiled(Path(self.build_lib))


def say_not_compiling(error: BaseException) -> None:
    print(f"Not compiling the engine ({error}); it will run as plain Python.", file=sys.stderr)


def remove_compiled(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.suffix in (".so", ".pyd"):
            path.unlink()


def extensions() -> list[Extension]:
    if os.environ.get("DEADEND_PURE") or sys.implementation.name != "cpython":
        return []
    if {"egg_info", "dist_info"}.intersection(sys.argv):  # pip asks for the metadata twice before it builds
        return []
    try:
        return translated()
    except (Exception, SystemExit) as error:  # a system may refuse mypy's libraries, or a newer mypy our types
        say_not_compiling(error)
        return []


def translated() -> list[Extension]:
    from mypyc.build import mypycify

    sources = sorted(path.as_posix() for pattern in COMPILED for path in Path("src/deadend").glob(pattern))
    # The packages that the rest imports are not installed while we build.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--cache-dir=build/mypy"]
    modules = mypycify([*flags, *sources], opt_level="3", debug_level="0", group_name="deadend.compiled")
    if sys.platform == "linux":
        for module in modules:  # call Python's own functions directly, not through stubs
            module.extra_compile_args = [*module.extra_compile_args, "-fno-plt"]
    if sys.platform != "win32":
        for module in modules:  # round as plain Python does, so that both builds give the expert the same inputs
            module.extra_compile_args = [*module.extra_compile_args, "-ffp-contract=off"]
    return modules


# setuptools packs whatever an earlier build left behind, deleted modules and stale libraries too.
for leftover in Path("build").glob("lib*/**/*.*"):
    if leftover.is_file():
        leftover.unlink()
setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
