"""Works while the player thinks: it draws the answer to a likely move, and loads what a hint needs.

The move is tried on a copy of the game, and nothing of it is stored or sent. If the player then makes that move, it is
played and stored as any other, and only the drawing is spared.
"""

from starlette.responses import Response

from deadend.advice.evaluators import for_a_hint
from deadend.play.saved_games import session_of
from deadend.records.record import DEALT
from deadend.web.request import WebRequest, post
from deadend.web.routes.table import drawing_key, game
from deadend.web.table import TablePage, token_of


def rehearse(request: WebRequest) -> Response:
    with game(request) as session:
        if request["token"] == token_of(session) and session.record.mode == DEALT:
            trial = session_of(session.record.copy())
            trial.tap(request["move"])
            table = TablePage(request["game"], trial, request.language)
            request.raw.app.state.games.rehearsed[drawing_key(request, table)] = table.news()
    return Response(status_code=204)


def prepare_hint(request: WebRequest) -> Response:
    """Reads the expert's lesson and builds its network, which would be half of the first hint's time."""
    with game(request) as session:
        for_a_hint(session.deck, session.state.rules)
    return Response(status_code=204)


ROUTES = [post("/games/{game}/rehearse", rehearse), post("/games/{game}/prepare-hint", prepare_hint)]
