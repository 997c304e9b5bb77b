"""Gives a shipped lesson its margins, on deals that training never saw: python -m tools.expert.measure LESSON

A deck's lesson gets a trial at each of its difficulties. The general lesson is tried on random decks that it never
saw, beside `steady`: half of them set its margins, and the other half show how often those hold.
"""

import argparse
import random
from dataclasses import replace
from functools import partial
from statistics import fmean, quantiles, stdev

from deadend.base.files.disk import write_atomically
from deadend.base.intervals import Z
from deadend.bots.expert.margins import bias_in
from deadend.bots.registry import EXPERT
from deadend.decks.lesson import Trial, lesson_from_bytes, marks_of
from deadend.decks.library import load_deck
from deadend.lab.contender import Contender, play_packed
from deadend.lab.training.crew import Crew
from deadend.lab.training.measuring import Examiner, margin_of, margins_of
from deadend.lab.training.run import misses_of
from deadend.lab.workers import cores
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields
from tools.expert.lessons import GENERAL, LESSONS, path_of
from tools.expert.settings import random_setting

_DEALS_A_JOB = 20


def wins_in(packed, number):
    return play_packed(packed, 1 + number * _DEALS_A_JOB, _DEALS_A_JOB).tally.wins


def trial_of(crew, expert, positions, playouts):
    wins = sum(crew.each(partial(wins_in, expert.packed), range(positions)))
    chances, gaps = zip(*crew.each(partial(misses_of, expert.packed, playouts), range(positions)), strict=True)
    error, difference = margins_of(chances, gaps)
    games = positions * _DEALS_A_JOB
    print(f"{wins / games:.1%} of {games}, off by {fmean(it.estimate - it.found for it in chances):+.1%}", end=" ")
    print(f"on average, a chance ±{error:.1%}, a difference ±{difference:.1%};", end=" ")
    print(f"{sum(it.is_within(error) for it in chances)} of {positions} chances are within it", flush=True)
    return Trial(changed_fields(expert.rules), games, round(wins / games, 4), error, difference)


def measure_a_deck(crew, name, lesson, given):
    deck, trials = load_deck(LESSONS[name][0]), []
    for place, difficulty in enumerate(LESSONS[name][1]):
        rules = rules_for(difficulty, None, deck.rules)
        if not given.only or (difficulty or "own") in given.only:
            print(name, difficulty or "own", end=": ")
            sample = (given.positions, given.playouts) if place == 0 else (given.other_positions, given.other_playouts)
            trials.append(trial_of(crew, Contender(deck, rules, EXPERT, lesson), *sample))
        elif trial := lesson.trial(rules):
            trials.append(trial)
    return replace(lesson, cards=marks_of(deck.box), trials=trials)


def try_a_deck(playouts, number):
    """Returns both bots' wins, and where advice would ask the expert, its bias and some of its misses."""
    lesson = lesson_from_bytes(path_of(GENERAL).read_bytes())
    deck, rules = random_setting(random.Random(f"unseen {number}"))
    wins = [Contender(deck, rules, bot, lesson).play(1, _DEALS_A_JOB).tally.wins for bot in (EXPERT, "steady")]
    if (bias := bias_in(lesson, deck.box, rules)) is None:
        return wins, None, [], None
    examiner = Examiner(lesson, deck.box, rules)
    chances = [examiner.miss_of_a_chance(3 * number + n, playouts) for n in range(2)]
    return wins, bias, chances, examiner.miss_of_a_difference(3 * number + 2, playouts // 3)


def needed_margins(results):
    """Returns the margin that each chance would have needed. The playouts' noise is in it, so it errs wide."""
    return [(abs(it.estimate - it.found) - bias) / it.spread for _, bias, chances, _ in results for it in chances]


def measure_the_general(crew, lesson, given):
    results = list(crew.each(partial(try_a_deck, given.playouts), range(given.positions)))
    rates = [[wins / _DEALS_A_JOB for wins in both] for both, *_ in results]
    leads = [ours - theirs for ours, theirs in rates]
    print(f"expert {fmean(ours for ours, _ in rates):.1%}, steady {fmean(theirs for _, theirs in rates):.1%}:", end=" ")
    print(f"a lead of {fmean(leads):.1%} ±{Z * stdev(leads) / len(leads) ** 0.5:.1%} over {len(leads)} decks")
    print(f"ahead in {sum(it > 0 for it in leads)}, behind in {sum(it < 0 for it in leads)}")
    setting, held_out = results[::2], needed_margins(results[1::2])
    error = max(
        margin_of([it for *_, chances, _ in setting for it in chances]), quantiles(needed_margins(setting), n=30)[-1]
    )
    difference = margin_of([gap for *_, gap in results if gap])
    print(f"advice asks it in {sum(bias is not None for _, bias, *_ in results)}: a chance ±{error:.1%}", end=", ")
    print(f"which holds for {sum(it <= error for it in held_out)} of {len(held_out)} others; a gap ±{difference:.1%}")
    games = len(leads) * _DEALS_A_JOB
    return replace(
        lesson, trials=[Trial({}, games, round(fmean(it for it, _ in rates), 4), round(error, 3), difference)]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lesson", choices=[GENERAL, *LESSONS])
    parser.add_argument("--positions", type=int, default=200, help="at the main difficulty, or how many random decks")
    parser.add_argument("--playouts", type=int, default=120, help="from each of them")
    parser.add_argument("--other-positions", type=int, default=30, help="at each other difficulty")
    parser.add_argument("--other-playouts", type=int, default=40)
    parser.add_argument("--only", nargs="+", help="difficulties, or `own`; the others keep their trials")
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args()
    lesson = lesson_from_bytes(path_of(given.lesson).read_bytes())
    with Crew(given.jobs) as crew:
        if given.lesson == GENERAL:
            lesson = measure_the_general(crew, lesson, given)
        else:
            lesson = measure_a_deck(crew, given.lesson, lesson, given)
    write_atomically(path_of(given.lesson), lesson.as_bytes())


if __name__ == "__main__":
    main()
