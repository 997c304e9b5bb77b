import re

import pytest

from deadend.decks.checks import deck_from_json
from deadend.decks.library import load_deck
from deadend.view.narrator import Narrator
from deadend.words import own_words
from deadend.words.catalogue import catalogue
from deadend.words.nouns import read_noun
from deadend.words.rewording import rewording
from tests.tiny import CARDS, card
from tests.words.test_words import facts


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
    ("terms", "ours", "theirs"),
    [
        ({"zombie": "la sirena"}, "Todos los zombies vencidos", "Todas las sirenas vencidas"),
        ({"zombie": "la sirena"}, "Huye del zombie y al zombie extra", "Huye de la sirena y a la sirena extra"),
        ({"zombie": "la sirena"}, "El mazo de zombies está vacío.", "El mazo de sirenas está vacío."),
        ({"zombie": "la sirena"}, "Los muertos están sueltos", "Las sirenas están sueltas"),
        ({"zombie": "el hada / las hadas"}, "Un zombie llamado; los zombies", "Un hada llamada; las hadas"),
        ({"zombie": "el ogro"}, "héroes o zombies", "héroes u ogros"),
        ({"infection": "el hechizo"}, "Libra de la infección activa", "Libra del hechizo activo"),
        ({"infection": "el hechizo"}, "Armas e infecciones", "Armas y hechizos"),
        ({"infected": "maldito"}, "Infectada; están infectados", "Maldita; están malditos"),
        ({"infected": "maldito"}, "Se infectaron; puede infectarse", "Quedaron malditos; puede quedar maldito"),
        ({"infected": "en trance"}, "Se infecta; están infectados", "Queda en trance; están en trance"),
        ({"vaccine": "el imán"}, "Vacunar con una vacuna nueva", "Curar con un imán nuevo"),
        ({"horde": "el enjambre"}, "Se suma a la horda; la primera horda", "Se suma al enjambre; el primer enjambre"),
        ({"supplies": "los tablones"}, "Una provisión; provisiones perdidas", "Un tablón; tablones perdidos"),
        ({"supplies": "balas de plata"}, "Una provisión; las provisiones", "Una bala de plata; las balas de plata"),
    ],
)
def test_spanish_agrees_with_the_decks_noun(terms, ours, theirs):
    assert rewording("es", terms, {})(ours) == theirs


@pytest.mark.parametrize(
    ("terms", "ours", "theirs"),
    [
        ({"zombie": "ogre"}, "A zombie, an extra zombie, the dead", "An ogre, an extra ogre, the ogres"),
        ({"infection": "curse", "infected": "cursed"}, "An infected hero's infection", "A cursed hero's curse"),
        ({"infection": "curse"}, "An uninfected hero is infected", "A healthy hero is afflicted"),
        ({"vaccine": "an herb"}, "Vaccinate with a vaccine", "Cure with an herb"),
        ({"supplies": "batteries"}, "Supplies: {supplies}; a supply", "Batteries: {supplies}; a battery"),
        ({"supplies": "arrow", "horde": "army"}, "A horde takes supplies", "An army takes arrows"),
        ({"zombie": "imp"}, "Dead End: {zombies}, zombies_return", "Dead End: {zombies}, zombies_return"),
        ({"zombie": "infection", "infection": "zombie"}, "a zombie's infection", "an infection's zombie"),
    ],
)
def test_english_keeps_its_articles_names_and_facts(terms, ours, theirs):
    assert rewording("en", terms, {})(ours) == theirs


@pytest.mark.parametrize(
    ("language", "terms", "text", "said"),
    [
        ("en", {}, "{A_zombie}, {a_infection}, {the_extra_zombies}", "A zombie, an infection, the extra zombies"),
        ("en", {"zombie": "ogre"}, "{a_zombie}, {a_extra_zombie}, {n}", "an ogre, an extra ogre, {n}"),
        ("en", {"infection": "curse"}, "{a_infected} hero", "an afflicted hero"),
        ("en", {"zombie": "vaccine {vaccine}", "vaccine": "x"}, "{zombie} vaccine", "vaccine {{vaccine}} x"),
        ("es", {}, "{The_infection} {of_the_zombie}; {infecteds}", "La infección del zombie; infectados"),
        (
            "es",
            {"zombie": "la sirena"},
            "{to_the_zombie}; tod{zombie_o}s {the_zombies}",
            "a la sirena; todas las sirenas",
        ),
        ("es", {"zombie": "el hada"}, "{a_extra_zombie} nuev{extra_zombie_o}", "un hada extra nueva"),
        ("es", {"infected": "en trance"}, "{infected}, {infecteds}", "en trance, en trance"),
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
def test_rewording_keeps_every_key_and_adds_no_fact(language):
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
