"""A deck's code for a link: what it carries, what it survives and what it refuses."""

import json
import random
import textwrap
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest

from deadend import BadInput, load_deck
from deadend.decks import limits
from deadend.decks.checks import deck_from_json
from deadend.decks.link import LONGEST, deck_code, read_link
from tests.tiny import ROOT

SAMPLES = ROOT / "tests" / "samples"
CLASSIC = load_deck()
CODE = deck_code(CLASSIC)


def deck_in(text):
    return read_link(text).deck


def packed(content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return "DECK1-" + urlsafe_b64encode(zlib.compress(data, 9)).decode()


def content_of(code):
    return json.loads(zlib.decompressobj().decompress(urlsafe_b64decode(code.removeprefix("DECK1-")[:-1] + "==")))


def refusal(text):
    with pytest.raises(BadInput) as raised:
        deck_in(text)
    return raised.value.problems[0].cause.key


@pytest.mark.parametrize("name", ["classic", "aftermath", "moonbase", SAMPLES / "fantasy.csv"], ids=range(4))
def test_a_code_carries_the_cards_rules_and_words_and_no_picture(name):
    deck = load_deck(name)
    back = deck_in(deck_code(deck))
    assert back.shown_cards() == deck.shown_cards()
    assert back.rules.values == deck.rules.values
    assert back.theme == {part: content for part, content in deck.theme.items() if part != "pictures"}


def test_the_sample_of_format_1_opens():
    deck = deck_in((SAMPLES / "link-format-1.txt").read_text("utf-8"))
    assert (deck.name, deck.identity, deck.title("es")) == ("fantasy", "deck-0123456789ab", "El camino del dragón")
    assert (deck.has_tags, deck.has_rules, deck.version) == (True, True, "5e9a5e188d80")


def test_private_columns_and_notes_neither_leave_nor_come_in():
    cards = [card | {"price": "secret", "tags": "secret", "picture": "secret.png"} for card in CLASSIC.cards]
    theme = {"title": {"en": "Mine"}, "notes": {"title": {"why": "secret"}}}
    content = content_of(deck_code(deck_from_json("mine", cards, theme)))
    assert "secret" not in json.dumps(content)
    content["cards"]["picture"] = ["../secret.png"] * len(cards)
    content["theme"] |= {"pictures": {"axe": "secret"}, "identity": "secret"}
    deck = deck_in(packed(content | {"identity": "classic"}))
    assert (deck.cards, deck.theme, deck.identity) == (CLASSIC.cards, {"title": {"en": "Mine"}}, "file-mine")


@pytest.mark.parametrize(
    "text",
    [
        f"Mira: https://example.org/juego/#/box/{CODE}. ¿Te sirve?",
        f"https://example.org/#%2Fbox%2F{CODE}&utm=1",
        "\r\n> ".join(textwrap.wrap(f"{CODE} and some words", 72)),
        "\u200b".join(textwrap.wrap(CODE, 50)),
    ],
    ids=["message", "encoded", "quoted", "marks"],
)
def test_a_code_survives_what_apps_do_to_it(text):
    assert deck_in(text).cards == CLASSIC.cards


def test_a_code_that_is_cut_or_altered_never_gives_other_cards():
    chance = random.Random(1)
    for place in chance.sample(range(len("DECK1-"), len(CODE) - 3), 100):
        assert refusal(CODE[:place]) == "link.damaged"
        assert refusal(CODE[:place] + ("A" if CODE[place] > "a" else "z") + CODE[place + 1 :]) == "link.damaged"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "link.not-ours"),
        ("https://example.org/#/box/", "link.not-ours"),
        (CODE.replace("DECK1", "DECK2"), "link.newer"),
        ("DECK1-" + "A" * LONGEST, "link.too-long"),
        (" " * 3 * LONGEST + CODE, "link.too-long"),
        (packed(b" " * 20_000_000), "link.over-packed"),
        (packed(b"[" * 100_000), "link.damaged"),
        (packed([]), "link.damaged"),
        (packed({"name": "a", "theme": {}, "cards": {"id": ["a"], "type": []}}), "link.damaged"),
        (packed({"name": "a", "theme": {}, "cards": {"id": 1}}), "link.damaged"),
        (packed({"name": "a", "theme": {}, "cards": {"id": [0] * 200_000}}), "deck.too-many-kinds"),
        (packed({"name": "a", "theme": {}, "cards": {"id": ["a"], "type": ["ogre"]}}), "deck.bad-type"),
    ],
    ids=range(12),
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    assert refusal(text) == cause


def test_a_deck_that_no_link_could_open_gets_no_code():
    chance = random.Random(1)
    for flavour in (lambda: chance.randbytes(400).hex(), lambda: "ñ" * limits.SENTENCE_LENGTH):
        more = [{"id": f"z{n}", "type": "zombie", "count": 1, "value": 1, "flavour": flavour()} for n in range(600)]
        with pytest.raises(BadInput, match="too large for a link"):
            deck_code(deck_from_json("large", CLASSIC.cards + more))
