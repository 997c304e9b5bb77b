"""The words that each answer holds for a screen reader."""

import re

from deadend.view.table.spoken import as_speech
from tests.tiny import Script, card
from tests.web.played import Game, opened


def said(response):
    return response.json()["said"]


def test_a_move_is_told_in_order_and_then_what_there_is_to_decide(client):
    game = opened(client, Script("ann", "bob", scavenge=2, supplies=6).visit("ghoul", "axe"))
    assert said(game.post("move", move="fight")) == (
        "The group wins, 5 to 1. a2 is cleared. You find a weapon: axe. Group 5. Supplies 0 of 6. "
        "At camp. What now? You can also: Hand out the weapons, group 5 → 7."
    )


def test_an_undo_tells_where_the_game_stands_and_the_choices_beside_the_first(client):
    game = opened(client, Script("ann", "bob", scavenge=2, supplies=6).visit("ghoul", "axe"))
    game.post("move", move="fight")
    told = said(game.post("undo"))
    assert told.startswith("Level 1 of 5. a2. Drawn here: ghoul, axe. Group 5. Supplies 0 of 6. ")
    assert "Fight now, or scavenge for more? You can also: Scavenge, 2 tries left, risk " in told


def test_the_totals_are_told_where_the_first_button_is_not_the_fight(client):
    script = Script("ann", group_limit=1).win("berserker").visit(*["ghoul"] * 4)
    assert "Group 3, zombies 4. Ready to fight? You can also: Fight, loses 3 to 4" in opened(client, script).html


def test_cards_on_offer_are_named_once_and_a_horde_comes_with_its_rule_and_the_odds(client):
    game = Game(client, deck="road", deal="3")
    *_, told = [said(game.play_suggested()) for _ in range(3)]
    assert re.search(
        r"waits at the end of this level\. .+\. Against the horde: \d+ to about \d+\. Supplies 0 of ", told
    )
    news, options = told.split(" Which perk do you take? Options: ")
    names = re.findall(r"Take (.*?)[;.]", options)
    assert names == re.findall(r'class="title" dir="auto">(.*?)<', game.html)
    assert [name in news for name in names] == [False] * 3


def test_a_newcomer_is_described_and_the_way_to_the_seats_is_told(client):
    cards = [card("eve", "character", 2, "on win: supplies 1")]
    game = opened(client, Script("ann", "bob", cards=cards, group_limit=2, replace=True, supplies=6).visit("eve"))
    told = said(game.post("move", move="fight"))
    assert "eve waits at camp for a seat. Character, strength 2. If you win: supplies +1." in told
    assert told.endswith("Who gets a seat? The seats are under “All choices”.")


def test_a_sentence_that_repeats_is_said_once_and_counted():
    assert as_speech(["A ghoul", "A ghoul.", "", "Ready?"]) == "A ghoul. ×2. Ready?"
