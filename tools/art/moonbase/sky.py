"""The cold inks that the Moon adds to the palette, and its backgrounds."""

from ..backdrops import halftone, halo, rays, shaded_disc, wash
from ..palette import BONE, NIGHT, SAND
from ..pen import at, disc, faint, fill, line, ring, shared, star, within

VOID = "#0c1424"
NAVY = "#172c50"
COBALT = "#26568f"
TEAL = "#2fa3a0"
ICE = "#bfe8e2"
CHROME = "#d3dcdc"
STEEL = "#97a9b3"
IRON = "#586b7d"
SLATE = "#33414f"


def stars(width: int = 200, height: int = 150, count: int = 22, size: float = 1) -> str:
    """Scattered by two irrational steps, which never line up."""
    spots = [((i * 0.7549 + 0.1) % 1 * width, (i * i * 0.5698 + 0.07) % 1 * height) for i in range(count)]
    shapes = (
        ring(x, y, size * (0.7 + i % 3 * 0.3)) if i % 5 else star(x, y, 5 * size, 1.4 * size, 4)
        for i, (x, y) in enumerate(spots)
    )
    return fill(BONE, "".join(shapes))


def earth(x: float, y: float, r: float) -> str:
    land = (
        "M-70-72L-30-84-8-66-24-52-18-36-42-26-46-8-30 2-8 0 10 18 2 44-14 62-18 92-32 70-34 38-48 18-56-4-80-30Z"
        "M30-80L70-72 100-30V30L80 56 66 40 64 8 40 2 32-20 50-36 34-48Z"
    )
    clouds = line(BONE, 7, "M-84 34h30M-70 48h28M0-40h24M18 62h36M30 75h20M-20-92h44")
    night = faint(0.25, fill(NAVY, "M50-87A100 100 0 1 1-87 50A102 102 0 0 0 50-87Z"))
    globe = disc(ICE, 0, 0, 100) + within(ring(0, 0, 100), fill(TEAL, land), clouds, night)
    return halo(ICE, x, y, r) + at(x, y, globe, size=r / 100)


def crater(x: float, y: float, r: float) -> str:
    return fill(CHROME, ring(x, y + r * 0.06, r * 1.14, r * 0.32)) + fill(SLATE, ring(x, y, r, r * 0.23))


def ground(y: int = 156) -> str:
    return (
        fill(STEEL, f"M0 {y}H200V200H0Z")
        + halftone(IRON, 200, -4, rows=6)
        + line(NIGHT, 2.5, f"M0 {y}H200")
        + crater(36, y + 17, 17)
        + crater(160, y + 22, 13)
        + crater(112, y + 11, 7)
    )


HOSTILE = shared(wash(VOID), rays(NAVY, 100, 100)) + disc(COBALT, 100, 94, 80) + faint(0.55, disc(TEAL, 100, 94, 66))
GEAR = shared(wash(BONE), rays(SAND, 100, 100)) + shaded_disc(TEAL, COBALT, 100, 100, 62)
