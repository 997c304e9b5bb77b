"""Handlers for `site_browsing.Host` that behave as GitHub Pages and itch.io do."""

import gzip
import threading
import time
from functools import cache, lru_cache
from pathlib import Path

from tools.site_browsing import Handler

_compressed = lru_cache(maxsize=64)(lambda data: gzip.compress(data, 1))


class Pages(Handler):
    """Compresses text on the way, and lets a browser keep every answer for ten minutes, a refusal too."""

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        data = self.encoded(path, path.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(data)))
        if self.is_gzip(path, data):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.send_body(data)

    def send_body(self, data):
        self.wfile.write(data)

    def encoded(self, path, data):
        return _compressed(data) if self.is_gzip(path, data) else data

    def is_gzip(self, path, data):
        return path.suffix in (".html", ".css", ".js", ".svg", ".json")

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


class Itch(Pages):
    """Refuses a path that ends in a slash, and has the browser inflate any file whose content is gzip."""

    def do_GET(self):
        return self.send_error(403) if self.path.partition("?")[0].endswith("/") else super().do_GET()

    def is_gzip(self, path, data):
        return data.startswith(b"\x1f\x8b") or super().is_gzip(path, data)

    def encoded(self, path, data):
        return data if data.startswith(b"\x1f\x8b") else super().encoded(path, data)


class Holding(Pages):
    """Holds back each file that its server's `held` names, and lists it in `reached`, until its event is set."""

    def do_GET(self):
        if (name := self.path.partition("?")[0].rpartition("/")[2]) in self.server.held:
            self.server.reached.append(name)
            self.server.held[name].wait(120)
        super().do_GET()


class Line:
    """A connection to the internet, which all of a browser's requests share. `sent` counts its bytes."""

    def __init__(self, bits_per_second, round_trip_seconds):
        self.rate, self.round_trip, self.sent = bits_per_second / 8, round_trip_seconds, 0
        self._free_at, self._lock = 0, threading.Lock()

    def carry(self, size):
        with self._lock:
            self.sent += size
            # Up to 10 ms are made good, since a sleep always lasts a little too long.
            self._free_at = due = max(self._free_at, time.monotonic() - 0.01) + size / self.rate
        time.sleep(max(0, due - time.monotonic()))


class SlowLine(Holding):
    """Answers through its server's `line`, with a round trip for each connection and one for each request.

    The browser's own throttling would not do, since it is set for a page and a worker does the large downloads.
    """

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    _CHUNK = 8192
    _gzipped = staticmethod(cache(lambda data: gzip.compress(data, 6)))

    @classmethod
    def compress(cls, folder):
        """Does beforehand what would otherwise count as the line's time."""
        for path in folder.rglob("*.*"):
            if path.is_file() and path.suffix != ".bin":
                cls._gzipped(path.read_bytes())

    def setup(self):
        time.sleep(self.server.line.round_trip)
        super().setup()

    def do_GET(self):
        time.sleep(self.server.line.round_trip)
        super().do_GET()

    def is_gzip(self, path, data):
        return path.suffix in (".wasm", ".ttf") or super().is_gzip(path, data)

    def encoded(self, path, data):
        return self._gzipped(data) if self.is_gzip(path, data) else data

    def send_body(self, data):
        line = self.server.line
        for start in range(0, len(data), self._CHUNK):
            line.carry(len(chunk := data[start : start + self._CHUNK]))
            self.wfile.write(chunk)
