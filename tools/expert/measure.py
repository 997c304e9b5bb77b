"""Measures how true the expert's chances are, on deals that training never saw: python -m tools.expert.measure

`trials` finds the difficulties of each shipped deck in which advice may ask the expert, and its bias in each. `errors`
finds its margins. Both are written to accuracy.json. `plot` draws docs/calibration.svg, and prints the table behind it.
"""

import argparse
import gc
import json
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean, variance

from deadend.base.intervals import Z
from deadend.bots.expert.learned import SMALL_DIFFERENCE, Learned, spread_at
from deadend.bots.expert.limits import fingerprint
from deadend.bots.expert.options import options
from deadend.bots.playout import play_out
from deadend.bots.registry import find_bot
from deadend.bots.search.rollouts import shuffled_anew
from deadend.bots.search.turns import usual_move
from deadend.dealing.dealer import Dealer
from deadend.decks.library import load_deck
from deadend.engine import flow
from deadend.rulesets.difficulty import DIFFICULTIES, rules_for
from tools.expert.plot import calibration_plot

ROOT = Path(__file__).parents[2]
ACCURACY = ROOT / "src/deadend/bots/expert/accuracy.json"
DECKS = ("classic", "moonbase", "aftermath")  # the first is the one that it trained on
TRIAL_GAMES, MOST_BIAS = 500, 0.2
GAMES = {"survival": 6_000, "book": 10_000}
ENOUGH_GAMES = 500  # that pass through a tenth, for it to be judged
POSITIONS, PLAYOUTS = 250, 120  # for the error of a chance, which a few rare positions dominate
DECISIONS, PAIRS, FIGHTS_AHEAD = 150, 50, 7  # for the error of a difference
_deck = cache(load_deck)


def decisions_of(deck, difficulty, deal, player="expert"):
    """Returns a bot's decisions in one game, and whether it won."""
    state, dealer = flow.new_game(_deck(deck).box, rules_for(difficulty, None)), Dealer(deal)
    bot, seen = find_bot(player)(0), []
    while not state.outcome:
        if state.is_chance():
            dealer.deal(state)
        else:
            seen.append(state.copy())
            flow.play(state, bot.decide(state))
    return seen, state.outcome == "won"


def calls_of(deck, difficulty, deal):
    """Returns the chances that it gave at every fifth decision of a game, and whether it won."""
    seen, won = decisions_of(deck, difficulty, deal)
    return [Learned().chance(state) for state in seen[deal % 5 :: 5]], won


def trial(deck, difficulty):
    """Returns how far its low and its high chances are off on average, or None if advice should not ask it.

    It fails if they are far off, or if `steady` clearly wins more. The first chance of a game counts for both.
    """
    deals = range(1, TRIAL_GAMES + 1)
    games = [calls_of(deck, difficulty, deal) for deal in deals]
    misses = [(call, call - won) for calls, won in games for call in calls]
    first = abs(fmean(calls[0] - won for calls, won in games if calls))
    halves = [[miss for call, miss in misses if (call < 0.5) == is_low] for is_low in (True, False)]
    biases = [max(first, abs(fmean(half))) if len(half) >= TRIAL_GAMES // 2 else MOST_BIAS for half in halves]
    leads = [won - decisions_of(deck, difficulty, n, "steady")[1] for n, (_, won) in zip(deals, games, strict=True)]
    print(deck, difficulty, *(f"{bias:.1%}" for bias in biases), f"and {fmean(leads):+.1%} on steady", flush=True)
    passes = max(biases) <= MOST_BIAS and fmean(leads) >= -Z * (variance(leads) / len(leads)) ** 0.5
    return [round(bias, 3) for bias in biases] if passes else None


def tenths(games):
    """Returns, for each tenth of the scale, the games that passed through it, the mean call and the share won."""
    rows = []
    for tenth in range(10):
        calls = [(n, it, won) for n, (calls, won) in enumerate(games) for it in calls if min(9, int(10 * it)) == tenth]
        if calls:
            numbers, chances, wins = zip(*calls, strict=True)
            rows.append({"games": len(set(numbers)), "called": fmean(chances), "won": fmean(wins)})
    return rows


def played_on(state, deal, fights=-1):
    """Returns 1 or 0 for the expert's game from here, or its own estimate once there have been so many fights."""
    state = shuffled_anew(state)
    play_out(state, Dealer(deal), find_bot("expert")(0), 100_000, fights)
    return float(state.outcome == "won") if state.outcome else Learned().chance(state)


def squared_miss(estimate, samples):
    """Returns the square of the estimate's error, less the part that the samples' own noise explains."""
    return (estimate - fmean(samples)) ** 2 - variance(samples) / len(samples)


def miss_of_a_chance(deck, number):
    """Returns the squared error of one position's chance, and the square of the spread that advice gives it."""
    state = random.Random(number).choice(decisions_of(deck, "survival", 10**7 + number)[0])
    chance = Learned().chance(state)
    return squared_miss(chance, [played_on(state, (number << 20) + n) for n in range(PLAYOUTS)]), spread_at(chance) ** 2


def miss_of_a_difference(deck, number):
    """Returns the squared error of the gap between two close options in a game of `steady`'s, on the same deals."""
    dice, judge = random.Random(number), Learned()
    while True:
        state = dice.choice(decisions_of(deck, "survival", dice.randrange(10**8, 10**9), "steady")[0])
        turns = options(state, usual_move)
        pair = dice.sample(turns, 2) if len(turns) > 1 else []
        if pair and abs(gap := judge.after(state, pair[0]) - judge.after(state, pair[1])) < SMALL_DIFFERENCE:
            break
    fights, deals = len(state.fights) + FIGHTS_AHEAD, range(number << 20, (number << 20) + PAIRS)
    return squared_miss(
        gap, [played_on(pair[0].outcome, n, fights) - played_on(pair[1].outcome, n, fights) for n in deals]
    )


def errors_of(deck, pool):
    """Returns the 95% errors of a chance and of a difference, in Survival."""
    misses, spreads = zip(*pool.map(partial(miss_of_a_chance, deck), range(POSITIONS)), strict=True)
    gaps = pool.map(partial(miss_of_a_difference, deck), range(DECISIONS))
    squares = {"error": sum(misses) / sum(spreads), "difference": fmean(gaps)}
    return {name: round(max(0.01, Z * max(0, square) ** 0.5), 3) for name, square in squares.items()}


def plot(pool):
    tables = {}
    for name, games in GAMES.items():
        tables[name] = tenths(list(pool.map(partial(calls_of, DECKS[0], name), range(1, games + 1), chunksize=100)))
        for row in tables[name]:
            print(f"{name:<9}{row['games']:>6} games  called {row['called']:.1%}  won {row['won']:.1%}", flush=True)
    judged = {name: [row for row in rows if row["games"] >= ENOUGH_GAMES] for name, rows in tables.items()}
    (ROOT / "docs" / "calibration.svg").write_text(calibration_plot(judged), "utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["trials", "errors", "plot"])
    parser.add_argument("--deck", choices=DECKS)
    chosen, accuracy = parser.parse_args(), json.loads(ACCURACY.read_bytes())
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        for deck in [chosen.deck] if chosen.deck else DECKS:
            entry = accuracy.setdefault(deck, {})
            if chosen.only in (None, "trials"):
                found = zip(DIFFICULTIES, pool.map(partial(trial, deck), DIFFICULTIES), strict=True)
                passed = {name: biases for name, biases in found if biases}
                entry |= {"fingerprint": fingerprint(_deck(deck).box), "biases": passed}
            if chosen.only in (None, "errors"):
                # A deck that it never trained on gets no narrower a margin by the luck of the sample.
                floor = {} if deck == DECKS[0] else accuracy[DECKS[0]]
                entry |= {name: max(error, floor.get(name, 0)) for name, error in errors_of(deck, pool).items()}
            ACCURACY.write_text(json.dumps(accuracy, indent=1) + "\n", "utf-8", newline="\n")
        if chosen.only in (None, "plot"):
            plot(pool)


if __name__ == "__main__":
    main()
