"""A site's Decks page, served here as the browser's Python serves it."""

import re

import pytest
from starlette.testclient import TestClient

import deadend
from deadend.decks import library
from deadend.play import backup
from deadend.site import routes
from deadend.web.host import Host
from deadend.web.player_app import make_player_app

TABLE = (library.SHIPPED / "moonbase.csv").read_text("utf-8-sig").replace("Mutiny on the Moon", "Wolves")
TABLE = TABLE.replace("Motín en la Luna", "Lobos")
FIRST = TABLE + "identity,word,,,,deck-wolves,,,\n"
SECOND = re.sub(r"(,character,\d+),\d+", r"\1,9", FIRST, count=1)


@pytest.fixture
def client():
    app = make_player_app(Host(), routes.ROUTES)
    app.state.link = ""
    return TestClient(app)


def opened(client, table, name="wolves.csv"):
    return client.post(f"/decks?file={name}", content=table.encode() if isinstance(table, str) else table).text


def value(page, name):
    return re.search(f'name="{name}" value="(.*?)"', page)[1]


def test_a_newer_version_updates_the_deck_once_its_cost_is_shown_and_can_be_taken_back(client):
    opened(client, FIRST)
    first = deadend.load_deck("wolves")
    page = opened(client, SECOND, "other name.csv")
    hero = next(card["name_en"] for card in first.cards if card["type"] == "character")
    assert hero in page.partition('class="cost"')[2].partition("</ul>")[0]
    assert 'primary" name="update"' in page
    assert deadend.load_deck("wolves").version == first.version

    page = client.post("/decks/choice", data={"upload": value(page, "upload"), "update": "yes"}).text
    assert library.own_decks() == ["wolves"]
    assert deadend.load_deck("wolves").version != first.version
    client.post("/decks/earlier", data={"version": value(page, "version")})
    assert deadend.load_deck("wolves").version == first.version


def test_a_namesake_with_no_identity_is_offered_as_another_deck(client):
    opened(client, FIRST)
    page = opened(client, SECOND.rpartition("identity")[0])
    assert 'button" name="update"' in page
    client.post("/decks/choice", data={"upload": value(page, "upload")})
    assert len(library.own_decks()) == 2
    assert client.post("/decks/choice", data={"upload": value(page, "upload"), "update": "yes"}).status_code == 400


def test_a_deleted_deck_comes_back_as_itself(client):
    opened(client, FIRST)
    page = client.post("/decks/wolves/delete").text
    assert library.own_decks() == []
    client.post("/decks/earlier", data={"version": value(page, "version")})
    assert deadend.load_deck("wolves").identity == "deck-wolves"


def test_it_is_ready_to_play_only_if_nothing_was_lost(client):
    head, first, *rest = (library.SHIPPED / "classic.csv").read_text("utf-8-sig").splitlines()
    page = opened(client, "\n".join([f"{head},picture", f"{first},gone.png", *rest]))
    assert ("gone.png" in page, "Ready to play" in page) == (True, False)
    assert "Ready to play" in opened(client, "\n".join([head, first, *rest]))


def test_a_backup_is_restored_and_not_taken_for_a_deck(client):
    opened(client, FIRST)
    data = backup.backup_bytes()
    assert client.post("/decks?file=backup.zip", content=data).url.path == "/backup"
    assert library.own_decks() == ["wolves"]
