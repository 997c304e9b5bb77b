"""Reading a friend's challenge, and taking it up."""

from starlette.responses import Response

from deadend.base.errors import BadInput, sentences
from deadend.career import statistics
from deadend.decks.library import list_decks, readable_decks
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.challenge import LONGEST_TEXT, read_challenge
from deadend.records.record import Record
from deadend.view.career import standings
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post


def _record(request: WebRequest) -> Record:
    challenge = read_challenge(request["code"])
    names = sorted(list_decks(), key=lambda name: name != request.host.deck)
    return challenge.record(deck for name in names for deck in readable_decks([name]).values())


def show(request: WebRequest) -> Response:
    """Returns the challenge in `code` or, without one that can be played, the box to paste it in. It starts nothing."""
    record, error = None, ""
    try:
        record = _record(request) if "code" in request.form else None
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
        code=request["code"][:LONGEST_TEXT],
        longest=LONGEST_TEXT,
        error=error,
        standings=standings,
    )


def accept(request: WebRequest) -> Response:
    return request.go_to(game_address(SavedGames().resume_or_add(_record(request))))


ROUTES = [get("/challenge", show), post("/challenge", accept)]
