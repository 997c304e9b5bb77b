"""The app that the Python server runs: the player's app with threads, the editor and print, behind the guard."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route

from deadend.server.guard import Guard
from deadend.web.host import Host
from deadend.web.player_app import make_player_app
from deadend.web.request import server_fault
from deadend.workshop.editor import edit_routes, gallery_routes, image_routes
from deadend.workshop.editor.image_exports import ImageExports
from deadend.workshop.editor.open_decks import OpenDecks


def make_app(secret: str | None = None, language: str | None = None, more_routes: Sequence[Route] = ()) -> Starlette:
    routes = [*more_routes, *gallery_routes.ROUTES, *image_routes.ROUTES, *edit_routes.ROUTES]
    app = make_player_app(Host(language, threaded=True), routes, [Middleware(Guard, secret)])
    app.state.open_decks = OpenDecks()
    app.state.image_exports = ImageExports()
    app.add_exception_handler(Exception, server_fault)
    return app
