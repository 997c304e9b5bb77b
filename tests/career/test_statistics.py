"""The rule for what counts, and as whose."""

import shutil
from pathlib import Path

import pytest

import deadend
from deadend.career import results, statistics
from deadend.career.statistics import Verdict, verdict
from deadend.engine.house_rules import CHOOSABLE, Rules
from deadend.play.saved_games import SavedGames
from deadend.records.record import Record
from deadend.rulesets.difficulty import DIFFICULTIES
from deadend.view.career import standings
from deadend.view.narrator import Narrator
from deadend.view.table.choices import choices
from deadend.words.catalogue import LANGUAGES, Words
from tests.tiny import ROOT

DECK = deadend.load_deck()
LOST, WON = 4, 7  # deals of one level, as the suggested moves play them


def begin(seed=WON, *moves, **rules):
    saves = SavedGames()
    session = saves.open(saves.add(Record(DECK, Rules(**{"levels": 1} | rules), seed)))
    if moves:
        session.play(*moves)
    return session


def finish(session):
    while not session.over:
        session.play(str(choices(Narrator(DECK, "en"), session.state)[0].move))
    return session


def imported(data):
    return SavedGames().open(SavedGames().import_file(data, "game.json").name)


def delete(session):
    SavedGames().delete(session.file.path.stem)


def counted():
    SavedGames().catch_up()
    games = filter(None, statistics.counted().values())
    return [("won" if it.won else "lost") + " assisted" * it.assisted for it in games]


@pytest.fixture
def elsewhere(monkeypatch):
    """Returns a function that plays in another home folder, and returns the export of its game."""

    def elsewhere(play):
        with monkeypatch.context() as patch:
            patch.setenv("DEADEND_HOME", "elsewhere")
            return play().record.as_bytes()

    return elsewhere


def test_a_game_counts_once_as_it_first_ends_and_says_so_after_an_undo():
    session = finish(begin(LOST))
    export = session.record.as_bytes()
    session.undo()
    assert (verdict(session), statistics.giving_up_counts(session)) == (Verdict.ALREADY_LOST, False)
    assert verdict(finish(session)) == Verdict.UNAIDED
    delete(session)
    assert (verdict(imported(export)), counted()) == (Verdict.UNAIDED, ["lost"])


def test_a_reset_is_not_undone_by_saves_or_imports():
    session = finish(begin())
    SavedGames().reset_statistics()
    assert (verdict(session), counted()) == (Verdict.BEFORE_RESET, [])
    delete(session)
    imported(session.record.as_bytes())
    assert counted() == []


@pytest.mark.parametrize("give_up", [delete, lambda session: session.concede()], ids=["delete", "concede"])
@pytest.mark.parametrize(
    ("moves", "undo", "results"),
    [((), False, []), (["explore"], False, ["lost"]), (["explore"], True, ["lost assisted"])],
)
def test_giving_up_is_a_loss_once_a_location_has_been_seen_and_the_warning_agrees(give_up, moves, undo, results):
    session = begin(WON, *moves)
    if undo:
        session.undo()
    for warning in (standings.concede_warning, standings.delete_warning):
        assert ("counts as a loss" in warning(Words("en"), session)) == bool(results)
    give_up(session)
    assert counted() == results


def test_a_game_conceded_before_its_first_location_says_that_it_does_not_count():
    session = begin()
    session.concede()
    assert verdict(session) == Verdict.NOT_STARTED


@pytest.mark.parametrize(
    ("meanwhile", "result"),
    [(lambda it: None, "won"), (lambda it: it.play("fight"), "won assisted"), (lambda it: it.undo(), "won assisted")],
    ids=["nothing", "played on", "undone"],
)
def test_importing_a_deleted_game_takes_its_loss_back(meanwhile, result):
    session = begin(WON, "explore")
    export = session.record.as_bytes()
    meanwhile(session)
    delete(session)
    assert len(counted()) == 1
    session = imported(export)
    assert counted() == []
    finish(session)
    assert counted() == [result]


@pytest.mark.parametrize("play", [lambda: finish(begin()), lambda: begin(WON, "explore")], ids=["finished", "open"])
def test_a_friends_game_never_counts_and_gives_its_deal_away(elsewhere, play):
    export = elsewhere(play)
    for _ in range(2):
        session = finish(imported(export))
        assert (verdict(session), counted()) == (Verdict.IMPORTED, [])
        delete(session)
    assert verdict(begin()) == Verdict.DEAL_SEEN


def test_a_friends_deal_with_no_location_turned_over_is_the_players_own(elsewhere):
    finish(imported(elsewhere(begin)))
    assert counted() == ["won"]


def test_a_game_that_comes_back_finished_from_elsewhere_is_assisted(elsewhere):
    export = begin(WON, "explore").record.as_bytes()
    imported(elsewhere(lambda: finish(imported(export))))
    assert (counted(), len(list(SavedGames().labels()))) == (["won assisted"], 1)


def test_resuming_a_file_follows_the_rule_for_imports(run, elsewhere):
    Path("friend.json").write_bytes(elsewhere(lambda: begin(LOST, "explore")))
    run("play", "--resume", "friend.json", "--save", "friend.json", typed="\n" * 40)
    assert counted() == []
    run("play", "--seed", 1, "--save", "own.json", typed="explore\n")
    run("play", "--resume", "own.json", "--save", "own.json", typed="concede\ny\n")
    assert counted() == ["lost"]
    session = begin(WON, "explore")
    Path("older.json").write_bytes(session.record.as_bytes())
    session.play("fight")
    run("play", "--resume", "older.json", typed="\n" * 40)
    assert counted() == ["lost", "won assisted"]


def test_deleting_one_of_two_copies_gives_nothing_up():
    session = begin(WON, "explore")
    shutil.copy(session.file.path, session.file.path.with_stem(f"{session.record.id}-2"))
    delete(session)
    assert counted() == []


def test_a_deal_seen_before_is_assisted_even_after_deleting_and_resetting():
    delete(finish(begin()))
    SavedGames().reset_statistics()
    session = begin(group_limit=4)
    assert verdict(session) == Verdict.DEAL_SEEN
    assert (verdict(finish(session)), counted()) == (Verdict.ASSISTED, ["won assisted"])
    assert verdict(begin(**DIFFICULTIES["survival"])) == verdict(begin(LOST)) == Verdict.UNAIDED


def test_a_look_ahead_in_a_second_game_makes_the_first_assisted():
    first, second = begin(WON, "explore"), begin()
    assert verdict(first) == Verdict.UNAIDED
    second.play("explore", "fight")
    finish(first)
    assert counted() == ["won assisted"]


def test_the_deals_of_the_first_releases_saves_have_been_seen(home):
    shutil.copytree(ROOT / "tests" / "release" / "home", home)
    before = statistics.counted()
    assert (verdict(begin(4)), verdict(begin(5))) == (Verdict.DEAL_SEEN, Verdict.UNAIDED)
    after = statistics.counted()
    assert [it and it[:6] for it in after.values()] == [it and it[:6] for it in before.values()]
    assert any(it.score and it.heroes for it in after.values() if it)  # which their saves still tell


def test_a_hint_is_help_only_where_there_is_a_choice():
    forced, free = begin(), begin(LOST, choose=["hero"])
    for session in (forced, free):
        session.assist()
    assert (verdict(forced), verdict(free)) == (Verdict.UNAIDED, Verdict.ASSISTED)


def test_streaks_are_kept_by_difficulty_and_apart_from_assisted_games(run):
    won = results.Result("classic", "book", False, False, True, 5)
    lost = won._replace(won=False, level=2)
    played = [won._replace(difficulty="survival"), won, won, won._replace(assisted=True), None, lost, won]
    assert standings.tables(Words("en"), results.standings(played), str.capitalize) == {
        "Played unaided": [
            ["Classic", "By the book", "4", "3 (75%)", "1", "2", "4.2 (best 5)"],
            ["Classic", "Survival", "1", "1 (100%)", "1", "1", "5.0 (best 5)"],
        ],
        "Played with help": [["Classic", "By the book", "1", "1 (100%)", "1", "1", "5.0 (best 5)"]],
    }
    begin(WON, "explore", levels=5, **DIFFICULTIES["gentle"]).concede()
    assert "Safety in numbers 1 0 (0%)" in run("stats").text


@pytest.mark.parametrize("content", ["[1", '{"format": 1, "games": {"a": 3}}', '{"format": 1, "deals": []}'])
def test_damaged_results_are_kept_until_set_aside_and_then_counted_again(run, home, elsewhere, content):
    imported(elsewhere(lambda: finish(begin())))
    (home / "results-damaged.json").write_text("earlier", "utf-8")
    (home / "results.json").write_text(content, "utf-8")
    assert verdict(finish(begin(LOST))) == Verdict.UNREADABLE
    assert "deadend stats --set-aside" in run("stats", "--reset").err
    assert "kept as results-damaged-2.json" in run("stats", "--set-aside").text
    assert "nothing was set aside" in run("stats", "--set-aside").text
    assert (home / "results-damaged-2.json").read_text("utf-8") == content
    assert counted() == ["lost"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verdict_and_pick_has_its_words(language):
    assert {*(f"counting.{it}" for it in Verdict), *(f"pick.{it}" for it in CHOOSABLE)} <= set(Words(language).texts)
