"""How soon a newcomer is playing, beside installing the libraries alone. docs/starting.md gives the method.

Run it as `python3 -m tools.benchmark_start`. It times the last commit, and any others given, such as ec050c6.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from tools.environment import PYTHON, ROOT
from tools.locks import lock

LIBRARIES = "the libraries alone"


def libraries(clone, variables):
    """Seconds to install by hand what play.py installs."""
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "venv", ".venv"], cwd=clone, check=True)
    pip = [clone / PYTHON.relative_to(ROOT), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    lists = ["-r", "requirements/play.txt", "-r", "requirements/design.txt"]
    subprocess.run([*pip, *lists], cwd=clone, env=variables, check=True)
    return time.perf_counter() - began


def first_start(clone, variables):
    """Seconds from the command until the front page and a new game's table have been read."""
    command = [sys.executable, "play.py", "serve", "--no-browser", "--port", "0", "--seed", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "errors": "replace"}
    with lock(clone / "build" / "compiler.lock"):  # or a compiler would start later, and slow the next round
        began, said = time.perf_counter(), ""
        with subprocess.Popen(command, cwd=clone, env=variables, **pipes) as game:
            try:
                while not (link := re.search(r"(http://127\S+:\d+/)\S+", said)):
                    said += game.stdout.readline() or sys.exit(said)
                for address in (link[1], link[0]):
                    build_opener(ProxyHandler({})).open(address).read()
                seconds = time.perf_counter() - began
            finally:
                if os.name == "nt":  # where the game is play.py's child
                    subprocess.run(["taskkill", "/T", "/F", "/PID", str(game.pid)], capture_output=True, check=False)
                game.kill()
        shutil.rmtree(clone / ".venv" / "builds", ignore_errors=True)
    return seconds


def in_a_new_clone(timed, commit):
    """Returns the seconds by the clock, and of the processor, which vary less on a busy machine. Windows gives 0."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        clone = Path(folder, "clone")
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=clone, check=True)
        newcomer = {"DEADEND_HOME": str(Path(folder, "home")), "PIP_NO_CACHE_DIR": "1", "PYTHONPATH": ""}
        before = sum(os.times()[2:4])
        return timed(clone, os.environ | newcomer), sum(os.times()[2:4]) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="*")
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    times = {name: [] for name in (LIBRARIES, "HEAD", *options.commits)}
    for _ in range(options.rounds):
        for name, rounds in times.items():
            rounds.append(in_a_new_clone(*((libraries, "HEAD") if name == LIBRARIES else (first_start, name))))
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores; medians of {options.rounds}")
    alone = median(seconds for seconds, _ in times[LIBRARIES])
    for name, rounds in times.items():
        seconds, processor = map(median, zip(*rounds, strict=True))
        print(f"{name:20} {seconds:6.1f} s, {seconds / alone:5.2f} times the libraries; processor {processor:.1f} s")


if __name__ == "__main__":
    main()
