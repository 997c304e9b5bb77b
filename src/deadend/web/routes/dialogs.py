"""Routes for the dialogs that open over the table, such as a card, the piles, the sums and a hint."""

from collections.abc import Callable
from typing import Any

from starlette.responses import JSONResponse, Response

from deadend.advice import hint_text
from deadend.base.errors import bad
from deadend.engine import cards
from deadend.play.session import Session
from deadend.view import rulebook
from deadend.view.lessons import lesson_warning
from deadend.view.referee import questions as referee_questions
from deadend.view.referee import steps as referee_steps
from deadend.view.table import abilities, progress, scene, survival
from deadend.view.table.story import tell, why
from deadend.web import referee_panel
from deadend.web.render import render
from deadend.web.request import WebRequest, get, post
from deadend.web.routes.table import game, of_any_table, table_of
from deadend.web.table import TablePage


def dialog(
    template: str, facts_of: Callable[[WebRequest, TablePage], dict[str, Any]]
) -> Callable[[WebRequest], Response]:
    def show(request: WebRequest) -> Response:
        with game(request) as session:
            table = table_of(request, session)
            html = render(f"dialogs/{template}.html", words=table.words, t=table, **facts_of(request, table))
        return JSONResponse({"dialog": html})

    return show


def card_of(request: WebRequest, session: Session, twist_too: bool = False) -> cards.Card:
    """Returns the deck's card that the request names. A twist is none of them, so the referee cannot correct it."""
    if card := (session.state if twist_too else session.deck).box.cards.get(request["card"]):
        return card
    raise bad("web.not-found")


def _card(request: WebRequest, table: TablePage) -> dict[str, Any]:
    card, state = card_of(request, table.session, twist_too=True), table.session.state
    now = table.scene
    sums = zip(now.heroes, now.scale.group.fighters, strict=True)
    hero = next(((hero, term.text + term.result) for hero, term in sums if hero.card is card), None)
    dead = [*state.pursuers, *state.zombies, *state.called, *(c for bound in state.haunted.values() for c in bound)]
    return {
        "card": card,
        "dead": card.kind == cards.CHARACTER and card in dead,
        "hero": hero,
        "uses": abilities.uses_left(state, card),
        "bound": state.haunted.get(card, []),
        "clauses": rulebook.clauses_of_card(table.words, card, state.box),
        **referee_panel.card_facts(table.narrator, table.referee, card),
    }


def _piles(request: WebRequest, table: TablePage) -> dict[str, Any]:
    state, narrator = table.session.state, table.narrator
    dead = {
        narrator("pile.pursuers"),
        narrator("pile.zombies"),
        *(narrator("check.bound", card=place) for place in state.haunted),
    }
    named = [(narrator(f"pile.{name}"), narrator.by_name(pile)) for name, pile in progress.piles(state).items()]
    piles = referee_questions.piles_to_check(narrator, state) if table.referee else named
    first = narrator(f"pile.{request['pile']}") if request["pile"] in progress.piles(state) else ""
    remembered = referee_steps.remembered(narrator, state) if table.referee else []
    piles.sort(key=lambda pile: (pile[0] != first, not pile[1]))
    return {
        "piles": [(title, len(pile), scene.stacked(pile, title in dead)) for title, pile in piles],
        "remembered": remembered,
    }


def _sums(request: WebRequest, table: TablePage) -> dict[str, Any]:
    state = table.session.state
    keys = "stand.ours-fight stand.ours-vehicle" if state.escape else "fight.book-bystanders"
    keys = f"fight.book-totals {keys}" + (" supplies.ours-spend" if state.supplies else "")
    by_hand = referee_panel.moves_by_hand(state) if table.referee and not table.session.over else []
    return {
        "scale": table.scene.scale,
        "moves_by_hand": by_hand,
        "clauses": _cited(table, " ".join([keys, *abilities.clauses_of_sums(state)])),
    }


def _cited(table: TablePage, keys: str) -> list[rulebook.Clause]:
    return rulebook.clauses(table.words, keys)


def _deck(request: WebRequest, table: TablePage) -> dict[str, Any]:
    narrator, state = table.narrator, table.session.state
    if not state.location:  # a page that is out of date may still ask
        raise bad("web.not-found")
    counted = [(count, scene.stacked(narrator.by_name(pile))) for count, pile in survival.counted_deck(narrator, state)]
    keys = "scavenge.ours-draw scavenge.ours-acts scavenge.ours-nope"
    return {"stakes": survival.stakes(narrator, state), "counted": counted, "clauses": _cited(table, keys)}


def _horde(request: WebRequest, table: TablePage) -> dict[str, Any]:
    state, keys = table.session.state, "stand.ours-horde stand.ours-fight stand.ours-vehicle stand.ours-loss"
    return {
        "hordes": survival.hordes(state),
        "level": max(1, state.level),
        "callable": scene.stacked(table.narrator.by_name(state.zombies), dead=True),
        "leading": scene.stacked([state.build.horde] if state.build.horde else []),
        "clauses": _cited(table, keys + " hordes.ours-card" * bool(state.box.hordes)),
    }


def _supplies(request: WebRequest, table: TablePage) -> dict[str, Any]:
    carrying = " lasting.ours-carry" * (table.most_supplies != table.rules.supplies)
    gaining = "pay.ours-pay" if table.rules.scavenge_pay else "supplies.ours-gain"
    return {"clauses": _cited(table, f"{gaining} supplies.ours-spend{carrying}")}


def _why(request: WebRequest, table: TablePage) -> dict[str, Any]:
    story, narrator = table.session.story, table.narrator
    number = request.number("line", 0, len(story) - 1)
    event = story[number]
    # A loss is explained by the fight that caused it, and spending by the fight that it won.
    is_a_loss = event.kind in ("die", "die-immune", "supplies-lost")
    nearby = story[number::-1] if is_a_loss else story[number:] if event.kind == "spend" else [event]
    scale = next((scene.scale_of(narrator, fight.tally) for fight in nearby if fight.tally), None)
    return {"line": tell(narrator, event), "clauses": why(narrator, event), "scale": scale}


def hint(request: WebRequest) -> Response:
    with game(request) as session:
        if session.over or session.state.is_chance():
            return JSONResponse(table_of(request, session).update())
        session.assist()
        table, state = TablePage(request["game"], session, request.language), session.state.copy()
        update = table.update()
    advice, stale = hint_text.hint(table.narrator, state), lesson_warning(table.words, table.narrator.deck, state.rules)
    html = render("dialogs/hint.html", words=table.words, t=table, hint=advice, stale=stale)
    return JSONResponse(update | {"dialog": html})


ROUTES = [
    *of_any_table("/card/{card}", dialog("card", _card)),
    *of_any_table("/piles", dialog("piles", _piles)),
    *of_any_table("/piles/{pile}", dialog("piles", _piles)),
    *of_any_table("/sums", dialog("sums", _sums)),
    *of_any_table("/deck", dialog("deck", _deck)),
    *of_any_table("/horde", dialog("horde", _horde)),
    *of_any_table("/supplies", dialog("supplies", _supplies)),
    *of_any_table("/why/{line}", dialog("why", _why)),
    get("/games/{game}/choices", dialog("choices", lambda request, table: {})),
    post("/games/{game}/hint", hint),
]
