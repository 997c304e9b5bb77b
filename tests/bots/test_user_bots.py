import json
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.tiny import ROOT


@pytest.fixture
def simulate(run, monkeypatch):
    """Writes my_bot.py in the current folder, and simulates with a bot from it."""
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def simulate(source, bot="my_bot:decide"):
        Path("my_bot.py").write_text(dedent(source))
        return run("simulate", "--bot", bot, "--games", 5, "--seed", 1, "--jobs", 1, "--json")

    yield simulate
    sys.modules.pop("my_bot", None)


def test_a_function_plays_and_what_it_prints_leaves_the_json_clean(simulate):
    outcome = simulate("""
        def decide(game):
            print("thinking")
            return next(iter(game.prompt.moves))
    """)
    assert json.loads(outcome.out)["games"] == 5
    assert "thinking" in outcome.err


def test_a_class_gets_an_instance_for_each_game(simulate):
    source = """
        made = []
        class Bot:
            def __init__(self):
                made.append(self)
            def __call__(self, game):
                return next(iter(game.prompt.moves))
    """
    assert simulate(source, "my_bot:Bot").status == 0
    assert len(sys.modules["my_bot"].made) == 5


def test_a_bot_gets_its_own_copy_of_the_game_with_every_move_and_no_seed(simulate):
    outcome = simulate("""
        import deadend
        def decide(game):
            assert game.record()["seed"] is None
            if len(game.moves) < 20:
                assert deadend.Game.from_record(game.record()).position() == game.position()
            move = next(iter(game.prompt.moves))
            game.play(move)
            return move
    """)
    assert (outcome.status, outcome.err) == (0, "")


@pytest.mark.parametrize(
    ("source", "bot", "message"),
    [
        ("", "nowhere:decide", "there is no module “nowhere”"),
        ("", "my_bot:decide", "has no function or class “decide”"),
        ("", "my bot:decide", "does not name a bot"),
        ("", "serch", "search"),
        ("import missing_library", "my_bot:decide", "No module named 'missing_library'"),
        ("def decide(:", "my_bot:decide", "SyntaxError"),
        ("def decide(game):\n    return 1 / 0", "my_bot:decide", "line 2 of my_bot.py: ZeroDivisionError"),
        ("def decide(game):\n    raise SystemExit(0)", "my_bot:decide", "SystemExit"),
        ("def decide(game):\n    pass", "my_bot:decide", "it returned None"),
        ("def decide(game):\n    return 'dance'", "my_bot:decide", "“dance”"),
    ],
)
def test_a_broken_bot_is_bad_input_that_names_the_cause(simulate, source, bot, message):
    outcome = simulate(source, bot)
    assert outcome.status == 2
    assert message in outcome.err
    assert "Traceback" not in outcome.err


def test_a_bot_that_is_watched_sees_the_moves_so_far(simulate, run):
    simulate("""
        def decide(game):
            assert game.moves[0].startswith("hero")
            return next(iter(game.prompt.moves))
    """)
    outcome = run("play", "--bot", "my_bot:decide", "--seed", 1, "--rule", "levels=1")
    assert (outcome.status, outcome.err) == (0, "")


def test_the_manuals_bot_plays(simulate):
    manual = (ROOT / "docs" / "bots.md").read_text("utf-8")
    outcome = simulate(manual.split("```python\n")[1].split("```")[0])
    assert (outcome.status, json.loads(outcome.out)["cut_off"]) == (0, 0)


def test_a_bot_sees_every_move_so_far_whatever_it_played_on_its_last_game(simulate):
    outcome = simulate("""
        import deadend
        def decide(game):
            assert deadend.Game.from_record(game.record()).position() == game.position()
            move = next(iter(game.prompt.moves))
            game.play(move)
            return move
    """)
    assert (outcome.status, outcome.err) == (0, "")


def test_a_watched_bot_that_goes_round_in_circles_is_cut_off(run, simulate, monkeypatch):
    monkeypatch.setattr("deadend.bots.stretch._STRETCH", 100)
    monkeypatch.setattr("deadend.bots.stretch._STRETCH_A_CARD", 0)
    source = "def decide(game):\n    return min(game.prompt.moves, key=lambda move: move in ('explore', 'fight'))\n"
    cut_off = json.loads(simulate(source).out)["cut_off"]
    watched = [run("play", "--bot", "my_bot:decide", "--seed", seed) for seed in range(1, 6)]
    assert {outcome.status for outcome in watched} == {0}
    assert sum("The game is cut off" in outcome.text for outcome in watched) == cut_off > 0
