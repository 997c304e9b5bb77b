"""Handlers for `site_browsing.Host` that behave as GitHub Pages and itch.io do."""

import gzip
from functools import lru_cache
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
