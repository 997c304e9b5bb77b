"""Counts the taps of first and second games with random boxes that the referee has never seen.

python -m tools.referee_taps [BOXES]
"""

import os
import sys
import tempfile

from deadend.rulesets.difficulty import rules_for
from tests.play.referee.any_owner import Owner, random_box


def main(boxes):
    for difficulty in ("book", "survival"):
        first, second = [], []
        for seed in range(boxes):
            with tempfile.TemporaryDirectory() as os.environ["DEADEND_HOME"]:
                real, rules = random_box(seed), rules_for(difficulty, None, None)
                first.append(Owner(real, rules, seed).play())
                second.append(Owner(real, rules, seed + boxes, first[-1]).play())
        for name, games in (("first", first), ("second", second)):
            ratios = [it.taps / it.known_taps for it in games]
            taps, known = sum(it.taps for it in games), sum(it.known_taps for it in games)
            met = [taps for it in games for taps in it.taps_for_met_cards]
            over = [f"{it.taps}/{it.known_taps}" for it in games if it.taps > 1.3 * it.known_taps]
            print(
                f"{difficulty}, {name}: {taps / boxes:.0f} taps to {known / boxes:.0f}, {taps / known:.2f} times;",
                f"at worst {max(ratios):.2f}; over 1.3: {over}; {sum(it.session.status == 'won' for it in games)} won;",
                f"{sum(met) / len(met):.3f} taps for a card that has turned up before",
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
