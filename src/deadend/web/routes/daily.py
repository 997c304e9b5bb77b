"""The deal of the day, and its calendar."""

from starlette.responses import Response

from deadend.career import daily
from deadend.dealing import days
from deadend.play.saved_games import SavedGames
from deadend.rulesets.difficulty import BY_THE_BOOK, TWO_GAMES
from deadend.view.career import calendar
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post
from deadend.web.routes.home_deck import home_deck


def show(request: WebRequest) -> Response:
    saves = SavedGames()
    saves.catch_up(only_latest=True)
    tries = daily.tries(home_deck(request))
    return request.page(
        "daily.html",
        today=days.today(),
        is_new_day=bool(request["new-day"]),
        games=TWO_GAMES,
        tries=tries,
        streak=daily.streak(tries),
        month=calendar.month(request.words, request["month"], tries),
        calendar=calendar,
        is_saved=saves.holds,
    )


def start(request: WebRequest) -> Response:
    if request["day"] not in ("", str(days.today())):  # the page has been open since before midnight
        return request.go_to("daily?new-day=1")
    record = daily.daily_record(home_deck(request), request["game"] or BY_THE_BOOK)
    return request.go_to(game_address(SavedGames().resume_or_add(record)))


ROUTES = [get("/daily", show), post("/daily", start)]
