import json
from pathlib import Path

import pytest

import deadend
from deadend.base.errors import BadInput
from deadend.play.referee import corrections
from deadend.play.referee.session import RefereeSession
from deadend.records.save_file import SaveFile
from deadend.view.narrator import Narrator
from deadend.view.referee.questions import request
from tests.play.referee.helpers import fix, refereed, saved, told
from tests.tiny import ROOT, SAMPLES


def test_an_earlier_card_is_replaced_without_typing_the_others_again():
    session = refereed("explore", "location woods", "draw ghoul", "fight")
    session.play("explore", "location a3", "draw axe", "draw howler", "draw pan", "call ghoul")
    session.replace_entry(session.entries()[1].move, "infection")
    assert saved().moves[-3:] == ["draw infection", "draw howler", "draw pan"]
    session = RefereeSession.resume(session.file)
    session.play("infect bob")
    assert saved().moves[-2:] == ["infect bob", "call ghoul"]


def test_with_too_few_locations_for_a_level_the_cleared_ones_return():
    session = refereed("explore", "location woods", "draw ghoul", "fight", "escape boat", locations_per_level=1)
    others = [card.id for card in session.state.locations.left]
    session.amend(corrections.corrected(session.deck, [], others))
    assert [line.split()[1] for line in told(session)] == ["whatever", "all", "down"]  # pick up, return, lay down
    session.play("explore", "location woods")
    assert saved().position()["level"] == 2


def test_a_correction_leaves_past_fights_alone_replays_and_is_undone():
    session = refereed("explore", "location woods", "draw ghoul", "fight", "explore", "location lane", "draw ghoul")
    fix(session, "ghoul", value=9)
    session.play("fight")
    assert saved().position()["fights"] == [["woods", 5, 1], ["lane", 5, 9]]
    assert deadend.Game.from_record(saved().record()).position() == saved().position()
    assert [amendment["at"] for amendment in saved().record()["amendments"]] == [6]
    assert deadend.load_deck("my-tiny").row("ghoul")["value"] == 9
    session.undo()
    session.undo()
    assert "amendments" not in saved().record()
    assert deadend.load_deck("my-tiny").row("ghoul")["value"] == 1


def test_a_corrected_location_draws_its_real_number_even_after_the_last_card():
    session = refereed("explore", "location a2", "draw ghoul", "draw axe")
    fix(session, "a2", value=3)
    session.play("draw pan")
    assert saved().prompt.kind == "fight"


def test_a_corrected_ability_or_effect_acts_at_once():
    session = refereed("explore", "location woods", "draw fireworks")
    fix(session, "fireworks", ability="Infección")
    session.play("infect ann")
    fix(session, "bob", ability="medic 1")
    assert saved().position()["heroes"]["ann"] == {"weapon": None, "infected": True, "leader": False, "strength": 3}


@pytest.mark.parametrize(
    ("card_id", "cells", "cause"),
    [
        ("ghoul", {"count": 1}, "more copies of “ghoul” have turned up"),
        ("ann", {"count": 0}, "more copies of “ann” have turned up"),
        ("ann", {"type": "weapon"}, "“ann” is in play as another kind"),
        ("ghoul", {"value": "many"}, "ghoul, Value: “many” is not a whole number"),
        ("boat", {"count": 0}, "escape"),
    ],
)
def test_an_impossible_correction_is_refused_and_changes_nothing(card_id, cells, cause):
    session = refereed("explore", "location a3", "draw ghoul", "draw ghoul")
    before = Path("game.json").read_bytes()
    with pytest.raises(BadInput, match=cause):
        fix(session, card_id, **cells)
    assert Path("game.json").read_bytes() == before
    session.play("draw ghoul")


def test_a_refereed_save_of_format_1_opens_whole():
    session = RefereeSession.resume(SaveFile(SAMPLES / "refereed-format-1.json"))
    assert session.record.as_json() == json.loads((SAMPLES / "refereed-format-1.json").read_text("utf-8"))
    assert [fight[1:] for fight in session.state.fights] == [(9, 5)]
    assert "psychopath" not in session.deck.box.cards


def test_a_lowered_location_sends_its_last_cards_back_and_undo_fetches_them():
    session = refereed("explore", "location a4", "draw ghoul", "draw axe", "draw giant", "draw pan")
    fix(session, "a4", value=2)
    assert saved().position()["table"] == ["ghoul", "axe"]
    assert told(session) == ["Shuffle giant and pan back into the main deck."]
    fix(session, "a4", value=4)
    assert request(Narrator(session.deck, "en"), session.state, session.story) == "Card 3 of 4, at a4"
    session.undo()
    assert told(session, "notes") == ["Undone: the correction of a4."]
    session.undo()
    assert told(session) == ["Find giant and pan in the main deck and put them on the table. Shuffle that deck."]
    assert saved().moves[-2:] == ["draw giant", "draw pan"]


@pytest.mark.parametrize(("drawn", "last"), [("nope", "cancel infection"), ("axe", "infect bob")])
def test_a_raised_location_draws_before_anything_acts(drawn, last):
    session = refereed("explore", "location woods", "draw infection", "infect bob")
    fix(session, "woods", value=2)
    assert told(session) == ["Move infection from bob to the table."]
    session.play(f"draw {drawn}")
    assert saved().moves[-1] == last


def test_a_roll_is_made_again_if_its_candidates_have_changed():
    session = refereed(
        "explore", "location a4", "draw nope", "draw break", "draw fireworks", "draw axe", "cancel break"
    )
    session.replace_entry(session.entries()[-1].move, "infection")
    assert told(session) == ["Turn break upright again."]
    assert saved().prompt.kind == "cancel"


def test_undo_takes_back_a_replacement_and_then_the_last_card():
    session = refereed("explore", "location a3", "draw ghoul", "draw axe", "draw pan")
    session.replace_entry(session.entries()[1].move, "giant")
    session = RefereeSession.resume(session.file)
    session.undo()
    assert saved().position()["table"] == ["ghoul", "axe", "pan"]
    session.undo()
    assert saved().position()["table"] == ["ghoul", "axe"]
    assert told(session) == ["Put the last card that you drew back on top of the main deck."]


def test_a_card_that_was_sent_back_does_not_enter_again_by_itself():
    session = refereed("explore", "location a3", "draw infection", "draw ghoul", "draw axe")
    session.replace_entry(session.entries()[0].move, "a2")
    assert told(session) == ["Shuffle axe back into the main deck."]
    session.replace_entry(session.entries()[0].move, "a3")
    assert saved().prompt.kind == "draw"


def test_what_is_still_to_do_stands_through_corrections_and_a_replaced_hero():
    session = refereed()
    set_up = ["Shuffle the other characters into the main deck.", "Lay down 4 locations and one escape, face down."]
    assert told(session) == ["Put bob in the group.", *set_up]
    fix(session, "ann", value=4)
    session.replace_entry(1, "cal")
    assert (told(session, "earlier"), told(session)) == (set_up, [])


def test_a_fight_is_fought_again_if_it_is_corrected_before_the_camp():
    session = refereed("explore", "location woods", "draw giant", "fight")
    fix(session, "ann")
    assert saved().prompt.kind == "die"
    fix(session, "giant", value=5)
    assert told(session) == ["Move giant from the zombie pile to the table."]
    session.play("fight")
    assert saved().position()["fights"] == [["woods", 5, 5]]


def test_undo_of_the_ending_says_how_to_bring_the_cards_back():
    session = refereed(
        "explore", "location woods", "draw ghoul", "fight", "escape boat", levels=1, locations_per_level=1
    )
    session.undo()
    assert told(session) == ["Turn the escape face down again."]


def test_a_card_that_is_added_at_a_call_answers_it():
    session = refereed("explore", "location woods", "draw ghoul", "fight", "explore", "location lane", "draw howler")
    ogre = corrections.with_card(session.deck, "", "en", {"name": "Ogre", "type": "zombie", "value": "3"})
    session.amend(ogre, "ogre")
    position = saved().position()
    assert (position["called"], position["piles"]["zombies"]) == (["ogre"], ["ghoul"])
    assert "ogre" not in position["piles"]["main"]


def test_a_scavenged_card_stays_on_the_table_while_an_earlier_one_acts():
    session = refereed("explore", "location woods", "draw ghoul", "scavenge", "draw axe", scavenge=2)
    session.replace_entry(session.entries()[1].move, "infection")
    assert told(session) == []
    assert told(session, "notes")[1] == "Leave axe face up for now."
    session.play("infect ann")
    assert saved().moves[-3:] == ["infect ann", "scavenge", "draw axe"]


def test_a_save_with_revisions_opens_whole_and_is_undone_step_by_step():
    Path("game.json").write_bytes((SAMPLES / "revised-format-1.json").read_bytes())
    session = RefereeSession.resume(SaveFile(Path("game.json")))
    assert session.record.as_json() == json.loads(Path("game.json").read_bytes())
    assert told(session) == ["Move Infection from Nurse to the table."]
    tables = []
    for _ in range(4):
        session.undo()
        tables.append(saved().position()["table"])
    assert tables == [["ogre", "axe"], ["infection", "ogre", "axe"], ["crawler", "ogre", "axe"], ["crawler", "ogre"]]


def test_a_correction_in_a_visit_that_the_first_release_amended_is_made_at_camp_and_undone():
    Path("game.json").write_bytes((ROOT / "tests/release/home/saves/4181c18963e2.json").read_bytes())
    session, before = RefereeSession.resume(SaveFile(Path("game.json"))), saved().record()
    fix(session, "forest", value=1)
    assert ([it["at"] for it in saved().record()["amendments"]], saved().prompt.kind) == ([6, 6, 10, 10], "fight")
    session.undo()
    assert saved().record() == before


@pytest.mark.parametrize("key", ["revisions", "instructions", "re_enter"])
@pytest.mark.parametrize("value", [7, [7], [{"until": "x"}], [["draw"]], {"now": 3}])
def test_a_damaged_note_in_a_save_is_passed_over(key, value):
    Path("bad.json").write_text(json.dumps(refereed("explore").record.as_json() | {key: value}), "utf-8")
    session = RefereeSession.resume(SaveFile(Path("bad.json")))
    assert (told(session), session.undo(), session.record.moves) == ([], True, ["hero ann", "hero bob"])
