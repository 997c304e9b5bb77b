"""SVG primitives. Each returns markup, so that a picture is its parts listed from back to front."""

import math
import re
import zlib

from .palette import NIGHT

Point = tuple[float, float]

# Keyed by content, so that ids cannot clash when several pictures are inlined in one page.
_DEFINITIONS: dict[str, str] = {}


def num(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def fill(colour: str, d: str) -> str:
    return f'<path fill="{colour}" d="{d}"/>'


def black(d: str) -> str:
    return fill(NIGHT, d)


def ink(colour: str, d: str) -> str:
    """A filled shape with the poster's black outline."""
    return f'<path fill="{colour}" stroke="{NIGHT}" d="{d}"/>'


def line(colour: str, width: float, d: str) -> str:
    return f'<path stroke="{colour}" stroke-width="{num(width)}" d="{d}"/>'


def dashes(colour: str, width: float, pattern: str, d: str) -> str:
    return line(colour, width, d).replace(" d=", f' stroke-linecap="butt" stroke-dasharray="{pattern}" d=')


def dots(colour: str, width: float, gap: float, d: str) -> str:
    return line(colour, width, d).replace(" d=", f' stroke-dasharray=".01 {num(gap)}" d=')


def tube(colour: str, width: float, d: str) -> str:
    """An outlined stroke."""
    return line(NIGHT, width + 4, d) + line(colour, width, d)


def ring(x: float, y: float, rx: float, ry: float = 0) -> str:
    """Path data for a circle or an ellipse."""
    arc = f"a{num(rx)} {num(ry or rx)} 0 1 0"
    return f"M{num(x - rx)} {num(y)}{arc} {num(2 * rx)} 0{arc} {num(-2 * rx)} 0Z"


def disc(colour: str, x: float, y: float, r: float) -> str:
    return f'<circle fill="{colour}" cx="{num(x)}" cy="{num(y)}" r="{num(r)}"/>'


def grid(x: int, y: int, size: Point, count: tuple[int, int], step: Point) -> str:
    """Path data for rows of windows."""
    pane = f"h{size[0]}v{size[1]}h-{size[0]}z"
    return "".join(f"M{x + i * step[0]} {y + j * step[1]}{pane}" for j in range(count[1]) for i in range(count[0]))


def polygon(points: list[Point]) -> str:
    return "M" + " ".join(f"{round(x)} {round(y)}" for x, y in points) + "Z"


def polar(x: float, y: float, r: float, turns: float) -> Point:
    """A point `turns` of a full circle clockwise from straight up."""
    return x + r * math.sin(turns * math.tau), y - r * math.cos(turns * math.tau)


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    return polygon([polar(x, y, inner if i % 2 else outer, i / points / 2) for i in range(points * 2)])


def at(x: float, y: float, *parts: str, size: float = 1, turn: float = 0, flip: bool = False) -> str:
    moves = [f"translate({num(x)} {num(y)})"] if x or y else []
    if turn:
        moves.append(f"rotate({num(turn)})")
    if flip or size != 1:
        moves.append(f"scale({num(-size)} {num(size)})" if flip else f"scale({num(size)})")
    return f'<g transform="{" ".join(moves)}">{"".join(parts)}</g>' if moves else "".join(parts)


def faint(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity}">{"".join(parts)}</g>'


def _define(tag: str, markup: str) -> str:
    key = f"{tag[0]}{zlib.crc32(markup.encode()):x}"
    _DEFINITIONS[key] = f'<{tag} id="{key}">{markup}</{tag}>'
    return key


def shared(*parts: str) -> str:
    """Parts that are written to the file once, however often they are drawn."""
    return f'<use href="#{_define("g", "".join(parts))}"/>'


def both(*parts: str) -> str:
    """The parts, and their mirror image about x = 0."""
    half = shared(*parts)
    return half + at(0, 0, half, flip=True)


def within(d: str, *parts: str) -> str:
    key = _define("clipPath", f'<path d="{d}"/>')
    return f'<g clip-path="url(#{key})">{"".join(parts)}</g>'


def solid(colour: str, d: str, *shading: str) -> str:
    """An outlined shape, with shading that stays inside it."""
    return fill(colour, d) + within(d, *shading) + line(NIGHT, 2, d)


def _definitions_for(markup: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for key in re.findall(r'(?:href="|url\()#(\w+)', markup):
        found |= _definitions_for(_DEFINITIONS[key]) | {key: _DEFINITIONS[key]}
    return found


def picture(*parts: str, width: int = 200, height: int = 200) -> str:
    """A whole SVG file."""
    body = within(f"M0 0H{width}V{height}H0Z", "\n".join(parts))
    definitions = "\n".join(_definitions_for(body).values())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none" stroke-width="2" '
        f'stroke-linecap="round" stroke-linejoin="round">\n<defs>{definitions}</defs>\n{body}\n</svg>\n'
    )
