"""Sending a deck, or a challenge with its deck, to a friend, who is another home folder."""

import re
from html import unescape

import pytest

import deadend
from deadend.cli.terminal.screen import Screen
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.decks.link import pack_deck
from deadend.decks.link.bases import carried
from deadend.decks.pictures.store import add_picture
from deadend.play.saved_games import SavedGames
from tests.my_box.boxes import fill, link_of, post
from tests.tiny import ROOT
from tests.web.played import LOST, SHORT, Game, text

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'


def save(axe=9, **theme):
    """Saves the sender's deck, which has a picture and a private column."""
    cards = [
        it | {"paid": "secret"} | ({"value": axe} if it["id"] == "axe" else {}) for it in deadend.load_deck().cards
    ]
    theme |= {"title": {"en": "<b>Wolves"}, "pictures": {"axe": add_picture(SVG)}}
    return library.save_deck(deck_from_json("wolves", cards, theme), replace=True)


@pytest.fixture
def be(monkeypatch, tmp_path):
    return lambda who: monkeypatch.setenv("DEADEND_HOME", str(tmp_path / who))


def shared(html):
    return unescape(re.sub("<[^>]*>", "", re.search(r'(?s)id="shared"[^>]*>(.*?)</p>', html)[1]))


def dialog(client, deck="wolves"):
    return client.get("/link/share", params={"deck": deck}).json()["dialog"]


def opened(client, message):
    return client.post("/link/open", data={"link": message})


def take(client, page, update=False):
    fields = dict(re.findall(r'name="(link|update)" value="(.*?)"', page.text))
    return client.post("/link/take", data=fields if update else {"link": fields["link"]})


@pytest.mark.parametrize("way", ["pasted", "as a site asks"])
def test_a_deck_is_shown_before_it_is_kept_and_its_sender_knows_what_stays(client, be, way):
    theirs, html = save(), dialog(client)
    assert ("1 picture stays behind" in html, "columns stay here: “paid”" in html) == (True, True)
    be("friend")
    page = opened(client, shared(html)) if way == "pasted" else client.get(shared(html).partition("#")[2])
    assert ("&lt;b&gt;Wolves" in page.text, "Axe 9" in text(page.text), "1 picture" in page.text) == (True,) * 3
    assert library.own_decks() == []
    for _ in range(2):
        assert take(client, page).url.query == b"deck=wolves"
    mine = deadend.load_deck("wolves")
    assert (carried(mine), mine.identity, "paid" in mine.columns) == (carried(theirs), theirs.identity, False)
    assert "You already have this deck" in opened(client, shared(html)).text


def test_a_link_to_another_version_updates_only_what_was_shown_and_keeps_pictures_and_notes(client):
    save(axe=8)
    link = shared(dialog(client))
    save(axe=9)
    page = opened(client, link)
    assert "This is another version of" in page.text
    save(axe=7)
    assert "nothing was updated" in take(client, page, update=True).text
    take(client, opened(client, link), update=True)
    deck = deadend.load_deck("wolves")
    assert (deck.row("axe")["value"], deck.row("axe")["paid"], list(deck.theme["pictures"])) == (8, "secret", ["axe"])
    save(axe=9)
    for _ in range(2):
        take(client, opened(client, link))
    assert [deadend.load_deck(name).row("axe")["value"] for name in sorted(library.own_decks())] == [9, 8]


def test_links_lead_to_the_friends_own_program_until_a_site_is_named(client, run):
    fill(client)
    assert "\nhttp://127.0.0.1:8613/#/deck/DECK1-" in shared(dialog(client, "road"))
    assert "not a web address" in post(client, "/link/share", deck="road", site="javascript:1").json()["error"]
    html = post(client, "/link/share", deck="road", site="https://example.org/game/#/stats").json()["dialog"]
    ending = client.get(Game(client, deal=LOST, **SHORT).finish().address).text
    for message, route in [(html, "deck/DECK1-"), (client.get("/box").text, "box/DECK1-"), (ending, "challenge?code=")]:
        assert f"\nhttps://example.org/game/#/{route}" in shared(message)
    assert "DECK1-" not in shared(ending)
    assert run("deck", "link", "road").out.startswith("https://example.org/game/#/deck/")
    assert run("deck", "link", "road", "--site", "").out.startswith("http://127.0.0.1:8613/")


def test_a_boxs_link_that_is_pasted_among_the_decks_opens_as_a_box(client, run):
    fill(client)
    code = link_of(client).rpartition("/")[2]
    assert opened(client, code).url.path.startswith("/box/")
    assert "My box" in run("deck", "import", code).err


def test_a_challenge_brings_the_deck_that_the_friend_lacks(client, be, run):
    theirs = save()
    ending = client.get(Game(client, deck="wolves", deal=LOST, **SHORT).finish().address).text
    assert "The deck goes along inside it. 1 picture stays behind." in ending
    save(axe=1)  # the challenge has the deck as it was played
    be("friend")
    for page in (opened(client, shared(ending)), client.post("/challenge/look", data={"code": shared(ending)})):
        assert ("The deck came with the challenge" in page.text, "DECK" in str(page.url)) == (True, False)
    assert list(SavedGames().labels()) == []
    game = Game(client, client.post("/challenge", data=dict(page.url.params)).url.path)
    assert (carried(game.record.deck), library.own_decks()) == (carried(theirs), [])
    assert "A draw" in client.get(game.finish().address).text
    page = take(client, client.get(re.search('href="(deck/.*?)"', page.text)[1]))
    assert (page.url.path, "came with" in page.text, library.own_decks()) == ("/challenge", False, ["wolves"])
    be("terminal")
    assert run("play", "--challenge", shared(ending), typed="quit\n").status == 0
    assert [it.record.deck.version for it in SavedGames().unfinished()] == [theirs.version]
    alone = re.search(r"DES-.*?(?=-DECK)", shared(ending))[0]
    assert "does not hold it" in run("play", "--challenge", alone).err


def test_the_commands_send_a_deck_and_update_it_only_by_force(run, be, tmp_path):
    theirs, sent = save(), run("deck", "link", "wolves")
    assert (len(sent.out.split()), "1 picture stays behind" in sent.err, "--site" in sent.err) == (1, True, True)
    save(axe=1)
    (tmp_path / "later.txt").write_text(run("deck", "link", "wolves").out, "utf-16")  # as PowerShell writes it
    be("friend")
    assert re.search("<b>Wolves · .*Weapons .* Axe.* --deck wolves", run("deck", "import", sent.out).text)
    assert "already have" in run("deck", "import", sent.out).text
    assert "--force" in run("deck", "import", "later.txt").err
    assert "cut short" in run("deck", "import", sent.out[:-20]).err
    assert (library.own_decks(), carried(deadend.load_deck("wolves"))) == (["wolves"], carried(theirs))
    run("deck", "import", "later.txt", "--force")
    assert deadend.load_deck("wolves").row("axe")["value"] == 1


@pytest.mark.parametrize(("typed", "decks"), [("n\n", []), ("y\n", ["fantasy"])])
def test_a_person_at_the_keyboard_is_asked_first(run, monkeypatch, typed, decks):
    monkeypatch.setattr(Screen, "interactive", property(lambda _: True, lambda *_: None), False)
    code = pack_deck(deadend.load_deck(ROOT / "tests" / "samples" / "fantasy.csv")).code
    assert "Add this deck? (y/n)" in run("deck", "import", code, typed=typed).out
    assert library.own_decks() == decks


def test_the_sender_is_told_that_the_experts_lesson_stays_in_the_zip(run):
    assert "expert learned" in run("deck", "link", ROOT / "tests" / "samples" / "deck-with-lesson-format-1.zip").err
    assert "expert learned" not in run("deck", "link", "road").err
