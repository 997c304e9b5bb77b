from collections import Counter
from itertools import product
from statistics import median

import pytest

import deadend
from deadend.engine.house_rules import Rules
from deadend.engine.lookahead import natural_move
from deadend.engine.prompts import NAMES
from deadend.play.referee.die_table import DieTable
from deadend.play.referee.session import RefereeSession
from deadend.play.session import Session
from deadend.play.settings import change_settings
from deadend.records.record import Record
from tests.play.referee.helpers import refereed, told
from tests.tiny import deck


@pytest.mark.parametrize("copies", [1, 2, 4, 5, 6, 7, 13, 19, 36, 37, 217])
def test_each_die_table_is_fair(copies):
    kinds = list(deck().box.cards.values())[:7]
    candidates = sorted((kinds[n * n % 7] for n in range(copies)), key=kinds.index)
    table = DieTable(candidates)
    picks = {faces: table.pick(faces) for faces in product(range(1, 7), repeat=table.dice)}
    rolls = Counter(picks.values())
    assert len({rolls[card] / weight for card, weight in Counter(candidates).items()}) == 1
    assert rolls[None] < copies
    shown = {faces: row.card for row in table.rows() for faces in picks if row.first <= faces <= row.last}
    assert shown == picks


def test_the_referees_rolls_survive_undo_and_resuming_and_differ_between_games():
    session = refereed("explore", "location woods", "draw giant", "fight")
    rolled = session.roll()
    session.play(rolled)
    session.undo()
    assert session.roll() == RefereeSession.resume(session.file).roll() == rolled
    assert not session.record.assisted
    others = (RefereeSession(Record(deck(), Rules(), moves=session.record.moves.copy(), id=f"g{n}")) for n in range(20))
    assert {other.roll() for other in others} == {"die ann", "die bob"}


def test_with_the_setting_the_referee_always_rolls_and_undo_still_goes_back():
    change_settings(always_roll=True)
    session = refereed("explore", "location woods", "draw giant", "fight")
    assert session.record.moves[-1].startswith("die ")
    session.undo()
    assert session.record.moves[-1] == "draw giant"


def test_a_typical_visit_takes_no_more_entries_than_its_cards_and_three():
    """In the browser an entry is one tap. A visit's cards are its location, those drawn and those called."""
    others = []
    for seed in range(3):
        dealt = Session(Record(deadend.load_deck(), Rules(), seed))
        while not dealt.over:
            dealt.play(str(natural_move(dealt.state)))
        moves = dealt.record.moves
        asked = [moves[entry.moves].split()[0] for entry in RefereeSession(dealt.record).decisions]
        for verb in asked[asked.index("explore") :]:
            others += [0] * (verb in ("explore", "return"))
            others[-1] += verb not in ("location", "draw", "call", "escape")
    assert median(others) <= 3


@pytest.mark.parametrize(
    ("drawn", "asked"),
    [
        (("cal", "dan"), None),
        (("cal", "dan", "doc"), "recruit"),
        (("cal", "wolf"), "recruit"),
        (("infection", "infection"), None),
        (("infection", "ghoul"), "infect"),
        (("nope", "nope", "break", "infection"), None),
        (("nope", "break", "infection"), "cancel"),
    ],
)
def test_a_roll_is_asked_for_only_if_its_result_matters(drawn, asked):
    session = refereed("explore", f"location a{len(drawn)}", *(f"draw {it}" for it in drawn), group_limit=4)
    if not session.state.is_chance():
        session.play("fight")
    assert (NAMES[session.state.prompt] if session.state.is_chance() else None) == asked


def test_a_called_card_is_to_be_fetched_only_if_it_was_rolled():
    session = refereed("explore", "location woods", "draw ghoul", "fight", "explore", "location lane", "draw howler")
    session.play("call ghoul")
    assert told(session) == []
    session.undo()
    session.play(session.roll(), rolled=True)
    assert told(session) == ["Move ghoul from the zombie pile to the table."]
