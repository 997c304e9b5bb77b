"""The pages that only a site has: its decks, its credits, and what it says when it cannot store a change."""

import json
from pathlib import Path

from starlette.responses import Response

from deadend.decks import library, limits
from deadend.decks.deck import Deck
from deadend.decks.formats.read import deck_from_bytes
from deadend.errors import BadInput, at, bad
from deadend.play.backup import name_of_same
from deadend.web.request import WebRequest, get, post

CREDITS = Path(__file__).with_name("credits.json")  # a site's build writes it


def decks(request: WebRequest) -> Response:
    """Lists the deck that was just opened first, then the site's own, then the rest."""
    names = sorted(library.list_decks(), key=lambda name: (name != request["opened"], name != request.host.deck))
    return request.page(
        "site/decks.html",
        decks={name: _loaded(name) for name in names},
        opened=request["opened"],
        is_shipped=library.is_shipped,
        most_mb=limits.BUNDLE_MB,
        link=request.raw.app.state.link,
    )


def _loaded(name: str) -> Deck | BadInput:
    try:
        return library.load_deck(name)
    except BadInput as error:
        return error


def open_deck(request: WebRequest) -> Response:
    """Keeps a deck's file under a free name, unless the same deck is here already."""
    file = request["file"] or "deck.zip"
    with at(file):
        try:
            deck = deck_from_bytes(request.body, file)
        except ImportError:  # workbooks are read by a compiled library
            raise bad("site.workbook") from None
    return request.go_to("decks", opened=name_of_same(deck) or library.add_deck(deck, deck.name).name)


def delete_deck(request: WebRequest) -> Response:
    library.delete_deck(request["deck"])
    return request.go_to("decks")


def credits_page(request: WebRequest) -> Response:
    return request.page("site/credits.html", credits=json.loads(CREDITS.read_bytes()) if CREDITS.exists() else [])


def keeping(request: WebRequest) -> Response:
    return request.page("site/keeping.html")


def failure(request: WebRequest) -> Response:
    """Returns the page that the worker shows in place of a response that it cannot pass on."""
    causes = {"full": bad("site.full"), "unstored": bad("site.unstored")}
    raise causes.get(request["cause"], bad("site.fault"))


ROUTES = [
    get("/decks", decks),
    post("/decks", open_deck, limits.BUNDLE_MB),
    post("/decks/{deck}/delete", delete_deck),
    get("/credits", credits_page),
    get("/keeping", keeping),
    get("/failure", failure),
]
