"""The player's app. It needs no threads, works under any path, and imports neither the editor, print nor the lab."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route

from deadend.play.my_box.sending import box_in_text
from deadend.web.host import Host
from deadend.web.open_games import OpenGames
from deadend.web.opened import Opened
from deadend.web.request import get, not_found
from deadend.web.routes import (
    assets,
    backup,
    box_sending,
    card_teaching,
    challenge,
    collection,
    daily,
    deck_links,
    dialogs,
    home,
    keypad,
    my_box,
    nights,
    referee,
    saved_games,
    statistics,
    table,
)

_PARTS = (
    assets,
    home,
    nights,
    daily,
    challenge,
    deck_links,
    saved_games,
    statistics,
    collection,
    backup,
    table,
    dialogs,
    referee,
    keypad,
    card_teaching,
    my_box,
    box_sending,  # the last, since it takes any other address under /box for a link
)


def make_player_app(host: Host, more_routes: Sequence[Route] = (), middleware: Sequence[Middleware] = ()) -> Starlette:
    routes = [route for part in _PARTS for route in part.ROUTES]
    app = Starlette(routes=[*routes, *more_routes, get("/{rest:path}", not_found)], middleware=middleware)
    app.state.host = host
    app.state.games = OpenGames()
    app.state.opened_boxes = Opened(box_in_text)
    app.state.opened_texts = Opened(str)
    return app
