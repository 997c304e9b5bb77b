"""The worker that the lab and the editor share."""

import os
import signal
import subprocess
import sys

import pytest

from deadend.base.errors import BadInput
from deadend.lab.processes import Cancelled, Worker

pytestmark = pytest.mark.slow


def count(end, tell):
    for number in range(end):
        tell(number)
    return end


def test_a_worker_outlasts_ctrl_c_a_cancelled_call_and_an_error_but_not_a_stop():
    worker, heard = Worker(), []
    if os.name == "posix":
        os.kill(worker._process.pid, signal.SIGINT)  # while it is still starting
    with pytest.raises(Cancelled):
        worker.call(count, 9, listener=lambda number: heard.append(number) or number < 2)
    assert heard == [0, 1, 2]
    with pytest.raises(ZeroDivisionError):
        worker.call(divmod, 1, 0)
    assert worker.call(count, 3, listener=lambda number: True) == 3
    worker.stop()
    with pytest.raises(BadInput):
        worker.call(os.getpid)


NESTED = """
import time
from deadend.lab.processes import Worker

def work(depth):
    if depth:
        Worker().call(work, depth - 1)
    else:
        print("busy", flush=True)
        time.sleep(120)

if __name__ == "__main__":
    work(2)
"""


def test_a_killed_parent_takes_a_busy_worker_and_its_worker_along_in_silence(tmp_path):
    (script := tmp_path / "nested.py").write_text(NESTED)
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        assert run.stdout.readline() == "busy\n"
        run.kill()
        assert run.communicate(timeout=60) == ("", "")  # the pipes close only when every process has ended
