"""Ability cells as people type them, and what they are told of their mistakes."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadend.base.errors import BadInput
from deadend.decks.abilities.typed import AbilityReader
from deadend.decks.checks import deck_from_json
from deadend.decks.formats.cells import as_typed
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.decks.vocabulary import spellings
from deadend.view.narrator import Narrator
from deadend.words.catalogue import LANGUAGES
from tests.decks.small import clean, refusal, table, text, write

PIECES = [*spellings("ability"), *":;,.\n0", "+1", "-2", "3,0", "then", "y", "axe", "Niña", "old-mill", "nope"]
EVERYTHING = {
    "cop": "+1 per ally; -2 per enemy; +1 with axe; on draw: draw -2 then draw 1; on loss: gain doctor",
    "axe": "uses 1; sturdy; +3 against walker howler; on win: supplies 2 then supplies -1 then boost -3",
    "walker": "+1 per level; +2 at old-mill; +1 with howler; on win: infect 1 then break 2",
    "infection": "infection; on draw: call 2 then infect 3",
    "no": "on use: boost 4 then heal 2 then gain no",
    "jail": "on arrive: heal 1 then break 1 then call 1 then draw -1",
}


@cache
def everything():
    return deck_from_json("all", [card | {"ability": EVERYTHING.get(card["id"], card["ability"])} for card in clean()])


@pytest.mark.parametrize(
    ("card_type", "typed", "meant"),
    [
        ("weapon", "2 usos, resistente y +1 por cada enemigo", "uses 2; sturdy; +1 per enemy"),
        ("weapon", "+ 3,0 contra el Errante o Aullador", "+3 against walker howler"),
        ("weapon", "Al ganar: cura 1 y luego consigue un Hacha.", "on win: heal 1 then gain axe"),
        ("weapon", "on win heal 1, draw 2 cards and +1 per ally", "on win: heal 1 then draw 2; +1 per ally"),
        ("weapon", "On win, gain 2 supplies; on loss - lose one supply", "on win: supplies 2; on loss: supplies -1"),
        ("weapon", "On-win:+2 supplies\n-1 boost\nSturdy", "on win: supplies 2 then boost -1; sturdy"),
        ("location", "Al llegar:\n• Roba 2 cartas menos\n• Llama a un zombie", "on arrive: draw -2 then call 1"),
        ("location", "tras una victoria: consigues a la Niña", "on win: gain girl"),
        ("location", "on win: gain Police Officer, then heal two heroes", "on win: gain cop then heal 2"),
        ("event", "Se rompe y al salir: rompe 1", "break; on draw: break 1"),
        ("event", "Al usarla: refuerza +5, después llama 1", "on use: boost 5 then call 1"),
        ("character", "+1 con Hacha", "+1 wielding axe"),
        ("character", "+1 with Axe; +1 junto a Hacha", "+1 with axe; +1 with axe"),
        ("weapon", "One use", "uses 1"),
        ("weapon", "If you win: gain Axe ×2.", "on win: gain axe then gain axe"),
        ("weapon", "Two uses only", "uses 2"),
        ("weapon", "Un solo uso", "uses 1"),
        ("weapon", "+2 en el Molino viejo o en jail", "+2 at old-mill jail"),
        ("weapon", "+2 with Girl & cop", "+2 with girl cop"),
        ("event", "On play: +5 strength & draw 2 extra cards", "on use: boost 5 then draw 2"),
        ("event", "Al jugarla: +5 de fuerza y pierdes un arma", "on use: boost 5 then break 1"),
        ("zombie", "+1 con Aullador y Niña", "+1 with howler girl"),
    ],
)
def test_an_ability_may_be_typed_as_people_do(card_type, typed, meant):
    assert AbilityReader(clean()).read(typed, card_type) == meant


# What cards have printed, in English and in Spanish. Owners' files may hold it, however the cards are reworded.
PRINTED = {
    "+2 per level": ("+2 for each level after the first.", "+2 por cada nivel tras el primero."),
    "+1 wielding axe": ("+1 wielding Axe.", "+1 si empuña Hacha."),
    "medic 2": ("Medic: keeps 2 infections dormant.", "Sanitario: mantiene latentes 2 infecciones."),
    "leader": ("Leader: one more seat in the group.", "Líder: un cupo más en el grupo."),
    "loner": ("Loner: a group of two at most, with no leader.", "Solitario: grupo de dos como mucho, y sin líder."),
    "immune": ("Immune: never infected, never a zombie.", "Inmune: ni se infecta ni se vuelve zombie."),
    "vehicle": ("Vehicles: +3 at a last stand, in Survival.", "Vehículos: +3 en la última defensa de Supervivencia."),
    "uses 1": ("Lasts one fight.", "Dura un combate."),
    "sturdy": ("Sturdy: it never breaks.", "Resistente: nunca se rompe."),
    "on win: infect 1": ("If you win: 1 hero is infected.", "Si ganas: 1 héroe queda infectado."),
    "on loss: infect 2": ("If you lose: 2 heroes are infected.", "Si pierdes: 2 héroes quedan infectados."),
    "on draw: break 1": ("When drawn: 1 weapon breaks.", "Al salir: se rompe 1 arma."),
    "on arrive: break 2": ("On arrival: 2 weapons break.", "Al llegar: se rompen 2 armas."),
    "on use: boost -3": ("Use: group −3 for one fight.", "Al usarla: grupo −3 en un combate."),
    "on draw: draw -1": ("When drawn: draw 1 card fewer.", "Al salir: roba 1 carta menos."),
}


@pytest.mark.parametrize("meant", PRINTED)
def test_what_a_card_once_printed_may_still_be_typed(meant):
    assert [AbilityReader(clean()).read(typed, "character") for typed in PRINTED[meant]] == [meant, meant]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("card_id", EVERYTHING)
def test_a_card_reads_back_from_its_typed_form_and_from_its_own_sentences(language, card_id):
    deck, card = everything(), everything().box.cards[card_id]
    reader, typed = AbilityReader(deck.cards), as_typed(deck, card_id, language)
    assert reader.read(typed, card.type) == EVERYTHING[card_id]
    assert language == "en" or typed != EVERYTHING[card_id]
    printed = reader.read(" ".join(Narrator(deck, language).abilities(card)), card.type)
    assert set(printed.split("; ")) == set(EVERYTHING[card_id].split("; ")) - {card.effect}


def test_a_card_without_an_ability_is_typed_as_nothing():
    assert as_typed(everything(), "howler", "es") == ""


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_our_own_spelling_survives_a_file(form):
    assert deck_from_bytes(deck_bytes(everything(), form), f"all.{form}").cards == everything().cards


@pytest.mark.parametrize("card_id", ["then", "and", "2", "leader", "supplies", "con"])
def test_an_id_that_is_also_a_word_of_the_language_is_that_card(card_id):
    cell = f"+1 with axe {card_id}; on win: gain {card_id} then heal 1"
    assert AbilityReader([*clean(), {"id": card_id, "type": "weapon"}]).read(cell, "character") == cell


@pytest.mark.parametrize(
    ("card", "typed", "language", "told"),
    [
        ("axe", "+3 agianst Walker", "en", "Did you mean “against”?"),
        ("axe", "+1 por enemgo", "es", "¿Querías decir «por enemigo»?"),
        ("axe", "on wim: heal 1", "en", "Did you mean “on win”?"),
        ("axe", "on win: heal 1 then suplies 2", "en", "Did you mean “supplies”?"),
        ("axe", "al ganar: kura 1", "es", "¿Querías decir «cura»?"),
        ("axe", "al ganar: cura 50", "es", "el número de «cura 50» debe ser un entero entre 1 y 20"),
        ("axe", "on win: heal 1.5", "en", "the number in “heal 1.5” must be a whole one"),
        ("axe", "on win: draw 1 zombie", "en", "“draw 1 zombie” is not an effect"),
        ("axe", "on win: heal", "en", "“heal” is not complete. Write it like “heal 1”"),
        ("axe", "al ganar:", "es", "Escríbelo como «al ganar: provisiones 2»"),
        ("axe", "per level", "en", "Write it like “+1 per level”"),
        ("axe", "+2 against", "en", "Write it like “+3 against …”"),
        ("axe", "on win: heal 1; supplies 2", "en", "needs a trigger, to say when it happens: “on win: supplies 2”"),
        ("axe", "on win: heal 1 then sturdy", "en", "“sturdy” is an ability of its own"),
        ("axe", "on win: gain Axe and Girl", "en", "names more than one card"),
        ("axe", "on win: gain Polise Officer", "en", "Did you mean “Police Officer”?"),
        ("axe", "+1 with cpo", "en", "Did you mean “Police Officer” (id cop)?"),
        ("axe", "+1 en Molino biejo", "es", "¿Querías decir «Molino viejo»?"),
        ("axe", "on win: gain Walker", "en", "That card's type is zombie"),
        ("jail", "heal 1", "en", "“on arrive: heal 1”"),
        ("jail", "on loss: break 1; call 1", "en", "“on loss: call 1”"),
        ("no", "cura 1", "es", "«al usar: cura 1»"),
        ("no", "", "en", "an event needs an effect"),
        ("no", "nope; swap", "en", "only one of the rulebook's effects"),
        (
            "jail",
            "al usar: consigue Hacha",
            "es",
            "no puede tener «al usar: consigue Hacha». Es para estos tipos: evento",
        ),
        ("boat", "flies", "en", "This card may have “on arrive: heal 1”, with"),
    ],
)
def test_a_mistake_is_told_once_in_the_readers_words(card, typed, language, told):
    (said,) = refusal(write(table(**{card: {"ability": typed}})), language).splitlines()
    assert said.split(": ")[0].endswith(" ability")
    assert told in said


@pytest.mark.parametrize(
    "typed",
    ["on defeat: heal 1", "when defeated: heal 1", "on death: heal 1", "al morir: cura 1", "on win: draw 1 axe"],
)
def test_a_word_with_another_meaning_is_not_guessed_at(typed):
    """A zombie's defeat is the group's win."""
    said = refusal(write(table(walker={"ability": typed})), "en")
    assert " is not a" in said
    assert "Did you mean" not in said


def test_json_is_told_our_spelling_of_an_effect():
    with pytest.raises(BadInput, match="Did you mean “heal”"):
        deck_from_json("odd", [*clean(), {"id": "x", "type": "event", "count": 1, "ability": "on use: cura 1"}])


@settings(max_examples=60)
@given(st.sampled_from(["cop", "axe", "no", "jail"]), st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join))
def test_any_cell_is_refused_or_survives_a_file(card, typed):
    try:
        deck = deck_from_bytes(text(table(**{card: {"ability": typed}})).encode(), "a.csv")
    except BadInput as error:
        assert all(map(error.message, LANGUAGES))  # noqa: PT017
    else:
        assert deck_from_bytes(deck_bytes(deck, "csv"), "a.csv").cards == deck.cards
