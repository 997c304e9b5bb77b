import json
import os
import signal
import subprocess
from collections import Counter

import pytest

import deadend
from deadend.base.intervals import wilson
from deadend.bots.playout import play_out
from deadend.bots.registry import find_bot
from deadend.dealing.dealer import Dealer
from deadend.engine import flow
from deadend.engine.house_rules import FIELDS, PARTS, Rules
from deadend.lab.simulation import simulate
from deadend.lab.trial import MOST_GAMES, Lab
from deadend.lab.workers import Workers
from tests.lab.duel import SHORT, SHORT_FLAGS, duel, duel_file, figures, own_bot, simulated
from tests.tiny import COMMAND, SAMPLES, card


@pytest.fixture
def eager(monkeypatch):
    """Processes start however short the run is."""
    monkeypatch.setattr("deadend.lab.workers._WORTH_PROCESSES", -1)


def test_every_count_is_that_of_the_same_games_played_one_by_one(run):
    endings, moves, starts, starts_won, visits, deaths, last = Counter(), 0, *(Counter() for _ in range(5))
    for seed in range(5, 25):
        run("play", "--bot", "steady", "--seed", seed, "--rule", "levels=2", "--save", f"{seed}.json")
        with open(f"{seed}.json", encoding="utf-8") as file:
            played = json.load(file)["moves"]
        position = deadend.load_game(f"{seed}.json").position()
        won = position["status"] == "won"
        endings["won" if won else position["level"]] += 1
        moves += len(played)
        heroes = [move.split()[1] for move in played if move.startswith("hero ")]
        starts.update(heroes)
        starts_won.update(heroes * won)
        visits.update(place for place, _, _ in position["fights"])
        deaths.update(place for place, ours, theirs in position["fights"] if ours < theirs)
        last.update([] if won else [position["fights"][-1][0]])
    result = deadend.simulate(rules={"levels": 2}, games=20, seed=5)

    def column(table, key):
        return {row["id"]: row[key] for row in result[table] if row[key]}

    assert 0 < result["wins"] == endings["won"] < 20
    assert (result["bot"], result["moves"], result["losses"]) == ("steady", moves, 20 - endings["won"])
    assert result["interval"] == list(wilson(endings["won"], 20))
    assert [row["losses"] for row in result["levels"]] == [endings[1], endings[2]]
    assert [column("locations", key) for key in ("visits", "deaths", "losses")] == [visits, deaths, last]
    assert [column("heroes", key) for key in ("games", "wins")] == [starts, starts_won]


def test_counting_adds_no_move_to_the_bare_loop():
    box = deadend.load_deck().box
    moves = sum(play_out(flow.new_game(box, Rules()), Dealer(n), find_bot("random")(n), 10**5) for n in range(50))
    assert deadend.simulate(games=50, bot="random", seed=0)["moves"] == moves


def test_the_strong_hero_and_the_crowded_location_come_first():
    result = deadend.simulate(duel(card("ann", "character", 12)), SHORT, games=600, seed=1)
    assert [row["id"] for row in result["locations"]] == ["pit", "lane"]
    ann, *others = result["heroes"]
    assert (ann["id"], ann["clear"]) == ("ann", True)
    their_rate = sum(row["wins"] for row in others) / sum(row["games"] for row in others)
    assert ann["effect"] == pytest.approx(ann["win_rate"] - their_rate)
    assert 0 < ann["interval"][0] < ann["effect"] < ann["interval"][1]


def test_a_hero_who_starts_every_game_has_no_measurable_effect(run):
    arguments = ("simulate", "--deck", duel_file(), *SHORT_FLAGS, "--rule", "starting_heroes=3", "--games", 5)
    assert {row["effect"] for row in json.loads(run(*arguments, "--json").out)["heroes"]} == {None}
    assert run(*arguments, "--html", "report.html").status == 0


@pytest.mark.parametrize("bot", ["random", "steady"])
def test_the_figures_are_the_same_whatever_the_jobs(run, eager, bot):
    deck = duel_file()
    arguments = ("simulate", "--deck", deck, *SHORT_FLAGS, "--bot", bot, "--games", 501, "--seed", 3, "--json")
    expected = simulated(deadend.load_deck(deck), SHORT, games=501, bot=bot, seed=3)
    assert figures(run(*arguments, "--jobs", 1).out) == figures(run(*arguments, "--jobs", 3).out) == expected


SETTINGS = {"scout": 3, "scavenge": 1, "supplies": 2, "stand": 20, "stand_growth": 0, "scavenge_pay": 2}
SETTINGS |= {"draft": 4, "replace": "true", "perks": 1, "press_on": "true", "twist": 5}
SETTINGS |= {
    "group_limit": "2",
    "starting_heroes": "3",
    "levels": "2",
    "locations_per_level": "2",
    "extra_cards": "1",
    "escalation": "1",
    "zombies_return": "false",
    "choose": "hero,die",
}


@pytest.mark.parametrize(("base", "part"), [("book", "basic"), ("survival", "survival"), ("book", "build")])
def test_every_house_rule_changes_the_games_in_other_processes_too(run, eager, base, part):
    fields = [*PARTS[part], *["choose"] * (part == "basic")]
    deck = str(SAMPLES / "fantasy.csv") if part == "build" else "classic"  # which has perks
    assert set(SETTINGS) == set(FIELDS)
    arguments = ("compare", base, *(f"{base}+{field}={SETTINGS[field]}" for field in fields), "--seed", 1)
    arguments += ("--games", 8, "--rule", "levels=8", "--deck", deck)  # long enough for the main deck to run out
    here, elsewhere = (figures(run(*arguments, "--json", "--jobs", jobs).out) for jobs in (1, 2))
    assert here == elsewhere
    results = [
        deadend.simulate(deadend.load_deck(deck), row["rules"], difficulty="book", games=8, seed=1)
        for row in here["contenders"]
    ]
    assert len({(result["moves"], str(result["levels"])) for result in results}) == len(fields) + 1
    assert sum(result["moves"] for result in results) == here["moves"]


def test_a_house_rule_wins_over_a_difficulty(run):
    outcome = run("simulate", "--difficulty", "gentle", "--rule", "group_limit=5", "--games", 1, "--json")
    assert json.loads(outcome.out)["rules"] == {"group_limit": 5, "starting_heroes": 3}


def test_without_a_seed_the_result_names_the_one_that_repeats_it():
    result = simulated(games=10)
    assert simulated(games=10, seed=result["seed"]) == result


def test_the_last_seed_runs_on_into_the_first():
    both, last, first = (simulated(games=n, seed=seed)["moves"] for n, seed in ((2, 2**64 - 1), (1, 2**64 - 1), (1, 0)))
    assert both == last + first


def test_a_game_that_cannot_end_is_cut_off_and_counted_apart(run, monkeypatch):
    monkeypatch.setattr("deadend.bots.stretch._STRETCH", 100)
    monkeypatch.setattr("deadend.bots.stretch._STRETCH_A_CARD", 0)
    source = "def play(game):\n    return min(game.prompt.moves, key=lambda move: move in ('explore', 'fight'))\n"
    arguments = ("simulate", "--bot", own_bot("fidget", source), "--games", 6, "--seed", 1, "--jobs", 1)
    result = json.loads(run(*arguments, "--json").out)
    assert result["cut_off"] > 0
    assert result["wins"] + result["losses"] + result["cut_off"] == 6
    assert f"neither won nor lost: {result['cut_off']}." in run(*arguments).text


def test_a_long_game_that_keeps_fighting_is_not_cut_off():
    lanes = [card(f"lane-{number}", "location", 9) for number in range(8)]
    calm = duel(card("rat", "zombie", 0, count=8), card("ogre", "zombie", 0, count=3), *lanes)
    result = deadend.simulate(calm, {"levels": 20, "locations_per_level": 8}, games=1, seed=1)
    assert result["moves"] > 1_000 + 10 * calm.size
    assert result["wins"] == 1


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_stopped_run_has_played_its_first_deals(eager, jobs):
    def progress(played, games):
        if played > 200:
            raise KeyboardInterrupt

    with Workers(jobs) as workers:
        lab = Lab(workers, progress, keep_partial=True, batch_seconds=0.002)
        result = simulate(duel(), Rules(**SHORT), "steady", MOST_GAMES, 9, lab)
    assert isinstance(lab.stopped, KeyboardInterrupt)
    assert figures(result) == simulated(duel(), SHORT, games=result["games"], seed=9) | {"complete": False}


def test_ctrl_c_at_a_terminal_ends_the_progress_bar_with_a_report_and_leaves_no_process():
    ours, theirs = os.openpty()
    arguments = ["simulate", "--games", "100000000", "--jobs", "2", "--json", "--html", "report.html"]
    terminal = {"stderr": theirs, "env": os.environ | {"TERM": "xterm"}, "start_new_session": True}
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, **terminal) as process:
        os.close(theirs)
        shown = b""
        while shown.count(b"of 100,000,000 games") < 3:
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        result = json.loads(process.communicate(timeout=60)[0])  # the pipe closes when its last holder has gone
    shown += os.read(ours, 65536)
    os.close(ours)
    assert (process.returncode, result["complete"]) == (130, False)
    assert 0 < result["wins"] < result["games"]
    assert b"Traceback" not in shown
    with open("report.html", encoding="utf-8") as report:
        assert "Stopped early" in report.read()


def test_progress_goes_to_standard_error_in_lines_where_that_is_no_terminal(run, monkeypatch):
    monkeypatch.setattr("deadend.cli.terminal.lab._LOG_SECONDS", 0)
    outcome = run("simulate", "--games", 20, "--json")
    assert outcome.err.splitlines()[-1] == "Playing: 20 of 20 games, 00:00 left"
    assert json.loads(outcome.out)["complete"]


IN_A_WORKER = """
import multiprocessing, os
def play(game):
    if multiprocessing.parent_process():
        {}
    return next(iter(game.prompt.moves))
"""


@pytest.mark.parametrize(("fault", "message"), [("1 / 0", "deal 8: "), ("os._exit(1)", "has died")])
def test_a_failure_in_another_process_is_explained_and_keeps_what_was_played(run, eager, fault, message):
    bot = own_bot("faulty", IN_A_WORKER.format(fault))
    outcome = run("simulate", "--bot", bot, "--games", 50, "--seed", 7, "--jobs", 2, "--json")
    assert outcome.status == 2
    assert message in outcome.err
    assert figures(outcome.out) == simulated(games=1, bot=bot, seed=7) | {"complete": False}


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("en", ["The bot steady won", "Where games are lost", "The deadliest locations", "Starting heroes"]),
        ("es", ["El bot steady ganó", "Dónde se pierden", "localizaciones más letales", "Héroes iniciales"]),
    ],
)
def test_the_table_has_every_part_and_fits_80_columns(run, language, parts):
    outcome = run("simulate", "--games", 60, "--seed", 1, "--lang", language)
    assert all(part in outcome.text for part in parts)
    assert f" {deadend.simulate(games=60, seed=1)['wins']} " in outcome.out.splitlines()[1]
    assert max(map(len, outcome.out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--jobs 0", "--jobs: “0” is not a whole number from 1"),
        ("--bot stedy", "Did you mean “steady”?"),
        ("--difficulty hard", "--difficulty: “hard” is not one of"),
        ("--deck duel.csv", "locations"),
        ("--html nowhere/report.html", "nowhere/report.html: cannot be saved"),
        ("--html duel.csv", "something other than a report"),
        ("--html .", "cannot be saved"),
        ("--jobs 2 --scheduler tcp://127.0.0.1:1", "--jobs: cannot be given with --scheduler"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, arguments, message):
    duel_file()
    outcome = run("simulate", "--games", MOST_GAMES, *arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


@pytest.mark.parametrize("settings", [{"games": 0}, {"games": "9"}, {"seed": 2**64}, {"bot": None}])
def test_the_python_function_names_its_bad_argument(settings):
    with pytest.raises(deadend.BadInput, match=f"^{next(iter(settings))}: "):
        deadend.simulate(**settings)


def test_survival_counts_the_last_stands_by_level(run):
    result = deadend.simulate(difficulty="survival", games=40, seed=1)
    first, *_, last = result["stands"]
    assert first["stands"] >= 40 - result["levels"][0]["losses"]
    assert last["stands"] - last["lost"] == result["wins"] > 0
    assert "The last stands" in run("simulate", "--difficulty", "survival", "--games", 5, "--seed", 1).text
