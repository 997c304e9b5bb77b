"""Starting the server."""

import errno
import os
import socket
import sys
import threading
import webbrowser

import uvicorn
from starlette.types import ASGIApp

from deadend.base.errors import at, bad
from deadend.play.links import USUAL_PORT

_PORTS_TRIED = 10


def listen(port: int | None, lan: bool) -> socket.socket:
    """Returns a listening socket. With no `port`, it takes the usual one or else the next that is free."""
    for candidate in [*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0] if port is None else [port]:
        try:
            listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", candidate))
        except OSError as error:
            cause = error.errno or 0
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or else each answer waits 40 ms
            return listener
    with at("--port"):
        raise bad("serve.taken" if cause == errno.EADDRINUSE else "serve.refused", port=port, code=os.strerror(cause))


def open_browser(address: str) -> None:
    """Opens the address, unless there is no screen: Python would then start a text browser over our output."""
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, log_level="error", lifespan="off", ws="none", proxy_headers=False, timeout_graceful_shutdown=1
    )
    uvicorn.Server(config).run([listener])
