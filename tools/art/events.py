"""Events: the bad ones on red, the helpful ones on amber."""

from . import faces
from .backdrops import DANGER, HELP, moon, shaded_disc
from .busts import Person, bust
from .figures import HAND, HEADS, WALKERS, crowd
from .palette import (
    AMBER,
    ASH,
    BLOOD,
    BONE,
    BROWN,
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
from .pen import (
    at,
    black,
    both,
    dashes,
    disc,
    dots,
    faint,
    fill,
    ink,
    line,
    picture,
    ring,
    shared,
    solid,
    star,
    within,
)
from .things import AXE
from .wardrobe import CROP, PARTED, QUIFF, fist


def _burst(x: int, y: int, r: int, colour: str) -> str:
    """A firework: dashes round a circle, stroked wide, become its streaks."""
    streaks = dashes(colour, r * 0.5, f"2 {r * 0.2:.1f}", ring(x, y, r * 0.62))
    return streaks + dots(BONE, 3.5, r * 0.39, ring(x, y, r)) + fill(BONE, star(x, y, r * 0.34, r * 0.12, 8))


def _cameo(x: int, ground: str, face: faces.Face, hair: str) -> str:
    sitter = at(x, 99, black("M-14 30H14V50L50 64V80H-50V64L-14 50Z"), faces.living(face), black(hair), size=0.62)
    return solid(ground, ring(x, 100, 36), sitter)


_GRIP = solid(
    GOLD,
    "M-11 2L-8-12-3 0 2-18 5-2 11-9 7 70Q16 76 10 83H-10Q-16 76-7 70Z",
    fill(OCHRE, "M4-10L2 84H16V-10Z"),
    fill(SOOT, "M-12 32H12V70H-12Z"),
    line(SAND, 2, "M-8 41l16-4M-8 52l16-4M-8 63l16-4"),
)
_BARREL = solid(
    GOLD,
    "M-12 0L-7-10-3 10 2-8 6 6 12-6Q18-44 17-76Q0-92-17-76Q-18-44-12 0Z",
    fill(OCHRE, "M6-90L4 12H20V-90Z"),
    line(NIGHT, 1.6, "M-7-10L-3-28-7-40M2-8L5-24"),
)
_FANGS = shared(line(BLOOD, 11, "M-18-2Q0-22 18-2"), dashes(WINE, 7.5, "6 2.4", "M-19-1Q0-23 19-1"))
_BITTEN_ARM = solid(
    FAIR[0],
    "M-36 130L-29 46-17 2Q-30-8-42-26Q-41-36-33-31L-20-20-26-50Q-23-59-17-53L-9-28-9-58Q-4-67 1-58L3-29 11-55"
    "Q18-61 20-52L14-25 27-42Q35-45 34-36L22-12 17 4 29 46 36 130Z",
    fill(FAIR[1], "M34-40L16-14 9 4 20 50 24 130H50Z"),
    fill(GREEN, "M-40 22L-18 14-10 20 0 6 8 18 40 12V84L16 76 6 86-8 76-40 82Z"),
    line(MOSS, 2.2, "M-8 24L-4 4-12-8M-4 4L6-8 4-18M10 24L12 8M-12 68L-18 92M12 68L16 90"),
    fill(OLIVE, "M14 10L22 50 24 80H40V10Z"),
    line(BLOOD, 3, "M-13 56l9 14M2 60l11 17M14 54l6 9"),
    at(0, 40, _FANGS) + at(0, 48, _FANGS, turn=180),
) + ink(SOOT, "M-40 90L-24 98-14 88 0 100 14 90 24 98 40 88 48 190H-48Z")
_STRANDED = black(
    "M-4-83Q-9-87-8-94Q-6-101 1-100Q9-99 8-91Q7-86 4-83L11-82 21-92 26-106"
    " 25-112 29-110 34-113 32-105 27-88 13-71 11-50"
    " 14-24 14-4 19 0H7L5-22 0-40-5-22-9 0H-19L-15-4-13-24-11-50-12-66-16-55-16-42H-21L-23-56-19-74Q-17-80-11-81Z"
) + ink(RUST, "M-33-38H-9V-20H-33ZM-27-38V-20M-15-38V-20")
_ARROW = ink(BONE, "M-56-36Q-10-84 40-54L48-66 62-28 22-28 30-39Q-8-62-56-36Z")
_GAWKER = shared(ink(ASH, "M-14 34L-44 50-56 150H56L44 50 14 34Z"), HEADS[2])
_LENS = ring(64, 104, 33) + ring(136, 104, 33)
_KEYHOLE = "M82 108A40 40 0 1 1 118 108L134 168H66Z"
_RAGE = Person(
    faces.Face(TAN, faces.SQUARE, at(0, 2, faces.STERN), faces.WIDE, at(0, -12, faces.SHOUT, size=1.5), pupil=1.5),
    SOOT,
    back_hair=ink(BLOOD, star(0, -14, 54, 36, 11)),
    outfit=ink(TAN[1], "M-18 50L-24 70-12 72-10 92 0 82 8 100 14 76 26 72 18 50Z"),
    beard=both(line(BLOOD, 3, "M13 10L17 19M19 8L23 24M25 6l1 10")),
    hair=ink(BLOOD, "M-30-8L-32-36 0-46 32-36 30-8 22-26 10-22 0-30-10-22-22-26Z"),
)
_VICTIM = Person(
    faces.Face(FAIR, faces.OVAL, faces.WORRIED, faces.WIDE, faces.GRIT, glance=4, pupil=2.4),
    AMBER,
    hair=ink(UMBER, QUIFF) + ink(BONE, "M-22-20Q-15-9-22-8Q-28-9-22-20Z"),
    tilt=-6,
)

PICTURES = {
    "it-breaks": picture(
        DANGER,
        shaded_disc(WINE, NIGHT, 100, 100, 70),
        fill(AMBER, star(98, 84, 40, 13, 8)),
        at(84, 92, _GRIP, turn=36),
        at(110, 90, _BARREL, turn=138),
        ink(BONE, "M82 66L66 42 88 58ZM108 60L122 36 115 64ZM96 112L94 138 103 116ZM126 70L150 58 132 76Z"),
    ),
    "i-think-not": picture(
        HELP,
        disc(BONE, 100, 100, 62),
        line(NIGHT, 18, ring(100, 100, 62)) + line(BLOOD, 14, ring(100, 100, 62)),
        at(
            100,
            104,
            solid(
                TAN[0],
                "M-18 56L-22 36Q-34 24-48 0Q-48-10-38-6L-24 10-28-46Q-22-56-16-46L-11-12-10-58Q-3-67 3-58L4-12"
                " 11-52Q18-59 23-50L18-8 30-34Q38-38 39-29L28 12Q28 30 20 38L18 56Z",
                fill(TAN[1], "M40-34L22 4Q20 30-4 34L-22 38V58H44Z"),
            ),
            line(UMBER, 1.8, "M-20 10Q-4 14-4 28M-14 2Q4 8 20 2M-24-24h8M-8-30h8M10-26h8"),
            ink(SOOT, "M-26 48H26L32 100H-32Z"),
            ink(BONE, "M-26 46H26V56H-26Z"),
            turn=-6,
        ),
    ),
    "infection": picture(
        DANGER,
        shaded_disc(WINE, NIGHT, 100, 98, 70),
        at(118, 80, _BITTEN_ARM, turn=38),
        ink(GREEN, "M126 130Q138 150 126 152Q114 150 126 130ZM142 114Q149 126 142 127Q135 126 142 114Z"),
    ),
    "fireworks": picture(
        HELP,
        disc(NIGHT, 100, 94, 76),
        line(GOLD, 1.5, "M100 170Q96 130 84 100M106 170Q116 140 134 118"),
        _burst(82, 72, 40, AMBER) + _burst(138, 102, 27, BLOOD) + _burst(134, 50, 17, GREEN),
        black("M0 172Q100 156 200 172V200H0Z"),
        at(52, 140, _GAWKER, size=0.48, turn=14) + at(146, 154, _GAWKER, size=0.42, turn=-16),
    ),
    "abandoned": picture(
        DANGER,
        moon(104, 88, 62),
        fill(WINE, "M0 118H200V200H0Z"),
        fill(SAND, "M118 118H142L170 200H-10Z"),
        dashes(NIGHT, 2.5, "8 8", "M128 128L104 200"),
        fill(STONE, ring(156, 116, 11, 7) + ring(168, 110, 7)),
        at(
            130,
            122,
            both(
                black("M-1-30H13L18-17H22V0H19V5H11V0H-1Z"),
                fill(GOLD, "M-1-27H11L14-18H-1Z"),
                fill(BLOOD, "M10-13h9v5h-9z"),
            ),
        ),
        faint(0.6, black("M58 168L24 200H52L68 168ZM80 168L66 200H92L90 168Z")),
        at(76, 170, _STRANDED, size=1.14),
    ),
    "group-swap": picture(
        DANGER,
        disc(WINE, 100, 100, 76),
        at(100, 100, _ARROW, at(0, 0, _ARROW, turn=180), size=1.08),
        _cameo(61, AMBER, faces.Face(BROWN, faces.SQUARE, faces.WORRIED, faces.OPEN, faces.SET, glance=4), CROP),
        _cameo(139, SAND, faces.Face(FAIR, faces.OVAL, faces.FIERCE, faces.OPEN, faces.LIPS, -4, soft=True), PARTED),
    ),
    "berserker": picture(
        HELP,
        ink(BONE, star(100, 92, 88, 60, 14)),
        at(100, 108, both(at(22, 0, AXE, turn=26, size=0.84, flip=True))),
        at(100, 92, bust(_RAGE)),
    ),
    "leader": picture(
        HELP,
        disc(BONE, 100, 96, 64),
        at(
            100,
            100,
            ink(SOOT, "M-30 10H-12L-16 58H-32Z"),
            ink(SOOT, "M-62-14H-40V16H-62Q-70 0-62-14Z"),
            solid(BLOOD, "M-42-18Q0-20 36-48V50Q0 22-42 20Z", fill(GORE, "M-44 8Q0 10 38 28V52H-44Z")),
            ink(BONE, ring(36, 1, 13, 49)),
            black(ring(38, 1, 8, 40)),
            fill(BONE, star(-4, -2, 15, 6)),
            ink(MOSS, "M-34 32L-30 58-110 116-130 76Z"),
            at(-24, 42, fist(TAN[0]), size=1.25),
            black(
                "M58-24L76-44 76-34 90-44 72-20 72-30ZM60 0L78-8 76-1 94-2 72 9 74 2Z"
                "M58 24L78 28 73 32 88 44 64 36 69 32Z"
            ),
            turn=-16,
        ),
    ),
    "scouting": picture(
        HELP,
        at(
            100,
            0,
            both(ink(SOOT, "M6 96L14 50H44L66 92Z"), ink(ASH, "M14 38H44V52H14Z"), line(STONE, 2, "M42 58L50 74")),
            ink(ASH, "M-12 62H12V92H-12Z"),
            line(NIGHT, 2, "M-5 64V90M4 64V90"),
        ),
        line(NIGHT, 3, "M30 116Q30 176 100 178T170 116"),
        fill(BONE, _LENS),
        within(
            _LENS,
            fill(GREEN, "M0 60H200V140H0Z"),
            disc(BONE, 136, 100, 22),
            black("M0 124H200V150H0Z"),
            crowd(40, 126, 52, 3, 0.38),
            at(132, 130, WALKERS[0], size=0.5),
        ),
        line(NIGHT, 9, _LENS) + line(STONE, 2, _LENS),
    ),
    "quick-look": picture(
        HELP,
        solid(SAND, "M42 34Q100-2 158 34V172Q100 204 42 172Z", fill(STONE, "M148 0V166Q100 196 42 166V204H170V0Z")),
        line(NIGHT, 1.5, "M50 39Q100 8 150 39V166Q100 194 50 166Z"),
        black(_KEYHOLE),
        fill(BONE, "M66 80Q100 46 134 78Q102 108 66 80Z"),
        ink(OLIVE, ring(107, 78, 15)) + disc(NIGHT, 107, 78, 7.5) + disc(BONE, 101, 72, 3.5),
        line(ASH, 2.5, "M76 60Q100 44 124 58M84 99Q102 105 118 97"),
        at(100, 0, both(ink(STONE, ring(39, 130, 5)), line(NIGHT, 1.5, "M36 127l6 6"))),
    ),
    "behind-you": picture(
        DANGER,
        moon(118, 76, 62),
        at(128, 62, black("M-16 30L-50 46-60 170H70L56 46 16 30Z"), HEADS[2], size=0.82, turn=-12),
        line(NIGHT, 17, "M96 108L30 138 28 112") + at(28, 102, HAND, size=0.56, turn=22, flip=True),
        at(78, 118, bust(_VICTIM), size=0.82),
        at(146, 148, HAND, size=0.66, turn=-116),
    ),
}
FALLBACKS = {
    "event": picture(
        DANGER,
        shaded_disc(NIGHT, WINE, 100, 100, 66),
        solid(AMBER, "M104 26H142L114 84H142L72 176 92 110H62Z", fill(GOLD, "M104 26H120L84 98H68Z")),
    ),
    "perk": picture(
        HELP,
        ink(BLOOD, "M70 110L52 190 78 178 92 198 104 120Z") + ink(BLOOD, "M130 110L148 190 122 178 108 198 96 120Z"),
        shaded_disc(NIGHT, WINE, 100, 86, 62),
        line(GOLD, 3, ring(100, 86, 54)),
        solid(AMBER, star(100, 89, 46, 19), fill(GOLD, "M40 30H100V89L40 120Z")),
    ),
}
