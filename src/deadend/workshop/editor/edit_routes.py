"""The editor: its page and each edit."""

from typing import NamedTuple

from starlette.responses import JSONResponse, Response

from deadend.base.errors import BadInput, at, bad, quote
from deadend.decks import limits
from deadend.decks.draft import Draft
from deadend.decks.library import list_decks, readable_decks
from deadend.decks.library.draft_files import keep_both, read_deck, set_draft_aside
from deadend.decks.library.storage import files_set_aside, set_aside_folder
from deadend.rulesets.difficulty import DECKS_OWN
from deadend.web.render import render
from deadend.web.request import WebRequest, get, post
from deadend.workshop.editing import ability_edits, edits
from deadend.workshop.editor import lab_routes
from deadend.workshop.editor.open_decks import OpenDeck, open_decks
from deadend.workshop.editor.page import Editor, deck_address
from deadend.workshop.editor.picture_picker import icon_choices, picture_choices

# These take something away, so the deck is first kept as it is.
_REMOVING = (
    *("remove-card", "remove-ability", "remove-sentence", "remove-picture"),
    *("picture", "pick-picture", "pick-icon", "clear-rules", "accept-tuning"),
)


class Outcome(NamedTuple):
    card: str  # the one to show next
    focus: str = ""  # an element's id
    notice: str = ""
    game: str = ""  # the one whose win rate to show from now on
    warning: str = ""  # stays on the page longer than a notice


def _answer(request: WebRequest, work: OpenDeck, outcome: Outcome, stale: bool = False) -> Response:
    editor = Editor(work, request.words, outcome.card, request["part"])
    html = render("decks/workspace.html", words=request.words, e=editor)
    facts = {"token": work.found.revision, "address": editor.address, "stale": stale, "game": outcome.game}
    return JSONResponse(
        {"html": html, "focus": outcome.focus, "notice": outcome.notice, "warning": outcome.warning, **facts}
    )


def page(request: WebRequest) -> Response:
    name = request["deck"]
    try:
        with open_decks(request).use(name) as work:
            if request.scripted:
                return _answer(request, work, Outcome(request["card"]))
            return request.page("decks/editor.html", e=Editor(work, request.words, request["card"], request["part"]))
    except BadInput as error:
        if request.scripted:
            return _unreadable(request, error)
        if name not in list_decks():
            raise
        lines, most_mb = error.message(request.language).splitlines(), limits.BUNDLE_MB
        return request.page("decks/broken.html", name=name, base=deck_address(name), lines=lines, most_mb=most_mb)


def _unreadable(request: WebRequest, error: BadInput) -> Response:
    """Tells an open page that its deck's file has gone, or has problems."""
    return JSONResponse({"error": error.message(request.language), "unreadable": True})


def edit(request: WebRequest) -> Response:
    try:
        return _edit(request)
    except BadInput as error:
        if request["deck"] in list_decks() and readable_decks([request["deck"]]):
            raise
        return _unreadable(request, error)


def _edit(request: WebRequest) -> Response:
    with open_decks(request).use(request["deck"], writing=True) as work:
        is_behind = not work.is_known_to(request["token"], request["page"])
        if is_behind and not _means_the_same(request, work):
            return _answer(request, work, Outcome(request["card"], notice=request.words("editor.stale")), stale=True)
        # A page that has just caught up still shows what was being typed, so its token alone does not tell.
        warning = "" if work.wrote_last(request["page"]) else _what_it_replaces(request, work)
        aside_before = set(files_set_aside(work.found.name))
        if request["do"] in ("undo", "discard", "keep-both"):
            outcome = _go_back(request, work)
        elif request["do"] == "tune":
            outcome = Outcome("", "stop-tuning", game=lab_routes.start_tuning(request, work))
        elif request["do"] == "drop-tuning":
            work.drop_tuning()
            outcome = Outcome("", "tune")
        elif request["do"] == "train":
            lab_routes.start_training(request, work)
            outcome = Outcome("", "stop-training")
        elif request["do"] == "stop-training":
            work.stop_training()
            outcome = Outcome("", "subject")
        else:
            field = f"{request['card']} {request['field']}" if request["do"] == "set" else ""
            removes = request["do"] in _REMOVING or (request["do"], request["field"]) == ("set", "type")
            with work.editing(request["page"], field, removes or bool(warning)) as draft:
                outcome = _change(request, draft, work)
        moved = [path for path in files_set_aside(work.found.name) if path not in aside_before]
        if names := [path.name for path in moved if path.suffix != ".json"]:  # a draft is under Earlier versions
            notice = request.words("editor.set-aside", names=names, folder=str(set_aside_folder(work.found.name)))
            outcome = outcome._replace(notice=f"{outcome.notice} {notice}".strip())
        return _answer(request, work, outcome._replace(warning=warning))


def _means_the_same(request: WebRequest, work: OpenDeck) -> bool:
    """Returns whether an edit from a page that is behind can be made on the deck as it is now.

    A field is known by its name, but an ability by its place, which may have shifted. Nothing is removed unseen.
    """
    if work.found.hold:
        return False
    if request["do"] in ("add-ability", "add-option", "move-up") or request["field"].partition(".")[0] == "ability":
        return any(
            (card["id"], card["ability"]) == (request["card"], request["abilities"]) for card in work.found.draft.cards
        )
    adding = ("add-card", "copy-card", "add-tag", "add-sentence", "picture", "pick-picture", "pick-icon")
    return request["do"] in ("set", *adding, "tune", "train", "stop-training")


def _what_it_replaces(request: WebRequest, work: OpenDeck) -> str:
    """Returns a warning if the text that is being typed over is not the one that its page `was` showing."""
    card, field = request["card"], request["field"]
    if request["do"] != "set" or not request["page"] or field.partition(".")[0] in ("type", "ability", "rule"):
        return ""
    now = edits.cell(work.found.draft, card, field)
    is_news = now.split() not in (request["was"].split(), request["value"].split())
    return request.words("editor.typed-over", text=quote(now)) if is_news else ""


def _go_back(request: WebRequest, work: OpenDeck) -> Outcome:
    if request["do"] == "undo":
        after = {card["id"]: card for card in work.found.draft.cards}
        work.undo(request["page"])
        restored = (card["id"] for card in work.found.draft.cards if card["id"] not in after)
        changed = (card["id"] for card in work.found.draft.cards if card != after.get(card["id"]))
        return Outcome(next(restored, "") or next(changed, request["card"]), notice=request.words("editor.undone"))
    notice = ""
    if request["do"] == "discard":
        set_draft_aside(work.found.name)
        notice = request.words("editor.discarded") if work.found.unfinished else ""
    elif work.found.hold == "overtaken":
        notice = request.words("editor.kept-both", name=keep_both(work.found).name)
    work.catch_up(read_deck(work.found.name))
    return Outcome(request["card"], "subject", notice)


def _change(request: WebRequest, draft: Draft, work: OpenDeck) -> Outcome:
    card, field, value, name_field = request["card"], request["field"], request["value"], f"f-name_{request.language}"
    match request["do"]:
        case "set" if card and field == "type":
            edits.set_type(draft, card, value, work.aside.setdefault(card, {}))
        case "set" if card and field.partition(".")[0] == "ability":
            ability_edits.set_ability(draft, card, field, value, work.aside.setdefault(card, {}))
        case "set" if card:
            work.renames.note_edit(draft.card(card), field)
            edits.set_cell(draft, card, field, value)
        case "set" if field.startswith("rule."):
            edits.set_rule(draft, field, value)
            return Outcome(card, game=DECKS_OWN)
        case "set":
            edits.set_word(draft, field, value)
        case "clear-rules":
            draft.theme.pop("rules", None)
            return Outcome(card, "f-rule.difficulty")
        case "accept-tuning":
            return Outcome(card, "subject", game=lab_routes.accept_tuning(draft, work))
        case "keep-name":
            work.renames.dismiss(card)
            return Outcome(card, f"f-{value}")
        case "add-card":
            return Outcome(edits.add_card(draft, value, request.words), name_field)
        case "copy-card":
            return Outcome(edits.copy_card(draft, card), name_field)
        case "remove-card":
            work.aside.pop(card, None)
            work.renames.dismiss(card)
            return _remove_card(request, draft)
        case "add-tag":
            edits.add_tag(draft, card, value)
        case "add-ability" | "add-option":
            place = ability_edits.add_ability(draft, card, value, as_option=request["do"] == "add-option")
            return Outcome(card, f"f-ability.{place}.kind")
        case "remove-ability":
            ability_edits.remove_ability(draft, card, value, work.aside.setdefault(card, {}))
            return Outcome(card, f"add-effect-{value.partition('.')[0]}" if "." in value else "add-ability")
        case "move-up":
            place = ability_edits.move_up(draft, card, value, work.aside.setdefault(card, {}))
            return Outcome(card, f"f-ability.{place}.kind" if place.endswith(".0") else f"move-up-{place}")
        case "add-sentence":
            edits.add_sentence(draft, value)
            return Outcome(card, f"f-{value}:{request.language}")
        case "remove-sentence":
            edits.remove_sentence(draft, value)
            return Outcome(card, "untold")
        case "picture":
            with at(quote(request["file"])):
                edits.set_picture(draft, value, request.body)
        case "pick-picture":
            edits.pick_picture(draft, field, value)
            return Outcome(card, f"pick-{field}")
        case "pick-icon":
            edits.pick_icon(draft, field, value)
            return Outcome(card, f"pick-{field}")
        case "reset-colour":
            edits.set_word(draft, field, "")
            return Outcome(card, f"f-{field}")
        case "remove-picture":
            edits.remove_picture(draft, value)
            return Outcome(card, f"f-picture-{value}")
        case other:
            raise bad("editor.no-field", text=quote(other))
    return Outcome(card)


def _remove_card(request: WebRequest, draft: Draft) -> Outcome:
    deck, card = draft.sketch(""), request["card"]
    alike = draft.ids_of(draft.card(card)["type"])
    place = alike.index(card)
    changed = [deck.card_name(other, request.language) for other in edits.remove_card(draft, card)]
    notice = request.words("editor.removed", name=deck.card_name(card, request.language))
    if changed:
        notice += " " + request.words("editor.no-longer-named", names=request.words.join(changed))
    return Outcome([*alike[place + 1 :], *alike[:place][::-1], ""][0], "subject", notice)


def picture_picker(request: WebRequest) -> Response:
    """Sends a dialog of the icons and of those of our pictures that suit the place `field`."""
    field, words = request["field"], request.words
    with open_decks(request).use(request["deck"], afresh=False) as work:
        groups, icons = (
            picture_choices(work.found.draft, field, words),
            icon_choices(work.found.draft, field, "", words),
        )
    facts = {"field": field, "groups": groups, "icons": icons, "base": deck_address(request["deck"])}
    return JSONResponse({"dialog": render("decks/picker.html", words=words, **facts)})


def icons_found(request: WebRequest) -> Response:
    """Sends the part of that dialog that has the icons for the words in `find`."""
    with open_decks(request).use(request["deck"], afresh=False) as work:
        icons = icon_choices(work.found.draft, request["field"], request["find"], request.words)
    return JSONResponse({"html": render("decks/icons.html", field=request["field"], icons=icons) if icons else ""})


ROUTES = [
    get("/decks/{deck}", page),
    post("/decks/{deck}/edit", edit),
    post("/decks/{deck}/picture", edit, limits.PICTURE_MB),
    get("/decks/{deck}/our-pictures", picture_picker),
    get("/decks/{deck}/icons", icons_found),
    *lab_routes.ROUTES,
]
