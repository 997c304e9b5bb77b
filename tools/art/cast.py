"""The sixteen characters: who wears what, and with which expression."""

from . import faces as f
from . import wardrobe as w
from .busts import Person
from .faces import Face
from .palette import (
    ASH,
    BLOOD,
    BONE,
    BROWN,
    DARK,
    FAIR,
    GOLD,
    GORE,
    GREEN,
    MOSS,
    NIGHT,
    OCHRE,
    OLIVE,
    RUST,
    SAND,
    SOOT,
    STONE,
    TAN,
    UMBER,
    WINE,
)
from .pen import at, black, both, disc, dots, faint, fill, ink, line, ring, shared, solid, star, tube, within
from .things import AXE, PAN, SPLAT, SYRINGE

_POMPOM = shared(ink(BLOOD, star(0, 0, 27, 18, 13)), fill(BONE, star(-1, -1, 19, 7, 9)), fill(BLOOD, star(0, 0, 8, 3)))
_TEDDY = both(ink(RUST, ring(12, -13, 6))) + ink(RUST, ring(0, 27, 16, 18)) + ink(RUST, ring(0, 0, 16, 14))
_TEDDY += ink(SAND, ring(0, 5, 6, 5)) + black(ring(-7, -3, 2.3) + ring(0, 4, 2)) + line(NIGHT, 1.5, "M4-6l6 5m0-5l-6 5")
_CHOPPER = "M-22-12H26V-10H3V-7Q16-7 16 3Q14 7 0 7Q-7 6-9 0L-24-2-26-8-22-5-6-6 0-7V-10H-22ZM-6 9H16V11H-6Z"
_PLAID = line(NIGHT, 7, "M-60 60v70M-40 50v80M40 50v80M60 60v70M-80 76H80M-80 98H80")

CAST = {
    "natural-leader": Person(
        Face(DARK, f.SQUARE, f.STERN, f.OPEN, f.SET, glance=2),
        UMBER,
        behind=tube(SAND, 3, "M58 110V-52")
        + ink(BLOOD, "M56-50Q30-66 4-52T-66-52L-54-34-72-22-56-14-66 4Q-30-12 0 0T56-4Z"),
        outfit=w.lapels(SAND, BONE) + ink(BLOOD, "M-17 47Q0 60 17 47L20 56 2 80-20 56Z"),
        hair=ink(NIGHT, w.CROP) + line(STONE, 2.5, "M-28-16l1 10M28-16l-1 10"),
        beard=line(NIGHT, 4, "M-13 36Q-14 22 1 23Q16 22 15 36Q12 45 1 44Q-10 45-13 36"),
        grip=(58, 68),
        tilt=-4,
    ),
    "psychopath": Person(
        Face(
            FAIR,
            f.LONG,
            f.STERN + both(line(GORE, 2, "M6 8Q14 13 22 6")),
            f.WIDE,
            ink(BONE, "M-19 19Q0 30 20 17Q15 38 1 38Q-14 38-19 19Z")
            + line(NIGHT, 1, "M-15 26Q0 35 17 24M-10 24v10M-3 25v12M4 25v12M11 23v10"),
            pupil=1.7,
        ),
        SAND,
        outfit=ink(BONE, "M-19 46Q0 62 19 46L22 58Q0 74-22 58Z")
        + within(w.SHOULDERS, tube(UMBER, 6, "M-90 82H90M-90 97H90"))
        + line(GOLD, 2.2, "M-8 77h12v10h-12zM-8 92h12v10h-12z")
        + at(38, 70, fill(BLOOD, SPLAT)),
        hair=ink(
            NIGHT,
            "M-29 2L-42-10-34-16-46-32-30-33-32-52-15-44-6-60 4-46 22-57 22-42 42-42 33-27 45-16"
            " 33-12 29 2 22-24 13-18 8-28-2-15-7-28-18-19-22-24Z",
        )
        + at(-19, 14, fill(BLOOD, SPLAT), size=0.5),
        prop=solid(BONE, "M-60 52V-22Q-34 4-42 52Z", fill(BLOOD, "M-62-24H-36V14L-44 8-47 24-51 6-62 12Z"))
        + tube(SOOT, 7, "M-55 54V88"),
        grip=(-55, 70),
        tilt=11,
    ),
    "doctor": Person(
        Face(TAN, f.OVAL, f.WRY, f.OPEN, f.LIPS, glance=-2, soft=True),
        BONE,
        back_hair=ink(SOOT, w.BOB),
        outfit=w.lapels(BONE, GORE) + w.STETHOSCOPE,
        hair=ink(SOOT, w.PARTED)
        + line(STONE, 2, "M14-36Q30-26 32-4")
        + tube(ASH, 3, "M-32-22Q0-36 32-24")
        + ink(BONE, ring(-12, -32, 14))
        + fill(STONE, ring(-12, -32, 9))
        + disc(NIGHT, -12, -32, 3),
        tilt=-4,
    ),
    "nurse": Person(
        Face(BROWN, f.OVAL, f.WORRIED, f.OPEN, f.SMIRK, glance=3),
        OLIVE,
        outfit=w.v_neck(MOSS, BROWN[1]) + ink(BONE, "M-52 74h22v15h-22z") + line(BLOOD, 2, "M-49 82h4l2-4 3 8 2-4h5"),
        hair=ink(NIGHT, w.SIDEBURNS)
        + ink(BONE, "M-31-15Q-38-50 0-50T31-15Q0-27-31-15Z")
        + fill(OLIVE, "M-3-44h7v6h6v7h-6v6h-7v-6h-6v-7h6z")
        + line(BONE, 1.6, "M-28 10L-18 40M28 10L19 40")
        + ink(BONE, "M-20 38Q0 44 21 38Q17 56 0 56T-20 38Z")
        + line(STONE, 1.3, "M-13 46Q0 51 14 46"),
        prop=at(56, 34, SYRINGE, size=0.62, turn=5),
        grip=(54, 66),
    ),
    "redneck": Person(
        Face(FAIR, f.LONG, f.WRY, f.NARROW, f.GRIN + black("M2 26h5v6H2z"), glance=-2),
        BLOOD,
        back_hair=ink(RUST, "M-30-20L-38 30-44 52-32 48-28 58H28L33 48 44 52 38 30 30-20Z"),
        outfit=within(w.SHOULDERS, faint(0.4, _PLAID))
        + ink(ASH, "M-38 58l12-4 4 28h44l4-28 12 4-4 67h-68z")
        + both(disc(GOLD, 28, 82, 3.5)),
        beard=w.STUBBLE + ink(RUST, "M1 20Q-16 17-18 42L-13 41-11 26 1 24 13 25 15 40 20 41Q18 17 1 20Z"),
        hair=ink(RUST, w.SIDEBURNS)
        + ink(SAND, "M-27-24L-23-52Q-10-58 0-51Q10-58 23-52L27-24Z")
        + ink(GORE, "M-27-34H27V-24H-27Z")
        + ink(SAND, "M-60-34Q-44-20-28-28H28Q44-20 60-34L57-24 60-21 52-18Q36-10 0-18Q-50-6-60-34Z"),
        prop=tube(BONE, 0.8, "M10 30L46 22") + ink(BONE, "M42 23Q50 12 62 17Q54 27 42 23Z"),
        tilt=-6,
    ),
    "mechanic": Person(
        Face(TAN, f.HEAVY, f.LEVEL, f.NARROW, f.SET, glance=-3),
        ASH,
        outfit=w.collar(STONE) + ink(BONE, ring(42, 80, 13, 7)) + line(BLOOD, 2, "M35 81q3-5 5-1t8-1"),
        beard=w.STUBBLE + black(w.MOUSTACHE) + line(SOOT, 3, "M14 13l10-3M17 18l8-3"),
        hair=ink(NIGHT, w.SIDEBURNS) + w.cap(BLOOD, GORE) + ink(BONE, star(0, -39, 9, 7, 8)) + disc(NIGHT, 0, -39, 3),
        prop=at(
            -55,
            30,
            ink(SAND, "M-6 64V-4Q-24-16-12-36L-7-38V-21L0-17 7-21V-38L12-36Q24-16 6-4V64Z"),
            line(ASH, 3, "M0 0V26"),
            turn=-4,
        ),
        grip=(-52, 70),
    ),
    "pilot": Person(
        Face(TAN, f.SQUARE, "", f.NARROW, f.SMIRK),
        MOSS,
        behind=at(62, -42, black(_CHOPPER), turn=-10, size=0.76),
        outfit=w.lapels(RUST, SOOT) + at(46, 80, both(ink(GOLD, "M0-3H16L11 3 0 5Z")), disc(BLOOD, 0, 0, 3)),
        hair=solid(
            BONE,
            "M-38 18Q-48-54 0-54T38 18L27 24 26-16Q0-25-26-16L-27 24Z",
            fill(SAND, "M20-56Q38-30 30 30H50V-56Z"),
            fill(BLOOD, "M-7-56H7V-16H-7Z"),
        )
        + both(ink(SOOT, ring(37, 6, 8, 15)))
        + line(NIGHT, 3, "M-37 16Q-34 36-16 34")
        + black(ring(-14, 34, 6, 4)),
        shades=both(black("M0-7L25-8Q28 10 15 11Q4 10 2-3H0Z")) + line(GOLD, 2, "M-19 3l7-7M9 3l7-7"),
        tilt=-5,
    ),
    "survivalist": Person(
        Face(FAIR, f.SQUARE, f.STERN, f.NARROW, line(NIGHT, 3, "M-7 31Q1 27 9 31"), glance=3),
        OLIVE,
        behind=line(NIGHT, 2.5, "M36 70L56-4M42 70L68 4")
        + ink(BLOOD, "M50 4L48-10 58-22 62-6ZM62 10L62-4 73-14 74 2Z")
        + tube(UMBER, 4, "M-46-30Q-78 20-56 80")
        + line(NIGHT, 1, "M-46-30L-54 70"),
        outfit=within(
            w.SHOULDERS, fill(MOSS, "M-70 70l26-6 6 12-16 6-4 14-20-4zM-26 86l20-6 8 18-26 8zM44 66l24 6 4 20-18-6z")
        )
        + tube(UMBER, 9, "M40 62L-24 120"),
        beard=ink(STONE, w.BEARD)
        + line(BONE, 1.4, "M-20 28l4 12M-8 40l3 10M6 40v8M20 28l-3 12")
        + line(MOSS, 3, "M-23 9l12 2M23 9l-11 2"),
        hair=ink(STONE, w.CROP) + ink(GORE, "M-31-28Q0-36 31-28V-15Q0-23-31-15ZM-31-23L-52-18-46-10-36-18-44 4-35 2Z"),
    ),
    "sports-star": Person(
        Face(DARK, f.SQUARE, f.LEVEL, f.OPEN, f.GRIN),
        BLOOD,
        outfit=both(ink(BLOOD, "M22 50Q70 40 82 80L46 86Z"), line(BONE, 5, "M58 56L64 78"))
        + line(BONE, 5, "M-18 53L0 68 18 53M-18 80h13l-8 24M5 80h13l-8 24"),
        hair=black("M-29 0Q-38-44 0-44T29 0L23-12V-25H-23V-12Z")
        + line(NIGHT, 7, "M-26-32l-7-8M-18-38l-6-10M-8-40l-3-12M2-40V-53M11-40l5-11M20-37l7-9M27-31l7-6")
        + ink(BONE, "M-30-28Q0-33 30-28V-19Q0-24-30-19Z")
        + both(black("M8 8H22V12H8Z")),
        prop=at(
            -52,
            44,
            ink(RUST, "M0-32Q34 0 0 32Q-34 0 0-32Z"),
            line(BONE, 2.4, "M0-12V12M-4-8h8M-4 0h8M-4 8h8M-8-20H8M-8 20H8"),
            turn=-18,
        ),
        grip=(-50, 72),
        tilt=5,
    ),
    "cheerleader": Person(
        Face(FAIR, f.OVAL, f.ARCHED, f.OPEN, f.SHOUT, soft=True),
        BONE,
        back_hair=ink(OCHRE, "M6-44Q34-70 54-40Q62-18 54 0Q52 14 62 22Q34 20 36-14Z")
        + line(RUST, 2, "M34-46Q52-34 45-2"),
        outfit=w.v_neck(BLOOD, FAIR[1]),
        hair=ink(OCHRE, w.PARTED)
        + line(GOLD, 2.5, "M-26-24Q-18-38-2-39M-16-22Q-4-26 2-33")
        + at(18, -45, both(ink(BLOOD, "M0 0L17-10V10Z")), ink(BONE, ring(0, 0, 4)), turn=25),
        prop=at(-54, 48, _POMPOM) + at(54, 62, _POMPOM, turn=20),
        tilt=-8,
        build=0.86,
    ),
    "cop": Person(
        Face(BROWN, f.SQUARE, f.STERN, f.NARROW, f.SET, glance=-2),
        SOOT,
        outfit=w.collar(ASH)
        + ink(NIGHT, "M-4 62H4L7 110H-7Z")
        + ink(GOLD, star(42, 78, 13, 6))
        + ink(ASH, "M-52 60h14v22h-14z")
        + line(NIGHT, 3, "M-49 60V44"),
        beard=black(w.MOUSTACHE),
        hair=ink(NIGHT, w.SIDEBURNS)
        + ink(SOOT, "M-30-24L-43-40-22-52 0-58 22-52 43-40 30-24Z")
        + ink(BONE, "M-31-30H31V-21H-31Z")
        + black("M-33-22H33Q28-10 0-10T-33-22Z")
        + line(STONE, 1.5, "M-20-17Q-10-14 0-14")
        + ink(GOLD, "M0-51L9-46Q9-32 0-28Q-9-32-9-46Z"),
    ),
    "priest": Person(
        Face(FAIR, f.LONG, f.WORRIED, f.NARROW, f.SET),
        SOOT,
        behind=line(BONE, 4, ring(0, -6, 50)),
        outfit=ink(NIGHT, "M-17 47Q0 58 17 47L19 60Q0 72-19 60Z")
        + fill(BONE, "M-6 54H6V66H-6Z")
        + both(ink(GORE, "M20 52L34 58 36 125H20Z")),
        hair=both(ink(BONE, "M27 4L36-6 33-12 38-20 30-24 24-32 23-12Z")) + line(FAIR[1], 1.6, "M-14-26H8"),
        shades=w.GLASSES,
        prop=ink(BONE, "M50 76V32H36V22H50V6H60V22H74V32H60V76Z"),
        grip=(55, 68),
        tilt=-5,
    ),
    "scientist": Person(
        Face(DARK, f.OVAL, f.ARCHED, f.OPEN, f.LIPS, glance=-3, soft=True),
        BONE,
        back_hair=disc(NIGHT, 0, -14, 42) + dots(NIGHT, 20, 15, ring(0, -14, 39, 36)),
        outfit=w.lapels(BONE, MOSS) + line(BLOOD, 3, "M44 76v10M50 76v10") + line(NIGHT, 2, "M38 86h20"),
        hair=black("M-30-6Q-34-44 0-44T30-6Q20-26 0-25T-30-6Z")
        + line(STONE, 4, "M-36-28Q0-42 36-28")
        + both(ink(BONE, ring(13, -35, 12, 10)), ink(GREEN, ring(13, -35, 7.5, 6))),
        prop=solid(
            BONE, "M-60 22H-46V40L-32 72Q-32 78-38 78H-68Q-74 78-74 72L-60 40Z", fill(GREEN, "M-80 52H-30V80H-80Z")
        )
        + ink(GREEN, ring(-54, 12, 4) + ring(-61, 0, 3) + ring(-56, -12, 2.5)),
        tilt=4,
    ),
    "little-girl": Person(
        Face(FAIR, f.ROUND, f.WORRIED, f.WIDE, f.POUT, pupil=4.8, soft=True),
        BLOOD,
        back_hair=both(ink(UMBER, "M28-24Q58-36 60-2Q60 16 50 28Q50 14 42 10Q36-2 36-12Z")),
        outfit=both(ink(BONE, "M0 58L15 46Q34 54 28 66Q12 78 0 58Z")),
        hair=ink(UMBER, w.FRINGE)
        + both(ink(BLOOD, "M33-26L28-42 44-38ZM33-26L48-24 38-12Z"), dots(RUST, 1.6, 4, "M13 13l5 2 5-3")),
        prop=at(38, 56, _TEDDY, turn=14),
        tilt=-7,
        build=0.68,
    ),
    "firefighter": Person(
        Face(TAN, f.OVAL, f.FIERCE, f.OPEN, f.LIPS, glance=2, soft=True),
        SOOT,
        prop=at(-46, 70, AXE, size=0.56, turn=2),
        grip=(-46, 76),
        back_hair=ink(UMBER, w.MANE),
        outfit=within(w.SHOULDERS, line(GOLD, 11, "M-90 88H90"), line(BONE, 3, "M-90 88H90")) + w.collar(ASH),
        hair=ink(BLOOD, "M-31-22Q-34-54 0-55Q34-54 31-22Z")
        + ink(GORE, "M-52-6Q-40-28 0-28T52-6Q40-6 28-14Q0-22-28-14Q-40-6-52-6Z")
        + ink(GOLD, "M-13-26L-15-48 0-59 15-48 13-26Z")
        + fill(BLOOD, "M0-51Q11-38 6-32H-6Q-10-38-4-43L-2-39Z")
        + line(ASH, 2.5, "M-23 13l9 3"),
        tilt=4,
        build=0.94,
    ),
    "cook": Person(
        Face(FAIR, f.HEAVY, f.STERN, f.OPEN, at(0, 4, f.GRIT)),
        BONE,
        behind=at(-58, 38, PAN, size=0.52, turn=-6),
        outfit=ink(BLOOD, "M-20 48Q0 60 20 48L22 58 4 68 14 84 0 72-12 84-4 68-22 58Z")
        + both(dots(NIGHT, 5, 13, "M22 80V110")),
        beard=both(black("M0 20Q10 15 18 22Q25 25 27 16Q32 32 16 30Q6 29 0 25Z")),
        hair=ink(NIGHT, w.SIDEBURNS)
        + ink(BONE, "M-28-30Q-52-40-40-56Q-32-66-19-61Q0-78 19-61Q32-66 40-56Q52-40 28-30Z")
        + line(STONE, 2, "M-16-36l-4-16M0-36V-56M16-36l4-16")
        + ink(BONE, "M-29-33Q0-38 29-33V-19Q0-24-29-19Z"),
        grip=(-54, 72),
    ),
}

STRANGER = Person(
    Face(TAN, f.SQUARE, f.STERN, f.OPEN, f.SET, glance=3),
    WINE,
    back_hair=ink(GORE, "M0-56Q46-50 46 20Q44 52 0 66Q-44 52-46 20Q-46-50 0-56Z") + black(ring(0, 4, 37, 48)),
    outfit=line(BONE, 2.5, "M-12 62V92M12 62V86"),
    hair=ink(SOOT, w.QUIFF),
)
