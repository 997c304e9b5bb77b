"""Playing a game, its ending, its replay and its review."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from starlette.responses import JSONResponse, Response

from deadend.play.difficulty import BY_THE_BOOK, difficulty_of
from deadend.play.save_file import MovedOn
from deadend.play.session import Session
from deadend.play.settings import SPEEDS
from deadend.play.shelf import session_of
from deadend.view import advice, instructions, progress, standings
from deadend.web.call import Call, get, post
from deadend.web.curve import curve_of
from deadend.web.open_games import OpenGames
from deadend.web.table import Replay, Table, token_of


def game(call: Call) -> AbstractContextManager[Session]:
    games: OpenGames = call.request.app.state.games
    return games.use(call["game"])


def table_of(call: Call, session: Session) -> Table:
    """The game as it stands or, given a `step`, as it stood at that decision."""
    if not call["step"]:
        return Table(call["game"], session, call.language)
    last = len(session.decisions)
    step = min(last, call.number("step", 0, 10**9))
    record = session.record.copy()
    if step < last:
        record.conceded = False
        session.decisions[step].cut(record)
    record.extras.clear()
    return Table(call["game"], session_of(record), call.language, Replay(step, last))


def show(call: Call) -> Response:
    with game(call) as session:
        table = table_of(call, session)
        facts: dict[str, Any] = {"words": table.words, "t": table, "standings": standings}
        if table.replay or not session.over:
            return call.page("table/page.html", token=token_of(session), speeds=SPEEDS, **facts)
        harder = session.status == "won" and difficulty_of(session.record.rules) in ("gentle", BY_THE_BOOK)
        chores = instructions.instructions(table.voice, session) if table.referee and session.can_undo else []
        facts |= {"progress": progress, "harder": harder, "chores": chores}
        return call.page("ending.html", token=token_of(session), **facts)


def look(call: Call) -> Response:
    """For a page that has been out of sight, or a replay that goes to another step."""
    with game(call) as session:
        if call["token"] == token_of(session):
            return JSONResponse({})
        table = table_of(call, session)
        return JSONResponse(table.news() if table.replay and call["onward"] else table.update())


def change(call: Call, act: Callable[[Session], object], retold: bool = False) -> Response:
    """Act on the game, if it is as the page shows it. With `retold`, the past has changed too."""
    try:
        with game(call) as session:
            if call["token"] == token_of(session):
                before, moves, decisions = session.state.copy(), session.record.moves.copy(), len(session.decisions)
                act(session)
                table = Table(call["game"], session, call.language)
                if retold and table.referee:
                    table.put_right = instructions.put_right(table.voice, before, moves, session)
                onward = not retold and len(session.decisions) == decisions + 1
                return _answer(call, table, table.news if onward else table.update)
    except MovedOn:
        pass
    with game(call) as session:
        table = Table(call["game"], session, call.language)
        return _answer(call, table, lambda: table.update() | {"notice": call.words("web.stale")}, 409)


def _answer(call: Call, table: Table, content: Callable[[], dict[str, Any]], status: int = 200) -> Response:
    return JSONResponse(content(), status) if call.scripted else call.go_to(table.address)


def review(call: Call) -> Response:
    with game(call) as session:
        table, record = Table(call["game"], session, call.language), session.record.copy()
        steps = [decision.moves for decision in session.decisions]
        if not session.over:
            return call.go_to(table.address)
    findings = advice.review(table.voice, record)  # it takes seconds, so other requests need not wait for it
    return call.page("review.html", words=table.words, t=table, review=findings, curve=curve_of(findings), steps=steps)


def story(call: Call) -> Response:
    with game(call) as session:
        table = table_of(call, session)
        return call.page("story.html", words=table.words, t=table)


ROUTES = [
    get("/games/{game}", show),
    get("/games/{game}/table", look),
    get("/games/{game}/story", story),
    get("/games/{game}/review", review),
    post("/games/{game}/move", lambda call: change(call, lambda session: session.play(call["move"]))),
    post("/games/{game}/undo", lambda call: change(call, lambda session: session.undo(), retold=True)),
]
