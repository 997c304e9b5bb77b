"""What an update or a deletion costs, the ways back that outlast the server, and what goes to other people."""

import html
import re
from pathlib import Path

import pytest

from deadend import load_deck
from deadend.base.files.archive import unpack
from deadend.decks import library
from deadend.decks.art import choose
from deadend.decks.formats.picture_files import picture_files
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.library import earlier
from deadend.decks.pictures.store import add_picture
from deadend.view.deck_rules import rules_line
from deadend.words.catalogue import Words
from tests.decks import small
from tests.workshop.tabs import SCRIPT, Tab, offered, row


def exported(client, form):
    return client.get("/decks/small/export", params={"form": form}).content


def highlighted(client, data, file):
    dialog = client.post("/decks", params={"file": file}, content=data, headers=SCRIPT).json().get("dialog", "")
    return re.findall(r'offer likely"[^>]*>\s*<b>(.*?)</b>', dialog), "Update" in dialog


def ways_back(client, address="/decks/small/versions"):
    """Returns the text of each offer, by its key, as a server that has just started gives them."""
    client.app.state.open_decks.forget("small")
    offers = re.findall(r'name="version" value="(\w+)">(.*?)</button>', client.get(address).json()["dialog"])
    return {key: html.unescape(re.sub("<.*?>", "", text)) for key, text in offers}


def bring_back(client, offers, saying):
    key = next(key for key, text in offers.items() if saying in text)
    assert client.post("/bring-back", data={"version": key}).url.path == "/decks/small"


def test_only_the_same_identity_makes_update_the_likely_choice(tab, client):
    tab.set("", "title:en", "Wolves")
    assert highlighted(client, exported(client, "zip"), "any name.zip") == (["Update Wolves"], True)
    assert highlighted(client, small.text(), "small (1).csv") == (["Add as a new deck"], True)
    assert not highlighted(client, small.text(small.table(small.word("title", "Wolves"))), "gift.csv")[1]
    assert not highlighted(client, small.text(small.table(small.word("identity", "deck-other"))), "small.csv")[1]


def test_an_older_zip_for_a_friend_takes_no_picture_and_no_note_and_names_what_it_replaces(tab, client):
    tab.upload("cop", small.picture())
    old = exported(client, "zip")
    for key in ("cop", "axe"):
        tab.upload(key, small.picture(colour="blue"))
    told, (update, _) = offered(client, old, "small.zip")
    assert "Update small Replaces one picture: Police Officer. The deck" in told
    client.post(update, content=old)
    assert (list(load_deck("small").theme["pictures"]), row("cop")["Artist"]) == (["cop", "axe"], "=Ana")


def test_an_update_shows_its_whole_cost_takes_effect_over_a_draft_and_both_come_back(tab, client):
    tab.upload("howler", small.picture())
    tab.set("", "about:en", "Mine")
    before = earlier.content_hash(load_deck("small"))
    tab.set("cop", "value", "")
    tab.set("cop", "name_en", "Bobby")
    more = [small.word("title", "Wolves"), small.word("zombie", "wolf"), small.rule("levels", "2")]
    data = small.text([cells for cells in small.table(*more, axe={"count": "9"}) if cells[0] != "howler"])
    told, (update, _) = offered(client, data, "a.csv", **{"for": "small"})
    assert (
        "Removes Howler. Changes Axe. Removes one picture: Howler. Removes one of your notes, in “Artist”. "
        "Changes the title to “Wolves”. Changes the line that presents it. Changes one of its own words or sentences. "
        "Its rules change: Levels: 2. Sets aside your unfinished edits."
    ) in told
    page = client.post(update, content=data).text
    assert ("<h1>Wolves</h1>" in page, "changed elsewhere" in page) == (True, False)
    bring_back(client, ways_back(client), "Unfinished edits")
    assert "Bobby" in Tab(client).html
    bring_back(client, {key: it for key, it in ways_back(client).items() if "Unfinished" not in it}, "Adds one picture")
    assert earlier.content_hash(load_deck("small")) == before


@pytest.mark.parametrize(
    ("step", "cost"),
    [
        (("remove-card", "girl"), "Adds Girl"),
        (("remove-picture", "axe", "axe"), "Adds one picture: Axe"),
        (("remove-ability", "girl", "0"), "Changes Girl"),
    ],
)
def test_what_is_removed_in_the_editor_comes_back_after_a_restart(tab, client, step, cost):
    tab.upload("axe", small.picture())
    tab.set("girl", "flavour_en", "An hour's work.")
    before = earlier.content_hash(load_deck("small"))
    tab.do(*step)
    bring_back(client, ways_back(client), cost)
    assert earlier.content_hash(load_deck("small")) == before


def test_discarding_a_draft_says_what_goes_and_can_be_taken_back(tab, client):
    tab.set("cop", "value", "")
    tab.do("add-card", value="weapon")
    assert "Removes Weapon 1. Changes Police Officer." in tab.html
    tab.do("discard")
    bring_back(client, ways_back(client), "Unfinished edits")
    assert "Weapon 1" in Tab(client).html


def test_a_deleted_deck_comes_back_as_itself(tab, client):
    tab.upload("cop", small.picture())
    assert "Delete small, with 32 cards, one picture and your notes?" in tab.html
    before = load_deck("small")
    client.post("/decks/small/delete")
    bring_back(client, ways_back(client, "/deleted-decks"), "one picture")
    after = load_deck("small")
    assert (after.identity, after.cards, picture_files(after)) == (before.identity, before.cards, picture_files(before))
    assert ways_back(client, "/deleted-decks") == {}


def test_the_commands_show_the_cost_and_the_way_back(run, file):
    def follow(told):
        assert run("deck", "restore", re.search(r"deck restore (\w+)", told)[1]).status == 0

    small.write(small.table(axe={"count": "9"}))
    assert "Changes Axe. Removes one of your notes" in " ".join(run("deck", "import", "small.csv").err.split())
    told = run("deck", "import", "small.csv", "--force").text
    assert "Removes one of your notes" in told
    assert "Adds one note" in run("deck", "versions", "small").text
    follow(told)
    told = run("deck", "delete", "small").text
    assert "cards and your notes" in told
    assert "Deleted" in run("deck", "versions").text
    follow(told)
    assert (row("axe")["count"], row("cop")["Artist"]) == (2, "=Ana")
    assert [run("deck", *it).status for it in (("restore", "nothing"), ("versions", "nobody"))] == [2, 2]


def test_a_zip_holds_the_designers_columns_only_on_request_and_both_screens_say_so(run, client, file):
    def has_notes(data):
        return any(b"Ana" in content or b"Artist" in content for content in unpack(data, 1).values())

    assert "stayed behind: “Artist”" in run("deck", "export", "small", "gift.zip").text
    assert "your own columns too: “Artist”" in run("deck", "export", "small", "mine.zip", "--with-notes").text
    assert [has_notes(Path(name).read_bytes()) for name in ("gift.zip", "mine.zip")] == [False, True]
    assert [has_notes(exported(client, form)) for form in ("zip", "whole")] == [False, True]
    assert deck_from_bytes(exported(client, "xlsx"), "a.xlsx").row("cop")["Artist"] == "=Ana"
    assert "stay here: “Artist”" in client.get("/decks/small/dialogs/export").json()["dialog"]


@pytest.mark.parametrize("dead", [False, True])
def test_a_classic_card_keeps_its_art_when_its_id_changes(run, dead):
    def art(deck, card_id):
        return add_picture(choose.picture_file(choose.picture_name(load_deck(deck), card_id, dead)).read_bytes())

    def with_id(card_id, **names):
        return small.write(small.table(doctor={"id": card_id, **names}))

    assert art(with_id("gp"), "gp") == art("classic", "doctor")
    renamed = {"name_en": "Sawbones", "name_es": "Matasanos"}
    library.save_deck(load_deck(with_id("doctor", **renamed)))
    run("deck", "import", with_id("sawbones", **renamed), "--force")
    assert art("small", "sawbones") == art("classic", "doctor")


def test_rules_that_merely_equal_a_nights_are_not_called_that_night():
    def line(*rules):
        return rules_line(load_deck(small.write(small.table(*(small.rule(*it) for it in rules)))), Words("en"))

    assert line(("difficulty", "survival"), ("levels", "3")) == "Survival · Levels: 3"
    assert line(("difficulty", "night-1")) == "Night 1"
