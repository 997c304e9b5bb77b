"""The keypad of a game with an open box: a key that was tapped, and the numbers that one may ask for."""

from typing import Any

from deadend.base.errors import bad
from deadend.base.parsing import typed_whole
from deadend.decks import limits
from deadend.play.referee import any_deck
from deadend.play.referee.keypad import Keypad
from deadend.view.referee.questions import number_question
from deadend.web.request import WebRequest, get, post
from deadend.web.routes.dialogs import dialog
from deadend.web.routes.referee import entry_of, refereed
from deadend.web.routes.table import change
from deadend.web.table import TablePage


def _key(request: WebRequest) -> tuple[str, list[int]]:
    """Returns a key's type or card, and the numbers that follow: the card's own, and its ability's."""
    what, *numbers = request["key"].split()[:3] or [""]
    return what, [typed_whole(number, 0, limits.STRENGTH) for number in numbers]


def _press(request: WebRequest, pad: Keypad) -> None:
    what, numbers = _key(request)
    if what in any_deck.NUMBERED and numbers:
        pad.enter_number(what, numbers[0])
    elif what == any_deck.OTHER_EVENT:
        pad.enter_other_event(request.language)
    else:
        pad.enter(what, *numbers)


def _numbers(request: WebRequest, table: TablePage) -> dict[str, Any]:
    deck, (what, numbers) = Keypad(refereed(table.session), entry_of(request)).deck, _key(request)
    if what not in any_deck.NUMBERED and not (what in deck.box.cards and any_deck.needs_number(deck.row(what))):
        raise bad("web.not-found")
    asks_more = what in deck.box.cards and not numbers and bool(any_deck.open_ability(deck.row(what)))
    question = number_question(table.narrator, what, of_ability=bool(numbers))
    return {"question": question, "key": request["key"], "asks_more": asks_more, "entry": entry_of(request)}


ROUTES = [
    get("/games/{game}/number", dialog("number", _numbers)),
    post(
        "/games/{game}/key",
        lambda request: change(
            request, lambda it: _press(request, Keypad(refereed(it), entry_of(request))), retold=bool(request["entry"])
        ),
    ),
]
