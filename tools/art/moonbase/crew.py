"""The crew, each drawn twice: as flesh, and rebuilt by the machines."""

from dataclasses import replace

from .. import faces as f
from .. import wardrobe as w
from ..backdrops import LIVING
from ..busts import Person, bust
from ..faces import Face
from ..palette import (
    AMBER,
    BLOOD,
    BONE,
    BROWN,
    DARK,
    FAIR,
    GOLD,
    GORE,
    GREEN,
    NIGHT,
    OLIVE,
    RUST,
    SAND,
    SOOT,
    TAN,
    UMBER,
)
from ..pen import at, black, both, disc, dots, faint, fill, ink, line, picture, ring, star, tube
from .gear import DRILL, RAY_GUN, WRENCH
from .sky import CHROME, COBALT, HOSTILE, ICE, IRON, NAVY, SLATE, STEEL, TEAL

_GLASS = faint(0.55, disc(ICE, 0, -3, 58))
_BUBBLE = (
    line(NIGHT, 2.4, ring(0, -3, 58))
    + line(BONE, 4, "M-48-18A50 50 0 0 1-24-47M-50-6v1")
    + ink(CHROME, "M-36 43Q0 62 36 43L39 54Q0 76-39 54Z")
    + dots(IRON, 3, 11, "M-31 52Q0 68 33 51")
)
_PANEL = ink(SLATE, "M-19 78H19V100H-19Z") + disc(BLOOD, -10, 88, 4) + disc(AMBER, 1, 88, 4) + disc(TEAL, 11, 88, 3)
_BADGE = ink(GOLD, star(-40, 80, 9, 4))
_GOGGLES = line(NIGHT, 7, "M-31-25H31") + both(ink(STEEL, ring(14, -28, 12, 10)), ink(TEAL, ring(14, -28, 7.5, 6)))
_PHONES = tube(STEEL, 3, "M-33-6Q-38-52 0-52T33-6") + both(ink(BLOOD, "M28-12H37Q45 2 37 16H28Z"))
_PICK = tube(RUST, 6, "M0 70V-44") + ink(STEEL, "M-38-30Q0-68 38-30Q0-46-38-30Z")
_SPYGLASS = ink(RUST, "M-5 40H5V6H-5Z") + ink(GOLD, "M-8 8H8V-30H-8Z") + ink(GOLD, "M-11-28H11V-62H-11Z")
_SPYGLASS += ink(RUST, "M-13-58H13V-67H-13Z") + line(BONE, 2, "M-5-52V-34M-3-22V2")
_SPROUT = line(NIGHT, 3, "M0 0V-44") + ink(GREEN, "M0-14Q-26-12-24-36Q-2-36 0-14ZM0-26Q24-24 22-48Q2-48 0-26Z")
_SPROUT += ink(BLOOD, star(0, -54, 13, 8, 6)) + disc(GOLD, 0, -54, 4) + ink(RUST, "M-16-2H16L12 26H-12Z")
_WATCH = line(NIGHT, 1.6, "M0 0L8-40") + ink(GOLD, ring(0, 0, 14)) + disc(BONE, 0, 0, 10)
_WATCH += line(NIGHT, 1.8, "M0 0a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0")


def _cadet(coat: str, flip: bool, mouth: str) -> Person:
    return Person(
        Face(FAIR, f.ROUND, f.ARCHED, f.OPEN, mouth, glance=-3 if flip else 3, soft=True),
        coat,
        outfit=w.collar(BONE) + ink(GOLD, star(40 if flip else -40, 80, 10, 4)),
        beard=both(dots(RUST, 1.8, 4, "M12 12l10-1M14 16h6")),
        hair=at(0, 0, ink(RUST, w.FRINGE), ink(coat, "M-31-30L-20-56 4-50 26-57 33-32Q0-42-31-30Z"), flip=flip)
        + line(GOLD, 2.2, "M-26-36Q0-45 28-37"),
        tilt=-6 if flip else 6,
        build=0.84,
    )


CREW = {
    "commander": Person(
        Face(DARK, f.OVAL, f.FIERCE, f.OPEN, f.LIPS, glance=2, soft=True),
        NAVY,
        back_hair=ink(STEEL, w.BOB),
        outfit=w.lapels(COBALT, BONE) + both(ink(GOLD, "M36 55L66 63 63 73 34 64Z")) + _BADGE,
        hair=ink(BONE, "M-30-22L-42-46Q0-68 42-46L30-22Z")
        + ink(NAVY, "M-31-31Q0-37 31-31V-20H-31Z")
        + black("M-32-21Q0-27 32-21Q0-6-32-21Z")
        + ink(GOLD, star(0, -43, 10, 4.5)),
    ),
    "prospector": Person(
        Face(TAN, f.LONG, f.WRY, f.NARROW, f.GRIT),
        UMBER,
        behind=_GLASS + at(-62, 30, _PICK, turn=-6, size=0.8),
        outfit=ink(SAND, "M28 76h20v18h-20z") + dots(NIGHT, 1.6, 4, "M31 79h14v12h-14z"),
        beard=ink(BONE, w.BEARD) + ink(BONE, w.MOUSTACHE),
        hair=both(ink(BONE, "M24-24L38-22 33-14 40-6 28 4Z"))
        + line(NIGHT, 2, "M-28 6L24-28")
        + black(ring(-13, -1, 9, 8)),
        prop=_BUBBLE + line(BONE, 1.5, "M40-42l-9 10 4 6-7 6M31-32l-8-2"),
        grip=(-58, 74),
    ),
    "psychologist": Person(
        Face(BROWN, f.OVAL, f.ARCHED, f.OPEN, f.LIPS, glance=-2, soft=True),
        BONE,
        back_hair=ink(NIGHT, ring(0, -50, 18, 15)),
        outfit=w.lapels(BONE, TEAL),
        hair=ink(NIGHT, w.PARTED),
        shades=w.GLASSES,
        prop=at(-54, 40, _WATCH, flip=True),
        grip=(-63, -4),
        behind=tube(BONE, 17, "M-66 100L-86 44-68 6"),
        build=0.92,
    ),
    "engineer": Person(
        Face(TAN, f.OVAL, f.WRY, f.OPEN, f.SMIRK, soft=True),
        COBALT,
        behind=at(-60, 26, WRENCH, size=0.58, turn=-6),
        back_hair=ink(GORE, "M20-34Q62-44 54 10Q50 34 58 46Q30 40 34 0Z"),
        outfit=w.collar(COBALT) + both(tube(AMBER, 7, "M34 60L30 120")),
        beard=faint(0.4, line(NIGHT, 4, "M-21 14l8 2")),
        hair=ink(GORE, w.PARTED) + _GOGGLES,
        grip=(-56, 66),
        tilt=-4,
    ),
    "miner": Person(
        Face(DARK, f.HEAVY, f.LEVEL, f.OPEN, f.GRIN),
        RUST,
        behind=at(62, 30, DRILL, size=0.56, turn=4),
        outfit=w.collar(SAND) + line(BONE, 6, "M-74 90H74"),
        beard=w.STUBBLE,
        hair=ink(NIGHT, w.SIDEBURNS)
        + ink(GOLD, "M-33-20Q-34-56 0-56T33-20Z")
        + ink(GOLD, "M-41-17Q0-30 41-17L38-24Q0-34-38-24Z")
        + ink(IRON, ring(0, -41, 11))
        + disc(BONE, 0, -41, 7),
        grip=(59, 74),
        build=1.08,
    ),
    "guard": Person(
        Face(FAIR, f.SQUARE, f.STERN, f.NARROW, f.SET),
        SLATE,
        outfit=w.collar(BLOOD) + tube(BONE, 7, "M-44 62L30 124") + ink(GOLD, star(36, 80, 9, 4)),
        hair=ink(BLOOD, "M-5-48L0-72 5-48Z")
        + ink(BONE, "M-34 20Q-44-52 0-52T34 20L26 16 25-14H-25L-26 16Z")
        + fill(BLOOD, "M-5-51H5V-15H-5Z"),
        prop=at(-62, 40, RAY_GUN, size=0.56, turn=-84),
        grip=(-42, 66),
    ),
    "astronomer": Person(
        Face(FAIR, f.LONG, f.WORRIED, f.WIDE, f.POUT, glance=3, pupil=2.6),
        NAVY,
        behind=at(62, 34, _SPYGLASS, turn=8),
        outfit=w.v_neck(BONE, BONE)
        + both(ink(BLOOD, "M0 60L15 52V68Z"))
        + fill(GOLD, star(-44, 78, 7, 3) + star(-24, 94, 6, 2.5) + star(28, 88, 7, 3)),
        beard=ink(BONE, "M-7 39H9L1 60Z"),
        hair=both(ink(BONE, "M20-34L34-46 34-34 48-34 40-22 51-14 38-8 44 2 28 2 26-18Z")),
        shades=w.GLASSES,
        grip=(57, 66),
        tilt=5,
        build=0.9,
    ),
    "botanist": Person(
        Face(BROWN, f.ROUND, f.ARCHED, f.OPEN, f.GRIN, glance=-3, soft=True),
        BONE,
        back_hair=ink(NIGHT, star(0, -12, 50, 45, 14)),
        outfit=ink(OLIVE, "M-28 78H28V125H-28Z") + both(tube(OLIVE, 5, "M24 78L30 58")),
        hair=ink(NIGHT, w.CROP) + tube(GREEN, 5, "M-30-20Q0-44 30-20"),
        prop=at(-60, 58, _SPROUT),
        grip=(-52, 84),
        build=0.92,
    ),
    "castor": _cadet(BLOOD, False, f.GRIN),
    "pollux": _cadet(COBALT, True, f.SMIRK),
    "operator": Person(
        Face(FAIR, f.OVAL, f.WORRIED, f.OPEN, f.LIPS, glance=3, soft=True),
        TEAL,
        behind=both(line(NIGHT, 3, "M52-12Q58 2 52 16M62-20Q72 2 62 24")),
        back_hair=ink(SOOT, w.BOB),
        outfit=w.collar(BONE) + _BADGE,
        hair=ink(SOOT, w.FRINGE) + _PHONES + line(NIGHT, 2.6, "M-34 14Q-32 34-18 34") + ink(STEEL, ring(-17, 34, 5)),
        build=0.9,
    ),
    "rocket-pilot": Person(
        Face(BROWN, f.SQUARE, f.WRY, f.OPEN, f.GRIN, glance=-2),
        CHROME,
        behind=_GLASS + both(ink(BLOOD, "M44 70V36Q56 18 68 36V70Z")),
        outfit=_PANEL + both(line(IRON, 2, "M54 68q10 6 16 4M52 80q12 6 22 2M52 92q12 6 24 2")),
        beard=both(black("M1 21L13 22 15 25 1 24Z")),
        hair=ink(NIGHT, w.QUIFF),
        prop=_BUBBLE,
    ),
    "chimp": Person(
        Face((UMBER, SOOT), f.ROUND, "", f.WIDE, line(NIGHT, 2.2, "M-16 25Q0 37 16 25")),
        BONE,
        behind=_GLASS,
        back_hair=both(ink(TAN[0], ring(38, 0, 12, 14)), fill(TAN[1], ring(39, 0, 6, 8))),
        outfit=_PANEL + both(ink(BLOOD, "M48 64L60 68 54 100 46 98Z")),
        beard=fill(TAN[0], ring(-12, -3, 14, 15) + ring(12, -3, 14, 15))
        + ink(TAN[0], ring(0, 24, 24, 18))
        + both(black(ring(12, -2, 5.5) + ring(4, 14, 2.2, 3)), line(NIGHT, 2, "M4-12Q13-18 22-10"))
        + fill(BONE, ring(-14, -4, 1.7) + ring(10, -4, 1.7)),
        hair=ink(UMBER, "M-10-36L-8-47-1-40 4-50 7-40 14-44 12-34"),
        prop=_BUBBLE,
        build=0.82,
    ),
}

_LAMPS = both(black(ring(13, 0, 11)), disc(BLOOD, 13, 0, 8), disc(GOLD, 13, 0, 3.5))
_SEAMS = line(NIGHT, 1.4, "M-26 14L-14 20-15 38M26 14L16 20 17 38M-26-16H26") + dots(SLATE, 2.4, 7, "M-21-20H24")
_GRILLE = ink(GOLD, "M-12 25H14V37H-12Z") + line(NIGHT, 1.8, "M-7 25v12M-2 25v12M3 25v12M8 25v12")
_AERIAL = tube(STEEL, 2, "M26-26L46-58") + ink(BLOOD, ring(47, -60, 6))
_AERIAL += line(GOLD, 2.2, "M57-66l7-4M58-57l8 1M50-71l2-7")
_WORKS = ink(SLATE, "M-66 72L-40 62-34 76-42 84-38 98-68 98Z") + line(BLOOD, 2.4, "M-60 76q12 4 4 20")
_WORKS += line(GOLD, 2.4, "M-50 70q-6 14 6 24") + both(ink(STEEL, "M14 42H27V50H14Z"))


def _rebuilt(person: Person) -> Person:
    """The hair, the clothes and the tools stay, so that the player knows who it was."""
    face = Face((CHROME, STEEL), person.face.jaw, _SEAMS + _LAMPS, f.NARROW, _GRILLE)
    beard = "" if person.face.skin[0] == UMBER else person.beard  # a muzzle would hide the lamps
    return replace(
        person, face=face, beard=beard, behind=person.behind + _AERIAL, outfit=person.outfit + _WORKS, tilt=0
    )


PICTURES = {name: picture(LIVING, at(100, 89, bust(person), size=1.12)) for name, person in CREW.items()}
PICTURES |= {
    f"{name}.dead": picture(HOSTILE, at(100, 89, bust(_rebuilt(person)), size=1.12)) for name, person in CREW.items()
}
