"""The two blades."""

from ..backdrops import KIT
from ..palette import AMBER, ASH, BONE, GOLD, GREEN, SOOT, STONE, UMBER
from ..pen import at, dots, fill, ink, line, picture, ring, shared, solid, star
from ..things import SPLAT

MACHETE = shared(
    solid(
        STONE,
        "M10 34V-70L16-96Q-26-92-26-58Q-20-14-10 34Z",
        fill(BONE, "M18-90Q-16-84-17-56Q-12-14-4 36H-30V-100Z"),
        line(ASH, 3, "M3-62V16"),
        at(-10, -52, fill(GREEN, SPLAT), size=1.1),
    ),
    ink(UMBER, "M-10 36H10V82Q2 92-16 86Q-18 78-9 74Z") + dots(GOLD, 4.5, 15, "M0 47V80"),
    ink(SOOT, "M-16 30H13V38H-16Z"),
)
_KATANA = shared(
    solid(BONE, "M-6 44Q-10-40 2-100L16-116Q2-40 6 44Z", line(STONE, 7, "M6 44Q2-40 16-116")),
    ink(AMBER, "M-6 34H6V44H-6Z"),
    ink(SOOT, "M-7 48H7L9 102H-5Z") + fill(BONE, "".join(star(y // 40, y, 5, 4, 2) for y in (59, 70, 81, 92))),
    ink(AMBER, ring(0, 47, 19, 5) + "M-6 99H10V106H-6Z"),
)
_SHEATH = ink(SOOT, "M-7 70Q-9-10 0-76Q7-82 13-74Q5-10 7 70Z") + ink(AMBER, "M-8 62H8V72H-8ZM-8 34H7V44H-8Z")

PICTURES = {
    "machete": picture(KIT, at(102, 102, MACHETE, turn=42, size=1.06)),
    "katana": picture(
        KIT,
        at(104, 108, _SHEATH, line(AMBER, 3, "M6 40Q26 44 22 66M6 40Q34 34 38 54"), turn=-48),
        at(96, 102, _KATANA, turn=44),
        ink(GOLD, star(146, 46, 19, 5, 4)),
    ),
}
