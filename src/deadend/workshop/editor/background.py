"""A long job of the editor's, which another process does while the pages ask how far it has got."""

from threading import Thread

from deadend.base.errors import BadInput
from deadend.lab.processes import Cancelled, Worker


class BackgroundJob:
    """It begins as it is made, so a subclass sets its own fields first. Bad input ends it with an `error`."""

    def __init__(self) -> None:
        self.running, self.stopping = True, False
        self.error: BadInput | None = None
        Thread(target=self._run, args=[Worker()], daemon=True).start()

    def stop(self) -> None:
        """Asks it to stop, which it does at its next report."""
        self.stopping = True

    def work(self, worker: Worker) -> None:
        raise NotImplementedError

    def _run(self, worker: Worker) -> None:
        try:
            self.work(worker)
        except Cancelled:
            pass
        except BadInput as error:
            self.error = error
        finally:
            worker.stop()
            self.running = False
