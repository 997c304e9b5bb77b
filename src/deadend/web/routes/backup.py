"""One backup file of everything, out and in."""

from datetime import date

from starlette.responses import Response

from deadend.base.errors import at
from deadend.play import backup, restoring
from deadend.web.request import WebRequest, download, get, post

_COUNTS = ("games", "results", "decks", "renamed", "updated", "kept", "aside", "lessons", "box", "box-aside")


def page(request: WebRequest) -> Response:
    """Returns the backup page. After a restore, the address holds its counts."""
    counts = {name: request.number(name, 0, 10**9) for name in _COUNTS if request[name]}
    return request.page("backup.html", counts=counts, most_mb=backup.MOST_MB)


def file(request: WebRequest) -> Response:
    return download(backup.backup_bytes(), f"deadend-backup-{date.today()}.zip", "application/zip")


def restore(request: WebRequest) -> Response:
    with at(request["file"] or "backup.zip"):
        done = restoring.restore(request.body)
    counts = done.games, done.results, done.decks, len(done.renamed), len(done.updated), len(done.kept), done.set_aside
    more = done.lessons, int(done.box == "merged"), int(done.box == "aside")
    return request.go_to("backup", **dict(zip(_COUNTS, (*counts, *more), strict=True)))


ROUTES = [get("/backup", page), get("/backup/file", file), post("/backup", restore, backup.MOST_MB)]
