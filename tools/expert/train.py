"""Goes on training one of the shipped lessons: python -m tools.expert.train LESSON --games N

It is the trainer of `deadend train`, with other games. The general lesson learns from random decks, and a deck's from
all its difficulties. Afterwards, `python -m tools.expert.measure` must give it its margins again.
"""

import argparse
import random
from dataclasses import replace
from functools import cache, partial
from time import monotonic

from deadend.base.files.disk import write_atomically
from deadend.bots.expert.names import names_for
from deadend.bots.expert.positions import View
from deadend.decks.lesson import Trial, lesson_from_bytes, marks_of
from deadend.decks.library import load_deck
from deadend.lab.training.crew import Crew
from deadend.lab.training.learning import Learning
from deadend.lab.training.model import layers_of, weights_of
from deadend.lab.training.run import RATE
from deadend.lab.workers import cores
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields
from tools.expert.lessons import GENERAL, LESSONS, path_of
from tools.expert.settings import random_setting


def any_deck(dice: random.Random, names: list[str]) -> View:
    deck, rules = random_setting(dice)
    return View(deck.box, rules, names)


def shipped_deck(name: str, main_share: float, dice: random.Random, names: list[str]) -> View:
    deck, (main, *others) = LESSONS[name]
    return _view(deck, main if dice.random() < main_share else dice.choice(others or [main]), tuple(names))


@cache
def _view(name, difficulty, names):
    deck = load_deck(name)
    return View(deck.box, rules_for(difficulty, None, deck.rules), list(names))


def _untried(name, difficulty):
    return Trial(changed_fields(rules_for(difficulty, None, load_deck(name).rules)), 0, 0.0, 1.0, 1.0)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lesson", choices=[GENERAL, *LESSONS])
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--after", choices=[GENERAL, *LESSONS], help="the lesson to go on from, if not itself")
    parser.add_argument("--main-share", type=float, default=0.7, help="of the games, at the deck's main difficulty")
    parser.add_argument("--rate", type=float, default=RATE)
    parser.add_argument("--begun", type=float, default=0.0, help="the share of a course to skip, for a good lesson")
    parser.add_argument("--megabytes", type=int, default=4_000, help="of positions to keep")
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args()
    lesson = lesson_from_bytes(path_of(given.after or given.lesson).read_bytes())
    course = any_deck
    if given.lesson != GENERAL:
        deck, difficulties = LESSONS[given.lesson]
        box, course = load_deck(deck).box, partial(shipped_deck, given.lesson, given.main_share)
        weights = weights_of(lesson, names_for(box))
        lesson = replace(lesson, names=names_for(box), cards=marks_of(box), layers=layers_of(weights))
        lesson = replace(lesson, trials=[_untried(deck, it) for it in difficulties])
    weights = weights_of(lesson, lesson.names)
    learning = Learning(course, weights, lesson.names, lesson.games, 0, given.rate, given.megabytes)
    began = saved = monotonic()

    def save():
        learned = replace(lesson, layers=layers_of(learning.model.average), games=lesson.games + learning.games)
        write_atomically(path_of(given.lesson), learned.as_bytes())
        print(f"{learning.games:,} games, {monotonic() - began:.0f} s: {learning.win_rate:.1%} won", flush=True)

    def save_now_and_then():
        nonlocal saved
        if monotonic() - saved > 60 and learning.win_rate is not None:
            saved = monotonic()
            save()

    with Crew(given.jobs) as crew:
        learning.run(
            crew, lambda games: 1 - (1 - given.begun) * (1 - games / given.games), given.games, save_now_and_then
        )
    save()


if __name__ == "__main__":
    main()
