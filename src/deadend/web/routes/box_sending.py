"""A box's file, and opening a box that another owner sent. It is shown first, and stored only when it is taken."""

from starlette.responses import JSONResponse, Response

from deadend.decks import limits
from deadend.play.my_box import sending, shelf
from deadend.play.referee import learned_box
from deadend.play.referee.learned_box import LearnedBox
from deadend.view import my_box
from deadend.view.deck_rules import rules_line
from deadend.web.opened import Opened
from deadend.web.render import render
from deadend.web.request import WebRequest, download, get, post
from deadend.web.routes.my_box import box_of


def _opened(request: WebRequest) -> Opened[LearnedBox]:
    opened: Opened[LearnedBox] = request.raw.app.state.opened_boxes
    return opened


def file(request: WebRequest) -> Response:
    name, data = sending.file_of(box_of(request), request.language)
    return download(data, name, "application/json" if name.endswith(".json") else "text/csv")


def open_form(request: WebRequest) -> Response:
    return JSONResponse({"dialog": render("my_box/open.html", words=request.words, most_mb=limits.FILE_MB)})


def open_text(request: WebRequest) -> Response:
    return request.go_to(f"box/{_opened(request).add(sending.box_in_text(request['link']))}")


def open_file(request: WebRequest) -> Response:
    box = sending.box_in_file(request.body, request["file"] or sending.FILE_NAME)
    return request.go_to(f"box/{_opened(request).add(box)}")


def offer(request: WebRequest) -> Response:
    box = _opened(request).find(request["link"])
    is_learned, here = box.deck.box.is_open, sending.already_here(box)
    listed = my_box.entries(box.deck, request.language)
    return request.page(
        "my_box/offer.html",
        deck=box.deck,
        link=request["link"],
        rules=rules_line(box.deck, request.words),
        gauges=my_box.gauges(box, request.words),
        groups=my_box.groups(my_box.in_the_box(box.deck, listed)),
        outcome="here"
        if here
        else "deck"
        if not is_learned
        else "first"
        if shelf.is_empty(learned_box.load())
        else "swap",
    )


def take(request: WebRequest) -> Response:
    return request.go_to("box", deck=sending.take(_opened(request).find(request["link"])))


ROUTES = [
    get("/box/file", file),
    post("/box/file", open_file, limits.FILE_MB),
    get("/box/open", open_form),
    post("/box/open", open_text),
    post("/box/take", take),
    get("/box/{link:path}", offer),
]
