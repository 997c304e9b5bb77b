"""Measures the Python API and the Gymnasium environment beside OpenSpiel's C++ solitaire.

    pip install open_spiel gymnasium
    python tools/benchmark.py

The same loop, written in Python, drives both. The two take turns, so that a machine's slow moments fall on both. It
prints the median of the rounds in processor time, and the range of the ratio. The vector environment is timed by the
clock, so give it an idle machine.
"""

import argparse
import platform
import random
import subprocess
import sys
import timeit
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from statistics import median
from time import perf_counter, process_time
from typing import Any, NamedTuple

import deadend
from deadend.lab.workers import cores

DEADEND = [sys.executable, "-m", "deadend"]
SECONDS = 0.08  # for each side in a round
COPIES = 20_000
MID_GAME = 60  # moves
GAMES_A_JOB = 256  # of the vector environment
GYM_SETTINGS = {"by the book": {}, "Survival": {"difficulty": "survival"}, "the Long Road": {"deck": "road"}}
Step = Callable[[Any, random.Random], bool]  # plays one random move, or returns False if the game is over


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


def our_even_step(game: deadend.Game, dice: random.Random) -> bool:
    if (prompt := game.prompt) is None:
        return False
    game.play(dice.choice(list(prompt.moves)))
    return True


def their_even_step(state: Any, dice: random.Random) -> bool:
    if state.is_terminal():
        return False
    state.apply_action(dice.choice(state.legal_actions()))
    return True


def moves_a_second(new_game: Callable[[], Any], step: Step, dice: random.Random) -> float:
    moves, start = 0, process_time()
    while process_time() - start < SECONDS:
        game = new_game()
        while step(game, dice):
            moves += 1
    return moves / (process_time() - start)


class Idle:
    """Takes a game's place in the loop, and does nothing."""

    prompt: deadend.Prompt | None = None
    play = staticmethod(id)


def the_loops_own_moves_a_second(dice: random.Random) -> float:
    """Returns the speed of `our_step` over real prompts that cost nothing: no engine can beat it."""
    idle, moves, seconds = Idle(), 0, 0.0
    while seconds < SECONDS / 2:
        game, prompts = deadend.Game(), []
        while game.prompt:
            prompts.append(game.prompt)
            our_step(game, dice)
        start = process_time()
        for idle.prompt in prompts:
            our_step(idle, dice)
        moves, seconds = moves + len(prompts), seconds + process_time() - start
    return moves / seconds


def copies_a_second(new_game: Callable[[], Any], step: Step, copier: str, dice: random.Random) -> float:
    game = new_game()
    while not all(step(game, dice) for _ in range(MID_GAME)):
        game = new_game()
    return COPIES / timeit.timeit(getattr(game, copier), number=COPIES, timer=process_time)


def our_steps_a_second(env: Any, dice: random.Random) -> float:
    steps, start = 0, process_time()
    while process_time() - start < SECONDS:
        (_, info), over = env.reset(), False
        while not over:
            _, _, terminated, truncated, info = env.step(dice.choice(info["action_mask"].nonzero()[0]))
            steps, over = steps + 1, terminated or truncated
    return steps / (process_time() - start)


def their_steps_a_second(env: Any, dice: random.Random) -> float:
    steps, start = 0, process_time()
    while process_time() - start < SECONDS:
        seen = env.reset()
        while not seen.last():
            seen = env.step([dice.choice(seen.observations["legal_actions"][0])])
            steps += 1
    return steps / (process_time() - start)


def vector_steps_a_second(envs: Any, dice: random.Random) -> float:
    """Times the steps alone. Choosing a whole batch's actions is the agent's work, which no job shares."""
    steps, seconds = 0, 0.0
    while seconds < 2 * SECONDS:
        actions = envs.action_space.sample()
        actions[:] = [dice.choice(mask.nonzero()[0]) if mask.any() else 0 for mask in envs.action_masks()]
        start = perf_counter()
        envs.step(actions)
        steps, seconds = steps + envs.num_envs, seconds + perf_counter() - start
    return steps / seconds


def the_labs_moves_a_second(games: int, seed: int) -> float:
    start = process_time()
    moves: int = deadend.simulate(bot="random", games=games, seed=seed * games)["moves"]
    return moves / (process_time() - start)


Speed = Callable[[random.Random], float]


class Row(NamedTuple):
    title: str
    ours: Speed
    theirs: Speed

    def report(self, rounds: int) -> None:
        pairs = [(self.ours(random.Random(seed)), self.theirs(random.Random(seed))) for seed in range(rounds)]
        ours, theirs = zip(*pairs, strict=True)
        ratios = [one / other for one, other in pairs]
        spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{self.title:<34}{median(ours):>14,.0f}{median(theirs):>12,.0f}{median(ratios):>8.2f}  {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--games", type=int, default=2_000, help="in each round of the lab")
    options = parser.parse_args()
    if options.rounds < 1 or options.games < 1:
        parser.error("--rounds and --games must be at least 1")
    try:
        import gymnasium
        import pyspiel
        from open_spiel.python.rl_environment import Environment

        from deadend.gym import DeadEndVectorEnv
    except ImportError:
        parser.error("a package is missing: pip install open_spiel gymnasium")
    version = subprocess.check_output([*DEADEND, "--lang", "en", "--version"], text=True).strip()
    print(f"{version}, Python {platform.python_version()}, {platform.machine()}, {options.rounds} rounds")

    new_game, new_state = deadend.Game, pyspiel.load_game("solitaire").new_initial_state
    their_moves = partial(moves_a_second, new_state, their_step)
    their_steps = partial(their_steps_a_second, Environment("solitaire"))
    rows = [
        Row("moves, chance by its weights", partial(moves_a_second, new_game, our_step), their_moves),
        Row("  the loop alone, with no game", the_loops_own_moves_a_second, their_moves),
        Row(
            "moves, all equally likely",
            partial(moves_a_second, new_game, our_even_step),
            partial(moves_a_second, new_state, their_even_step),
        ),
        Row(
            "copies",
            partial(copies_a_second, new_game, our_step, "copy"),
            partial(copies_a_second, new_state, their_step, "clone"),
        ),
    ]
    for name, settings in GYM_SETTINGS.items():
        env = gymnasium.make("DeadEndSolo-v0", **settings)
        env.reset(seed=0)
        rows.append(Row(f"gym steps, {name}", partial(our_steps_a_second, env), their_steps))
    print(f"{'each second':<34}{'Dead End Solo':>14}{'OpenSpiel':>12}{'ratio':>8}")
    for row in rows:
        row.report(options.rounds)
    lab = median(the_labs_moves_a_second(options.games, seed) for seed in range(options.rounds))
    print(f"{'moves, in the lab':<34}{lab:>14,.0f}")

    def vector(stack: ExitStack, jobs: int) -> Speed:
        envs = stack.enter_context(closing(DeadEndVectorEnv(GAMES_A_JOB * jobs, difficulty="survival", jobs=jobs)))
        envs.reset(seed=0)
        return partial(vector_steps_a_second, envs)

    print(f"\n{'vector steps, Survival':<34}{'these jobs':>14}{'one job':>12}{'ratio':>8}")
    for jobs in sorted({2, max(2, cores())}):
        with ExitStack() as stack:
            Row(f"{jobs} jobs of {GAMES_A_JOB} games", vector(stack, jobs), vector(stack, 1)).report(options.rounds)


if __name__ == "__main__":
    main()
