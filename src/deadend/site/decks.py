"""A site's Decks page: opening a deck's file, updating or deleting a deck, and bringing an earlier version back."""

from dataclasses import dataclass
from datetime import date
from secrets import token_hex

from starlette.responses import Response

from deadend.base.errors import at, bad
from deadend.decks import library, limits
from deadend.decks.deck import Deck
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.library import earlier, history
from deadend.decks.library.own_lessons import offer_lessons
from deadend.decks.updating import is_version_of, origin_of, updated
from deadend.play.backup import is_backup
from deadend.site.deck_warnings import warning_lines
from deadend.view.career.calendar import short_day_name
from deadend.view.deck_changes import changes, contents, way_back
from deadend.web.request import WebRequest, get, post
from deadend.web.routes import backup
from deadend.words.catalogue import Words

_MOST_VERSIONS = 30  # that the page lists


@dataclass
class Upload:
    """The file that was opened last. Only it knows what could not be read."""

    key: str
    file: str
    deck: Deck
    origin: Deck | None = None  # the deck here that it may update, while the player has not chosen


def page(request: WebRequest) -> Response:
    """Lists the deck that was just opened first, then the site's own, then the rest."""
    names = sorted(library.list_decks(), key=lambda name: (name != request["opened"], name != request.host.deck))
    upload, words = _upload(request), request.words
    offer, new = None, upload.deck if upload else None
    if upload and (old := upload.origin):
        new = updated(old, upload.deck, upload.file)
        offer = {"deck": old, "cost": changes(words, old, new), "is_sure": is_version_of(upload.deck, old.name)}
    return request.page(
        "site/decks.html",
        decks={name: library.deck_or_problems(name) for name in names},
        opened=request["opened"],
        upload=upload,
        warnings=warning_lines(new, request.language) if new else [],
        offer=offer,
        versions=[_described(version, words) for version in earlier.versions()[:_MOST_VERSIONS]],
        contents=contents,
        is_shipped=library.is_shipped,
        most_mb=limits.BUNDLE_MB,
        link=request.raw.app.state.link,
    )


def _described(version: earlier.Version, words: Words) -> dict[str, object]:
    """Returns an earlier version with what bringing it back would change. A deleted deck replaces nothing."""
    cost = way_back(words, library.find(version.deck.identity), version.deck)
    day = short_day_name(words, date.fromtimestamp(version.kept))
    return {"key": version.key, "title": version.deck.title(words.language), "day": day, "cost": cost}


def _upload(request: WebRequest) -> Upload | None:
    upload: Upload | None = getattr(request.raw.app.state, "upload", None)
    return upload if upload and upload.key == request["upload"] else None


def open_file(request: WebRequest) -> Response:
    """Adds a deck, unless it is here already or may be a version of one that is. A backup is restored."""
    if is_backup(request.body):
        return backup.restore(request)
    file = request["file"] or "deck.zip"
    with at(file):
        try:
            deck = deck_from_bytes(request.body, file)
        except ImportError:  # workbooks are read by a compiled library
            raise bad("site.workbook") from None
    upload = request.raw.app.state.upload = Upload(token_hex(4), file, deck)
    here, content = library.readable_decks(library.list_decks()), earlier.content_hash(deck)
    versions = [other for other in here.values() if other.identity == deck.identity]
    if same := [other for other in versions or here.values() if earlier.content_hash(other) == content]:
        offer_lessons(same[0], deck.lessons)
        return request.go_to("decks", opened=same[0].name, upload=upload.key)
    upload.origin = here.get(origin_of(deck) or "")
    opened = {} if upload.origin else {"opened": library.add_deck(deck, deck.plain_name).name}
    return request.go_to("decks", **opened, upload=upload.key)


def choose(request: WebRequest) -> Response:
    """Updates a deck from the file that was opened last or, without `update`, adds that as another deck."""
    upload = _upload(request)
    if not upload or not (old := upload.origin):
        raise bad("site.open-again")
    if not request["update"]:
        name = library.add_deck(upload.deck, upload.deck.plain_name).name
    elif earlier.content_hash(library.load_deck(old.name)) == earlier.content_hash(old):
        upload.deck = updated(old, upload.deck, upload.file)
        name = history.replace_deck(old.name, upload.deck).name
    else:  # another tab has changed it since the cost was shown
        raise bad("site.open-again")
    upload.origin = None
    return request.go_to("decks", opened=name, upload=upload.key)


def delete(request: WebRequest) -> Response:
    library.delete_deck(request["deck"])
    return request.go_to("decks")


def bring_back(request: WebRequest) -> Response:
    return request.go_to("decks", opened=history.bring_back(history.find(request["version"])))


ROUTES = [
    get("/decks", page),
    post("/decks", open_file, limits.BUNDLE_MB),
    post("/decks/choice", choose),
    post("/decks/earlier", bring_back),
    post("/decks/{deck}/delete", delete),
]
