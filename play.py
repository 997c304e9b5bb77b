"""Sets Dead End Solo up in .venv, the first time, and starts it. Arguments go to the `deadend` command."""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python may run
    sys.exit("Dead End Solo needs Python 3.11 or later. / Dead End Solo necesita Python 3.11 o posterior.")

import signal
import subprocess
from contextlib import ExitStack

from tools import builds, compiling, environment


def choose(build):
    """Returns the folder to run the game from: the compiled one if it is there. Otherwise it sees that one comes."""
    # The game starts us again with this before a long run: see cli/commands/long_runs.py.
    is_long_run = os.environ.pop("DEADEND_WAIT", "")
    plain = build.source / "src"
    if os.environ.get("DEADEND_PURE"):
        return plain
    if not build.finished.exists() and compiling.can_compile():
        if not is_long_run:
            compiling.start_in_background(build)
            os.environ["DEADEND_LAUNCHER"] = str(environment.ROOT / "play.py")
            return plain
        compiling.wait_for(build)
    return build.compiled if build.finished.exists() else plain


def main():
    environment.install_requirements("play", *environment.QUICKLY)
    environment.install_design_tools()
    with ExitStack() as holding:
        folder = str(choose(builds.current(holding)))
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folder, os.environ.get("PYTHONPATH")]))
        os.environ["DEADEND_INSTALLER"] = str(environment.ROOT / "tools" / "install_numpy.py")
        command = [str(environment.PYTHON), "-m", "deadend", *sys.argv[1:]]
        if os.name == "posix":
            os.execv(command[0], command)
        signal.signal(signal.SIGINT, lambda *_: None)  # the game hears Ctrl-C too, and its build is held until it ends
        return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        environment.say("The game could not be set up.", "No se ha podido preparar el juego.")
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
