"""The gallery of decks, and what is done to a deck as a whole: copy, import, export, print and delete."""

import os
from copy import copy
from threading import Lock

from starlette.responses import JSONResponse, Response

from deadend.decks import library, limits
from deadend.decks.deck import Deck
from deadend.decks.draft_files import draft_file, drop_draft
from deadend.decks.export import deck_bytes
from deadend.decks.reading import deck_from_bytes
from deadend.engine import cards
from deadend.engine.piles import first
from deadend.files.disk import read_bytes
from deadend.view.faces import Face, face
from deadend.view.voice import Voice
from deadend.web.call import Call, download, get, not_found, post
from deadend.web.editor import deck_address
from deadend.web.pages import render
from deadend.words.catalogue import LANGUAGES, Phrase
from deadend.words.errors import BadInput, at, bad, misspelt
from deadend.words.values import text_of

_MEDIA = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "zip": "application/zip",
}
_DIALOGS = ("copy", "export", "print")
_naming = Lock()  # from finding a free name to taking it
_printing = Lock()  # one PDF at a time


def gallery(call: Call) -> Response:
    decks = {name: _loaded(name) for name in library.list_decks()}
    return call.page(
        "decks/gallery.html",
        shipped={name: deck for name, deck in decks.items() if library.is_shipped(name)},
        own={name: deck for name, deck in decks.items() if not library.is_shipped(name)},
        hand=lambda deck: _hand(Voice(deck, call.language)),
        unfinished=lambda name: not library.is_shipped(name) and os.path.exists(draft_file(name)),
        deck_address=deck_address,
        most_mb=limits.BUNDLE_MB,
    )


def _loaded(name: str) -> Deck | BadInput:
    try:
        return library.load_deck(name)
    except BadInput as error:
        return error


def _hand(voice: Voice) -> list[Face]:
    kinds = [voice.deck.box.cards[row["id"]] for row in voice.deck.cards]
    shown = (first(kinds, kind) for kind in (cards.CHARACTER, cards.WEAPON, cards.ANY_ZOMBIE))
    return [face(voice, card) for card in shown if card]


def _name(call: Call) -> str:
    """A page can ask for a deck by its name only, never by a path."""
    if call["deck"] not in library.list_decks():
        raise bad("web.not-found")
    return call["deck"]


def _deck(call: Call) -> Deck:
    return library.load_deck(_name(call))


def _adopt(call: Call, deck: Deck, wish: str, as_it_is: bool = False) -> Response:
    with _naming:
        taken = wish.lower() in map(str.lower, library.list_decks())
        name = wish if as_it_is and not taken else library.free_name(wish)
        library.save_deck(deck, name)
        drop_draft(name)  # of a deck that once had this name
    call.request.app.state.workbench.forget(name)
    return call.go_to(deck_address(name))


def dialog(call: Call) -> Response:
    if call["dialog"] not in _DIALOGS:
        return not_found(call)
    deck = _deck(call)
    facts = {"deck": deck, "base": deck_address(deck.name), "unfinished": os.path.exists(draft_file(deck.name))}
    html = render(f"decks/{call['dialog']}.html", words=call.words, longest=limits.TERM_LENGTH, **facts)
    return JSONResponse({"dialog": html})


def copy_deck(call: Call) -> Response:
    deck = copy(_deck(call))
    with at(Phrase("decks.title")):
        title = text_of(call["title"].strip(), limits.TERM_LENGTH) or call.words("editor.my-deck")
    deck.theme = deck.theme | {"title": {call.language: title}}
    return _adopt(call, deck, title)


def import_deck(call: Call) -> Response:
    file = call["file"] or "deck.csv"
    try:
        deck = deck_from_bytes(call.body, file)
    except BadInput as error:
        lines = error.message(call.language).splitlines()
        return JSONResponse({"dialog": render("decks/refused.html", words=call.words, file=file, lines=lines)})
    return _adopt(call, deck, library.usable_name(deck.name), as_it_is=True)


def export(call: Call) -> Response:
    data = deck_bytes(_deck(call), call["form"], call.language)
    return download(data, f"{call['deck']}.{call['form']}", _MEDIA[call["form"]])


def table_file(call: Call) -> Response:
    """The file as it is, for one that cannot be read."""
    path = library.deck_files()[_name(call)]
    return download(read_bytes(path, limits.BUNDLE_MB), path.name, _MEDIA["csv"])


def print_deck(call: Call) -> Response:
    from deadend.sheets.pdf import deck_pdf

    deck, language = _deck(call), call["language"] or call.language
    if language not in LANGUAGES:
        raise misspelt("usage.choice", language, LANGUAGES)
    with _printing:
        data = deck_pdf(deck, language, call["paper"] or "a4", bool(call["ink_saving"]), bool(call["backs"]))
    return download(data, f"{deck.name}-{language}.pdf", "application/pdf")


def delete(call: Call) -> Response:
    name = _name(call)
    library.delete_deck(name)
    drop_draft(name)
    call.request.app.state.workbench.forget(name)
    return call.go_to("/decks")


ROUTES = [
    get("/decks", gallery),
    post("/decks", import_deck, limits.BUNDLE_MB),
    get("/decks/{deck}/dialogs/{dialog}", dialog),
    post("/decks/{deck}/copy", copy_deck),
    get("/decks/{deck}/export", export),
    get("/decks/{deck}/file", table_file),
    get("/decks/{deck}/print", print_deck),
    post("/decks/{deck}/delete", delete),
]
