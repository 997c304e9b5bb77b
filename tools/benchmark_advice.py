"""Times hints and reviews on Survival games, beside the playouts that judge a game the expert does not know.

    python -m tools.benchmark_advice

Run it on each build: `deadend --version` says which one is installed.
"""

import subprocess
import sys
from statistics import median, quantiles
from time import process_time

import deadend
from deadend.advice import evaluators, hint, hint_text, review, review_text
from deadend.bots.search.race import Playouts
from deadend.bots.search.solver import Solver
from deadend.records.record import record_from_json
from deadend.records.replay import steps
from deadend.view.narrator import Narrator

GAMES = 20
PLAYOUT_HINTS = 10  # playouts are slow, so they get a sample, and one review


def by_playouts(playouts):
    return [Solver(evaluators.POSITIONS), Playouts(playouts)]


def steadys_game(deal):
    game, dealer, steady = deadend.Game(difficulty="survival"), deadend.Dealer(deal), deadend.bot("steady")
    while game.prompt:
        dealer.deal(game) if game.prompt.chance else game.play(steady(game))
    return record_from_json(game.record())


def report(title, job, cases):
    times = []
    for case in cases:
        start = process_time()
        job(case)
        times.append(1000 * (process_time() - start))
    slow = quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    print(f"{title:<20}{len(times):>6} times: median {median(times):>9,.1f} ms, p95 {slow:>9,.1f} ms", flush=True)


def main():
    subprocess.call([sys.executable, "-m", "deadend", "--lang", "en", "--version"])
    records, narrator = [steadys_game(deal) for deal in range(GAMES)], Narrator(deadend.load_deck(), "en")
    states = [state.copy() for record in records for state, _ in steps(record) if not state.is_chance()][::3]
    report("hint", lambda state: hint_text.hint(narrator, state), states)
    report("review", lambda record: review_text.review(narrator, record), records)
    sample = states[:: len(states) // PLAYOUT_HINTS][:PLAYOUT_HINTS]
    report(
        "hint by playouts", lambda state: hint.analyse(narrator.deck, state, by_playouts(evaluators.PLAYOUTS)), sample
    )
    if "--no-long" not in sys.argv:
        budget = evaluators.REVIEW_PLAYOUTS
        report("review by playouts", lambda it: review.examine(it, lambda _: by_playouts(budget)), records[:1])


if __name__ == "__main__":
    main()
