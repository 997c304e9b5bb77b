"""The games that were played last, kept open so that a move needs no replay."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from deadend.base.errors import bad
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.view.career.rival import Rival, has_rival
from deadend.web.recent import Recent

_KEPT = 8


class OpenGames:
    def __init__(self) -> None:
        self._sessions: Recent[str, Session] = Recent(_KEPT)
        self._rivals: Recent[Session, Rival] = Recent(_KEPT)
        self.rehearsed: Recent[str, dict[str, Any]] = Recent(_KEPT)  # answers that site/rehearsal.py drew early
        self._lock = Lock()

    @contextmanager
    def use(self, name: str) -> Iterator[Session]:
        """Yields the game as its file has it now, for one request at a time."""
        saves = SavedGames()
        with self._lock:
            session = self._sessions.pop(name, None)
            if not saves.holds(name):
                raise bad("web.not-found")
            if not session or not session.file or session.file.has_changed():
                session = saves.open(name)
            self._sessions[name] = session
            yield session

    def rival(self, session: Session) -> Rival | None:
        """Returns the bot's game of the same deal, as far as it has got. Call it while the game is in use."""
        if not has_rival(session):
            return None
        if session not in self._rivals:
            self._rivals[session] = Rival(session.record)
        return self._rivals[session]

    def close_all(self) -> None:
        with self._lock:
            self._sessions.clear()
            self._rivals.clear()
            self.rehearsed.clear()
