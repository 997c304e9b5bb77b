"""Hair, hats and collars that the busts share, in the coordinates of a face."""

from .palette import BONE, NIGHT, SAND, SOOT
from .pen import both, faint, fill, ink, line, ring

SHOULDERS = "M-15 46L-30 56-58 65Q-72 70-76 90L-82 125H82L76 90Q72 70 58 65L30 56 15 46Q0 66-15 46Z"
NECK = "M-14 25V48L-22 56 0 84 22 56 14 48V25Z"

CROP = "M-29 2L-32-22Q-30-46 0-46T32-22L29 2 24-8 22-25Q0-30-22-25L-24-8Z"
QUIFF = "M-29 3L-33-22Q-36-40-20-44Q0-60 34-47L28-41Q36-32 29 3L24-8 22-26Q2-20-16-29L-23-22-24-8Z"
SIDEBURNS = "M-29 9L-31-24H31L29 9 24 7 23-18H-23L-24 7Z"
PARTED = "M-30 8Q-42-44-4-46Q42-48 30 8Q27-16 10-29Q-4-14-24-12Z"
FRINGE = "M-31 8Q-40-46 0-46T31 8L25-15 14-18 11-26 7-18-8-18-12-26-14-17-25-15Z"
MANE = "M-30-30Q-46-10-42 14Q-52 36-44 56L-28 62H28L46 54Q52 34 42 14Q46-10 30-30Z"
BOB = "M-30-30Q-46 0-40 36L-20 42H20L40 36Q46 0 30-30Z"
BEARD = "M-28 6L-21 19-9 22 1 21 10 22 21 19 28 6Q35 34 20 50L14 49 10 58 2 54-5 60-11 51-18 52Q-35 34-28 6Z"
MOUSTACHE = "M1 20Q-12 17-17 32L-6 27 1 25 8 27 19 32Q14 17 1 20Z"

STUBBLE = faint(0.22, fill(NIGHT, "M-27 14L-14 24 1 21 15 23 27 14 23 34 10 46H-8L-23 34Z"))
GLASSES = both(line(NIGHT, 2.6, ring(14, 0, 11, 10) + "M0-2H3M25-2L30-4"))


def lapels(colour: str, shirt: str) -> str:
    vest = ink(shirt, "M-17 52Q0 70 17 52L20 125H-20Z")
    return vest + both(ink(colour, "M16 44L34 58 31 71 23 72 30 80 6 116Q18 76 16 44Z"))


def collar(colour: str) -> str:
    return line(NIGHT, 2, "M0 62V125") + both(ink(colour, "M15 44L27 55 17 73 0 61Q12 55 15 44Z"))


def v_neck(trim: str, skin: str) -> str:
    return ink(trim, "M-16 47L-25 54 0 84 25 54 16 47 0 58Z") + ink(skin, "M-15 47L0 73 15 47 0 54Z")


def cap(crown: str, peak: str) -> str:
    dome = ink(crown, "M-32-17Q-35-52 0-53Q35-52 32-17Z")
    return dome + ink(peak, "M-34-16Q-4-36 33-20L43-9Q4-23-34-13Z")


def fist(skin: str) -> str:
    """A hand closed round an upright handle at the origin."""
    shape = "M-10-11Q0-15 10-11Q14-7 11-5Q15-1 11 2Q14 6 10 8Q11 14 4 14H-8Q-16 4-10-11Z"
    return ink(skin, shape) + line(NIGHT, 1.3, "M11-5H-1M11 2H-2M10 8H-1")


STETHOSCOPE = line(SOOT, 3.2, "M-19 50Q-38 62-32 84M19 50Q38 58 34 72") + ink(SAND, ring(34, 77, 7))
STETHOSCOPE += ink(BONE, ring(34, 77, 3))
