"""The choices of sections 9 and 10 in the terminal."""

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
