"""The ladder of nights."""

from types import SimpleNamespace

import pytest

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.career import ladder, statistics
from deadend.career.programme import Programme
from deadend.career.results import Result
from deadend.play import backup
from deadend.play.restoring import restore
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.rulesets.difficulty import rules_for
from deadend.view.career import ending, nights
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words
from tests.playing import DECK, ending_as, given_up, played_out

EN = Words("en")


def night(number=None, **changes):
    record = ladder.night_record(DECK, number)
    vars(record).update({"seed": 1000 * len(statistics.counted())} | changes)
    return record


def note_wins(*numbers):
    with statistics.FILE.editing() as content:
        for n in numbers:
            result = Result("classic", f"night-{n}", False, False, True, 5, 900, 1, ladder=True)
            content.setdefault("games", {})[f"game{len(content.get('games', {}))}"] = result._asdict()


def current():
    return ladder.current(ladder.nights(DECK)).number


def sequel(session):
    return ending.sequel(EN, session, Programme())


def test_a_win_opens_the_next_night_and_a_loss_invites_the_same_one():
    with pytest.raises(BadInput, match="night 2 is not open yet"):
        night(2)
    assert (sequel(given_up(night())).night, current()) == (1, 1)
    invitation = sequel(ending_as("won", night()))
    assert (invitation.night, current()) == (2, 2)
    assert nights.twist(Narrator(DECK, "en"), "night-2") in invitation.text
    assert nights.state(EN, ladder.nights(DECK)[0]).startswith("Won unaided · 2 tries · best score")
    assert ladder.current(ladder.nights(load_deck("moonbase"))).number == 1


def test_a_win_with_help_opens_the_next_night_but_sets_no_best():
    ending_as("won", night(assisted=True))
    assert (nights.state(EN, ladder.nights(DECK)[0]), current()) == ("Won with help · 1 try", 2)


def test_a_night_from_new_game_or_from_a_friend_opens_nothing():
    assert "outside the ladder" in sequel(ending_as("won", Record(DECK, rules_for("night-1", None), 0))).text
    assert sequel(ending_as("won", night(imported=True))) == ending.Sequel()
    assert current() == 1


def test_only_a_games_first_ending_can_open_a_night():
    won = ending_as("won", night(imported=True)).record
    record = night(seed=won.seed)
    given_up(record.copy())
    session = played_out(Session(record))
    statistics.track(session)
    assert (session.status, current()) == ("won", 1)
    assert "first ending counts" in sequel(session).text


def test_no_night_is_skipped_and_the_tenth_is_the_last():
    note_wins(3, 1, 2)
    assert current() == 3
    note_wins(*range(3, 11))
    assert sequel(SimpleNamespace(record=night(), status="won"))[:3] == (EN("nights.dawn"), "nights", 0)
    assert (current(), all(it.won for it in ladder.nights(DECK))) == (10, True)


def test_the_ladder_goes_with_a_reset_and_comes_back_with_a_backup():
    note_wins(1, 2)
    data = backup.backup_bytes()
    SavedGames().reset_statistics()
    assert current() == 1
    restore(data)
    assert current() == 3


def test_the_terminal_goes_on_with_the_night_in_progress(run):
    assert nights.twist(Narrator(DECK, "en"), "night-1") in run("play", "--night", typed="explore\n").text
    run("play", "--night", 1)
    assert len(list(SavedGames().labels())) == 1
    assert "not open yet" in run("play", "--night", 2).err
    assert "--night: cannot be given with --seed" in run("play", "--night", "--seed", 1).err
