"""Plays the game through the Orca screen reader: it presses the keys that you name, and prints what Orca says.

    xvfb-run -a dbus-run-session python -m tools.screen_reader [ADDRESS]

It needs Debian's orca, xvfb, xauth, dbus, xdotool and chromium. Each line of input holds keys by their X names, such as
`Tab Tab Return` or `ctrl+z`. A `|` in the output marks where Orca cut its speech short. With no address, it serves the
game from a new, empty folder.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from tools.browsing import FLAGS, Server, browser_path

QUIET_SECONDS = 1.5  # of an unchanged log, after which Orca is taken to have finished
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*|None)?$")
# Orca runs this as it starts. It needs no voice, and its log must be readable at once and show each interruption.
CUSTOMIZATIONS = """
from orca import debug, settings, speech
debug.debugFile.reconfigure(line_buffering=True)
settings.enableKeyEcho = settings.sayAllOnLoad = False
settings.timeoutTime = 0  # or it gives up on a busy machine
speech.init = lambda: None
speech.stop = lambda: debug.println(debug.LEVEL_INFO, "SPEECH OUTPUT: '|'")
"""


@contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()  # an idle Orca does not notice a polite signal


def heard(log: TextIO, patience: float) -> str:
    """Returns what Orca has said since the last call, once it is quiet. It has `patience` seconds to begin."""
    text, said, limit = "", "", time.monotonic() + patience
    while True:
        time.sleep(QUIET_SECONDS)
        text += (more := log.read())
        if not more and (said or time.monotonic() > limit):
            return said
        said = " ".join(found[1].strip() for found in map(SPEECH.search, text.splitlines()) if found)
        said = re.sub(r"(\| )+", "| ", said).lstrip("| ")


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        os.environ.update(DEADEND_HOME=str(folder / "games"), ACCESSIBILITY_ENABLED="1", GSETTINGS_BACKEND="memory")
        address = sys.argv[1] if sys.argv[1:] else stack.enter_context(Server()).link
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS, "utf-8")
        log = stack.enter_context((folder / "log").open("w+", encoding="utf-8"))
        stack.enter_context(running("orca", "--user-prefs", str(folder), "--debug-file", log.name))
        print(heard(log, 60), flush=True)
        flags = ["--force-renderer-accessibility", "--no-first-run", "--no-sandbox", "--test-type", *FLAGS]
        stack.enter_context(running(browser_path(), *flags, f"--user-data-dir={folder}/browser", f"--app={address}"))
        # No window manager is there to give the window the keyboard.
        subprocess.run(["xdotool", "search", "--sync", "--name", "Dead End", "windowfocus"], check=True)
        print(heard(log, 60), flush=True)
        for line in sys.stdin:
            for key in line.split():
                subprocess.run(["xdotool", "key", key], check=True)
                print(f"[{key}] {heard(log, 10)}", flush=True)


if __name__ == "__main__":
    main()
