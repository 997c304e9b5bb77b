"""The dialog that makes a deck's images: its form, the progress, and the files."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from zipfile import ZipFile

from starlette.responses import JSONResponse, Response, StreamingResponse

from deadend.base.errors import bad, sentences
from deadend.base.files.disk import MB, explained
from deadend.decks.library.draft_files import has_draft
from deadend.printing.images import CARDS, PURPOSES, TABLETOP
from deadend.printing.images.export import advice, folder_for
from deadend.view.narrator import Narrator
from deadend.web.render import render
from deadend.web.request import WebRequest, attachment, get, post
from deadend.workshop.editor.gallery_routes import asked_deck, warning_lines
from deadend.workshop.editor.image_exports import ImageExports, Order
from deadend.workshop.editor.page import deck_address


def _exports(request: WebRequest) -> ImageExports:
    exports: ImageExports = request.raw.app.state.image_exports
    return exports


def dialog(request: WebRequest) -> Response:
    """Sends the deck's export if it is running, or done and up to date. Otherwise, or if asked `anew`, the form."""
    deck, words = asked_deck(request), request.words
    run, facts = _exports(request).of(deck.name), dict[str, object]()
    if run and run.running:
        stage = "running"
    elif run and run.done and run.is_of(deck) and run.folder.exists() and not request["anew"]:
        stage, facts["advice"] = "done", advice(words, deck, run.order.purpose, run.order.address)
    else:
        stage = "form"
        facts = {
            "purposes": PURPOSES,
            "order": run.order if run else Order(CARDS, request.language),
            "error": " ".join(sentences(run.error, words.language)) if run and run.error and run.is_of(deck) else "",
            "unfinished": has_draft(deck.name),
            "left_out": Narrator(deck, request.language).names(deck.box.removed),
            "warnings": warning_lines(deck, request.language),
        }
    base = f"{deck_address(deck.name)}/images"
    return JSONResponse(
        {"dialog": render("decks/images.html", words=words, deck=deck, base=base, run=run, stage=stage, **facts)}
    )


def start(request: WebRequest) -> Response:
    address = request["address"].strip() if request["for"] == TABLETOP else ""  # the field is hidden for the others
    _exports(request).start(asked_deck(request), Order(request["for"], request["language"], address))
    return dialog(request)


def stop(request: WebRequest) -> Response:
    if run := _exports(request).of(request["deck"]):
        run.stop()
    return dialog(request)


def progress(request: WebRequest) -> Response:
    """Sends how far the export has got, or nothing once it is over."""
    run = _exports(request).of(request["deck"])
    if not (run and run.running):
        return JSONResponse({})
    return JSONResponse({"html": render("decks/images_progress.html", words=request.words, run=run)})


def as_zip(request: WebRequest) -> Response:
    """Sends the files. The zip is made on the disk, since a large deck's would fill the memory."""
    run = _exports(request).of(request["deck"])
    names = folder_for(run.folder, run.order.purpose).files() if run and run.done else []
    if not (run and names):
        raise bad("web.not-found")

    def pieces() -> Iterator[bytes]:
        with file:
            yield from iter(lambda: file.read(MB), b"")

    with ExitStack() as on_failure, explained("file.unreadable"):
        file = on_failure.enter_context(TemporaryFile())
        with ZipFile(file, "w") as archive:
            for name in names:
                archive.write(run.folder / name, name)
        on_failure.pop_all()
    headers = attachment(f"{run.deck.name}-{run.folder.name}.zip") | {"Content-Length": str(file.tell())}
    file.seek(0)
    return StreamingResponse(pieces(), media_type="application/zip", headers=headers)


ROUTES = [
    get("/decks/{deck}/images", dialog),
    post("/decks/{deck}/images", start),
    post("/decks/{deck}/images/stop", stop),
    get("/decks/{deck}/images/progress", progress),
    get("/decks/{deck}/images/zip", as_zip),
]
