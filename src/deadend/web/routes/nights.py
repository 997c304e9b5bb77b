"""The ladders of nights."""

from starlette.responses import Response

from deadend.career import ladder
from deadend.career.programme import Programme
from deadend.decks.deck import Deck
from deadend.play.saved_games import SavedGames
from deadend.rulesets.difficulty import NIGHTS
from deadend.view.career import nights, standings
from deadend.view.narrator import Narrator
from deadend.view.table.faces import face
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post


def _deck(request: WebRequest) -> Deck:
    programme = Programme(request.host.featured)
    return programme.load(request["deck"] if request["deck"] in programme.decks else ladder.latest(programme.decks))


def show(request: WebRequest) -> Response:
    saves = SavedGames()
    saves.catch_up(only_latest=True)
    narrator = Narrator(deck := _deck(request), request.language)
    all_nights = ladder.nights(deck)
    return request.page(
        "nights.html",
        words=narrator.words,
        deck=deck,
        titles=nights.ladder_titles(narrator.words, Programme(request.host.featured)),
        twists={name: face(narrator, nights.twist_of(deck, name)) for name in NIGHTS},
        ladder=all_nights,
        current=ladder.current(all_nights),
        standings=standings,
        begun=saves.begun(ladder.night_record(deck)),
        nights=nights,
    )


def start(request: WebRequest) -> Response:
    number = request.number("night", 1, len(NIGHTS)) if request["night"] else None
    record = ladder.night_record(_deck(request), number)
    return request.go_to(game_address(SavedGames().resume_or_add(record)))


ROUTES = [get("/nights", show), post("/nights", start)]
