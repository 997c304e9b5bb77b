"""The three backs, and the wide pictures for the cover and the two endings."""

from ..backdrops import halftone, wash
from ..backs import card_back
from ..palette import AMBER, BLOOD, BONE, GOLD, GORE, NIGHT, WINE
from ..pen import at, black, disc, fill, grid, ink, line, picture, ring, shared
from .machines import GIANT, SENTRY
from .sky import COBALT, IRON, NAVY, STEEL, TEAL, VOID, crater, earth, stars
from .vehicles import FLAME, ROCKET

_BASE = shared(
    black("M-150 0V-24H-110Q-108-76-60-76T-10-24H14L20-110H0L-10-136H66L56-110H36L42-24H70Q72-56 104-56T138-24H160V0Z"),
    line(NIGHT, 4, "M28-136V-166") + disc(BLOOD, 28, -168, 5),
    fill(AMBER, grid(4, -129, (9, 11), (4, 1), (13, 0)) + grid(-138, -17, (12, 8), (12, 1), (24, 0))),
    fill(AMBER, ring(-82, -44, 7) + ring(-60, -52, 7) + ring(-38, -44, 7) + ring(104, -38, 7)),
)


def _poster(sky: str, glow: str, behind: str, *before: str) -> str:
    return picture(
        wash(sky, 1600, 600),
        halftone(glow, 470, -14, width=1600, rows=13),
        stars(1600, 440, 70, 2.2),
        behind,
        fill(STEEL, "M0 470H1600V600H0Z"),
        halftone(IRON, 600, -10, width=1600, rows=9),
        line(NIGHT, 6, "M0 470H1600"),
        *(crater(x, y, r) for x, y, r in ((150, 530, 80), (540, 505, 40), (1060, 545, 64), (1440, 510, 52))),
        *before,
        width=1600,
        height=600,
    )


def _ranks(y: int, size: float, *places: int) -> str:
    return "".join(at(x, y, SENTRY, size=size) for x in places)


PICTURES = {
    "back-main": card_back(COBALT, NAVY, BONE, disc(BLOOD, 63, 88, 43), at(63, 226, GIANT, size=1.0)),
    "back-location": card_back(
        TEAL,
        COBALT,
        BONE,
        disc(NAVY, 63, 88, 43),
        earth(63, 82, 30),
        at(60, 112, _BASE, size=0.3),
        black("M18 111H108V140H18Z"),
    ),
    "back-escape": card_back(
        AMBER,
        GOLD,
        NIGHT,
        disc(NAVY, 63, 88, 43),
        at(20, 45, stars(86, 86, 14, 0.7)),
        at(65, 84, FLAME, ROCKET, size=0.42, turn=36),
    ),
    "poster-cover": _poster(
        VOID,
        COBALT,
        earth(800, 270, 230) + at(340, 472, _BASE, size=1.5),
        at(1330, 390, ROCKET, size=1.3),
        at(800, 540, GIANT, size=2.5),
        _ranks(560, 1.6, 420, 520, 1090, 1190),
    ),
    "poster-won": _poster(
        NAVY,
        TEAL,
        earth(1080, 220, 180) + at(330, 472, _BASE, size=1.2),
        ink(BONE, ring(520, 470, 70, 40) + ring(600, 480, 60, 30) + ring(440, 486, 50, 24)),
        at(770, 240, FLAME, ROCKET, size=2.1, turn=46),
        _ranks(550, 1.2, 250, 330, 760, 850, 930),
    ),
    "poster-lost": _poster(
        WINE,
        GORE,
        earth(1300, 130, 60) + disc(BLOOD, 800, 330, 280) + at(250, 472, _BASE, size=1.2),
        at(1330, 470, ROCKET, size=1.3, turn=78),
        _ranks(500, 1.3, 440, 520, 600, 1000, 1080, 1160),
        at(800, 600, GIANT, size=3.1),
        _ranks(610, 2.3, 110, 300, 490, 1110, 1300, 1490),
    ),
}
