import json
import re
import threading

import pytest

import deadend
from deadend.base.errors import BadInput
from deadend.decks import library
from deadend.decks.formats.cells import as_typed
from deadend.decks.library import earlier
from deadend.engine.house_rules import Rules
from deadend.play import backup, restoring
from deadend.play.referee import corrections, left_out, owners_deck
from deadend.play.referee.session import RefereeSession
from deadend.play.saved_games import SavedGames
from deadend.records.amendment import amended
from deadend.view.narrator import Narrator
from deadend.view.referee.box import box_rows
from tests.decks.small import change_deck
from tests.play.referee.helpers import fix, refereed, saved, told
from tests.tiny import card, deck


def test_an_older_or_imported_game_leaves_later_corrections_alone():
    old = refereed()
    fix(old, "ghoul", value=2)
    exported = old.record.as_bytes()
    new = RefereeSession(owners_deck.refereed_record("my-tiny", Rules()))
    fix(new, "ann", value=9, name="Annie")
    fix(new, "ghoul", value=7)
    fix(old, "ann")
    old.undo()
    old.undo()
    SavedGames().open(SavedGames().import_file(exported, "game.json").name).undo()
    own = deadend.load_deck("my-tiny")
    assert (own.card_name("ann", "es"), own.row("ann")["value"], own.row("ghoul")["value"]) == ("Annie", 9, 7)


def test_a_correction_that_the_owners_deck_cannot_take_does_not_happen(home):
    session = refereed()
    home.mkdir(exist_ok=True)
    (home / "decks").touch()
    with pytest.raises(BadInput, match="cannot be saved"):
        fix(session, "ann", value=9)
    assert session.record.amendments == []
    assert "amendments" not in saved().record()


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", ["classic", "moonbase"])
def test_an_ability_is_shown_in_words_that_read_back_the_same(name, language):
    shipped = deadend.load_deck(name)
    typed = {it["id"]: {"ability": as_typed(shipped, it["id"], language)} for it in shipped.cards if it["ability"]}
    for card_id, cells in typed.items():
        assert language == "en" or not re.search(r"\b(at|with|wielding|medic|leader|loner|immune)\b", cells["ability"])
        confirmed = [it | {"confirmed": "yes"} if it["id"] == card_id else it for it in shipped.cards]
        assert corrections.with_card(shipped, card_id, language, cells).cards == confirmed


def test_removing_a_card_removes_it_from_bonuses():
    session = refereed()
    fix(session, "woods", count=0)
    assert [session.deck.row(name)["ability"] for name in ("ranger", "coward")] == ["+3 at lane", ""]


def test_a_card_that_was_taken_out_comes_back_with_its_bonuses_in_a_later_game():
    first = refereed()
    fix(first, "woods", count=0)
    assert told(first, "notes") == [
        "Out of your deck: woods. Undo, or My box, brings a card back.",
        "ranger and coward have no bonus for woods now. It comes back if that card does.",
    ]
    fix(first, "lane", count=0)
    later = RefereeSession(owners_deck.refereed_record(None, Rules()))
    rows = box_rows(Narrator(later.deck, "en"), later.record)
    assert [(row.id, row.cells["count"]) for row in rows if row.is_left_out] == [("woods", "0"), ("lane", "0")]
    fix(later, "woods", count=1)
    assert later.deck.row("ranger")["ability"] == "+3 at woods"
    fix(later, "lane", count=1)
    own = deadend.load_deck("my-tiny")
    assert [own.row(name)["ability"] for name in ("ranger", "coward")] == ["+3 at woods lane", "-3 at woods"]


def test_a_card_whose_type_is_changed_and_changed_back_keeps_its_copies_and_bonuses():
    session = refereed()
    fix(session, "pan", type="character")
    numbers = corrections.last_numbers(session.deck, "pan", left_out.of_game(session.record))
    fix(session, "pan", **numbers | {"type": "weapon"})
    assert (session.deck.row("pan")["count"], session.deck.row("cook")["ability"]) == (2, "+2 wielding pan")


def test_no_two_cards_get_one_name():
    classic = deadend.load_deck()
    for name in ("NURSE", "enfermero"):
        with pytest.raises(BadInput, match="a card is called"):
            corrections.with_card(classic, "cop", "en", {"name": name})


def test_the_deck_that_is_picked_is_the_one_played():
    fix(RefereeSession(owners_deck.refereed_record(None, Rules())), "cop", value=9)
    values = [owners_deck.refereed_record(name, Rules()).deck.row("cop")["value"] for name in ("classic", None)]
    assert values == [5, 9]


def test_a_correction_and_an_edit_of_one_deck_at_once_are_both_kept():
    session = refereed()
    fix(session, "ann")
    correction = threading.Thread(target=fix, args=(session, "ghoul"), kwargs={"value": 7})

    def edit(own):
        correction.start()
        correction.join(0.3)  # long enough to finish, if it did not wait for this edit
        return amended(own, [{**own.row("bob"), "value": 8}])

    change_deck("my-tiny", edit)
    correction.join()
    own = deadend.load_deck("my-tiny")
    assert (own.row("ghoul")["value"], own.row("bob")["value"]) == (7, 8)


@pytest.mark.parametrize("none", ["0", " 00", "0.0"])
def test_typed_numbers_are_numbers_before_any_card_is_made(none):
    classic = deadend.load_deck()
    changed = corrections.with_card(classic, "infection", "en", {"count": "6"})
    changed = corrections.with_card(changed, "cook", "en", {"count": none})
    assert (changed.row("infection")["count"], "cook" in changed.box.cards) == (6, False)
    without = corrections.with_card(classic, "it-breaks", "en", {"count": none})
    back = corrections.with_card(without, "it-breaks", "en", {"count": "2"}, left_out.between(classic, without))
    assert back.row("it-breaks")["count"] == 2
    with pytest.raises(BadInput, match="Infection, Copies"):
        corrections.with_card(classic, "infection", "en", {"count": "six"})


def begun(name):
    """Returns a saved game with that deck, as it is once it has been opened again."""
    return SavedGames().open(SavedGames().add(owners_deck.refereed_record(name, Rules())))


def test_private_columns_stay_in_the_owners_deck_and_out_of_the_record():
    library.save_deck(deck(card("pan", "weapon", 1, count=2, remark="SECRET")), "mine")
    session = RefereeSession(owners_deck.refereed_record("mine", Rules()))
    session.play("hero ann", "hero bob")
    for game in (session, begun("mine")):
        for cells in ({"value": 3}, {"type": "zombie"}, {"count": 0}, {"count": 2}, {"count": 0}):
            fix(game, "pan", **cells)
            assert b"SECRET" not in game.record.as_bytes()
        for _ in range(5):
            game.undo()
            assert all(it["remark"] == "SECRET" for it in deadend.load_deck("mine").cards if it["id"] == "pan")
        assert deadend.load_deck("mine").row("pan")["value"] == 1


def test_the_revisions_that_an_earlier_release_wrote_lose_their_private_columns():
    session = refereed()
    fix(session, "pan", value=3)
    content = session.record.as_json()
    content["revisions"][0]["amendments"] = [{"at": 0, "cards": [card("pan", "weapon", 1, remark="SECRET")]}]
    opened = SavedGames().open(SavedGames().import_file(json.dumps(content).encode(), "old.json").name)
    assert b"SECRET" not in opened.record.as_bytes()


def test_corrections_follow_a_deck_that_is_renamed(home):
    session = begun("classic")
    fix(session, "cook", count=0)
    (home / "decks" / "my-classic.csv").rename(home / "decks" / "attic.csv")
    library.save_deck(deadend.load_deck(), "my-classic")
    fix(session, "cop", value=9)
    fix(begun("classic"), "nurse", value=8)
    assert owners_deck.usual_deck() == owners_deck.deck_after(session.record) == "attic"
    assert [deadend.load_deck("attic").row(it)["value"] for it in ("cop", "nurse")] == [9, 8]
    assert deadend.load_deck("my-classic").cards == deadend.load_deck().cards
    assert [it.card["id"] for it in left_out.of_game(begun(None).record)] == ["cook"]


@pytest.mark.parametrize("by_name", [False, True])
def test_a_new_deck_takes_nothing_from_a_deleted_namesake(home, by_name):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "mine.csv").write_bytes((library.SHIPPED / "classic.csv").read_bytes())
    session = begun("mine")
    fix(session, "cook", count=0)
    if by_name:  # as release 0.1.0 stored them
        session.record.extras["box"] = "mine"
        [gone] = json.loads((home / "left-out.json").read_bytes())["decks"].values()
        (home / "left-out.json").write_text(json.dumps({"format": 1, "decks": {"mine": gone}}))
        (home / "settings.json").write_text(json.dumps({"format": 1, "box": "mine"}))
    assert owners_deck.usual_deck() == "mine"
    assert len(left_out.of_game(begun("mine").record)) == 1
    library.delete_deck("mine")
    namesake = library.save_deck(deck(base=[it for it in deck().cards if it["id"] != "cook"]), "mine")
    assert owners_deck.usual_deck() == "classic"
    assert left_out.of_game(begun("mine").record) == []
    session.undo()
    fix(session, "axe", value=9)
    assert deadend.load_deck("mine").cards == namesake.cards
    assert deadend.load_deck("my-mine").row("axe")["value"] == 9


def test_the_deck_as_it_was_before_a_games_corrections_can_be_brought_back():
    mine = library.save_deck(deck(), "mine")
    session = begun("mine")
    fix(session, "cook", name="Chef", ability="")
    fix(session, "pan", count=0)
    [version] = earlier.versions(mine.identity)
    assert library.bring_back(version).cards == mine.cards


def test_a_restored_game_corrects_its_own_deck_and_not_the_namesake_that_was_here(home, monkeypatch):
    theirs = begun("classic")
    fix(theirs, "cook", count=0)
    data = backup.backup_bytes()
    monkeypatch.setenv("DEADEND_HOME", str(home.with_name("laptop")))
    fix(begun("classic"), "cop", value=8)
    renamed = restoring.restore(data).renamed["my-classic"]
    fix(SavedGames().open(theirs.record.id), "cop", value=9)
    assert [deadend.load_deck(name).row("cop")["value"] for name in ("my-classic", renamed)] == [8, 9]
    assert [len(left_out.of_game(begun(name).record)) for name in ("my-classic", renamed)] == [0, 1]
