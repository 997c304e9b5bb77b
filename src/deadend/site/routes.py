"""The pages that only a site has: its decks, QR code and credits, and what it says when it cannot store a change."""

import json
from pathlib import Path

from starlette.responses import Response

from deadend.base.errors import bad
from deadend.site import decks, qr, rehearsal
from deadend.web.request import WebRequest, get

CREDITS = Path(__file__).with_name("credits.json")  # a site's build writes it


def credits_page(request: WebRequest) -> Response:
    return request.page("site/credits.html", credits=json.loads(CREDITS.read_bytes()) if CREDITS.exists() else [])


def keeping(request: WebRequest) -> Response:
    return request.page("site/keeping.html")


def failure(request: WebRequest) -> Response:
    """Returns the page that the worker shows in place of a response that it cannot pass on."""
    causes = {"full": bad("site.full"), "unstored": bad("site.unstored")}
    raise causes.get(request["cause"], bad("site.fault"))


ROUTES = [
    *decks.ROUTES,
    *qr.ROUTES,
    *rehearsal.ROUTES,
    get("/credits", credits_page),
    get("/keeping", keeping),
    get("/failure", failure),
]
