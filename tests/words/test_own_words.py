import re

import pytest

from deadend.decks.checks import deck_from_json
from deadend.decks.library import load_deck
from deadend.view.narrator import Narrator
from deadend.words import own_words
from deadend.words.catalogue import catalogue, unfilled_catalogue
from deadend.words.nouns import read_noun
from deadend.words.terms import CLASSIC_EVENTS
from tests.tiny import CARDS, ROOT, card
from tests.words.test_words import facts

# These speak of the program, or spell out what must be typed in a deck's file. A deck's words do not reach them.
LITERAL = re.compile(
    r"(help|deck|lint|column|term|workbook|classic|editor(?!-pile|-effect)[\w-]*"
    r"|ability-example|(typed|neutral)-\w+)\."
)
CLASSIC_NOUNS = re.compile(
    r"(?i:\b(?:zombie?s?|undead|the dead|dead (?:hero|char)\w*|muertos|(?:un)?infec\w*|bites?|mordiscos?|contagiar"
    r"|vaccin\w*|vacun\w*|hord[ea]s?|suppl(?:y|ies)|provisi[oó]n(?:es)?"
    r"|cambios? de grupo|leader cards?|cartas? de líder)\b)"
    + "".join(
        f"|{name}"
        for effect, names in CLASSIC_EVENTS.items()
        for name in names.values()
        if effect != "leader" and name != "Se rompe"  # a character may be a leader, and any weapon may break
    )
)


def narrator(language, cards=(), **words):
    own = {key.replace("__", ".").replace("_", "-"): {language: text} for key, text in words.items()}
    rows = list({entry["id"]: entry for entry in [*CARDS, *cards]}.values())
    return Narrator(deck_from_json("own", rows, {"words": own}), language)


def test_the_editors_menu_of_effects_has_the_decks_words():
    say = narrator("en", supplies="arrows", zombie="wolf")
    assert (say("editor-effect.supplies"), say("editor-effect.call")) == ("Gain or lose arrows", "Call wolves")


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_classic_deck_speaks_the_catalogue_as_it_is(language):
    assert Narrator(load_deck("classic"), language).words.texts == catalogue(language)


@pytest.mark.parametrize(
    ("language", "written", "plural", "feminine"),
    [
        ("en", "witch", "witches", False),
        ("en", "a harpy", "harpies", False),
        ("en", "werewolf", "werewolves", False),
        ("en", "Dark Elf", "Dark Elves", False),
        ("en", "lizardman", "lizardmen", False),
        ("en", "shaman", "shamans", False),
        ("en", "undead", "undead", False),
        ("en", "child of the night", "children of the night", False),
        ("en", "mech", "mechs", False),
        ("en", "fungus", "fungi", False),
        ("en", "paralysis", "paralyses", False),
        ("en", "chief", "chiefs", False),
        ("en", "wolf / wolves", "wolves", False),
        ("en", "knight of ash", "knights of ash", False),
        ("es", "la maldición", "maldiciones", True),
        ("es", "el jefe de manada", "jefes de manada", False),
        ("es", "el robot", "robots", False),
        ("es", "la luz azul", "luces azules", True),
        ("es", "el virus", "virus", False),
        ("es", "el fantasma", "fantasmas", False),
        ("es", "sirena", "sirenas", True),
        ("es", "el águila", "águilas", True),
        ("es", "el hada / las hadas", "hadas", True),
    ],
)
def test_a_noun_gets_its_plural_and_gender(language, written, plural, feminine):
    noun = read_noun(written, language)
    assert (noun.many, noun.feminine) == (plural, feminine)


@pytest.mark.parametrize(
    ("language", "terms", "text", "said"),
    [
        ("en", {}, "{A_zombie}, {a_infection}, {the_extra_zombies}", "A zombie, an infection, the extra zombies"),
        ("en", {"zombie": "ogre"}, "{a_zombie}, {a_extra_zombie}, {n}", "an ogre, an extra ogre, {n}"),
        ("en", {"infection": "curse"}, "{a_infected} hero", "an afflicted hero"),
        ("en", {"zombie": "vaccine {vaccine}", "vaccine": "x"}, "{zombie} {vaccine}", "vaccine {{vaccine}} x"),
        ("es", {}, "{The_infection} {of_the_zombie}; {infecteds}", "La infección del zombie; infectados"),
        (
            "es",
            {"zombie": "la sirena"},
            "{to_the_zombie}; tod{zombie_o}s {the_zombies}",
            "a la sirena; todas las sirenas",
        ),
        ("es", {"zombie": "el hada"}, "{a_extra_zombie} nuev{extra_zombie_o}", "un hada extra nueva"),
        ("es", {"infected": "en trance"}, "{infected}, {infecteds}", "en trance, en trance"),
        ("en", {"supplies": "batteries"}, "{Supplies}; {a_supply}", "Batteries; a battery"),
        ("en", {"horde": "army"}, "{A_Horde}; each {horde_noun} is {horde}", "An Army; each army is {horde}"),
        ("en", {"vaccine": "an herb"}, "{vaccine?Cure|Vaccinate} with {a_vaccine}", "Cure with an herb"),
        ("en", {"vaccine": "an herb"}, "the {zombie?{zombies}|dead}", "the dead"),
        ("en", {"zombie": "infection", "infection": "zombie"}, "{a_zombie}'s {infection}", "an infection's zombie"),
        ("es", {"zombie": "el ogro"}, "héroes o {zombies}", "héroes u ogros"),
        ("es", {"infection": "el hechizo"}, "Armas e {infections}", "Armas y hechizos"),
        (
            "es",
            {"horde": "el enjambre"},
            "{horde_feminine?la última|el último}, {no_horde}",
            "el último, ningún enjambre",
        ),
        ("es", {"supplies": "balas de plata"}, "{A_supply}; {the_supplies}", "Una bala de plata; las balas de plata"),
        ("es", {"supplies": "los tablones"}, "{a_supply} perdid{supply_o}", "un tablón perdido"),
    ],
)
def test_placeholders_take_the_decks_terms(monkeypatch, language, terms, text, said):
    monkeypatch.setattr(own_words, "unfilled_catalogue", lambda _: {"new.text": text})
    assert own_words.own_texts.__wrapped__(language, tuple(terms.items()), ()) == {"new.text": said}


def test_the_rules_call_events_by_the_decks_names():
    cards = [card("berserker", "event", ability="berserker", name_en="Overload", name_es="Sobrecarga")]
    assert narrator("en", cards)("rule-strength.book-berserk").startswith("An Overload doubles")
    assert narrator("es", cards)("rule-strength.book-berserk").startswith("Una carta de Sobrecarga duplica")


def test_a_decks_own_sentence_takes_the_place_of_ours():
    told = narrator("en", story__recruit="Welcome aboard, {card}!", zombie="shark")
    assert told("story.recruit", card="Ann") == "Welcome aboard, Ann!"
    assert told("pile.zombies") == "Shark pile"


def test_own_words_are_text_and_never_a_format():
    told = narrator("en", story__recruit="{card.__class__} {card:>9} {card!r} {card}\x1b", zombie="{n}\\1")
    assert told("story.recruit", card="Ann") == "{card.__class__} {card:>9} {card!r} Ann\N{REPLACEMENT CHARACTER}"
    assert told.words("type.zombie") == "{n}\\1"


def test_a_sentence_that_could_not_be_told_or_is_the_programs_own_is_ignored():
    told = narrator("en", story__recruit="{nobody} joins", file__missing="All is well.", no__such="key")
    assert told.words.texts == catalogue("en")


@pytest.mark.parametrize("language", ["en", "es"])
def test_own_words_keep_every_key_and_add_no_fact(language):
    told = narrator(
        language, zombie="x", extra_zombie="y", infection="z", infected="w", horde="h", supplies="s"
    ).words.texts
    ours = catalogue(language)
    assert list(told) == list(ours)
    assert [key for key in ours if facts(told[key]) != facts(ours[key])] == []


def test_every_plainer_twin_has_a_sentence_to_stand_in_for():
    twins = [re.fullmatch(r"neutral-\w+\.(.*)", key) for key in catalogue("en")]
    keys = {twin[1] for twin in twins if twin}
    assert keys
    assert keys <= set(catalogue("en"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_text_spells_out_a_noun_that_a_deck_may_change(language):
    """A text that fails here needs a placeholder: see words/terms.py."""
    texts = {
        key: text
        for key, text in unfilled_catalogue(language).items()
        if not LITERAL.match(key.partition("neutral-")[2] or key)
    }
    spelt = {key: CLASSIC_NOUNS.findall(re.sub(r"\{[^{}]*(\{\w+\}[^{}]*)*\}", "", text)) for key, text in texts.items()}
    assert len(spelt) > 500
    assert {key: nouns for key, nouns in spelt.items() if nouns} == {}


def test_a_deck_may_retell_every_text_that_it_once_could():
    keys = (ROOT / "tests" / "words" / "retold.txt").read_text("utf-8").splitlines()
    assert len(keys) > 400
    assert [key for key in keys if not own_words.can_be_retold(key)] == []
