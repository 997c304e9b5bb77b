"""The ladder of nights."""

from starlette.responses import Response

from deadend.career import ladder
from deadend.decks.library import DEFAULT_DECK
from deadend.play.saved_games import SavedGames
from deadend.rulesets.difficulty import NIGHTS
from deadend.view.career import nights, standings
from deadend.view.narrator import Narrator
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post
from deadend.web.routes.home_deck import home_deck


def show(request: WebRequest) -> Response:
    saves, deck = SavedGames(), home_deck(request)
    saves.catch_up(only_latest=True)
    all_nights = ladder.nights(deck)
    record = ladder.night_record(deck)
    return request.page(
        "nights.html",
        words=deck.words(request.language),
        deck=deck,
        narrator=Narrator(deck, request.language),
        ladder=all_nights,
        current=ladder.current(all_nights),
        rules=record.rules,
        standings=standings,
        begun=saves.begun(record),
        nights=nights,
        rated=deck.name == DEFAULT_DECK,
    )


def start(request: WebRequest) -> Response:
    number = request.number("night", 1, len(NIGHTS)) if request["night"] else None
    record = ladder.night_record(home_deck(request), number)
    return request.go_to(game_address(SavedGames().resume_or_add(record)))


ROUTES = [get("/nights", show), post("/nights", start)]
