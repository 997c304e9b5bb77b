"""Saved games."""

from urllib.parse import urlencode

from starlette.responses import Response

from deadend.decks.library import latest
from deadend.play.referee import owners_deck
from deadend.play.saved_games import SavedGames
from deadend.records.challenge import SET_WITH_HELP, TO_BEAT
from deadend.records.record import ASKED, FILE_MB, LADDER, REFEREE, Record, new_seed
from deadend.rulesets.house_rules import changed_fields
from deadend.view.career import standings
from deadend.web.render import game_address
from deadend.web.request import WebRequest, download, get, not_found, post
from deadend.web.routes.new_game import form_query
from deadend.web.routes.table import game

_A_PAGE = 12


def games(request: WebRequest) -> Response:
    saves = SavedGames()
    labels = sorted(saves.labels(), key=lambda label: label.over)
    labels.sort(key=lambda label: label.name != request["older"])
    pages = max(1, -(-len(labels) // _A_PAGE))
    page = min(pages, request.number("page", 1, 10**9)) if request["page"] else 1
    shown = [(label, saves.try_open(label.name)) for label in labels[(page - 1) * _A_PAGE : page * _A_PAGE]]
    facts = {"older": request["older"], "games": shown, "page": page, "pages": pages, "deleted": len(saves.deleted())}
    return request.page("games.html", 200, standings=standings, most_mb=FILE_MB, **facts)


def import_game(request: WebRequest) -> Response:
    name, is_older = SavedGames().import_file(request.body, request["file"] or "game.json")
    return request.go_to("games?" + urlencode({"older": name}) if is_older else game_address(name))


def export(request: WebRequest) -> Response:
    with game(request) as session:
        return download(session.record.as_bytes(), f"deadend-{request['game']}.json", "application/json")


def concede(request: WebRequest) -> Response:
    with game(request) as session:
        if not session.over:
            session.concede()
    return request.go_to(game_address(request["game"]))


def delete(request: WebRequest) -> Response:
    saves = SavedGames()
    if not saves.holds(request["game"]):
        return not_found(request)
    page = request.number("page", 1, 10**9) if request["page"] else 1
    saves.delete(request["game"])
    return request.go_to(f"games?page={page}" if page > 1 else "games")


def undelete(request: WebRequest) -> Response:
    SavedGames().undelete()
    return request.go_to("games")


def again(request: WebRequest) -> Response:
    """Starts a new game of the same deal or else with the deck as it is now, under the same rules."""
    with game(request) as session:
        old, deck = session.record, session.deck
    if old.mode == REFEREE:
        return request.go_to("referee?" + form_query(owners_deck.deck_after(old), old.rules))
    if not request["same"]:
        deck = latest(deck)
        is_its_own = old.deck.has_rules and changed_fields(old.rules) == changed_fields(old.deck.rules)
        rules = deck.rules if is_its_own else old.rules
        deck.check_playable(rules)
        record = Record(deck, rules, new_seed()).asked_for(old.difficulty)
        return request.go_to(game_address(SavedGames().add(record)))
    marks = {
        key: old.extras[key]
        for key in (ASKED, LADDER, TO_BEAT, SET_WITH_HELP)
        if key in old.extras and not old.imported
    }
    return request.go_to(game_address(SavedGames().add(Record(deck, old.rules, old.seed, extras=marks))))


ROUTES = [
    get("/games", games),
    post("/import", import_game, FILE_MB),
    post("/undelete", undelete),
    get("/games/{game}/export", export),
    post("/games/{game}/concede", concede),
    post("/games/{game}/delete", delete),
    post("/games/{game}/again", again),
]
