"""`deadend train`, `deadend.train`, and the word that other commands have for a stale lesson."""

import json
import re
import sys

import pytest

import deadend
from deadend.advice import evaluators
from deadend.base.files.disk import locked
from deadend.cli.terminal import lab
from deadend.decks import library
from deadend.lab import course, numpy_extra
from deadend.rulesets.difficulty import rules_for
from tests import tiny
from tests.decks import small
from tests.lessons import lesson_for, stronger

QUICK = ("--games", 40, "--jobs", 1, "--seed", 3)


@pytest.fixture
def deck(tmp_path):
    small.write(small.table(small.rule("levels", "1")), "small.csv")
    return deadend.load_deck("small.csv")


def test_training_keeps_a_lesson_that_advice_then_uses(run, deck):
    assert deadend.train(deck, games=40, seed=3)["kept"]
    assert library.lesson_of(deck, deck.rules).trial(deck.rules)
    assert "The expert has trained on this deck" in run("deck", "check", "small.csv").text
    done = run("train", "small.csv", *QUICK, "--lang", "es")
    assert (done.status, "repartos nuevos" in done.text, "Semilla: 3" in done.text) == (0, True, True)


def test_a_stopped_training_is_taken_up_and_then_leaves_no_checkpoint(run, deck, monkeypatch):
    def interrupt(meter, done, count):
        if done:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(lab.Meter, "is_due", lambda meter: True)
        patch.setattr(lab.Meter, "draw", interrupt)
        stopped = run("train", "small.csv", *QUICK)
    assert (stopped.status, stopped.err) == (130, "Stopped. Run the same command to go on.\n")
    assert library.lesson_of(deck) is None
    result = json.loads(run("train", "small.csv", "--games", 40, "--jobs", 1, "--json").out)
    assert (result["resumed"], result["seed"], result["rules"]) == (True, 3, {"levels": 1})
    assert not course.checkpoint_of(deck, deck.rules).exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        *(({"minutes": it}, "minutes: .* above 0") for it in (0, True, "5", float("nan"))),
        ({"minutes": 1, "games": 1}, "minutes: cannot"),
        ({"games": 0}, "games: "),
        ({"seed": "x"}, "seed: "),
        ({"jobs": 0}, "jobs: "),
        ({"difficulty": "survival"}, "locations"),
    ],
)
def test_bad_settings_are_refused_before_any_game(deck, settings, cause):
    with pytest.raises(deadend.BadInput, match=cause):
        deadend.train(deck, **settings)


def test_one_deck_is_not_trained_twice_at_once(run, deck, monkeypatch):
    monkeypatch.setattr("deadend.base.files.disk._LOCK_WAIT_SECONDS", 0)
    with locked(course.checkpoint_of(deck, deck.rules).with_suffix("").with_suffix(".lock")):
        assert "being trained" in run("train", "small.csv", *QUICK).err


def test_without_numpy_it_is_installed_by_the_launchers_script_or_else_the_way_is_told(run, tmp_path, monkeypatch):
    monkeypatch.setattr(numpy_extra, "find_spec", lambda name: (tmp_path / "installed").exists())
    monkeypatch.delenv(numpy_extra.INSTALLER, raising=False)
    assert "pip install numpy" in run("train", "classic").err
    script = tmp_path / "installer.py"
    monkeypatch.setenv(numpy_extra.INSTALLER, str(script))
    script.write_text("print('installing')")
    first, second = run("train", "classic").err.splitlines()
    assert (first, "could not be installed" in second) == ("Installing NumPy…", True)
    assert run("simulate", "--bot", "expert", "--games", 1, "--rule", "levels=1").status == 0
    script.write_text("open('installed', 'w')")
    assert numpy_extra.has_numpy(sys.exit)


def test_check_the_lab_and_a_hint_tell_of_a_lesson_that_is_set_aside(run, tmp_path, client, monkeypatch):
    monkeypatch.setattr(evaluators, "PLAYOUTS", 40)
    monkeypatch.setattr(evaluators, "POSITIONS", 40)
    deck, word = library.save_deck(tiny.deck(), "mine"), "what it learned is set aside"
    short = rules_for(None, {"levels": 1})
    library.keep_lesson(deck, lesson_for(stronger(deck, 14), short))
    assert word in run("deck", "check", "mine").text
    assert word in run("simulate", "--deck", "mine", "--rule", "levels=1", "--bot", "expert", "--games", 1).err
    assert run("simulate", "--deck", "mine", "--rule", "levels=1", "--games", 1).err == ""
    run("play", "--deck", "mine", "--rule", "levels=1", "--seed", 1)
    (save,) = (tmp_path / "home" / "saves").glob("*.json")
    assert word in run("hint", save).text
    token = re.search('data-token="(.*?)"', client.get(f"/games/{save.stem}").text)[1]
    assert word in client.post(f"/games/{save.stem}/hint", data={"token": token}).json()["dialog"]
