"""Sharing a deck as a link, and opening any link. A deck is shown first, and stored only when it is taken."""

from starlette.responses import JSONResponse, Response

from deadend.base.errors import bad
from deadend.base.parsing import unwrapped_link
from deadend.decks import library
from deadend.decks.library import earlier, history
from deadend.decks.library.draft_files import has_draft
from deadend.decks.link import pack_deck, read_link
from deadend.decks.link.receiving import arrival
from deadend.decks.updating import is_version_of
from deadend.play import links
from deadend.play.challenges import is_challenge
from deadend.play.my_box.sending import is_learned_box
from deadend.view import my_box
from deadend.view.deck_changes import cost_of_update
from deadend.view.deck_link import for_the_sender
from deadend.web.render import render
from deadend.web.request import WebRequest, get, post
from deadend.web.routes import box_sending, challenge


def share(request: WebRequest) -> Response:
    """Returns the dialog with a deck's link. A form that names a `site` first makes links lead there."""
    if request["deck"] not in library.list_decks():
        raise bad("web.not-found")
    if request.raw.method == "POST":
        links.remember_site(request["site"])
    packed = pack_deck(deck := library.load_deck(request["deck"]))
    html = render(
        "links/share.html",
        words=request.words,
        deck=deck,
        code=packed.code,
        notes=for_the_sender(request.words, deck, packed),
        unfinished=has_draft(deck.name),
        site=links.site_address(),
    )
    return JSONResponse({"dialog": html})


def paste_form(request: WebRequest) -> Response:
    return JSONResponse({"dialog": render("links/paste.html", words=request.words)})


def open_link(request: WebRequest) -> Response:
    """Leads to the page that shows a challenge, a box or a deck, whichever the `link` holds."""
    text = request["link"]
    if is_challenge(text):
        return challenge.look_at(request, text)
    if is_learned_box(read_link(text)) or "/box/DECK" in unwrapped_link(text):
        return box_sending.open_text(request)
    return request.go_to(f"deck/{challenge.opened_texts(request).add(text)}")


def offer(request: WebRequest) -> Response:
    text = challenge.opened_texts(request).find(request["link"])
    deck, _, pictures_left = read_link(text)
    same, origin, new = arrival(deck)
    return request.page(
        "links/offer.html",
        deck=deck,
        link=request["link"],
        pictures_left=pictures_left,
        groups=my_box.groups(it._replace(is_seen=True) for it in my_box.entries(deck, request.language)),
        deck_words=deck.words(request.language),
        same=same,
        origin=origin,
        cost=origin and cost_of_update(request.words, origin, new),
        is_sure=origin and is_version_of(deck, origin.name),
        seen=origin and earlier.content_hash(origin),
    )


def take(request: WebRequest) -> Response:
    """Adds the deck or, if `update` has the hash of the user's version of it, puts it in that one's place."""
    deck = read_link(text := challenge.opened_texts(request).find(request["link"])).deck
    with library.decks_locked():
        name, origin, new = arrival(deck)
        if not name and request["update"]:
            if not origin or earlier.content_hash(origin) != request["update"]:
                raise bad("link.changed")
            name = history.replace_deck(origin.name, new).name
        name = name or library.add_deck(deck, deck.plain_name).name
    return challenge.look_at(request, text) if is_challenge(text) else request.go_to("new", deck=name)


ROUTES = [
    get("/link/share", share),
    post("/link/share", share),
    get("/link/open", paste_form),
    post("/link/open", open_link),
    post("/link/take", take),
    get("/deck/{link:path}", offer),
]
