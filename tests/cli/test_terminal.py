import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
from rich.cells import cell_len

import deadend
from deadend.view.narrator import Narrator
from deadend.view.table.plain_table import plain_table
from tests.bots.exact import state_of
from tests.tiny import COMMAND, Script, card

ENTER = "\n" * 500


def moves(name="game.json"):
    return deadend.load_game(name).moves


def resume(run, script, typed, *more):
    name = script.save()
    return run("play", "--resume", name, "--save", name, *more, typed=typed)


def real(*arguments, typed="", **environment):
    return subprocess.run(
        [*COMMAND, *arguments], input=typed.encode(), capture_output=True, env=os.environ | environment
    )


@pytest.mark.parametrize(("language", "ending"), [("en", "Fights won"), ("es", "Combates ganados")])
def test_a_whole_game_runs_through_the_real_command_in_80_columns(language, ending):
    done = real("play", "--seed", "7", "--lang", language, "--save", "game.json", typed="help\nrules\n" + "?\n\n" * 300)
    out = done.stdout.decode()
    assert (done.returncode, done.stderr) == (0, b"")
    assert ending in out
    assert "\x1b" not in out
    assert max(map(cell_len, out.splitlines())) <= 80
    assert deadend.load_game("game.json").status != "playing"


def test_colour_honours_no_color():
    assert b"\x1b[" in real("play", "--seed", "7", FORCE_COLOR="1", TERM="xterm").stdout
    assert b"\x1b" not in real("play", "--seed", "7", FORCE_COLOR="1", TERM="xterm", NO_COLOR="1").stdout


def test_a_console_without_unicode_still_plays():
    done = real("play", "--seed", "7", "--lang", "es", typed="ñ\n" + ENTER, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("stop", [signal.SIGINT, getattr(signal, "SIGKILL", signal.SIGTERM)])
def test_ctrl_c_or_a_kill_loses_nothing_and_the_next_start_offers_to_go_on(run, home, stop):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "--seed", "7"], text=True, encoding="utf-8", **pipes) as game:
        game.stdin.write("explore\n")
        game.stdin.flush()
        next(line for line in game.stdout if "Ready to fight?" in line)
        game.send_signal(stop)
        game.wait()
        assert game.stderr.read() == ""
    assert "Go on, at level 1: Classic · By the book · deal 7" in run("play", typed=ENTER).text
    run("play", "--seed", "7", "--save", "game.json", typed=ENTER)
    assert [moves(path) for path in (home / "saves").glob("*.json")] == [moves()]


def test_a_reader_that_leaves_early_causes_no_traceback():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "--bot", "random"], **pipes) as game:
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


def test_the_offer_can_be_declined_and_a_damaged_save_is_reported_and_kept(run, home):
    run("play", "--seed", "7")
    (home / "saves" / "torn.json").write_text("{", "utf-8")
    outcome = run("play", typed="x\n2\n")
    assert "torn.json" in outcome.out.replace("\n ", "")
    assert len(list((home / "saves").glob("*.json"))) == 3
    assert (home / "saves" / "torn.json").read_text("utf-8") == "{"


def test_looking_and_changing_the_language_never_change_a_game(run):
    run("play", "--seed", "3", "--save", "plain.json", typed=ENTER)
    run("play", "--seed", "3", "--save", "game.json", typed="?\n? axe\n? 1\ntable\nlang es\nnonsense\n0\n\n" * 200)
    assert moves() == moves("plain.json")


def test_a_fight_is_itemised(run):
    script = Script("cook", "bob").win("pan").play("take pan cook").lose("bob").visit("ghoul")
    out = resume(run, script, "").out
    assert "cook 4, pan +1, favourite weapon +2 = 7" in out
    assert "bob 2  (pursuer)" in out


def test_enter_keeps_a_vaccine_until_a_fight_needs_it(run):
    sick = Script("cal").win("serum").infect("cal")
    played = len(sick.game.moves)
    assert "group 1 → 4; it can wait for a fight" in resume(run, sick, "\n").text
    assert moves()[played] == "explore"
    resume(run, sick.visit("ghoul", "ghoul"), "\n")
    assert moves()[-1] == "vaccinate cal"


def test_the_table_shows_who_pursues_and_who_haunts_what(run):
    out = resume(run, Script("ann", "bob").win("serum").lose("bob", "doc"), "").out
    assert re.search(r"a2 .*\n.* lost .*\n.*\+ doc", out)
    assert re.search(r"Stash +serum\n Pursuers +bob", out)


@pytest.mark.parametrize(
    ("script", "warning", "onward"),
    [
        (lambda: Script("ann").win("axe"), "ann has a free hand", "explore"),
        (
            lambda: Script("bob").win("berserker").visit("ghoul", "ghoul", "ghoul"),
            "can win it: Send bob berserk",
            "fight",
        ),
        (
            lambda: Script("cal").win("serum").infect("cal").visit("ghoul", "ghoul"),
            "can win it: Vaccinate cal",
            "fight",
        ),
    ],
)
def test_a_costly_choice_is_confirmed_unless_it_is_typed_as_a_move(run, script, warning, onward):
    played = len(script().game.moves)
    assert warning in resume(run, script(), "2\n\n").text
    assert moves()[played:] == []
    for typed in ("2\ny\n", f"{onward}\n"):
        resume(run, script(), typed)
        assert moves()[played] == onward
    resume(run, script(), "\n")
    assert moves()[played] != onward


def test_a_fight_that_takes_two_cards_to_win_is_warned_of_and_a_hopeless_one_is_not(run):
    def stocked(strength):
        return (
            Script("cal", cards=[card("giant", "zombie", strength)])
            .win("serum", "berserker")
            .infect("cal")
            .visit("giant")
        )

    assert "Vaccinate cal + Send cal berserk" in resume(run, stocked(8), "").text
    assert "can win it" not in resume(run, stocked(9), "").text


def test_a_question_mark_tells_the_rulebooks_rule_from_our_ruling(run):
    text = resume(run, Script("ann").visit("infection").play("infect ann"), "?\n").text
    assert "Rulebook: Infection infects one hero" in text
    assert "Our ruling: It picks at random" in text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("? PSICOPATA", "Loner: a group of two"),
        ("?polic", "That could be"),
        ("? rescate", "Rescue pile empty"),
        ("? zz", "No card"),
    ],
)
def test_a_card_or_pile_is_found_by_a_few_letters_of_either_name(run, typed, answer):
    assert answer in run("play", "--seed", "7", typed=typed + "\n").text


def test_undo_takes_back_one_decision_with_all_that_followed(run):
    outcome = run("play", "--seed", "7", "--save", "game.json", typed="undo\nexplore\nundo\n")
    assert "nothing to undo" in outcome.out
    assert len(moves()) == 2


def test_a_forced_pick_is_made_without_asking(run):
    resume(run, Script("ann", "bob").infect("ann").win("wolf"), "")
    assert moves()[-2:] == ["recruit wolf", "dismiss bob"]


def test_every_pick_can_be_the_players(run):
    rule = "choose=hero,cancel,break,infect,die,swap-out,swap-in,recruit"
    assert (
        "Who starts in the group?" in run("play", "--seed", "1", "--rule", rule, "--save", "game.json", typed=ENTER).out
    )
    assert json.loads(Path("game.json").read_text("utf-8"))["rules"] == {"choose": rule[7:].split(",")}
    assert deadend.load_game("game.json").status != "playing"


def test_a_cards_name_stays_text(run):
    nasty = card("ann", "character", 3, name_en="[red]{n}\x1b[2J\u202e\n:skull:")
    out = resume(run, Script("ann", cards=[nasty]), "?\n? ann\n").out
    assert "[red]{n}\ufffd[2J\ufffd :skull:" in out
    assert "\x1b" not in out


def test_a_bot_plays_to_the_end_and_replay_tells_its_game(run, home):
    played = run("play", "--bot", "random", "--seed", "5", "--save", "game.json")
    told = run("replay", "game.json")
    assert "Fights won" in told.out
    assert told.out in played.out
    assert not (home / "saves").exists()


def test_resuming_a_file_without_save_leaves_it_alone_and_goes_on_in_the_home_folder(run, home):
    name = Script("ann").save()
    before = Path(name).read_bytes()
    run("play", "--resume", name, typed="explore\n")
    run("play", "--resume", name)
    assert Path(name).read_bytes() == before
    assert sorted(len(moves(path)) > 1 for path in (home / "saves").glob("*.json")) == [False, True]


def test_survival_in_the_terminal_shows_what_each_choice_risks_and_enter_reaches_the_end(run):
    text = run(
        "play", "--seed", 7, "--difficulty", "survival", "--save", "game.json", typed="\n\nscavenge\n" + "\n" * 400
    ).text
    for shown in (
        "Survival's rules are our own",
        "Which way?",
        "supplies +1",
        "A lead of 7, and 3 tries",
        "Face the horde",
    ):
        assert shown in text
    assert "Search the place" not in text
    assert deadend.load_game("game.json").status != "playing"


def test_the_table_shows_boosts_wear_and_what_a_win_sets_off(run):
    cards = [
        card("torch", "weapon", 6, "uses 2"),
        card("bomb", "event", ability="on use: boost 7"),
        card("spitter", "zombie", 1, "on win: infect 1"),
    ]
    script = Script("ann", cards=cards).win("torch", "bomb")
    script.play("take torch ann").visit("spitter").play("use bomb")
    in_the_gym = plain_table(Narrator(script.game.deck, "en"), state_of(script.game))
    for text in (resume(run, script, "").text, in_the_gym):
        for shown in ("Group: 16", "bomb +7", "torch: 2 fights left", "If you win: "):
            assert shown in text
