"""Measures the simulator beside OpenSpiel's C++ solitaire, in one run.

    pip install open_spiel
    python tools/benchmark.py

The two take turns, so that a machine's slow moments fall on both. It prints the median of the rounds, and their range.
"""

import argparse
import json
import platform
import random
import subprocess
import sys
import timeit
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any

import deadend

DEADEND = [sys.executable, "-m", "deadend"]
COPIES = 30_000
PEER_SECONDS = 0.5
MID_GAME = 60  # moves


def our_moves_a_second(games: int, seed: int) -> float:
    options = ["--bot", "random", "--jobs", "1", "--games", str(games), "--seed", str(seed), "--json"]
    result = json.loads(subprocess.check_output([*DEADEND, "simulate", *options]))
    return float(result["moves"] / result["seconds"])


def usual_move(state: Any, dice: random.Random) -> None:
    """As any OpenSpiel game is played at random: chance is drawn by its weights."""
    if state.is_chance_node():
        outcomes, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(dice.choices(outcomes, weights)[0])
    else:
        state.apply_action(dice.choice(state.legal_actions()))


def lean_move(state: Any, dice: random.Random) -> None:
    """Solitaire's chance outcomes are equally likely, so the peer can be spared the cost of weighing them."""
    state.apply_action(dice.choice(state.legal_actions()))


def their_moves_a_second(solitaire: Any, play: Callable[[Any, random.Random], None], seed: int) -> float:
    dice, moves, start = random.Random(seed), 0, perf_counter()
    while perf_counter() - start < PEER_SECONDS:
        state = solitaire.new_initial_state()
        while not state.is_terminal():
            play(state, dice)
            moves += 1
    return moves / (perf_counter() - start)


def our_mid_game(seed: int) -> deadend.Game:
    dice = random.Random(seed)
    while True:
        game = deadend.Game()
        while (prompt := game.prompt) and len(game.moves) < MID_GAME:
            game.play(dice.choices(list(prompt.moves), list(prompt.moves.values()))[0])
        if game.prompt:
            return game


def their_mid_game(solitaire: Any, seed: int) -> Any:
    dice = random.Random(seed)
    while True:
        state = solitaire.new_initial_state()
        while not state.is_terminal() and len(state.history()) < MID_GAME:
            lean_move(state, dice)
        if not state.is_terminal():
            return state


def copies_a_second(copy: Callable[[], object]) -> float:
    return COPIES / timeit.timeit(copy, number=COPIES)


def report(title: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = zip(*pairs, strict=True)
    ratios = [one / other for one, other in pairs]
    spread = f"({min(ratios):.1f} to {max(ratios):.1f})"
    print(f"{title:<28}{median(ours):>14,.0f}{median(theirs):>12,.0f}{median(ratios):>8.1f}  {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--games", type=int, default=10_000, help="in each round")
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
    usual, lean, copies = [], [], []
    for seed in range(options.rounds):
        ours = our_moves_a_second(options.games, seed * options.games)
        lean.append((ours, their_moves_a_second(solitaire, lean_move, seed)))
        usual.append((ours, their_moves_a_second(solitaire, usual_move, seed)))
        copies.append(
            (copies_a_second(our_mid_game(seed).copy), copies_a_second(their_mid_game(solitaire, seed).clone))
        )
    print(f"{'':<28}{'Dead End Solo':>14}{'OpenSpiel':>12}{'ratio':>8}")
    report("moves a second, usual loop", usual)
    report("moves a second, lean loop", lean)
    report("copies a second", copies)


if __name__ == "__main__":
    main()
