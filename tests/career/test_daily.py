"""The deal of the day."""

import time
from datetime import date, datetime
from functools import partial

import pytest

from deadend import load_deck
from deadend.career import daily, statistics
from deadend.career.programme import Programme
from deadend.dealing import days
from deadend.play import backup
from deadend.play.restoring import restore
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.view.career import calendar, ending
from deadend.words.catalogue import Words
from tests.playing import DECK, finished, given_up, played_out, saved, set_day

EN, TODAY = Words("en"), date(2026, 12, 25)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    set_day(monkeypatch)


def todays(game="book", **changes):
    record = daily.daily_record(DECK, game)
    vars(record).update(changes)
    return record


def ids():
    return {day: {game: it.id for game, it in games.items()} for day, games in daily.tries(Programme()).items()}


def test_each_game_has_one_try_and_what_follows_is_practice():
    first = given_up(todays())
    assert ending.sequel(EN, first, Programme()).daily == "road"
    again, other = finished(todays()), given_up(daily.daily_record(load_deck("road"), "deck"))
    assert ids() == {TODAY: {"book": first.record.id, "road": other.record.id}}
    assert [result.assisted for result in SavedGames().results()] == [False, True, False]
    assert [daily.day_practised(it) for it in (first, again, other)] == [None, TODAY, None]
    assert ending.sequel(EN, first, Programme()).daily == ""


def test_a_try_begins_at_its_first_location_and_deleting_it_gives_no_other():
    unseen = saved(Session(todays()))
    assert (statistics.day_tried(unseen), ids()) == (TODAY, {})
    unseen.play("explore")
    SavedGames().delete(unseen.record.id)
    assert statistics.day_tried(finished(todays())) is None
    assert calendar.summary(EN, daily.tries(Programme())[TODAY]["book"]) == "Lost on level 1 · 0 points"


def test_a_try_may_end_on_a_later_day_but_not_begin_on_another(monkeypatch):
    begun, unbegun = saved(Session(todays())), todays("survival")
    begun.play("explore")
    set_day(monkeypatch, 1)
    played_out(begun)
    given_up(unbegun)
    given_up(todays(seed=20261227))
    assert ids() == {TODAY: {"book": begun.record.id}}


@pytest.mark.parametrize("whose", [{"imported": True}, {"mode": "bot"}])
def test_somebody_elses_game_is_not_the_try_but_gives_the_deal_away(whose):
    given_up(todays(**whose))
    assert ids() == {}
    given_up(todays())
    assert calendar.summary(EN, daily.tries(Programme())[TODAY]["book"]).endswith("assisted")


def test_a_streak_takes_any_finished_try_and_lasts_until_a_day_is_missed(monkeypatch):
    for day in (-9, -8, -7, -2, -1):
        set_day(monkeypatch, day)
        given_up(todays("survival" if day == -8 else "book"))
    streaks = []
    for day in (-1, 0, 1):
        set_day(monkeypatch, day)
        streaks.append(daily.streak(daily.tries(Programme())))
    assert streaks == [(2, 3), (2, 3), (0, 3)]


def test_a_streak_goes_on_from_survival_to_the_long_road(monkeypatch):
    set_day(monkeypatch, -1)
    given_up(todays("survival"))
    set_day(monkeypatch)
    given_up(daily.daily_record(load_deck("road"), "deck"))
    assert daily.streak(daily.tries(Programme())) == (2, 2)
    assert calendar.month(EN, "", Programme(), daily.tries(Programme())).games == ["book", "road", "survival"]


def test_a_past_day_is_practice_which_counts_as_a_game_and_for_no_streak():
    session = given_up(daily.daily_record(DECK, "book", date(2026, 12, 24)))
    assert (session.record.seed, ids(), len(SavedGames().results())) == (20261224, {}, 1)
    assert "practice at the deal of 24 December 2026" in ending.sequel(EN, session, Programme()).text


def test_a_site_offers_the_own_rules_of_its_deck_where_it_has_some():
    offered = [Programme(load_deck(name)).offered for name in ("road", "moonbase")]
    assert offered == [("book", "deck"), ("book", "survival")]


def test_a_backup_adds_days_and_never_replaces_a_try_that_ended_first(monkeypatch):
    set_day(monkeypatch, -1)
    yesterdays = given_up(todays())
    set_day(monkeypatch)
    finished(todays())
    data = backup.backup_bytes()
    monkeypatch.setenv("DEADEND_HOME", "other")
    monkeypatch.setattr(days, "time", partial(int, days.now() - 60))
    own = given_up(todays())
    restore(data)
    assert ids() == {TODAY: {"book": own.record.id}, date(2026, 12, 24): {"book": yesterdays.record.id}}
    assert [result.ended for result in SavedGames().results()] == sorted(it.ended for it in SavedGames().results())


def test_a_reset_clears_the_calendar_but_for_a_try_in_progress():
    given_up(todays("survival"))
    (begun := saved(Session(todays()))).play("explore")
    SavedGames().reset_statistics()
    assert ids() == {TODAY: {"book": begun.record.id}}


@pytest.mark.parametrize(
    ("wanted", "shown"),
    [("2026-01", ("January 2026", "", "2026-02")), ("2027-01", ("December 2026", "2026-11", "")), ("x", None)],
)
def test_the_calendar_runs_from_the_first_deal_to_today(wanted, shown):
    month = calendar.month(EN, wanted, Programme(), {})
    assert (month.name, month.earlier, month.later) == (shown or ("December 2026", "2026-11", ""))
    assert calendar.next_deal(EN).endswith("in about 12 hours.")


def test_the_terminal_plays_either_game_of_the_day(run):
    assert "Deal of the day" in run("play", "--daily", typed="explore\n").text
    assert "deadend play --daily --deck road" in run("play", "--daily", typed="concede\ny\n").text
    assert "2026-12-25 Lost on level 1 · 0 points Not played" in run("stats").text
    assert "is practice" in run("play", "--daily").text
    assert "Deal of the day" in run("play", "--daily", "--difficulty", "survival").text
    assert "could come along" in run("play", "--daily", "--deck", "road").text
    assert "This is the deal of 1 March 2026" in run("play", "--daily", "2026-03-01").text
    assert "is not a day from 2026-01-01 to 2026-12-25" in run("play", "--daily", "2026-12-26").err
    assert "not one of book, survival" in run("play", "--daily", "--difficulty", "gentle").err


@pytest.fixture
def los_angeles(monkeypatch):
    """Returns a function that sets the clock to a time there."""
    with monkeypatch.context() as there:
        there.setenv("TZ", "PST8")
        time.tzset()
        yield lambda *when: there.setattr("deadend.dealing.days.time", lambda: datetime(*when).timestamp())
    time.tzset()


def test_the_day_is_the_players_own(los_angeles):
    for when in (2026, 12, 21, 9), (2026, 12, 22, 21):
        los_angeles(*when)
        assert given_up(todays()).record.seed == 20261200 + when[2]
    assert daily.streak(daily.tries(Programme())).now == 2
    assert "in about 3 hours" in calendar.next_deal(EN)


def test_a_game_dealt_just_before_midnight_is_that_days_try_but_one_typed_in_later_is_not(los_angeles):
    los_angeles(2026, 12, 21, 23, 59, 50)
    session = saved(Session(todays()))
    los_angeles(2026, 12, 22, 0, 0, 10)
    given_up(todays("survival", seed=20261221))
    session.play("explore")
    assert ids() == {date(2026, 12, 21): {"book": session.record.id}}
