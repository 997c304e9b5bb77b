"""The editor: its page, each edit, and the win rate beside it."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from starlette.responses import JSONResponse, Response

from deadend.decks import edits, limits
from deadend.decks.draft import Cells, Draft
from deadend.decks.draft_files import drop_draft, keep_both, read_deck
from deadend.decks.library import list_decks
from deadend.engine.rules import Rules
from deadend.lab.gauge import GAMES
from deadend.web.call import Call, get, post
from deadend.web.editor import Editor, deck_address
from deadend.web.pages import render
from deadend.web.workbench import Work, Workbench
from deadend.words.errors import BadInput, at, bad, quote


class Outcome(NamedTuple):
    card: str  # the one to show next
    focus: str = ""  # an element's id
    notice: str = ""


def _bench(call: Call) -> Workbench:
    bench: Workbench = call.request.app.state.workbench
    return bench


def _work(call: Call) -> AbstractContextManager[Work]:
    return _bench(call).use(call["deck"])


def _answer(call: Call, work: Work, outcome: Outcome, stale: bool = False) -> Response:
    editor = Editor(work, call.words, outcome.card, call["part"])
    html = render("decks/bench.html", words=call.words, e=editor)
    facts = {"token": work.found.revision, "address": editor.address, "stale": stale}
    return JSONResponse({"html": html, "focus": outcome.focus, "notice": outcome.notice, **facts})


def page(call: Call) -> Response:
    try:
        with _work(call) as work:
            if call.scripted:
                return _answer(call, work, Outcome(call["card"]))
            return call.page("decks/editor.html", e=Editor(work, call.words, call["card"], call["part"]))
    except BadInput as error:
        if call.scripted or call["deck"] not in list_decks():
            raise
        lines = error.message(call.language).splitlines()
        return call.page("decks/broken.html", name=call["deck"], base=deck_address(call["deck"]), lines=lines)


def edit(call: Call) -> Response:
    with _work(call) as work:
        if not work.is_known_to(call["token"], call["page"]):
            return _answer(call, work, Outcome(call["card"], notice=call.words("editor.stale")), stale=True)
        if call["do"] in ("undo", "discard", "keep-both"):
            return _answer(call, work, _go_back(call, work))
        with work.editing(call["page"], f"{call['card']} {call['field']}" if call["do"] == "set" else "") as draft:
            outcome = _change(call, draft, work.aside)
        return _answer(call, work, outcome)


def _go_back(call: Call, work: Work) -> Outcome:
    if call["do"] == "undo":
        after = {card["id"]: card for card in work.found.draft.cards}
        work.undo(call["page"])
        restored = (card["id"] for card in work.found.draft.cards if card["id"] not in after)
        changed = (card["id"] for card in work.found.draft.cards if card != after.get(card["id"]))
        return Outcome(next(restored, "") or next(changed, call["card"]), notice=call.words("editor.undone"))
    notice = ""
    if call["do"] == "discard":
        drop_draft(work.found.name)
    elif work.found.hold == "overtaken":
        notice = call.words("editor.kept-both", name=keep_both(work.found).name)
    work.catch_up(read_deck(work.found.name))
    return Outcome(call["card"], "subject", notice)


def _change(call: Call, draft: Draft, aside: dict[str, Cells]) -> Outcome:
    card, value, name_field = call["card"], call["value"], f"f-name_{call.language}"
    match call["do"]:
        case "set" if card and call["field"] == "type":
            edits.set_type(draft, card, value, aside.setdefault(card, {}))
        case "set" if card:
            edits.set_cell(draft, card, call["field"], value)
        case "set":
            edits.set_word(draft, call["field"], value)
        case "add-card":
            return Outcome(edits.add_card(draft, value, call.words), name_field)
        case "copy-card":
            return Outcome(edits.copy_card(draft, card), name_field)
        case "remove-card":
            aside.pop(card, None)
            return _remove_card(call, draft)
        case "add-ability":
            return Outcome(card, f"f-ability.{edits.add_ability(draft, card)}.kind")
        case "remove-ability":
            edits.remove_ability(draft, card, value)
            return Outcome(card, "add-ability")
        case "add-sentence":
            edits.add_sentence(draft, value)
            return Outcome(card, f"f-{value}:{call.language}")
        case "remove-sentence":
            edits.remove_sentence(draft, value)
            return Outcome(card, "untold")
        case "picture":
            with at(quote(call["file"])):
                edits.set_picture(draft, value, call.body)
        case "remove-picture":
            edits.set_picture(draft, value, None)
            return Outcome(card, f"f-picture-{value}")
        case other:
            raise bad("editor.no-field", text=quote(other))
    return Outcome(card)


def _remove_card(call: Call, draft: Draft) -> Outcome:
    deck, card = draft.sketch(""), call["card"]
    alike = draft.ids_of(draft.card(card)["type"])
    place = alike.index(card)
    bereft = [deck.card_name(other, call.language) for other in edits.remove_card(draft, card)]
    notice = call.words("editor.removed", name=deck.card_name(card, call.language))
    if bereft:
        notice += " " + call.words("editor.bereft", names=call.words.join(bereft))
    return Outcome([*alike[place + 1 :], *alike[:place][::-1], ""][0], "subject", notice)


def win_rate(call: Call) -> Response:
    try:
        with _bench(call).use(call["deck"], afresh=False) as work:
            found, job = work.found, work.job()
    except BadInput:  # deleted while its page was still asking
        return JSONResponse({})
    playable = not found.unfinished and len(found.deck.box.locations) >= Rules().locations_per_level
    reading = _bench(call).gauges.read(found.name, job) if playable else None
    if isinstance(reading, float):
        return JSONResponse({"share": reading})
    html = render("decks/gauge.html", words=call.words, reading=reading, games=GAMES, shipped=found.hold == "shipped")
    return JSONResponse({"html": html})


ROUTES = [
    get("/decks/{deck}", page),
    post("/decks/{deck}/edit", edit),
    post("/decks/{deck}/picture", edit, limits.PICTURE_MB),
    get("/decks/{deck}/gauge", win_rate),
]
