"""The five inks, their tints, and the skin tones of the living."""

NIGHT = "#14110f"
SOOT = "#2e2823"
ASH = "#5c544a"
STONE = "#9c927f"
SAND = "#d6c8a8"
BONE = "#efe6d2"

WINE = "#4f120e"
GORE = "#941c15"
BLOOD = "#c8281e"

PINE = "#1b2413"
MOSS = "#36481e"
OLIVE = "#5d7a28"
GREEN = "#8fb339"
BILE = "#c3d67c"

UMBER = "#5e3512"
RUST = "#a35c14"
OCHRE = "#dc8714"
AMBER = "#f2a71b"
GOLD = "#f8cd6b"

# A skin is a lit tone and its shadow.
Skin = tuple[str, str]
FAIR: Skin = ("#f0cfae", "#cf9b78")
TAN: Skin = ("#dba97c", "#ad744c")
BROWN: Skin = ("#b57c52", "#835030")
DARK: Skin = ("#8f5d3d", "#603a25")
ROT: Skin = (GREEN, OLIVE)
