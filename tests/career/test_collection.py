"""The collection, and the build that an ending and a shared result show."""

import json

import pytest

from deadend.career import results_file, statistics
from deadend.career.collection import Collection, firsts
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.engine.house_rules import Rules
from deadend.play import backup
from deadend.play.restoring import restore
from deadend.play.saved_games import SavedGames
from deadend.records.challenge import read_challenge
from deadend.records.record import Record
from deadend.view.career import sharing
from deadend.words.catalogue import Words
from tests.playing import finished, given_up
from tests.tiny import SAMPLES, card

RULES = {"levels": 1, "locations_per_level": 1, "starting_heroes": 1, "stand": 5, "perks": 2}
CARDS = [
    card("ann", "character", 9, name_en="Ann"),
    card("rat", "zombie", 1, count=3),
    card("barn", "location", 1),
    card("bus", "escape", 0),
    card("camp", "perk", 0, "starting; +1"),
    card("grit", "perk", 0, "+9", name_en="Grit <b>"),
    card("luck", "perk", 0, "-9", name_en="Luck"),
    card("mob", "horde", 1, "level 1", name_en="Mob"),
    card("late", "horde", 1, "level 2", name_en="Latecomers"),
]


@pytest.fixture
def deck():
    library.save_deck(deck_from_json("mine", CARDS), "mine")
    return library.load_deck("mine")


def won(deck, seed=1, **rules):
    session = finished(Record(deck, Rules(**RULES | rules), seed))
    assert session.status == "won"
    return session


def counts(deck):
    found = Collection(deck.identity, SavedGames().results())
    return dict(found.met), dict(found.taken), dict(found.won)


def test_it_has_what_was_offered_taken_and_won_with_but_no_twist_and_no_starting_perk(deck):
    given_up(Record(deck, Rules(**RULES), 9))
    assert counts(deck) == ({"grit": 1, "luck": 1, "mob": 1}, {"grit": 1}, {})
    first, second = won(deck, twist=2), won(deck, seed=2)
    assert counts(deck) == ({"grit": 3, "luck": 3, "mob": 3}, {"grit": 3}, {"grit": 2, "mob": 2})
    assert [firsts(it.record.id) for it in (first, second)] == [{"grit", "mob"}, set()]


def test_it_goes_with_a_reset_and_travels_in_a_backup_without_the_saves(deck, monkeypatch):
    SavedGames().delete(won(deck).record.id)
    before, data = counts(deck), backup.backup_bytes()
    SavedGames().reset_statistics()
    assert counts(deck) == ({}, {}, {})
    monkeypatch.setenv("DEADEND_HOME", "other")
    restore(data)
    assert counts(deck) == before != ({}, {}, {})


def test_a_result_of_format_2_gets_its_cards_from_its_save(deck):
    game = won(deck).record.id
    content = json.loads(results_file.FILE.path.read_bytes()) | {"format": 2}
    for key in ("met", "perks", "beaten"):
        del content["games"][game][key]
    results_file.FILE.path.write_text(json.dumps(content), "utf-8")
    assert statistics.counted()[game].met == ()
    assert counts(deck)[2] == {"grit": 1, "mob": 1}


def test_the_stored_sample_has_its_collection(home):
    home.mkdir()
    (home / "results.json").write_bytes((SAMPLES / "results-format-3.json").read_bytes())
    found = Collection("road", SavedGames().results())
    assert found.met.keys() > found.taken.keys() > found.won.keys() & found.taken.keys() != set()


def test_the_ending_the_shared_result_and_the_collections_page_show_the_build(deck, client):
    session = won(deck)
    assert sharing.share(Words("en"), session).build == ["Group: Ann", "Perks: Grit <b>"]
    page = client.get(f"/games/{session.record.id}").text
    assert (page.count("First win!"), "Perks: Grit &lt;b&gt;" in page, "Beaten" in page) == (2, True, True)
    assert read_challenge(page[page.index('id="shared"') :][:900]).seed == 1
    page = client.get("/collection", params={"deck": deck.identity}).text
    assert ("Met: 2 of 2. Won with: 1." in page, "Met: 1 of 2. Beaten: 1." in page) == (True, True)
    assert ("Mob" in page, "Latecomers" in page) == (True, False)


def test_the_terminal_shows_the_build_and_the_collection(deck, run):
    ending = run("replay", won(deck).record.id).text
    assert "Group: Ann Perks: Grit <b> Hordes: Mob (beaten)" in ending
    assert "* Grit <b> Taken in 1 game. Wins: 1." in run("stats").text
