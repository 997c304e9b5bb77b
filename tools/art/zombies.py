"""The nameless dead: zombies on dark green, extra zombies on blood red."""

from .backdrops import DANGER, HAUNT, halftone, moon, wash
from .figures import ARM, HAND, HEADS, SHADOW_ARM, limb
from .palette import (
    ASH,
    BILE,
    BLOOD,
    BONE,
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
    UMBER,
    WINE,
)
from .pen import at, black, both, disc, dots, fill, ink, line, picture, ring, shared, solid
from .things import SPLAT

GROUND = black("M0 166L30 162 70 166 120 161 160 165 200 160V200H0Z")
RAGS = "M-14 34L-42 46Q-54 52-56 72L-62 190H62L56 72Q54 52 42 46L14 34Z"


def ghoul(head: str, shirt: str, tilt: int) -> str:
    chest = ink(OLIVE, "M-16 30H16L20 52 9 58 6 76-2 64-8 70-20 50Z")
    return ink(shirt, RAGS) + black("M34 66L44 190H30ZM-34 66L-32 190H-44Z") + chest + at(0, 0, head, turn=tilt)


_CRAWLER = picture(
    HAUNT,
    black("M0 138L60 132 130 136 200 128V200H0Z"),
    fill(GORE, "M200 132L150 134 120 150 160 152 176 144 200 142Z"),
    line(NIGHT, 9, "M150 122Q168 120 182 134") + dots(BONE, 7, 7, "M150 122Q168 120 182 134"),
    solid(
        STONE,
        "M84 92Q116 76 140 102L160 112 152 119 160 128 148 131 152 141 90 144Z",
        fill(ASH, "M90 126L160 122V150H90Z"),
    ),
    limb(GREEN, (114, 106, 10), (144, 76, 8), (152, 80, 7), (142, 132, 5)),
    at(142, 132, HAND, size=0.5, turn=178),
    limb(OLIVE, (74, 112, 10), (38, 100, 8), (32, 106, 7), (50, 132, 6)),
    at(86, 96, HEADS[2], size=0.86, turn=-14),
    at(48, 128, HAND, size=0.64, turn=172, flip=True),
    line(OLIVE, 1.6, "M36 180l-3 14M48 182l-1 14M60 178l2 14"),
)
_SHAMBLER = picture(
    HAUNT,
    GROUND,
    limb(ASH, (72, 146, 13), (64, 180, 10), (44, 204, 9)) + limb(ASH, (88, 146, 13), (104, 178, 10), (100, 206, 9)),
    limb(OLIVE, (120, 96, 7), (156, 88, 4.5)) + at(152, 88, HAND, size=0.42, turn=112),
    ink(UMBER, "M96 86L134 82 130 89 138 94 131 97 134 103 100 110Z"),
    ink(RUST, "M54 96Q66 80 100 86L110 104 104 140 110 158 98 152 90 162 80 152 66 162 62 152 50 156 56 126Z"),
    ink(BONE, "M78 90L102 92 100 146 92 140 86 148Z") + ink(BLOOD, "M88 100H96L99 132 93 140 88 130Z"),
    at(94, 64, HEADS[0], size=0.76, turn=24),
    limb(GREEN, (96, 120, 8), (134, 118, 5)) + at(130, 118, HAND, size=0.5, turn=108),
    ink(RUST, "M54 98Q62 88 74 98L86 108 108 108 103 115 111 120 103 124 107 131 78 130 56 114Z"),
    fill(UMBER, "M58 113L79 123 102 124 105 130 78 129Z"),
)
_RUNNER = picture(
    HAUNT,
    line(GREEN, 2.5, "M4 62H40M14 50H54M2 104H44M12 116H52M8 162H40"),
    black("M0 180L200 170V200H0Z"),
    limb(OLIVE, (98, 82, 7), (70, 68, 6), (52, 82, 4)) + at(54, 80, HAND, size=0.34, turn=-122),
    limb(OLIVE, (66, 144, 8), (48, 136, 6), (30, 132, 4)) + ink(BONE, "M34 126L22 124 14 148 22 150 33 139Z"),
    limb(ASH, (88, 118, 12), (68, 146, 10), (56, 138, 8)),
    limb(GREEN, (122, 130, 8), (118, 150, 6), (110, 166, 4)) + ink(BONE, "M105 161L115 164 129 175 126 180 102 173Z"),
    limb(STONE, (82, 116, 12), (122, 126, 11), (122, 142, 8)),
    solid(
        BLOOD,
        "M92 70L126 78 124 98 102 124 94 118 86 124 80 114 62 114 72 105 58 98 78 94Z",
        fill(GORE, "M60 104L100 104 126 84V130H60Z"),
    ),
    at(130, 64, HEADS[2], size=0.6, turn=14),
    limb(GREEN, (108, 90, 8), (130, 110, 6), (154, 104, 4)) + at(150, 105, HAND, size=0.42, turn=70),
    ink(BLOOD, "M98 88Q106 76 116 86L124 96 117 97 118 104 110 102 108 108Z"),
)
_BRUTE = picture(
    HAUNT,
    solid(
        GREEN,
        "M50 66Q66 34 100 36T150 66L140 150 146 204H54L60 150Z",
        fill(OLIVE, "M116 30Q140 90 116 150V204H160V30Z"),
    ),
    line(NIGHT, 2, "M66 112Q82 124 100 114Q118 124 134 112M100 100V140"),
    ink(ASH, "M60 60L70 50 76 132 90 138 100 131 112 138 124 132 130 50 140 60 142 204H58Z"),
    at(
        100,
        0,
        both(
            solid(
                GREEN,
                "M40 58Q74 50 82 84Q94 104 86 122Q98 146 84 164H50Q42 140 52 122Q38 108 42 90Q32 74 40 58Z",
                fill(OLIVE, "M36 84Q56 96 70 88Q54 110 66 122Q54 140 62 166H30Z"),
            ),
            ink(GREEN, "M46 156Q66 146 88 156L90 180Q70 192 44 182L38 168Z"),
            line(NIGHT, 2, "M56 168v16M67 168v18M78 168v16M58 122Q70 128 82 120"),
            ink(SOOT, "M47 140H91V151H47Z"),
            dots(BONE, 3.5, 10, "M54 145.5H88"),
            ink(BONE, "M50 58L58 36 62 60ZM68 64L82 48 77 72Z"),
            disc(OCHRE, 29, 130, 3.5),
        ),
    ),
    at(100, 158, fill(GORE, SPLAT), size=1.3),
    line(NIGHT, 1.6, "M28 84L48 72M31 77l5 8M38 73l5 8"),
    at(100, 72, HEADS[1], both(black("M0-2L2-12 30-20 28-9Z")), size=0.66),
)
_HOWLER = picture(
    DANGER,
    moon(116, 80, 60),
    line(NIGHT, 3.5, "M128 50Q140 54 142 68M136 38Q154 44 156 66M144 26Q168 34 170 64"),
    solid(
        GREEN,
        "M62 142L68 112Q44 102 48 76Q54 52 80 50L92 50 101 44 104 52 112 54 110 60 92 84"
        " 98 90 126 76 132 82 126 92 108 110 108 140Z",
        fill(OLIVE, "M40 80Q60 104 82 100L104 104 132 84 112 144H50Z"),
    ),
    black("M111 58L90 84 97 92 127 76Q110 78 111 58Z"),
    ink(BONE, "M109 60l6 6-4 3-5-5zM103 68l6 5-3 4-6-5zM124 77l-4-7-4 3 3 7zM114 82l-4-6-4 3 3 6z"),
    fill(BLOOD, "M94 84L108 80 98 90Z") + line(BLOOD, 2.5, "M97 92V104M103 90v7"),
    black("M70 62Q78 52 90 58L88 70Q76 78 70 62ZM97 51l4 3-4 3z") + disc(BONE, 81, 64, 5),
    ink(OLIVE, "M66 86q-8 4-3 11t12-1z") + line(MOSS, 2, "M78 78L86 92M80 110L88 134M98 114L96 132"),
    line(NIGHT, 2.5, "M54 64L38 62 30 70M49 76L34 80 28 92M50 90L38 100 36 112"),
    ink(SOOT, "M60 126L72 138 80 132 88 148 98 136 112 130 134 144 148 204H24L34 146Z"),
    at(152, 160, ARM, size=0.62, turn=14),
    at(66, 166, fill(GORE, SPLAT)),
)
_TRIO = picture(
    DANGER,
    moon(100, 84, 64),
    at(50, 84, ghoul(HEADS[0] + ink(NIGHT, "M-30 30Q-44-46 0-44T32 34L24-14 6-26-22-12Z"), RUST, -16), size=0.64),
    at(150, 82, ghoul(HEADS[0] + ink(ASH, "M-44-18L-26-26-22-52H22L26-26 44-20Q0-10-44-18Z"), SOOT, 16), size=0.64),
    at(100, 108, ghoul(HEADS[0], SAND, 5), size=0.8),
    at(38, 176, ARM, size=0.56, turn=-12) + at(162, 176, ARM, size=0.56, turn=12, flip=True),
)
FAR_GHOUL = shared(
    black("M-9-2Q-9-13 0-13T9-2L6 11 18 17 22 70H-22L-18 17-6 11Z"), fill(BILE, ring(-4, -1, 2.2) + ring(4, -1, 2.2))
)
NEAR_GHOUL = shared(ink(SOOT, RAGS), HEADS[2])
_HORDE = picture(
    DANGER,
    moon(100, 70, 58),
    *(at(x, 52, SHADOW_ARM, size=0.36, turn=(x - 100) / 5) for x in (28, 74, 126, 170)),
    *(at(x, 58 + x * 7 % 11, FAR_GHOUL, turn=x % 23 - 11) for x in range(4, 200, 24)),
    black("M0 100H200V200H0Z"),
    *(at(x, 94 + x % 7, NEAR_GHOUL, size=0.38, turn=x % 31 - 15) for x in range(14, 200, 34)),
    at(44, 134, NEAR_GHOUL, size=0.54, turn=-14) + at(156, 134, NEAR_GHOUL, size=0.54, turn=12, flip=True),
    at(100, 140, NEAR_GHOUL, size=0.68, turn=5),
)

PICTURES = {
    "crawler": _CRAWLER,
    "shambler": _SHAMBLER,
    "runner": _RUNNER,
    "brute": _BRUTE,
    "lone-howler": _HOWLER,
    "trio": _TRIO,
    "horde": _HORDE,
}
FALLBACKS = {
    "horde": picture(
        HAUNT,
        moon(100, 78, 60),
        *(at(x, 74 + x * 7 % 11, FAR_GHOUL, turn=x % 23 - 11) for x in range(4, 200, 24)),
        black("M0 116H200V200H0Z"),
        *(at(x, 116 + x % 7, NEAR_GHOUL, size=0.42, turn=x % 31 - 15) for x in range(14, 200, 34)),
        *(at(x, 168, ARM, size=0.6, turn=(x - 100) / 4, flip=x > 100) for x in (34, 78, 122, 166)),
    ),
    "zombie": picture(HAUNT, at(100, 90, ghoul(HEADS[0], STONE, -12), size=1.15)),
    "extra-zombie": picture(
        wash(BLOOD),
        halftone(WINE, 170, -5, rows=10),
        moon(100, 84, 60),
        at(48, 128, ARM, size=0.7, turn=-18) + at(152, 130, ARM, size=0.7, turn=18, flip=True),
        at(98, 112, ARM),
        GROUND,
    ),
}
