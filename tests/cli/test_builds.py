"""The choices of sections 9 and 10 in the terminal."""

from deadend.cli.terminal.screen import Screen
from tests.cli.test_terminal import moves, resume
from tests.tiny import Script, card

CARDS = [
    card("bolt", "event", ability="on use: kill chosen", name_en="Bolt"),
    card("orc", "zombie", 7, count=2, name_en="Orc", name_es="Orco"),
    card("toll", "location", 1, "on arrive: pay 1 then draw 1"),
    card("monk", "character", 2, "on camp: supplies 2"),
    card("oath", "perk", ability="starting; +3"),
]


def test_a_target_is_typed_by_its_name_in_either_language(run):
    script = Script("ann", "bob", cards=CARDS).win("bolt").visit("orc", "ghoul").play("use bolt")
    out = resume(run, script, "orco\n").out
    assert "Orc  (zombies 8 → 1, wins 8 to 1)" in out
    assert "oath +3" in out
    assert moves()[-1] == "target orc"


def test_a_camp_ability_is_typed_by_its_card_and_an_option_by_a_word(run):
    script = Script("ann", "monk", cards=CARDS, supplies=4)
    resume(run, script, "monk\n")
    assert moves()[-1] == "use monk"
    out = resume(run, script.play("use monk", "explore", "location toll"), "decline\n").out
    assert "Pay 1 supply, then draw 1 more card  (supplies 2 → 1)" in out
    assert "option 0" in moves()


def test_a_name_that_fits_several_seats_asks_which(run):
    script = Script("ann", "bob", group_limit=2, replace=True).win("cal")
    out = resume(run, script, "cal\ncal bob\n").out
    assert "Waiting for a seat" in out
    assert "That could be 2 or 3." in out
    assert "Survival" not in out
    assert moves()[-1] == "seat cal bob"


def test_a_person_hands_out_the_weapons_with_one_choice_and_a_script_names_each_move(run, monkeypatch):
    script = Script("ann", "cook", replace=True).win("axe", "pan")
    assert "Hand out" not in resume(run, script, "").out
    monkeypatch.setattr(Screen, "interactive", property(lambda _: True, lambda *_: None), raising=False)
    out = resume(run, script, "2\nundo\n").out
    assert "2  Hand out the weapons  (group 7 → 12)" in out
    assert "Group (2 of 3 seats): 12" in out
    assert moves()[-1] == "fight"
