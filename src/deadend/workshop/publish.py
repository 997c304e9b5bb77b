"""The editor's Publish button, which gives a deck's site as a zip."""

from threading import Lock

from starlette.responses import JSONResponse, Response

from deadend.base.files.archive import pack
from deadend.decks.library.draft_files import has_draft
from deadend.decks.library.sharing import private_columns
from deadend.view.deck_changes import column_names
from deadend.web.render import render
from deadend.web.request import WebRequest, download, get
from deadend.workshop.editor.gallery_routes import asked_deck
from deadend.workshop.editor.page import deck_address

_building = Lock()  # one site at a time


def dialog(request: WebRequest) -> Response:
    deck = asked_deck(request)
    name = deck.name
    facts = {"base": deck_address(name), "unfinished": has_draft(name)}
    private = column_names(request.words, private_columns(deck))
    return JSONResponse({"dialog": render("site/publish.html", words=request.words, private=private, **facts)})


def site_zip(request: WebRequest) -> Response:
    from deadend.site.build import build_site  # the server starts faster without it

    deck = asked_deck(request)
    deck.check_playable(deck.rules)
    with _building:
        files = build_site(deck, request.language).files
    return download(pack(files), f"{deck.name}-site.zip", "application/zip")


ROUTES = [get("/decks/{deck}/publish", dialog), get("/decks/{deck}/site", site_zip)]
