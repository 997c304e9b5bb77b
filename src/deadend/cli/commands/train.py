"""`deadend train`"""

import sys
from argparse import Namespace

from deadend.base.errors import at, bad
from deadend.cli.commands.lab_options import tell_of_file
from deadend.cli.commands.long_runs import wait_for_compiled
from deadend.cli.options import add_json, add_rules, deck_and_rules, print_json
from deadend.cli.parser import Parser
from deadend.cli.terminal.lab import Meter
from deadend.cli.terminal.screen import Screen
from deadend.lab import course
from deadend.lab.training.news import INSTALLING, News
from deadend.lab.trial import MOST_GAMES
from deadend.lab.workers import MOST_JOBS
from deadend.records.record import SEEDS
from deadend.rulesets.difficulty import DIFFICULTIES_IN_SHORT
from deadend.view.lessons import progress_line, verdict
from deadend.words.catalogue import Words


def add_to(parser: Parser) -> None:
    words = parser.words
    command = parser.command(
        "train", train, "train my-deck.csv", "train mine --minutes 30", "train mine --difficulty survival --seed 1"
    )
    command.option("deck", words("help.deck-argument"), "deck")
    command.number("--minutes", words("help.train-minutes", n=course.DEFAULT_MINUTES), (1, course.MOST_MINUTES))
    command.number("--games", words("help.train-games"), (1, MOST_GAMES))
    command.number("--seed", words("help.train-seed"), SEEDS)
    command.number("--jobs", words("help.train-jobs"), (1, MOST_JOBS))
    command.option("--difficulty", words("help.lab-difficulty", names=DIFFICULTIES_IN_SHORT), "name")
    add_rules(command)
    add_json(command)


def train(options: Namespace, words: Words) -> None:
    if options.minutes and options.games:
        with at("--minutes"):
            raise bad("usage.not-with", other="--games")
    deck, rules = deck_and_rules(options)
    deck.check_playable(rules)
    wait_for_compiled()
    checkpoint, screen = course.checkpoint_of(deck, rules), Screen()
    heading = [
        (words("train.title", deck=deck.title(words.language)), "title"),
        (words("train.going-on" if checkpoint.exists() else "train.how-to-stop"), "quiet"),
    ] * (not options.json)

    def show(news: News) -> None:
        if news.stage == INSTALLING:
            print(words("lab-stage.installing"), file=sys.stderr, flush=True)
            return
        while heading:  # only now is it sure that the training begins
            screen.say(*heading.pop(0))
        if meter.is_due():
            meter.stage(news.stage)
            meter.draw(news.done, f"{words.percent(news.done, 0)} · {progress_line(words, news.games, news.win_rate)}")

    try:
        with Meter(words) as meter:
            result = course.run_course(deck, rules, options.minutes, options.games, options.seed, options.jobs, show)
    except KeyboardInterrupt:
        print(words("train.stopped" if checkpoint.exists() else "train.stopped-early"), file=sys.stderr)
        raise
    if options.json:
        print_json(result)
        return
    screen.say()
    for number, line in enumerate(verdict(words, result)):
        screen.say(line, "plain" if number else "good" if result["gained"] else "chapter")
    screen.say(words("train.footnote", games=words.number(result["games"]), seed=result["seed"]), "quiet")
    if result["set_aside"]:
        tell_of_file(words("train.set-aside"), result["set_aside"])
