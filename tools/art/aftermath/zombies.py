"""The four zombies and the two bosses, who alone stand in a ring of spikes."""

from .. import faces
from ..backdrops import HAUNT, halftone, moon, rays, wash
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
    STONE,
    UMBER,
    WINE,
)
from ..pen import at, black, both, dashes, disc, dots, fill, ink, line, picture, ring, shared, solid, star, tube
from ..things import SPLAT
from ..wardrobe import PARTED, cap, fist
from ..zombies import GROUND, NEAR_GHOUL, ghoul

GLARE = both(black("M0-2L2-12 30-21 28-9Z"), disc(BLOOD, 14, 1, 3.4))
_BOIL = shared(ink(BILE, ring(0, 0, 8)), disc(BONE, -2, -2, 2.6))
_EYE = shared(ink(BONE, ring(0, 0, 9)), disc(BLOOD, 1, 1, 4.5), disc(NIGHT, 1, 1, 2))
_ROSE = shared(ink(BLOOD, ring(0, 0, 9)), line(WINE, 1.8, "M0 0q3-3 4 1q-2 6-8 1q-2-6 4-8"))


def boss(ground: str, ray: str, figure: str) -> str:
    crown = ink(AMBER, star(100, 88, 100, 74, 16)) + moon(100, 88, 70, BLOOD) + line(NIGHT, 3, ring(100, 88, 70))
    return picture(wash(ground), rays(ray, 100, 88), crown, figure)


_ALPHA = picture(
    HAUNT,
    *(at(x, y, NEAR_GHOUL, size=0.42, turn=(x - 100) / 6) for x, y in ((22, 104), (178, 104))),
    at(
        100,
        96,
        ink(STONE, star(0, 46, 72, 54, 13)),
        ghoul("", GORE, 0),
        both(ink(SAND, "M16 34L46 26 42 38 62 40 52 50 66 62 46 64 46 80 30 68 22 78Z")),
        size=0.95,
    ),
    line(NIGHT, 2, "M80 136Q100 166 120 136") + ink(BONE, "M96 150h8l-4 18zM84 143l7 5-9 13zM116 143l-7 5 9 13z"),
    at(
        100,
        90,
        HEADS[1],
        GLARE,
        ink(BLOOD, "M-11-24L-30-54-14-48-16-72-5-56 0-80 6-56 17-72 15-48 30-54 11-24 0-18Z"),
        line(GORE, 2.5, "M-4-28L-8-46M4-28L8-46"),
        size=0.98,
    ),
    *(at(x, 166, NEAR_GHOUL, size=0.5, turn=(100 - x) / 6) for x in (30, 170)),
)
_BLOATER = picture(
    HAUNT,
    GROUND,
    at(
        100,
        0,
        both(
            limb(ASH, (26, 164, 18), (32, 204, 13)),
            limb(GREEN, (40, 80, 14), (72, 100, 12), (80, 124, 7)),
            at(79, 120, HAND, size=0.42, turn=172),
        ),
    ),
    solid(
        GREEN,
        ring(100, 124, 66, 60),
        fill(OLIVE, "M140 60Q176 160 50 176V190H170V60Z"),
        ink(SAND, "M30 60H170V106L150 98 140 108 124 94 100 100 82 92 66 106 54 98 30 110Z"),
        line(MOSS, 2, "M48 126l14 4 4 12M62 130l8-8M152 122l-12 8 2 12"),
    ),
    line(GORE, 4, "M100 108Q108 136 98 168") + line(NIGHT, 2, "M96 118l14-2M97 131h14M96 144l14 2M94 156l13 4"),
    at(72, 148, _BOIL, size=1.5) + at(130, 122, _BOIL, size=1.2) + at(128, 154, _BOIL) + at(80, 118, _BOIL, size=0.7),
    ink(OLIVE, ring(100, 76, 32, 18)),
    at(100, 52, faces.dead(faces.HEAVY, 2), at(20, -26, _BOIL), line(BILE, 5, "M0 46V66M8 46V56"), size=0.72, turn=-8),
    *(at(x, y, _BOIL, size=size) for x, y, size in ((40, 56, 0.8), (30, 38, 0.5), (160, 50, 0.9), (172, 30, 0.55))),
)
_TENTACLE = "M54 150Q16 160 16 124T24 66Q30 44 14 40"
_MUTANT = picture(
    HAUNT,
    tube(OLIVE, 13, _TENTACLE) + dots(BILE, 6, 11, _TENTACLE),
    limb(GREEN, (126, 140, 20), (166, 140, 15), (166, 96, 11)),
    at(
        164,
        96,
        ink(BLOOD, "M-14 6Q-34-24-14-60Q-12-44-6-40L-10-34-3-30-2-20 6-30 4-38 12-42Q14-54 8-70Q44-36 16 6Z"),
        line(GORE, 4, "M20-42Q26-20 12 0"),
        line(BONE, 2.5, "M-16-10Q-21-22-19-32"),
    ),
    solid(
        GREEN,
        "M42 130Q50 110 88 110Q116 96 138 116Q150 140 134 166L136 204H52Z",
        fill(OLIVE, "M130 110Q134 150 116 170V204H170V100Z"),
        ink(RUST, "M30 120L58 108 70 158 82 152 90 172 104 164 114 180 140 170V210H30Z"),
    ),
    at(58, 92, HEADS[2], size=0.62, turn=-24),
    at(102, 74, HEADS[1], at(0, -23, _EYE), size=0.82, turn=8),
    at(112, 142, _EYE, size=1.5) + at(86, 134, _EYE, size=0.8) + at(164, 142, _BOIL, size=0.8),
)
_COURIER = picture(
    HAUNT,
    ink(BLOOD, "M30 62H104V146H30Z") + ink(GORE, "M18 70L30 62V146L18 140Z") + line(NIGHT, 2, "M30 78H104"),
    at(106, 74, ghoul(HEADS[0] + cap(AMBER, RUST) + ink(BONE, "M-8-46H8V-34H-8Z"), STONE, 12), size=0.86),
    line(NIGHT, 7, "M80 110V160M134 110V160"),
    at(
        112,
        160,
        ink(RUST, "M-42-18L-30-32H50L38-18Z") + ink(UMBER, "M38-18L50-32V18L38 32Z") + ink(OCHRE, "M-42-18H38V32H-42Z"),
        fill(GOLD, "M-8-17L4-31H16L4-17V4H-8Z")
        + ink(BONE, "M8 10H32V26H8Z")
        + dashes(NIGHT, 9, "2 1.5 1 2", "M12 18H29"),
        line(NIGHT, 2.5, "M-22 24V8m-5 5l5-6 5 6"),
        turn=-6,
    ),
    at(56, 178, HAND, size=0.42, turn=56) + at(176, 166, HAND, size=0.42, turn=-62, flip=True),
)
_CLEAVER = (
    tube(UMBER, 8, "M0 0V46")
    + solid(
        STONE,
        "M6 6V-70H-40Q-46-30-40 6Z",
        fill(BONE, "M-50-72H-26V8H-50Z"),
        fill(GORE, "M-50-56L-28-48-34-38-22-30-32-22-26-6-50 8Z"),
    )
    + disc(NIGHT, -6, -58, 4.5)
)
BUTCHER = shared(
    solid(
        GREEN, "M-4 204L4 140Q12 100 60 94H140Q188 100 196 140L204 204Z", fill(OLIVE, "M150 90Q176 140 160 204H210V90Z")
    ),
    line(NIGHT, 2.5, "M40 150L36 204M160 150L164 204"),
    solid(
        BONE,
        "M58 94H70L74 130H126L130 94H142L152 204H48Z",
        fill(SAND, "M128 130L136 204H160V130Z"),
        line(UMBER, 5, "M48 188H152"),
        at(92, 152, fill(BLOOD, SPLAT), size=1.9),
        at(126, 174, fill(GORE, SPLAT), size=0.8),
    ),
    ink(OLIVE, ring(100, 108, 38, 22)),
    at(
        100,
        74,
        faces.dead(faces.HEAVY, 1),
        GLARE,
        both(ink(BONE, "M12 40L22 16 24 40Z")),
        ink(BONE, "M-32-20L-30-46 0-56 30-46 32-20Q0-30-32-20Z")
        + line(GORE, 4, "M-29-28Q0-38 29-28")
        + at(12, -44, fill(BLOOD, SPLAT), size=0.7),
        size=1.08,
    ),
    limb(GREEN, (18, 204, 20), (36, 146, 13))
    + at(42, 108, _CLEAVER, turn=8, size=1.02)
    + at(37, 140, fist(GREEN), size=1.5),
    tube(STONE, 5, "M168 150V104Q152 98 154 82T178 72L184 82")
    + limb(GREEN, (182, 204, 20), (168, 156, 13))
    + at(167, 150, fist(GREEN), size=1.5, flip=True),
)
_VEIL = "M100 24Q140 24 150 80Q158 130 196 176L178 172 184 204H16L22 172 4 176Q42 130 50 80Q60 24 100 24Z"
BRIDE = shared(
    solid(
        BONE,
        _VEIL,
        at(100, 0, both(line(STONE, 2, "M42 90Q48 140 74 186M52 150L60 204"))),
        halftone(SAND, 204, -5, rows=10),
    ),
    black("M66 60Q52 110 56 150L70 138 76 150H124L130 138 144 150Q148 110 134 60Z"),
    ink(GREEN, "M88 110V128L58 140Q50 146 46 204H154Q150 146 142 140L112 128V110Z"),
    at(
        100,
        0,
        both(
            solid(
                BONE,
                "M-1 204V160Q14 146 32 136Q58 128 62 150Q64 164 50 168L58 204Z",
                line(SAND, 3, "M40 140Q48 152 42 166"),
            )
        ),
    ),
    dots(BONE, 5.5, 6, "M85 130Q100 148 115 130") + at(56, 150, fill(BLOOD, SPLAT), size=0.9),
    at(
        100,
        80,
        faces.dead(faces.OVAL, 2),
        black(PARTED),
        GLARE + line(NIGHT, 2, "M-16 9V24M17 9V20"),
        ink(GOLD, "M-26-32L-30-52-16-44-12-58 0-48 12-58 16-44 30-52 26-32Q0-44-26-32Z")
        + ink(BLOOD, "M0-66L6-54 0-44-6-54Z"),
        turn=-7,
    ),
    ink(MOSS, star(100, 180, 36, 20, 9)),
    *(at(x, y, _ROSE, size=1.1) for x, y in ((100, 168), (84, 178), (116, 178), (100, 187))),
    at(100, 200, both(at(52, 0, HAND, size=0.42, turn=-58))),
)

PICTURES = {
    "alpha": _ALPHA,
    "bloater": _BLOATER,
    "mutant": _MUTANT,
    "courier": _COURIER,
    "butcher": boss(NIGHT, PINE, BUTCHER),
    "bride": boss(GORE, WINE, BRIDE),
}
