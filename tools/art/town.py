"""Places in town."""

from .figures import CROSS, DEAD_TREE, HEADSTONE, WALKERS
from .palette import AMBER, ASH, BILE, BLOOD, BONE, GOLD, GORE, GREEN, NIGHT, OLIVE, SAND, SOOT, STONE
from .pen import at, black, both, dashes, disc, dots, faint, fill, grid, ink, line, ring, solid, star
from .scenery import GREEN_SKY, HARVEST_SKY, RED_SKY, SWAMP_SKY, place, sign

_SHIELD = "M100 38Q110 48 122 43L126 52Q120 60 125 74Q124 92 100 102Q76 92 75 74Q80 60 74 52L78 43Q90 48 100 38Z"
_CART = line(BONE, 3.5, "M-26-18H-18L-10 10H18M-16-11H24L19 4H-12") + line(
    BONE, 1.6, "M-5-10V4M4-10V4M13-10V4M-14-3H21"
)
_CART += fill(BONE, ring(-7, 17, 3.5) + ring(15, 17, 3.5))

PICTURES = {
    "church": place(
        RED_SKY,
        at(
            100,
            0,
            both(
                black("M-1 44L15 82H19V87H15V104L46 124H41V134L50 140V157H-1Z"),
                fill(AMBER, "M24 148V132Q28 123 32 132V148Z"),
            ),
        ),
        line(NIGHT, 3.5, "M100 48V28M93 35H107"),
        fill(BONE, "M95 102V92Q100 82 105 92V102Z") + black("M96 100Q100 88 104 100Z"),
        disc(BLOOD, 100, 116, 8) + line(NIGHT, 1.3, "M92 116h16M100 108v16M94 110l12 12m0-12l-12 12"),
        fill(AMBER, "M91 156V140Q100 122 109 140V156Z") + at(100, 157, WALKERS[1], size=0.22),
        at(170, 158, DEAD_TREE, size=0.72) + at(34, 156, CROSS, size=0.55, turn=-9) + at(14, 156, HEADSTONE, size=0.6),
        walker=140,
    ),
    "laboratory": place(
        SWAMP_SKY,
        black("M24 157V122H40V72H48V122H56V110H144V120H154V88H160V120H178V157Z"),
        line(NIGHT, 3, "M149 96h16M151 103h12") + disc(NIGHT, 157, 84, 7) + line(BILE, 2, "M160 76l8-9-5-3 10-12"),
        line(NIGHT, 7, "M90 46H110V72L132 110Q134 120 124 120H76Q66 120 68 110L90 72Z"),
        solid(
            BONE,
            "M90 46H110V72L132 110Q134 120 124 120H76Q66 120 68 110L90 72Z",
            fill(GREEN, "M60 86Q80 80 100 86T140 84V122H60Z"),
        ),
        black("M85 40H115V48H85Z") + fill(BILE, ring(92, 104, 5) + ring(110, 96, 3) + ring(114, 110, 4)),
        ink(GREEN, ring(100, 70, 3) + ring(104, 31, 4.5) + ring(116, 24, 3)),
        fill(
            GREEN,
            grid(34, 132, (12, 9), (3, 1), (17, 0)) + grid(120, 132, (12, 9), (3, 1), (17, 0)) + "M92 132h16v24h-16z",
        ),
    ),
    "hospital": place(
        GREEN_SKY,
        black("M22 157V100H66V72H134V100H178V157Z") + ink(BLOOD, ring(100, 64, 24)),
        line(NIGHT, 4, ring(100, 64, 24)) + fill(BONE, "M94 47h12v11h11v12h-11v11h-12v-11h-11v-12h11z"),
        fill(ASH, grid(30, 108, (7, 8), (3, 3), (12, 14)) + grid(139, 108, (7, 8), (3, 3), (12, 14))),
        fill(AMBER, grid(75, 96, (8, 8), (4, 2), (14, 14)) + "M42 122h7v8h-7zM151 108h7v8h-7zM163 136h7v8h-7z"),
        fill(BLOOD, "M78 128H122L126 134H74Z") + fill(BONE, "M87 137h12v19h-12zM101 137h12v19h-12z"),
    ),
    "mall": place(
        HARVEST_SKY,
        black("M8 157V112H26V102H58A42 42 0 0 1 142 102H174V112H192V157Z"),
        fill(BONE, "M66 104A34 36 0 0 1 134 104Z")
        + line(NIGHT, 1.8, "M100 104V66M100 104L76 76M100 104L124 76M80 104A20 21 0 0 1 120 104"),
        line(NIGHT, 2, "M40 102V72M160 102V72") + fill(BLOOD, "M41 72l16 5-16 6zM161 72l16 5-16 6z"),
        fill(AMBER, grid(16, 134, (14, 18), (3, 1), (18, 0)) + grid(134, 134, (14, 18), (3, 1), (18, 0))),
        line(BONE, 8, "M18 126H62M138 126H182") + dashes(BLOOD, 8, "6 6", "M14 126H66M134 126H186"),
        ink(BLOOD, "M80 114H120L124 154H76Z")
        + line(NIGHT, 7, "M90 122Q88 98 100 98T110 122")
        + line(BONE, 3, "M90 122Q88 98 100 98T110 122"),
        fill(BONE, star(100, 138, 11, 5)),
        walker=160,
    ),
    "police-station": place(
        RED_SKY,
        black("M30 157V92H26V86H70V72H130V86H174V92H170V157Z"),
        line(NIGHT, 7, _SHIELD) + fill(AMBER, _SHIELD) + black(star(100, 68, 17, 7)),
        fill(AMBER, grid(40, 100, (12, 15), (2, 1), (18, 0)) + grid(130, 100, (12, 15), (2, 1), (18, 0))),
        faint(0.6, fill(BLOOD, "M100 118L30 118 44 138ZM100 118L170 118 156 138Z")),
        ink(BLOOD, "M90 113h10v8h-10z") + ink(BONE, "M100 113h10v8h-10z"),
        ink(BONE, "M52 152V139L72 135 82 121H118L130 135 150 140V152Z")
        + black("M85 124H99V134H78ZM102 124H116L125 134H102Z"),
        fill(SOOT, "M53 140L76 136V151H53ZM126 136L149 141V151H126Z") + fill(AMBER, star(100, 143, 6, 3)),
        ink(STONE, ring(70, 151, 6) + ring(132, 151, 6)),
    ),
    "school": place(
        GREEN_SKY,
        black("M20 157V104L30 92H70L84 78V58H80L100 38 120 58H116V78L130 92H170L180 104V157Z"),
        disc(BONE, 100, 72, 11) + line(NIGHT, 2, "M100 64V72L106 75"),
        line(NIGHT, 2, "M154 94V58") + fill(BLOOD, "M155 58h20l-5 6 5 6h-20z"),
        fill(ASH, grid(30, 102, (10, 11), (8, 1), (18.5, 0))),
        ink(AMBER, "M48 152V124Q48 118 54 118H130L136 134 152 137V152Z"),
        black(grid(54, 123, (11, 10), (5, 1), (15, 0))) + line(NIGHT, 1.5, "M48 138H134M48 143H150"),
        disc(NIGHT, 70, 152, 9) + disc(NIGHT, 132, 152, 9) + fill(STONE, ring(70, 152, 4) + ring(132, 152, 4)),
        walker=170,
    ),
    "stadium": place(
        RED_SKY,
        at(
            100,
            0,
            both(
                faint(0.55, fill(AMBER, "M44 52L66 58 30 110-24 104Z")),
                line(NIGHT, 4, "M58 110V58"),
                black("M42 40L74 44V62L42 58Z"),
                dots(BONE, 5.5, 9, "M49 47l20 2M49 55l20 2"),
            ),
        ),
        black("M14 100Q100 72 186 100L174 157H26Z"),
        fill(GORE, ring(100, 104, 76, 13)) + fill(GREEN, ring(100, 110, 50, 7)),
        line(BONE, 2, "M20 108Q100 134 180 108"),
        dashes(AMBER, 10, "6 6", "M28 124Q100 146 172 124") + dashes(ASH, 10, "6 6", "M32 142Q100 158 168 142"),
        line(NIGHT, 7, "M100 110V88M84 62V88H116V62") + line(AMBER, 3, "M100 110V88M84 62V88H116V62"),
    ),
    "subway": place(
        GREEN_SKY,
        black("M0 157V96H18V80H34V110H166V70H184V100H200V157Z") + black("M40 157V112A60 58 0 0 1 160 112V157Z"),
        dashes(ASH, 8, "11 2", "M48 157V112A52 50 0 0 1 152 112V157"),
        ink(SAND, "M68 148V98Q68 82 84 82H116Q132 82 132 98V148Z") + fill(BLOOD, "M69 124H131V140H69Z"),
        ink(AMBER, "M75 94h22v24h-22zM103 94h22v24h-22z"),
        black("M106 118l3-7h2q-4-11 3-11t3 11h3l3 7z") + ink(BONE, ring(80, 132, 5) + ring(120, 132, 5)),
        line(STONE, 3, "M84 149l-4 7M116 149l4 7"),
        ink(BLOOD, "M100 28L124 50 100 72 76 50Z") + line(BONE, 3.5, "M91 58V43L100 54 109 43V58"),
    ),
    "diner": place(
        HARVEST_SKY,
        black("M18 157V122Q18 104 36 104H164Q182 104 182 122V157ZM86 104V88H90V104ZM110 104V88H114V104Z"),
        ink(BONE, "M74 56H122Q122 84 106 88H90Q74 84 74 56ZM68 88H130L124 94H74Z")
        + line(NIGHT, 4, "M122 62Q138 60 134 72Q130 80 116 78"),
        fill(BLOOD, "M76 64H120L118 71H78Z")
        + line(NIGHT, 3, "M88 50q-5-6 0-10t0-10M100 50q-5-6 0-10t0-10M112 50q-5-6 0-10t0-10"),
        line(BLOOD, 4, "M30 112H170"),
        fill(
            GOLD,
            grid(28, 119, (16, 17), (3, 1), (20, 0)) + grid(116, 119, (16, 17), (3, 1), (20, 0)) + "M91 119h18v37h-18z",
        ),
        dashes(BONE, 4, "4 4", "M24 144H86M116 144H178M28 148H86M120 148H178") + at(99, 158, WALKERS[1], size=0.34),
    ),
    "cinema": place(
        RED_SKY,
        black("M40 157V84H58V74H142V84H160V157Z"),
        disc(NIGHT, 100, 62, 29)
        + disc(AMBER, 100, 62, 25)
        + dots(NIGHT, 12, 17.6, ring(100, 62, 14))
        + disc(NIGHT, 100, 62, 3),
        ink(BLOOD, "M28 96L100 90 172 96V124L100 128 28 124Z")
        + fill(BONE, "M38 103L100 99 162 103V117L100 119 38 117Z"),
        dots(GOLD, 3, 7, "M33 99L100 94 168 99M33 121L100 124 168 121"),
        dashes(NIGHT, 4, "5 2 3 2 6 5", "M52 106H150M62 113H140"),
        fill(AMBER, grid(78, 134, (13, 22), (3, 1), (15.5, 0))) + fill(GREEN, "M50 133h16v19h-16zM134 133h16v19h-16z"),
        walker=170,
    ),
    "library": place(
        SWAMP_SKY,
        black("M24 157V150H32V144H38V98H30V90L100 62 170 90V98H162V144H168V150H176V157Z"),
        fill(SAND, grid(46, 104, (9, 38), (6, 1), (19.8, 0))) + line(STONE, 2, "M38 99H162M36 146H164M30 152H170"),
        fill(AMBER, "M94 142V118Q100 110 106 118V142Z"),
        at(
            100,
            0,
            both(
                ink(GORE, "M0 90L40 86V50H0Z"),
                ink(BONE, "M0 86Q16 76 35 81V43Q14 38 0 50Z"),
                line(NIGHT, 1.6, "M7 56Q16 50 28 51M7 65Q16 59 28 60M7 74Q16 68 28 69"),
            ),
        ),
    ),
    "supermarket": place(
        GREEN_SKY,
        black("M12 157V106H62V96H138V106H188V157Z"),
        ink(BLOOD, "M62 44H138V98H62Z") + line(NIGHT, 4, "M62 44H138V98H62Z") + at(100, 69, _CART, size=1.12),
        fill(
            GOLD,
            grid(22, 126, (26, 24), (2, 1), (30, 0))
            + grid(122, 126, (26, 24), (2, 1), (30, 0))
            + "M86 126h13v30h-13zM101 126h13v30h-13z",
        ),
        dashes(OLIVE, 5, "4 2", "M24 133H78M24 143H78M124 133H178M124 143H178"),
        fill(BONE, "M14 111H186V123H14Z") + dashes(BLOOD, 12, "10 8", "M14 117H186"),
        walker=160,
    ),
    "motel": place(
        HARVEST_SKY,
        black("M70 157V116H62L78 100H200V157ZM54 157V110H60V157Z"),
        ink(NIGHT, "M40 30H76L72 118H44Z") + line(BLOOD, 2, "M43 33H73L69 115H47Z") + at(54, 39, sign("MOTEL", BONE)),
        line(NIGHT, 12, "M78 44Q110 44 108 76")
        + ink(BLOOD, "M96 74H120L108 92Z")
        + line(BLOOD, 8, "M80 44Q110 44 108 76")
        + dots(BONE, 3.5, 8, "M82 44Q110 44 108 82"),
        fill(GORE, grid(80, 126, (12, 30), (4, 1), (32, 0))) + fill(AMBER, grid(96, 128, (11, 12), (3, 1), (32, 0))),
        line(STONE, 2, "M68 118H200"),
    ),
    "factory": place(
        HARVEST_SKY,
        fill(
            SOOT,
            "M118 50Q108 34 126 30Q132 14 152 20Q170 6 200 12V40Q180 46 166 38Q156 48 150 58L142 56Q140 42 128 50Z",
        ),
        black("M20 157V112L48 92V112L78 92V112L108 92V112H112L116 50H130L134 112H138L141 60H153L156 112H180V157Z"),
        fill(BLOOD, "M116 58h14v6h-14zM115 71h16v6h-16zM141 68h12v6h-12z"),
        fill(AMBER, grid(30, 122, (8, 8), (7, 2), (11, 11))),
        dashes(STONE, 8, "5 4.4", ring(144, 134, 12)) + line(STONE, 6, ring(144, 134, 8)),
    ),
}
FALLBACK = place(
    GREEN_SKY,
    black("M0 157V120H20V96H44V112H54V72H76V104H84V58H96V40H99V58H112V92H122V78L146 68V110H156V94H180V124H200V157Z"),
    fill(
        AMBER,
        grid(90, 68, (5, 7), (2, 4), (11, 16))
        + grid(60, 82, (4, 6), (1, 3), (0, 18))
        + grid(128, 88, (4, 6), (2, 2), (9, 22)),
    ),
)
