"""Trains the expert's network from nothing, by playing against chance: python -m tools.expert.train

Each round plays a batch of games with the network as it is, and fits it to their TD(λ) returns, and to what each
scavenged card changed. The same seed gives the same weights on one machine; another processor's NumPy may round
otherwise, and learn an equally good network.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import argparse
import gc
import json
import random
from array import array
from collections import deque
from itertools import pairwise
from math import nan
from pathlib import Path
from time import process_time

import numpy as np

from deadend.bots.expert.inputs import SCALE, inputs_of
from deadend.bots.expert.learned import Learned
from deadend.bots.expert.network import EDGE_SCALE, FILE, WEIGHT_SCALE, Network
from deadend.bots.expert.options import is_leaf, leaves_of, options, scavenges
from deadend.bots.steady.rules import steady_move
from deadend.dealing.dealer import Dealer
from deadend.decks.library import load_deck
from deadend.engine import flow
from deadend.rulesets.difficulty import TWO_GAMES, rules_for
from tools.expert.settings import random_setting

FIRST_DEAL = 1 << 50  # far from the deals that players and measurements use
HIDDEN = (128, 48)
GAMES_A_ROUND = 250
LAMBDA = 0.7
EXPLORATION = 0.12  # the share of decisions that take a random option
WAVERING = 0.01  # noise on the others' chances, so that both sides of a close choice are tried
ROUNDS_KEPT = 12
FITS_A_POSITION = 3
BATCH = 512


class Model:
    """A small network with ReLU layers, trained by Adam. `average` holds its smoothed weights."""

    def __init__(self, inputs, rng):
        sizes = [inputs, *HIDDEN, 2]
        self.weights = []
        for before, after in pairwise(sizes):
            spread = (0.1 if after == 2 else 1) / before**0.5
            self.weights += [rng.normal(0, spread, (before, after)).astype("f4"), np.zeros(after, "f4")]
        self.average = [part.copy() for part in self.weights]
        self.moments = [[np.zeros_like(part), np.zeros_like(part)] for part in self.weights]
        self.steps = 0

    def _layers(self, weights, inputs):
        layers = [inputs.astype("f4") / SCALE]
        for index in range(0, len(weights) - 2, 2):
            layers.append(np.maximum(layers[-1] @ weights[index] + weights[index + 1], 0))
        outputs = layers[-1] @ weights[-2] + weights[-1]
        outputs[:, 0] = 1 / (1 + np.exp(-np.clip(outputs[:, 0], -20, 20)))
        return layers, outputs

    def outputs(self, inputs):
        """Returns a chance and a scaled edge for each position."""
        return self._layers(self.average, inputs)[1]

    def fit(self, inputs, targets, rate):
        """Takes one step down the chances' cross-entropy and the edges' squared error. Each row has one target."""
        layers, outputs = self._layers(self.weights, inputs)
        slope, gradients = np.nan_to_num(outputs - targets) / len(targets), []
        for layer, weights in zip(layers[::-1], self.weights[-2::-2], strict=True):
            gradients += [slope.sum(0), layer.T @ slope]
            if layer is not layers[0]:
                slope = (slope @ weights.T) * (layer > 0)
        self.steps += 1
        pace = np.float32(rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps))
        for part, average, (mean, square), gradient in zip(
            self.weights, self.average, self.moments, gradients[::-1], strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            part -= pace * mean / (np.sqrt(square) + 1e-7) + np.float32(0.02 * rate) * part
            average += max(0.003, 3 / (self.steps + 2)) * (part - average)

    def as_json(self):
        parts = [np.rint(part * WEIGHT_SCALE).astype(int).tolist() for part in self.average]
        return {"layers": [{"weights": w, "biases": b} for w, b in zip(parts[::2], parts[1::2], strict=True)]}


class Game:
    """A training game. `path` has each position that it passed, the network's view of it, and that of the next."""

    def __init__(self, box, rules, seed):
        self.state, self.dealer = flow.new_game(box, rules), Dealer(seed)
        self.path = []
        self.turns = []
        self.scavenging = None  # while a scavenged card acts: the position's row, and the chance had the group stopped
        self.edges = []

    def play_to_a_choice(self, batch):
        """Plays on until there is a choice to weigh, or the game is over. Positions to judge join the batch."""
        state = self.state
        while not state.outcome:
            if state.is_chance():
                if is_leaf(state):
                    self.path.append([batch.add(state), None])
                self.dealer.deal(state)
                continue
            turns = options(state, steady_move)  # the expert shares out weapons with more care, which takes long
            if len(turns) > 1 or self.scavenging:
                self.turns = [(turn, batch.add_all(leaves_of(turn.outcome))) for turn in turns if not scavenges(turn)]
                self.turns += [(turn, batch.add(turn.outcome)) for turn in turns if scavenges(turn)]
                break
            state = self.state = turns[0].outcome

    def choose(self, values, dice, exploration):
        stops = [leaves for turn, leaves in self.turns if not scavenges(turn)]
        chances = [won + sum(share * values[row][0] for share, row in rows) for won, rows in stops]
        stopping = max(chances)
        chances += [min(1.0, max(0.0, stopping + values[row][1] / EDGE_SCALE)) for _, row in self.turns[len(stops) :]]
        best, wavering = max(chances), [chance + dice.gauss(0, WAVERING) for chance in chances]
        if self.scavenging:
            self.edges.append((self.scavenging[0], (nan, EDGE_SCALE * (best - self.scavenging[1]))))
        picked = dice.randrange(len(chances)) if dice.random() < exploration else wavering.index(max(wavering))
        turn, row = self.turns[picked]
        self.state, self.scavenging = turn.outcome, (row, stopping) if scavenges(turn) else None
        if self.path:
            self.path[-1][1] = (self.path[-1][1] or []) + [(best, chances[picked])]

    def targets(self, values):
        """Yields each position's row and its targets. What exploring cost is given back, so it does not count."""
        yield from self.edges
        later = target = float(self.state.outcome == "won")
        for row, choices in reversed(self.path):
            if choices:
                luck = sum(second[0] - first[1] for first, second in pairwise(choices))
                target = choices[0][0] + LAMBDA * (target + luck - choices[-1][1])
            else:
                target = later + LAMBDA * (target - later)
            later = values[row][0]
            yield row, (min(1.0, max(0.0, target)), nan)


class Batch:
    """The inputs of every position of a round, and the network's value of each."""

    def __init__(self, model):
        self.model, self.inputs, self.values = model, array("h"), []
        self.rows, self.width = 0, len(model.weights[0])
        self.known = {}

    def add(self, state):
        if (row := self.known.pop(state, None)) is None:
            self.inputs.fromlist(inputs_of(state))
            row, self.rows = self.rows, self.rows + 1
        return row

    def add_all(self, leaves):
        """Returns the chance of the leaves that are wins, and each other leaf's chance and row."""
        won = sum(share for share, state in leaves if state.outcome == "won")
        rows = [(share, self.add(state), state) for share, state in leaves if not state.outcome]
        self.fresh.update((state, row) for _, row, state in rows)
        return won, [(share, row) for share, row, _ in rows]

    def table(self):
        return np.frombuffer(self.inputs, "i2").reshape(-1, self.width)

    def judge(self):
        if self.rows > len(self.values):
            self.values += self.model.outputs(self.table()[len(self.values) :]).tolist()


def play_round(model, dice, first_deal, games, exploration):
    """Plays games side by side, and returns their positions' inputs and targets, and the share that were won."""
    settings = [random_setting(dice) for _ in range(-(-games // 5))]
    everyone = running = [Game(*settings[n // 5], first_deal + n) for n in range(games)]
    batch = Batch(model)
    while running:
        batch.fresh = {}
        for game in running:
            game.play_to_a_choice(batch)
        batch.known = batch.fresh
        batch.judge()
        running = [game for game in running if not game.state.outcome]
        for game in running:
            game.choose(batch.values, dice, exploration)
    rows, targets = zip(*(pair for game in everyone for pair in game.targets(batch.values)), strict=True)
    return batch.table()[list(rows)], np.array(targets, "f4"), sum(g.state.outcome == "won" for g in everyone) / games


def train(games, seed, report=print):
    dice, rng = random.Random(seed), np.random.default_rng(seed)
    model = Model(len(inputs_of(leaves_of(flow.new_game(*random_setting(dice)))[0][1])), rng)
    kept, wins = deque(maxlen=ROUNDS_KEPT), deque(maxlen=20)
    for played in range(0, games, GAMES_A_ROUND):
        left = 1 - played / games
        inputs, targets, won = play_round(
            model, dice, FIRST_DEAL + played, GAMES_A_ROUND, EXPLORATION * (0.4 + 0.6 * left)
        )
        gc.collect(0)  # with the collector off, all that the round made is in this generation
        kept.append((inputs, targets))
        wins.append(won)
        recent = list(kept)[-1 - played // (8 * GAMES_A_ROUND) :]  # the first rounds' targets soon go stale
        all_inputs, all_targets = (np.concatenate(part) for part in zip(*recent, strict=True))
        for _ in range(FITS_A_POSITION * len(targets) // BATCH):
            sample = rng.integers(len(all_targets), size=BATCH)
            model.fit(all_inputs[sample], all_targets[sample], 0.002 * (0.03 + left * left))
        if (played + GAMES_A_ROUND) % 5_000 == 0:
            report(f"{played + GAMES_A_ROUND:,} games, {process_time():.0f} s: {sum(wins) / len(wins):.1%} won")
    return model.as_json() | {"games": games, "seed": seed}


def calibrated(weights, games):
    """Returns the weights with the chance's scale fitted to classic games played in earnest, with no exploring."""
    judge, box, calls, wins = Learned(Network(weights)), load_deck("classic").box, [], []
    for game in range(games):
        state, dealer = flow.new_game(box, rules_for(TWO_GAMES[game % 2], None)), Dealer(FIRST_DEAL - 1 - game)
        while not state.outcome:
            if state.is_chance():
                calls += [judge.chance(state)] if is_leaf(state) else []
                dealer.deal(state)
            else:
                for move in judge.best_turn(state).moves:
                    flow.play(state, move)
        wins += [state.outcome == "won"] * (len(calls) - len(wins))
    chances = np.clip(calls, 1e-6, 1 - 1e-6)
    table, fit = np.stack([np.log(chances / (1 - chances)), np.ones(len(calls))], 1), np.array([1.0, 0.0])
    for _ in range(5):  # Newton's method, for a logistic regression
        fitted = 1 / (1 + np.exp(-table @ fit))
        fit += np.linalg.solve(table.T * (fitted * (1 - fitted)) @ table, table.T @ (wins - fitted))
    last = weights["layers"][-1]
    rows = [[round(fit[0] * chance), edge] for chance, edge in last["weights"]]
    biases = [round(fit[0] * last["biases"][0] + fit[1] * WEIGHT_SCALE), last["biases"][1]]
    return weights | {"layers": [*weights["layers"][:-1], {"weights": rows, "biases": biases}]}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=450_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "src/deadend/bots/expert" / FILE.name)
    given = parser.parse_args()
    gc.disable()  # looking for cycles among the states takes half the time, so it is done between rounds
    weights = train(given.games, given.seed, lambda line: print(line, flush=True))
    gc.enable()
    weights = calibrated(weights, given.games // 25)
    given.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
