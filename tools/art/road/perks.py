"""The perks, as sewn patches. Each has one bold emblem, since a build shows them 28 pixels wide.

An emblem is drawn about the origin, on a field of radius 58. The field's colour tells what the perk builds on.
"""

from ..backdrops import moon, rays, wash
from ..figures import AXEWOMAN, GUNMAN, HAND, SLUGGER
from ..palette import (
    AMBER,
    ASH,
    BILE,
    BLOOD,
    BONE,
    DARK,
    FAIR,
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
    Skin,
)
from ..pen import at, black, both, dashes, disc, dots, fill, ink, line, picture, ring, shared, solid, star, tube, within
from .weapons import MACHETE

# The field, its rays and the rim.
Cloth = tuple[str, str, str]
ARMS: Cloth = (BLOOD, GORE, SAND)
PEOPLE: Cloth = (AMBER, GOLD, RUST)
PLAGUE: Cloth = (MOSS, PINE, GREEN)
STORES: Cloth = (BONE, SAND, OLIVE)
GRIT: Cloth = (SOOT, NIGHT, AMBER)

_FIELD = ring(0, 0, 58)


def patch(cloth: Cloth, *emblem: str) -> str:
    field, ray, rim = cloth
    return (
        disc(NIGHT, 0, 0, 69)
        + disc(rim, 0, 0, 67)
        + dashes(NIGHT, 1.6, "5 3.18", ring(0, 0, 62.5))
        + solid(field, _FIELD, rays(ray, 0, 0, 70))
        + "".join(emblem)
    )


def _perk(cloth: Cloth, *emblem: str) -> str:
    return picture(wash(UMBER), rays(SOOT, 100, 100), at(100, 100, patch(cloth, *emblem), size=1.45))


def _wheel(x: int, y: int, r: int) -> str:
    return disc(NIGHT, x, y, r) + disc(BONE, x, y, r * 0.42)


def _cyclist(x: int, shirt: str, skin: Skin) -> str:
    leg = line(NIGHT, 7, "M0-4L13 6 7 22h4")
    return at(x, 0, leg, tube(shirt, 10, "M0-6L6-22"), tube(shirt, 3, "M7-22L22-11"), ink(skin[0], ring(10, -36, 8)))


_ROUND = shared(
    ink(SAND, "M-7-16Q-7-32 0-42Q7-32 7-16Z"),
    solid(GOLD, "M-7-18H7L10-10V36H-10V-10Z", fill(OCHRE, "M4-20H12V38H4Z")),
    line(NIGHT, 2, "M-10 30H10"),
)
_REVOLVER = (
    line(NIGHT, 3, "M-24 6Q-22 18-10 14V6M-34-10l-5-7M42-10v-4")
    + ink(UMBER, "M-34-6L-24 4Q-32 10-32 24H-49Q-50 2-34-6Z")
    + ink(BONE, "M-36-4L-30-12H-6V-10H46V0H-2L-6 8H-26Z")
    + ink(STONE, "M-25-10H-8V4H-25Z")
    + line(NIGHT, 1.6, "M-25-3H-8")
)
_PENNANT = "M-10 0H10L0 22Z"
_TRUCK = shared(
    black("M-24 14h12v16h-12zM12 14h12v16h-12z"),
    ink(OLIVE, "M-19-26H19L22-6 27-2V20H-27V-2L-22-6Z"),
    black("M-15-22H15L17-8H-17ZM-9 0H9V14H-9Z")
    + ink(BONE, ring(-18, 6, 5.5) + ring(18, 6, 5.5) + "M-29 17H29V23H-29Z"),
)
VAN = (
    both(black("M18 30H34V48H18Z"), line(NIGHT, 3, "M36-10h8"), ink(BONE, ring(45, -15, 4, 7)))
    + solid(BLOOD, "M-38 34V-6L-33-32Q-30-44 0-44T33-32L38-6V34Z", ink(BONE, "M-40-46H40V-4Q12-2 0 28Q-12-2-40-4Z"))
    + both(black("M2-32H26L30-12H2Z"), ink(GOLD, ring(25, 17, 7.5)))
    + ink(SAND, "M-42 31H42V39H-42Z" + ring(0, 3, 6))
)
_TIN = shared(
    ink(STONE, "M-14-13H14V13H-14Z") + ink(BLOOD, "M-14-8H14V9H-14Z") + fill(GORE, "M8-7h5V8H8Z") + disc(GOLD, 0, 0, 5)
)
_PLASTER = shared(
    ink(TAN[0], "M-40-15H40A15 15 0 0 1 40 15H-40A15 15 0 0 1-40-15Z"),
    ink(BONE, "M-16-15H16V15H-16Z"),
    both(dots(UMBER, 3, 9, "M26-5H46M26 5H46")),
)
_PLANK = shared(
    ink(OCHRE, "M-52-8H52L48-2 53 8H-52L-48 2Z"), line(UMBER, 1.6, "M-32-2H-6M4 3H32"), both(disc(NIGHT, 41, 0, 2.4))
)
_CAPSULE = shared(ink(BONE, "M0-9H10A9 9 0 0 1 10 9H0Z"), ink(BLOOD, "M0-9H-10A9 9 0 0 0-10 9H0Z"))
_WATCH = shared(line(GOLD, 2, "M0-6V-13"), ink(GOLD, ring(0, 0, 6.5)))
_SKULL = shared(
    ink(BONE, "M-15 30V19Q-29 14-28-5Q-27-31 0-31T28-5Q29 14 15 19V30Z"),
    both(black("M4 0L20-6Q24 9 13 10Q5 10 4 0ZM0 9L5 18H0Z"), line(NIGHT, 2, "M5 23V30")),
)

_OF_ARMS = {
    "ammo-belt": at(
        0,
        2,
        *(at(x, 0, _ROUND) for x in (-34, -11, 12, 35)),
        ink(SOOT, "M-58 0H58V20H-58Z") + dashes(SAND, 1.5, "4 3", "M-55 4H56M-55 16H56"),
        turn=-16,
    ),
    "crossfire": both(at(4, 4, _REVOLVER, turn=-42), ink(GOLD, star(42, -38, 13, 5, 7))),
    "whetstone": ink(ASH, "M-42 20H30V42H-42Z")
    + ink(SOOT, "M30 20L46 6V28L30 42Z")
    + ink(STONE, "M-42 20L-24 6H46L30 20Z")
    + at(
        0,
        -8,
        solid(BONE, "M22-14H-52Q-36 15 0 15H22Z", fill(SAND, "M-54-16H24V-3H-44Z")),
        ink(UMBER, "M22-14H56Q62-4 56 4H22Z") + dots(GOLD, 4, 14, "M33-5H50"),
        turn=-24,
    )
    + ink(GOLD, star(-24, -24, 19, 6, 4))
    + line(GOLD, 3, "M0-32l3-12M-46-8l-7-2"),
    "wide-swing": ink(BONE, "M36-38A52 52 0 1 0 22 47A41 41 0 1 1 12-22Z")
    + line(STONE, 2, "M-40 6A42 42 0 0 1 12-40M-24-12Q-12-30 10-31")
    + at(12, -6, MACHETE, turn=24, size=0.54, flip=True),
    "duct-tape": ink(STONE, "M-6 14H52L46 21 53 27 46 33 51 40H-6Z")
    + ink(ASH, ring(2, 0, 38, 40))
    + ink(SAND, ring(-12, 0, 37, 40))
    + line(STONE, 1.6, ring(-12, 0, 30, 33))
    + solid(RUST, ring(-12, 0, 21, 24), fill(WINE, ring(-1, 0, 20, 24)))
    + line(BONE, 3, "M18-31Q31-22 34-6"),
    "bare-knuckles": ink(GOLD, star(0, -4, 58, 42, 11))
    + ink(BONE, "M-20 24H20L22 52Q0 58-22 52Z")
    + line(NIGHT, 1.6, "M-20 38L20 44M-21 48L20 36")
    + ink(TAN[1], "M-35-10H36V10Q32 26 20 32H-20Q-34 24-35 6Z")
    + "".join(
        at(x, y, ink(TAN[0], "M-9 8V-22Q0-34 9-22V8Q0 16-9 8Z")) for x, y in ((27, -6), (9, -11), (-9, -13), (-27, -10))
    )
    + ink(TAN[0], "M-40 2Q-38-6-28-4L6 0Q15 8 5 15L-16 16Q-12 24-20 30Q-40 22-40 2Z"),
}
_OF_PEOPLE = {
    "boot-camp": solid(
        OLIVE,
        "M-34-42H4L6-12Q14 2 34 6Q48 10 47 28H-37Q-40 8-32-6Z",
        fill(MOSS, "M-42-44H-24V14H20Q22 2 32 0H50V30H-42Z"),
    )
    + ink(SOOT, "M-37-45H7V-36H-37Z")
    + black("M-40 26H50V36H-6L-12 33V40H-38Z")
    + dashes(NIGHT, 6, "6 4", "M-2 38H46")
    + line(BONE, 3.4, "M-7-28H6M-7-18H7M-4-6L9-11M4 2L15-5"),
    "night-school": ink(WINE, "M-50 0H50V38H8Q0 44-8 38H-50Z")
    + both(
        ink(BONE, "M0 2Q18-14 44-6V31Q18 24 0 36Z"), line(ASH, 2.2, "M9 7Q22 0 36 3M9 16Q22 9 36 12M9 24Q22 18 36 21")
    )
    + ink(BLOOD, "M-8 0V-28H8V-4L0 2Z")
    + ink(BONE, "M0-28Q-16-36 2-58Q14-36 0-28Z")
    + disc(OCHRE, 0, -36, 3.5)
    + both(line(NIGHT, 3, "M16-40h10M14-28l9 6")),
    "block-party": line(NIGHT, 2.5, "M-50-30Q0-54 50-30M0-42V-10")
    + both(at(38, -35, ink(OLIVE, _PENNANT), turn=18, size=1.15), at(14, -41, ink(BONE, _PENNANT), turn=7, size=1.15))
    + line(BLOOD, 3, "M0 42V55M-5 42l-2 11M5 42l2 11")
    + ink(BLOOD, ring(0, 13, 35, 28))
    + fill(GOLD, ring(0, 13, 19, 27))
    + fill(BLOOD, ring(0, 13, 7, 27))
    + black("M-13-18H13V-11H-13ZM-13 37H13V44H-13Z"),
    "battle-plan": at(
        0,
        0,
        solid(BONE, "M-44-30L-15-37 15-30 44-37V31L15 38-15 31-44 38Z", fill(SAND, "M-15-40H15V40H-15Z")),
        line(BLOOD, 7, "M-28 14Q-26-22 4-14") + fill(BLOOD, "M4-28L20-8-4 0Z"),
        disc(NIGHT, -28, 19, 8) + line(NIGHT, 5, "M19 4l16 16m0-16L19 20"),
        turn=-6,
    ),
    "minivan": VAN,
    "convoy": within(_FIELD, fill(RUST, "M-60 22L34-34H60L24 60H-60Z"))
    + at(33, -29, _TRUCK, size=0.58)
    + at(14, -9, _TRUCK, size=0.84)
    + at(-17, 17, _TRUCK, size=1.14),
    "close-ranks": disc(BONE, 0, -2, 44)
    + within(
        _FIELD, at(-29, 74, SLUGGER, size=1.06), at(29, 74, AXEWOMAN, size=1.06, flip=True), at(0, 76, GUNMAN, size=1.2)
    )
    + within(_FIELD, black("M-60 26H60V60H-60Z")),
    "tandem": both(line(NIGHT, 5, ring(35, 22, 16)))
    + tube(BLOOD, 3, "M-35 22L-26 0H28L35 22M-35 22H8L28 0 26-11")
    + _cyclist(-30, OLIVE, DARK)
    + _cyclist(2, BONE, FAIR),
    "lone-wolf": moon(0, -2, 48)
    + within(
        _FIELD,
        black(
            "M-46 60Q-44 38-34 24L-40 24Q-30 8-24 2L-42-6Q-32-14-20-14L-32-25Q-18-28-8-24Q-2-29 6-30L26-46Q32-46 32-40"
            "L29-33 14-15 34-27 35-23Q24-8 17-2Q16 8 22 18L18 17Q25 28 24 40L21 37Q23 50 18 60Z"
        ),
    )
    + fill(AMBER, "M-5-15L4-22 2-15Z")
    + line(BLOOD, 3, "M38-38Q43-34 42-28"),
}
_OF_PLAGUE = {
    "carriers": solid(
        SAND, "M-33-10Q-36-48 0-48T33-10Q30 18 12 32H-12Q-30 18-33-10Z", fill(STONE, "M18-48Q34-4 6 34H40V-48Z")
    )
    + both(
        at(30, 24, ink(RUST, "M-12-14H14V14H-12Z"), line(NIGHT, 2, "M2-14V14M8-14V14"), turn=32),
        ink(SOOT, ring(16, -15, 14)) + disc(BILE, 16, -15, 9),
    )
    + ink(SOOT, ring(0, 25, 18))
    + line(SAND, 3, "M-8 17H8M-11 25H11M-8 33H8"),
    "fever": at(
        -4,
        4,
        ink(AMBER, star(0, -34, 30, 14, 9)),
        ink(BONE, "M-12 16V-36L-5-29 0-38 6-29 12-36V16A20 20 0 1 1-12 16Z"),
        disc(BLOOD, 0, 32, 14) + line(BLOOD, 10, "M0 30V-38") + disc(BONE, -5, 28, 3.5),
        line(NIGHT, 2, "M11-18H5M11-8H5M11 2H5") + ink(BLOOD, ring(-10, -52, 4.5) + ring(7, -57, 5.5)),
        turn=32,
    ),
    "mutation": within(_FIELD, ink(GREEN, "M-12 30H12L16 62H-16Z"))
    + both(ink(BONE, "M12 36L34 30 14 48Z"))
    + at(-2, 36, HAND, size=1.14)
    + ink(BONE, "M-20 12Q0-8 20 12Q0 30-20 12Z")
    + disc(BLOOD, 0, 11, 8)
    + black(ring(0, 11, 2.5, 6)),
    "strange-pills": at(
        -8,
        -2,
        solid(OCHRE, "M-24-28H24V36Q24 42 18 42H-18Q-24 42-24 36Z", fill(RUST, "M15-30H26V44H15Z")),
        ink(BONE, "M-28-44H28V-28H-28Z") + dashes(STONE, 11, "2 5", "M-22-36H24"),
        line(NIGHT, 7, "M-12-4Q-10-16 0-16Q12-15 10-4Q8 2-1 6V13") + disc(NIGHT, -1, 27, 4.6),
        turn=-12,
    )
    + at(30, 30, _CAPSULE, turn=-30)
    + at(36, -6, _CAPSULE, turn=64, size=0.8),
}
_OF_STORES = {
    "campfire": tube(RUST, 10, "M-34 40L32 24")
    + tube(UMBER, 10, "M34 40L-32 24")
    + ink(BLOOD, "M-22 28Q-46 2-26-26Q-24-14-16-12Q-20-38 6-54Q4-32 18-22Q22-26 22-34Q48 0 22 28Z")
    + fill(AMBER, "M-14 27Q-28 10-18-2L-8 4Q-10-16 0-28Q4-10 18-2Q26 12 14 27Z")
    + fill(BONE, "M-6 27Q-12 14 2 4Q12 16 6 27Z"),
    "stockpile": "".join(at(x, y, _TIN) for x, y in ((-29, 24), (0, 24), (29, 24), (-15, -3), (15, -3), (0, -30))),
    "trailer": line(NIGHT, 5, "M-30 22H-54V16")
    + ink(OCHRE, "M-32-20H2V6H-32Z")
    + ink(BLOOD, "M4-26H36V6H4Z")
    + line(NIGHT, 2, "M4-16H36M4-6H36")
    + ink(SOOT, "M-24-21V-40H4V-21Z")
    + ink(GOLD, ring(16, -36, 11))
    + line(NIGHT, 2, ring(16, -36, 4) + "M-34 4L-12-40M-10-40L2 4")
    + solid(OLIVE, "M-38 2H44V28H-38Z", fill(MOSS, "M-40 18H46V30H-40Z"))
    + _wheel(6, 32, 16),
    "dinner-bell": at(
        0,
        0,
        ink(UMBER, "M-4-18L-8-44Q0-58 8-44L4-18Z") + ink(SOOT, ring(8, 38, 9)),
        solid(
            AMBER, "M-34 28Q-24 18-22-2Q-20-22 0-22T22-2Q24 18 34 28V35H-34Z", fill(RUST, "M8-24Q14 10 18 36H40V-24Z")
        ),
        line(NIGHT, 2, "M-33 27H33") + line(BONE, 3.5, "M-17 16L-13-6"),
        both(line(BLOOD, 4, "M33-14Q40-4 39 8M42-24Q52-8 49 10")),
        turn=18,
    ),
    "black-market": within(
        _FIELD,
        both(
            ink(WINE, "M8-16L50-22 44 42 12 34Z") + tube(ASH, 6, "M10-12L48-21"),
            at(26, 2, _WATCH) + at(39, 2, _WATCH, size=0.8) + ink(BONE, "M22 16h16v14h-16z") + disc(OLIVE, 30, 23, 4),
        ),
        ink(SOOT, "M-14-18H14L17 60H-17Z"),
    )
    + black(ring(0, -26, 14))
    + both(ink(ASH, "M0-4L8-18 20-24 15-6 4 14Z"), fill(BONE, "M2-25L10-28 8-22Z"))
    + ink(ASH, "M-26-31L-15-35-12-52 0-49 12-52 15-35 26-31Q0-26-26-31Z")
    + line(BLOOD, 3.5, "M-13-38H13"),
}
_OF_GRIT = {
    "champion": both(tube(AMBER, 4, "M24-28H43Q44 0 16 4"))
    + solid(
        AMBER, "M-29-38H29Q30 6 6 14V24L16 32H-16L-6 24V14Q-30 6-29-38Z", fill(OCHRE, "M16-40Q18 0 0 14V34H32V-40Z")
    )
    + ink(BONE, star(0, -15, 16, 7))
    + ink(BLOOD, "M-24 32H24V46H-24Z"),
    "vengeance": disc(BLOOD, 0, -2, 47)
    + both(at(6, -4, MACHETE, turn=48, size=0.62))
    + solid(BONE, "M-24 44V-12Q-24-36 0-36T24-12V44Z", fill(SAND, "M15-38H26V46H15Z"))
    + black("M-5 24V-2H-15V-11H-5V-23H4V-11H14V-2H4V24Z")
    + within(_FIELD, ink(OLIVE, ring(0, 62, 52, 26))),
    "hard-knocks": at(0, 0, _PLASTER, turn=-40)
    + at(0, 0, _PLASTER, disc(BLOOD, 0, 0, 7), turn=40)
    + fill(GOLD, star(0, -42, 12, 5) + star(-45, 0, 9, 4) + star(45, 0, 9, 4)),
    "barricade": ink(GORE, "M-36-36H36V34H-36Z")
    + ink(BLOOD, "M-41-42H41V-33H-41ZM-44 2H44V9H-44ZM-42 9h8v33h-8zM34 9h8v33h-8z")
    + ink(BONE, "M-44-22H44V2H-44Z")
    + dashes(NIGHT, 14, "6 4 6 11 6 4 6 4 6 11", "M-39-14H42")
    + dashes(NIGHT, 10, "1 9", "M-36-3H42")
    + at(0, 24, _PLANK, turn=18)
    + at(0, 24, _PLANK, turn=-18),
    "sniper": _SKULL
    + tube(BLOOD, 5, ring(0, 0, 43))
    + tube(BLOOD, 5, "M0-55V-30M0 55V36M-55 0H-32M55 0H32")
    + disc(BLOOD, 0, -16, 5),
    "adrenaline": solid(
        BLOOD,
        "M0-22Q10-44 32-38Q54-28 42 2Q30 26 0 46Q-30 26-42 2Q-54-28-32-38Q-10-44 0-22Z",
        fill(GORE, "M40-40Q44 6-8 42L0 50 60 10Z"),
    )
    + ink(GOLD, "M8-50H26L10-12H26L-14 52-4 6H-20Z"),
    "road-diary": at(
        -4,
        0,
        ink(BONE, "M-26-36H34V44H-26Z") + ink(BLOOD, "M8 36h10v19l-5-5-5 5z") + ink(RUST, "M-30-42H29V38H-30Z"),
        solid(AMBER, "M-17-30H20V26H-17Z", black("M-1-12H4L20 26H-17Z"), dashes(BONE, 3, "7 4", "M1.5 26V-6")),
        fill(BLOOD, "M-9-12A10 10 0 0 1 12-12Z") + tube(SAND, 2, "M-35-30h10M-35-12h10M-35 6h10M-35 24h10"),
        turn=-9,
    )
    + at(38, 6, ink(GOLD, "M-5-30H5V22H-5Z"), ink(BONE, "M-5 22H5L0 35Z"), ink(BLOOD, "M-5-38H5V-30H-5Z"), turn=14),
}

PICTURES = {
    name: _perk(cloth, emblem)
    for cloth, emblems in (
        (ARMS, _OF_ARMS),
        (PEOPLE, _OF_PEOPLE),
        (PLAGUE, _OF_PLAGUE),
        (STORES, _OF_STORES),
        (GRIT, _OF_GRIT),
    )
    for name, emblem in emblems.items()
}
