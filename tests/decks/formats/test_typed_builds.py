"""Kinds, targets, prices and notes as people type them, and what they are told of their mistakes."""

import random

import pytest

from deadend import load_deck
from deadend.decks.abilities.typed import AbilityReader
from deadend.decks.checks import deck_from_json
from deadend.decks.formats.cells import as_typed
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.view.narrator import Narrator
from deadend.words.catalogue import LANGUAGES
from tests.decks.small import clean, fantasy, refusal, table, write
from tests.strategies import sprinkled


def read(typed, card_type="character"):
    return AbilityReader(fantasy().cards, fantasy().theme).read(typed, card_type)


TYPED = {
    "+1 per goblin": ["+1 for each other goblin", "1 per Goblins", "+1 por cada goblin", "+1 per #goblin"],
    "+1 per chief": ["+1 per Goblin Chief", "+1 por cada Jefe goblin"],
    "+1 per 2 weapon": ["+1 for every two weapons", "+1 por cada 2 armas"],
    "+1 per 2 supplies": ["+1 for every 2 coins", "+1 por cada dos monedas", "+1 per 2 supply"],
    "+1 per 3 allies": ["+1 por cada 3 aliados"],
    "+2 per infection": ["+2 per curse", "+2 for each cursed hero", "+2 por cada héroe maldito"],
    "+1 per zombie": ["+1 per monster", "+1 por cada monstruo", "+1 por zombi"],
    "+2 against undead troll": ["+2 vs the Undead or Trolls", "+2 contra cualquier undead y troles"],
    "+2 wielding blade": ["+2 con blade", "+2 wielding any blade"],
    "give character +1": ["give all other heroes +1", "Da +1 a los demás personajes", "Other heroes get +1 strength"],
    "give goblin troll -1": ["give goblins and trolls -1", "goblins and trolls have −1", "da -1 a goblins y troles"],
    "give weapon sturdy": ["da resistente a las armas", "Weapons are unbreakable", "gives each weapon: sturdy"],
    "give fighter +2 wielding longbow": [
        "give +2 holding a Longbow to fighters",
        "da a los fighters +2 con Arco largo",
    ],
    "seats +1; carry -2; tries +1": [
        "one more seat, carry 2 fewer and 1 extra try",
        "+1 cupo; capacidad -2; 1 intento más",
    ],
    "on win: kill strongest": ["If you win: kill the strongest monster", "al ganar: mata al enemigo más fuerte"],
    "on win: kill 2 weakest undead": ["on win: slay the two weakest undead", "al ganar: elimina 2 undead más débiles"],
    "on win: kill chosen goblin": ["on win: kill a goblin", "al ganar: mata a un goblin que elijas"],
    "on win: kill all goblin troll": [
        "on win: kill all goblins or trolls",
        "al ganar: mata a todos los goblins y troles",
    ],
    "on win: infect holder": ["on win: infect its bearer", "al ganar: infecta a su portador"],
    "on win: heal all": ["on win: cure all curses", "on win: heal everyone", "al ganar: cura a todos los héroes"],
    "on win: grow 1": ["on win: grows by 1", "on win: grow +1", "al ganar: crece en 1"],
    "on win: grow 2 chosen fighter": [
        "on win: grow a fighter of your choice by 2",
        "al ganar: crece 2 fighter a elegir",
    ],
    "on loss: save 1 then pursue": ["on loss: save one life, then comes back", "al perder: salva una vida y persigue"],
    "on camp: pay 2 then heal 1": [
        "At camp: you may pay 2 coins to cure 1 curse",
        "on camp: pay 2: heal 1",
        "Al acampar: puedes pagar dos monedas para curar 1",
    ],
    "on camp: pay 2 then heal 1 or draw 1 then call 1": [
        "on camp: either pay 2 and heal 1, or draw a card, then call a monster",
        "al acampar: paga 2 y cura 1; o bien roba 1 y llama 1",
        "on camp: choose one:\npay 2 then heal 1\nor draw 1, call 1",
    ],
    "on escape: gain weapon or perk": ["after each escape: gain a random weapon or choose a perk"],
    "on escape: recall 1 then gain spell": ["al escapar: rescata a un personaje y consigue un spell al azar"],
    "immune; note: Él dijo: «Sí; o no», y +2 contra Trol.": [
        "Inmune. NOTA: Él dijo: «Sí; o no», y +2 contra Trol.",
        "immune\nNote: Él dijo: «Sí; o no»,\ny +2 contra Trol.",
    ],
}


@pytest.mark.parametrize("meant", TYPED)
def test_each_part_may_be_typed_as_people_do(meant):
    assert [read(typed) for typed in [meant, *TYPED[meant]]] == [meant] * (1 + len(TYPED[meant]))


@pytest.mark.parametrize("typed", ["+2", "2", "2,0", "'+2", "+2 strength", "+2 al grupo"])
def test_a_perks_bonus_is_read_as_a_spreadsheet_leaves_it(typed):
    assert read(typed, "perk") == "+2"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_reads_back_from_its_typed_form_and_from_its_own_sentences(language):
    deck, narrator = fantasy(), Narrator(fantasy(), language)
    for card in deck.box.cards.values():
        cell, typed = deck.row(card.id)["ability"], as_typed(deck, card.id, language)
        assert read(typed, card.type) == cell
        if card.abilities and card.id != "potion":  # a note is printed without its name
            printed = read(" ".join(narrator.abilities(card)), card.type)
            again = deck_from_json("", [it | {"ability": printed} if it["id"] == card.id else it for it in deck.cards])
            assert Narrator(again, "en").rule_of(again.box.cards[card.id]) == Narrator(
                deck_from_json("", deck.cards), "en"
            ).rule_of(card)


@pytest.mark.parametrize("seed", range(10))
def test_a_random_deck_survives_a_table_even_if_its_cards_are_called_as_its_kinds_are(seed):
    cards = [card | {"ability": ""} for card in clean() if card["type"] != "event"]
    names = {"cop": "Red", "axe": "Weapon", "walker": "Red Blue", "forest": "Blue"}
    deck = deck_from_json(
        "", [it | {"name_en": names.get(it["id"], "")} for it in sprinkled(cards, random.Random(seed), 9)]
    )
    assert deck_from_bytes(deck_bytes(deck, "csv"), "d.csv").played_cards() == deck.played_cards()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("on win: gain Kill or Cure", "on win: gain a"),
        ("+1 with Axe, Kill or Cure", "+1 with axe a"),
        ("on win: gain Pay Phone to Go", "on win: gain b"),
        ("+1 at Forest and at Camp", "+1 at forest c"),
        ("+1 en el Bosque o en el Nivel 2", "+1 at forest d"),
        ("+1 against the Zombie", "+1 against e"),
        ("+1 with the Police Officer", "+1 with cop"),
        ("2 charges", "uses 2"),
        ("cargas 2", "uses 2"),
    ],
)
def test_no_new_word_takes_the_place_of_a_cards_name(typed, meant):
    names = {"Kill or Cure": "weapon", "Pay Phone to Go": "weapon", "Camp": "location", "Nivel 2": "location"}
    names["Zombie"] = "zombie"
    more = [
        {"id": key, "type": names[it], "name": it, "tags": "the police"} for key, it in zip("abcde", names, strict=True)
    ]
    assert AbilityReader([*clean(), *more], {"words": {"supplies": {"en": "charges"}}}).read(typed, "weapon") == meant


@pytest.mark.parametrize(
    ("card", "typed", "language", "told"),
    [
        ("cop", "+1 per undaed", "en", "Did you mean “Undead”?"),
        ("cop", "give wepon sturdy", "en", "Did you mean “weapon”?"),
        ("cop", "+1 por provsión", "es", "¿Querías decir «por provisión»?"),
        ("cop", "give weapon sturdi", "en", "Did you mean “sturdy”?"),
        ("cop", "da líder a los personajes", "es", "no da nada que se pueda dar"),
        ("cop", "+1 wielding undead", "en", "The cards of that kind are of these types: zombie"),
        ("cop", "on win: kill strongets", "en", "Did you mean “strongest”?"),
        ("cop", "on win: heal 1 weakst", "en", "Did you mean “weakest”?"),
        ("cop", "on win: grow 1 undead", "en", "has no target that can be read"),
        ("cop", "on win: grow strongest undaed", "en", "Did you mean “Undead”?"),
        ("cop", "on win: draw 1 strongest", "en", "cannot have a target"),
        ("cop", "al ganar: salva 1 al más débil", "es", "no puede llevar objetivo"),
        ("cop", "on win: infect holder", "en", "It is for these types: weapon"),
        ("cop", "on win: pursue", "en", "It is for these types: zombie"),
        ("cop", "al ganar: cura 1 o rova 1", "es", "«rova 1» no es un efecto"),
        ("cop", "on win: heal 1 or pay 2", "en", "has no effect after it"),
        ("cop", "on cmap: heal 1", "en", "Did you mean “on camp”?"),
        ("walker", "on camp: heal 1", "en", "It is for these types: character, weapon, perk"),
        ("walker", "nivel 2", "es", "Es para estos tipos: horda"),
        ("cop", "starting", "en", "It is for these types: perk"),
        ("cop", "seats +9", "en", "from -5 to 5"),
        ("cop", "note: " + "a" * 1001, "en", "at most 1"),
    ],
)
def test_a_mistake_is_told_once_with_its_place(card, typed, language, told):
    cells = {"howler": {"tags": ""}, "walker": {"tags": "Undead"}}
    cells[card] = cells.get(card, {}) | {"ability": typed}
    (said,) = refusal(write(table(**cells)), language).splitlines()
    assert said.split(": ")[0].endswith(" ability")
    assert told in said


def test_a_note_stays_last_and_a_private_one_stays_private():
    cop = {"ability": "note: One; two.", "Ability 2": "+1 per weapon", "Ability 3": "Note: ask Marta"}
    row = load_deck(write(table(cop=cop))).row("cop")
    assert (row["ability"], row["Ability 3"]) == ("+1 per weapon; note: One; two.", "Note: ask Marta")


def test_a_tag_goes_with_the_last_card_that_has_it():
    deck = load_deck(write(table(howler={"count": "0", "tags": "loud"}, cop={"ability": "+1 per loud; leader"})))
    assert (deck.row("cop")["ability"], [it.cause.key for it in deck.remarks]) == ("leader", ["lint.left-out"])


def test_there_is_a_limit_to_the_perks():
    assert "more than 200 perks" in refusal(write(table(["luck", "perk", "201", "", "+1"])))
