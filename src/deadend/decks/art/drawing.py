"""Draws a card's face, a back or a poster. A picture's name holds all that it is drawn from, so nothing is stored."""

import re
from typing import NamedTuple

from deadend.decks.art.figures import creature, person
from deadend.decks.art.icons import icon_shapes
from deadend.decks.art.pen import (
    at,
    circle,
    darker,
    fill,
    inked,
    lighter,
    line,
    monogram,
    outlined,
    picture,
    rays,
    star,
    vivid,
)
from deadend.decks.look import BONE, NIGHT, OUR_COLOURS, luminance, mixed

DRAWN = "drawn/"
# Each style, with its main colour and its second one.
STYLES = {
    "character": ("heroes", "places"),
    "fallen": ("enemies", "enemies"),
    "zombie": ("enemies", "enemies"),
    "extra-zombie": ("danger", "enemies"),
    "horde": ("enemies", "danger"),
    "location": ("places", "heroes"),
    "escape": ("heroes", "places"),
    "weapon": ("danger", "heroes"),
    "vaccine": ("heroes", "places"),
    "event": ("places", "heroes"),
    "harm": ("danger", "heroes"),
    "perk": ("heroes", "danger"),
    "back-main": ("danger", "heroes"),
    "back-location": ("places", "heroes"),
    "back-escape": ("heroes", "places"),
    "back-perk": ("heroes", "danger"),
    "back-horde": ("enemies", "enemies"),
    "poster-cover": ("danger", "heroes"),
    "poster-camp": ("places", "heroes"),
    "poster-stand": ("enemies", "enemies"),
    "poster-finale": ("danger", "enemies"),
    "poster-won": ("heroes", "places"),
    "poster-lost": ("danger", "enemies"),
}
SEEDS = 480
_COLOUR = "([0-9a-f]{6})"
_NAME = re.compile(rf"{DRAWN}([a-z-]+)\.{_COLOUR}{_COLOUR}_(\d)_(\d{{1,3}})_([A-Z0-9]{{0,2}})_([a-z0-9-]*)\.svg")
_ACROSS = range(-120, 121, 30)
PATTERNS = (
    rays(14, 150),
    "".join(f"M{x - 110} 110l220-220h14l-220 220Z" for x in range(-210, 211, 30)),
    "".join(f"M{x} {y - 15}l11 15-11 15-11-15Z" for x in _ACROSS for y in _ACROSS),
    "".join(f"M-110 {y - 30}L0 {y + 14} 110 {y - 30}v14L0 {y + 28}-110 {y - 16}Z" for y in _ACROSS),
    "".join(circle(x + y % 60 / 2, y, 7) for x in _ACROSS for y in _ACROSS),
    rays(28, 150),
)
_HALOS = (circle(0, 0, 74), star(3, 82, 82), "M-68 110V-10a68 68 0 0 1 136 0V110Z", star(2, 94, 94), star(12, 80, 70))
_HILLS = (
    "M-100 44Q-60 22-10 46T100 34V100H-100Z",
    "M-100 46L-76 12-50 42-30 30 0 52 40 34 58 44 82 8 100 34V100H-100Z",
    "M-100 30Q-50 60 10 44T100 50V100H-100Z",
    "M-100 26H-78L-68 48H54L62 20H86L92 40H100V100H-100Z",
)
_GLARE = "M-14-4L-3 1Q-11 6-14-4ZM14-4L3 1Q11 6 14-4Z"


class Drawing(NamedTuple):
    style: str
    main: str  # a colour, as #rrggbb
    second: str
    pattern: int = 0
    seed: int = 0
    letters: str = ""
    icon: str = ""

    @property
    def name(self) -> str:
        """Its name for `picture_content`. static/worker.js knows by the end of it whether it has an icon."""
        colours = self.main[1:] + self.second[1:]
        return f"{DRAWN}{self.style}.{colours}_{self.pattern}_{self.seed}_{self.letters}_{self.icon}.svg"


def drawing_called(name: str) -> Drawing | None:
    """Returns the drawing for a name, which may come from an address."""
    if not (found := _NAME.fullmatch(name)) or found[1] not in STYLES:
        return None
    return Drawing(found[1], f"#{found[2]}", f"#{found[3]}", int(found[4]), int(found[5]), found[6], found[7])


def draw(it: Drawing) -> bytes:
    shape = icon_shapes().get(it.icon, "") if it.icon else ""
    kind, _, which = it.style.partition("-")
    if kind == "back":
        return picture(126, 176, *_back(it, which, shape))
    if kind == "poster":
        return picture(1600, 600, *_poster(it, which, shape))
    return picture(200, 200, at(100, 100, *_scene(it), at(0, 2, _subject(it, shape))))


def _ground(colour: str, pattern: str) -> str:
    tint = darker(colour, 0.11) if luminance(colour) > 0.08 else lighter(colour, 0.06)
    return fill(colour, "M-100-100H100V100H-100Z") + fill(tint, pattern)


def _scene(it: Drawing) -> list[str]:
    """Returns what lies behind a card's subject, by which its type is told at a glance."""
    main, pattern, halo = it.main, PATTERNS[it.pattern % len(PATTERNS)], _HALOS[it.seed % len(_HALOS)]
    hills = _HILLS[it.seed % len(_HILLS)]
    match it.style:
        case "character":
            return [_ground(main, pattern), fill(BONE, halo), at(0, 0, fill(darker(it.second, 0.25), halo), size=0.93)]
        case "fallen":
            return [_ground(darker(main, 0.82), pattern), line(darker(main, 0.3), 4, halo)]
        case "zombie":
            return [_ground(darker(main, 0.7), pattern), fill(lighter(main, 0.8), halo)]
        case "extra-zombie":
            return [_ground(main, pattern), fill(lighter(it.second, 0.8), halo)]
        case "horde":
            return [_ground(darker(main, 0.82), pattern), fill(it.second, star(16, 92, 72))]
        case "location":
            sun = circle(it.seed % 3 * 34 - 34, -26, 52)
            far = at(0, -14, fill(darker(main, 0.35), _HILLS[(it.seed + 1) % len(_HILLS)]))
            return [_ground(main, pattern), fill(lighter(it.second, 0.3), sun), far, fill(darker(main, 0.75), hills)]
        case "escape":
            land = fill(darker(it.second, 0.3), "M-100 40H100V100H-100Z") + fill(BONE, "M-8 40H8L64 100H-64Z")
            return [at(0, 40, _ground(main, ""), size=1.5), at(0, 40, _dawn(main)), land]
        case "harm":
            return [_ground(main, pattern), fill(darker(main, 0.6), star(9 + it.seed % 4, 96, 62))]
        case "event":
            return [_ground(BONE, pattern), fill(main, star(9 + it.seed % 4, 96, 62))]
        case "perk":
            ribbons = outlined(it.second, "M-46 30L-70 96-44 88-28 108 0 40 28 108 44 88 70 96 46 30Z", 3)
            medal = outlined(main, star(20, 82, 73), 3) + fill(darker(it.second, 0.45), circle(0, 0, 65))
            return [_ground(lighter(main, 0.65), pattern), ribbons, medal]
    return [_ground(BONE, pattern), fill(main, halo)]


def _dawn(colour: str) -> str:
    return fill(lighter(colour, 0.3), rays(16, 180)) + fill(lighter(colour, 0.8), circle(0, 0, 58))


def _subject(it: Drawing, shape: str) -> str:
    """Returns the icon or, without one, a figure or the initials. Initials also tell apart two cards with one icon."""
    is_foe = it.style in ("zombie", "extra-zombie", "horde")
    hue = vivid(it.second if it.style == "extra-zombie" else it.main)
    if shape:
        tones = (lighter(hue, 0.25), hue) if is_foe else ("#fffaf0", mixed(BONE, vivid(it.second), 0.45))
        if it.style == "character":
            tones = ("#fffaf0", lighter(hue, 0.4))
        figure = inked(shape, *((lighter(hue, 0.8), darker(hue, 0.2)) if it.style == "fallen" else tones))
        figure = at(0, 0, figure, size=0.86 if it.style == "perk" else 1.1)
    elif it.style in ("character", "fallen"):
        pallor = mixed(hue, "#d8dce0", 0.75) if it.style == "fallen" else ""
        cloth = (hue, BONE, darker(hue, 0.55))[it.seed % 3]
        figure = person(it.seed, darker(hue, 0.5) if pallor else cloth, pallor)
    elif is_foe:
        figure = creature(it.seed, hue)
    else:
        return monogram(it.letters, it.seed, "#fffaf0")
    figure = at(0, 0, figure, turn=-10 if it.style == "fallen" else 0)
    if it.letters:
        seal = outlined(BONE, circle(0, 0, 21), 3) + at(0, 0, monogram(it.letters, 0, NIGHT, BONE), size=0.26)
        figure += at(-62, -56, seal)
    return figure


def _back(it: Drawing, pile: str, shape: str) -> list[str]:
    ground = {"perk": lighter(it.main, 0.65), "horde": darker(it.main, 0.75)}.get(pile, darker(it.main, 0.15))
    trim = NIGHT if luminance(ground) > 0.3 else BONE
    if shape:
        emblem = at(0, 0, inked(shape, lighter(it.second, 0.6), vivid(it.second)), size=0.5)
    elif pile == "location":
        emblem = fill(vivid(it.second), circle(12, -14, 13)) + outlined(BONE, "M-32 20L-12-18 2 6 12-4 32 20Z", 3)
    elif pile == "escape":
        emblem = fill(vivid(it.main), "M-22 28V-8a22 22 0 0 1 44 0V28Z") + fill(NIGHT, "M-14 1H0V-9L15 6 0 21V11H-14Z")
    elif pile == "horde":
        emblem = "".join(at(0, y, fill(vivid(it.main), _GLARE), size=size) for y, size in ((-22, 1), (0, 2), (22, 1)))
    else:
        emblem = fill(vivid(it.main), star(5, 34, 14)) if pile == "perk" else fill(vivid(it.second), star(8, 35, 13))
    frame = "M-47-81H47L56-72V72L47 81H-47L-56 72V-72Z"
    return [
        at(
            63,
            88,
            _ground(ground, PATTERNS[2 if pile == "main" else 0]),
            f'<path fill="{NIGHT}" fill-rule="evenodd" d="M-70-95H70V95H-70Z{frame}"/>',
            line(BONE, 1.5, frame),
            *(at(0, y, fill(trim, star(4, 9, 3))) for y in (-64, 64)),
            fill(NIGHT, circle(0, 0, 49)),
            line(BONE, 1.5, circle(0, 0, 45)),
            emblem,
        )
    ]


def _poster(it: Drawing, which: str, shape: str) -> list[str]:
    sky = darker(it.main, {"won": 0, "cover": 0.2, "finale": 0.3, "lost": 0.75}.get(which, 0.6))
    sun = {"cover": vivid(it.second), "lost": darker(it.main, 0.15)}.get(which, lighter(it.main, 0.8))
    height, land = {"won": 400, "lost": 430, "camp": 230}.get(which, 280), it.second if which == "won" else sky
    parts = [at(800, height, _ground(sky, "" if which == "camp" else rays(22, 150)), size=9)]
    parts.append(fill(sun, circle(800, height, 110 if which == "camp" else 220)))
    if which == "camp":
        parts += (at(n * 367 % 1600, n * 131 % 330, fill(sun, star(4, 5 + n % 3 * 3, 2))) for n in range(1, 40))
    for row, (hills, dark) in enumerate(((_HILLS[1], 0.4), (_HILLS[0], 0.65), (_HILLS[2], 0.88))):
        ridge = f'<g transform="scale(8 {3.4 - 0.7 * row:.1f})">{fill(darker(land, dark), hills)}</g>'
        parts.append(at(800, 290 + 80 * row, ridge))
    if which in ("stand", "finale", "lost"):
        glare = fill(vivid(it.second), _GLARE)
        parts += (at(n * 263 % 1560 + 20, 480 + n * 47 % 105, glare, size=1.6 + n % 3 / 2) for n in range(18))
    if which == "camp":
        flame = "M0-50Q30-20 24 0T0 20-24 0Q-26-14-14-26Q-10-12-4-16Q-10-32 0-50Z"
        fire = fill(OUR_COLOURS["heroes"], flame) + at(0, 9, fill(BONE, flame), size=0.45)
        parts.append(at(800, 520, line(NIGHT, 9, "M-34 28L34 16M34 28L-34 16"), fire, size=1.6))
    if shape:
        tones = ("#fffaf0", lighter(it.second, 0.5)) if which == "cover" else (vivid(it.second), darker(it.second, 0.4))
        parts.append(at(800, height + 10, inked(shape, *tones), size=2.7))
    return parts
