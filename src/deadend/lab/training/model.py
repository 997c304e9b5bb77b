"""The network in floating point, and how it learns."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from deadend.bots.expert.encoding import SCALE
from deadend.bots.expert.inputs import INPUTS
from deadend.bots.expert.matrices import Table, one_thread, table_of
from deadend.bots.expert.network import WEIGHT_SCALE
from deadend.bots.expert.positions import Judge, Positions
from deadend.decks.lesson import LARGEST, Layer, Lesson

Floats = NDArray[np.float32]

_DECAY = 0.1  # of the weights, for each 1 of the learning rate
_SMOOTHING = 0.002  # the least share of the newest weights in their average


def weights_of(lesson: Lesson, names: Sequence[str]) -> list[Floats]:
    """Returns each layer's weights and biases, for these names. One that the lesson lacks starts at 0."""
    parts = [(np.array(part) / WEIGHT_SCALE).astype(np.float32) for layer in lesson.layers for part in layer]
    known = dict(zip(lesson.names, parts[0][INPUTS:], strict=True))
    parts[0] = np.vstack([parts[0][:INPUTS], *(known.get(name, 0 * parts[1]) for name in names)])
    return parts


def layers_of(weights: list[Floats]) -> list[Layer]:
    parts = [np.rint(part * WEIGHT_SCALE).clip(-LARGEST, LARGEST).astype(int).tolist() for part in weights]
    return [Layer(*pair) for pair in zip(parts[::2], parts[1::2], strict=True)]


def _inputs(table: Table) -> Floats:
    inputs = table.astype(np.float32)
    inputs[:, :INPUTS] *= 1 / SCALE
    return inputs


def _activations(weights: list[Floats], inputs: Floats) -> list[Floats]:
    """Returns the inputs, each hidden layer and the outputs."""
    layers = [inputs]
    for index in range(0, len(weights), 2):
        with one_thread():
            sums = layers[-1] @ weights[index]
        sums += weights[index + 1]
        layers.append(np.maximum(sums, 0, out=sums) if index + 2 < len(weights) else sums)
    return layers


def _chances(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-log_odds.clip(-20, 20)))
    return chances


def chances_of(weights: list[Floats], table: Table) -> Floats:
    return _chances(_activations(weights, _inputs(table))[-1][:, 0])


class Floating(Judge):
    def __init__(self, weights: list[Floats], names: list[str]) -> None:
        super().__init__(names)
        self._weights = weights

    def outputs(self, positions: Positions) -> list[float]:
        inputs = _inputs(table_of(positions, len(self.names)))
        outputs: list[float] = _activations(self._weights, inputs)[-1].ravel().tolist()
        return outputs


class Model:
    """Weights that learn by Adam. It is their `average` that plays."""

    def __init__(self, weights: list[Floats]) -> None:
        self.average = weights
        self._weights = [part.copy() for part in weights]
        self._means = [np.zeros_like(part) for part in weights]
        self._squares = [np.zeros_like(part) for part in weights]
        self._steps = 0

    def fit(self, table: Table, targets: Floats, rate: float, hidden: float, rng: np.random.Generator) -> None:
        """Takes one step down the chances' cross-entropy and the edges' squared error. A missing target is NaN.

        A share of the names is `hidden` at random. Together they single out a game, whose luck would be learned.
        """
        inputs = _inputs(table)
        names = inputs[:, INPUTS:]
        names *= (rng.integers(256, size=names.shape, dtype=np.uint8) >= 256 * hidden) / np.float32(1 - hidden)
        *layers, outputs = _activations(self._weights, inputs)
        outputs[:, 0] = _chances(outputs[:, 0])
        slope, gradients = np.nan_to_num(outputs - targets) / np.float32(len(targets)), []
        for layer, weights in zip(layers[::-1], self._weights[-2::-2], strict=True):
            with one_thread():
                gradients += [slope.sum(0), layer.T @ slope]
                if layer is not layers[0]:
                    slope = (slope @ weights.T) * (layer > 0)
        self._steps += 1
        rate *= min(1.0, self._steps / 100)  # Adam's first steps are wild, and would undo what it knows
        pace = np.float32(rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps))
        share = np.float32(max(_SMOOTHING, 4 / (self._steps + 100)))
        parts = zip(self._weights, self.average, self._means, self._squares, gradients[::-1], strict=True)
        for part, average, mean, square, gradient in parts:
            gradient += np.float32(1e-12)  # or an unused input's moments would fade to subnormals, which are slow
            mean += np.float32(0.1) * (gradient - mean)
            square += np.float32(0.001) * (gradient * gradient - square)
            part -= pace * mean / (np.sqrt(square) + np.float32(1e-6)) + np.float32(_DECAY * rate) * part
            average += share * (part - average)
