"""What every place shares: a sky, a big moon, mist, and the dead on their way."""

from .backdrops import cloud, halftone, halo, moon, wash
from .figures import BATS, WALKERS
from .palette import AMBER, BLOOD, BONE, GOLD, GORE, MOSS, OLIVE, PINE, WINE
from .pen import at, black, fill, line, picture

# Sky, horizon glow, moon.
Sky = tuple[str, str, str]
GREEN_SKY: Sky = (MOSS, OLIVE, BONE)
RED_SKY: Sky = (WINE, GORE, BONE)
HARVEST_SKY: Sky = (WINE, BLOOD, AMBER)
SWAMP_SKY: Sky = (PINE, OLIVE, GOLD)

_LETTERS = {
    "M": "M0 10V0L4 6 8 0V10",
    "O": "M4 0Q8 0 8 5T4 10 0 5 4 0",
    "T": "M0 0H8M4 0V10",
    "E": "M7 0H1V10H7M1 5H6",
    "L": "M1 0V10H7",
}


def sign(word: str, colour: str) -> str:
    """Neon letters, stacked downward from the origin."""
    return "".join(at(0, 15 * i, line(colour, 2.4, _LETTERS[letter])) for i, letter in enumerate(word))


def place(sky: Sky, *parts: str, walker: int | None = 44) -> str:
    """Buildings stand on y = 156. `walker` is where the dead cross the mist in front of them."""
    dark, glow, light = sky
    drift = len("".join(parts)) % 6  # so that neighbours on the table do not share one cloud
    return picture(
        wash(dark),
        halftone(glow, 156, -5, rows=11),
        halo(light, 100, 86, 66),
        moon(100, 86, 66, light),
        at(100, 0, cloud(dark, 62, 44 + drift * 5, 0.8), at(-42, 48 + drift * 2, BATS, turn=-14), flip=drift % 2 == 1),
        *parts,
        black("M0 156H200V200H0Z"),
        fill(glow, "M0 160Q50 157 110 160T200 159V200H0Z"),
        halftone(dark, 196, -4, rows=6),
        black("M0 194Q60 188 110 194T200 192V200H0Z"),
        "" if walker is None else at(walker, 194, WALKERS[drift % 3], size=0.33, flip=walker > 100),
        "" if walker is None else at(abs(walker - 26), 194, WALKERS[(drift + 1) % 3], size=0.29, flip=walker > 100),
    )
