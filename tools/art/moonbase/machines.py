"""The machines on blue, and the beacons that call them on red."""

from ..backdrops import DANGER, shaded_disc
from ..palette import AMBER, BLOOD, BONE, GOLD, GORE, NIGHT, OCHRE, SAND
from ..pen import at, black, both, dashes, disc, dots, faint, fill, grid, ink, line, picture, ring, shared, solid, tube
from .gear import BOLT
from .sky import CHROME, HOSTILE, ICE, IRON, SLATE, STEEL, TEAL

_FLOOR = black("M0 170H200V200H0Z")
_SIGNAL = DANGER + shaded_disc(BONE, SAND, 100, 92, 68)


def lamp(x: float, y: float, r: float) -> str:
    return disc(NIGHT, x, y, r * 1.3) + disc(BLOOD, x, y, r) + disc(GOLD, x, y, r * 0.42)


def hose(width: float, d: str) -> str:
    return tube(STEEL, width, d) + dashes(SLATE, width, "1.8 4.5", d)


def _plate(colour: str, shade: str, d: str, edge: int) -> str:
    return solid(colour, d, fill(shade, f"M{edge}-200H200V200H{edge}Z"))


def _teeth(x: int, y: int, width: int, height: int) -> str:
    bars = "".join(f"M{bar} {y}v{height}" for bar in range(x + 6, x + width, 6))
    return ink(GOLD, f"M{x} {y}h{width}v{height}h-{width}z") + line(NIGHT, 2, bars)


CLAW = shared(both(ink(BLOOD, "M0 0Q22-2 20-22Q18-32 6-37Q14-22 6-15Q3-13 0-13Z")), ink(IRON, ring(0, -2, 7)))
# It stands on the origin, about 170 tall.
GIANT = shared(
    both(hose(17, "M20-50V-14"), ink(IRON, "M6 0V-12Q22-24 40-12L44 0Z")),
    both(hose(14, "M42-104Q74-98 72-130"), at(72, -130, CLAW, size=0.9)),
    _plate(CHROME, STEEL, "M-44-118H44L34-48H-34Z", 20),
    both(ink(IRON, ring(44, -107, 13)), dots(SLATE, 2.6, 8, "M30-92L26-56")),
    ink(SLATE, ring(0, -88, 18)) + at(0, -88, fill(GOLD, BOLT), size=0.68) + ink(IRON, "M-36-58H36V-46H-36Z"),
    both(ink(BLOOD, "M24-148H32V-132H24Z"), line(NIGHT, 2.5, "M30-148L36-168"), disc(GOLD, 36, -169, 3.5)),
    _plate(CHROME, STEEL, "M-25-118V-150Q-25-166 0-166T25-150V-118Z", 13),
    black("M-21-153L0-147 21-153V-138H-21Z") + both(fill(BLOOD, "M4-145L18-149V-141H4Z"), disc(GOLD, 11, -144, 2)),
    _teeth(-15, -133, 30, 10),
)
SENTRY = shared(
    black("M-13 0V-6H-9V-24H-14V-52H-9V-68H9V-52H14V-24H9V-6H13V0H2V-22H-2V0Z"),
    line(NIGHT, 5, "M-13-48L-22-38V-28M13-48L22-38V-28") + line(NIGHT, 2, "M0-68V-77"),
    fill(BLOOD, "M-7-63H7V-57H-7Z" + ring(0, -78, 3)),
)

_SCRUBBER = (
    hose(7, "M34-34Q70-40 62-76") + at(62, -76, CLAW, size=0.7, turn=-10),
    hose(7, "M-34-34Q-62-36-60-62")
    + at(
        -60,
        -70,
        ink(OCHRE, "M-18 0H18V10H-18Z"),
        ink(BONE, "M-17 0L-20-16H20L17 0Z"),
        line(NIGHT, 1.4, "M-10 0l-2-16M-3 0V-16M4 0V-16M11 0l2-16"),
        turn=-10,
    ),
    ink(GOLD, "M-50-12L-58 4H58L50-12Z") + dashes(NIGHT, 13, "1.5 5", "M-52-3H54"),
    line(NIGHT, 3, "M0-72V-94") + ink(BLOOD, ring(0, -96, 5)),
    _plate(CHROME, STEEL, "M-48-18Q-48-76 0-76T48-18Z", 24),
    ink(TEAL, "M-53-22H53V-10H-53Z")
    + lamp(-16, -46, 9)
    + lamp(16, -46, 9)
    + line(NIGHT, 5, "M-28-62L-5-53M28-62L5-53"),
    *(
        ink(ICE, ring(x, y, r))
        for x, y, r in ((-72, -8, 8), (-62, -24, 5), (70, -6, 7), (-40, -104, 6), (-52, -116, 4))
    ),
)
_BUTLER = (
    hose(9, "M-34-84Q-66-66-62-100") + ink(CHROME, "M-88-106H-36L-42-100H-82Z"),
    ink(BLOOD, "M-76-138H-48L-62-122Z") + line(NIGHT, 2.5, "M-62-122V-107"),
    hose(9, "M34-84Q64-70 62-96") + at(62, -96, CLAW, size=0.8, turn=8),
    ink(SLATE, ring(0, -12, 15)) + disc(STEEL, 0, -12, 5),
    ink(SLATE, "M-38-94H38L26-36 32-14 0-28-32-14-26-36Z")
    + ink(BONE, "M-17-94H17L0-40Z")
    + dots(NIGHT, 3.5, 10, "M0-76V-52"),
    hose(12, "M0-96V-104") + both(ink(BLOOD, "M0-90L14-97V-83Z")),
    _plate(CHROME, STEEL, "M-23-146H23V-112L14-103H-14L-23-112Z", 12),
    lamp(-10, -131, 5) + line(GOLD, 2.5, ring(10, -131, 9)) + lamp(10, -131, 5) + _teeth(-9, -114, 18, 7),
    both(black("M0-122Q8-124 12-119Q17-118 19-123Q19-112 8-115L0-118Z")),
    ink(SLATE, "M-20-148Q-20-168 0-168T20-148Z") + tube(SLATE, 3, "M-30-147H30"),
)
_LOADER = (
    both(tube(OCHRE, 13, "M38-78L70-70 72-104"), ink(IRON, ring(69, -71, 9)), at(72, -104, CLAW, size=1.05)),
    both(ink(SLATE, "M26-34H62V2H26Z"), line(STEEL, 2.5, "M30-27h28M30-18h28M30-9h28")),
    ink(IRON, "M-26-30H26V-10H-26Z"),
    _plate(AMBER, OCHRE, "M-44-94H44V-28H-44Z", 28),
    solid(GOLD, "M-44-48H44V-28H-44Z", line(NIGHT, 7, "".join(f"M{x}-24l20-28" for x in range(-56, 44, 20)))),
    line(NIGHT, 3.5, "M-30-82H4M-30-73H4M-30-64H4") + ink(BONE, ring(23, -73, 10)) + line(BLOOD, 2.4, "M23-73l6-5"),
    ink(BLOOD, "M-8-128Q-8-144 0-144T8-128Z"),
    _plate(AMBER, OCHRE, "M-30-94V-118L-22-128H22L30-118V-94Z", 18),
    black("M-24-118H24V-101H-24Z") + lamp(-11, -109, 5.5) + lamp(11, -109, 5.5),
)
_SPY_EYE = (
    both(line(NIGHT, 3.5, "M50-30Q62 0 50 30M62-40Q78 0 62 40")),
    hose(5, "M-16 30Q-30 52-20 66") + hose(5, "M16 30Q30 52 20 66"),
    both(at(20, 66, CLAW, size=0.45, turn=190)),
    line(NIGHT, 4, "M0-38V-56") + ink(IRON, "M0-57Q-22-68-44-57Q-22-51 0-57Q22-68 44-57Q22-51 0-57Z"),
    solid(CHROME, ring(0, 0, 40), fill(STEEL, "M20-40Q40 20-30 34V50H50V-40Z")),
    ink(BONE, ring(0, 2, 27)) + lamp(0, 2, 16) + black(ring(0, 2, 3)) + ink(IRON, "M-31-18Q0-42 31-18L0-9Z"),
)
_TRIPOD = (
    tube(IRON, 5, "M0 0L6 44 2 96"),
    both(tube(STEEL, 6, "M16 0L54 26 62 96"), ink(IRON, ring(54, 26, 7))),
    both(
        ink(GOLD, "M22-28L56-48V0L22-18Z"),
        ink(SLATE, ring(56, -24, 7, 24)),
        line(NIGHT, 3.5, "M70-40Q78-24 70-8M80-48Q92-24 80 0"),
    ),
    line(NIGHT, 3, "M0-44V-62") + ink(BLOOD, ring(0, -64, 6)),
    _plate(CHROME, STEEL, "M-28 0V-24Q-28-48 0-48T28-24V0Z", 14),
    ink(IRON, "M-34-4H34L24 10H-24Z") + lamp(0, -24, 11),
)
_BRAIN = (
    both(hose(8, "M50 30Q86 30 80 84"), at(70, -38, ink(GOLD, BOLT), turn=28)),
    ink(ICE, "M-50 8V-16Q-50-68 0-68T50-16V8Z"),
    tube(STEEL, 8, "M0-10V8"),
    both(
        ink(TEAL, "M0-52Q12-60 22-50Q36-50 36-36Q46-26 38-16Q36-2 20-6Q8 0 0-8Z"),
        line(NIGHT, 1.8, "M8-44h12v10h8M8-30v10h10M26-22h8")
        + fill(GOLD, ring(8, -44, 3) + ring(28, -34, 3) + ring(19, -20, 3)),
    ),
    faint(0.8, line(BONE, 3.5, "M-43-20Q-43-48-24-57")),
    _plate(CHROME, STEEL, "M-58 6H58V84H-58Z", 42),
    lamp(-25, 31, 12) + lamp(25, 31, 12) + line(NIGHT, 6, "M-44 12L-8 22M44 12L8 22"),
    black("M-40 54H40V76H-40Z")
    + fill(GOLD, grid(-36, 57, (6, 6), (8, 2), (9.4, 10)))
    + fill(GORE, grid(-27, 57, (7, 6), (3, 1), (28, 0))),
)

PICTURES = {
    "scrubber": picture(HOSTILE, _FLOOR, at(100, 168, *_SCRUBBER, size=1.08)),
    "butler": picture(HOSTILE, _FLOOR, at(102, 184, *_BUTLER, size=0.98)),
    "loader": picture(HOSTILE, _FLOOR, at(100, 176, *_LOADER)),
    "colossus": picture(HOSTILE, _FLOOR, at(100, 194, GIANT, size=1.03)),
    "spy-eye": picture(_SIGNAL, at(100, 94, *_SPY_EYE, size=1.08)),
    "tripod": picture(_SIGNAL, _FLOOR, at(100, 90, *_TRIPOD)),
    "mainframe": picture(_SIGNAL, _FLOOR, at(100, 96, *_BRAIN)),
}
