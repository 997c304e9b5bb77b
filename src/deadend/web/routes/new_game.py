"""The forms for a new dealt or refereed game, and starting one."""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlencode

from starlette.responses import Response

from deadend.base.errors import BadInput, at, bad, misspelt, quote
from deadend.base.parsing import typed_whole
from deadend.career import results_file, statistics
from deadend.career.first_game import FIRST_DEAL, is_first_game
from deadend.dealing import days
from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK, default_deck, list_decks, load_deck
from deadend.engine.house_rules import CHOOSABLE, PARTS, RANGES, SWITCHES, Rules
from deadend.play.referee import owners_deck
from deadend.play.referee.any_deck import ANY, open_deck, rulebook_rows
from deadend.play.saved_games import SavedGames
from deadend.records.challenge import has_code
from deadend.records.record import REFEREE, SEEDS, Record, new_seed
from deadend.rulesets.difficulty import (
    BY_THE_BOOK,
    CUSTOM,
    DECKS_OWN,
    DIFFICULTIES,
    NIGHTS,
    SURVIVAL,
    difficulties_for,
    difficulty_of,
    rules_for,
)
from deadend.rulesets.difficulty_rates import difficulty_rates
from deadend.rulesets.house_rules import changed_fields, read_rules
from deadend.view.career import nights
from deadend.view.narrator import Narrator
from deadend.view.table import survival
from deadend.web.render import game_address
from deadend.web.request import WebRequest, get, post
from deadend.web.routes import challenge
from deadend.words.catalogue import Phrase


def form_page(request: WebRequest, refereed: bool = False, error: str = "") -> Response:
    """Returns the form, filled in from the request. A house rule that is left empty is the difficulty's."""
    usual = owners_deck.usual_deck(ANY) if refereed and not request.host.featured else request.host.deck
    decks, first = [], request["deck"] or usual  # on a phone, a deck further down would be chosen out of sight
    for name in sorted(dict.fromkeys([ANY] * refereed + list_decks()), key=lambda name: name != first):
        with suppress(BadInput):  # the gallery of decks says what is wrong with it, and so does starting the referee
            decks.append(open_deck(rulebook_rows().values()) if refereed and name == ANY else load_deck(name))
    typed = urlencode([pair for pair in request.form.multi_items() if pair[0] != "lang"])
    deck = request["deck"] if request["deck"] in [deck.name for deck in decks] else usual
    own_rules = {it.name: it.rules for it in decks if it.has_rules}
    difficulty = request["difficulty"] if request["difficulty"] in DIFFICULTIES else None
    base = rules_for(difficulty, None, own_rules.get(deck))
    shown = base.values | _ticks(request)
    changed = any(request[field] for field in RANGES) or shown != base.values
    return request.page(
        "new.html",
        400 if error else 200,
        error=error,
        here=f"{'referee' if refereed else 'new'}?{typed}&",
        form=request.form,
        refereed=refereed,
        decks=decks,
        deck=deck,
        difficulty=difficulty or (DECKS_OWN if deck in own_rules else BY_THE_BOOK),
        difficulties={name: Rules(**fields).values for name, fields in DIFFICULTIES.items()},
        own_rules={name: rules.values for name, rules in own_rules.items()},
        own_nights={name: _own_nights(name, own_rules) for name in NIGHTS},
        shown=shown,
        changed=changed,
        rates=difficulty_rates(),
        rated_deck=DEFAULT_DECK,
        nights=nights,
        narrator=Narrator(default_deck(), request.language),
        night_names=list(NIGHTS),
        ranges=RANGES,
        parts=PARTS,
        choosable=CHOOSABLE,
        today=days.deal_of(days.today()),
    )


def _own_nights(night: str, own_rules: dict[str, Rules]) -> dict[str, dict[str, object]]:
    """Returns a night's rules for each deck that has rules of its own."""
    return {deck: rules_for(night, None, rules).values for deck, rules in own_rules.items()}


def form_query(deck: str, rules: Rules) -> str:
    """Returns the query that fills the form in with a game's deck and rules."""
    difficulty = difficulty_of(rules)
    if difficulty == CUSTOM:
        difficulty = SURVIVAL if survival.is_on(rules) else BY_THE_BOOK
    numbers = dict(_numbers(rules).items() - _numbers(Rules(**DIFFICULTIES[difficulty])).items())
    others = {"choose": rules.choose} | {field: "on" if rules.values[field] else "off" for field in SWITCHES}
    return urlencode({"deck": deck, "difficulty": difficulty, **numbers, **others}, doseq=True)


def _numbers(rules: Rules) -> dict[str, int]:
    return {field: rules.values[field] for field in RANGES}


def _ticks(request: WebRequest) -> dict[str, object]:
    """Returns the rules that the form's boxes set, if the request has them."""
    switches: dict[str, object] = {field: request[field] != "off" for field in SWITCHES if request[field]}
    return switches | {"choose": request.form.getlist("choose")} if switches or request["choose"] else {}


def start(request: WebRequest) -> Response:
    if has_code(request["deal"]):
        return challenge.look_at(request, request["deal"])
    refereed = request["mode"] == REFEREE
    try:
        name = request["deck"] or request.host.deck
        deck = owners_deck.deck_called(ANY) if refereed and name == ANY else _deck(name)
        rules = _rules(request, deck)
        deck.check_playable(rules)
        record = owners_deck.refereed_record(deck.name, rules) if refereed else Record(deck, rules, _seed(request))
    except BadInput as error:
        return form_page(request, refereed, error.message(request.language))
    record.asked_for(request["difficulty"])
    if request["first"] and _is_a_newcomers(record):
        record.seed = FIRST_DEAL
    saves, is_todays = SavedGames(), record.seed == days.deal_of(days.today())
    return request.go_to(game_address(saves.resume_or_add(record) if is_todays else saves.add(record)))


def _is_a_newcomers(record: Record) -> bool:
    """Returns whether this is the first game ever played here, and one that has a chosen deal."""
    if not is_first_game(replace(record, seed=FIRST_DEAL)) or next(SavedGames().labels(), None):
        return False
    return not results_file.FILE.damage() and not statistics.started() and not statistics.counted()


def _deck(name: str) -> Deck:
    """Loads a deck by its name. A page can never ask for one by a path."""
    if name not in list_decks():
        with at(name):
            raise misspelt("deck.unknown", name, list_decks())
    return load_deck(name)


def _seed(request: WebRequest) -> int:
    if request["today"]:
        return days.deal_of(days.today())
    try:
        return typed_whole(request["deal"].replace(" ", ""), *SEEDS) if request["deal"].strip() else new_seed()
    except BadInput:
        raise bad("new.not-a-deal", text=quote(request["deal"])) from None


def _rules(request: WebRequest, deck: Deck) -> Rules:
    """Returns the difficulty's rules, or else the deck's, changed by each house rule that is filled in."""
    difficulty = request["difficulty"] or DECKS_OWN
    if difficulty not in (*DIFFICULTIES, CUSTOM, DECKS_OWN):
        raise misspelt("usage.choice", difficulty, DIFFICULTIES)
    fields = difficulties_for(deck.rules).get(difficulty, changed_fields(deck.rules)) | _ticks(request)
    for field, limits in RANGES.items():
        if request[field].strip():
            with at(Phrase(f"house.{field}")):
                fields[field] = typed_whole(request[field], *limits)
    return read_rules(fields)


ROUTES = [
    get("/new", form_page),
    get("/referee", lambda request: form_page(request, refereed=True)),
    post("/new", start),
]
