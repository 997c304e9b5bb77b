"""The collection of perks and horde cards."""

from starlette.responses import Response

from deadend.career.programme import Programme
from deadend.decks.art.choose import back_name
from deadend.play.saved_games import SavedGames
from deadend.view.career import collection
from deadend.view.narrator import Narrator
from deadend.web.request import WebRequest, get


def show(request: WebRequest) -> Response:
    played, programme = SavedGames().results(), Programme(request.host.featured)
    first = programme.load(programme.decks[0])
    met = collection.decks_met([result for result in played if result.deck != first.identity])
    decks = {deck.identity: deck for deck in [*[first] * (first.box.has_builds or not met), *met]}
    narrator = Narrator(decks.get(request["deck"]) or next(iter(decks.values())), request.language)
    return request.page(
        "collection.html",
        words=narrator.words,
        deck=narrator.deck,
        titles={identity: deck.title(request.language) for identity, deck in decks.items()},
        backs={kind: back_name(narrator.deck, kind) for kind in ("perk", "horde")},
        shelves=collection.shelves(narrator, played),
    )


ROUTES = [get("/collection", show)]
