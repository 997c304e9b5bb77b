"""The front page, the rules, the settings, and starting a game."""

from contextlib import suppress
from itertools import islice
from urllib.parse import urlencode

from starlette.responses import JSONResponse, Response

from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK, list_decks, load_deck
from deadend.engine import cards
from deadend.engine.piles import first
from deadend.engine.rules import CHOOSABLE, RANGES, Rules
from deadend.lab.difficulty_rates import difficulty_rates
from deadend.play import own_box, results
from deadend.play.difficulty import BY_THE_BOOK, CUSTOM, DIFFICULTIES, deal_of_the_day
from deadend.play.house_rules import FIELDS, as_settings, read_rules
from deadend.play.record import REFEREE, SEEDS, Record, new_seed
from deadend.play.session import Session
from deadend.play.settings import SPEEDS, change_settings, load_settings
from deadend.play.shelf import Shelf
from deadend.view import guide, rulebook, standings
from deadend.view.faces import face
from deadend.view.voice import Voice
from deadend.web.call import Call, get, post
from deadend.web.pages import game_address
from deadend.words.catalogue import Phrase
from deadend.words.errors import BadInput, at, bad, misspelt, quote
from deadend.words.values import typed_whole

_SAVES_TRIED = 5


def front(call: Call) -> Response:
    latest, damaged = None, False
    for found in islice(Shelf().unfinished(), _SAVES_TRIED):
        if isinstance(found, Session):
            latest = found
            break
        damaged = True
    return call.page("home.html", latest=latest, damaged=damaged, standings=standings, today=deal_of_the_day())


def rules_page(call: Call) -> Response:
    voice = Voice(load_deck(call["deck"] if call["deck"] in list_decks() else DEFAULT_DECK), call.language)
    shown = {"goal": cards.LOCATION, "fight": cards.ANY_ZOMBIE, "prize": cards.LOOT, "death": cards.CHARACTER}
    kinds = list(voice.deck.box.cards.values())
    primer = [(key, face(voice, first(kinds, kind) or kinds[0], dead=key == "death")) for key, kind in shown.items()]
    return call.page("rules.html", words=voice.words, rulebook=rulebook, primer=primer)


def named_deck(name: str) -> Deck:
    """A page can ask for a deck by its name only, never by a path."""
    if name not in list_decks():
        with at(name):
            raise misspelt("deck.unknown", name, list_decks())
    return load_deck(name)


def has_won() -> bool:
    with suppress(BadInput):
        return any(result and result.won for result in results.counted().values())
    return False


def new_game_page(call: Call, refereed: bool = False, error: str = "") -> Response:
    decks = []
    for name in list_decks():
        with suppress(BadInput):  # the gallery of decks says what is wrong with it
            decks.append(load_deck(name))
    typed = urlencode([pair for pair in call.form.multi_items() if pair[0] != "lang"])
    rules = {name: Rules(**fields) for name, fields in DIFFICULTIES.items()}
    return call.page(
        "new.html",
        400 if error else 200,
        error=error,
        here=f"/{'referee' if refereed else 'new'}?{typed}&",
        form=call.form,
        refereed=refereed,
        decks=decks,
        deck=call["deck"] or (own_box.usual_deck() if refereed else DEFAULT_DECK),
        difficulty=call["difficulty"] or BY_THE_BOOK,
        difficulties={name: {field: getattr(named, field) for field in FIELDS} for name, named in rules.items()},
        rates=difficulty_rates(),
        has_won=has_won(),
        ranges=RANGES,
        choosable=CHOOSABLE,
        today=deal_of_the_day(),
    )


def start(call: Call) -> Response:
    refereed = call["mode"] == REFEREE
    try:
        deck, rules = named_deck(call["deck"] or DEFAULT_DECK), _rules(call)
        deck.check_playable(rules)
        record = own_box.refereed_record(deck.name, rules) if refereed else Record(deck, rules, _seed(call))
    except BadInput as error:
        return new_game_page(call, refereed, error.message(call.language))
    begun = _begun(record) if call["today"] else None
    return call.go_to(game_address(begun or Shelf().add(record)))


def _begun(record: Record) -> str | None:
    """The name of a recent game in progress with the same deal, deck and rules."""
    for found in islice(Shelf().unfinished(), _SAVES_TRIED):
        if isinstance(found, Session) and found.file and _deal_of(found.record) == _deal_of(record):
            return found.file.path.stem
    return None


def _deal_of(record: Record) -> tuple[object, ...]:
    return record.seed, record.mode, record.deck.cards, as_settings(record.rules)


def _seed(call: Call) -> int:
    if call["today"]:
        return deal_of_the_day()
    try:
        return typed_whole(call["deal"].replace(" ", ""), *SEEDS) if call["deal"].strip() else new_seed()
    except BadInput:
        raise bad("new.not-a-deal", text=quote(call["deal"])) from None


def _rules(call: Call) -> Rules:
    difficulty = call["difficulty"] or BY_THE_BOOK
    if difficulty in DIFFICULTIES:
        return read_rules(DIFFICULTIES[difficulty])
    if difficulty != CUSTOM:
        raise misspelt("usage.choice", difficulty, DIFFICULTIES)
    fields: dict[str, object] = {"zombies_return": bool(call["zombies_return"]), "choose": call.form.getlist("choose")}
    for field, limits in RANGES.items():
        with at(Phrase(f"house.{field}")):
            fields[field] = typed_whole(call[field], *limits)
    return read_rules(fields)


def settings(call: Call) -> Response:
    changes: dict[str, object] = {name: call[name] == "on" for name in ("guide", "always_roll") if name in call.form}
    if call["speed"] in SPEEDS:
        changes["speed"] = call["speed"]
    if changes.get("guide"):
        changes["tips_seen"] = []
    if call["seen"] in guide.TIPS:
        changes["tips_seen"] = [tip for tip in guide.TIPS if tip in (*load_settings().tips_seen, call["seen"])]
    change_settings(**changes)
    if "always_roll" in changes:
        call.request.app.state.games.close_all()
    return JSONResponse({})


ROUTES = [
    get("/", front),
    get("/rules", rules_page),
    get("/new", new_game_page),
    get("/referee", lambda call: new_game_page(call, refereed=True)),
    post("/new", start),
    post("/settings", settings),
]
