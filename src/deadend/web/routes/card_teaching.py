"""The dialogs in which an owner says what a card of an open box does, or is called: in a game, and in My box."""

from functools import partial

from starlette.responses import JSONResponse, Response

from deadend.base.errors import bad
from deadend.decks import limits
from deadend.decks.deck import Deck, is_plain
from deadend.engine.state import State
from deadend.play.referee import any_deck, keypad, learned_box, picked_abilities
from deadend.play.referee.picked_abilities import TARGET_TYPES
from deadend.view.narrator import Narrator
from deadend.view.referee import sentences
from deadend.view.referee.questions import number_question
from deadend.web.render import game_address, render
from deadend.web.request import WebRequest, get, post
from deadend.web.routes.my_box import reloaded
from deadend.web.routes.referee import refereed
from deadend.web.routes.table import change, game


def _card_id(request: WebRequest, deck: Deck) -> str:
    if request["card"] not in deck.box.cards or not deck.box.is_open:
        raise bad("web.not-found")
    return request["card"]


def _dialog(request: WebRequest, deck: Deck, place: str, state: State | None = None) -> Response:
    """Returns the list of all that can be said of a card or, given `do`, the next question about that."""
    card_id, narrator, do = _card_id(request, deck), Narrator(deck, request.language), request["do"]
    card = deck.box.cards[card_id]
    if do not in ("", "name", "number", *picked_abilities.sentences(card.type)):
        raise bad("web.not-found")
    html = render(
        "dialogs/teach.html",
        words=narrator.words,
        address=f"{place}/teach/{card_id}",
        name=narrator.name(card),
        typed={"name": "" if is_plain(deck.row(card_id)) else narrator.name(card), "note": sentences.note_of(card)},
        lesson=sentences.lesson(narrator, card),
        do=do,
        question=number_question(narrator, card_id) if do == "number" and card.type in any_deck.NUMBERED else "",
        amount=request["amount"] and _amount(request),
        targets=sentences.targets(narrator, card, do, state) if do in TARGET_TYPES else [],
        longest={"name": limits.TERM_LENGTH, "note": limits.SENTENCE_LENGTH},
    )
    return JSONResponse({"dialog": html})


def _amount(request: WebRequest) -> int:
    return request.number("amount", -limits.STRENGTH, limits.STRENGTH) if request["amount"] else 1


def _edited(request: WebRequest, deck: Deck, card_id: str) -> Deck:
    do, text, target = request["do"], request["text"], request["target"]
    if do == "name":
        return any_deck.with_name(deck, card_id, text)
    if do == "number":
        return any_deck.with_number(deck, card_id, _amount(request))
    if do == "note":
        return picked_abilities.with_note(deck, card_id, text, request.language)
    if do == "remove":
        return picked_abilities.without_ability(deck, card_id, _amount(request))
    if do in TARGET_TYPES and not target:
        return picked_abilities.with_unseen_target(deck, card_id, do, _amount(request), text)
    return picked_abilities.with_ability(deck, card_id, do, _amount(request), target)


def show_in_game(request: WebRequest) -> Response:
    with game(request) as session:
        return _dialog(request, session.deck, game_address(request["game"]), session.state)


def teach_in_game(request: WebRequest) -> Response:
    edit = partial(_edited, request)
    return change(request, lambda it: keypad.teach(refereed(it), _card_id(request, it.deck), edit), retold=True)


def teach_in_box(request: WebRequest) -> Response:
    def edit(deck: Deck) -> Deck:
        card_id = _card_id(request, deck)
        if is_plain(deck.row(card_id)) and deck.row(card_id)["count"] > 1:
            deck = any_deck.with_copy_apart(deck, card_id)
            card_id = deck.cards[-1]["id"]
        return _edited(request, deck, card_id)

    learned_box.change(edit)
    return reloaded(request)


ROUTES = [
    get("/games/{game}/teach/{card}", show_in_game),
    post("/games/{game}/teach/{card}", teach_in_game),
    get("/box/teach/{card}", lambda request: _dialog(request, learned_box.load().deck, "box")),
    post("/box/teach/{card}", teach_in_box),
]
