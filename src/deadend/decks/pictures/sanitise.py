"""Makes an SVG safe to show: nothing in it runs, reaches another file, or takes for ever to draw."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from deadend.base.errors import bad
from deadend.base.files.xml import parse_xml

DEEPEST_SVG = 64
MOST_SHAPES = 50_000  # counting each time that one is reused

_SVG = "{http://www.w3.org/2000/svg}"
_FILTERS = (
    "Blend|ColorMatrix|ComponentTransfer|Composite|ConvolveMatrix|DiffuseLighting|DisplacementMap|DistantLight"
    "|DropShadow|Flood|Func[RGBA]|GaussianBlur|Merge|MergeNode|Morphology|Offset|PointLight|SpecularLighting"
    "|SpotLight|Tile|Turbulence"
)
_DRAWING = re.compile(
    "svg|g|a|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image"
    f"|clipPath|mask|marker|pattern|linearGradient|radialGradient|stop|filter|fe({_FILTERS})"
)
_RENAMED = {"{http://www.w3.org/1999/xlink}href": "href", "{http://www.w3.org/XML/1998/namespace}space": "xml:space"}
_HARMLESS_NAME = re.compile(r"(?!on|src|xmlns)[a-z][a-z0-9-]*|xml:space", re.IGNORECASE)
# Every way in which CSS names something outside the file, and the escapes that could disguise one.
_REACHES_OUT = re.compile(r"""url\((?!\s*['"]?#)|[\\@<]|(image|image-set|src|expression)\(|script:""", re.IGNORECASE)
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,")
_PLAIN_ENTITY = re.compile(rb'<!ENTITY\s++(\w++)\s++"([^"<&%]{0,500})"\s*+>')


def parse_svg(data: bytes) -> Element:
    """Returns the root of an SVG file, as yet unsafe."""
    if b"svg" not in data.replace(b"\0", b""):
        raise bad("picture.format")
    if data.count(b"<") + data.count(b"&") > 2 * MOST_SHAPES:
        raise bad("picture.intricate", n=MOST_SHAPES, depth=DEEPEST_SVG)
    root = parse_xml(_expand_plain_entities(data))
    if tag_of(root) != "svg":
        raise bad("picture.format")
    return root


def tag_of(element: Element) -> str:
    return element.tag.removeprefix(_SVG)


def safe_svg(root: Element) -> bytes:
    """Returns a file with the drawing's shapes alone."""
    drawing = Element("svg", xmlns=_SVG[1:-1])
    _copy_drawing(root, drawing, 0)
    _count_shapes(drawing, {part.attrib["id"]: part for part in drawing.iter() if "id" in part.attrib}, {}, 0)
    return tostring(drawing, encoding="unicode").encode()


def _expand_plain_entities(data: bytes) -> bytes:
    """Returns the file without the short entities that Illustrator declares. The parser refuses any other kind."""
    values = dict(_PLAIN_ENTITY.findall(data))
    return re.sub(rb"&(\w+);", lambda use: values.get(use[1], use[0]), _PLAIN_ENTITY.sub(b"", data))


def _copy_drawing(source: Element, copy: Element, depth: int) -> None:
    if depth > DEEPEST_SVG:
        raise bad("picture.intricate", n=MOST_SHAPES, depth=DEEPEST_SVG)
    for name, value in source.attrib.items():
        name = _RENAMED.get(name, name)
        if _HARMLESS_NAME.fullmatch(name) and (value := _harmless_value(copy.tag, name, value)):
            copy.set(name, value)
    if copy.tag == "style":
        copy.text = "".join(rule for rule in re.split("(?<=})", source.text or "") if not _REACHES_OUT.search(rule))
        return
    copy.text = source.text
    for child in source:
        tag = tag_of(child)
        if _DRAWING.fullmatch(tag):
            part = SubElement(copy, "g" if tag == "a" else tag)
            part.tail = child.tail
            _copy_drawing(child, part, depth + 1)


def _harmless_value(tag: str, name: str, value: str) -> str:
    if name.lower() != "href":
        return ";".join(part for part in value.split(";") if not _REACHES_OUT.search(part))
    return value if (_EMBEDDED.match(value) if tag == "image" else value.startswith("#")) else ""


def _count_shapes(part: Element, by_id: dict[str, Element], counted: dict[Element, int], depth: int) -> int:
    """Returns how many shapes the part draws. A few lines that reuse each other can ask for billions, or loop."""
    if part not in counted and depth <= 2 * DEEPEST_SVG:
        names = [part.get("href", "")[1:], *_REFERENCE.findall(" ".join(part.attrib.values()))]
        inside = [*part, *(by_id[name] for name in names if name in by_id)]
        counted[part] = 1 + sum(_count_shapes(other, by_id, counted, depth + 1) for other in inside)
    if part not in counted or counted[part] > MOST_SHAPES:
        raise bad("picture.intricate", n=MOST_SHAPES, depth=DEEPEST_SVG)
    return counted[part]
