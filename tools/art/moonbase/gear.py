"""Tools that serve as weapons, and the foil hat. Each is drawn about its own centre."""

from ..backdrops import CURE
from ..palette import AMBER, BLOOD, BONE, GOLD, GORE, NIGHT, OCHRE
from ..pen import at, both, disc, dots, fill, ink, line, picture, ring, shared, solid, star, tube
from .sky import CHROME, COBALT, GEAR, ICE, IRON, SLATE, STEEL

BOLT = "M4-22L-11 3H-1L-5 22 11-5H1Z"
WRENCH = shared(
    solid(
        CHROME,
        "M-13-88V-60L0-52 13-60V-88Q36-78 33-54Q30-38 11-30V62Q20 70 17 80Q12 92 0 92T-17 80Q-20 70-11 62"
        "V-30Q-30-38-33-54Q-36-78-13-88Z",
        fill(STEEL, "M22-90Q30-50 3-34V100H40V-90Z"),
    ),
    ink(BLOOD, "M-12-8H12V56H-12Z") + fill(GORE, "M4-7H11V55H4Z"),
    disc(NIGHT, 0, 76, 7),
)
DRILL = shared(
    solid(
        CHROME,
        "M0-94L24-18H-24Z",
        fill(STEEL, "M0-94L8-18H30Z"),
        line(NIGHT, 3, "M-20-62l40-14M-24-44l48-16M-28-24l56-18"),
    ),
    ink(IRON, "M-28-20H28V-8H-28Z"),
    tube(SLATE, 7, "M-18 44V80H18V44"),
    solid(AMBER, "M-24-8H24L30 4V44L22 54H-22L-30 44V4Z", fill(OCHRE, "M14-10H32V56H14Z")),
    line(NIGHT, 3.5, "M-18 8H8M-18 17H8M-18 26H8") + ink(BLOOD, ring(-12, 41, 5)),
)
RAY_GUN = shared(
    line(NIGHT, 4, "M-26 16Q-4 44-4 14"),
    ink(SLATE, "M-54 6H-26L-34 62H-66Z") + line(STEEL, 2, "M-52 30h16M-54 40h16M-57 50h17"),
    ink(GOLD, "M-58-22L-76-50-22-26Z"),
    tube(CHROME, 8, "M10-4H72"),
    *(ink(GOLD, ring(x, -4, 5, r)) for x, r in ((30, 22), (44, 17), (57, 12))),
    solid(BLOOD, "M-78-4Q-70-30-34-30T20-10V2Q2 20-34 20T-78-4Z", fill(GORE, "M-80 4H24V24H-80Z")),
    line(BONE, 3, "M-58-17Q-44-24-26-22") + ink(ICE, ring(-30, -3, 9)) + ink(BLOOD, ring(76, -4, 7)),
)
_MAGNET = shared(
    solid(
        BLOOD,
        "M-52-54H-22V14A22 22 0 0 0 22 14V-54H52V14A52 52 0 0 1-52 14Z",
        fill(GORE, "M42-60V14A46 46 0 0 1-20 56V80H60V-60Z"),
        fill(CHROME, "M-60-60H60V-26H-60Z") + line(NIGHT, 2, "M-60-26H60"),
    ),
    line(BONE, 3, "M-44-16V14Q-44 28-36 38"),
    both(at(37, -76, ink(GOLD, BOLT), size=0.8)),
)
_TORCH = shared(
    tube(SLATE, 5, "M0 62Q0 92 30 84T62 60"),
    tube(GOLD, 7, "M0 0V-26Q0-38 12-44"),
    at(
        14,
        -45,
        ink(AMBER, "M0 0Q-26-18-12-44L-7-34 0-66 8-36 13-44Q26-18 0 0Z"),
        fill(BONE, "M0-2Q-13-16 0-42Q13-16 0-2Z") + fill(COBALT, "M0-2Q-6-10 0-22Q6-10 0-2Z"),
        ink(IRON, "M-7-2H7V8H-7Z"),
        turn=58,
        size=1.35,
    ),
    tube(STEEL, 3, "M0-8H-20") + ink(BLOOD, ring(-23, -8, 5, 10)),
    solid(GOLD, "M-20 14Q-20-2 0-2T20 14V64H-20Z", fill(OCHRE, "M8-4H22V66H8Z"), fill(SLATE, "M-20 24H20V46H-20Z")),
    ink(AMBER, "M0 27Q10 38 4 43H-4Q-9 38 0 27Z"),
)
_FOIL_HAT = shared(
    solid(
        CHROME,
        "M-56 34L-40-4-18-34-6-62 14-74 10-54 22-28 42-2 56 34Z",
        fill(STEEL, "M10-54L-2-22 18-4 8 34H60V-50ZM-40-4L-18 4-30 34H-60Z"),
        fill(BONE, "M-18-34L-2-22-18 4ZM18-4L36 14 24 30Z"),
        line(IRON, 1.5, "M-18-34L-2-22 22-28M-2-22L-18 4 8 34M18-4L42-2"),
    ),
    solid(
        CHROME,
        "M-66 32L-40 24-14 30 14 24 40 29 66 28 62 48 34 54 4 50-28 56-62 50Z",
        line(IRON, 1.5, "M-40 24l8 30M-14 30l-6 22M14 24l6 28M40 29l-4 24"),
    ),
)

PICTURES = {
    "wrench": picture(GEAR, at(100, 100, WRENCH, turn=38)),
    "blowtorch": picture(GEAR, at(66, 116, _TORCH, turn=4, size=0.9)),
    "magnet": picture(GEAR, at(96, 112, _MAGNET, turn=20, size=0.95)),
    "drill": picture(GEAR, at(100, 100, DRILL, turn=42)),
    "ray-gun": picture(GEAR, ink(GOLD, star(168, 62, 25, 10, 9)), at(94, 98, RAY_GUN, turn=-22, size=0.98)),
    "foil-hat": picture(
        CURE,
        at(100, 108, _FOIL_HAT),
        at(100, 0, both(at(56, 56, ink(BLOOD, BOLT), turn=24), dots(NIGHT, 3, 7, "M42 78l-8-14"))),
    ),
}
