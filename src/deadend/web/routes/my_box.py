"""My box: its page, changing its cards, playing it on the screen, and the boxes that are put aside."""

from collections.abc import Callable
from datetime import date
from urllib.parse import urlencode

from starlette.responses import JSONResponse, Response

from deadend.base.errors import bad
from deadend.decks.checks import UNIQUE, VALUELESS
from deadend.decks.deck import Deck
from deadend.engine.cards import TYPES
from deadend.play.my_box import editing, finding, on_screen, sending, shelf
from deadend.play.referee import any_deck, owners_deck
from deadend.play.referee.learned_box import LearnedBox
from deadend.play.saved_games import SavedGames
from deadend.view import my_box
from deadend.view.career.calendar import short_day_name
from deadend.web.render import render
from deadend.web.request import WebRequest, get, post

_CELLS = ("type", "name", "value", "amount", "count")


def box_of(request: WebRequest) -> LearnedBox:
    return finding.load_box(request["deck"] or owners_deck.usual_deck())


def page(request: WebRequest) -> Response:
    box, words = box_of(request), request.words
    listed = my_box.entries(box.deck, request.language)
    return request.page(
        "my_box/page.html",
        deck=box.deck,
        query=urlencode({"deck": box.deck.name}),
        game=request["game"] if SavedGames().holds(request["game"]) else "",
        corrected=finding.corrected_decks(),
        is_empty=box.deck.box.is_open and shelf.is_empty(box),
        gauges=my_box.gauges(box, words),
        groups=my_box.groups(my_box.in_the_box(box.deck, listed), with_empty=True),
        unseen=my_box.groups(it for it in listed if not it.is_seen and box.deck.box.is_open),
        absent=my_box.groups(_absent(box.deck, request.language)),
        addable=any_deck.NUMBERED,
        code=sending.code_of(box),
        put_aside=[
            (it.key, short_day_name(words, date.fromtimestamp(it.kept)), my_box.gauges(it.box, words)[:2])
            for it in (shelf.put_aside() if box.deck.box.is_open else [])
        ],
    )


def _absent(deck: Deck, language: str) -> list[my_box.Entry]:
    return [my_box.absent_entry(it.card, language) for it in finding.taken_out(deck) if it.card["type"] in TYPES]


def card_form(request: WebRequest) -> Response:
    """Returns the dialog that changes a `card`, or without one adds a card."""
    deck, entry = box_of(request).deck, None
    if request["card"]:
        listed = [*my_box.entries(deck, request.language), *_absent(deck, request.language)]
        if not (entry := next((it for it in listed if it.id == request["card"]), None)):
            raise bad("my-box.changed")
    asked = any_deck.open_ability(deck.row(entry.id)) if entry and deck.box.is_open else None
    is_only_the_rulebooks = entry and deck.box.is_open and not entry.is_seen and entry.id in any_deck.RULEBOOKS
    html = render(
        "my_box/card.html",
        words=request.words,
        deck=deck,
        entry=entry,
        type=entry.type if entry else request["type"] if request["type"] in any_deck.NUMBERED else "zombie",
        addable=any_deck.NUMBERED,
        has_value=not entry or entry.type not in VALUELESS,
        has_copies=not entry or not entry.name or entry.type not in UNIQUE,
        asked=asked.name if asked else "",
        can_remove=entry and entry.id in deck.box.cards and not is_only_the_rulebooks,
    )
    return JSONResponse({"dialog": html})


def reloaded(request: WebRequest) -> Response:
    """Returns the answer that has My box load again, where it was scrolled to."""
    return JSONResponse({"frames": []}) if request.scripted else request.go_to("box", deck=request["deck"])


def _change(act: Callable[[WebRequest], object]) -> Callable[[WebRequest], Response]:
    def handle(request: WebRequest) -> Response:
        act(request)
        return reloaded(request)

    return handle


def _set_card(request: WebRequest) -> None:
    cells = {cell: request[cell] for cell in _CELLS if cell in request.form}
    editing.set_card(request["deck"], request["card"], cells, request.language)


def play(request: WebRequest) -> Response:
    deck = box_of(request).deck
    return request.go_to("new", deck=(on_screen.fresh_copy() if deck.box.is_open else deck).name)


ROUTES = [
    get("/box", page),
    get("/box/card", card_form),
    post("/box/card", _change(_set_card)),
    post("/box/complete", _change(lambda request: editing.set_complete(request["part"], bool(request["is"])))),
    post("/box/play", play),
    post("/box/afresh", _change(lambda _: shelf.start_afresh())),
    post("/box/back", _change(lambda request: shelf.bring_back(request["key"]))),
    post("/box/forget", _change(lambda request: shelf.forget(request["key"]))),
]
