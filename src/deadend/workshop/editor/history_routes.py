"""Lists a deck's earlier versions and the deleted decks, and brings one back."""

from starlette.responses import JSONResponse, Response

from deadend.base.errors import bad
from deadend.decks import library
from deadend.decks.library import history
from deadend.decks.library.draft_files import has_draft
from deadend.view.career.standings import when
from deadend.view.deck_changes import contents, way_back
from deadend.web.render import render
from deadend.web.request import WebRequest, get, post
from deadend.workshop.editor.open_decks import open_decks
from deadend.workshop.editor.page import deck_address

_MOST_LISTED = 40


def versions(request: WebRequest) -> Response:
    name, words = request["deck"], request.words
    if name not in library.own_decks():
        raise bad("web.not-found")
    now, unfinished = library.readable_deck(name), has_draft(name)
    offers, kept = [], history.versions_of(name)
    for it in kept[:_MOST_LISTED]:
        if lines := way_back(words, now, it.deck):
            title = words("editor-history.draft", when=when(it.when)) if it.draft else when(it.when)
            offers.append((it.key, title, lines + [words("deck-changes.draft")] * unfinished))
    return _dialog(request, "versions", offers, len(kept) > _MOST_LISTED)


def deleted(request: WebRequest) -> Response:
    offers = [
        (it.key, it.deck.title(request.language), [f"{when(it.when)} · {contents(request.words, it.deck)}"])
        for it in history.deleted_decks()
    ]
    return _dialog(request, "deleted", offers, False)


def _dialog(request: WebRequest, kind: str, offers: list[tuple[str, str, list[str]]], has_more: bool) -> Response:
    html = render("decks/history.html", words=request.words, kind=kind, offers=offers, has_more=has_more)
    return JSONResponse({"dialog": html})


def bring_back(request: WebRequest) -> Response:
    kept = history.find(request["version"])
    with open_decks(request).replacing(history.name_of(kept) or ""):
        name = history.bring_back(kept)
    return request.go_to(deck_address(name))


ROUTES = [get("/decks/{deck}/versions", versions), get("/deleted-decks", deleted), post("/bring-back", bring_back)]
