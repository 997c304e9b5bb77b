"""Rewrites an SVG so that a browser and the printer draw it alike, and tells what could not be rewritten."""

import base64
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from deadend.base.errors import BadInput
from deadend.decks.pictures.raster import prepare_raster, raster_format
from deadend.decks.pictures.sanitise import safe_svg, tag_of
from deadend.decks.pictures.typesetter import svg_extent

_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_POSITIVE = r"\+?(?=[\d.]*[1-9])\d*+\.?\d*+([eE][+-]?\d+)?"
_LENGTH = re.compile(rf"\s*{_POSITIVE}(px|pt|pc|mm|cm|in|em|ex)?\s*")
_VIEW_BOX = re.compile(rf"\s*+([-+\d.eE]++[\s,]++){{2}}{_POSITIVE}[\s,]++{_POSITIVE}\s*")
_COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)
_PARENTHESES = r"\((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\)"
_AT_RULE = re.compile(r"""@(?:[^;{}@("']|\([^()]*+\)|"[^"]*+"|'[^']*+'){0,500}+(?:;|\{(?:[^{}]|\{[^{}]*+\})*+\}|\Z)""")
_OTHER_FILE = re.compile(r"""@import|url\((?!\s*['"]?#)""", re.IGNORECASE)
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]++)\s*+:\s*+([^;{}]{0,100}+)(?:;|(?=\})|\Z)")
_VARIABLE = re.compile(rf"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]|{_PARENTHESES})*+))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(((?:[^(),]|{_PARENTHESES})*+),(?:[^()]|{_PARENTHESES})*+\)")
_NOTE = re.compile(r"(?i)data-(?!lost-).*|aria-.*|content|title|name|label|alt|host|agent")
_DEEPEST_VARIABLE = 4
# What shows in a stored drawing that it lacks something. Each has its sentence, `lint.svg-NAME`.
_FLAWS = {
    "linked": rb"<(image|use)\b(?![^>]* href=)",
    "styles": rb" data-lost-styles=",
    "html": rb" data-lost-html=",
    "colours": rb"\b(var|light-dark|color-mix|color|oklch|oklab|lch|lab|hwb)\(",
    "size": rb'\A<svg(?![^>]* viewBox=)(?![^>]* width=")',
}


def repair_svg(root: Element) -> None:
    """Rewrites the drawing in place. Doing so again changes nothing."""
    _drop_notes(root)
    _mark_losses(root)
    _simplify_styles(root)
    for element in root.iter():
        if tag_of(element) == "image":
            _prepare_embedded(element)
    _give_size(root)


def svg_flaws(stored: bytes) -> list[str]:
    """Returns the ways in which a stored drawing is not shown or printed as its designer saw it."""
    return [flaw for flaw, sign in _FLAWS.items() if re.search(sign, stored)]


def _drop_notes(root: Element) -> None:
    """Removes the attributes in which editors keep layers' names, files' paths, or the whole of their own document."""
    for element in root.iter():
        for name in list(filter(_NOTE.fullmatch, element.attrib)):
            del element.attrib[name]


def _mark_losses(root: Element) -> None:
    """Notes in the drawing what `safe_svg` will drop without a trace, so that every copy of the deck warns of it."""
    if any(_OTHER_FILE.search(_COMMENT.sub("", css)) for _, _, css in _styles(root)):
        root.set("data-lost-styles", "1")
    for parent in root.iter():  # in a <switch>, another child stands in
        if tag_of(parent) != "switch" and any(tag_of(child) in ("foreignObject", "flowRoot") for child in parent):
            root.set("data-lost-html", "1")


def _styles(root: Element) -> Iterator[tuple[Element, str | None, str]]:
    """Yields each text that may hold CSS, after its element and its attribute, which is None for a style sheet."""
    for element in root.iter():
        if tag_of(element) == "style":
            yield element, None, element.text or ""
        for name, value in element.items():
            if name not in _LINKS and "{" not in name and (name == "style" or "(" in value):
                yield element, name, value


def _simplify_styles(root: Element) -> None:
    """Drops comments and at-rules, and writes out `var()` and `light-dark()`, which the printer would draw black."""
    styles = [(element, name, _AT_RULE.sub("", _COMMENT.sub("", css))) for element, name, css in _styles(root)]
    values: dict[str, set[str]] = {}
    for _, _, css in styles:
        for variable, value in _DEFINITION.findall(css):
            values.setdefault(variable, set()).add(value.strip())

    def value_of(use: re.Match[str]) -> str:
        known = values.get(use[1]) or {(use[2] or use[0]).strip()}
        return min(known) if len(known) == 1 else use[0]  # with several, only the cascade knows which

    for element, name, css in styles:
        css = _DEFINITION.sub(lambda found: "" if len(values[found[1]]) == 1 else found[0], css)
        longest = 2 * len(css) + 1_000  # variables that name each other could grow without end
        for _ in range(_DEEPEST_VARIABLE):
            if len(css) < longest:
                css = _LIGHT_DARK.sub(lambda colours: colours[1].strip(), _VARIABLE.sub(value_of, css))
        if name:
            element.set(name, css)
        else:
            element.text = css


def _prepare_embedded(image: Element) -> None:
    """Treats a picture inside the drawing like any other, whatever type it claims. A bad one loses its link."""
    for name in _LINKS:
        if (link := image.get(name, "")).startswith("data:"):
            try:
                data = prepare_raster(base64.b64decode(link.partition(";base64,")[2] + "=="))
            except (BadInput, ValueError):
                del image.attrib[name]
            else:
                image.set(
                    name, f"data:image/{str(raster_format(data)).lower()};base64,{base64.b64encode(data).decode()}"
                )


def _give_size(root: Element) -> None:
    """Sets a `viewBox` around the shapes of a drawing that has no size, of which a browser would show one corner."""
    if not _VIEW_BOX.fullmatch(root.get("viewBox", "")):
        root.attrib.pop("viewBox", None)
    for side in ("width", "height"):
        if not _LENGTH.fullmatch(root.get(side, "")):  # zero, or a share of a page that a card does not have
            root.attrib.pop(side, None)
    if "viewBox" not in root.attrib and not {"width", "height"} <= root.attrib.keys():
        root.attrib = {name: value for name, value in root.items() if name not in ("width", "height")}
        if extent := svg_extent(safe_svg(root)):
            root.set("viewBox", "0 0 {:g} {:g}".format(*extent))
