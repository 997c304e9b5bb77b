"""Sets Dead End Solo up in .venv, the first time, and starts it. Arguments go to the `deadend` command."""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python may run
    sys.exit("Dead End Solo needs Python 3.11 or later. / Dead End Solo necesita Python 3.11 o posterior.")

import subprocess

from tools import environment

if __name__ == "__main__":
    try:
        environment.prepare("play")
        environment.install_design_tools()
        os.environ["DEADEND_INSTALLER"] = environment.__file__  # with which the game gets NumPy, if it ever wants it
        command = [str(environment.PYTHON), "-m", "deadend", *sys.argv[1:]]
        if os.name == "posix":
            os.execv(command[0], command)
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)
