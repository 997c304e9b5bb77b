"""People and creatures for the cards whose names suggest no icon. Each is put together from parts by a seed."""

from collections.abc import Sequence
from typing import TypeVar

from deadend.decks.art.pen import at, circle, darker, fill, lighter, line, outlined
from deadend.decks.look import BONE, NIGHT

_Part = TypeVar("_Part")

# What lies behind the head, and what lies over the brow.
_HAIR = (
    ("", "M-29-14C-38-66 38-66 29-14Q24-34 12-36Q-8-24-24-32Z"),
    ("M-36 18C-46-76 46-76 36 18Z", "M-29-18C-34-62 34-62 29-18L22-30H-22Z"),
    (circle(0, -24, 42), "M-28-22C-28-58 28-58 28-22Q0-44-28-22Z"),
    ("", "M-29-14L-37-40-25-42-26-58-11-52-2-67 8-53 24-60 24-44 37-40 29-14 20-32H-20Z"),
    (circle(0, -56, 14), "M-29-12C-38-64 38-64 29-12Q20-30 0-38Q-20-30-29-12Z"),
    ("M-40 44Q-30 10-36-20C-36-66 36-66 36-20Q30 10 40 44Z", "M-30-10C-36-64 36-64 30-10Q26-28 14-38Q-4-20-30-10Z"),
    ("", "M-9-34C-16-74 16-74 9-34Q0-28-9-34Z"),
    (circle(-33, -40, 14) + circle(33, -40, 14), "M-29-14C-36-62 36-62 29-14Q16-36 0-30Q-16-36-29-14Z"),
)
_HAIR_COLOURS = ("#2e2823", "#6b3a17", "#b5501a", "#e9c56a", "#cfc8bb")
_SKINS = ("#f0cfae", "#b57c52", "#dba97c", "#8f5d3d")
_MOUTHS = ("M-8 8Q0 14 8 8", "M-7 10H7", "M-7 11Q2 12 9 6")
_BODIES = (
    "M-58 110C-62 20-58-46 0-46S62 20 58 110Z",
    "M-70 110L-46 30-56-26-24-44H24L56-26 46 30 70 110Z",
    "M-34 110L-30 44C-84 24-62-46 0-46S84 24 30 44L34 110Z",
    "M-64 110L-52 36-64 14-48 0-52-26-28-32-18-50 0-42 18-50 28-32 52-26 48 0 64 14 52 36 64 110Z",
)
_HORNS = (
    "M22-38Q50-44 46-72Q72-40 44-16Z",
    "M14-40L34-72 40-26Z",
    "M40-22L80-44 70-8 46 8Z",
    "M16-40L26-60" + circle(28, -62, 8),
    "M8-40L14-64 24-44 38-60 40-34 58-42 46-14Z",
)
_EYES = (((-22, 11), (22, 11)), ((0, 18),), ((-29, 9), (0, 12), (29, 9)))
_JAWS = (
    ("M-30 16Q0 26 30 16Q26 42 0 42T-30 16Z", "M-24 19l6 12 6-10M24 19l-6 12-6-10M-6 41l6-10 6 10"),
    ("M-30 20H30V36H-30Z", "M-27 21l7 11 7-11 6 11 7-11 7 11 6-11 7 11 7-11"),
    ("M-28 36Q0 14 28 36Z", "M-25 35l2-22 10 22M25 35l-2-22-10 22"),
)


def _one(parts: Sequence[_Part], number: int) -> _Part:
    return parts[number % len(parts)]


def person(seed: int, cloth: str, pallor: str = "") -> str:
    """Returns a bust around the origin. With a `pallor`, it is the same person's ghost."""
    (behind, fringe), hair = _one(_HAIR, seed), darker(pallor, 0.55) if pallor else _one(_HAIR_COLOURS, seed // 8)
    skin = pallor or _one(_SKINS, seed // 40)
    eyes = circle(-11, -12, 3.2) + circle(11, -12, 3.2)
    return at(
        0,
        0,
        outlined(hair, behind) if behind else "",
        outlined(cloth, "M-62 110V70Q-62 38-16 32H16Q62 38 62 70V110Z"),
        outlined(darker(skin, 0.2), "M-12 14V33L0 47 12 33V14Z"),
        outlined(skin, circle(-28, -8, 6) + circle(28, -8, 6)),
        outlined(skin, "M-27-22C-27-58 27-58 27-22V-6C27 34-27 34-27-6Z"),
        line(NIGHT, 3, "M-16-12q5 5 10 0M6-12q5 5 10 0M-5 11H5") if pallor else fill(NIGHT, eyes),
        "" if pallor else line(NIGHT, 2.6, "M-17-21l11 2M17-21l-11 2M1-7l3 8H-1" + _one(_MOUTHS, seed // 160)),
        outlined(hair, fringe),
        size=1.15,
    )


def creature(seed: int, hide: str) -> str:
    horn, (jaw, teeth) = outlined(lighter(hide, 0.6), _one(_HORNS, seed // 4)), _one(_JAWS, seed // 60)
    eyes = _one(_EYES, seed // 20)
    return "".join(
        [
            f'{horn}<g transform="scale(-1 1)">{horn}</g>',
            outlined(hide, _one(_BODIES, seed), 5),
            *(outlined(BONE, circle(x, -8, size), 3) + line(NIGHT, size / 2, f"M{x} -12v9") for x, size in eyes),
            line(NIGHT, 7, "M-36-26L0-17 36-26" if len(eyes) > 1 else "M-22-28L0-21 22-28"),
            outlined(NIGHT, jaw),
            fill(BONE, teeth),
        ]
    )
