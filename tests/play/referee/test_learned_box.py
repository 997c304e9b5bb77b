import json

import pytest

from deadend.base.errors import BadInput
from deadend.play import backup, restoring
from deadend.play.referee import any_deck, learned_box, picked_abilities
from deadend.play.referee.any_deck import copies


def seen(deck):
    return {deck.card_name(it["id"], "en"): copies(it) for it in deck.cards if copies(it) and it["value"]}


def test_a_newcomers_box_has_the_rulebooks_names_and_none_of_our_numbers():
    deck = learned_box.load().deck
    assert deck.card_name("survivalist", "es") == "Experto en Supervivencia"
    assert {row["value"] for row in deck.cards} == {0}
    counted = {row["id"]: copies(row) for row in deck.cards if copies(row)}
    assert counted == {"scouting": 1, "quick-look": 4, "behind-you": 3, "escape": 5}


def test_an_edited_box_is_played_without_the_cards_that_have_not_turned_up():
    learned_box.change(lambda deck: any_deck.with_number(deck, "survivalist", 2, amount=3))
    with pytest.raises(BadInput):
        learned_box.playable(learned_box.load().deck)
    learned_box.change(lambda deck: any_deck.with_number(deck, "bunker", 7))
    learned_box.change(lambda deck: any_deck.with_copies(any_deck.with_new_card(deck, "zombie", 5), "zombie-5", 9))
    deck = learned_box.playable(learned_box.load().deck)
    assert seen(deck) == {"Survival Expert": 1, "Bunker": 1, "Zombie 5": 9}
    assert deck.row("survivalist")["ability"] == "+3 at bunker"
    assert not deck.box.is_open


def test_a_bonus_gathers_its_places_and_forgets_one_that_is_removed():
    deck = any_deck.with_new_card(learned_box.load().deck, "character", 2)
    deck = any_deck.with_unseen_card(
        picked_abilities.with_note(deck, "character-2", "", "en"), "location", "", "character-2"
    )
    for place in ("forest", "location-x"):
        deck = picked_abilities.with_ability(deck, "character-2", "at", 2, place)
    assert deck.row("character-2")["ability"] == "+2 at forest location-x; note: Do what the card says."
    assert deck.card_name("location-x", "es") == "Lugar de Personaje 2A"
    assert any_deck.with_copies(deck, "location-x", 0).row("character-2")["ability"].startswith("+2 at forest;")


@pytest.mark.parametrize(
    "row",
    [
        {"id": "x", "type": "weapon", "count": 1, "value": 1, "ability": "on win: gain vaccine", "name_en": "X"},
        {"id": "x", "type": "perk", "count": 1, "ability": "+1", "name_en": "X"},
        {"id": "doctor", "type": "weapon", "count": 1, "value": 1, "name_en": "X"},
        {"id": "x", "type": "zombie", "count": 1, "value": "many"},
    ],
)
def test_a_box_that_no_owner_could_have_entered_is_refused_and_left_as_it_is(row, home):
    home.mkdir(exist_ok=True)
    text = json.dumps({"format": 1, "cards": {row["id"]: row}})
    (home / "box.json").write_text(text)
    with pytest.raises(BadInput):
        learned_box.change(lambda deck: deck)
    assert (home / "box.json").read_text() == text


def test_a_backup_adds_its_box_to_the_one_that_is_here():
    learned_box.change(lambda deck: any_deck.with_number(deck, "doctor", 2))
    data = backup.backup_bytes()
    learned_box.change(lambda deck: any_deck.with_new_card(any_deck.with_copies(deck, "doctor", 0), "weapon", 5))
    restoring.restore(data)
    assert seen(learned_box.load().deck) == {"Doctor": 1, "Weapon 5": 1}
