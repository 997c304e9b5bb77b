"""Sending a box to another owner, who is another home folder."""

import json
import re
import shutil

import pytest

import deadend
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.decks.link import pack_deck
from deadend.play import backup
from deadend.play.links import USUAL_PORT
from deadend.play.my_box import sending, shelf
from deadend.play.referee import learned_box
from deadend.play.restoring import restore
from tests.my_box.boxes import cards_on, fill, link_of, post, set_card, stored, take
from tests.tiny import ROOT
from tests.web.browser import PHONE, check_layout, check_screen
from tests.web.played import SCRIPTED, text

SAMPLES = ROOT / "tests" / "samples"


@pytest.fixture
def another_owner(monkeypatch, tmp_path):
    def switch():
        monkeypatch.setenv("DEADEND_HOME", str(tmp_path / "another"))
        return tmp_path / "another"

    return switch


def sent(client, way, deck="any"):
    """Returns a function that opens the box as it is now, whoever is the owner by then."""
    if way == "file":
        file = client.get(f"/box/file?deck={deck}")
        name = file.headers["content-disposition"].partition("''")[2]
        return lambda: client.post(f"/box/file?file={name}", content=file.content)
    link = link_of(client, deck)
    if way == "pasted":
        return lambda: client.post("/box/open", data={"link": f"Mira: {link} ¿qué tal?"})
    return lambda: client.get(link.partition("#")[2])  # as a site asks for it


@pytest.mark.parametrize("way", ["link", "pasted", "file"])
def test_a_box_is_shown_before_it_is_taken_and_arrives_whole(client, another_owner, way):
    fill(client)
    post(client, "/box/complete", **{"part": "main", "is": "yes"})
    theirs, cards, open_it = stored(), cards_on(client.get("/box").text), sent(client, way)
    home = another_owner()
    page = open_it()
    assert (cards_on(page.text), "Main deck: complete" in page.text) == (cards, True)
    assert list(home.rglob("*.json")) == []
    take(client, page)
    assert (stored(), shelf.put_aside()) == (theirs, [])
    assert "You already have this box." in open_it().text


def test_the_receivers_own_box_is_put_aside_and_comes_back(client, another_owner):
    fill(client, zombie=5)
    theirs, open_it = stored(), sent(client, "link")
    another_owner()
    fill(client)
    mine, page = stored(), open_it()
    assert "Your own box is put aside" in page.text
    take(client, page)
    for now in (theirs, mine, theirs):
        (key,) = re.findall(r"box/back\?key=(\w+)", client.get("/box").text)
        assert stored() == now
        post(client, "/box/back", key=key)
    post(client, "/box/afresh")
    assert (stored()["cards"], len(shelf.put_aside())) == ({}, 2)
    post(client, "/box/forget", key=shelf.put_aside()[1].key)
    post(client, "/box/back", key=shelf.put_aside()[0].key)
    assert (stored(), shelf.put_aside()) == (mine, [])


def test_a_backups_box_that_disagrees_with_this_one_is_put_aside_and_not_mixed(client, home):
    fill(client)
    earlier, data = stored(), backup.backup_bytes()
    post(client, "/box/afresh")
    post(client, "/box/forget", key=shelf.put_aside()[0].key)
    set_card(client, "forest", value=6)
    mine = stored()
    restore(data)
    once = (home / "box.json").read_bytes()
    restore(data)
    assert (stored(), [learned_box.as_json(it.box) for it in shelf.put_aside()]) == (mine, [earlier])
    assert (home / "box.json").read_bytes() == once


def test_a_box_that_cannot_be_read_is_not_written_over(client, home):
    fill(client)
    link = link_of(client)
    (home / "box.json").write_text("{")
    assert "box.json" in post(client, "/box/take", link=link).json()["error"]
    assert (home / "box.json").read_text() == "{"


@pytest.mark.parametrize("way", ["link", "file"])
def test_an_earlier_releases_box_travels_without_private_columns_and_replaces_nothing(client, home, another_owner, way):
    shutil.copytree(ROOT / "tests" / "release" / "home", home, dirs_exist_ok=True)
    old = library.read_deck_file("my-classic")
    cards = [card | {"paid": "secret"} | ({"value": 9} if card["id"] == "axe" else {}) for card in old.deck.cards]
    theirs = library.save_over(old, deck_from_json("my-classic", cards, old.deck.theme)).deck
    assert b"secret" not in client.get("/box/file").content
    open_it = sent(client, way, "my-classic")
    shutil.copytree(ROOT / "tests" / "release" / "home", another_owner())
    mine = deadend.load_deck("my-classic")
    for _ in range(2):
        assert take(client, open_it()).url.query == b"deck=my-classic-2"
    assert deadend.load_deck("my-classic").cards == mine.cards
    assert deadend.load_deck("my-classic-2").version == theirs.version
    assert "paid" not in deadend.load_deck("my-classic-2").columns


def test_the_samples_of_a_sent_box_and_of_one_put_aside_open(client, home):
    by_link = sending.box_in_text((SAMPLES / "box-link-format-1.txt").read_text("utf-8"))
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "box-with-others.json", home / "box.json")
    assert [it.key for it in shelf.put_aside()] == [shelf.key_of(by_link)]
    assert (by_link.run_out, by_link.deck.row("zombie-3")["count"]) == (["main"], 9)


def test_what_is_not_a_whole_box_is_refused_and_nothing_is_stored(client, another_owner):
    fill(client)
    link, home = link_of(client), another_owner()
    page = client.get(link.partition("#")[2][:-40])
    assert (page.status_code, "cut short or damaged" in text(page.text)) == (400, True)
    not_picked = pack_deck(deadend.load_deck("aftermath"), {"box": {"format": 1}}).code
    newer = pack_deck(sending.box_in_text(link).deck, {"box": {"format": 9}}).code
    for typed, error in [("hello", "no cards"), (not_picked, "cannot"), (newer, "Update"), ("a" * 10**6, "too long")]:
        assert error in post(client, "/box/open", link=typed).json()["error"]
    game = json.dumps(deadend.Game().record(1)).encode()
    for name, data in [("game.json", game), ("box.json", b"{"), ("deck.zip", b"PK\3\4"), ("a.csv", b"a,b")]:
        assert name in client.post(f"/box/file?file={name}", content=data, headers=SCRIPTED).json()["error"]
    assert "Open its link or its file again" in post(client, "/box/take", link="opened-0").json()["error"]
    assert list(home.rglob("*.json")) == []


def test_in_a_browser_the_link_opens_the_local_game_and_its_cards_stay_out_of_every_address(
    browse, client, another_owner
):
    fill(client)
    page, addresses = browse(PHONE, "es"), []
    page.goto("/box")
    page.click(".zombie .add")
    page.fill("[name=value]", "1")
    check_layout(page)
    page.click("#sheet .primary")
    page.wait_for_selector(".zombie li:nth-child(3)")
    check_screen(page)
    page.click("[data-show=share]")
    check_layout(page)
    theirs, link = stored(), page.text_content("#shared").split()[-1]
    another_owner()
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(link.removeprefix(f"http://127.0.0.1:{USUAL_PORT}"))
    page.wait_for_selector("[name=link]")
    check_screen(page)
    page.click("[name=link]")
    page.wait_for_selector(".box-uses")
    assert (stored(), [it for it in addresses if "DECK" in it.partition("#")[0]]) == (theirs, [])
