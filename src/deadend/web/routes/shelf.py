"""Saved games and statistics."""

from starlette.responses import Response

from deadend.play.record import FILE_MB, REFEREE, Record, new_seed
from deadend.play.shelf import Shelf
from deadend.view import standings
from deadend.web.call import Call, download, get, not_found, post
from deadend.web.pages import game_address
from deadend.web.routes.table import game

_A_PAGE = 12


def games(call: Call) -> Response:
    shelf = Shelf()
    labels = sorted(shelf.labels(), key=lambda label: label.over)
    pages = max(1, -(-len(labels) // _A_PAGE))
    page = min(pages, call.number("page", 1, 10**9)) if call["page"] else 1
    shown = [(label, shelf.try_open(label.name)) for label in labels[(page - 1) * _A_PAGE : page * _A_PAGE]]
    return call.page("games.html", games=shown, page=page, pages=pages, standings=standings, most_mb=FILE_MB)


def import_game(call: Call) -> Response:
    return call.go_to(game_address(Shelf().import_record(call.body, call["file"] or "game.json")))


def export(call: Call) -> Response:
    with game(call) as session:
        return download(session.record.as_bytes(), f"deadend-{call['game']}.json", "application/json")


def concede(call: Call) -> Response:
    with game(call) as session:
        if not session.over:
            session.concede()
    return call.go_to(game_address(call["game"]))


def delete(call: Call) -> Response:
    shelf = Shelf()
    if not shelf.holds(call["game"]):
        return not_found(call)
    shelf.delete(call["game"])
    return call.go_to("/games")


def again(call: Call) -> Response:
    """A new game with the same deck and rules and, if asked, the same deal."""
    with game(call) as session:
        old, deck = session.record, session.deck
    if old.mode == REFEREE:
        return call.go_to("/referee")
    return call.go_to(game_address(Shelf().add(Record(deck, old.rules, old.seed if call["same"] else new_seed()))))


def statistics(call: Call) -> Response:
    found = Shelf().standings()
    return call.page("stats.html", found=found, tables=standings.tables(call.words, found), columns=standings.COLUMNS)


def reset(call: Call) -> Response:
    Shelf().reset_statistics()
    return call.go_to("/stats")


ROUTES = [
    get("/games", games),
    post("/import", import_game, FILE_MB),
    get("/games/{game}/export", export),
    post("/games/{game}/concede", concede),
    post("/games/{game}/delete", delete),
    post("/games/{game}/again", again),
    get("/stats", statistics),
    post("/stats/reset", reset),
]
