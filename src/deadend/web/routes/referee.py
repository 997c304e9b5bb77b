"""The referee's own actions: rolls, replaced entries and corrections to the deck."""

from collections.abc import Callable
from typing import Any

from starlette.responses import Response

from deadend.base.errors import bad
from deadend.base.parsing import typed_whole
from deadend.decks.formats.cells import as_typed
from deadend.decks.vocabulary import usual_spelling
from deadend.engine import cards
from deadend.play.referee import corrections, left_out
from deadend.play.referee.die_table import SIDES
from deadend.play.referee.keypad import Keypad
from deadend.play.referee.session import RefereeSession
from deadend.play.session import Session
from deadend.records.record import MOST_MOVES
from deadend.view.referee import questions as referee_questions
from deadend.view.referee import steps as referee_steps
from deadend.view.referee.box import cost_of_removing
from deadend.web import referee_panel
from deadend.web.keypad import keys_of
from deadend.web.request import WebRequest, get, post
from deadend.web.routes.dialogs import card_of, dialog
from deadend.web.routes.table import change
from deadend.web.table import TablePage

_CELLS = ("name", "type", "count", "value", "tags", "ability")


def refereed(session: Session) -> RefereeSession:
    if not isinstance(session, RefereeSession):
        raise bad("web.not-found")
    return session


def _known(session: Session) -> RefereeSession:
    """Returns a game whose deck can be corrected cell by cell, as an open box cannot."""
    if session.deck.box.is_open:
        raise bad("web.not-found")
    return refereed(session)


def _action(
    act: Callable[[WebRequest, RefereeSession], None], of: Callable[[Session], RefereeSession] = _known
) -> Callable[[WebRequest], Response]:
    return lambda request: change(request, lambda session: act(request, of(session)), retold=True)


def entry_of(request: WebRequest) -> int | None:
    """Returns the index of the entry that the request is to replace, if any."""
    return request.number("entry", 0, MOST_MOVES) if request["entry"] else None


def roll(request: WebRequest, session: RefereeSession) -> None:
    faces = [typed_whole(face, 1, SIDES) for face in request.form.getlist("face")]
    move = session.pick_by_die(faces) if faces else session.roll()
    if move is None:
        raise bad("die.roll-again")
    session.play(move, rolled=True)


def replace(request: WebRequest, session: RefereeSession) -> None:
    session.replace_entry(request.number("entry", 0, MOST_MOVES), request["card"])


def correct(request: WebRequest, session: RefereeSession) -> None:
    """Corrects a card. With no `card` it adds one, and enters it at the prompt or in place of an `entry`."""
    card_id = card_of(request, session).id if request["card"] else ""
    cells = {cell: request[cell] for cell in _CELLS if cell in request.form}
    if cells.get("type") == "event":
        cells["ability"] = "; ".join(filter(None, [request["effect"], request["ability"].strip()]))
    elif card_id and cells.get("ability") == _abilities(session, card_id, request.language):
        del cells["ability"]  # so that a new type drops those that it cannot have
    deck = corrections.with_card(session.deck, card_id, request.language, cells, left_out.of_game(session.record))
    session.amend(deck, "" if card_id else deck.cards[-1]["id"], entry_of(request))


def _abilities(session: RefereeSession, card_id: str, language: str) -> str:
    """Returns a card's abilities as they are typed, without an event's effect, which has a menu."""
    effect = session.deck.box.cards[card_id].effect
    spellings = (effect, usual_spelling("effect", effect, language)) if effect else ()
    parts = as_typed(session.deck, card_id, language).split("; ")  # joining them again leaves a note whole
    first = next((index for index, part in enumerate(parts) if part in spellings), len(parts))
    return "; ".join(parts[:first] + parts[first + 1 :])


def one_more(request: WebRequest, session: RefereeSession) -> None:
    card_id = card_of(request, session).id
    session.amend(corrections.one_more(session.deck, card_id), card_id, entry_of(request))


def run_out(request: WebRequest, session: RefereeSession) -> None:
    session.amend(corrections.run_out(session.deck, session.state))


def not_found(request: WebRequest, session: RefereeSession) -> None:
    session.amend(corrections.not_found(session.deck, session.state, card_of(request, session).id, session.sought()))


def _correction(request: WebRequest, table: TablePage) -> dict[str, Any]:
    session, entry = _known(table.session), entry_of(request)
    card = card_of(request, session) if request["card"] else None
    row = {"type": referee_questions.usual_type(session.state_at(entry)), "value": 1, "count": 1}
    if card:
        row |= corrections.last_numbers(session.deck, card.id, left_out.of_game(session.record))
    not_solo = card.effect if card and card.kind == cards.NOT_SOLO else "scouting"  # they all come to the same
    effects = [effect for effect, kind in cards.EFFECTS.items() if kind != cards.NOT_SOLO] + [not_solo]
    ability = _abilities(session, card.id, request.language) if card else ""
    cost = cost_of_removing(table.narrator, card.id) if card else ""
    return {
        "cost": cost,
        "card": card,
        "row": row,
        "ability": ability,
        "tags": corrections.typed_tags(session.deck, card.id if card else ""),
        "types": cards.TYPES,
        "effects": effects,
        "entry": entry,
    }


def _missing(request: WebRequest, table: TablePage) -> dict[str, Any]:
    """Lists the cards that cannot come, each with where it is. Just after a shuffle, any may be one copy more."""
    session, narrator, entry = _known(table.session), table.narrator, entry_of(request)
    state, shuffled = session.state_at(entry), session.just_shuffled and entry is None
    can_come, others = set(session.candidates(entry)), []
    for card in sorted(session.deck.box.cards.values(), key=lambda it: not referee_questions.belongs_here(state, it)):
        one_more = referee_questions.may_be_one_more(state, card)
        if card not in can_come or (shuffled and one_more):
            where = "" if card in can_come else referee_questions.why_not(narrator, state, card)
            others.append((card, referee_panel.names_of(narrator, card), where, one_more))
    can_run_out = entry is None and corrections.can_run_out(state)
    unseen = narrator.words.join(narrator.names(state.main.left)) if can_run_out else ""
    return {"others": others, "shuffled": shuffled, "can_run_out": can_run_out, "unseen": unseen, "entry": entry}


def _replacement(request: WebRequest, table: TablePage) -> dict[str, Any]:
    session, entry = refereed(table.session), request.number("entry", 0, MOST_MOVES)
    tiles = referee_panel.tiles(table.narrator, session.candidates(entry))
    entered = next(it for it in session.entries() if it.move == entry)
    keys = keys_of(table.narrator, Keypad(session, entry)) if session.is_open else None
    return {"entry": entry, "tiles": tiles, "entered": entered, "keys": keys}


def _reasons(request: WebRequest, table: TablePage) -> dict[str, Any]:
    told = referee_steps.instructions(table.narrator, refereed(table.session))
    return {"steps": [step for step in told.earlier + told.now if step.why]}


ROUTES = [
    get("/games/{game}/correct", dialog("correct", _correction)),
    get("/games/{game}/correct/{card}", dialog("correct", _correction)),
    get("/games/{game}/missing", dialog("missing", _missing)),
    get("/games/{game}/replace/{entry}", dialog("replace", _replacement)),
    get("/games/{game}/reasons", dialog("reasons", _reasons)),
    post("/games/{game}/roll", _action(roll, refereed)),
    post("/games/{game}/replace/{entry}", _action(replace)),
    post("/games/{game}/correct", _action(correct)),
    post("/games/{game}/more", _action(one_more)),
    post("/games/{game}/run-out", _action(run_out)),
    post("/games/{game}/not-found", _action(not_found)),
]
