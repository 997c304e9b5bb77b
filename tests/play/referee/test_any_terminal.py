import pytest

import deadend
from deadend.play.referee import learned_box

START = ("character 2 Ana", "redneck", "3", "explore")


def typed(run, *lines, more=()):
    outcome = run("referee", "--deck", "any", "--save", "game.json", *more, typed="\n".join([*lines, ""]))
    assert (outcome.status, outcome.err) == (0, "")
    return " ".join(outcome.out.split()), deadend.load_game("game.json")


@pytest.mark.parametrize(
    "lines",
    [
        ("location 4", "zombie 3", "extra-zombie 2", "weapon 2", "vaccine"),
        ("localización 4", "Zombi 3", "zombie extra 2", "arma +2", "vacuna"),
        ("location location-4", "draw zombie-3", "draw extra zombie 2", "draw weapon-2", "draw vaccine"),
    ],
)
def test_a_card_is_its_type_and_number_in_either_language(run, lines):
    out, game = typed(run, *START, *lines)
    assert game.position()["table"] == ["zombie-3", "extra-zombie-2", "weapon-2", "vaccine"]
    assert game.position()["totals"] == [5, 5]
    assert "Ana 2 · Redneck 3 Zombies: 5 · Zombie 3 · Extra zombie 2 " in out


def test_a_line_that_answers_no_question_is_taken_for_what_it_is(run):
    _, game = typed(run, "doctor", "pilot 4", "nurse 2", "explore", "forest 1")
    assert game.moves == ["hero pilot", "hero nurse", "explore", "location forest"]
    assert learned_box.load().deck.row("nurse")["ability"] == "medic 1"


def test_a_refused_card_is_explained_and_asked_for_again(run):
    out, game = typed(run, *START, "zombie 2", "location 2", "ana", "character 5 Ana", "ogre", "group +1", "hint")
    for cause in ("cannot turn up here", "Ana should be in the group", "another type or number", "No card is called"):
        assert cause in out
    assert "only before a fight" in out
    assert "what lies face down is unknown" in out
    assert game.moves[-1] == "location location-2"


def test_an_ability_is_picked_and_a_note_is_applied_by_hand(run):
    teaching = ("fix ana", "1", "2", "Mill", "fix ana", "9", "Shouts")
    out, game = typed(run, *START, *teaching, "mill 1", "zombie 1", "replace 1 zombie 9", "group +3", "zombies -1")
    assert "Ana: Shouts" in out
    assert game.position()["totals"] == [10, 8]


def test_the_owner_says_when_a_deck_has_run_out(run):
    rule = ("--rule", "locations_per_level=1")
    out, game = typed(run, *START, "location 1", "zombie 1", "", "", "empty", "", "location 2", "empty", more=rule)
    assert "If too few locations are left, type: empty" in out
    assert "Shuffle the discards and the zombie pile" in out
    assert game.moves[-4:] == ["shuffle-locations", "explore", "location location-2", "shuffle"]
