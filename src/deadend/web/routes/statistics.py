"""The statistics page."""

from starlette.responses import Response

from deadend.career import daily, ladder, results, results_file
from deadend.career.programme import Programme
from deadend.dealing import days
from deadend.play.saved_games import SavedGames
from deadend.play.settings import damaged_files, set_aside
from deadend.view.career import calendar, history, nights, standings
from deadend.web.request import WebRequest, get, post


def show(request: WebRequest) -> Response:
    words, damaged = request.words, damaged_files()
    played = [] if "results" in damaged else SavedGames().results()
    groups = history.groups(words, played)
    group = request["of"] if request["of"] in groups else ""
    chosen = [result for result in played if group in ("", history.group_of(result))]
    programme = Programme(request.host.featured)
    tries, titles = daily.tries(programme) if played else {}, nights.ladder_titles(words, programme)
    told = history.History(words, chosen)
    return request.page(
        "stats.html",
        history=told,
        reset_warning=standings.reset_warning(words, len(played)),
        last_reset="" if "results" in damaged else standings.last_reset(words),
        groups=groups,
        group=group,
        tables=standings.tables(words, results.standings(chosen), told.deck_title),
        columns=standings.COLUMNS,
        ladders={deck: (title, ladder.climbed(deck)) for deck, title in titles.items()} if played else {},
        tries=tries,
        streak=daily.streak(tries),
        today=days.today(),
        month=calendar.month(words, "", programme, tries),
        calendar=calendar,
        rule=standings.rule(words),
        damaged_files=damaged,
        kept=request["kept"],
    )


def set_file_aside(request: WebRequest) -> Response:
    kept = set_aside(request["file"])
    return request.go_to("stats", kept=kept.name) if kept else request.go_to("stats")


def reset(request: WebRequest) -> Response:
    SavedGames().reset_statistics()
    return request.go_to("stats")


def undo_reset(request: WebRequest) -> Response:
    results_file.undo_reset()
    return request.go_to("stats")


ROUTES = [
    get("/stats", show),
    post("/stats/reset", reset),
    post("/stats/undo-reset", undo_reset),
    post("/stats/set-aside", set_file_aside),
]
