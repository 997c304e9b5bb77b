"""Places out of town."""

from .figures import ARM, CROSS, DEAD_TREE, FIR, HEADSTONE, WALKERS
from .palette import AMBER, ASH, BLOOD, BONE, GOLD, GORE, NIGHT, OLIVE, SAND, SOOT, STONE
from .pen import at, black, both, dashes, disc, dots, faint, fill, grid, ink, line, polar, polygon, ring, shared
from .scenery import GREEN_SKY, HARVEST_SKY, RED_SKY, SWAMP_SKY, place

_PUMP = shared(
    ink(BLOOD, "M-11 0V-34Q-11-42 0-42T11-34V0Z"),
    ink(BONE, "M-7-34H7V-22H-7Z"),
    line(NIGHT, 2.5, "M11-30Q20-28 18-14T12-10"),
    line(BONE, 2, "M-10-12H10"),
)
_CABINS = [polar(88, 84, 46, i / 10) for i in range(10)]
_TREFOIL = "".join(
    polygon([(100, 106), polar(100, 106, 13, t + 0.08), polar(100, 106, 13, t + 0.25)]) for t in (0, 1 / 3, 2 / 3)
)

PICTURES = {
    "forest": place(
        GREEN_SKY,
        faint(0.45, *(at(x, 158, FIR, size=size) for x, size in ((44, 0.9), (86, 0.7), (116, 0.8), (160, 0.9)))),
        *(
            at(x, 160, FIR, size=size)
            for x, size in ((2, 1.1), (26, 1.4), (62, 1.1), (138, 1.24), (176, 1.45), (200, 1))
        ),
        at(98, 157, WALKERS[0], size=0.42),
        dots(AMBER, 3, 6, "M22 122h7M134 112h7M172 134h7"),
        walker=None,
    ),
    "bunker": place(
        SWAMP_SKY,
        black("M0 157Q30 140 44 108Q60 78 100 78T156 108Q170 140 200 157Z"),
        line(NIGHT, 5, "M68 92V64H58") + line(NIGHT, 2, "M134 92V44M127 54h14M129 62h10"),
        ink(ASH, "M54 157L66 92H134L146 157Z") + ink(STONE, "M60 88H140V96H60Z"),
        disc(AMBER, 100, 106, 15) + black(_TREFOIL) + line(NIGHT, 2, ring(100, 106, 15)),
        ink(SOOT, "M80 157V130Q80 124 86 124H114Q120 124 120 130V157Z")
        + line(SAND, 2, ring(100, 140, 8) + "M89 140h22M100 129v22"),
        line(NIGHT, 7, "M72 128V157M128 128V157") + dashes(AMBER, 6, "5 5", "M72 127V157M128 127V157"),
        ink(STONE, ring(36, 152, 10, 4) + ring(54, 152, 10, 4) + ring(46, 145, 10, 4) + ring(150, 152, 10, 4)),
        walker=170,
    ),
    "country-house": place(
        RED_SKY,
        black("M48 157V126H42L56 114V94H48L80 58 102 82H118V62H128V82L146 100H140V118L154 128H148V157Z"),
        fill(
            AMBER, grid(66, 96, (11, 15), (2, 1), (19, 0)) + ring(80, 79, 5) + "M116 100h12v14h-12zM92 132h13v24h-13z"
        ),
        fill(ASH, "M64 132h13v13h-13zM120 132h13v13h-13z") + line(SAND, 2.5, "M62 135l17 7M62 143l17-8M114 104l16 6"),
        line(NIGHT, 1.3, "M71 96v15M90 96v15M66 103h30")
        + line(STONE, 1.6, "M48 125H148M54 126v29M86 126v29M112 126v29M142 126v29"),
        at(170, 158, DEAD_TREE, size=0.95) + dashes(NIGHT, 18, "3 4", "M0 148H46") + line(NIGHT, 2, "M0 145H46"),
    ),
    "graveyard": place(
        GREEN_SKY,
        black("M0 157V146Q100 124 200 146V157Z") + at(168, 148, DEAD_TREE, size=1.1),
        at(74, 138, CROSS, line(NIGHT, 2.5, ring(0, -30, 9)), size=1.8, turn=-7),
        at(36, 146, HEADSTONE, size=1.1, turn=-10) + at(146, 142, CROSS, size=0.8, turn=12),
        ink(STONE, "M104 157V112Q104 92 122 92T140 112V157Z")
        + line(NIGHT, 3, "M122 104v22M114 111h16")
        + line(NIGHT, 1.4, "M139 122l-8 6 3 6-6 6"),
        at(90, 142, ARM, size=0.5, turn=-6),
        walker=None,
    ),
    "gas-station": place(
        SWAMP_SKY,
        black("M26 78H146L140 94H32ZM44 94h5v63h-5zM124 94h5v63h-5zM156 70h5v87h-5z") + line(BLOOD, 5, "M34 85H138"),
        ink(BONE, ring(158, 58, 18))
        + line(NIGHT, 4, ring(158, 58, 18))
        + fill(BLOOD, "M158 44Q176 68 158 70Q140 68 158 44Z"),
        at(68, 156, _PUMP, size=1.2) + at(102, 156, _PUMP, size=1.2),
        black("M134 157V138h16v19zM166 157V120H200V157Z") + fill(AMBER, "M174 128h18v12h-18z"),
    ),
    "harbour": place(
        RED_SKY,
        line(NIGHT, 3.5, "M36 157L42 52H52L58 157M26 60H116L47 38 26 60M42 76L54 96 39 118 57 140")
        + line(NIGHT, 1.6, "M102 60V78"),
        ink(BLOOD, "M88 78h28v13h-28z"),
        black("M60 124H186L174 157H76ZM140 124V96H150V80H161V96H170V124Z")
        + fill(BLOOD, "M150 85h11v5h-11zM72 148H177L175 154H75Z"),
        ink(AMBER, "M78 111h28v13h-28z") + ink(OLIVE, "M106 111h28v13h-28z") + dots(AMBER, 4, 8, "M147 104h20"),
        line(BONE, 2.2, "M120 130v14M115 134h10M111 139Q120 150 129 139"),
        line(BONE, 2, "M20 154q6-5 12 0t12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0"),
        walker=None,
    ),
    "fairground": place(
        HARVEST_SKY,
        line(NIGHT, 3, ring(88, 84, 46))
        + line(NIGHT, 1.8, ring(88, 84, 28) + "".join(polygon([(88, 84), cabin]) for cabin in _CABINS)),
        line(NIGHT, 5, "M62 157L88 84 114 157") + ink(BONE, ring(88, 84, 6)),
        *(at(round(x), round(y), shared(ink(BLOOD, "M-7 0H7V6Q0 15-7 6Z"))) for x, y in _CABINS),
        ink(BONE, "M118 157V130Q140 120 150 100Q160 120 182 130V157Z")
        + fill(BLOOD, "M150 102L126 130V156H135V130ZM150 102L145 130H155ZM150 102L165 130V156H174V130Z"),
        black("M141 157L150 132 159 157ZM149 102V86l14 5-12 4v7z") + line(NIGHT, 2.5, "M117 130H183"),
    ),
    "radio-tower": place(
        GREEN_SKY,
        black("M20 157Q100 134 180 157Z") + line(NIGHT, 4, "M76 150L100 54 124 150"),
        line(NIGHT, 2.2, "M95 76H106L90 96H111L84 120H117L78 146M95 76L111 96M90 96L117 120M84 120L122 146"),
        ink(BLOOD, ring(100, 54, 7)),
        at(100, 54, both(line(BLOOD, 4.5, "M14-11Q20 0 14 11M25-18Q35 0 25 18M36-25Q50 0 36 25"))),
        black("M128 157V128L146 120 164 128V157Z") + fill(AMBER, "M138 133h14v9h-14z") + at(30, 158, FIR, size=0.5),
        walker=58,
    ),
    "farm": place(
        SWAMP_SKY,
        black("M132 157V76A15 15 0 0 1 162 76V157Z") + line(ASH, 1.5, "M133 80h28M133 98h28M133 116h28M133 134h28"),
        ink(GORE, "M58 157V108L70 84 98 70 126 84 138 108V157Z") + line(NIGHT, 6, "M54 112L68 83 98 68 128 83 142 112"),
        ink(AMBER, "M91 88h14v15h-14z")
        + black("M79 118h38v39h-38z")
        + line(BONE, 2.5, "M79 156V118H117V156L79 118M79 156L117 118"),
        line(NIGHT, 2.2, "M28 157L38 80 48 157M33 116H43L30 138H46")
        + dashes(NIGHT, 13, "5 3.6", ring(38, 76, 11))
        + disc(NIGHT, 38, 76, 4),
        line(NIGHT, 2.5, "M162 144H200M162 151H200M174 138v19M190 138v19"),
        walker=160,
    ),
    "prison": place(
        RED_SKY,
        faint(0.6, fill(AMBER, "M56 70L200 76V130Z")),
        black("M0 157V108H200V157ZM40 110V82H32V60H26L52 42 78 60H72V82H64V110Z")
        + fill(AMBER, "M38 63h12v11h-12zM54 63h12v11h-12z"),
        line(NIGHT, 1.5, "".join(ring(x, 101, 7) for x in range(72, 200, 10))),
        dashes(SOOT, 5, "14 3", "M0 118H200M-8 126H200M0 134H200M-8 142H200"),
        ink(GOLD, "M82 157V126Q82 110 108 110T134 126V157Z") + at(108, 162, WALKERS[2], size=0.42),
        line(NIGHT, 2.6, "M90 112V157M99 110V157M108 110V157M117 110V157M126 112V157M82 128H134"),
    ),
}
