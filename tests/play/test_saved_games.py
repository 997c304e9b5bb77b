import json
import shutil
from pathlib import Path

import pytest

import deadend
from deadend.decks.art.choose import picture_name
from deadend.play.saved_games import SavedGames
from deadend.play.settings import Settings, change_settings, load_settings
from tests.tiny import SAMPLES


def names():
    return [label.name for label in SavedGames().labels()]


def test_games_are_listed_exported_deleted_imported_and_conceded(run):
    run("play", "--seed", 7, typed="explore\n")
    (name,) = names()
    assert f"{name} " in run("games", "list").text
    assert run("games", "export", name[:4], "game.json").status == 0
    assert run("games", "export", name, "game.json").status == 2
    run("games", "delete", name)
    assert "no saved games" in run("games").text
    run("games", "import", "game.json")
    run("games", "import", "game.json")
    assert names() == [name]
    assert "Conceded on level 1" in run("games", "concede", name).text
    assert "The group gave up" in run("games", "resume", name).text
    assert [(standing.games, standing.wins) for standing in SavedGames().standings()] == [(1, 0)]
    assert "start again from zero" in run("stats", "--reset").text


def test_an_imported_game_of_our_second_deck_has_its_art_on_a_new_machine(run, monkeypatch):
    run("play", "--deck", "moonbase", "--save", "game.json")
    monkeypatch.setenv("DEADEND_HOME", "elsewhere")
    run("games", "import", "game.json")
    assert picture_name(SavedGames().open(names()[0]).deck, "guard").startswith("own/")


def test_a_name_that_fits_no_game_or_several_is_refused(run):
    for name in ("abc1", "abc2"):
        Path("game.json").write_text(json.dumps(deadend.Game().record(1) | {"id": name}), "utf-8")
        run("games", "import", "game.json")
    assert [run("games", "delete", typed).status for typed in ("abc", "", "../x")] == [2, 2, 2]
    assert len(names()) == 2


def test_conceding_and_a_hint_work_inside_the_terminal_game(run):
    text = run(
        "play",
        "--seed",
        7,
        "--rule",
        "levels=1",
        "--rule",
        "locations_per_level=1",
        "--rule",
        "choose=hero",
        typed="figures\n\n\nexplore\nconcede\n\nconcede\ny\n",
    ).text
    assert "Chance of winning the game after each choice" in text
    assert [(standing.assisted, standing.games, standing.wins) for standing in SavedGames().standings()] == [
        (True, 1, 0)
    ]


def test_bots_do_not_count_and_refereed_games_count_apart(run):
    run("play", "--bot", "steady", "--save", "bot.json")
    run("games", "import", "bot.json")
    run("referee", typed="cop\nnurse\nexplore\nmall\nconcede\ny\n")
    assert [(standing.refereed, standing.games) for standing in SavedGames().standings()] == [(True, 1)]


def test_settings_and_statistics_of_format_1_open_whole(home):
    home.mkdir()
    for name in ("settings", "results"):
        shutil.copy(SAMPLES / f"{name}-format-1.json", home / f"{name}.json")
    assert load_settings() == Settings(
        speed="fast", guide=False, tips_seen=["goal", "fight"], always_roll=True, box="my-classic"
    )
    found = [(it.difficulty, it.refereed, it.games, it.wins, it.levels) for it in SavedGames().standings()]
    assert found == [("book", False, 2, 1, [2, 5]), ("rising", True, 1, 0, [3])]


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 2}'])
def test_settings_that_cannot_be_read_give_the_defaults_and_are_kept(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content, "utf-8")
    assert load_settings() == Settings()
    with pytest.raises(deadend.BadInput, match=r"settings\.json"):
        change_settings(speed="fast")
    assert (home / "settings.json").read_text("utf-8") == content


def test_a_listed_name_stands_for_its_file(run):
    run("play", "--seed", 7, typed="explore\n")
    (name,) = names()
    assert run("replay", name[:4], "--json").out == run("replay", SavedGames().file(name).path, "--json").out != ""


def test_a_game_given_up_before_a_fight_boasts_of_nothing(run):
    text = run("play", "--seed", 7, typed="concede\nyes\n").text
    assert text.partition("The group gave up on level 1.")[2].strip().startswith("It ended before its first")
