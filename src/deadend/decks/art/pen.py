"""The strokes of a drawn picture. Each returns SVG, so that a picture is its parts listed from back to front."""

from math import cos, sin, tau

from deadend.decks.look import BONE, NIGHT, luminance, mixed

# Capitals and digits as strokes, 6 wide and 10 high. A picture in an <img> cannot use the page's fonts.
_LETTERS = {
    "A": "M0 10L3 0 6 10M1 7H5",
    "B": "M0 0V10H3C7 10 7 5 3 5H0H3C6.4 5 6.4 0 3 0Z",
    "C": "M6 2C5-1 0-1 0 3V7C0 11 5 11 6 8",
    "D": "M0 0V10H2Q6 10 6 6V4Q6 0 2 0Z",
    "E": "M6 0H0V10H6M0 5H4.5",
    "F": "M6 0H0V10M0 5H4.5",
    "G": "M6 2C5-1 0-1 0 3V7C0 11 6 11 6 7V5.6H3.6",
    "H": "M0 0V10M6 0V10M0 5H6",
    "I": "M1 0H5M3 0V10M1 10H5",
    "J": "M2 0H6V7C6 11 0 11 0 7.5",
    "K": "M0 0V10M6 0L0 6M2.4 4L6 10",
    "L": "M0 0V10H6",
    "M": "M-.5 10V0L3 6 6.5 0V10",
    "N": "M0 10V0L6 10V0",
    "O": "M0 3C0-1 6-1 6 3V7C6 11 0 11 0 7Z",
    "P": "M0 10V0H3C7 0 7 5.6 3 5.6H0",
    "Q": "M0 3C0-1 6-1 6 3V7C6 11 0 11 0 7ZM3.5 7L6.4 10.6",
    "R": "M0 10V0H3C7 0 7 5.4 3 5.4H0M3 5.4L6 10",
    "S": "M5.8 1.6C4.5-1 0-.5 0 2.5S6 4.5 6 7.5 1 11 0 8.2",
    "T": "M0 0H6M3 0V10",
    "U": "M0 0V7C0 11 6 11 6 7V0",
    "V": "M0 0L3 10 6 0",
    "W": "M-.8 0L1 10 3 4 5 10 6.8 0",
    "X": "M0 0L6 10M6 0L0 10",
    "Y": "M0 0L3 5.5 6 0M3 5.5V10",
    "Z": "M0 0H6L0 10H6",
    "0": "M.5 3C.5-1 5.5-1 5.5 3V7C5.5 11 .5 11 .5 7Z",
    "1": "M1 2L3.5 0V10",
    "2": "M0 2.5C0-1 6-1 6 2.7Q6 5 0 10H6",
    "3": "M.3 0H5.7L2.5 4C7.5 4 7 10 3 10Q1 10 0 8.5",
    "4": "M4.5 10V0L0 7H6",
    "5": "M5.5 0H1L.5 4.4C7.5 2 7.5 10 3 10Q1 10 0 8.5",
    "6": "M4.5 0Q0 2 0 7C0 11 6 11 6 7S0 3 0 7",
    "7": "M0 0H6L2 10",
    "8": "M3 4.6C-.5 4.6-.5 0 3 0S6.5 4.6 3 4.6C-1 4.6-1 10 3 10S7 4.6 3 4.6",
    "9": "M1.5 10Q6 8 6 3C6-1 0-1 0 3S6 7 6 3",
}
_RUNE = ("M3 3L0 0", "M3 3L6 0", "M3 7L0 10", "M3 7L6 10", "M0 5H6", "M3 0L6 3", "M3 10L0 7", "M0 3V7", "M6 3V7")


def picture(width: int, height: int, *parts: str) -> bytes:
    style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {style}>'
    return f"{head}{''.join(parts)}</svg>".encode()


def darker(colour: str, share: float) -> str:
    return mixed(colour, NIGHT, share)


def lighter(colour: str, share: float) -> str:
    return mixed(colour, "#fffaf0", share)


def vivid(colour: str) -> str:
    """Returns the colour, made light enough to show inside a black outline."""
    return colour if luminance(colour) > 0.3 else vivid(mixed(colour, BONE, 0.12))


def fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def line(colour: str, width: float, path: str) -> str:
    return f'<path stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def outlined(colour: str, path: str, width: float = 4) -> str:
    return f'<path fill="{colour}" stroke="{NIGHT}" stroke-width="{width}" d="{path}"/>'


def at(x: float, y: float, *parts: str, size: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({size:.3g}) rotate({turn:g})">{"".join(parts)}</g>'


def circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g} {y:g}" + "".join(f"a{radius:g} {radius:g} 0 1 0 {2 * way * radius:g} 0" for way in (1, -1))


def star(points: int, outer: float, inner: float) -> str:
    """Returns the path of a star around the origin, with a point at the top."""
    corners = (_polar(inner if n % 2 else outer, n / points / 2) for n in range(2 * points))
    return f"M{' '.join(corners)}Z"


def rays(count: int, length: float) -> str:
    return "".join(f"M0 0 {_polar(length, n / count)} {_polar(length, (n + 0.5) / count)}Z" for n in range(count))


def _polar(radius: float, turns: float) -> str:
    return f"{radius * sin(tau * turns):.1f} {-radius * cos(tau * turns):.1f}"


def inked(shape: str, colour: str, shade: str) -> str:
    """Returns an icon, 128 wide around the origin, with an outline and a shadow. A picture can hold only one."""
    tones = f'<stop offset=".3" stop-color="{colour}"/><stop offset="1" stop-color="{shade}"/>'
    known = (
        f'<defs><path id="icon" d="{shape}"/><linearGradient id="lit" x2=".4" y2="1">{tones}</linearGradient></defs>'
    )
    return known + _shadow(2, 3) + _shadow(0, 0) + at(-64, -64, '<use href="#icon" fill="url(#lit)"/>', size=0.25)


def _shadow(x: float, y: float) -> str:
    """Returns the outline of the picture's icon, filled with black."""
    return at(x - 64, y - 64, f'<use href="#icon" fill="{NIGHT}" stroke="{NIGHT}" stroke-width="34"/>', size=0.25)


def monogram(letters: str, seed: int, colour: str, outline: str = NIGHT) -> str:
    """Returns up to two letters, 80 high around the origin. With none, it is a rune that follows from the seed."""
    rune = "M3 0V10" + "".join(stroke for n, stroke in enumerate(_RUNE) if (seed * 37 + 21) >> n & 1)
    paths = [_LETTERS[letter] for letter in letters] or [rune]
    layers = ((outline, 3.3, 0.4), (outline, 3.3, 0), (colour, 2, 0))
    strokes = (
        at(9.4 * n + 1.7 - 4.7 * len(paths) + drop, drop - 5, line(ink, width, path))
        for ink, width, drop in layers
        for n, path in enumerate(paths)
    )
    return at(0, 0, *strokes, size=7.4 - len(paths))
