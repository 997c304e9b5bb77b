"""How a number becomes one of the network's inputs: a byte, so that a batch of positions is one block of memory."""

from typing import Final

from mypy_extensions import i64

SCALE: Final = 32  # the step from an input of 0 to one of 1
ZERO: Final = 128
_MOST: Final = 127.0


class Row:
    """Inputs, as they are added. Strength is counted in `unit`s, so that a deck with larger numbers looks the same."""

    def __init__(self, unit: float) -> None:
        self.unit = unit
        self.values: list[int] = []

    def add(self, value: float) -> None:
        scaled = SCALE * value
        self.values.append(ZERO + int(_MOST if scaled > _MOST else -_MOST if scaled < -_MOST else scaled))

    def flag(self, holds: bool) -> None:
        self.values.append(ZERO + SCALE if holds else ZERO)

    def steps(self, count: i64, most: i64) -> None:
        """Adds whether the count reaches 1, 2, and so on."""
        for least in range(1, most + 1):
            self.flag(count >= least)

    def power(self, strength: float) -> None:
        self.add(strength / self.unit)
