"""The gallery of decks, and what is done to a deck as a whole: copy, export, print and delete."""

from copy import copy
from threading import Lock

from starlette.responses import JSONResponse, Response

from deadend.base.errors import BadInput, at, bad, misspelt
from deadend.base.files.disk import read_bytes
from deadend.base.parsing import text_of
from deadend.decks import library, limits
from deadend.decks.deck import Deck
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library.draft_files import has_draft
from deadend.decks.library.own_lessons import with_lessons
from deadend.decks.library.sharing import for_others, private_columns
from deadend.decks.lint.ranking import merged
from deadend.decks.lint.warnings import lint
from deadend.engine import cards
from deadend.engine.piles import first
from deadend.view.deck_changes import column_names
from deadend.view.narrator import Narrator
from deadend.view.table.faces import Face, face
from deadend.web.render import render
from deadend.web.request import WebRequest, download, get, not_found, post
from deadend.words.catalogue import LANGUAGES, Phrase
from deadend.workshop.editor import history_routes, import_routes
from deadend.workshop.editor.open_decks import open_decks
from deadend.workshop.editor.page import deck_address

_MEDIA = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "zip": "application/zip",
}
_DIALOGS = ("copy", "export", "print")
_printing = Lock()  # one PDF at a time


def gallery(request: WebRequest) -> Response:
    decks = {name: library.deck_or_problems(name) for name in library.list_decks()}
    return request.page(
        "decks/gallery.html",
        shipped={name: deck for name, deck in decks.items() if library.is_shipped(name)},
        own={name: deck for name, deck in decks.items() if not library.is_shipped(name)},
        hand=lambda deck: _sample_cards(Narrator(deck, request.language)),
        unfinished=has_draft,
        deck_address=deck_address,
        most_mb=limits.BUNDLE_MB,
    )


def _sample_cards(narrator: Narrator) -> list[Face]:
    kinds = [narrator.deck.box.cards[row["id"]] for row in narrator.deck.cards]
    shown = (first(kinds, kind) for kind in (cards.CHARACTER, cards.WEAPON, cards.ANY_ZOMBIE))
    return [face(narrator, card) for card in shown if card]


def _name(request: WebRequest) -> str:
    """Returns the deck's name. A page can ask for a deck by its name only, never by a path."""
    if request["deck"] not in library.list_decks():
        raise bad("web.not-found")
    return request["deck"]


def asked_deck(request: WebRequest) -> Deck:
    return library.load_deck(_name(request))


def warning_lines(deck: Deck, language: str) -> list[str]:
    return BadInput(*merged(lint(deck))).message(language).splitlines()


def dialog(request: WebRequest) -> Response:
    if request["dialog"] not in _DIALOGS:
        return not_found(request)
    deck = asked_deck(request)
    html = render(
        f"decks/{request['dialog']}.html",
        words=request.words,
        deck=deck,
        base=deck_address(deck.name),
        limits=limits,
        is_own=not library.is_shipped(deck.name),
        unfinished=has_draft(deck.name),
        private=column_names(request.words, private_columns(deck)),
        left_out=Narrator(deck, request.language).names(deck.box.removed),
        warnings=warning_lines(deck, request.language) if request["dialog"] == "print" else [],
    )
    return JSONResponse({"dialog": html})


def copy_deck(request: WebRequest) -> Response:
    deck = copy(asked_deck(request))
    with at(Phrase("decks.title")):
        title = text_of(request["title"].strip(), limits.TERM_LENGTH) or request.words("editor.my-deck")
    deck.theme = deck.theme | {"title": {request.language: title}}
    with library.decks_locked():
        name = library.add_deck(deck, library.free_name(title)).name
    open_decks(request).forget(name)
    return request.go_to(deck_address(name))


def export(request: WebRequest) -> Response:
    """Sends the deck in a `form`. A `zip` is for other people, and a `whole` one is the designer's."""
    deck, form = asked_deck(request), request["form"]
    name = request.words("editor.with-notes", name=deck.name) if form == "whole" else deck.name
    suffix = "zip" if form == "whole" else form
    data = deck_bytes(with_lessons(for_others(deck) if form == "zip" else deck), suffix, request.language)
    return download(data, f"{name}.{suffix}", _MEDIA[suffix])


def table_file(request: WebRequest) -> Response:
    """Sends the deck's file as it is, so that one with problems can be mended."""
    path = library.deck_files()[_name(request)]
    return download(read_bytes(path, limits.BUNDLE_MB), path.name, _MEDIA["csv"])


def print_deck(request: WebRequest) -> Response:
    from deadend.printing.pdf import deck_pdf

    deck, language = asked_deck(request), request["language"] or request.language
    if language not in LANGUAGES:
        raise misspelt("usage.choice", language, LANGUAGES)
    with _printing:
        data = deck_pdf(deck, language, request["paper"] or "a4", bool(request["ink_saving"]), bool(request["backs"]))
    return download(data, f"{deck.name}-{language}.pdf", "application/pdf")


def delete(request: WebRequest) -> Response:
    name = _name(request)
    library.delete_deck(name)
    open_decks(request).forget(name)
    return request.go_to("decks")


ROUTES = [
    get("/decks", gallery),
    *import_routes.ROUTES,
    *history_routes.ROUTES,
    get("/decks/{deck}/dialogs/{dialog}", dialog),
    post("/decks/{deck}/copy", copy_deck),
    get("/decks/{deck}/export", export),
    get("/decks/{deck}/file", table_file),
    get("/decks/{deck}/print", print_deck),
    post("/decks/{deck}/delete", delete),
]
