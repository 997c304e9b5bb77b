"""Measures the Python API beside OpenSpiel's C++ solitaire. The same loop, written in Python, drives both.

    pip install open_spiel
    python tools/benchmark.py

The two take turns, so that a machine's slow moments fall on both. It prints the median of the rounds in processor
time, and the range of the ratio. The lab's own loop is compiled, so its speed is printed alone, with no ratio.
"""

import argparse
import platform
import random
import subprocess
import sys
import timeit
from collections.abc import Callable
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import deadend

DEADEND = [sys.executable, "-m", "deadend"]
COPIES = 30_000
SECONDS = 0.4  # of play, for each side in a round
MID_GAME = 60  # moves


class Side(NamedTuple):
    """`step` plays one random move, with chance drawn by its weights. It returns False if the game is over."""

    new_game: Callable[[], Any]
    step: Callable[[Any, random.Random], bool]
    copier: str  # the name of the method


def our_step(game: deadend.Game, dice: random.Random) -> bool:
    if (prompt := game.prompt) is None:
        return False
    if prompt.chance:
        game.play(dice.choices(list(prompt.moves), list(prompt.moves.values()))[0])
    else:
        game.play(dice.choice(list(prompt.moves)))
    return True


def their_step(state: Any, dice: random.Random) -> bool:
    if state.is_terminal():
        return False
    if state.is_chance_node():
        outcomes, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(dice.choices(outcomes, weights)[0])
    else:
        state.apply_action(dice.choice(state.legal_actions()))
    return True


def moves_a_second(side: Side, seed: int) -> float:
    dice, moves, start = random.Random(seed), 0, process_time()
    while process_time() - start < SECONDS:
        game = side.new_game()
        while side.step(game, dice):
            moves += 1
    return moves / (process_time() - start)


def copies_a_second(side: Side, seed: int) -> float:
    dice, game = random.Random(seed), side.new_game()
    while not all(side.step(game, dice) for _ in range(MID_GAME)):
        game = side.new_game()
    return COPIES / timeit.timeit(getattr(game, side.copier), number=COPIES, timer=process_time)


def the_labs_moves_a_second(games: int, seed: int) -> float:
    start = process_time()
    moves: int = deadend.simulate(bot="random", games=games, seed=seed * games)["moves"]
    return moves / (process_time() - start)


def report(title: str, pairs: list[list[float]]) -> None:
    ours, theirs = zip(*pairs, strict=True)
    ratios = [one / other for one, other in pairs]
    spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
    print(f"{title:<28}{median(ours):>14,.0f}{median(theirs):>12,.0f}{median(ratios):>8.2f}  {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--games", type=int, default=10_000, help="in each round of the lab")
    options = parser.parse_args()
    if options.rounds < 1 or options.games < 1:
        parser.error("--rounds and --games must be at least 1")
    try:
        import pyspiel
    except ImportError:
        parser.error("the peer is missing: pip install open_spiel")
    solitaire = pyspiel.load_game("solitaire")
    version = subprocess.check_output([*DEADEND, "--lang", "en", "--version"], text=True).strip()
    print(f"{version}, Python {platform.python_version()}, {platform.machine()}, {options.rounds} rounds")
    deck, rounds = deadend.load_deck(), range(options.rounds)
    sides = [Side(lambda: deadend.Game(deck), our_step, "copy"), Side(solitaire.new_initial_state, their_step, "clone")]
    print(f"{'':<28}{'Dead End Solo':>14}{'OpenSpiel':>12}{'ratio':>8}")
    report("moves a second", [[moves_a_second(side, seed) for side in sides] for seed in rounds])
    report("copies a second", [[copies_a_second(side, seed) for side in sides] for seed in rounds])
    lab = median(the_labs_moves_a_second(options.games, seed) for seed in rounds)
    print(f"{'moves a second, in the lab':<28}{lab:>14,.0f}")


if __name__ == "__main__":
    main()
