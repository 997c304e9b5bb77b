"""Imports a file: as a new deck, or into the deck that it came from, once the designer has seen what that does."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.responses import JSONResponse, Response

from deadend.base.errors import BadInput, bad
from deadend.base.files.disk import read_bytes
from deadend.decks import library, limits
from deadend.decks.deck import Deck
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.library.draft_files import has_draft, read_deck
from deadend.decks.library.history import replace_deck
from deadend.decks.library.storage import digest
from deadend.decks.lint.ranking import merged
from deadend.decks.lint.warnings import lint
from deadend.decks.updating import is_version_of, origin_of, updated
from deadend.view.deck_changes import changes, contents
from deadend.web.render import render
from deadend.web.request import WebRequest, post
from deadend.words.catalogue import Words
from deadend.workshop.editor.open_decks import open_decks
from deadend.workshop.editor.page import deck_address


class Offer(NamedTuple):
    """A deck that the file could update."""

    title: str
    cost: list[str]
    is_sure: bool  # whether the file has its identity
    address: str


def import_deck(request: WebRequest) -> Response:
    """Acts on `into`, a deck's name, or on `new`. With neither, a script gets a dialog if there is anything to ask."""
    file = request["file"] or "deck.csv"
    try:
        deck = deck_from_bytes(request.body, file)
    except BadInput as error:
        lines = error.message(request.language).splitlines()
        return JSONResponse({"dialog": render("decks/refused.html", words=request.words, file=file, lines=lines)})
    if request["into"]:
        return _update(request, deck, file)
    if request.scripted and not request["new"] and (dialog := _question(request, deck, file)):
        return JSONResponse({"dialog": dialog})
    name = library.add_deck(deck, library.usable_name(deck.plain_name)).name
    open_decks(request).forget(name)
    return request.go_to(deck_address(name))


def _question(request: WebRequest, deck: Deck, file: str) -> str | None:
    asked = request["for"] in library.own_decks()
    name = request["for"] if asked else origin_of(deck)
    old = library.readable_deck(name)
    new = updated(old, deck, file)
    lines = BadInput(*merged(lint(new))).message(request.language).splitlines()
    if not name and not lines:
        return None
    offer = _offer(request.words, name, old, new, file) if name else None
    facts = {"deck": deck, "file": file, "offer": offer, "warnings": lines, "as_new": _address(file=file, new="1")}
    return render("decks/import.html", words=request.words, asked=asked, contents=contents, **facts)


def _offer(words: Words, name: str, old: Deck | None, new: Deck, file: str) -> Offer:
    cost = changes(words, old, new) if old else [words("editor-import.mends")]
    cost += [words("deck-changes.draft")] * has_draft(name)
    address = _address(file=file, into=name, version=_version(name))
    return Offer(old.title(words.language) if old else name, cost, is_version_of(new, name), address)


def _address(**fields: str) -> str:
    return f"decks?{urlencode(fields, errors='replace')}"


def _version(name: str) -> str:
    """Returns a value that changes with all that an update would replace."""
    with suppress(BadInput):
        return read_deck(name).revision
    return digest(read_bytes(library.deck_files()[name], limits.BUNDLE_MB))


def _update(request: WebRequest, deck: Deck, file: str) -> Response:
    name = request["into"]
    with open_decks(request).replacing(name):
        if name not in library.own_decks() or _version(name) != request["version"]:
            raise bad("editor-import.stale")
        replace_deck(name, updated(library.readable_deck(name), deck, file))
    return request.go_to(deck_address(name))


ROUTES = [post("/decks", import_deck, limits.BUNDLE_MB)]
