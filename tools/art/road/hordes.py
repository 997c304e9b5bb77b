"""The hordes. Each is a leader's face, followers in the same dress, and the place that they come from."""

from typing import NamedTuple

from .. import faces
from .. import wardrobe as w
from ..aftermath.events import CROSS
from ..aftermath.zombies import BRIDE, BUTCHER, GLARE, boss
from ..backdrops import halftone, moon, rays, wash
from ..figures import HAND, HEADS, limb
from ..palette import (
    AMBER,
    ASH,
    BILE,
    BLOOD,
    BONE,
    GOLD,
    GORE,
    GREEN,
    MOSS,
    NIGHT,
    OCHRE,
    OLIVE,
    PINE,
    RUST,
    SAND,
    SOOT,
    STONE,
    TAN,
    UMBER,
    WINE,
)
from ..pen import (
    at,
    black,
    both,
    dashes,
    disc,
    dots,
    faint,
    fill,
    grid,
    ink,
    line,
    picture,
    ring,
    shared,
    solid,
    star,
    tube,
)
from ..things import SPLAT
from ..zombies import FAR_GHOUL, RAGS

_FIST = shared(w.fist(GREEN))
_NECK = ink(OLIVE, "M-15 28H15L18 50 0 62-18 50Z")


def _body(colour: str, *dress: str) -> str:
    return solid(colour, RAGS, *dress, faint(0.3, black("M36 68L46 190H32ZM-36 68L-32 190H-46ZM48 40L54 190H70V40Z")))


def _followers(one: str, *ranks: tuple[int, int, float, float]) -> str:
    """Returns a pair for each rank, given as its distance from the middle, y, size and light.

    They are dimmed against black, so that the leader stands out. None is mirrored, since some wear numbers.
    """
    shadow = shared(black(ring(0, -4, 34, 46) + RAGS))
    return "".join(
        at(100 + side * x, y, shadow, faint(light, shared(one)), size=size, turn=side * (x % 21 - 8))
        for x, y, size, light in ranks
        for side in (-1, 1)
    )


class Horde(NamedTuple):
    picture: str
    leader: str


def _horde(sky: str, ray: str, setting: str, follower: str, *leader: str) -> Horde:
    """The follower and the leader are drawn about the origin of a face."""
    drawn = picture(
        wash(sky) + rays(ray, 100, 80),
        setting,
        *(at(x, 78 + x * 7 % 9, FAR_GHOUL, size=0.8, turn=x % 23 - 11) for x in (2, 36, 164, 198)),
        black("M0 98H200V200H0Z"),
        _followers(follower, (51, 94, 0.36, 0.5), (85, 96, 0.38, 0.5), (78, 134, 0.54, 0.72)),
        at(100, 90, *leader),
    )
    return Horde(drawn, "".join(leader))


_DOME = "M-36-10Q-40-56 0-56T36-10Z"
_RIOT_HEAD = shared(
    ink(SOOT, "M-38 26V-14H38V26L28 34H-28Z"),
    HEADS[1],
    GLARE,
    ink(SOOT, _DOME) + line(STONE, 3, "M-24-38Q-16-50-2-50") + ink(BONE, "M-38-25H38V-14H-38Z"),
    dashes(NIGHT, 5, "5 5", "M-37-22H38M-32-17H38"),
    faint(0.14, fill(BONE, "M-37-14H37V14Q0 24-37 14Z")) + line(BONE, 2, "M-37-14V14Q0 24 37 14V-14M-30 8L-20-8"),
)
_SHIELD = shared(
    solid(SAND, "M-40 0Q0-10 40 0V90H-40Z", fill(STONE, "M28-10H42V90H28Z")),
    ink(SOOT, "M-28 8H24V18H-28Z") + ink(AMBER, star(0, 41, 17, 8, 6)),
)
_RIOT = _horde(
    GORE,
    WINE,
    fill(BONE, "M10 0H50L90 110H70ZM190 0H150L110 110H130Z") + moon(100, 70, 58, AMBER),
    _body(SOOT) + _RIOT_HEAD + at(0, 52, _SHIELD, size=1.3),
    _body(SOOT) + both(ink(ASH, "M26 40Q58 36 64 70L36 66Z")) + _RIOT_HEAD,
    tube(ASH, 8, "M52 96L62 4M58 56h14") + at(55, 74, _FIST, size=1.2, flip=True),
    at(-20, 60, _SHIELD, at(-26, 28, fill(BLOOD, SPLAT), size=0.8), turn=-6, size=0.95),
)

_JACKET = _body(SOOT, ink(OLIVE, "M-16 30H16L10 120H-10Z"), both(ink(ASH, "M16 38L38 52 26 62 34 70 10 96Z")))
_JACKET += both(ink(BONE, "M36 44L44 26 47 49ZM48 52L62 38 55 62Z"))
_SPIKED = ink(BONE, "M-7-50L0-76 7-50Z") + ink(ASH, "M-35-12L-31-22Q-32-52 0-52T31-22L35-12Q0-24-35-12Z")
_BIKERS = _horde(
    OCHRE,
    AMBER,
    disc(BLOOD, 100, 72, 62) + halftone(GORE, 0, 4, rows=8),
    _JACKET + HEADS[0] + ink(BLOOD, "M-30-12Q-34-44 0-44T30-12L44-4 42-18Q0-26-30-12Z"),
    _JACKET,
    at(
        0,
        -4,
        faces.dead(faces.HEAVY, 1, ink(STONE, w.BEARD)),
        GLARE,
        _SPIKED,
        both(ink(BONE, "M26-36Q46-38 46-62Q62-30 31-22Z")),
    ),
    both(limb(SOOT, (48, 62, 12), (66, 104, 13), (60, 66, 10))),
    both(tube(SAND, 5, "M0 92H26Q36 92 38 76T62 62"), at(58, 63, _FIST, turn=80, size=1.1)),
    ink(SAND, ring(0, 90, 24)) + ink(GOLD, ring(0, 90, 17)) + fill(BONE, star(0, 90, 16, 5, 4)),
)

_PADS = shared(
    solid(
        BLOOD,
        "M-16 32L-52 34Q-76 42-74 74L-56 80V190H56V80L74 74Q76 42 52 34L16 32Z",
        both(line(BONE, 5, "M48 62L78 58"), fill(GORE, "M44 72H78V190H48Z")),
    ),
    line(BONE, 7, "M-22 76L-14 70V106M2 72H20L10 86Q24 88 21 98T1 103"),
)
_HELMETED = shared(
    HEADS[1],
    solid(
        BONE,
        "M-26 34Q-42 28-40-10Q-40-56 0-56T40-10Q42 28 26 34L28-14Q0-22-28-14Z",
        ink(BLOOD, "M-8-58H8V-16H-8Z"),
        fill(SAND, "M24-56Q38-20 30 36H44V-56Z"),
    ),
    tube(AMBER, 2.6, "M-34 14Q0 24 34 14L24 46Q0 56-24 46ZM-14 19L-12 50M14 19L12 50"),
)
_FLOODLIGHT = line(NIGHT, 4, "M76 100V30") + at(
    76, 26, black("M-18-12H18V12H-18Z"), dots(BONE, 8, 11, "M-11-5H12M-11 6H12"), turn=-14
)
_HOME_TEAM = _horde(
    MOSS,
    OLIVE,
    at(100, 0, both(_FLOODLIGHT), tube(GOLD, 4, "M-48 4V58H48V4")),
    _PADS + _HELMETED,
    _PADS + at(0, 0, _HELMETED, turn=-7),
    at(52, 82, ink(RUST, "M-32 0Q0-36 32 0Q0 36-32 0Z"), line(BONE, 2.5, "M-12 0H12M-7-5V5M0-5V5M7-5V5"), turn=-48),
    at(66, 112, HAND, size=0.42, turn=-20),
)

_PUPIL = _body(
    GORE, ink(BONE, "M-18 36H18L0 84Z"), ink(AMBER, "M-4 50H4L7 80 0 90-7 80Z"), both(line(AMBER, 9, "M36 40L32 130"))
)
_PUPIL += faces.dead(faces.ROUND, 0) + w.cap(AMBER, RUST)
_SCHOOL_BUS = at(
    100,
    0,
    solid(AMBER, "M-84 110V36Q-84 8-50 8H50Q84 8 84 36V110Z", fill(OCHRE, "M-90 76H90V110H-90Z")),
    both(
        black("M3 36H76V72H3Z") + fill(BILE, ring(52, 52, 2.6) + ring(62, 52, 2.6)),
        ink(BLOOD, ring(62, 24, 7)) + ink(BONE, ring(45, 22, 6)) + ink(ASH, "M87 40h9v24h-9z"),
    ),
)
_CLASS_TRIP = _horde(
    PINE,
    MOSS,
    _SCHOOL_BUS,
    _PUPIL,
    _body(RUST, ink(BONE, "M-18 36H18L10 120H-10Z"), dots(NIGHT, 4, 14, "M0 76V120")) + _NECK,
    both(ink(BLOOD, "M0 62L18 52V72Z")),
    at(
        0,
        0,
        ink(STONE, ring(0, -52, 19, 16)) + tube(BLOOD, 3, "M-28-66L26-46"),
        faces.dead(faces.LONG, 0) + ink(STONE, w.PARTED),
        both(line(BLOOD, 3.6, "M0-2H4Q6 13 17 11Q29 8 33-13L8-9Z")),
        turn=7,
    ),
    tube(SAND, 3, "M-52 100L-58-8") + ink(BLOOD, "M-58-10L-96 4-56 20Z") + at(-53, 76, _FIST, size=1.1),
)

_CURLER = shared(ink(BLOOD, "M-10-7H10V7H-10Z"), line(BONE, 2, "M-4-5V5M4-5V5"))
_HOUSE = black("M44 110V48H38L70 18 84 31V20H92V38L102 48V110Z") + fill(AMBER, grid(63, 36, (6, 7), (2, 2), (8, 9)))
_OLD_FRIENDS = _horde(
    WINE,
    GORE,
    moon(100, 66, 56) + at(100, 0, both(_HOUSE)),
    _body(OCHRE, line(UMBER, 4, "M-60 70l30 20 30-20 30 20 30-20M-60 100l30 20 30-20 30 20 30-20"))
    + faces.dead(faces.HEAVY, 2, ink(BONE, w.MOUSTACHE))
    + ink(STONE, "M-34-16Q-42-48 0-46T36-16Q0-28-34-16Z"),
    _body(SAND, dots(BLOOD, 7, 18, "M-50 62H60M-59 78H60M-50 94H60M-59 110H60"))
    + _NECK
    + both(ink(BONE, "M16 36L32 46Q28 72 0 84V64Z")),
    at(
        0,
        0,
        ink(RUST, star(0, -14, 46, 40, 12)),
        faces.dead(faces.OVAL, 1) + ink(RUST, "M-30-12Q-34-46 0-46T30-12Q0-34-30-12Z"),
        *(at(0, -6, at(0, -38, _CURLER), turn=turn) for turn in (-72, -36, 0, 36, 72)),
        both(ink(BONE, ring(32, 20, 4.5))),
        turn=-8,
    ),
    ink(BONE, "M-38 92H38L30 108H-30Z")
    + solid(OCHRE, "M-40 92Q0 60 40 92Z", line(GORE, 3, "M-18 82l4 6M0 78v8M18 82l-4 6")),
    at(14, 80, HAND, size=0.3, turn=16) + both(at(56, 116, HAND, size=0.4, turn=-48)),
)


def _runner(vest: str, band: str, head: str) -> str:
    singlet = ink(vest, "M-34 40L-22 36Q0 84 22 36L34 40Q32 72 42 84V190H-42V84Q-32 72-34 40Z")
    bib = ink(BONE, "M-24 74H24V106H-24Z") + line(NIGHT, 4, "M-8 100V81L-18 94H-4M4 84Q16 76 16 86L5 100H17")
    return (
        _body(GREEN) + singlet + bib + at(0, 0, head, ink(band, "M-30-16L-28-30Q0-38 28-30L30-16Q0-24-30-16Z"), turn=9)
    )


_MARATHON = _horde(
    AMBER,
    GOLD,
    black("M4 0h6v110h-6zM190 0h6v110h-6z")
    + ink(BONE, "M10 12H190V42H10Z")
    + dashes(NIGHT, 10, "10 10", "M10 17H190M20 27H190M10 37H190"),
    _runner(RUST, BONE, HEADS[0]),
    both(limb(GREEN, (46, 58, 11), (70, 24, 8), (62, -14, 5)), at(62, -10, HAND, size=0.42, turn=-6)),
    _runner(BLOOD, BLOOD, HEADS[2]),
    ink(BONE, "M-46-18q-10-2-8-9q8 0 8 9zM-42-36q-9-5-4-10q7 3 4 10z"),
    ink(GOLD, "M-102 78Q-60 104-30 104L-34 112Q-70 112-102 90ZM102 78Q60 104 30 104L34 112Q70 112 102 90Z"),
)

_GOWN = shared(_body(BONE, dots(OLIVE, 4, 14, "M-50 62H60M-57 74H60M-50 86H60M-57 98H60M-50 110H60")), _NECK)
_BANDAGE = solid(
    BONE,
    "M-31-4Q-36-46 0-46T31-16L30-12 4-16-24 14Z",
    line(STONE, 1.8, "M-32-14L16-44M-30 4L28-30M-26-34L30-20"),
    disc(BLOOD, -14, -4, 5),
)
_WARD = _horde(
    OLIVE,
    GREEN,
    disc(PINE, 100, 72, 62)
    + line(BILE, 3, "M40 56H56L61 40 67 70 72 56H160")
    + at(28, 28, ink(BLOOD, ring(0, 0, 21)), fill(BONE, CROSS)),
    _GOWN + HEADS[2],
    _GOWN
    + at(
        0, 0, faces.dead(faces.LONG, 1), _BANDAGE, tube(BONE, 1.6, "M-4 31L-34 42"), disc(BLOOD, -35, 42, 3.6), turn=-11
    ),
    tube(STONE, 3, "M50 112V-72H72V-64") + line(BLOOD, 2.5, "M71-22Q76 30 58 70"),
    solid(BONE, "M58-64H84V-30Q71-16 58-30Z", fill(BLOOD, "M56-52H86V-16H56Z"))
    + at(50, 76, _FIST, size=1.15, flip=True),
)

_ROBE = shared(
    _body(BLOOD),
    ink(BONE, "M-16 32L-48 48Q-30 84 0 90Q30 84 48 48L16 32Z"),
    both(line(SAND, 2.5, "M14 54L20 78M26 48L36 64")),
)
_SINGER = shared(
    faces.dead(faces.LONG, 2),
    ink(WINE, ring(0, 38, 12, 16)),
    black(ring(0, 36, 9, 12)),
    fill(BONE, "M-6 24h5v6h-5zM1 24h5v5H1z"),
)
_NOTE = shared(fill(BONE, ring(-4, 10, 6, 4.5) + "M0 10V-14Q14-8 11 2Q8-5 3-5V10Z"))
_ARCH = "M48 120V60Q50 16 100-6Q150 16 152 60V120Z"
_CHOIR = _horde(
    PINE,
    NIGHT,
    solid(AMBER, _ARCH, rays(BLOOD, 100, 70, 90, 10), line(NIGHT, 3, ring(100, 70, 44) + ring(100, 70, 62)))
    + line(STONE, 4, _ARCH)
    + at(20, 46, _NOTE, turn=-14)
    + at(38, 22, _NOTE)
    + at(178, 42, _NOTE, turn=12, size=1.3),
    _ROBE + _SINGER + ink(SOOT, w.FRINGE),
    _ROBE + at(0, 0, _SINGER, ink(GOLD, w.FRINGE), tube(BONE, 3, ring(4, -58, 26, 6)), turn=-6),
    both(ink(SOOT, "M0 88L38 76V112H0Z"), ink(BONE, "M0 88L34 70 38 76Z"), at(56, 116, HAND, size=0.4, turn=-40)),
)

_BAG = shared(
    line(NIGHT, 3, "M-10 0Q0-30 10 0") + ink(BLOOD, "M-21 0H21L24 46H-24Z"),
    line(BONE, 3.4, "M10 10L-10 36" + ring(-9, 14, 4) + ring(9, 32, 4)),
)
_SALE = ink(GOLD, star(0, 0, 27, 19, 12)) + line(BLOOD, 4, "M9-11L-9 11" + ring(-8, -7, 3.6) + ring(8, 7, 3.6))
_SHOPPERS = _horde(
    BLOOD,
    GORE,
    disc(BONE, 100, 72, 58) + at(28, 36, _SALE, turn=-12) + at(172, 34, _SALE, turn=10),
    _body(STONE) + _NECK + HEADS[2] + at(20, 74, _BAG, size=1.3),
    ink(GOLD, w.MANE) + _body(OCHRE) + ink(BONE, star(0, 46, 46, 34, 14)),
    at(
        0,
        0,
        faces.dead(faces.OVAL, 0) + ink(GOLD, w.PARTED),
        both(black("M0-36H28Q28-20 15-20T2-32H0Z"), line(BONE, 2, "M10-31l4 5")),
        turn=8,
    ),
    ink(SOOT, "M-44 76H44L38 114H-38Z")
    + line(SAND, 2.5, "M-42 88H42M-40 100H40M-30 78l4 34M-15 78l2 34M0 78v34M15 78l-2 34M30 78l-4 34"),
    tube(BLOOD, 6, "M-50 74H50") + at(-62, 72, _BAG, turn=10) + both(at(32, 74, _FIST, turn=90)),
)

_HI_VIS = _body(ASH, both(ink(OCHRE, "M14 34L38 42V190H4V70Z"), fill(BONE, "M22 38h8v52h8v9H5v-9h17z"))) + _NECK


def _hard_hat(colour: str) -> str:
    return ink(colour, "M-32-20Q-34-54 0-54T32-20Z") + ink(
        colour, "M-7-58H7V-22H-7ZM-40-14L-34-23H34L40-14Q0-19-40-14Z"
    )


_NIGHT_SHIFT = _horde(
    PINE,
    MOSS,
    moon(100, 68, 58)
    + fill(STONE, ring(24, 16, 13, 8) + ring(44, 8, 17, 9) + ring(178, 22, 12, 7) + ring(196, 12, 15, 9))
    + black("M0 110V60H10L13 26H27L30 60 54 44V60H140L162 46 165 32H179L182 60H200V110Z")
    + line(BLOOD, 5, "M15 36H25M167 42H177"),
    _HI_VIS + HEADS[0] + _hard_hat(BONE),
    tube(RUST, 6, "M-50 100L-58-20") + ink(STONE, "M-92-6Q-62-44-24-20Q-58-26-92-6Z"),
    _HI_VIS
    + at(
        0,
        0,
        faces.dead(faces.SQUARE, 1),
        _hard_hat(AMBER),
        ink(SOOT, ring(0, -37, 12)),
        fill(BONE, star(0, -37, 17, 7, 8)),
        turn=6,
    ),
    at(-52, 72, _FIST, size=1.15),
    at(
        50,
        88,
        line(NIGHT, 4, "M-10-14V-24H10V-14"),
        ink(BLOOD, "M-28 22V-4Q-28-16-16-16H16Q28-16 28-4V22Z"),
        line(NIGHT, 2, "M-28 0H28"),
        both(ink(BONE, "M11-4h7v10h-7z")),
        turn=-6,
    ),
)


def _finale(ground: str, ray: str, leader: str, follower: str) -> str:
    return boss(ground, ray, leader + _followers(follower, (88, 138, 0.38, 1), (76, 176, 0.46, 1)))


_HOOK = dashes(STONE, 4, "6 2", "M82 0V44") + tube(SAND, 3.5, "M82 44V56Q94 64 86 73Q76 77 73 66")
_TOP_HAT = (
    ink(SOOT, "M-24-24L-28-72H28L24-24Z") + fill(BLOOD, "M-24-38H24V-26H-24Z") + ink(SOOT, "M-42-28H42Q0-10-42-28Z")
)
_ZERO = (
    both(tube(BILE, 4, "M20-20Q70-70 72-20T100 10"), tube(BLOOD, 3, "M24 0Q60-20 60 20T96 40"))
    + _body(BONE, ink(OLIVE, "M-22 30H22L14 56 20 66 0 72-18 64Z"), tube(UMBER, 7, "M-64 62L64 108M64 62L-64 108"))
    + ink(BONE, ring(0, 88, 18))
    + line(BLOOD, 5, ring(0, 88, 7, 11))
    + at(
        0,
        0,
        faces.dead(faces.LONG, 2),
        solid(
            TAN[0],
            "M-30-20Q-46-36-30-52Q-24-70 0-64Q24-70 30-52Q46-36 30-20Z",
            both(line(GORE, 2.5, "M0-64V-24M8-54q10-6 14 4M8-42q8 8 14-2t12 4M10-28q8-8 16-2")),
        ),
        ink(STONE, "M-32-25H32V-15H-32Z") + dots(BLOOD, 4.5, 12, "M-24-20H26") + GLARE,
        size=1.08,
        turn=-5,
    )
)

HORDES = {
    "riot-squad": _RIOT,
    "bikers": _BIKERS,
    "home-team": _HOME_TEAM,
    "class-trip": _CLASS_TRIP,
    "old-friends": _OLD_FRIENDS,
    "marathon": _MARATHON,
    "ward": _WARD,
    "choir": _CHOIR,
    "shoppers": _SHOPPERS,
    "night-shift": _NIGHT_SHIFT,
}
PICTURES = {name: horde.picture for name, horde in HORDES.items()} | {
    "butcher": _finale(
        NIGHT,
        WINE,
        at(100, 0, both(_HOOK)) + at(5, 10, BUTCHER, size=0.95),
        _body(BONE, at(0, 66, fill(BLOOD, SPLAT), size=1.6)) + HEADS[0],
    ),
    "bride": _finale(GORE, WINE, BRIDE, _body(SOOT, ink(BONE, "M-18 36H18L0 100Z")) + HEADS[0] + _TOP_HAT),
    "patient-zero": _finale(
        PINE,
        OLIVE,
        at(100, 88, _ZERO),
        _body(AMBER) + ink(AMBER, ring(0, 0, 44, 56)) + disc(NIGHT, 0, 4, 36) + at(0, 0, HEADS[0], size=0.8),
    ),
}
