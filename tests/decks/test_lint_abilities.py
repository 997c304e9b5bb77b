"""Warnings of abilities that can never do anything."""

import pytest

from deadend.decks.checks import cell_of, deck_from_json
from deadend.decks.lint.warnings import lint
from deadend.words.catalogue import Words
from tests.decks.small import clean

NO_INFECTION = {"infection": "swap", "doctor": "immune", "vaccine": "on draw: draw 1"}
ALL_IMMUNE = {"cop": "immune", "girl": "immune", "doctor": "immune"} | NO_INFECTION
BREAKS = {"no": "break"}


def warnings(abilities, **rules):
    cards = [card | {"ability": abilities.get(card["id"], card["ability"])} for card in clean()]
    found = lint(deck_from_json("small", cards, {"rules": rules}))
    assert all(problem.say(Words("es")) != problem.say(Words("en")) for problem in found)
    return [(cell_of(problem)[1], Words("en").say(problem.cause)) for problem in found]


@pytest.mark.parametrize(
    ("abilities", "rules", "told"),
    [
        ({"jail": "on win: supplies 2"}, {}, "“supplies 2”: this does nothing in a game without supplies"),
        ({"boat": "on arrive: supplies 1 then heal 1"}, {}, "without last stands"),
        ({"boat": "on arrive: draw 1"}, {"stand": 5, "levels": 1}, "none after its escape"),
        ({"axe": "+1 per level"}, {"levels": 1}, "one level"),
        ({"axe": "+1 per ally"}, {"group_limit": 1}, "one seat"),
        ({"axe": "+1 with axe"}, {"group_limit": 1}, "one seat"),
        ({"axe": "+1 against walker doctor"}, {}, "“Doctor” is never on the other side"),
        ({"walker": "+1 against howler"}, {}, "“+1 against Howler”: “Howler” is never on the other side"),
        ({"walker": "+1 with axe"}, {}, "“Axe” is never on the same side"),
        ({"doctor": "immune; +1 with walker"}, {}, "never on the same side"),
        ({"cop": "+1 against cop"}, {}, "no other copy of “Police Officer”"),
        ({"cop": "on loss: gain cop"}, {}, "no other copy to gain"),
        ({"cop": "on draw: heal 1"}, {"starting_heroes": 3}, "every character starts as a hero"),
        ({"jail": "on win: gain girl"}, {"starting_heroes": 3}, "every character starts as a hero"),
        ({"no": "scouting; on draw: heal 1"}, {}, "solo play leaves the card out"),
        ({"jail": "on win: heal 1"} | NO_INFECTION, {}, "no card of the deck infects"),
        ({"jail": "on win: infect 1"} | ALL_IMMUNE, {}, "every character is immune"),
        ({"axe": "sturdy"}, {}, "no card of the deck breaks weapons"),
        ({"axe": "sturdy"} | BREAKS, {}, "every weapon is sturdy"),
        ({"axe": "sturdy", "jail": "on loss: break 1"}, {}, "every weapon is sturdy"),
        ({"jail": "on arrive: boost 0"}, {}, "“boost 0”: with 0"),
        ({"jail": "on win: heal 1; on win: heal 1"}, {}, "“on win: heal 1” is written twice"),
    ],
)
def test_what_can_never_happen_gets_one_warning(abilities, rules, told):
    ((column, said),) = warnings(abilities, **rules)
    assert column == "ability"
    assert told in said


@pytest.mark.parametrize(
    ("abilities", "rules"),
    [
        ({"jail": "on win: supplies 2", "boat": "on arrive: draw 1"}, {"supplies": 3, "stand": 5}),
        ({"cop": "+1 with walker; +1 against girl axe", "walker": "+1 with walker cop; +1 against doctor"}, {}),
        ({"infection": "on draw: infect 1"}, {}),
        ({"axe": "uses 1; on win: gain axe", "no": "on use: gain axe"}, {}),
        ({"cop": "+1 per ally"}, {"group_limit": 1}),
        ({"axe": "+1 per ally", "no": "leader"}, {"group_limit": 1}),
        ({"jail": "on win: gain doctor"}, {"starting_heroes": 3}),
    ],
)
def test_what_can_happen_however_seldom_gets_none(abilities, rules):
    assert warnings(abilities, **rules) == []


def test_a_horde_that_grows_from_nothing_gets_a_warning():
    ((_, said),) = warnings({}, stand_growth=2)
    assert "have no horde" in said


def test_a_warning_knows_its_ability_and_effect():
    cards = [*clean(), {"id": "x", "type": "event", "count": 1, "ability": "swap; on draw: heal 1 then supplies 1"}]
    (facts,) = (it.cause.facts for it in lint(deck_from_json("small", cards)) if it.cause.key == "lint.idle")
    assert (facts["ability"], facts["effect"]) == (1, 1)
