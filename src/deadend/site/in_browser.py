"""Runs the player's app inside the browser, where static/worker.js hands it one request at a time."""

import gc
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from jinja2 import FileSystemBytecodeCache
from starlette.types import Message

from deadend.decks.library import SHIPPED, load_deck
from deadend.site import routes
from deadend.web.host import Host
from deadend.web.player_app import make_player_app
from deadend.web.render import environment

_TEMPLATES = Path(__file__).with_name("compiled-templates")  # a site's build fills it
Answer = tuple[int, list[tuple[str, str]], bytes]  # status, headers and body


class Site:
    """`root` is the path of the pages' base, `deck` the name of the deck to open on, and `link` as in `--link`.

    `identity` is the one that this browser's results know the deck by.
    """

    def __init__(self, root: str, deck: str = "", link: str = "", identity: str = "") -> None:
        if _TEMPLATES.is_dir():
            environment().bytecode_cache = FileSystemBytecodeCache(str(_TEMPLATES))
        self._root = unquote(root)
        featured = load_deck(deck) if deck else None
        if featured and identity not in ("", featured.identity):
            table = SHIPPED / f"{deck}.csv"  # in memory, and unpacked anew at every start
            table.write_bytes(table.read_bytes().replace(featured.identity.encode(), identity.encode()))
            featured = load_deck(deck)
        self.app = make_player_app(Host(featured=featured), routes.ROUTES)
        self.app.state.link = link
        gc.freeze()  # or a move would now and then wait while the collector looks through every module

    def answer(self, method: str, address: str, headers: Iterable[Iterable[str]], body: bytes) -> Answer:
        """Returns the app's response to a request for an address relative to the root."""
        path, _, query = address.partition("?")
        scope = {
            "type": "http",
            "method": method,
            "root_path": self._root.rstrip("/"),
            "path": self._root + unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode()) for name, value in headers],
        }
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            with suppress(StopIteration):  # nothing in the app waits, so one step ends it and no event loop is needed
                self.app(scope, receive, send).send(None)
                raise RuntimeError("The player's app waited for something.")
        except Exception:
            traceback.print_exc()
            return 500, [], b""
        start, *parts = sent
        named = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        return start["status"], named, b"".join(part.get("body", b"") for part in parts)

    def forget_games(self) -> None:
        """Drops the games held in memory, after their files were put back or changed by another tab."""
        self.app.state.games.close_all()
