"""The card backs, and the favicon."""

from .backdrops import moon, rays, wash
from .figures import ARM, SHADOW_ARM
from .palette import AMBER, ASH, BLOOD, BONE, GOLD, GORE, GREEN, MOSS, NIGHT, OLIVE, PINE, SAND, SOOT, WINE
from .pen import at, black, dashes, disc, dots, fill, grid, line, picture, ring, star, within

_FRAME = "M16 7H110L119 16V160L110 169H16L7 160V16Z"
_WINDOW = ring(63, 88, 43)
_EYES = ((63, 88, 1.7), (63, 57, 0.6), (44, 68, 0.7), (83, 69, 0.7), (46, 108, 0.9), (79, 113, 0.8))


def card_back(ground: str, ray: str, trim: str, *emblem: str) -> str:
    return picture(
        wash(NIGHT, 126, 176),
        within(_FRAME, wash(ground, 126, 176), rays(ray, 63, 88, 130, 20)),
        line(BONE, 1.5, _FRAME),
        fill(trim, star(63, 25, 9, 3, 4) + star(63, 151, 9, 3, 4)),
        disc(NIGHT, 63, 88, 51),
        dots(BONE, 2, 5.02, ring(63, 88, 47.2)),
        within(_WINDOW, *emblem),
        width=126,
        height=176,
    )


BACKS = {
    "back-main": card_back(
        GORE, WINE, BONE, moon(63, 88, 43), at(62, 106, ARM, size=0.7), black("M20 124Q63 112 106 124V140H20Z")
    ),
    "back-location": card_back(
        MOSS,
        PINE,
        BONE,
        disc(OLIVE, 63, 88, 43),
        moon(63, 82, 31),
        black("M18 140V102H30V90H42V100H48V80L55 60 62 80V96H68V78H84V98H92V88H108V140Z"),
        fill(AMBER, grid(72, 84, (3, 5), (2, 3), (6, 10)) + grid(53, 84, (4, 6), (1, 2), (0, 14)) + "M34 96h4v5h-4z"),
    ),
    "back-escape": card_back(
        AMBER,
        GOLD,
        NIGHT,
        disc(BLOOD, 63, 88, 43),
        rays(AMBER, 63, 94, 70),
        disc(BONE, 63, 94, 21),
        black("M18 90L34 86 52 95H76L94 85 108 90V140H18Z"),
        fill(GORE, "M61 95H65L94 134H32Z"),
        dashes(BONE, 2.5, "8 4", "M63 132V98"),
    ),
    "back-perk": card_back(
        BONE, SAND, NIGHT, disc(WINE, 63, 88, 43), rays(GORE, 63, 88, 70), fill(AMBER, star(63, 90, 35, 14.5))
    ),
    "back-horde": card_back(
        SOOT,
        ASH,
        GREEN,
        *(at(x, y, fill(GREEN, "M-14-4L-3 1Q-11 6-14-4ZM14-4L3 1Q11 6 14-4Z"), size=size) for x, y, size in _EYES),
    ),
}
ICON = picture(
    fill(BLOOD, "M12 0H52Q64 0 64 12V52Q64 64 52 64H12Q0 64 0 52V12Q0 0 12 0Z"),
    disc(BONE, 32, 31, 26),
    at(31, 51, SHADOW_ARM, size=0.58),
    width=64,
    height=64,
)
