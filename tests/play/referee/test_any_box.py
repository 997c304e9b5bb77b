import pytest

from deadend.play.referee import learned_box
from deadend.play.referee.any_deck import copies
from deadend.play.referee.session import RefereeSession
from deadend.records.record import only_record_in
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import read_rules
from tests.play.referee.any_owner import CarelessOwner, Owner, random_box


def by_number(deck):
    found = {}
    for row in deck.cards:
        key = (row["type"], row["value"], row["ability"] if row["type"] == "event" else "")
        found[key] = found.get(key, 0) + (copies(row) if deck.box.is_open else row["count"])
    return {key: number for key, number in found.items() if number}


@pytest.mark.parametrize(("difficulty", "seed"), [("book", 5), ("survival", 1)])
def test_a_table_that_is_moved_only_as_told_plays_an_unknown_box_as_the_engine_plays_it_known(difficulty, seed):
    real, rules = random_box(seed), rules_for(difficulty, None, None)
    first = Owner(real, rules, seed).play()
    second = Owner(real, rules, seed + 1, first).play()
    for owner in (first, second):
        state = RefereeSession(only_record_in(owner.session.record.as_bytes(), "game.json")).state
        assert state.outcome == owner.truth.outcome != ""
        assert [fight[1:] for fight in state.fights] == [fight[1:] for fight in owner.truth.fights]
    assert first.known_taps < first.taps <= 1.3 * first.known_taps
    assert set(second.taps_for_met_cards) == {1}
    box, true = learned_box.load(), by_number(real)
    learned = by_number(box.deck)
    assert all(number <= true[key] for key, number in learned.items())
    is_whole = all(learned.get(key) == number for key, number in true.items() if key[0] != "location")
    assert ("main" in box.run_out) == is_whole == (difficulty == "book")  # the other games are too short


@pytest.mark.parametrize("rules", [{"levels": 1, "extra_cards": 5}, {"levels": 1, "draft": 4, "scout": 2}])
def test_so_does_one_whose_owner_taps_wrong_keys_and_undoes(rules):
    owner = CarelessOwner(random_box(23), read_rules(rules), 23).play()
    assert owner.session.status == owner.truth.outcome
    assert not any(20 <= row["value"] <= 22 for row in learned_box.load().deck.cards)
