import json
import re

import pytest
from starlette.testclient import TestClient

from deadend.play.referee import corrections
from tests.tiny import Script, card
from tests.web.played import Game, dialog, text

CARDS = [
    card("woods", "location", 1, "on win: gain axe then infect 1"),
    card("break", "event", ability="break; on draw: boost 2"),
    card("cal", "character", 4, "medic 1; +1 per ally"),
]


def refereed(client, *moves):
    record = Script("ann", "bob", cards=CARDS).play("explore", "location woods", *moves).game.record()
    return Game(client, client.post("/import", content=json.dumps(record | {"mode": "referee"})).url.path)


def test_a_pick_shows_the_card_that_causes_it_and_a_gained_card_can_be_reported_missing(client):
    game = refereed(client, "draw ghoul", "fight")
    assert "woods: Who is infected?" in text(game.html)
    assert "woods brings axe out of the main deck." in text(game.html)
    assert "I cannot find axe" in text(game.html)
    assert "A card that is gained" in dialog(game, "reasons")
    assert game.post("not-found", card="pan").status_code == 400
    game.post("not-found", card="axe")
    assert "I cannot find" not in text(game.html)
    game.post("move", move="infect ann")
    assert "ann has a coin" in dialog(game, "piles")
    game = refereed(client, "draw break")
    assert ">on draw: boost 2</textarea>" in client.get(f"{game.address}/correct/break").json()["dialog"]
    game.post("correct", card="break", type="event", effect="fireworks", ability="on draw: boost 3")
    assert game.record.latest_deck.row("break")["ability"] == "fireworks; on draw: boost 3"
    game.post("correct", card="break", type="event", effect="", ability="on use: heal 1\r\non draw: draw 1")
    assert game.record.latest_deck.row("break")["ability"] == "on use: heal 1; on draw: draw 1"
    assert "Card 2 of 2, added by break" in text(game.html)


def test_the_deck_that_was_corrected_last_is_offered_first(client):
    refereed(client).post("correct", card="ann")
    assert re.search(r'name="deck" value="(.*?)" (checked)?', client.get("/referee").text).groups() == (
        "my-tiny",
        "checked",
    )


def test_a_new_type_drops_the_abilities_that_it_cannot_have(client):
    game = refereed(client)
    game.post("correct", card="cal", type="zombie", value="4", count="1", ability="medic 1; +1 per ally")
    assert game.record.latest_deck.row("cal")["ability"] == "+1 per ally"


def test_a_card_that_was_both_drawn_and_called_offers_each_entry_by_name(client):
    game = refereed(client, "draw ghoul", "fight", "infect ann", "explore", "location a2", "draw ghoul", "draw howler")
    game.post("move", move="call ghoul")
    html = client.get(f"{game.address}/card/ghoul").json()["dialog"]
    offers = {label: entry for entry, label in re.findall(r'(replace/\d+)".*?<small>(.*?)</small>', html)}
    assert list(offers) == ["card 1 of those drawn", "card 1 of those called"]
    game.post(offers["card 1 of those drawn"], card="giant")
    assert game.record.moves[-3:] == ["draw giant", "draw howler", "call ghoul"]


def test_a_tile_keeps_its_place_when_the_last_copy_of_a_card_goes(client):
    game = refereed(client, "draw ghoul", "fight", "infect ann", "explore", "location a3")
    tiles = re.findall('class="label.*?>(.*?)<', game.html.partition('class="tiles')[2].partition("</div>")[0])
    game.post("move", move="draw cal")
    assert re.findall('class="label.*?>(.*?)<', game.html.partition('class="tiles')[2].partition("</div>")[0]) == tiles
    assert "cal: none left" in game.html
    assert "draw cal" not in game.html


def test_after_a_fault_in_the_server_the_page_is_told_that_it_still_runs(client, monkeypatch):
    game = refereed(client)
    game.client = TestClient(client.app, base_url=str(client.base_url), raise_server_exceptions=False)
    monkeypatch.setattr(corrections, "with_card", lambda *_: 1 / 0)
    answer = game.post("correct")
    assert answer.status_code == 500
    assert answer.json()["error"].startswith("The game is running, but")
    assert "The game is running, but" in game.client.post(f"{game.address}/correct", data={"token": game.token}).text


@pytest.mark.parametrize("rules", [{}, {"scavenge": 1, "supplies": 6, "stand": 5}])
def test_a_page_that_is_out_of_date_can_ask_for_any_dialog_at_any_prompt(client, rules):
    script = Script("ann", "bob", levels=2, locations_per_level=1, **rules)
    game = Game(client, client.post("/import", content=json.dumps(script.game.record() | {"mode": "referee"})).url.path)
    for move in ("explore", "location a2", "draw infection", "draw ghoul", "infect ann", "fight", "escape boat"):
        assert game.post("move", move=move).status_code == 200
        for name in ("deck", "horde", "sums", "supplies", "choices", "missing", "reasons"):
            assert client.get(f"{game.address}/{name}").status_code in (200, 404)
