"""Events: the bad ones on red, the helpful ones on amber."""

from ..backdrops import DANGER, HELP, shaded_disc
from ..busts import bust
from ..palette import AMBER, BLOOD, BONE, GOLD, GORE, NIGHT, OCHRE, SAND, WINE
from ..pen import at, black, both, dashes, disc, dots, fill, ink, line, picture, ring, solid, star, tube, within
from .crew import CREW
from .gear import BOLT, WRENCH
from .machines import SENTRY
from .sky import CHROME, COBALT, IRON, SLATE, STEEL, TEAL, VOID, stars

_BAD = DANGER + disc(WINE, 100, 100, 72)
_GOOD = HELP + shaded_disc(BONE, SAND, 100, 100, 70)
_EYE = "M14 100Q100 14 186 100Q100 186 14 100Z"
_SPIRAL = "M100 100" + "".join(f"a{4 + 4.5 * i} {4 + 4.5 * i} 0 0 1 {(-1) ** i * (8 + 9 * i)} 0" for i in range(10))
_HOLE = star(0, 0, 56, 38, 9)


def _battery(*inside: str) -> str:
    shell = ink(STEEL, "M-13-70H13V-56H-13Z") + solid(CHROME, "M-36-58H36V62H-36Z", fill(STEEL, "M24-60H40V64H24Z"))
    return shell + black("M-27-48H27V52H-27Z") + "".join(inside)


def _porthole(x: int, y: int, name: str) -> str:
    inside = within(ring(x, y, 34), disc(GOLD, x, y, 34), at(x, y, bust(CREW[name]), size=0.5))
    return inside + tube(CHROME, 4, ring(x, y, 35))


_ARROW = tube(BONE, 8, "M104 38Q150 36 158 70") + ink(BONE, "M142 70L175 64 163 92Z")

PICTURES = {
    "flat-battery": picture(
        _BAD,
        at(
            100,
            104,
            _battery(
                fill(BLOOD, "M-22 38H22V47H-22Z"),
                line(BONE, 4, "M-17-22l11 11m0-11l-11 11M6-22l11 11m0-11l-11 11M-12 14Q0 2 12 14"),
            ),
            turn=16,
        ),
        line(SAND, 3.5, "M140 40q-8-8 2-14t2-14M154 52q-4-8 5-12t5-12"),
    ),
    "hypnotic-signal": picture(
        _BAD,
        line(NIGHT, 5, "M100 56V32M66 64L54 44M134 64L146 44M38 80L24 64M162 80L176 64"),
        solid(BONE, _EYE, disc(TEAL, 100, 100, 46), within(ring(100, 100, 46), line(NIGHT, 4.5, _SPIRAL))),
        line(NIGHT, 5, _EYE),
        line(GOLD, 4, "M70 158Q100 172 130 158M58 172Q100 192 142 172"),
    ),
    "air-leak": picture(
        DANGER,
        solid(
            STEEL,
            "M22 22H178V178H22Z",
            line(IRON, 2, "M100 22V178M22 100H178"),
            dots(SLATE, 4, 14, "M30 30H170V170H30Z"),
        ),
        at(
            108,
            92,
            ink(CHROME, star(0, 0, 68, 40, 9)),
            ink(VOID, _HOLE),
            within(_HOLE, at(-60, -60, stars(120, 120, 16))),
        ),
        line(BONE, 4, "M16 150Q56 144 84 112M44 186Q80 160 98 122M12 104Q44 114 72 100M104 188Q118 160 116 132"),
        at(114, 84, WRENCH, size=0.36, turn=58),
        at(62, 142, ink(BONE, "M-11-14H11V14H-11Z"), line(NIGHT, 1.4, "M-6-7H6M-6 0H6M-6 7H2"), turn=30),
    ),
    "shift-change": picture(
        _BAD, _ARROW, at(200, 200, _ARROW, turn=180), _porthole(66, 72, "miner"), _porthole(134, 128, "operator")
    ),
    "override": picture(
        _GOOD,
        solid(GOLD, "M30 128H170V164H30Z", line(NIGHT, 10, "".join(f"M{x} 170l30-46" for x in range(10, 180, 28)))),
        ink(IRON, "M48 112H152L160 128H40Z"),
        solid(BLOOD, "M54 112Q54 66 100 66T146 112Z", fill(GORE, "M116 60Q136 84 128 114H150V60Z")),
        line(BONE, 4, "M68 98Q72 82 88 77"),
        ink(BONE, "M90 16H110V38H124L100 60 76 38H90Z"),
        at(100, 0, both(line(NIGHT, 4, "M44 66l12-12M56 86l16-6"))),
    ),
    "solar-flare": picture(
        HELP,
        ink(BLOOD, star(100, 80, 76, 50, 14)),
        fill(OCHRE, star(100, 80, 60, 42, 14)),
        ink(GOLD, ring(100, 80, 39)) + disc(BONE, 96, 76, 28),
        black("M0 176H200V200H0Z"),
        at(52, 180, SENTRY, size=0.86, turn=-24) + at(144, 180, SENTRY, size=0.86, turn=30),
        at(100, 150, ink(BONE, BOLT), size=0.9),
    ),
    "overcharge": picture(
        HELP,
        ink(BONE, star(100, 100, 92, 60, 12)),
        at(100, 104, _battery(dashes(TEAL, 44, "16 3.5", "M0 48V-46"), at(0, 2, ink(GOLD, BOLT), size=1.9)), turn=-12),
        at(36, 74, ink(BLOOD, BOLT), turn=-40)
        + at(164, 120, ink(BLOOD, BOLT), turn=-40)
        + at(148, 44, ink(BLOOD, BOLT), turn=24),
    ),
    "command": picture(
        _GOOD,
        at(
            100,
            98,
            both(
                ink(CHROME, "M20-22L90-34Q86-16 74-14Q72 0 58 2Q54 16 40 16L20 20Z"),
                line(NIGHT, 1.8, "M74-14L30-8M58 2L30 5"),
            ),
            solid(COBALT, "M0-50L36-38V10Q34 40 0 58Q-34 40-36 10V-38Z", fill(VOID, "M22-50H40V60H0Q26 30 22-50Z")),
            line(GOLD, 2.5, "M0-43L29-33V10Q27 35 0 50Q-27 35-29 10V-33Z"),
            ink(AMBER, star(0, -6, 23, 10)) + line(GOLD, 4, "M-14 22L0 31 14 22"),
        ),
    ),
}
