"""What the editor asks of the lab: the win rate beside it, tuning and training."""

from starlette.responses import JSONResponse, Response

from deadend.base.errors import BadInput, at, bad
from deadend.base.parsing import typed_whole
from deadend.decks.draft import Draft, chosen
from deadend.lab.contender import DEFAULT_BOT
from deadend.rulesets.difficulty import DECKS_OWN
from deadend.web.render import render
from deadend.web.request import WebRequest, get
from deadend.words.catalogue import Phrase
from deadend.workshop.editing import edits
from deadend.workshop.editor import training
from deadend.workshop.editor.numbers import RATED_GAMES
from deadend.workshop.editor.open_decks import OpenDeck, open_decks
from deadend.workshop.editor.training_panel import progress_html
from deadend.workshop.editor.tuning import BOTS, EFFORTS, SCOPES, STAGES, TARGETS, Order


def _game(request: WebRequest) -> str:
    return request["game"] if request["game"] in RATED_GAMES else DECKS_OWN


def _obstacle(work: OpenDeck, game: str) -> Phrase | None:
    """Returns why the deck cannot be played in that game, if it cannot."""
    if work.found.unfinished:
        return Phrase("editor.unmeasured")
    found, needed = len(work.found.deck.box.locations), work.job(game).now.rules.locations_needed
    return Phrase(f"editor-needs.{game}", n=needed, found=found) if found < needed else None


def win_rate(request: WebRequest) -> Response:
    """Sends the win rate in the game that `game` names, or else how much of it is measured."""
    try:
        with open_decks(request).use(request["deck"], afresh=False) as work:
            found, job, obstacle = work.found, work.job(_game(request)), _obstacle(work, _game(request))
    except BadInput:  # deleted while its page was still asking
        return JSONResponse({})
    reading = None if obstacle else open_decks(request).win_rates.read(found.name, job)
    if isinstance(reading, float):
        return JSONResponse({"share": reading})
    html = render("decks/win_rate.html", words=request.words, reading=reading, found=found, obstacle=obstacle)
    return JSONResponse({"html": html})


def start_tuning(request: WebRequest, work: OpenDeck) -> str:
    """Starts it, and returns the game that it is for."""
    work.found.check_editable()
    with at(Phrase("editor-tune.target")):
        target = typed_whole(request["target"], *TARGETS)
    order = Order(
        target, _game(request), request["effort"], request["scope"] or SCOPES[0], request["bot"] or DEFAULT_BOT
    )
    chosen(order.bot, BOTS)
    chosen(order.effort, EFFORTS)
    chosen(order.scope, SCOPES)
    _check_playable(work, order.game)
    open_decks(request).tune(work, order)
    return order.game


def start_training(request: WebRequest, work: OpenDeck) -> None:
    chosen(request["length"], training.LENGTHS)
    _check_playable(work, _game(request))
    open_decks(request).train(work, training.Order(_game(request), request["length"]))


def _check_playable(work: OpenDeck, game: str) -> None:
    if obstacle := _obstacle(work, game):
        raise bad(obstacle.key, **obstacle.facts)


def accept_tuning(draft: Draft, work: OpenDeck) -> str:
    """Makes the proposed changes in the draft, and returns the game that they are for."""
    tuning = work.tuning
    if not (tuning and tuning.proposal) or work.found.unfinished or tuning.standing(work.found.deck) != "tuned":
        raise bad("editor-tune.changed")
    for change in tuning.proposal["changes"]:
        edits.set_cell(draft, change["id"], change["field"], str(change["to"]))
    if not tuning.new_rules:
        return tuning.order.game
    draft.theme["rules"] = tuning.own_rules(draft.theme)
    return DECKS_OWN


def progress(request: WebRequest) -> Response:
    """Sends how far the tuning or the training has got, or nothing once it is over."""
    try:
        with open_decks(request).use(request["deck"], afresh=False) as work:
            tuning, run = work.tuning, work.training
    except BadInput:
        return JSONResponse({})
    if run and run.running:
        return JSONResponse({"html": progress_html(request.words, run)})
    if not (tuning and tuning.running):
        return JSONResponse({})
    html = render("decks/progress.html", words=request.words, stages=STAGES, now=tuning.progress)
    return JSONResponse({"html": html})


ROUTES = [get("/decks/{deck}/win-rate", win_rate), get("/decks/{deck}/tuning", progress)]
