"""My box: what it shows, changing it, and playing it on the screen."""

import re
import shutil

import pytest

import deadend
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.play.referee import learned_box
from tests.my_box.boxes import cards_on, fill, post, set_card, stored
from tests.tiny import ROOT
from tests.web.played import Game, text


def test_a_newcomers_box_has_no_field_and_no_value_of_ours(client, home):
    page = client.get("/box").text
    assert (cards_on(page), "<input" in page, "<b>" in page) == ([], False, False)
    assert "Psychopath" in page
    assert "at least 2 characters and 4 locations" in post(client, "/box/play").json()["error"]
    assert not (home / "box.json").exists()


def test_cards_of_one_number_are_one_entry_and_the_page_counts_them(client):
    fill(client)
    assert not set_card(client, type="zombie", value=3)
    assert not set_card(client, type="location", value=3, count=2, name="<i>Mill")
    page = client.get("/box").text
    assert cards_on(page) == [
        *("Survival Expert 2", "1 ×2", "2 ×2", "3 ×10", "Infection ×2"),
        *("Forest 4", "&lt;i&gt;Mill 3", "3 ×9"),
    ]
    for line in ("Main deck: 17 cards so far", "Locations: 11 so far", "the rulebook names: 3 of 22"):
        assert line in text(page)
    assert learned_box.load().deck.row("survivalist")["ability"].startswith("+3 at")
    post(client, "/box/complete", **{"part": "main", "is": "yes"})
    assert "Main deck: complete, with 17 cards" in client.get("/box").text
    post(client, "/box/complete", part="main")
    assert stored()["run_out"] == []


def test_a_card_is_changed_named_and_removed(client):
    fill(client)
    assert not set_card(client, "zombie-3", value=2, count=5)
    assert not set_card(client, "location-3", value=3, count=3, name="Mill")
    assert not set_card(client, "forest", value=5, name="Woods")
    for card in ("weapon-2", "character-1", "survivalist"):
        assert not set_card(client, card, count=0)
    assert cards_on(client.get("/box").text) == ["2 ×5", "Infection ×2", "Woods 5", "Mill 3", "3 ×2"]


def test_a_cards_dialog_leads_to_its_ability_and_the_referees_form_to_the_box(client):
    fill(client)
    address = re.search('data-open="(.*?)"', client.get("/box/card?deck=any&card=weapon-2").json()["dialog"])[1]
    assert post(client, f"/{address}", do="uses", amount=2).json() == {"frames": []}
    assert cards_on(client.get("/box").text)[2:4] == ["Weapon 2A 2", "2 ×1"]
    assert 'href="box"' in client.get("/referee").text


@pytest.mark.parametrize(
    ("card", "cells", "error"),
    [
        ("", {"type": "zombie", "value": "many"}, "Number"),
        ("", {"type": "location", "value": 1, "count": 999}, "Copies"),
        ("", {"type": "event", "value": 1}, "event"),
        ("", {"type": "character", "value": 1, "name": "psicopata"}, "already listed"),
        ("doctor", {"value": 1}, "ability's number"),
        ("zombie-3", {"value": ""}, "Number"),
        ("gone", {"value": 1}, "has changed"),
    ],
)
def test_a_refused_change_says_why_and_changes_nothing(client, card, cells, error):
    fill(client)
    before = stored()
    assert error in set_card(client, card, **cells)
    assert stored() == before


def test_the_real_deck_is_dealt_with_hints_and_follows_the_box(client):
    fill(client)
    assert post(client, "/box/play").json() == {"go": "/new?deck=real-box"}
    game = Game(client, deck="real-box", deal=1, levels=1, locations_per_level=1)
    assert "dialog" in client.post(f"{game.address}/hint", data={"token": game.token}).json()
    assert {card["id"]: card["count"] for card in game.finish().record.deck.cards}["zombie-3"] == 9

    set_card(client, "zombie-3", count=4)
    post(client, "/box/play")
    assert (library.own_decks(), deadend.load_deck("real-box").row("zombie-3")["count"]) == (["real-box"], 4)
    assert "real-box" not in client.get("/box").text


def test_a_copy_that_the_owner_has_edited_is_never_written_over(client):
    fill(client)
    post(client, "/box/play")
    old = library.read_deck_file("real-box")
    library.save_over(old, deck_from_json("real-box", [it | {"mine": "x"} for it in old.deck.cards], old.deck.theme))
    assert post(client, "/box/play").json() == {"go": "/new?deck=real-box-2"}
    assert deadend.load_deck("real-box").cards[0]["mine"] == "x"


@pytest.mark.parametrize("release", ["home", "second-home"])
def test_a_box_of_an_earlier_release_opens_whole(client, home, release):
    shutil.copytree(ROOT / "tests" / "release" / release, home, dirs_exist_ok=True)
    deck, page = deadend.load_deck("my-classic"), client.get("/box").text
    listed = set(re.findall(r"deck=my-classic&amp;card=([\w-]+)", page))
    assert listed >= {*deck.box.cards, *deadend.load_deck().box.cards}
    assert f"real cards: {len(cards_on(page))} of {len(deck.cards)}" in page
    assert len(cards_on(page)) == sum(bool(card.get("confirmed")) for card in deck.cards) > 0
    assert post(client, "/box/play").json() == {"go": "/new?deck=my-classic"}


def test_a_card_of_an_earlier_box_leaves_and_comes_back_with_its_bonuses(client, home):
    shutil.copytree(ROOT / "tests" / "release" / "home", home, dirs_exist_ok=True)
    ability = deadend.load_deck("my-classic").row("survivalist")["ability"]
    assert not set_card(client, "forest", "my-classic", count=0)
    assert "forest" not in deadend.load_deck("my-classic").row("survivalist")["ability"]
    assert "Forest" in client.get("/box/card?deck=my-classic&card=forest").json()["dialog"]
    assert not set_card(client, "forest", "my-classic", name="Forest", value=6)
    assert not set_card(client, "", "my-classic", type="zombie", value=7, count=2, name="")
    deck = deadend.load_deck("my-classic")
    assert (deck.row("survivalist")["ability"], deck.row("forest")["value"]) == (ability, 6)
    assert (deck.cards[-1]["name_en"], deck.cards[-1]["count"]) == ("Zombie 7", 2)
