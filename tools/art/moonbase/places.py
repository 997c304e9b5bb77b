"""The base, module by module, under the Earth. Everything stands on y = 156."""

from ..backdrops import halftone, wash
from ..palette import AMBER, BLOOD, BONE, GOLD, GORE, GREEN, NIGHT, OLIVE, WINE
from ..pen import at, black, both, dashes, disc, dots, fill, grid, ink, line, picture, ring, solid, star, tube
from .machines import CLAW, SENTRY
from .sky import CHROME, COBALT, ICE, IRON, NAVY, SLATE, STEEL, TEAL, VOID, earth, ground, stars
from .vehicles import ROCKET

_CALM = (VOID, COBALT)
_DAWN = (NAVY, TEAL)
_ALARM = (WINE, GORE)
_DOME = "M28 156Q28 72 100 72T172 156Z"


def _place(sky: tuple[str, str], *parts: str, globe: tuple[int, int, int] = (100, 84, 62), sentry: int = 66) -> str:
    return picture(
        wash(sky[0]),
        halftone(sky[1], 156, -5, rows=11),
        stars(),
        earth(*globe),
        *parts,
        ground(),
        at(sentry, 190, SENTRY, size=0.38),
    )


def _door(x: int) -> str:
    return ink(AMBER, f"M{x - 9} 156V140Q{x} 128 {x + 9} 140V156Z")


def _panel(x: int, y: int, size: float) -> str:
    cells = solid(
        COBALT, "M-22-30H36L24 10H-34Z", line(ICE, 1.3, "M-26-17H34M-30-3H30M-8-30l-12 40M7-30l-12 40M22-30l-12 40")
    )
    return at(x, y, line(NIGHT, 6, "M0 0V70"), cells, line(NIGHT, 3.5, "M-22-30H36L24 10H-34Z"), size=size)


def _shard(x: int, height: int, turn: int) -> str:
    d = f"M-9 6V{14 - height}L0 {-height} 9 {14 - height}V6Z"
    return at(x, 156, solid(ICE, d, fill(TEAL, f"M1 {-height}H12V8H1Z")), turn=turn)


_SMALL_EARTH = (42, 46, 24)
PICTURES = {
    "greenhouse": _place(
        _CALM,
        solid(
            GOLD,
            _DOME,
            line(NIGHT, 5, "M100 156V108M62 156V128M140 156V124"),
            ink(GREEN, star(100, 106, 27, 18, 9) + star(60, 128, 19, 12, 8)) + ink(OLIVE, star(141, 124, 21, 13, 8)),
            fill(
                BLOOD,
                ring(92, 102, 4) + ring(108, 112, 4) + ring(106, 96, 3.5) + ring(143, 122, 4) + ring(58, 126, 3.5),
            ),
            line(NIGHT, 1.6, "M100 72Q70 90 72 156M100 72Q130 90 128 156M44 100Q100 86 156 100"),
        ),
        line(NIGHT, 4, _DOME) + black("M22 144H178V157H22ZM90 66H110V74H90Z"),
        globe=_SMALL_EARTH,
    ),
    "observatory": _place(
        _CALM,
        at(104, 100, ink(GOLD, "M-10 0V-56H10V0Z"), ink(BLOOD, "M-14-52V-72H14V-52Z"), turn=42),
        solid(
            CHROME,
            "M48 120Q48 68 98 68T148 120Z",
            fill(STEEL, "M120 60Q134 90 130 122H150V60Z"),
            black("M100 66L118 70Q130 90 126 120H108Q112 88 100 66Z"),
        ),
        at(116, 87, ink(GOLD, "M-9 8V-30H9V8Z"), turn=42),
        black("M42 118H154V126H148V157H48V126H42Z") + _door(98) + fill(AMBER, ring(66, 138, 5) + ring(130, 138, 5)),
        globe=_SMALL_EARTH,
        sentry=138,
    ),
    "antenna": _place(
        _DAWN,
        line(NIGHT, 4.5, "M70 156L92 100 114 156M78 136H106L84 120H100M78 136L114 156"),
        at(
            94,
            96,
            line(NIGHT, 3, "M-36-22L0-58 36-22M0-22V-58"),
            solid(
                CHROME,
                "M-58-22H58Q46 14 0 14T-58-22Z",
                fill(STEEL, "M30-24Q26 6-10 16H60V-24Z"),
                line(IRON, 1.5, "M-30-22Q-24 4 0 14M-50-6H50"),
            ),
            ink(BLOOD, ring(0, -58, 6)) + line(GOLD, 3, "M-12-68Q0-78 12-68M-20-77Q0-94 20-77"),
            turn=32,
        ),
        black("M128 157V134H176V157Z") + fill(AMBER, grid(135, 141, (8, 7), (3, 1), (13, 0))),
        globe=(36, 36, 18),
    ),
    "reactor": _place(
        _ALARM,
        at(100, 0, both(black("M44 157Q56 120 52 92H76Q72 120 86 157Z"), line(BLOOD, 5, "M55 104H73"))),
        black("M66 157L76 124H124L134 157Z") + ink(SLATE, ring(100, 96, 42)) + disc(NIGHT, 100, 96, 36),
        at(
            100,
            96,
            *(at(0, 0, line(GOLD, 2.8, ring(0, 0, 30, 11)), turn=turn) for turn in (0, 60, 120)),
            disc(BLOOD, 0, 0, 6),
        ),
        fill(AMBER, grid(82, 143, (8, 7), (3, 1), (14, 0))),
        sentry=132,
    ),
    "hangar": _place(
        _DAWN,
        black("M14 157V122Q14 62 100 62T186 122V157Z") + fill(AMBER, "M44 157V120Q44 78 100 78T156 120V157Z"),
        fill(GOLD, "M94 78H106L140 157H60Z") + at(100, 124, ROCKET, size=0.46),
        dashes(GOLD, 5, "7 7", "M35 157V120Q35 70 100 70T165 120V157") + disc(BLOOD, 100, 58, 5),
        globe=(38, 40, 22),
    ),
    "mine": _place(
        _ALARM,
        line(NIGHT, 5, "M48 156L66 72H82L100 156M62 94H86L56 122H92L50 150M78 68L138 156"),
        line(NIGHT, 4, ring(74, 60, 18) + "M74 42V78M56 60H92M61 47L87 73M87 47L61 73"),
        ink(GOLD, "M122 126L130 112 140 116 150 106 160 116 168 114 174 126Z"),
        ink(BLOOD, "M116 124H180L172 148H124Z") + ink(SLATE, ring(134, 149, 7) + ring(162, 149, 7)),
        black("M14 157V134L30 124 46 134V157Z") + fill(AMBER, "M25 138h10v9h-10z"),
    ),
    "crater": _place(
        _CALM,
        solid(
            STEEL,
            "M0 157L20 142 36 112Q100 96 164 112L180 142 200 157Z",
            fill(IRON, "M130 120L146 157H200V100ZM50 120L36 157H52L60 124ZM92 126L88 157H100Z"),
        ),
        ink(CHROME, ring(100, 112, 65, 17)) + black(ring(100, 112, 56, 12)),
        fill(BLOOD, ring(78, 113, 2.6) + ring(86, 113, 2.6) + ring(114, 115, 2.6) + ring(122, 115, 2.6)),
        line(NIGHT, 3, "M158 110V70") + ink(BLOOD, "M158 70H184L178 79 184 88H158Z"),
        globe=(92, 58, 42),
    ),
    "canteen": _place(
        _DAWN,
        line(NIGHT, 5, "M58 130L46 156M142 130L154 156") + black("M88 130H112V157H88Z"),
        ink(BLOOD, "M20 116Q100 78 180 116Z") + black("M30 116H170L160 134H40Z"),
        fill(AMBER, grid(46, 120, (13, 9), (6, 1), (19, 0))) + tube(CHROME, 3, "M20 116H180"),
        tube(BONE, 4, "M120 66Q140 64 136 78Q132 86 116 86") + ink(BONE, "M76 60H124Q124 96 100 96T76 60Z"),
        line(BLOOD, 5, "M80 70H120") + line(NIGHT, 3, "M90 52q-6-7 0-12t0-12M108 52q-6-7 0-12t0-12"),
        sentry=134,
    ),
    "control-tower": _place(
        _CALM,
        black("M84 157L92 84H108L116 157ZM60 62H140L126 90H74ZM66 62Q100 38 134 62ZM36 157V138H164V157Z"),
        fill(AMBER, "M69 67H83L86 82H77ZM87 67H98V82H89ZM102 67H113L111 82H102ZM117 67H131L123 82H114Z"),
        line(NIGHT, 3, "M100 52V26M91 36H109") + ink(BLOOD, ring(100, 24, 5)) + dots(AMBER, 4, 11, "M100 98V134"),
        fill(AMBER, grid(44, 144, (9, 6), (3, 1), (14, 0)) + grid(119, 144, (9, 6), (3, 1), (14, 0))),
    ),
    "solar-farm": _place(
        _DAWN,
        fill(AMBER, star(138, 56, 46, 30, 12)) + disc(GOLD, 138, 56, 27),
        _panel(100, 104, 0.8) + _panel(44, 124, 1.05) + _panel(152, 126, 1.05),
        globe=(36, 40, 16),
        sentry=88,
    ),
    "ice-cave": _place(
        _CALM,
        solid(
            IRON,
            "M0 157L16 112 44 92 62 62 104 52 138 70 156 98 184 114 200 157Z",
            fill(SLATE, "M104 52L126 100 160 157H200V50Z"),
        ),
        black("M52 157L58 108 80 84H120L142 108 148 157Z"),
        ink(ICE, "M62 102L80 84H120L138 102 130 116 124 98 116 120 108 94 100 112 92 94 84 122 76 100 69 116Z"),
        _shard(30, 40, -24) + _shard(46, 58, -8) + _shard(172, 42, 22) + _shard(155, 62, 6),
        fill(BLOOD, ring(94, 134, 3.2) + ring(106, 134, 3.2)),
        globe=(34, 38, 20),
    ),
    "assembly-line": _place(
        _ALARM,
        black("M12 157V78L52 56V78L92 56V78L132 56V78H152V36H170V78H188V157Z"),
        fill(AMBER, "M22 90H178V142H22Z"),
        *(at(x, 140, SENTRY, size=0.56) for x in (42, 76)),
        at(112, 140, black("M-8 0V-28H8V0H2V-12H-2V0Z")),
        line(NIGHT, 5, "M160 90L150 104 132 100") + at(134, 100, CLAW, size=0.5, turn=-90),
        black("M107 96H119V106H107Z") + fill(BLOOD, "M109 99H117V102H109Z") + dots(STEEL, 6, 12, "M28 149H176"),
        fill(BONE, star(146, 124, 10, 3, 6)),
        sentry=138,
    ),
}
