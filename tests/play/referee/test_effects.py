"""Designers' effects with real cards."""

import pytest

import deadend
from deadend.base.errors import BadInput
from deadend.play.referee import corrections
from deadend.view.narrator import Narrator
from deadend.view.referee.questions import request
from deadend.view.referee.steps import remembered, sought_cards
from deadend.words.catalogue import LANGUAGES
from tests.play.referee.helpers import fix, refereed, saved, told
from tests.tiny import card, deck


def asked(session):
    return request(Narrator(session.deck, "en"), session.state, session.story)


def at_woods(ability, *moves, more=(), **rules):
    return refereed("explore", "location woods", *moves, cards=[card("woods", "location", 1, ability), *more], **rules)


def with_flare(ability, *moves):
    """Returns a game at the camp after finding a flare."""
    return at_woods("", "draw flare", "fight", *moves, more=[card("flare", "event", 0, ability)])


def test_an_infection_without_a_card_is_a_coin_and_its_question_names_the_cause():
    session = at_woods("on arrive: infect 1; on win: heal 1")
    assert asked(session) == "woods: Who is infected?"
    session.play("infect bob")
    assert told(session) == ["Put a coin on bob: it stands for an infection."]
    assert remembered(Narrator(session.deck, "en"), session.state) == ["bob has a coin, for an infection."]
    session.play("draw ghoul", "fight")
    assert "Take the coin off bob." in told(session)
    session.undo()
    assert "Put a coin on bob: it stands for an infection." in told(session)


def test_added_draws_and_calls_name_their_card():
    more = [card("ghoul", "zombie", 1, "on draw: draw 1", 9), card("pan", "weapon", 1, "on draw: call 1", 2)]
    session = at_woods("", "draw ghoul", more=more, scavenge=1)
    assert (told(session), asked(session)) == (
        ["Draw 1 more card on this visit, for ghoul."],
        "Card 2 of 2, added by ghoul",
    )
    session.play("draw axe", "scavenge")
    assert asked(session).startswith("Scavenging")
    session.play("draw ghoul")
    assert asked(session) == "Card 4 of 4, added by ghoul"
    session.play("draw axe", "fight", "explore", "location lane", "draw pan")
    assert asked(session).startswith("pan calls.")


def test_a_gained_card_is_searched_for_or_taken_from_the_discards():
    more = [card("axe", "weapon", 2), card("lane", "location", 1, "on arrive: gain axe")]
    session = at_woods("on win: gain axe", "draw ghoul", "fight", more=more)
    assert "Find axe in the main deck and put it on the ground. Shuffle that deck." in told(session)
    session.play("explore", "location lane")
    assert (told(session), sought_cards(session)) == (["Move axe from the discards to the ground."], [])


def test_a_weapon_is_counted_down_and_discarded_as_another_is_gained():
    more = [card("axe", "weapon", 2, "uses 2", 2), card("a1", "location", 1, "on win: gain axe")]
    session = at_woods("", "draw axe", "fight", "take axe ann", more=more)
    assert told(session)[-1] == "axe, with ann, lasts 2 more fights."
    session.play("explore", "location lane", "draw ghoul", "fight")
    assert told(session)[-1] == "axe, with ann, lasts 1 more fight."
    session.play("explore", "location a1", "draw ghoul", "fight")
    steps = {
        "Move axe from ann to the discards.",
        "Find axe in the main deck and put it on the ground. Shuffle that deck.",
    }
    assert steps < set(told(session))


def test_a_card_used_at_camp_is_remembered_and_can_still_be_corrected():
    session = with_flare("on use: boost 7 then draw -1", "use flare")
    assert told(session) == [
        "Move flare from the stash to the discards.",
        "The referee will count +7 for the group in the next fight, for flare.",
        "The referee will ask for 1 card fewer on the next visit, for flare.",
    ]
    session.play("explore", "location a2", "draw ghoul")
    fix(session, "flare", ability="on use: boost 5")
    assert (told(session), asked(session)) == (
        ["Count +5 for the group in this fight, for flare."],
        "Card 2 of 2, at a2",
    )


def test_a_correction_gives_a_deck_its_first_effect_and_undo_takes_it_back():
    session = refereed("explore", "location a2", "draw infection", "draw ghoul", "infect ann")
    fix(session, "a2", ability="on arrive: infect 1")
    assert (asked(session), told(session, "notes")) == (
        "a2: Who is infected?",  # Ann was rolled for another card
        ["Leave infection and ghoul face up for now."],
    )
    session.play("infect ann")
    assert saved().moves[-4:] == ["infect ann", "draw infection", "draw ghoul", "infect bob"]
    session.undo()
    session.undo()
    assert (session.deck.box.has_effects, saved().moves[-1]) == (False, "infect ann")


def test_cards_that_an_effect_added_stay_entered_while_a_new_pick_waits():
    session = at_woods("", "draw ghoul", "draw axe", more=[card("ghoul", "zombie", 1, "on draw: draw 1", 9)])
    fix(session, "woods", ability="on arrive: infect 1")
    session.play("infect bob")
    assert saved().position()["table"] == ["ghoul", "axe"]


def test_a_prize_that_the_real_deck_lacks_is_taken_out_and_comes_back_with_its_giver():
    session = at_woods("on win: supplies 1 then gain axe", "draw ghoul", "fight")
    assert [it.id for it in sought_cards(session)] == ["axe"]
    session.amend(corrections.not_found(session.deck, session.state, "axe", session.sought()))
    assert told(session, "notes")[0] == "Your main deck does not have axe."
    assert "axe" not in " ".join(told(session, "earlier") + told(session))
    assert (saved().position()["piles"]["ground"], saved().prompt.kind) == ([], "camp")
    assert deadend.load_deck("my-tiny").row("woods")["ability"] == "on win: supplies 1"
    fix(session, "axe", count=1)
    assert session.deck.row("woods")["ability"] == "on win: supplies 1 then gain axe"


def test_an_event_whose_only_gift_is_taken_out_stays_a_card_to_use():
    session = with_flare("on use: gain axe")
    fix(session, "axe", count=0)
    assert told(session, "notes")[1:] == ["flare no longer gives axe. It will again if that card comes back."]
    assert "use flare" in saved().prompt.moves
    fix(session, "axe", count=2)
    assert session.deck.row("flare")["ability"] == "on use: gain axe"


def test_a_card_that_was_gained_before_the_last_visit_cannot_be_taken_out():
    session = at_woods("on win: gain axe", "draw ghoul", "fight", "explore")
    with pytest.raises(BadInput, match="more copies of “axe” have turned up"):
        fix(session, "axe", count=0)


def test_a_new_type_keeps_the_abilities_that_it_can_have():
    before = deck(card("cal", "character", 4, "medic 1; +1 per ally"))
    assert corrections.with_card(before, "cal", "en", {"type": "zombie"}).row("cal")["ability"] == "+1 per ally"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_of_abilities_can_be_typed(language):
    classic = deadend.load_deck()
    for kind in ("weapon", "vaccine", "zombie", "extra-zombie", "event", "location", "escape"):
        cells = {
            "name": "New",
            "type": kind,
            "value": "1",
            "ability": classic.words(language)(f"ability-example.{kind}"),
        }
        assert corrections.with_card(classic, "", language, cells).box.cards["new"].abilities
