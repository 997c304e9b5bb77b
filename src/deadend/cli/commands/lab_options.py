"""What every command of the lab shares: its options, its workers, and how its results come out."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from deadend.base.errors import at, bad
from deadend.bots.registry import BOTS
from deadend.cli.commands.long_runs import wait_if_long
from deadend.cli.options import add_json, add_rules, print_json
from deadend.cli.parser import Parser
from deadend.cli.terminal.lab import Meter, show
from deadend.cli.terminal.screen import Screen
from deadend.decks.deck import Deck
from deadend.lab.contender import DEFAULT_BOT, Contender
from deadend.lab.report import check_report_file, write_report
from deadend.lab.result_tables import Page
from deadend.lab.trial import MOST_GAMES, Lab
from deadend.lab.workers import MOST_JOBS, Workers, cores
from deadend.records.record import SEEDS
from deadend.rulesets.difficulty import DIFFICULTIES_IN_SHORT
from deadend.words.catalogue import Words


def add_player_options(command: Parser, **settings: str) -> None:
    words = command.words
    command.option("--bot", words("help.lab-bot", names=list(BOTS), name=DEFAULT_BOT), "name", **settings)
    command.option("--difficulty", words("help.lab-difficulty", names=DIFFICULTIES_IN_SHORT), "name", **settings)


def add_run_options(command: Parser, about_games: str, games: int) -> None:
    words = command.words
    add_rules(command)
    command.number("--games", words(about_games, n=games), (1, MOST_GAMES), games)
    command.number("--seed", words("help.first-seed"), SEEDS)
    command.number("--jobs", words("help.jobs"), (1, MOST_JOBS))
    command.option("--scheduler", words("help.scheduler"), "address")
    command.option("--html", words("help.html"), "file", type=Path)
    add_json(command)


@contextmanager
def open_lab(
    options: Namespace, words: Words, contenders: Iterable[Contender], variants: int = 1
) -> Iterator[tuple[Lab, Meter]]:
    """Opens the lab for a run in which about so many `variants` of each contender play."""
    if options.jobs and options.scheduler is not None:
        with at("--jobs"):
            raise bad("lab.jobs-and-scheduler")
    if options.html:
        check_report_file(options.html)
    jobs = options.jobs or cores()
    if options.scheduler is None:
        wait_if_long(contenders, options.games * variants, jobs)
    with Workers(jobs, options.scheduler) as workers, Meter(words) as meter:
        yield Lab(workers, meter, keep_partial=True), meter


def hand_over(options: Namespace, words: Words, result: dict[str, Any], page: Page, deck: Deck | None = None) -> None:
    try:
        if options.json:
            print_json(result)
        else:
            show(page, words)
    finally:  # a reader that has gone, such as `head`, should not cost the report
        if options.html:
            write_report(options.html, page, words, deck)
    if options.html and not options.json:
        tell_of_file(words("lab.report-written"), options.html)


def tell_of_file(sentence: str, path: Path | str) -> None:
    screen = Screen()
    screen.say(sentence)
    screen.verbatim(str(path))
