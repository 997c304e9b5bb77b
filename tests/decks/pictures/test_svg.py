"""Drawings: made safe, made to print as they show, or warned of."""

import base64
import io
import re

import pytest
import typst
from PIL import Image

from deadend import load_deck
from deadend.base.errors import BadInput
from tests.decks.pictures.samples import SECRET, photo, prepared, warnings_of
from tests.decks.small import SVG, picture, write

SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SQUARE = '<rect class="a" width="9" height="9" {}/>'


def drawing(inside):
    return f'<svg {SPACES} viewBox="0 0 9 9"><circle r="4"/>{inside}</svg>'.encode()


def embedded(data, kind="image/png"):
    return f'<image width="9" height="9" xlink:href="data:{kind};base64,{base64.encodebytes(data).decode()}"/>'


def styled(css):
    return drawing(f"<style>{css}</style>" + SQUARE.format(""))


@pytest.mark.parametrize(
    "inside",
    [
        "<script>BAD()</script>",
        '<g onload="BAD()" ONCLICK="BAD()"/>',
        '<a xlink:href="javascript:BAD()"><path d="M0 0"/></a>',
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">BAD</p></foreignObject>',
        '<image href="BAD.png"/><use xlink:href="BAD.svg#a"/>',
        '<image href="data:image/svg+xml;base64,BAD="/>',
        '<style>@import "BAD.css"; a { fill: url(BAD.svg) }</style>',
        '<path style="fill: u\\72l(BAD.svg)" filter="URL( BAD.svg#a)"/>',
        '<set attributeName="href" to="BAD"/>',
        '<filter><feImage href="BAD.png"/></filter>',
    ],
)
def test_a_drawing_keeps_its_shapes_and_loses_whatever_runs_or_reaches_out(inside):
    safe = prepared(drawing(inside))
    assert b"BAD" not in safe
    assert b'<circle r="4"' in safe
    assert prepared(safe) == safe


DOUBLING = "".join(f'<g id="g{n}"><use href="#g{n + 1}"/><use href="#g{n + 1}"/></g>' for n in range(30))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"GIF89a", "not a PNG, JPEG"),
        (b"<html><svg/></html>", "not a PNG, JPEG"),
        (picture()[:40], "damaged"),
        (picture("JPEG")[:300], "damaged"),
        (SVG[:-3], "not valid XML"),
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "private.txt">]><svg>&a;</svg>', "declares XML entities"),
        (drawing(DOUBLING), "too intricate"),
        (drawing('<g id="a"><use href="#a"/></g>'), "too intricate"),
        (drawing("<g>" * 99 + "</g>" * 99), "too intricate"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_is_damaged_or_endless_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        prepared(data)


RED = {
    "img-png": drawing(embedded(picture(), "img/png")),
    "webp": drawing(embedded(picture("WEBP"), "image/webp")),
    "import": styled("@import url('a.css?w=4;7'); .a { fill: red }"),
    "media": styled("/* @me */ .a { fill: red } @media (prefers-color-scheme: dark) { g { x: 0 } .a { fill: blue } }"),
    "variable": styled(":root { --b: rgb(255, 0, 0); --a: var(--b) } .a { fill: var(--a, blue) }"),
    "inline": drawing(SQUARE.format('style="--a: red; fill: var(--a)"')),
    "fallback": drawing(SQUARE.format('fill="var(--none, red)"')),
    "light-dark": drawing(SQUARE.format('style="fill: light-dark(rgb(255, 0, 0), var(--dark, rgb(0, 0, 9)))"')),
    "zero-wide": drawing(SQUARE.format('fill="red"')).replace(b"viewBox", b'width="0" viewBox'),
    "illustrator": b'<!DOCTYPE svg [<!ENTITY st0 "fill:red">]>' + drawing(SQUARE.format('style="&st0;"')),
}


@pytest.mark.parametrize("kind", RED)
def test_a_drawing_prints_in_the_colour_that_a_browser_gives_it(kind):
    svg = prepared(RED[kind])
    source = b"#page(width: 9pt, height: 9pt, margin: 0pt, image(bytes(sys.inputs.svg), width: 9pt))"
    page = typst.compile(source, format="png", sys_inputs={"svg": svg.decode()}, ignore_system_fonts=True)
    assert Image.open(io.BytesIO(page)).convert("RGB").getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=6)
    assert prepared(svg) == svg


def test_a_photo_inside_a_drawing_loses_its_metadata():
    (inside,) = re.findall(rb'base64,([^"]+)', prepared(drawing(embedded(photo(), "image/jpeg"))))
    assert SECRET not in base64.b64decode(inside)


@pytest.mark.parametrize("size", ["", 'width="100%" height="100%"', 'width="0" height="0"', 'viewBox="0 0 0 0"'])
def test_a_drawing_with_no_size_gets_one_that_holds_its_shapes(size):
    svg = f'<svg {SPACES} {size}><g transform="scale(2)"><circle cx="400" cy="300" r="100"/></g></svg>'
    assert b'viewBox="0 0 1000 800"' in prepared(svg.encode())


@pytest.mark.parametrize(
    ("svg", "warning"),
    [
        (drawing('<image href="photo.png"/>'), "lacks a part that is in another file"),
        (drawing(embedded(picture()[:40])), "lacks a part that is in another file, or cannot be read"),
        (RED["import"], "loads fonts or styles"),
        (drawing("<foreignObject/>"), "has a text box"),
        (styled("g { --a: red } .a { --a: blue; fill: var(--a) }"), "has colours that may print black"),
        (styled(".a { --a: var(--a) var(--a); fill: var(--a) }"), "has colours that may print black"),
        (styled(".a { fill: oklch(60% 0.2 30) }"), "has colours that may print black"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_mended_is_named_with_its_card_in_every_copy_of_the_deck(svg, warning, run):
    write(svg, "small/axe.svg")
    (said,) = warnings_of(load_deck(write()))
    assert f"row 5, column picture: the drawing for “Axe” {warning}" in said
    assert run("deck", "export", "small.csv", "copy.zip").status == 0
    assert warnings_of(load_deck("copy.zip")) == [said]
