"""Counts the taps of first and second games with random boxes that the referee has never seen.

python -m tools.referee_taps [BOXES] [book] [survival] [one-level]
"""

import os
import sys
import tempfile

from deadend.rulesets.difficulty import rules_for
from tests.play.referee.any_owner import Owner, random_box

GAMES = {"book": ("book", None), "survival": ("survival", None), "one-level": ("book", {"levels": 1})}


def report(title, games):
    taps, known = sum(it.taps for it in games), sum(it.known_taps for it in games)
    ratios = [it.taps / it.known_taps for it in games]
    met = [number for it in games for number in it.taps_for_met_cards]
    print(
        f"{title}: {taps / len(games):.0f} taps against {known / len(games):.0f}, {taps / known:.2f} times;",
        f"at worst {max(ratios):.2f}, and {sum(it > 1.3 for it in ratios)} games over 1.3;",
        f"{sum(met) / len(met):.2f} taps for a card that has turned up before",
    )


def main(boxes, names):
    for name in names:
        first, second, rules = [], [], rules_for(*GAMES[name], None)
        for seed in range(boxes):
            with tempfile.TemporaryDirectory() as os.environ["DEADEND_HOME"]:
                first.append(Owner(random_box(seed), rules, seed).play())
                second.append(Owner(random_box(seed), rules, seed + boxes, first[-1]).play())
        report(f"{name}, first game", first)
        report(f"{name}, second game", second)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 15, sys.argv[2:] or GAMES)
