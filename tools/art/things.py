"""Weapons and the vaccine. Each is drawn about its own centre, so that people and events can hold it too."""

from .backdrops import CURE, KIT
from .palette import AMBER, ASH, BILE, BLOOD, BONE, GOLD, GORE, GREEN, NIGHT, OCHRE, RUST, SAND, SOOT, STONE, UMBER
from .pen import at, black, dashes, disc, dots, fill, ink, line, picture, ring, shared, solid, star, tube

SPLAT = (
    "M-11-3Q-15-10-7-8Q-2-6 1-10Q6-13 7-7Q8-4 12-3Q16 1 10 3V9Q8 13 6 9V6Q4 3 2 6"
    "V18Q0 22-2 18V8Q-4 4-6 7V12Q-8 15-10 12Z" + ring(15, -10, 2) + ring(-17, 2, 1.5)
)

PAN = shared(
    ink(SOOT, "M-6 10L-5 38-9 82Q0 96 9 82L5 38 6 10Z"),
    ink(RUST, "M-7 44L-9 82Q0 96 9 82L7 44Z"),
    disc(NIGHT, 0, 81, 3),
    ink(ASH, ring(0, -26, 49)),
    disc(NIGHT, 0, -26, 42),
    disc(SOOT, 3, -23, 35),
    line(BONE, 3, "M-44-36A45 45 0 0 1-8-70"),
    line(STONE, 2, "M30-16A29 29 0 0 1 10 5"),
)
BAT = shared(
    tube(STONE, 2, "M-22-66L20-58M22-78L-20-46M-20-30L21-40"),
    solid(
        GOLD,
        "M-14-84Q0-98 14-84Q17-36 6 20L5 78Q13 82 9 89H-9Q-13 82-5 78L-6 20Q-17-36-14-84Z",
        fill(OCHRE, "M5-95Q9-30 1 20V90H20V-95Z"),
        fill(GORE, "M-20-95H20V-56L9-62 6-44 2-62-4-54-7-70-20-66Z"),
        black("M-9 36H9V78H-9Z"),
        line(SAND, 1.6, "M-6 44l12-4M-6 52l12-4M-6 60l12-4M-6 68l12-4M-6 76l12-4"),
    ),
    line(RUST, 1.3, "M-6-46Q-6-20-2 6M-1-36V-18"),
)
AXE = shared(
    ink(OCHRE, "M-6-78H7L6 10Q3 46 12 82L-4 90Q-10 50-6 10Z"),
    line(UMBER, 2.5, "M3-40V10Q0 46 7 80"),
    solid(
        SOOT,
        "M-10-70L-54-82Q-68-52-52-20Q-34-42-10-42H14L44-50 14-70Z",
        fill(BONE, "M-44-84Q-56-52-42-24L-56-10-76-50-60-90Z"),
        fill(BLOOD, "M-66-50L-52-54-54-46-42-44-48-38-40-28-54-16Z"),
        line(STONE, 2.5, "M-38-73L-10-65H12"),
    ),
)
PISTOL = shared(
    line(NIGHT, 5, "M-16-4V10Q-14 18 0 18Q14 16 14-6M-4-4Q-7 6-1 10"),
    ink(SOOT, "M-58-16H62V-6H14L-16-2-26 52H-62L-48 4Q-48-6-64-8Z"),
    ink(RUST, "M-42 2H-23L-31 45H-54Z"),
    line(UMBER, 1.4, "M-42 12l14 6M-44 20l14 6M-46 28l14 6M-28 10l-17 12M-30 20l-17 12"),
    black("M-50-44h9v7h-9zM54-38l3-7h6v7zM66-33h6v13h-6zM-56-24l-12-8 4-6 10 6z"),
    ink(STONE, "M-52-38H66V-15H-58Z"),
    fill(ASH, "M-56-23H65V-16H-57Z"),
    line(BONE, 2.5, "M-22-34H61"),
    line(NIGHT, 2, "M-44-33l-2 14M-38-33l-2 14M-32-33l-2 14M-4-37v8h22v-8"),
)
SHOTGUN = shared(
    line(NIGHT, 3, "M-30 4Q-30 18-18 17Q-8 16-9 4M-21 4q-2 5 1 8M92-13v-3"),
    ink(ASH, "M0-13H96V-4H0ZM0-4H86V4H0Z"),
    ink(OCHRE, "M-32-11L-52-3-58-6-98 0-94 30-54 10-46 13-32 4Z"),
    fill(UMBER, "M-94 22L-54 5-46 8-33 1V4L-46 12-54 9-93 28Z"),
    ink(SOOT, "M-34-9Q-30-14-22-14H10V6H-34ZM-99 0h5l4 28-5 3z"),
    ink(OCHRE, "M24-4H66V7Q45 12 24 8Z"),
    line(NIGHT, 1.5, "M32-2v9M39-2v9M46-2v9M53-2v9M60-2v9"),
    line(BONE, 2, "M14-10H92M-16-7H2"),
)
_BAR = "M-10-14H74A14 14 0 0 1 74 14H-10Z"
CHAINSAW = shared(
    dashes(NIGHT, 12, "5 5", _BAR),
    solid(SAND, _BAR, fill(STONE, "M-10 4H90V16H-10Z"), fill(GORE, "M52-16L60-6 44-3 58 3 50 16H92V-16Z")),
    line(NIGHT, 2, "M0-1H40"),
    line(NIGHT, 8, "M-58-14L-82-6Q-92 10-84 20H-56"),
    solid(AMBER, "M-62-14L-50-26H-14L-2-16V24H-62Z", fill(OCHRE, "M-64 8H0V26H-64Z"), black("M-64 19H0V26H-64Z")),
    ink(SOOT, ring(-38, 1, 14)),
    line(STONE, 2, "M-46-5h16M-48 1h20M-46 7h16"),
    line(NIGHT, 6, "M-14 20L-16-34Q-18-46-38-42L-44-28M-4-18L4-38"),
)
SYRINGE = shared(
    line(NIGHT, 3, "M0-52V-92"),
    ink(STONE, "M-4-60H4L8-46H-8ZM-4 40H4V72H-4Z"),
    ink(SOOT, "M-17 70H17V78H-17Z"),
    solid(BONE, "M-15-40L-8-47H8L15-40V44H-15Z", fill(GREEN, "M-16-36H16V20H-16Z"), black("M-16 18H16V26H-16Z")),
    line(BILE, 4, "M-8-31V12"),
    line(NIGHT, 1.6, "M14-28H4M14-18H8M14-8H4M14 2H8M14 12H4M0 26V44"),
    ink(SOOT, "M-26 42H26V50H-26Z"),
)
_SHELL = shared(ink(GORE, "M-6-16H6V8H-6Z"), ink(AMBER, "M-6 6H6V13H8V16H-8V13H-6Z"))
_VIAL = shared(
    solid(BONE, "M-8-20V-14L-16-9V26H16V-9L8-14V-20Z", fill(GREEN, "M-16-5H16V26H-16Z")),
    ink(SOOT, "M-11-27H11V-19H-11Z"),
    ink(BONE, "M-16 0H16V19H-16Z"),
    fill(GORE, "M0 2Q10 16 0 17Q-10 16 0 2Z"),
)

PICTURES = {
    "frying-pan": picture(
        KIT,
        at(96, 106, PAN, at(4, -30, fill(GREEN, SPLAT), size=1.5), turn=48, size=0.98),
        ink(AMBER, star(158, 52, 19, 7, 6)),
    ),
    "bat": picture(KIT, line(BONE, 3, "M62 70Q80 48 108 46M58 90Q70 68 92 62"), at(100, 100, BAT, turn=43, size=1.05)),
    "axe": picture(KIT, at(100, 110, AXE, turn=48, size=1.02)),
    "pistol": picture(
        KIT, ink(AMBER, star(166, 58, 27, 11, 8)), fill(BONE, star(166, 58, 13, 6, 8)), at(92, 104, PISTOL, turn=-18)
    ),
    "shotgun": picture(
        KIT, at(101, 92, SHOTGUN, turn=-32, size=1.08), at(118, 140, _SHELL, turn=14), at(141, 131, _SHELL, turn=42)
    ),
    "chainsaw": picture(
        KIT, at(102, 106, CHAINSAW, turn=-28), dots(GORE, 5, 12, "M146 38L172 22M176 92L192 100M180 44L198 36")
    ),
    "vaccine": picture(
        CURE,
        at(92, 102, SYRINGE, turn=38),
        at(140, 136, _VIAL, turn=8),
        ink(GREEN, "M154 34Q166 52 154 53Q143 52 154 34Z"),
    ),
}
FALLBACKS = {
    "weapon": picture(KIT, at(100, 100, BAT, turn=-42, size=0.9), at(100, 104, AXE, turn=42, size=0.85, flip=True)),
    "vaccine": picture(CURE, at(100, 100, _VIAL, size=2.2, turn=8)),
}
