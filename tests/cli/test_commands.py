"""Flags, help and the choice of language."""

import json
import re
import shutil
import socket
from pathlib import Path

import pytest

import deadend
from deadend.cli.terminal.screen import Screen
from deadend.play.saved_games import SavedGames
from deadend.words.catalogue import catalogue
from tests.tiny import ROOT, Script


@pytest.mark.parametrize(
    ("arguments", "english", "spanish"),
    [
        ("plya", "Did you mean “play”?", "¿Querías decir «play»?"),
        ("play --sed 1", "“--sed” is not an option", "«--sed» no es una opción"),
        ("play --seed", "--seed: this option needs a value", "--seed: esta opción necesita un valor"),
        ("play --seed x", "--seed: “x” is not a whole number", "--seed: «x» no es un número entero"),
        ("play --bot clever", "“clever”", "«clever»"),
        ("play --deck clasic", "Did you mean “classic”?", "¿Querías decir «classic»?"),
        ("play --deck none.csv", "none.csv: cannot be read: there is no such file", "none.csv: no se puede leer"),
        ("play --rule levels", "--rule levels: write a house rule as", "CAMPO=VALOR"),
        ("play --rule level=2", "Did you mean “levels”?", "no existe la regla «level»"),
        ("play --rule levels=21", "from 1 to 20", "entre 1 y 20"),
        ("play --rule choose=draw", "“draw” is not among the picks", "«draw» no está entre"),
        ("play --rule zombies_return=maybe", "neither true nor false", "no es ni true ni false"),
        ("play --resume a.json --seed 0", "--seed: cannot be given with --resume", "no se puede usar con --resume"),
        ("play --resume a.json --deck classic", "--deck: cannot be given", "--deck: no se puede usar"),
        ("play --resume a.json --rule levels=1", "--rule: cannot be given", "--rule: no se puede usar"),
        ("play --resume a.json --difficulty book", "--difficulty: cannot be given", "--difficulty: no se puede"),
        ("referee --difficulty gentel", "Did you mean “gentle”?", "¿Querías decir «gentle»?"),
        ("--difficulty gentel", "--difficulty: “gentel”", "--difficulty: «gentel»"),
        ("serve --deck clasic", "Did you mean “classic”?", "¿Querías decir «classic»?"),
        ("serve --rule levels=0", "from 1 to 20", "entre 1 y 20"),
        ("play --save nowhere/a.json", "cannot be saved: there is no such file or folder", "no se puede guardar"),
        ("replay", "FILE is missing", "falta ARCHIVO"),
        ("replay .", "cannot be read", "no se puede leer"),
        ("replay a.json --json=1", "--json: this option takes no value", "no admite valor"),
        ("simulate --games 0", "--games: “0” is not a whole number", "--games: «0»"),
    ],
)
def test_a_bad_flag_exits_2_with_its_cause_in_either_language(run, arguments, english, spanish):
    for language, message in (("en", english), ("es", spanish)):
        outcome = run("--lang", language, *arguments.split())
        assert (outcome.status, outcome.out) == (2, "")
        assert message in outcome.err


def test_an_unknown_language_is_refused(run):
    assert run("play", "--lang", "fr").err.startswith("deadend: --lang: “fr” is not one of en, es")


@pytest.mark.parametrize("content", [b"", b"my novel", b"\xff\xfe\x00"])
def test_save_refuses_any_file_that_exists_but_the_one_resumed(run, content):
    Path("other.json").write_bytes(content)
    for resume in ((), ("--resume", Script("ann").save())):
        outcome = run("play", *resume, "--save", "other.json", typed="\n")
        assert (outcome.status, outcome.out) == (2, "")
        assert "other.json: this file exists already" in outcome.err
    assert Path("other.json").read_bytes() == content


@pytest.mark.parametrize("command", ["", "play", "replay", "simulate", "deck", "deck list", "deck check"])
def test_help_has_examples_in_either_language(run, command):
    english, spanish = run(*command.split(), "--help"), run(*command.split(), "--help", "--lang", "es")
    assert (english.status, spanish.status) == (0, 0)
    assert "examples:\n  deadend" in english.out
    assert "ejemplos:\n  deadend" in spanish.out
    assert not {"usage:", "options:", "show", "positional"} & set(spanish.out.split())


def test_version_says_which_build_runs(run):
    compiled = not deadend.engine.flow.__file__.endswith(".py")
    assert run("--version").out == f"deadend {deadend.__version__} ({'compiled' if compiled else 'pure Python'})\n"


@pytest.mark.parametrize(
    ("environment", "word"),
    [
        ({"LANG": "es_MX.UTF-8"}, "uso:"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, "usage:"),
        ({"LANG": "fr_FR"}, "usage:"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es"}, "uso:"),
    ],
)
def test_the_default_language_is_the_locales_or_else_english(run, monkeypatch, environment, word):
    for name in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert run("--help").out.startswith(word)


@pytest.mark.parametrize("command", ["play", "referee"])
def test_a_game_takes_a_difficulty_and_a_house_rule_wins_over_it(run, command):
    run(command, "--rule", "group_limit=5", "--difficulty", "gentle", "--save", "game.json")
    assert json.loads(Path("game.json").read_bytes())["rules"] == {"group_limit": 5, "starting_heroes": 3}


@pytest.mark.parametrize("command", [("serve",), (), ("serve", "--lan")])
def test_serve_starts_the_game_that_its_flags_ask_for_and_opens_it(run, monkeypatch, command):
    opened = []
    monkeypatch.setattr("deadend.server.serve.listen", lambda port, lan: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr("deadend.server.serve.open_browser", opened.append)
    monkeypatch.setattr("deadend.server.serve.run", lambda app, listener: None)
    outcome = run(*command, "--deck", "moonbase", "--seed", 0, "--difficulty", "desperate")
    (label,) = SavedGames().labels()
    record = SavedGames().open(label.name).record
    assert (record.deck.name, record.seed, record.rules.group_limit) == ("moonbase", 0, 2)
    assert opened[0].partition("?key=")[0].endswith(f"/games/{label.name}")
    assert opened[0] in outcome.out


@pytest.mark.parametrize(
    ("typed", "about"), [("help", ""), ("help play", "play"), ("--lang es deck ayuda", "--lang es deck")]
)
def test_help_is_a_command_too(run, typed, about):
    assert run(*typed.split()) == run(*about.split(), "--help")


def test_an_unknown_command_names_the_program_once(run):
    assert run("plya").err.startswith("deadend: “plya” is not one of")
    assert run("deck", "chek").err.startswith("deadend: deck: “chek” is not one of")


def test_spanish_help_speaks_in_the_third_person():
    helps = {key: text for key, text in catalogue("es").items() if key.startswith("help.") or key.endswith("-does")}
    assert [key for key, text in helps.items() if re.match(r"\w*(ar|er|ir)(l[oa]s?)?\b", text)] == []


def test_a_line_never_breaks_at_a_no_break_space(capsys):
    for length in range(70, 80):
        Screen().say("a" * length + " 12,5\N{NO-BREAK SPACE}% más")
    assert capsys.readouterr().out.count("12,5\N{NO-BREAK SPACE}%") == 10


@pytest.mark.parametrize("form", ["xlsx", "csv"])
def test_a_deck_in_place_of_a_record_is_told_to_be_no_json(run, form):
    sample = {"xlsx": "tests/decks/formats/samples/libreoffice.xlsx", "csv": "src/deadend/decks/shipped/moonbase.csv"}
    shutil.copy(ROOT / sample[form], f"moon.{form}")
    assert run("replay", f"moon.{form}").err == f"deadend: moon.{form}: this is not a JSON file.\n"


def test_a_hint_asks_for_a_file_with_one_record(run):
    Path("all.jsonl").write_text(f"{json.dumps(deadend.Game().record())}\n" * 2)
    assert "holds 2 records, and this needs a file with just one" in run("hint", "all.jsonl").err
