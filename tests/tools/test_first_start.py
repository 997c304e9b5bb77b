"""play.py, run for real on a game of a few lines, with a pip that only pretends to compile."""

import os
import shutil
import signal
import subprocess
import sys
import time
import venv

import pytest

from tests.tiny import ROOT
from tools import compiling
from tools.locks import lock

GAME = """
import os, sys
print("started", flush=True)
if "train" in sys.argv:
    from deadend.long_runs import wait_for_compiled
    wait_for_compiled()
sys.stdin.readline()
from deadend.cli.main import COMPILED, VERSION
print(VERSION, "compiled" if COMPILED else "plain")
"""
PIP = """
import os, pathlib, shutil, sys, time
root = pathlib.Path(sys.prefix).parent
with open(root / "calls", "a") as calls:
    print(*(it for it in sys.argv if it in ("wheel", "--requirement", "uninstall")), file=calls)
if "wheel" in sys.argv:
    print("Building wheel for deadend", flush=True)
    (root / "niceness").write_text(str(os.nice(0)))
    while (root / "slow").exists():
        time.sleep(0.02)
    if (root / "offline").exists():
        sys.exit("no network")
    if not (root / "broken").exists():
        main = pathlib.Path("src/deadend/cli/main.py")
        main.write_text(main.read_text().replace("False", "True"))
    os.rename(shutil.make_archive("deadend", "zip", "src"), "deadend.whl")
elif "--target" in sys.argv:
    shutil.unpack_archive(sys.argv[-1], sys.argv[-2], "zip")
"""


class Clone:
    def __init__(self, root):
        self.root = root
        (root / "tools").mkdir(parents=True)
        for name in ("environment", "builds", "locks", "compiling"):
            shutil.copy(ROOT / "tools" / f"{name}.py", root / "tools")
        shutil.copy(ROOT / "play.py", root)
        hasty = (ROOT / "tools" / "compiling.py").read_text("utf-8").replace("sleep(HEAD_START_SECONDS)", "sleep(0)")
        self.write("tools/compiling.py", hasty)
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", "calls"):
            self.write(name)
        for name in ("requirements/play.txt", "requirements/design.txt", "src/deadend/__init__.py"):
            self.write(name)
        self.write("src/deadend/__main__.py", GAME)
        shutil.copy(ROOT / "src/deadend/cli/commands/long_runs.py", root / "src" / "deadend")
        self.write("src/deadend/lab/contender.py", "DEFAULT_BOT = Contender = None")
        self.update(1)
        venv.create(root / ".venv", symlinks=True)
        self.write(next(root.glob(".venv/lib/*/site-packages")) / "pip.py", PIP)

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def update(self, version):
        self.write("src/deadend/cli/main.py", f"COMPILED, VERSION = False, {version}")

    def start(self, *arguments, **variables):
        variables = os.environ | {"PYTHONPATH": "", "DEADEND_PURE": "", "CC": sys.executable} | variables
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, self.root / "play.py", *arguments]
        return subprocess.Popen(command, env=variables, encoding="utf-8", process_group=0, **pipes)

    def end(self, game):
        """Returns which game it was by its end, and keeps what else it said."""
        out, self.said = game.communicate("\n")
        assert not game.returncode, self.said
        return out.splitlines()[-1]

    def play(self, *arguments, **variables):
        return self.end(self.start(*arguments, **variables))

    def calls(self, word):
        return (self.root / "calls").read_text().split().count(word)

    def builds(self, pattern=""):
        return list(self.root.glob(f".venv/builds/*/{pattern}"))

    def settle(self, mark):
        """Waits until the compiler has left this mark, and has ended."""
        until(lambda: self.builds(mark))
        lock(self.root / "build" / "compiler.lock").close()


def until(condition):
    while not condition():
        time.sleep(0.02)


@pytest.fixture
def clone(tmp_path):
    clone = Clone(tmp_path / "el juego de Ángel")
    yield clone
    (clone.root / "slow").unlink(missing_ok=True)


pytestmark = pytest.mark.slow


def test_two_first_starts_play_at_once_and_share_one_compiler_whose_work_only_a_later_start_runs(clone):
    clone.write("slow")
    first, second = clone.start(), clone.start()
    assert (second.stdout.readline(), clone.end(first)) == ("started\n", "1 plain")
    (clone.root / "slow").unlink()
    clone.settle("finished")
    assert [clone.play(), clone.end(second), clone.play(DEADEND_PURE="1")] == ["1 compiled", "1 plain", "1 plain"]
    assert (clone.calls("--requirement"), clone.calls("wheel")) == (2, 1)
    assert int((clone.root / "niceness").read_text()) > os.nice(0)


def test_an_update_runs_nothing_stale_and_clears_only_builds_that_no_game_runs(clone):
    assert clone.play("train") == "1 compiled"
    old = clone.start()
    old.stdout.readline()
    clone.update(2)
    clone.write("src/deadend/left.so")
    clone.write(".venv/builds/mine/notes.txt")
    clone.write(".venv/project.0123456789abcdef.stamp")
    assert [clone.play(CC="no-such-compiler"), clone.end(old)] == ["2 plain", "1 compiled"]
    assert (clone.play("train"), clone.calls("uninstall")) == ("2 compiled", 1)
    assert [len(clone.builds(name)) for name in ("source", "notes.txt", "**/*.so")] == [1, 1, 0]


@pytest.mark.parametrize("trouble", ["offline", "broken"])
def test_a_failed_build_stops_nothing_and_is_tried_again_only_after_a_day(clone, trouble):
    clone.write(trouble)
    assert [clone.play("train"), clone.play("train", "--lang", "es"), clone.calls("wheel")] == ["1 plain"] * 2 + [1]
    assert f"La causa está en {clone.builds('compile.log')[0]}" in clone.said
    (clone.root / trouble).unlink()
    for mark in clone.builds("started") + clone.builds("failed"):
        os.utime(mark, (0, time.time() - compiling.RETRY_SECONDS - 1))
    assert clone.play() == "1 plain"
    clone.settle("finished")
    assert clone.play() == "1 compiled"


def test_an_interrupted_build_is_left_alone_until_a_long_run_wants_it(clone):
    clone.play(DEADEND_PURE="1")
    clone.write(clone.builds()[0] / "started")
    clone.write("slow")
    with clone.start("train") as waiting:
        assert "2/3 translating to C…\n" in iter(waiting.stderr.readline, "")
        os.killpg(waiting.pid, signal.SIGKILL)
    (clone.root / "slow").unlink()
    assert (clone.play(), clone.said, clone.calls("wheel")) == ("1 plain", "", 1)
    assert (clone.play("train"), clone.builds("tmp*")) == ("1 compiled", [])
