"""A deck's code for a link: what it carries, what it survives and what it refuses."""

import json
import random
import shutil
import textwrap
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest

from deadend import BadInput, load_deck
from deadend.decks import library, limits
from deadend.decks.checks import deck_from_json
from deadend.decks.identity import short_hash
from deadend.decks.link import bases, pack_deck, read_link
from deadend.decks.link.bases import carried
from deadend.decks.link.packing import LONGEST, pack, unpack
from deadend.decks.pictures.store import add_picture
from deadend.engine.house_rules import Rules
from deadend.play.challenges import known_decks, receive
from deadend.records.challenge import Challenge, deck_hash
from tests.tiny import ROOT
from tools.freeze_decks import unfrozen

SAMPLES = ROOT / "tests" / "samples"
CLASSIC, FANTASY = load_deck(), load_deck(SAMPLES / "fantasy.csv")
CODE = pack_deck(FANTASY).code
OURS = ["classic", "aftermath", "moonbase", "road"]
# A line is added for each new base. None is ever changed: people hold links that need it.
FROZEN = {
    "aftermath-1": "2ac6303c9d55",
    "classic-1": "8f403beeea3e",
    "moonbase-1": "a6c2c75218d6",
    "road-1": "5608fc14a082",
}


def deck_in(text):
    return read_link(text).deck


def raw(data):
    digits = urlsafe_b64encode(zlib.compress(data, 9)).decode()
    return "DECK1-" + digits.replace("Z", "Z0").replace("-", "Z1").replace("_", "Z2")


def with_cards(cards, base=""):
    return pack({"name": "a", "base": base, "theme": {}, "cards": cards})


def refusal(text):
    with pytest.raises(BadInput) as raised:
        deck_in(text)
    return raised.value.problems[0].cause.key


def test_a_code_carries_the_cards_rules_and_words_in_letters_and_digits():
    back = deck_in(CODE)
    assert (carried(back), back.rules.values) == (carried(FANTASY), FANTASY.rules.values)
    assert CODE.removeprefix("DECK1-").isalnum()


@pytest.mark.parametrize("name", OURS)
def test_a_small_change_to_one_of_our_decks_makes_a_short_code_that_names_our_pictures(name):
    ours = load_deck(name)
    cards = [card | {"value": 9} if place == 3 else card for place, card in enumerate(ours.cards)]
    mine = deck_from_json("mine", cards, ours.theme | {"title": {"en": "Mine"}})
    code, left = pack_deck(mine)
    assert (carried(deck_in(code)), left) == (carried(mine), 0)
    assert deck_in(code).theme.get("pictures") == ours.theme.get("pictures")
    assert len(code) < 250


def test_any_mix_of_changes_to_our_deck_arrives_whole():
    chance, road = random.Random(1), load_deck("road")
    for _ in range(8):
        cards = [
            card | {"flavour_en": chance.choice(["", "*New*\nline", card.get("flavour_en")])} for card in road.cards
        ]
        cards.remove(chance.choice([card for card in cards if card["type"] == "horde"]))
        cards.insert(chance.randrange(50), {"id": "yeti", "type": "zombie", "count": 2, "value": 0})
        cards.insert(0, cards.pop(chance.randrange(50)))
        words = dict(chance.sample(sorted(road.theme["words"].items()), 3)) | {"zombie": {"en": "yeti"}}
        mine = deck_from_json("mine", cards, {"words": words, "rules": {"levels": chance.randint(1, 3)}})
        assert carried(deck_in(pack_deck(mine).code)) == carried(mine)


def test_icons_colours_and_markup_travel():
    cells = {"picture": "icon:dragon-head", "picture_dead": "icon:tombstone", "flavour_en": "**Big**\nand *red*"}
    words = {"colour-heroes": {"en": "#3366cc"}, "emblem": {"en": "dragon-head"}}
    mine = deck_from_json("mine", [CLASSIC.cards[0] | cells, *CLASSIC.cards[1:]], {"words": words})
    back = deck_in(pack_deck(mine).code)
    assert (back.cards, back.theme) == (mine.cards, mine.theme)


def test_only_the_designers_own_pictures_stay_behind():
    moon = load_deck("moonbase")
    ours, drawn = moon.theme["pictures"], add_picture(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    arriving = {key: it for key, it in ours.items() if key not in ("drill", "rover")} | {"magnet": ours["wrench"]}
    code, left = pack_deck(deck_from_json("mine", moon.cards, moon.theme | {"pictures": arriving | {"drill": drawn}}))
    assert (left, read_link(code).pictures_left, deck_in(code).theme["pictures"]) == (1, 1, arriving)


def test_the_bases_never_change_and_each_of_our_decks_has_one():
    assert {name: short_hash(bases.base(name)) for name in bases.names()} == FROZEN
    assert list(unfrozen()) == [], "run python -m tools.freeze_decks"


def test_links_and_challenges_open_whole_in_a_release_whose_deck_has_changed(monkeypatch, tmp_path):
    road = load_deck("road")
    plain = Challenge(deck_hash(road), road.rules, 7, 480, False).code()
    (later := tmp_path / "later").mkdir()
    for name in ("classic.csv", "road.csv"):
        shutil.copy(library.SHIPPED / "classic.csv", later / name)  # no card, word or picture is as it was
    monkeypatch.setattr("deadend.decks.library.finding.SHIPPED", later)
    assert load_deck("road").version != road.version

    record = receive((SAMPLES / "challenge-with-deck-format-1.txt").read_text("utf-8"), []).record
    assert (record.seed, record.deck.row("yeti")["value"], record.deck.title("es")) == (7, 7, "Nieve")
    assert short_hash(carried(record.deck)) == "8c49ba3c775d"
    assert carried(receive(plain, known_decks()).record.deck) == carried(road)


def test_the_sample_of_format_1_opens():
    deck = deck_in((SAMPLES / "link-format-1.txt").read_text("utf-8"))
    assert (deck.name, deck.identity, deck.title("es")) == ("fantasy", "deck-0123456789ab", "El camino del dragón")
    assert (deck.has_tags, deck.has_rules, deck.version) == (True, True, "5e9a5e188d80")


def test_private_columns_and_notes_neither_leave_nor_come_in():
    cards = [card | {"price": "secret", "tags": "secret", "picture": "secret.png"} for card in CLASSIC.cards]
    theme = {"title": {"en": "Mine"}, "notes": {"title": {"why": "secret"}}}
    content = unpack(pack_deck(deck_from_json("mine", cards, theme)).code)
    assert "secret" not in json.dumps(content)
    content["cards"] |= {"picture": ["../secret.png"] * len(cards), "price": ["secret"] * len(cards)}
    content["theme"] |= {"pictures": {"axe": "secret"}, "identity": "secret"}
    deck = deck_in(pack(content | {"identity": "classic", "art": {"axe": ["../secret"]}, "left": "secret"}))
    assert (deck.cards, deck.theme, deck.identity) == (CLASSIC.cards, {"title": {"en": "Mine"}}, "file-mine")


LINK = f"https://example.org/juego/#/deck/{CODE}"


@pytest.mark.parametrize(
    "text",
    [
        f"My DECK 2-player: {LINK}. ¿Te sirve?",
        "https://l.example.org/?u=" + quote(quote(LINK, safe=""), safe="") + "&utm=1",
        "\r\n> ".join(textwrap.wrap(f"{CODE} and some words", 72)),
        "=\r\n".join(textwrap.wrap(LINK, 75)),
        "\u200b".join(textwrap.wrap(CODE, 3)),
        "-\n".join(textwrap.wrap(LINK, 60, break_on_hyphens=False)).replace("DECK1-", "DECK1\u2011"),
        f"[{LINK[:80]}…]({LINK})",
    ],
    ids=["message", "redirected", "quoted", "mail", "marks", "hyphenated", "preview"],
)
def test_a_code_survives_what_apps_do_to_it(text):
    assert carried(deck_in(text)) == carried(FANTASY)


def test_a_code_that_is_cut_or_altered_never_gives_other_cards():
    chance = random.Random(1)
    for place in chance.sample(range(len("DECK1-eN"), len(CODE) - 3), 100):
        assert refusal(CODE[:place]) == "link.damaged"
        assert refusal(CODE[:place] + ("A" if CODE[place] > "a" else "z") + CODE[place + 1 :]) == "link.damaged"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "link.not-ours"),
        ("https://example.org/#/deck/", "link.not-ours"),
        (CODE.replace("DECK1", "DECK2"), "link.newer"),
        (with_cards({"id": [None]}, "road-9999"), "link.newer"),
        (with_cards({"id": [None]}, "../../shipped/road.lesson"), "link.newer"),
        (CODE + "A" * 2 * LONGEST, "link.too-long"),
        (raw(b" " * 20_000_000), "link.over-packed"),
        (raw(b"[" * 100_000), "link.damaged"),
        (pack([]), "link.damaged"),
        (with_cards({"id": ["a"], "type": []}), "link.damaged"),
        (with_cards({"id": 1}), "link.damaged"),
        (with_cards({"id": [[]]}), "link.damaged"),
        (with_cards({"id": [None] * 500}, "classic-1"), "link.damaged"),
        (with_cards({"id": ["a"] * 200_000}), "deck.too-many-kinds"),
        (with_cards({"id": ["a"], "type": ["ogre"]}), "deck.bad-type"),
    ],
    ids=range(15),
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    assert refusal(text) == cause


def test_a_deck_that_no_link_could_open_gets_no_code():
    chance = random.Random(1)
    for cards, flavour in ((150, lambda: chance.randbytes(400).hex()), (600, lambda: "ñ" * limits.SENTENCE_LENGTH)):
        more = [{"id": f"z{n}", "type": "zombie", "count": 1, "value": 1, "flavour": flavour()} for n in range(cards)]
        assert pack_deck(deck_from_json("large", CLASSIC.cards + more)).code == ""


def test_a_challenge_whose_deck_is_cut_off_opens_only_where_that_deck_is():
    code = Challenge(deck_hash(FANTASY), Rules(), 7, 480, False).code()
    assert receive(f"{code}-{CODE[:500]}", [CLASSIC, FANTASY]).record.deck is FANTASY
    for text in (f"{code}-{CODE[:500]}", f"{code}-{pack_deck(CLASSIC).code}"):
        with pytest.raises(BadInput, match="cut short or damaged"):
            receive(text, [CLASSIC])
