"""The same network on NumPy, for many positions at once. Its sums are whole numbers, so it gives the same answers."""

from contextlib import AbstractContextManager

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from deadend.bots.expert.encoding import SCALE, ZERO
from deadend.bots.expert.inputs import INPUTS
from deadend.bots.expert.network import HIDDEN_SCALE, MOST_HIDDEN, WEIGHT_SCALE
from deadend.bots.expert.positions import Judge, Positions
from deadend.decks.lesson import Lesson

Table = NDArray[np.int8]
_THREADS = ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """Keeps NumPy to one thread meanwhile. Its threads wait for each other, which is very slow if a core is busy."""
    limit: AbstractContextManager[object] = _THREADS.limit(limits=1, user_api="blas")
    return limit


def table_of(positions: Positions, names: int) -> Table:
    """Returns a row for each position: its inputs times `SCALE`, and then how often each name holds."""
    rows, width = len(positions.inputs), INPUTS + names
    table = np.zeros((rows, width), np.int8)
    table[:, :INPUTS] = (np.frombuffer(b"".join(positions.inputs), np.uint8) - ZERO).reshape(rows, INPUTS)
    if positions.names:
        places = np.repeat(np.arange(0, rows * width, width), np.diff(positions.starts)) + positions.names
        np.add.at(table.reshape(-1), places, np.int8(1))
    return table


class Matrices(Judge):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.names)
        # Dividing by a power of two is exact, and a double holds every sum.
        scales = [SCALE, *[HIDDEN_SCALE] * (len(lesson.layers) - 1)]
        self._layers = [
            (
                np.array(weights) * (HIDDEN_SCALE / WEIGHT_SCALE / scale),
                np.array(biases) * (HIDDEN_SCALE / WEIGHT_SCALE),
            )
            for (weights, biases), scale in zip(lesson.layers, scales, strict=True)
        ]
        self._layers[0][0][INPUTS:] *= SCALE

    def outputs(self, positions: Positions) -> list[float]:
        values = table_of(positions, len(self.names)).astype(np.float64)
        with one_thread():
            for weights, biases in self._layers[:-1]:
                values = values @ weights
                values += biases
                np.minimum(np.maximum(np.floor(values, out=values), 0, out=values), MOST_HIDDEN, out=values)
            weights, biases = self._layers[-1]
            outputs: list[float] = ((values @ weights + biases) / HIDDEN_SCALE).ravel().tolist()
        return outputs
