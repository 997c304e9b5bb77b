"""The deck's cover, and the backs of the piles that make it a road trip."""

from ..backdrops import halftone, halo, moon, rays, wash
from ..backs import card_back
from ..figures import ARM, crowd
from ..palette import (
    AMBER,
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
    UMBER,
    WINE,
)
from ..pen import at, black, both, disc, faint, fill, ink, line, picture, ring, shared, solid, star, tube
from ..zombies import FAR_GHOUL, NEAR_GHOUL
from .hordes import HORDES
from .perks import GRIT, VAN, patch

_ARROW = "M-30-9H20L32 0 20 9H-30Z"
_SIGNPOST = shared(
    tube(UMBER, 4, "M0-34V60"),
    at(4, -20, ink(AMBER, _ARROW), line(NIGHT, 3, "M-20 0H14"), turn=-8),
    at(-4, 3, ink(BLOOD, _ARROW), line(BONE, 3, "M-20 0H14"), turn=6, flip=True),
)
_LUGGAGE = (
    ink(OLIVE, "M-28-58H2V-44H-28Z")
    + ink(OCHRE, "M4-64H26V-44H4Z")
    + ink(SAND, ring(-12, -65, 12, 7))
    + line(NIGHT, 2, "M-18-71V-44M-6-71V-44M15-64V-44M-32-50V-44H32V-50")
)
_WINDSCREEN = both(fill(GOLD, "M4-30H24L27-14H4Z"), black(ring(15, -23, 4.5) + "M7-13Q7-19 15-19T23-13Z"))
_LOOMING = (
    ("old-friends", 150, 250, 2),
    ("home-team", 1450, 250, 2),
    ("bikers", 430, 200, 2.3),
    ("riot-squad", 1170, 190, 2.3),
)

PICTURES = {
    "poster-cover": picture(
        wash(WINE, 1600, 600),
        rays(GORE, 800, 330, 1000, 26),
        halftone(NIGHT, 0, 10, 1600, 12),
        halo(AMBER, 800, 270, 240) + moon(800, 270, 240, AMBER),
        *(at(x, y, HORDES[name].leader, size=size, turn=(800 - x) / 120) for name, x, y, size in _LOOMING),
        fill(PINE, "M0 470Q400 470 640 400H960Q1200 470 1600 470V600H0Z"),
        fill(OLIVE, "M0 520Q400 500 660 420H940Q1200 500 1600 520V600H0Z") + halftone(MOSS, 600, -8, 1600, 10),
        at(800, 0, both(crowd(-820, 590, 480, 9, 1.2))),
        solid(SOOT, "M700 400H900L1240 610H360Z", line(BONE, 6, "M712 400L400 610M888 400L1200 610")),
        faint(0.3, fill(GOLD, "M715 450L480 600H780ZM885 450L1120 600H820Z")),
        black(ring(800, 546, 160, 18)) + fill(AMBER, "M790 572h20l4 28h-28z"),
        at(800, 394, _LUGGAGE, VAN, _WINDSCREEN, size=3.2, turn=-3),
        at(1130, 500, _SIGNPOST, size=1.9, turn=5),
        at(430, 570, ARM, size=1.4, turn=24),
        width=1600,
        height=600,
    ),
    "back-location": card_back(
        MOSS, PINE, BONE, moon(63, 88, 43), black("M18 122Q63 108 108 122V140H18Z"), at(63, 95, _SIGNPOST, size=0.86)
    ),
    "back-perk": card_back(RUST, UMBER, GOLD, at(63, 88, patch(GRIT, ink(AMBER, star(0, 3, 50, 21))), size=0.66)),
    "back-horde": card_back(
        SOOT,
        NIGHT,
        GREEN,
        disc(BLOOD, 63, 88, 43),
        *(at(x, 70 + abs(x - 63) / 4, FAR_GHOUL, size=0.8) for x in (29, 45, 81, 97)),
        black("M18 90H108V140H18Z"),
        at(63, 0, both(at(28, 104, NEAR_GHOUL, size=0.3, turn=10))),
        at(63, 88, NEAR_GHOUL, size=0.56),
    ),
}
