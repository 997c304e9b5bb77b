"""The score, the personal bests, and the figures that follow from results."""

import json

import pytest

from deadend.career import results, score, statistics
from deadend.career.results import Result
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.view.career import ending
from deadend.view.career.history import History
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words
from tests.playing import DECK, ending_as, finished, given_up, played_out, recorded_win
from tests.tiny import SAMPLES

EN = Words("en")
WIN = Result("classic", "book", False, False, True, 5, 900, heroes=["cop", "cook"], fallen=["cook"], survivors=["cop"])
LOSS = Result("classic", "book", False, False, False, 2, 90, place="mall", heroes=["cook"], fallen=["cook"])


def test_a_win_is_scored_by_its_terms_and_its_story_is_kept():
    session = recorded_win()
    terms = [term[1:] for term in score.terms(session.state, session.story)]
    assert terms == [(8, 10), (2, 50), (1, 25), (3, 100), (3, 5)]
    (result,) = SavedGames().results()
    assert (result.score, result.place, result.fallen) == (520, "", ["cheerleader"])
    assert len(result.survivors) == 3
    assert {*result.survivors, "cheerleader"} <= set(result.heroes)
    closest = ending.told(Narrator(DECK, "en"), ending.closest_fight(session.story))
    assert closest.split() == "Subway, on level 2: won 5 to 5.".split()  # noqa: SIM905


def test_giving_up_earns_nothing_for_the_heroes_who_are_left_and_blames_no_place():
    given_up(Record(DECK, Rules(), 7))
    assert [(it.score, it.place, it.survivors) for it in SavedGames().results()] == [(0, "", [])]


def test_a_loss_names_the_place_of_its_last_fight():
    session = ending_as("lost", Record(DECK, Rules(levels=1), 0))
    assert SavedGames().results()[0].place == session.state.fights[-1][0].id


def test_a_best_is_unaided_and_of_one_deck_difficulty_and_way_of_playing():
    higher = WIN._replace(score=2000)
    others = [higher._replace(assisted=True), higher._replace(difficulty="custom"), WIN._replace(score=None), None]
    apart = [LOSS._replace(refereed=True), LOSS._replace(difficulty="deck")]
    assert {kind: it.score for kind, it in results.bests([LOSS, WIN, LOSS, *others, *apart]).items()} == {
        ("classic", "book", False): 900,
        ("classic", "deck", False): 90,
        ("classic", "book", True): 90,
    }


def test_only_the_game_that_holds_the_best_boasts_of_it():
    low = given_up(Record(DECK, Rules(), 0))
    assert ending.best_line(EN, low) == (False, "")
    high = ending_as("won", Record(DECK, Rules(), 1))
    best = (False, f"Your best is {score.score(high.state, high.story)}.")
    assert (ending.best_line(EN, high), ending.best_line(EN, low)) == ((True, "A personal best! It was 0."), best)
    assert ending.best_line(EN, finished(Record(DECK, Rules(), high.record.seed))) == best
    high.undo()
    high.concede()
    assert ending.best_line(EN, high) == best


def test_an_ending_with_another_score_is_not_the_one_that_counted():
    session = finished(Record(DECK, Rules(levels=2), 7))
    with statistics.FILE.editing() as content:
        content["games"][session.record.id]["score"] -= 5
    assert statistics.verdict(session) == statistics.Verdict.ALREADY_WON


def test_the_history_counts_levels_places_and_heroes_even_of_a_deck_that_has_gone():
    history = History(EN, [LOSS, WIN, LOSS, LOSS._replace(deck="gone", level=1)])
    assert [n for _, n in history.endings()] == [1, 2, 0, 0, 0, 1]
    assert [(row.face is None, row.figures) for row in history.places()] == [(False, (2,)), (True, (1,))]
    heroes = [(row.name, *row.figures) for row in history.heroes()]
    assert heroes == [("Police Officer", 1, 1, 0), ("Cook", 3, 0, 3), ("cook", 1, 0, 1)]


def test_a_hero_of_two_decks_is_listed_with_each_decks_title():
    history = History(EN, [LOSS, LOSS._replace(deck="aftermath")])
    assert {row.name for row in history.heroes()} == {"Cook · Classic", "Cook · Aftermath"}


def test_the_curve_follows_the_latest_games_and_stays_small():
    assert History(EN, [WIN] * 5).curve() is None
    assert History(EN, [LOSS] * 5 + [WIN] * 2).curve()[:3] == (5, [(0, 100), (50, 80), (100, 60)], 0.4)
    assert len(History(EN, [WIN, LOSS] * 5000).curve().points) == 121


@pytest.mark.parametrize(("sample", "scores"), [("format-1", [None] * 3), ("with-scores", [None, 520, 40])])
def test_stored_statistics_open_whole(home, run, sample, scores):
    home.mkdir()
    (home / "results.json").write_bytes((SAMPLES / f"results-{sample}.json").read_bytes())
    assert [result.score for result in SavedGames().results()] == scores
    assert "from an earlier version" in run("stats").text


@pytest.mark.parametrize("wrong", [{"score": "9"}, {"ended": 2**60}, {"heroes": [1]}, {"level": 10**9}])
def test_a_result_that_no_page_could_show_is_damage(wrong):
    stored = json.loads(json.dumps(LOSS._replace(ended=1, survivors=[])._asdict()))
    assert (results.is_result(stored), results.is_result(stored | wrong)) == (True, False)


def test_a_bots_score_is_never_stored():
    played_out(session := Session(Record(DECK, Rules(levels=1), 7, mode="bot")))
    statistics.track(session)
    assert SavedGames().results() == []
