"""The nights' twists. Each is one thing against the moon, so that none passes for a perk."""

from .backdrops import halftone, halo, moon, wash
from .figures import AXEWOMAN, BATS, CHILD, CROSS, GUNMAN, HEADSTONE, SLUGGER, WALKERS, crowd
from .palette import AMBER, BILE, BLOOD, BONE, GOLD, GREEN, NIGHT, SOOT
from .pen import at, black, fill, ink, line, picture, ring
from .things import AXE, PISTOL


def _night(*parts: str, light: str = BONE) -> str:
    """The ground is at y = 168."""
    sky = wash(NIGHT) + halftone(SOOT, 200, -5, rows=12) + halo(light, 100, 96, 78) + moon(100, 96, 78, light)
    return picture(sky, *parts, black("M0 172Q100 158 200 172V200H0Z"))


_BARBELL = black("M44 88H156V98H44ZM50 64H64V122H50ZM136 64H150V122H136ZM38 74H50V112H38ZM150 74H162V112H150Z")
_TIN = black("M66 86H134V168H66Z") + ink(SOOT, ring(100, 86, 34, 9)) + at(128, 56, black(ring(0, 0, 9, 32)), turn=22)
_FLAMES = (
    "M40 170Q30 132 54 112Q54 134 68 136Q62 110 92 98Q88 122 108 128"
    "Q112 112 128 106Q124 122 142 132Q150 124 150 112Q174 140 160 170Z"
)
_DROP = "M100 38Q142 96 142 118A42 42 0 0 1 58 118Q58 96 100 38Z"
_HOOK = "M112 0V112A28 28 0 0 1 56 112V92L72 106"

PICTURES = {
    f"twist_{name}": drawn
    for name, drawn in {
        "drill": _night(_BARBELL),
        "veterans": _night(at(72, 168, CHILD, size=1.15), at(124, 168, SLUGGER, size=0.95)),
        "hunger": _night(_TIN, line(BONE, 2, "M72 112Q100 122 128 112M72 146Q100 156 128 146")),
        "rust": _night(at(100, 96, AXE, turn=35, size=0.7), ink(BLOOD, _FLAMES), light=GOLD),
        "few": _night(at(72, 168, GUNMAN, size=0.95, flip=True), at(126, 168, AXEWOMAN, size=0.95)),
        "fever": _night(
            black(_DROP), fill(GREEN, ring(86, 124, 9) + ring(112, 112, 6) + ring(108, 138, 7)), light=BILE
        ),
        "bait": _night(line(NIGHT, 9, _HOOK), ink(BLOOD, ring(86, 138, 17, 13)), at(146, 70, BATS, size=1.6)),
        "noise": _night(at(96, 100, PISTOL, size=0.72), line(BLOOD, 12, ring(100, 96, 62) + "M56 52L144 140")),
        "vengeance": _night(at(92, 166, CROSS, size=2.5), at(146, 168, HEADSTONE, size=1.3), light=AMBER),
        "pack": _night(crowd(20, 172, 160, 6, 0.6), at(100, 172, WALKERS[0], size=1.0), light=BLOOD),
    }.items()
}
