"""The web application: every route, behind the guard."""

from starlette.applications import Starlette
from starlette.middleware import Middleware

from deadend.web.call import get, not_found
from deadend.web.guard import Guard
from deadend.web.open_games import OpenGames
from deadend.web.routes import assets, deck_editor, decks, dialogs, home, referee, shelf, table
from deadend.web.workbench import Workbench


def make_app(secret: str | None = None, language: str | None = None) -> Starlette:
    """`language` comes before the browser's preference, and after the player's own choice."""
    parts = (assets, home, shelf, table, dialogs, referee, decks, deck_editor)
    routes = [route for part in parts for route in part.ROUTES]
    app = Starlette(routes=[*routes, get("/{rest:path}", not_found)], middleware=[Middleware(Guard, secret)])
    app.state.language = language
    app.state.games = OpenGames()
    app.state.workbench = Workbench()
    return app
