"""Backgrounds. Their colour tells a card's type before its picture is read."""

from .palette import AMBER, BLOOD, BONE, GOLD, GORE, MOSS, NIGHT, OCHRE, OLIVE, PINE, RUST, SAND, UMBER
from .pen import at, disc, dots, faint, fill, polar, polygon, ring, shared, within


def wash(colour: str, width: int = 200, height: int = 200) -> str:
    return fill(colour, f"M0 0H{width}V{height}H0Z")


def rays(colour: str, x: float, y: float, reach: float = 190, count: int = 14) -> str:
    wedges = ([(x, y), *(polar(x, y, reach, (i + edge) / count) for edge in (0.3, 0.7))] for i in range(count))
    return fill(colour, "".join(polygon(wedge) for wedge in wedges))


def halftone(colour: str, y: float, step: float, width: int = 200, rows: int = 7) -> str:
    """A printer's fade: rows of dots that shrink from `y` on, downward if `step` is positive."""
    gap = abs(step) * 2
    return "".join(
        dots(colour, gap * 0.85 * (1 - row / (rows + 0.5)), gap, f"M{row % 2 * abs(step):g} {y + row * step:g}h{width}")
        for row in range(rows)
    )


def moon(x: float, y: float, r: float, colour: str = BONE) -> str:
    craters = ring(-46, -50, 15, 12) + ring(-70, -14, 7) + ring(48, -58, 9, 7) + ring(66, -20, 14, 17) + ring(8, -80, 6)
    limb = "M50-87A100 100 0 1 1-87 50A102 102 0 0 0 50-87Z"
    return at(x, y, disc(colour, 0, 0, 100), faint(0.16, fill(UMBER, craters), fill(UMBER, limb)), size=r / 100)


def halo(colour: str, x: float, y: float, r: float) -> str:
    return faint(0.1, disc(colour, x, y, r * 1.14)) + faint(0.07, disc(colour, x, y, r * 1.32))


def cloud(colour: str, x: float, y: float, size: float = 1) -> str:
    streak = "M-40 0Q-24-2-18-5Q-8-10 2-5Q12-7 18-2L44 0Q20 3 6 3L26 7Q0 9-22 6L-10 3Z"
    return at(x, y, fill(colour, streak), size=size)


def shaded_disc(colour: str, shade: str, x: float, y: float, r: float) -> str:
    return disc(colour, x, y, r) + within(ring(x, y, r), halftone(shade, y + r, -3.5, rows=round(r / 5)))


def _burst(ground: str, ray: str) -> str:
    return shared(wash(ground), rays(ray, 100, 100))


LIVING = _burst(AMBER, OCHRE) + disc(GOLD, 100, 92, 70) + halftone(RUST, 200, -4.5, rows=9)
DEAD = _burst(PINE, NIGHT) + disc(MOSS, 100, 92, 82) + faint(0.45, disc(OLIVE, 100, 92, 68))
DANGER = _burst(BLOOD, GORE)
HELP = _burst(AMBER, GOLD)
KIT = _burst(BONE, SAND) + shaded_disc(BLOOD, GORE, 100, 100, 62)
CURE = _burst(BONE, SAND) + shaded_disc(AMBER, OCHRE, 100, 100, 62)
HAUNT = _burst(PINE, NIGHT) + disc(MOSS, 100, 88, 78) + moon(100, 88, 62)
