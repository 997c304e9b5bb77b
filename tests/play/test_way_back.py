"""Resetting the statistics and deleting a game say what they cost, and can be undone."""

import pytest

from deadend.career import daily, ladder, results_file, statistics
from deadend.career.programme import Programme
from deadend.cli.terminal.screen import Screen
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import DELETED_KEPT, SavedGames
from deadend.play.session import Session
from deadend.records.record import Record
from tests.playing import DECK, ending_as, given_up, saved, set_day


def test_each_reset_is_undone_in_turn_with_the_ladder_and_the_streak(run, monkeypatch):
    set_day(monkeypatch)
    record = ladder.night_record(DECK)
    record.seed = 1
    ending_as("won", record)
    given_up(daily.daily_record(DECK, "book"))
    before = statistics.counted(), statistics.daily_tries()
    told = run("stats", "--reset").text
    assert "takes all 2 results" in told
    assert "deadend stats --undo-reset" in told
    later = given_up(Record(DECK, Rules(), 5)).record.id
    run("stats", "--reset")
    assert (SavedGames().results(), daily.tries(Programme())) == ([], {})
    assert "1 result is back" in run("stats", "--undo-reset").text
    assert "2 results are back" in run("stats", "--undo-reset").text
    assert statistics.counted() == before[0] | {later: statistics.counted()[later]}
    assert (statistics.daily_tries(), ladder.current(ladder.nights(DECK)).number) == (before[1], 2)
    assert (results_file.last_reset(), "no reset to undo" in run("stats", "--undo-reset").text) == (None, True)


@pytest.mark.parametrize(("answer", "left"), [("y\n", 0), ("\n", 1), ("", 1)])
def test_a_terminal_asks_before_a_reset(run, monkeypatch, answer, left):
    given_up(Record(DECK, Rules(), 5))
    monkeypatch.setattr(Screen, "interactive", property(lambda _: True, lambda *_: None), raising=False)
    assert "Reset the statistics?" in run("stats", "--reset", typed=answer).text
    assert len(SavedGames().results()) == left


def test_a_deleted_game_comes_back_unaided_and_its_loss_goes(run, home):
    (session := saved(Session(Record(DECK, Rules(), 7)))).play("explore")
    (home / "saves" / "torn.json").write_text("{")
    for name in (session.record.id, "torn"):
        assert "deadend games undelete" in run("games", "delete", name).text
    assert len(SavedGames().results()) == 1
    assert [run("games", "undelete").status for _ in range(3)] == [0, 0, 2]
    assert (home / "saves" / "torn.json").read_text() == "{"
    back = SavedGames().open(session.record.id)
    assert (back.record.moves, SavedGames().results()) == (session.record.moves, [])
    assert statistics.verdict(back) == statistics.Verdict.UNAIDED


def test_only_the_last_deleted_games_are_kept():
    saves = SavedGames()
    names = [saves.add(Record(DECK, Rules(), seed)) for seed in range(DELETED_KEPT + 2)]
    for name in names:
        saves.delete(name)
    assert [saves.undelete() for _ in saves.deleted()] == names[:1:-1]
