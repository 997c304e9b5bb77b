from deadend.career.first_game import FIRST_DEAL, is_first_game
from deadend.decks.library import load_deck
from deadend.engine.house_rules import Rules
from deadend.records.record import Record
from tools.first_deal import LATEST_VISIT, LESSONS, always_reaches, suggested_game

LOST_ON_LEVEL_ONE = 4


def test_whatever_a_beginner_taps_it_lasts_into_the_second_level():
    box = load_deck("classic").box
    assert always_reaches(box, FIRST_DEAL, 2)
    assert not always_reaches(box, LOST_ON_LEVEL_ONE, 2)


def test_the_suggested_moves_soon_bring_every_lesson_and_win():
    end, came = suggested_game(load_deck("classic").box, FIRST_DEAL)
    assert max(came[lesson] for lesson in LESSONS) <= LATEST_VISIT
    assert end.outcome == "won"


def test_another_deck_deal_or_rule_is_not_the_first_game():
    classic = load_deck("classic")
    assert is_first_game(Record(classic, Rules(), FIRST_DEAL))
    assert not is_first_game(Record(classic, Rules(), FIRST_DEAL + 1))
    assert not is_first_game(Record(classic, Rules(levels=2), FIRST_DEAL))
    assert not is_first_game(Record(load_deck("moonbase"), Rules(), FIRST_DEAL))
