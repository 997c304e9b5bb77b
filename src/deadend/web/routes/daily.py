"""The deal of the day, and its calendar."""

from starlette.responses import Response

from deadend.base.errors import misspelt
from deadend.career import daily
from deadend.career.programme import Programme
from deadend.dealing import days
from deadend.play.saved_games import SavedGames
from deadend.rulesets.difficulty import BY_THE_BOOK
from deadend.view.career import calendar
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post


def show(request: WebRequest) -> Response:
    """Returns today's page, or that of the `past` day."""
    saves, programme = SavedGames(), Programme(request.host.featured)
    saves.catch_up(only_latest=True)
    tries, day = daily.tries(programme), daily.day_named(request["past"])
    return request.page(
        "daily.html",
        today=days.today(),
        day=day,
        is_new_day=bool(request["new-day"]),
        programme=programme,
        games=daily.games_shown(programme, [tries.get(day, {})]),
        tries=tries,
        streak=daily.streak(tries),
        month=calendar.month(request.words, request["month"] or f"{day:%Y-%m}", programme, tries),
        calendar=calendar,
        is_saved=saves.holds,
    )


def start(request: WebRequest) -> Response:
    if request["day"] not in ("", str(days.today())):  # the page has been open since before midnight
        return request.go_to("daily?new-day=1")
    programme = Programme(request.host.featured)
    if not (game := programme.games.get(request["game"] or BY_THE_BOOK)):
        raise misspelt("usage.choice", request["game"], programme.games)
    record = daily.daily_record(programme.load(game.deck), game.difficulty, daily.day_named(request["past"]))
    return request.go_to(game_address(SavedGames().resume_or_add(record)))


ROUTES = [get("/daily", show), post("/daily", start)]
