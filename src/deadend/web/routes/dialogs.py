"""What opens over the table: a card, the piles, the sums, a "why?", every choice, a hint."""

from collections.abc import Callable
from typing import Any

from starlette.responses import JSONResponse, Response

from deadend.engine import cards
from deadend.play.session import Session
from deadend.view import advice, progress, referee, rulebook, scene
from deadend.view.story import tell, why
from deadend.web.call import Call, get, post
from deadend.web.pages import render
from deadend.web.routes.table import game, table_of
from deadend.web.table import Table
from deadend.words.errors import bad


def dialog(template: str, facts_of: Callable[[Call, Table], dict[str, Any]]) -> Callable[[Call], Response]:
    def show(call: Call) -> Response:
        with game(call) as session:
            table = table_of(call, session)
            html = render(f"dialogs/{template}.html", words=table.words, t=table, **facts_of(call, table))
        return JSONResponse({"dialog": html})

    return show


def card_of(call: Call, session: Session) -> cards.Card:
    if card := session.state.box.cards.get(call["card"]):
        return card
    raise bad("web.not-found")


def _card(call: Call, table: Table) -> dict[str, Any]:
    card, state = card_of(call, table.session), table.session.state
    now = scene.scene(table.voice, state, table.session.story)
    hero = next(
        ((hero, sums) for hero, sums in zip(now.heroes, now.scale.group.sums, strict=True) if hero.card is card), None
    )
    dead = [*state.pursuers, *state.zombies, *state.called, *(c for bound in state.haunted.values() for c in bound)]
    return {
        "card": card,
        "dead": card.kind == cards.CHARACTER and card in dead,
        "hero": hero,
        "bound": state.haunted.get(card, []),
        "clauses": rulebook.clauses_of_card(table.words, card),
        "entries": [entry for entry in table.referee.entries() if entry.card_id == card.id] if table.referee else [],
    }


def _piles(call: Call, table: Table) -> dict[str, Any]:
    state, voice = table.session.state, table.voice
    dead = {
        voice("pile.pursuers"),
        voice("pile.zombies"),
        *(voice("check.bound", card=place) for place in state.haunted),
    }
    named = [(voice(f"pile.{name}"), voice.by_name(pile)) for name, pile in progress.piles(state).items()]
    piles = referee.piles_to_check(voice, state) if table.referee else named
    first = voice(f"pile.{call['pile']}") if call["pile"] in progress.piles(state) else ""
    piles.sort(key=lambda pile: (pile[0] != first, not pile[1]))
    return {"piles": [(title, len(pile), scene.stacked(pile, title in dead)) for title, pile in piles]}


def _sums(call: Call, table: Table) -> dict[str, Any]:
    scale = scene.scene(table.voice, table.session.state, table.session.story).scale
    return {"scale": scale, "clauses": rulebook.clauses(table.words, "fight.book-totals fight.book-bystanders")}


def _why(call: Call, table: Table) -> dict[str, Any]:
    story, voice = table.session.story, table.voice
    number = call.number("line", 0, len(story) - 1)
    event = story[number]
    # A death is explained by the fight that caused it.
    lost = (earlier for earlier in reversed(story[:number]) if earlier.tally)
    tally = next(lost).tally if event.kind in ("die", "die-immune") else event.tally
    scale = tally and scene.Scale(
        scene.side(voice, tally.group_total, tally.heroes),
        scene.side(voice, tally.zombie_total, tally.zombies),
        tally.won,
    )
    return {"line": tell(voice, event), "clauses": why(voice, event), "scale": scale}


def hint(call: Call) -> Response:
    with game(call) as session:
        if session.over or session.state.is_chance():
            return JSONResponse(table_of(call, session).update())
        session.assist()
        table, state = Table(call["game"], session, call.language), session.state.copy()
        update = table.update()
    html = render("dialogs/hint.html", words=table.words, t=table, hint=advice.hint(table.voice, state))
    return JSONResponse(update | {"dialog": html})


ROUTES = [
    get("/games/{game}/card/{card}", dialog("card", _card)),
    get("/games/{game}/piles", dialog("piles", _piles)),
    get("/games/{game}/piles/{pile}", dialog("piles", _piles)),
    get("/games/{game}/sums", dialog("sums", _sums)),
    get("/games/{game}/why/{line}", dialog("why", _why)),
    get("/games/{game}/choices", dialog("choices", lambda call, table: {})),
    post("/games/{game}/hint", hint),
]
