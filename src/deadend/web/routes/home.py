"""The front page, the rules and the settings."""

from itertools import islice

from starlette.responses import JSONResponse, Response

from deadend.career import daily, ladder
from deadend.career.programme import Programme
from deadend.dealing import days
from deadend.decks.library import list_decks, load_deck
from deadend.engine import cards
from deadend.engine.piles import first
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.play.settings import SPEEDS, SWITCHES, change_settings, damaged_files, load_settings
from deadend.view import rulebook
from deadend.view.career import calendar, standings
from deadend.view.narrator import Narrator
from deadend.view.table import tutorial
from deadend.view.table.faces import face
from deadend.web.request import WebRequest, get, post
from deadend.web.routes import new_game

_SAVES_TRIED = 5
# The kind of card that illustrates each idea of the two games.
_PRIMER = {"goal": cards.LOCATION, "fight": cards.ANY_ZOMBIE, "prize": cards.LOOT, "death": cards.CHARACTER}
_SURVIVAL_PRIMER = {
    "route": cards.LOCATION,
    "scavenge": cards.WEAPON,
    "supplies": cards.VACCINE,
    "stand": cards.EXTRA_ZOMBIE,
}


def front(request: WebRequest) -> Response:
    latest, damaged_save = None, False
    for found in islice(SavedGames().unfinished(), _SAVES_TRIED):
        if isinstance(found, Session):
            latest = found
            break
        damaged_save = True
    damaged = damaged_files()
    readable, programme = "results" not in damaged, Programme(request.host.featured)
    return request.page(
        "home.html",
        latest=latest,
        programme=programme,
        damaged_save=damaged_save,
        damaged_files=damaged,
        night=ladder.current(ladder.climbed(ladder.latest(programme.decks))) if readable else None,
        tries=daily.tries(programme).get(days.today(), {}) if readable else {},
        standings=standings,
        calendar=calendar,
    )


def rules_page(request: WebRequest) -> Response:
    """Returns the rules in a deck's words. Given a saved `game`, it adds its house rules and a way back to it."""
    saves = SavedGames()
    found = saves.try_open(request["game"]) if saves.holds(request["game"]) else None
    if isinstance(found, Session):
        deck, rules, game = found.deck, found.record.rules, request["game"]
    else:
        deck = load_deck(request["deck"] if request["deck"] in list_decks() else request.host.deck)
        rules, game = deck.rules, ""
    narrator, box = Narrator(deck, request.language), list(deck.box.cards.values())
    by_length = sorted(box, key=lambda card: len(card.id))  # other cards than the first, with names that fit
    return request.page(
        "rules.html",
        words=narrator.words,
        rulebook=rulebook,
        game=game,
        house_rules=standings.house_rules(narrator.words, rules),
        primer={key: face(narrator, first(box, kind) or box[0], dead=key == "death") for key, kind in _PRIMER.items()},
        survival={key: face(narrator, first(by_length, kind) or box[0]) for key, kind in _SURVIVAL_PRIMER.items()},
    )


def settings(request: WebRequest) -> Response:
    changes: dict[str, object] = {name: request[name] == "on" for name in SWITCHES if name in request.form}
    if request["speed"] in SPEEDS:
        changes["speed"] = request["speed"]
    if changes.get("guide"):
        changes["tips_seen"] = []
    if request["seen"] in tutorial.TIPS:
        changes["tips_seen"] = [tip for tip in tutorial.TIPS if tip in (*load_settings().tips_seen, request["seen"])]
    change_settings(**changes)
    if "always_roll" in changes:
        request.raw.app.state.games.close_all()
    return JSONResponse({})


ROUTES = [get("/", front), get("/rules", rules_page), post("/settings", settings), *new_game.ROUTES]
