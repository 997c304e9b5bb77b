"""The second deck: its own words and art, and its difficulty."""

import json
import re

import pytest

from deadend import load_deck
from deadend.decks.art import choose
from deadend.decks.pictures.find import DECK_PICTURES, slots_of
from deadend.words.catalogue import LANGUAGES
from tests.printing.test_print import pages
from tests.tiny import ROOT
from tests.words.test_own_words import LITERAL
from tools.art.__main__ import folders

ZOMBIE_WORDING = re.compile(
    r"zombi(?!es_return)|\bdead\b(?! end)|undead|infect|vaccin|\bbit(es?|ten)\b|\bhowl|\bhaunt|\brot(s|ten|ting)?\b"
    r"|berserk|(?<!ha )muert[oa]s?\b|infecci|vacun|mordis|aúll|aull|contagi|fireworks|fuegos artificiales"
    r"|\bhord[ea]|\bsuppl(y|ies)|provisi[oó]n|\bfuria",
    re.IGNORECASE,
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_of_the_game_speaks_of_zombies(language):
    """A text that fails here needs a plainer twin in words/*/neutral.toml."""
    texts = load_deck("moonbase").words(language).texts
    told = {key: re.sub(r"\{\w+\}", "", text) for key, text in texts.items() if not LITERAL.match(key)}
    assert len(told) > 500
    assert {key: text for key, text in told.items() if ZOMBIE_WORDING.search(text)} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_zombie_wording_shows_in_whole_games_or_in_print(run, language):
    typed = "rules\n" + "?\n\n" * 150
    shown = [
        run("play", "--deck", "moonbase", "--seed", seed, "--lang", language, typed=typed).text for seed in (1, 2, 3)
    ]
    shown.append(pages("moonbase", language)[-1].extract_text())
    assert all(("machine" if language == "en" else "máquina") in text for text in shown)
    assert ZOMBIE_WORDING.findall(" ".join(shown)) == []


def test_every_card_has_its_own_picture_and_both_languages():
    deck = load_deck("moonbase")
    keys = [*(key for card in deck.cards for key, _ in slots_of(card)), *DECK_PICTURES]
    keys = [key for key in keys if key not in ("back-perk", "back-horde")]  # it has no such cards
    assert len({deck.theme["pictures"][key] for key in keys}) == len(keys)
    assert choose.picture_name(deck, "guard", dead=True).startswith("own/")
    assert all(card[f"{text}_{code}"] for card in deck.cards for text in ("name", "flavour") for code in LANGUAGES)


def test_a_copy_of_it_is_the_same_deck(run):
    assert run("deck", "export", "moonbase", "copy.xlsx").status == 0
    original, copy = load_deck("moonbase"), load_deck("copy.xlsx")
    assert (copy.cards, copy.theme) == (original.cards, original.theme)


def test_the_shipped_pictures_are_those_that_the_generator_draws():
    for folder, pictures in folders().items():
        shipped = {path.stem: path.read_text("utf-8") for path in (ROOT / "src" / "deadend" / folder).glob("*.svg")}
        assert [name for name, svg in pictures.items() if shipped.get(name) != svg] == []


def test_steady_wins_between_45_and_55_percent(run):
    options = ("--deck", "moonbase", "--bot", "steady", "--games", 3000, "--seed", 1, "--jobs", 1, "--json")
    low, high = json.loads(run("simulate", *options).out)["interval"]
    assert 0.45 < low < high < 0.55
