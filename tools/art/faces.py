"""Faces, living and dead. The origin is between the eyes, and a head is about 56 wide and 86 tall."""

from dataclasses import dataclass

from .palette import BLOOD, BONE, GORE, MOSS, NIGHT, ROT, WINE, Skin
from .pen import at, black, both, disc, fill, ink, line, ring, solid, within

_SKULL = "M-28-8C-30-48 30-48 28-8"
SQUARE = _SKULL + "L28 14 24 33 11 46H-9L-24 33-28 14Z"
LONG = _SKULL + "L27 12 20 34 8 49H-6L-20 34-27 12Z"
OVAL = _SKULL + "Q29 20 19 32Q8 44 1 44Q-7 44-19 32Q-29 20-28-8Z"
HEAVY = _SKULL + "Q37 24 27 38Q18 49 0 49T-27 38Q-37 24-28-8Z"
ROUND = _SKULL + "Q35 38 0 41Q-35 38-28-8Z"

STERN = both(black("M3-3L4-10 21-15 26-9 20-10Z"))
LEVEL = both(black("M4-7L5-12 20-13 25-7 19-9Z"))
WORRIED = both(black("M4-13L6-17Q13-12 25-8Q13-8 4-13Z"))
FIERCE = both(black("M3-4L5-9 20-14 26-9 19-11Z"))
ARCHED = both(black("M4-10Q16-20 25-9Q16-15 5-7Z"))
WRY = black("M-3-4L-4-9-21-11-25-6ZM4-10Q15-23 25-11Q15-17 5-7Z")

NARROW = "M5 0Q12-5 21-2Q14 5 5 0ZM-5 0Q-12-5-21-2Q-14 5-5 0Z"
OPEN = "M5 1Q11-8 21-1Q14 6 5 1ZM-5 1Q-11-8-21-1Q-14 6-5 1Z"
WIDE = ring(13, 0, 7.5, 6.5) + ring(-13, 0, 7.5, 6.5)

SET = line(NIGHT, 2.2, "M-10 30Q0 26 12 30") + line(NIGHT, 1.3, "M-3 35h8")
SMIRK = line(NIGHT, 2.2, "M-9 29Q4 31 14 24") + line(NIGHT, 1.3, "M-2 35l8-1M13 22l3 4")
GRIN = ink(BONE, "M-13 25Q1 28 15 23Q11 35 1 35Q-9 35-13 25Z")
GRIT = ink(BONE, "M-12 27Q2 25 13 24L14 33Q0 32-12 34Z") + line(NIGHT, 1, "M-11 30l24-1M-5 27v6M1 26v6M7 25v7")
SHOUT = black("M-12 23Q1 20 14 23Q13 40 1 40T-12 23Z") + fill(BONE, "M-9 24H11L10 28H-8Z")
SHOUT += fill(BLOOD, "M-5 36Q1 30 8 36Q1 40-5 36Z")
LIPS = fill(GORE, "M-10 28L-3 24 1 25 4 24 12 27Q8 34 1 34T-10 28Z") + line(NIGHT, 1.4, "M-10 28Q1 30 12 27")
POUT = black("M-6 30Q1 21 8 30Q1 28-6 30Z") + line(NIGHT, 1.2, "M-1 33h4")

_SHADOW = "M8-45Q23-22 16-11L4-6 5 4Q15 10 23 6Q24 15 16 22Q19 36 6 52H45V-45ZM-24-7L-4-8-4 2-20 1Z"
_SOCKETS = "M3-5L10-9 23-10Q28 2 20 9Q7 12 3-5ZM-3-5L-11-12-22-11Q-28 2-20 10Q-7 13-3-5Z"


@dataclass(frozen=True)
class Face:
    skin: Skin
    jaw: str
    brows: str
    eyes: str
    mouth: str
    glance: float = 0
    pupil: float = 3.3
    soft: bool = False


def _head(skin: Skin, jaw: str) -> str:
    lit, shade = skin
    # The head again, offset in black, thickens the outline on the shadow side as a brush would.
    return (
        at(2.5, 4, black(jaw))
        + both(ink(shade, "M27-3Q36-8 35 3Q33 15 26 15Z"))
        + solid(lit, jaw, fill(shade, _SHADOW))
    )


def living(face: Face) -> str:
    pupils = "".join(
        disc(NIGHT, x + face.glance, -1, face.pupil) + disc(BONE, x + face.glance - 1, -2, face.pupil / 4)
        for x in (-12.5, 12.5)
    )
    if face.soft:
        marks = fill(face.skin[1], "M3 3L8 16 1 19Z") + line(NIGHT, 1.5, "M-3 17Q1 20 6 17")
        marks += both(black("M17-4L26-6 21 1Z"))
    else:
        marks = fill(face.skin[1], "M2-4L10 17 1 22-6 18 4 15Z") + line(NIGHT, 1.7, "M4 4L8 16 2 19-5 17")
        marks += line(face.skin[1], 1.6, "M-9 17L-16 26M-20 7Q-14 9-9 6M-12-20H10")
    eyes = fill(BONE, face.eyes) + within(face.eyes, pupils) + line(NIGHT, 1.7, face.eyes)
    return _head(face.skin, face.jaw) + marks + eyes + face.brows + face.mouth


_MAWS = (
    black("M-14 26Q-2 19 13 23L14 38Q2 47-11 41Z")
    + fill(BONE, "M-10 25l4-1 0 6-3 0zM-4 23h4v7h-4zM7 23l4 1-1 6-3-1zM-6 41v-5h4v6zM3 42v-6l4-1v5z")
    + fill(BLOOD, "M-12 38Q0 47 14 37L12 50Q10 54 8 50V45L4 46V57Q1 61-1 57V46L-10 43Z"),
    fill(GORE, "M-15 26L6 21 22 13 24 26 14 39 11 50 7 41-10 40Z")
    + black("M-14 27L6 23 21 18 19 30 9 37-11 37Z")
    + fill(BONE, "M-11 27h4v5h-4zM-5 26h4v6h-4zM1 25h4v6h-4zM7 24h4v6h-4zM13 22h4v6h-4zM-3 34h4v3h-4zM4 33h4v4h-4z"),
    black("M-11 24Q0 18 11 24Q16 40 7 50Q0 54-7 48Q-14 38-11 24Z")
    + fill(WINE, "M-6 43Q1 33 8 43L5 49H-4Z")
    + fill(BONE, "M-8 24l4-1v7l-3-1zM-2 22h4v6h-4zM4 23l4 1-1 7h-3zM-4 49v-5h3v6zM2 50v-5h4v4z")
    + line(BLOOD, 2.5, "M-11 36Q-10 46-6 51V58M11 42V52"),
)


def dead(jaw: str = LONG, variant: int = 0, beard: str = "") -> str:
    """`variant` picks the wounds, so that the dead do not all share one grimace."""
    wound = (
        fill(GORE, "M-25 12L-14 15-18 19-15 23-23 21Z"),
        line(NIGHT, 1.3, "M-24 13L-14 22M-23 18l4-4M-19 22l4-4"),
        line(GORE, 2.2, "M15 14l-2 8M20 12l-3 12M24 12l-2 9"),
    )[variant % 3]
    return "".join(
        (
            _head(ROT, jaw),
            fill(MOSS, "M-26 12L-16 18-17 32-21 24ZM26 11L16 18 18 31 22 23Z"),
            line(MOSS, 1.5, "M-15-18Q-6-16-3-11M14-16Q6-15 3-11M-10-24H9"),
            black(_SOCKETS + "M0 8L6 18 1 16-5 18Z"),
            fill(BONE, ring(-14, 0, 5.6, 5.4) + "M8-1L20-4Q21 5 14 5Q9 5 8-1Z"),
            wound,
            beard,
            _MAWS[variant % 3],
        )
    )
