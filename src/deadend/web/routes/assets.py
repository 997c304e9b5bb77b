"""Styles, scripts, fonts and pictures."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from starlette.responses import FileResponse, Response

from deadend.decks.art.choose import picture_file
from deadend.decks.art.drawing import draw, drawing_called
from deadend.decks.library import SHIPPED
from deadend.web.request import WebRequest, get, not_found

_STATIC = Path(__file__).parent.parent / "static"
_FONTS = {
    "anton.ttf": ("fontpkg_anton", "Anton-Regular.ttf"),
    **{
        f"atkinson-{style.lower()}.ttf": ("fontpkg_atkinson_hyperlegible", f"AtkinsonHyperlegible-{style}.ttf")
        for style in ("Regular", "Bold", "Italic")
    },
}
FONT_PACKAGES = sorted({package for package, _ in _FONTS.values()})
# By our own list, since Windows takes these from a registry that often has them wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_TYPES |= {".png": "image/png", ".jpg": "image/jpeg", ".webp": "image/webp", ".mp4": "video/mp4"}
# A stranger's SVG can run nothing and fetch nothing, even if it is opened as a page.
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
_A_DAY = "private, max-age=86400"


def _file(request: WebRequest, path: Path, cached: bool, **headers: str) -> Response:
    headers["Cache-Control"] = _A_DAY if cached else "no-cache"
    if request.host.threaded:  # it reads in a thread, and serves the ranges that Safari asks of a video
        return FileResponse(path, media_type=_TYPES[path.suffix], headers=headers)
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix], headers=headers)


@cache
def _static_files() -> dict[str, Path]:
    return {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*.*")}


def _font_files() -> dict[str, Path]:
    return {name: Path(str(files(package) / "files" / file)) for name, (package, file) in _FONTS.items()}


def fixed_files() -> dict[str, Path]:
    """Returns, by address, the files that these routes serve to every player alike."""
    pictures = (path.relative_to(SHIPPED).as_posix() for path in SHIPPED.glob("*/*"))
    return {
        **{f"static/{name}": path for name, path in _static_files().items()},
        **{f"fonts/{name}": path for name, path in _font_files().items()},
        **{f"art/{name}": path for name in pictures if (path := picture_file(name))},
    }


def static(request: WebRequest) -> Response:
    path = _static_files().get(request["name"] or "art/icon.svg")
    return _file(request, path, cached=path.suffix not in (".css", ".js")) if path else not_found(request)


def font(request: WebRequest) -> Response:
    path = _font_files().get(request["name"])
    return _file(request, path, cached=True) if path else not_found(request)


def picture(request: WebRequest) -> Response:
    headers = {"Content-Security-Policy": _PICTURE_POLICY}
    if drawing := drawing_called(request["name"]):
        return Response(draw(drawing), media_type=_TYPES[".svg"], headers=headers | {"Cache-Control": _A_DAY})
    path = picture_file(request["name"])
    return _file(request, path, True, **headers) if path else not_found(request)


ROUTES = [
    get("/static/{name:path}", static),
    get("/favicon.ico", static),
    get("/fonts/{name}", font),
    get("/art/{name:path}", picture),
]
