"""The ways out."""

from ..backdrops import halftone, wash
from ..palette import AMBER, BLOOD, BONE, GOLD, GORE, NIGHT, SAND
from ..pen import at, black, both, dashes, disc, fill, grid, ink, line, picture, ring, shared, solid, tube
from .sky import CHROME, COBALT, ICE, IRON, NAVY, SLATE, STEEL, TEAL, earth, ground, stars

ROCKET = shared(
    both(ink(BLOOD, "M18 10Q46 26 44 70L32 50 14 46Z")),
    ink(IRON, "M-13 48H13L16 60H-16Z"),
    solid(
        BONE,
        "M0-84Q44-30 17 50H-17Q-44-30 0-84Z",
        fill(SAND, "M4-84Q28-24 8 52H40V-84Z"),
        fill(BLOOD, "M-30-90H30V-50Q0-42-30-50Z"),
        dashes(BLOOD, 9, "8 8", "M-28 12H30") + dashes(BLOOD, 9, "8 8", "M-20 21H30"),
    ),
    ink(STEEL, ring(0, -20, 13)) + ink(TEAL, ring(0, -20, 8.5)) + tube(BLOOD, 3, "M0 32V68"),
)
FLAME = ink(AMBER, "M-15 60Q-30 90-16 116L-10 102 0 150 10 102 16 116Q30 90 15 60Z")
FLAME += fill(BONE, "M-8 61Q-14 84 0 112Q14 84 8 61Z")
_SKY = wash(NAVY) + halftone(TEAL, 200, -6, rows=14) + stars()


def _wheel(x: int) -> str:
    tyre = disc(NIGHT, x, 26, 18) + dashes(NIGHT, 5, "5 4", ring(x, 26, 19))
    return tyre + ink(STEEL, ring(x, 26, 10)) + disc(BLOOD, x, 26, 4)


_ROVER = (
    line(NIGHT, 3, "M-44-14V-46")
    + at(-44, -48, ink(CHROME, "M-17-8H17Q12 6 0 6T-17-8Z"), line(NIGHT, 2, "M0-8V-18"), turn=-24),
    ink(ICE, "M-10-14Q-10-50 22-50T52-14Z")
    + black(ring(20, -30, 8) + "M6-14Q20-30 34-14Z")
    + line(BONE, 3, "M-2-24Q0-38 12-43"),
    solid(AMBER, "M-66-16H56L72 2V18H-66Z", fill(BLOOD, "M-70 0H80V7H-70Z")) + ink(BONE, ring(66, -2, 5)),
    _wheel(-46) + _wheel(0) + _wheel(46),
)
_TRAIN = (
    black("M-130 24H130V36H-130ZM-56 36H-44V130H-56ZM54 36H66V130H54Z"),
    solid(
        BONE,
        "M-130-26H30Q74-24 88 12Q88 24 72 24H-130Z",
        fill(BLOOD, "M-130 6H100V26H-130Z") + fill(GORE, "M-130 18H100V26H-130Z"),
        ink(COBALT, "M34-18Q60-16 72-2H34Z") + ink(GOLD, grid(-106, -16, (18, 14), (5, 1), (27, 0))),
    ),
    ink(GOLD, ring(78, 13, 4)) + ink(SLATE, "M-30-26L-38-38H4L14-26Z") + line(BONE, 3, "M-96-38h44M-80-48h40"),
)

PICTURES = {
    "rover": picture(
        _SKY,
        earth(128, 64, 46),
        ground(),
        fill(CHROME, ring(20, 152, 14) + ring(6, 138, 10) + ring(36, 158, 9)),
        at(104, 120, *_ROVER, turn=-12),
    ),
    "monorail": picture(_SKY, earth(112, 66, 50), ground(166), at(96, 104, *_TRAIN, turn=-9)),
    "rocket": picture(_SKY, earth(146, 52, 38), ground(176), at(102, 90, FLAME, ROCKET, turn=36, size=0.92)),
}
