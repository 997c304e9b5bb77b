"""The routes for playing a game, and for its ending, its replay and its review."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from deadend.advice import review_text
from deadend.base.errors import bad
from deadend.bots.registry import EXPERT
from deadend.career.programme import Programme
from deadend.career.score import score
from deadend.dealing import days
from deadend.play.links import site_address
from deadend.play.saved_games import session_of
from deadend.play.session import Session
from deadend.play.settings import SPEEDS
from deadend.records.save_file import MovedOn
from deadend.view.career import build, ending, sharing, standings
from deadend.view.career.rival import Rival, has_rival
from deadend.view.referee import steps as referee_steps
from deadend.view.table import progress
from deadend.web.open_games import OpenGames
from deadend.web.render import game_address, macros, render, rival_address
from deadend.web.request import WebRequest, get, post
from deadend.web.review_chart import chart_of
from deadend.web.table import Replay, TablePage, token_of

_RIVAL_SECONDS = 0.1  # of play in one request: the site answers one request at a time


def game(request: WebRequest) -> AbstractContextManager[Session]:
    games: OpenGames = request.raw.app.state.games
    return games.use(request["game"])


def _rival(request: WebRequest, session: Session) -> Rival | None:
    games: OpenGames = request.raw.app.state.games
    return games.rival(session)


def table_of(request: WebRequest, session: Session) -> TablePage:
    """Returns the game as it stands or, given a `step`, as it stood then. Given a `bot`, it is that bot's game."""
    if bot := request.raw.path_params.get("bot", ""):
        if not (rival := _rival(request, session)):
            raise bad("rival.none")
        if bot != EXPERT:
            raise bad("web.not-found")
        rival.play()
        session = rival.session
    elif not request["step"]:
        return TablePage(request["game"], session, request.language)
    last = len(session.decisions)
    step = min(last, request.number("step", 0, 10**9)) if request["step"] else last
    record = session.record.copy()
    if step < last:
        record.conceded = False
        session.decisions[step].cut(record)
    record.extras.clear()
    return TablePage(request["game"], session_of(record), request.language, Replay(step, last), bot)


def show(request: WebRequest) -> Response:
    with game(request) as session:
        if request["bot"] and not session.over:  # Back, after the ending was undone
            return request.go_to(game_address(request["game"]))
        table = table_of(request, session)
        facts: dict[str, Any] = {"words": table.words, "t": table, "standings": standings}
        if table.replay or not session.over:
            return request.page("table/page.html", token=token_of(session), speeds=SPEEDS, **facts)
        chores, programme = [], Programme(request.host.featured)
        if table.referee and session.can_undo:
            chores = referee_steps.instructions(table.narrator, table.referee).now
        facts |= {"progress": progress, "chores": chores, "ending": ending, "build": build}
        facts |= {
            "points": score(session.state, session.story),
            "sequel": ending.sequel(table.words, session, programme),
            "share": sharing.share(table.words, session),
            "rival": has_rival(session),
            "squares": sharing.SQUARES,
            "site": site_address(),
        }
        return request.page("ending.html", token=token_of(session), **facts)


def rival_line(request: WebRequest) -> Response:
    """Lets the bot play a little of the same deal, and sends how it did once it has finished."""
    with game(request) as session:
        if not (rival := _rival(request, session)):
            return JSONResponse({})
        if not rival.play(_RIVAL_SECONDS):
            return JSONResponse({"playing": True})
        words, address = session.deck.words(request.language), rival_address(request["game"], EXPERT)
        lines = rival.lines(words, session)
    return JSONResponse({"html": render("rival.html", words=words, lines=lines, address=address)})


def look(request: WebRequest) -> Response:
    """Returns the table, for a page that has been out of sight or a replay that goes to another step."""
    with game(request) as session:
        if request["token"] == token_of(session):
            return JSONResponse({})
        table = table_of(request, session)
        return JSONResponse(table.news() if table.replay and request["onward"] else table.update())


def change(request: WebRequest, act: Callable[[Session], object], retold: bool = False) -> Response:
    """Acts on the game, if it is as the page shows it. With `retold`, the past has changed too."""
    try:
        with game(request) as session:
            if request["token"] == token_of(session):
                decisions = len(session.decisions)
                act(session)
                table = TablePage(request["game"], session, request.language)
                onward = not retold and len(session.decisions) == decisions + 1 + session.joined
                return _answer(request, table, partial(_news, request, table) if onward else table.update)
    except MovedOn:
        pass
    with game(request) as session:
        table = TablePage(request["game"], session, request.language)
        return _answer(request, table, lambda: table.update() | {"notice": request.words("web.stale")}, 409)


def drawing_key(request: WebRequest, table: TablePage) -> str:
    """Returns all that the answer to a move depends on, but for what conceding would cost."""
    games, opening = (request["token"], token_of(table.session)), standings.opening(table.words, table.session)
    return repr((table.name, games, request.language, table.settings, table.counting, opening, days.today()))


def _news(request: WebRequest, table: TablePage) -> dict[str, Any]:
    games: OpenGames = request.raw.app.state.games
    if not (answer := games.rehearsed.pop(drawing_key(request, table), None)):
        return table.news()
    # A rehearsal does not tell the statistics that the game has started.
    answer["frames"][-1]["regions"]["concede"] = macros("table/regions.html").concede(table, standings)
    return answer


def _answer(
    request: WebRequest, table: TablePage, content: Callable[[], dict[str, Any]], status: int = 200
) -> Response:
    return JSONResponse(content(), status) if request.scripted else request.go_to(table.address)


def review(request: WebRequest) -> Response:
    with game(request) as session:
        table, record = TablePage(request["game"], session, request.language), session.record.copy()
        steps = [decision.moves for decision in session.decisions]
        if not session.over:
            return request.go_to(table.address)
    findings = review_text.review(table.narrator, record)  # it takes seconds, so other requests need not wait for it
    return request.page(
        "review.html", words=table.words, t=table, review=findings, curve=chart_of(findings), steps=steps
    )


def story(request: WebRequest) -> Response:
    with game(request) as session:
        table = table_of(request, session)
        return request.page("story.html", words=table.words, t=table)


def of_any_table(path: str, handler: Callable[[WebRequest], Response]) -> list[Route]:
    """Returns the routes that read the player's game, and the bot's game of the same deal."""
    return [get("/games/{game}" + path, handler), get("/games/{game}/bot/{bot}" + path, handler)]


ROUTES = [
    *of_any_table("", show),
    *of_any_table("/table", look),
    *of_any_table("/story", story),
    get("/games/{game}/rival", rival_line),
    get("/games/{game}/review", review),
    post("/games/{game}/move", lambda request: change(request, lambda session: session.tap(request["move"]))),
    post("/games/{game}/undo", lambda request: change(request, lambda session: session.undo_tap(), retold=True)),
]
