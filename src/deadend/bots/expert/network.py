"""The expert's network: whole-number weights, run without a numerical library."""

from array import array
from itertools import compress
from operator import mul
from struct import Struct

from deadend.bots.expert.encoding import SCALE, ZERO
from deadend.bots.expert.positions import Judge, Positions
from deadend.decks.lesson import Layer, Lesson

WEIGHT_SCALE = 4096  # a weight of 1.0 as a whole number
HIDDEN_SCALE = 512  # a hidden unit's 1.0
MOST_HIDDEN = 16 * HIDDEN_SCALE
_MOST_NAMED = 200  # times that names can hold in one position
_SIGNED = bytes((byte - ZERO) % 256 for byte in range(256))


class _Layer:
    """Holds each input's weights side by side in one long integer, so that one product serves every unit.

    Python multiplies long integers in C, which makes this ten times quicker than a loop. It is also exact, so every
    build and machine gets the same sums.
    """

    def __init__(self, layer: Layer, scale: int, largest_input: int) -> None:
        largest = max(sum(map(abs, unit)) for unit in zip(layer.biases, *layer.weights, strict=True)) * largest_input
        code, self.middle = ("I", 1 << 31) if largest < 1 << 31 else ("Q", 1 << 63)
        self._lanes = Struct(f"<{len(layer.biases)}{code}")
        self._start = self._packed([bias * scale for bias in layer.biases])  # from the middle, no lane is negative
        offset = self._packed([0] * len(layer.biases))
        self.rows = [self._packed(row) - offset for row in layer.weights]

    def _packed(self, numbers: list[int]) -> int:
        return int.from_bytes(self._lanes.pack(*map(self.middle.__add__, numbers)), "little")

    def sums(self, inputs: "list[int] | array[int]", more: int = 0) -> tuple[int, ...]:
        """Returns each unit's weighted sum, plus `middle`. `more` is a sum of `rows`."""
        total = sum(map(mul, filter(None, inputs), compress(self.rows, inputs)), self._start + more)
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network(Judge):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.names)
        first, *later = lesson.layers
        self._first = _Layer(first, SCALE, _MOST_NAMED * SCALE if lesson.names else ZERO)
        self._later = [_Layer(layer, HIDDEN_SCALE, MOST_HIDDEN) for layer in later]

    def outputs(self, positions: Positions) -> list[float]:
        outputs: list[float] = []
        for number, inputs in enumerate(positions.inputs):
            names = positions.names[positions.starts[number] : positions.starts[number + 1]]
            last, divisor = self._first, WEIGHT_SCALE * SCALE // HIDDEN_SCALE
            sums = last.sums(array("b", inputs.translate(_SIGNED)), SCALE * sum(map(last.rows.__getitem__, names)))
            for layer in self._later:
                middle, top = last.middle, last.middle + MOST_HIDDEN * divisor
                hidden = [0 if it <= middle else (it - middle) // divisor if it < top else MOST_HIDDEN for it in sums]
                sums, last, divisor = layer.sums(hidden), layer, WEIGHT_SCALE
            outputs += [(total - last.middle) / (WEIGHT_SCALE * HIDDEN_SCALE) for total in sums]
        return outputs
