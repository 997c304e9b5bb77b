import json
import shutil
from functools import partial
from pathlib import Path

import pytest

import deadend
from deadend.base.errors import BadInput
from deadend.engine.rules import strength
from deadend.play.referee import any_deck, keypad, learned_box, picked_abilities
from deadend.play.referee.keypad import Keypad
from deadend.play.referee.session import RefereeSession
from deadend.records.save_file import SaveFile
from deadend.rulesets.house_rules import read_rules
from tests.play.referee.helpers import told

SAMPLES = Path(__file__).parents[2] / "samples"


def go_on(session, *lines):
    """Enters lines such as `zombie 3` or `doctor 2`, and plays any other as a move."""
    for line in lines:
        what, *numbers = line.split()
        if what in any_deck.NUMBERED:
            Keypad(session).enter_number(what, int(numbers[0]))
        elif what in any_deck.RULEBOOKS:
            Keypad(session).enter(what, *map(int, numbers))
        else:
            session.play(line)
    return session


def begun(*lines, name="game.json", **rules):
    session = RefereeSession(learned_box.new_game(read_rules(rules)), SaveFile(Path(name)))
    return go_on(session, "character 3", "character 4", *lines)


def learned():
    deck = learned_box.load().deck
    rows = (row for row in deck.cards if any_deck.copies(row) and row["value"])
    return {deck.card_name(row["id"], "en"): row["count"] for row in rows if row["type"] != "character"}


def totals(session):
    return strength.group_total(session.state), strength.zombie_total(session.state)


def test_a_strength_is_asked_for_once_and_again_only_after_an_undo():
    session = begun("explore", "location 3")
    with pytest.raises(BadInput, match="number first"):
        go_on(session, "survivalist")
    go_on(session, "survivalist 2 3")
    assert learned_box.load().deck.row("survivalist")["ability"] == "+3 at forest bunker country-house"
    assert go_on(begun("explore", "location 3", name="next.json"), "survivalist").state.table[0].value == 2
    session.undo()
    assert any_deck.needs_number(session.deck.row("survivalist"))
    assert told(session, "notes") == ["Undone: Survival Expert."]


def test_the_box_keeps_the_most_copies_that_one_deck_has_shown():
    begun("explore", "location 4", "zombie 1", "zombie 1", "zombie 1", "weapon 2", "fight")
    session = begun("explore", "location 3", "zombie 1", "zombie 1", "weapon 2", "fight", name="next.json")
    go_on(session, "explore", "location 3", "shuffle", "zombie 1", "zombie 1")
    assert learned() == {"Location 4": 1, "Location 3": 1, "Location 3 (2)": 1, "Zombie 1": 3, "Weapon 2": 1}
    for _ in range(4):
        session.undo()
    assert learned() == {"Location 4": 1, "Location 3": 1, "Zombie 1": 3, "Weapon 2": 1}
    assert learned_box.load().run_out == []


def test_a_game_leaves_alone_what_the_owner_has_set_in_the_box():
    session = begun("explore", "location 4", "zombie 1")
    learned_box.change(lambda deck: any_deck.with_copies(deck, "zombie-1", 9))
    go_on(session, "zombie 1").undo()
    assert learned()["Zombie 1"] == 9
    learned_box.change(lambda deck: any_deck.with_new_card(deck, "weapon", 2, "Axe"))
    go_on(session, "weapon 2", "weapon 2")
    assert learned()["Axe"] == 1


def test_a_game_goes_on_beside_a_box_that_cannot_be_read(home):
    session = begun("explore")
    (home / "box.json").write_text("{")
    assert go_on(session, "location 4").state.to_draw == 4
    assert (home / "box.json").read_text() == "{"
    with pytest.raises(BadInput, match=r"box\.json"):
        begun(name="next.json")


def test_one_zombie_is_told_from_the_others_of_its_number_and_no_real_card_moves():
    session = begun("explore", "location 3", "zombie 2", "zombie 2", "zombie 2")
    keypad.teach(session, "zombie-2", partial(picked_abilities.with_ability, name="per ally"))
    assert (totals(session), told(session)) == ((7, 8), [])
    assert learned() == {"Location 3": 1, "Zombie 2": 2, "Zombie 2A": 1}
    session.undo()
    assert (totals(session), told(session), learned()) == ((7, 6), [], {"Location 3": 1, "Zombie 2": 3})


def test_a_place_that_an_ability_names_before_it_turns_up_is_not_counted_twice():
    begun("explore", "location 1", "vaccine", "fight")
    session = begun(name="next.json")
    keypad.teach(session, "character-3", partial(picked_abilities.with_unseen_target, name="at", amount=2))
    go_on(session, "explore")
    Keypad(session).enter("location-x", 1)
    assert (totals(session), learned()) == ((9, 0), {"Place of Character 3A": 1})


def test_two_lost_locations_of_one_number_keep_their_own_dead():
    session = begun("explore", "location 2", "zombie 9", "character 1", "fight", "die character-3")
    go_on(session, "explore", "location 2", "fireworks", "character 5", "fight")
    assert told(session)[0] == "Turn Location 2 (2) sideways: you won, and it is cleared."
    assert totals(go_on(session, "return location-2"))[1] == 1


def test_totals_changed_by_hand_decide_the_fight_replay_and_last_for_it_alone():
    session = begun("explore", "location 1", "zombie 9", "group-up", "zombies-down", "zombies-down")
    session.undo()
    go_on(session, "fight", "explore", "location 1")
    assert totals(go_on(session, "zombie 1")) == (7, 1)
    assert deadend.load_game("game.json").position()["fights"] == [["location-1", 8, 8]]
    with pytest.raises(BadInput, match="not a legal move"):
        go_on(session, "zombies-down", "zombies-down")


def test_a_shuffle_keeps_its_place_among_the_cards_when_an_earlier_one_is_replaced():
    session = begun("explore", "location 1", "zombie 1", "fight", "explore", "location 3")
    go_on(session, "weapon 1", "shuffle", "zombie 1")
    Keypad(session, session.entries()[1].move).enter_number("weapon", 5)
    assert session.record.moves[-3:] == ["draw weapon-5", "shuffle", "draw zombie-1"]
    assert told(session) == []


def test_a_called_zombie_that_the_pile_was_not_thought_to_hold_is_taken():
    session = begun("explore", "location 1", "zombie 1", "fight", "explore", "location 1", "extra-zombie 2")
    with pytest.raises(BadInput, match="cannot turn up here"):
        go_on(session, "character 2")
    assert (totals(go_on(session, "zombie 4")), told(session)) == ((7, 6), [])


def test_the_locations_go_back_only_when_the_owner_says_so():
    session = begun("explore", "location 1", "vaccine", "fight", "escape", locations_per_level=1)
    assert told(session)[-1] == "If enough locations are left, lay down 1 location and one escape, face down."
    session.play(keypad.run_out_move(session))
    assert told(session)[1:] == [
        "Shuffle all the locations that you set aside back into their deck.",
        "Lay down 1 location and one escape, face down.",
    ]
    assert not keypad.run_out_move(session)


@pytest.mark.parametrize("command", [("hint",), ("review",), ("play", "--resume")])
def test_nothing_advises_or_deals_from_cards_that_are_unknown(run, command):
    begun()
    outcome = run(*command, "game.json")
    assert (outcome.status, "what lies face down is unknown" in outcome.err) == (2, True)


def test_a_known_deck_takes_none_of_the_owners_moves(run):
    record = deadend.Game().record() | {"moves": ["hero cop", "hero cook", "explore", "location mall", "shuffle"]}
    assert record["format"] == 1
    Path("game.json").write_text(json.dumps(record | {"mode": "referee", "open_box": True}))
    assert "move 5: “shuffle” is not a legal move" in run("replay", "game.json").err


def test_the_samples_of_format_2_and_of_a_box_open_whole(home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "box-format-1.json", home / "box.json")
    session = RefereeSession.resume(SaveFile(Path(shutil.copy(SAMPLES / "refereed-format-2.json", "game.json"))))
    assert [fight[1:] for fight in session.state.fights] == [(8, 8), (5, 2)]
    assert learned() == {"Hospital": 1, "Location 2": 1, "Zombie 9": 1, "Weapon 2": 1}
    assert learned_box.load().deck.row("character-3")["ability"] == "+2 at location-x; note: Shouts."
    while session.undo():
        pass
    assert (session.record.moves, learned()) == ([], {})
