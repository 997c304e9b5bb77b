"""Reading a friend's challenge, and taking it up."""

from starlette.responses import Response

from deadend.base.errors import BadInput, sentences
from deadend.career import statistics
from deadend.decks.link import has_deck, packing
from deadend.play.challenges import known_decks, receive
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records import challenge
from deadend.view.career import standings
from deadend.web.opened import Opened
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post


def opened_texts(request: WebRequest) -> Opened[str]:
    opened: Opened[str] = request.raw.app.state.opened_texts
    return opened


def look_at(request: WebRequest, text: str) -> Response:
    """Leads to the page of a challenge that was pasted. A deck, or any long text, stays out of the address."""
    is_long = has_deck(text) or len(text) > challenge.LONGEST_TEXT
    return request.go_to("challenge", code=opened_texts(request).add(text) if is_long else text)


def show(request: WebRequest) -> Response:
    """Returns the challenge in `code` or, without one that can be played, the box to paste it in. It starts nothing."""
    record, brings_deck, text, error = None, False, "", ""
    try:
        if "code" in request.form:
            text = opened_texts(request).find(request["code"])
            record, brings_deck = receive(text, known_decks(request.host.deck))
    except BadInput as problem:
        error = " ".join(sentences(problem, request.language))
    begun = record and SavedGames().begun(record)
    new = Session(record) if record and not begun else None
    return request.page(
        "challenge.html",
        400 if error else 200,
        record=record,
        begun=begun,
        seen=new and statistics.verdict(new) == statistics.Verdict.DEAL_SEEN,
        is_todays_try=new and statistics.day_tried(new),
        brings_deck=brings_deck,
        code=(request["code"] if record else text)[: packing.LONGEST_TEXT],
        longest=packing.LONGEST_TEXT,
        error=error,
        standings=standings,
    )


def accept(request: WebRequest) -> Response:
    record = receive(opened_texts(request).find(request["code"]), known_decks(request.host.deck)).record
    return request.go_to(game_address(SavedGames().resume_or_add(record)))


ROUTES = [
    get("/challenge", show),
    post("/challenge", accept),
    post("/challenge/look", lambda request: look_at(request, request["code"])),
]
