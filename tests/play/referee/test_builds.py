"""The referee with perks, horde cards, a draft, seats, kinds and choices."""

from pathlib import Path

import pytest

from deadend.decks.library import load_deck
from deadend.play.referee import corrections, owners_deck
from deadend.play.referee.session import RefereeSession
from deadend.records.record import REFEREE, Record
from deadend.records.save_file import SaveFile
from deadend.rulesets.house_rules import read_rules
from deadend.view.narrator import Narrator
from deadend.view.referee import questions
from deadend.view.referee.box import box_rows
from tests.play.referee.helpers import fix, refereed, saved, told
from tests.tiny import card, deck

PERKS = [card("drill", "perk", 0, "+1", 2), card("cart", "perk", 0, "seats +1"), card("map", "perk", 0, "+2")]
HORDES = [card("swarm", "horde", 1), card("tide", "horde", 2), card("dragon", "horde", 8, "level 2")]


def unplayed(*cards, **rules):
    session = RefereeSession(Record(deck(*cards), read_rules(rules), mode=REFEREE), SaveFile(Path("game.json")))
    session.save()
    return session


def asked(session):
    return questions.request(Narrator(session.deck, "en"), session.state, session.story)


def why_not(session, card_id):
    return questions.why_not(Narrator(session.deck, "en"), session.state, session.deck.box.cards[card_id])


def test_horde_cards_stay_in_the_box_without_last_stands():
    assert "swarm" in told(unplayed(*HORDES))[0].partition("Put these back in the box:")[2]


def test_a_horde_card_of_another_level_and_a_second_copy_in_an_offer_are_turned_away():
    session = refereed(cards=PERKS + HORDES, perks=5, stand=1)
    assert why_not(session, "dragon").startswith("dragon comes on another level.")
    session.play("horde tide", "offer drill")
    assert asked(session) == "Turn over perk 2 of 3. Which is it?"
    assert why_not(session, "drill").startswith("drill is on offer already.")


def test_the_perk_that_was_taken_is_still_taken_when_it_turns_out_to_be_another():
    session = refereed("offer drill", "offer cart", "perk cart", cards=PERKS, perks=2)
    session.replace_entry(session.entries()[-1].move, "map")
    assert saved().moves[-3:] == ["offer drill", "offer map", "perk map"]
    assert told(session) == []


def test_an_owner_whose_box_lacks_the_starting_perk_says_so_at_the_set_up():
    session = unplayed(card("oath", "perk", 0, "starting; +1"), *PERKS)
    assert "Lay oath face up: the group starts with this perk." in told(session)
    fix(session, "oath", count=0)
    fix(session, "map", ability="starting; +2")
    session.play("hero ann", "hero bob")
    assert saved().position()["perks"] == ["map"]
    assert [event.card.id for event in session.story if event.kind == "perk"] == ["map"]


def test_a_choice_is_asked_again_only_if_a_correction_changes_its_rows():
    shrine = card("shrine", "location", 2, "on arrive: boost 1 or draw 1")
    session = refereed("explore", "location shrine", "option 2", "draw axe", cards=[shrine])
    fix(session, "ann", value=5)
    assert saved().moves[-2:] == ["option 2", "draw axe"]
    fix(session, "shrine", ability="on arrive: draw 1 or boost 1")
    assert saved().moves[-1] == "location shrine"


@pytest.mark.parametrize(
    ("kind", "cell", "without"),
    [
        ("character", "give gun +1; immune; note: Aims; fires.", "immune; note: Aims; fires."),
        ("character", "give character +2 wielding colt", ""),
        ("location", "on win: pay 2 then gain colt or heal 1", "on win: heal 1"),
        ("event", "on use: pay 1 then gain gun; note: Loud; very.", "on use: supplies 0; note: Loud; very."),
    ],
)
def test_an_ability_that_needs_a_card_or_the_last_of_a_kind_leaves_with_it_and_comes_back_whole(kind, cell, without):
    session = refereed(cards=[card("colt", "weapon", 2, tags="gun"), card("new", kind, 0, cell)])
    fix(session, "colt", count=0)
    assert session.deck.row("new")["ability"] == without
    assert any(note.startswith("new ") for note in told(session, "notes"))
    session = RefereeSession.resume(session.file)
    fix(session, "colt", count=1)
    for kept in (RefereeSession.resume(session.file).deck, load_deck(owners_deck.deck_after(session.record))):
        assert kept.row("new")["ability"] == cell
        assert kept.tags("colt") == ["gun"] * ("gun" in cell)


def test_a_card_is_given_tags_which_the_owners_deck_keeps():
    session = refereed(cards=[card("colt", "weapon", 2, tags="gun"), card("cowboy", "character", 1, "+1 per gun")])
    fix(session, "ann", value=4)
    fix(session, "axe", tags="gun, Old Iron")
    assert load_deck(owners_deck.deck_after(session.record)).tags("axe") == ["gun", "Old Iron"]
    again = RefereeSession.resume(session.file)
    rows = {row.id: row.cells for row in box_rows(Narrator(again.deck, "en"), again.record)}
    assert rows["axe"]["tags"] == "gun, Old Iron"
    assert corrections.typed_tags(deck(), "axe") is None
