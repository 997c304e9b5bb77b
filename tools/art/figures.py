"""Hands, limbs and whole-body silhouettes. A figure stands on the origin and is about 100 tall."""

import math

from . import faces
from .palette import BONE, GORE, GREEN, MOSS, NIGHT, OLIVE, SOOT
from .pen import Point, at, black, disc, fill, ink, line, polygon, shared, solid

# A clutching hand, with its wrist at the origin and its fingers up.
_FINGERS = (
    "L-15-10-28-19-34-34-29-38-21-27-13-23-14-35-22-53-19-69-13-71-14-55-5-39-6-61 1-78 7-77 3-60 5-39"
    " 11-58 21-70 26-66 19-54 14-34 24-45 34-50 37-45 28-38 20-23 16-8 9 5"
)
_HAND = f"M-9 14V4{_FINGERS}V14Z"
_ARM = f"M-14 110L-12 50-9 4{_FINGERS} 15 56 17 110Z"
_DETAIL = (
    fill(OLIVE, "M20-34L8-22 9-8 2 4 6 110H40V-34Z")
    + line(MOSS, 1.6, "M-8-31L-4-10M1-33V-12M10-29L6-14M-19-52l4-1M-4-59h5M13-57l4 3")
    + fill(BONE, "M-20-72h8l-1 8h-7zM0-80l9 2-3 8-7-2zM21-72l7 6-5 5-6-5zM33-52l6 8-6 3-4-6zM-36-35l7-5 4 7-6 4z")
)
HAND = shared(solid(GREEN, _HAND, _DETAIL))
ARM = shared(
    solid(GREEN, _ARM, _DETAIL, fill(GORE, "M-12 14L0 18-4 23 2 28-12 32Z")),
    ink(SOOT, "M-19 112L-18 38-11 48-6 36 1 50 8 38 13 47 19 36 23 112Z"),
)
SHADOW_ARM = shared(black(_ARM), black("M-19 112L-21 34-11 46 12 46 22 32 23 112Z"))

_SCALP = fill(GORE, "M2-37L20-32 25-20 16-24 12-19 8-27Z") + line(NIGHT, 2, "M-20-30l-9-12M-11-35l-4-13M-3-37l3-11")
HEADS = tuple(shared(faces.dead(jaw, i), _SCALP) for i, jaw in enumerate((faces.LONG, faces.SQUARE, faces.LONG)))


def limb(colour: str, *joints: tuple[float, float, float]) -> str:
    """An outlined arm or leg through joints given as x, y and half-width."""
    left: list[Point] = []
    right: list[Point] = []
    for i, (x, y, width) in enumerate(joints):
        before, after = joints[max(i - 1, 0)], joints[min(i + 1, len(joints) - 1)]
        angle = math.atan2(after[1] - before[1], after[0] - before[0])
        dx, dy = width * math.sin(angle), -width * math.cos(angle)
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return ink(colour, polygon(left + right[::-1]))


def _walker(body: str, arms: str, x: int, y: int) -> str:
    head = black("M-7-3Q-6-10 1-9Q8-8 8-1L7 3 3 4 6 8 0 10-6 4Z") + disc(BONE, 0, -2, 1.4) + disc(BONE, 5, -2, 1.2)
    return shared(black(body), line(NIGHT, 4, arms), at(x, y, head, turn=16))


WALKERS = (
    _walker(
        "M-6-80L10-82 14-70 9-50 11-42 7-44 14-24 11-4 18 0H5L6-22-3-36-9-20-20-4-16 0H-27L-17-24-12-44-15-42-12-66Z",
        "M8-76L24-71 38-75 44-69M38-75l8-1M6-68L22-61 35-62 39-56",
        10,
        -89,
    ),
    _walker(
        "M-14-74L-2-82 14-76 13-52 17-38 10-41 12-22 14-3 20 0H7L3-22 0-34-4-20-8-2-3 0H-16L-12-22-11-40-16-37-12-54Z",
        "M-12-73L-19-55-18-38-15-32M12-74L20-58 31-52 34-45M31-52l7 1",
        9,
        -85,
    ),
    _walker(
        "M-9-78L9-80 11-60 8-54 18-26 11-29 9-23 10-3 16 0H4L2-27-4-24-13-4-9 0H-20L-11-27-17-25-8-54Z",
        "M8-77L22-84 28-99 34-102M28-99l-1-7M-8-75L-18-64-16-48",
        0,
        -88,
    ),
)


def crowd(x: float, y: float, width: float, count: int, size: float) -> str:
    """A row of the dead, all heading right. Spacing and height wobble by a fixed pattern, not by chance."""
    return "".join(
        at(
            round(x + width * (i + (i * 7 % 5) / 8) / count),
            y + (i * 3 % 4) * size * 2,
            WALKERS[(i + i // 4) % 3],
            size=size * (0.88 + (i * 5 % 4) * 0.07),
            turn=i * 11 % 9 - 3,
        )
        for i in range(count)
    )


_GUNMAN = (
    "M-3-84Q-7-87-6-92Q-14-91-15-96Q-10-94-6-96L-4-103 0-101 5-103 7-96Q11-94"
    " 15-96Q14-91 6-92Q7-87 4-84L7-85 8-82 14-79"
    " 22-66 15-76 17-84 21-82 27-63Q26-59 21-60L12-67 11-52 15-27 11-30 13-4 17 0H6L4-24 0-42-4-26-8 0H-19L-15-4-12-27"
    "-17-23-19-28-25-27Q-14-40-11-54L-11-66-15-56-13-46-17-45-21-56-17-72Q-17-79-12-81L-7-82-6-85Z"
    "M14-74L19-71 20-84 22-93 21-95 23-118H20L17-95 16-84Z"
)
_AXEWOMAN = (
    "M-3-80Q-7-83-6-88Q-10-86-11-79Q-15-77-19-79Q-14-82-13-89Q-11-95-5-93Q6-99 7-88Q7-83 3-80L11-77 18-65 20-78"
    " 24-77 22-60 17-58 9-68 7-57 11-47 12-24 14-4 18 0H8L5-23 0-41-5-23-9 0H-19L-15-4-12-25-11-47-7-57-9-67-13-56"
    "-13-44-17-44-18-57-13-76ZM19-64L22-108H25L22-64ZM18-105L28-105 36-109Q39-100 35-93L28-99 15-100Z"
)
_CHILD = (
    "M-3-47Q-7-49-7-53L-13-47-12-56-6-58Q0-64 6-58L12-56 13-47 7-53Q7-49 3-47L8-45 19-50 20-47 7-39 12-19H6V-2L8 0H2"
    "L1-19H-1L-2 0H-8L-6-2V-19H-12L-7-38-12-28-15-29-8-45ZM-14-30a4 4 0 1 0 .1 0M-19-23h9l2 10-5-2-7 2z"
)
_SLUGGER = (
    "M-4-83Q-7-86-7-91H-13L-7-94Q-6-100 0-100Q8-99 7-90Q7-86 4-83L15-80Q20-77 20-70L22-56 20-44 15-45 16-56 13-65"
    " 12-48 14-24 15-4 19 0H8L5-22 0-40-5-22-8 0H-19L-15-4-14-24-12-48-13-65-17-56-17-45-22-45-23-57-20-73"
    "Q-19-80-13-81ZM-19-52L-17-50-27-30-34-15Q-38-12-39-17L-31-32Z"
)
GUNMAN, AXEWOMAN, CHILD, SLUGGER = (
    shared(*(black("M" + piece) for piece in d.split("M")[1:])) for d in (_GUNMAN, _AXEWOMAN, _CHILD, _SLUGGER)
)

BATS = black("M-9-2Q-5-4-2-1L0-3 2-1Q5-5 10-3Q6-2 5 1Q2 0 0 3Q-2 0-5 2Q-6-1-9-2Z")
DEAD_TREE = shared(
    black("M-8 0L-4-30-8-48-22-60-26-78-19-63-5-55-2-72-9-92 2-74 3-52 14-64 18-86 19-66 34-74 18-60 5-40 7 0Z"),
    line(NIGHT, 1.5, "M-20-60L-36-63-42-72M1-72L9-84M5-42L24-46 32-56M-25-74l6-10"),
)
FIR = shared(
    black("M0-100L9-78 4-79 16-56 8-58 22-33 12-36 28-10 3-14V0H-3V-14L-28-10-12-36-22-33-8-58-16-56-4-79-9-78Z")
)
HEADSTONE = shared(black("M-11 6V-20Q-11-32 0-32T11-20V6Z"))
CROSS = shared(black("M-4 6V-26H-14V-34H-4V-46H4V-34H14V-26H4V6Z"))
