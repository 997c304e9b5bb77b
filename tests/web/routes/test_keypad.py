import re

from deadend.play.referee import learned_box
from deadend.play.settings import change_settings
from tests.web.played import SCRIPTED, Game, dialog, text


def begun(client, *keys, **rules):
    game = Game(client, mode="referee", deck="any", **rules)
    return tap(game, "character 3", "doctor 2 1", *keys)


def tap(game, *keys):
    for key in keys:
        is_move = key in ("explore", "fight", "scavenge") or key.startswith("go ")
        assert (game.post("move", move=key) if is_move else game.post("key", key=key)).status_code == 200
    return game


def offered_first(client):
    return re.search(r'name="deck" value="([^"]*)" checked', client.get("/referee").text)[1]


def test_a_newcomer_is_offered_any_box_and_an_owner_the_deck_that_was_corrected(client):
    assert offered_first(client) == "any"
    assert 'value="any"' not in client.get("/new").text
    Game(client, mode="referee", deck="classic").post("correct", card="cop", value=7)
    assert offered_first(client) == "my-classic"
    begun(client)
    assert offered_first(client) == "any"
    change_settings(box="")
    assert offered_first(client) == "my-classic"


def test_a_note_is_shown_in_its_fight_with_the_keys_that_change_the_totals(client):
    game = begun(client, "explore", "location 1", "zombie 6")
    assert "group-up" not in game.html
    assert "put either total up or down" in dialog(game, "sums")
    game.post("teach/character-3", do="note", text="<b>Twice</b> at night")
    assert "Character 3A: <strong>Twice</strong> at night" in game.html
    game.post("move", move="zombies-down")
    assert "by hand -1" in dialog(game, "sums")
    assert "wins 5 to 5" in text(game.html)


def test_survival_gives_no_odds_for_cards_that_are_unknown(client):
    game = begun(client, "cheerleader 1", "explore", "location 2", "location 2", difficulty="survival")
    assert "Location 2 (2)" in game.html
    assert "%" not in text(game.html)
    tap(game, "go location-2", "zombie 1", "vaccine")
    assert "%" not in text(game.html) + dialog(game, "deck")
    assert "Main deck" not in dialog(game, "piles")


def test_a_key_that_cannot_answer_changes_nothing(client):
    game = begun(client, "explore", "location 3")
    for key in ("", "location 2", "doctor", "nurse", "zombie", "zombie -1", "zombie 10000", "scouting", "escape"):
        assert game.post("key", key=key).status_code == 400, key
    for fields in ({"do": "medic", "amount": -1}, {"do": "at", "target": "nurse"}, {"do": "uses"}, {"do": "remove"}):
        assert game.post("teach/character-3", **fields).status_code == 400, fields
    assert game.post("correct", card="doctor", ability="on draw: gain vaccine").status_code == 404
    assert game.record.moves[-1] == "location location-3"


def test_a_card_is_taught_in_my_box_as_in_a_game(client):
    begun(client, "explore", "location 3", "weapon 2", "weapon 2")
    assert "Never breaks" in client.get("/box/teach/weapon-2").json()["dialog"]
    client.post("/box/teach/weapon-2?do=sturdy", headers=SCRIPTED)
    weapons = [(row["count"], row["ability"]) for row in learned_box.load().deck.cards if row["type"] == "weapon"]
    assert weapons == [(1, ""), (1, "sturdy")]
