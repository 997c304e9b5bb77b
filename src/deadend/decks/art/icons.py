"""The icons of game-icons.net. They are fetched when a deck first needs one, and kept in the user's cache."""

import json
import os
import sys
from collections.abc import Set
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock

from deadend.base.errors import BadInput
from deadend.base.files.disk import read_bytes, write_atomically

VERSION = "1.2.4"
PACKAGE = f"@iconify-json/game-icons@{VERSION}"
SHA256 = {"icons.json": "b948029964d549d0ae3b17afead9c9d6f019ddcbdc34f52cb915dc460575c4cd"}
CDN = f"https://cdn.jsdelivr.net/npm/{PACKAGE}/icons.json"
NAMES_FILE, SHAPES_FILE = "icon-names.json", "icon-shapes.json"  # a site's build puts them beside this module
_IN_BROWSER = sys.platform == "emscripten"
_NPM_SECONDS, _SILENCE_SECONDS = 30, 10  # a page is waiting
_fetching = Lock()


def icon_names() -> Set[str]:
    """Returns no names if the icons cannot be had. Cards are then drawn without them."""
    return _names_in_site() if _IN_BROWSER else icon_shapes().keys()


@cache
def _names_in_site() -> set[str]:
    return set(json.loads(Path(__file__).with_name(NAMES_FILE).read_bytes()))


def icon_shapes() -> dict[str, str]:
    """Returns each icon's SVG path, in a square of 512. A site has them only once a page has shown the need."""
    if _IN_BROWSER and not Path(__file__).with_name(SHAPES_FILE).exists():
        return {}
    with _fetching:
        return _shapes()


@cache
def _shapes() -> dict[str, str]:
    if _IN_BROWSER:
        return dict(json.loads(Path(__file__).with_name(SHAPES_FILE).read_bytes()))
    icons = json.loads(data)["icons"] if (data := fetch()) else {}
    return {name: icon["body"].partition(' d="')[2].partition('"')[0] for name, icon in icons.items()}


def fetch() -> bytes | None:
    """Returns the package's file: from the cache, or else from npm, or else from the CDN."""
    from deadend.base import npm

    (name,), path = SHA256, npm.cache_folder() / f"game-icons-{VERSION}.json"
    with suppress(BadInput):
        if npm.are_right({name: (kept := read_bytes(path, npm.FILE_MB))}, SHA256):
            return kept
    try:
        address = os.environ.get("DEADEND_ICONS_URL") or CDN
        files = npm.from_npm(PACKAGE, SHA256, _NPM_SECONDS) or {name: npm.download(address, _SILENCE_SECONDS)}
    except npm.NETWORK_ERRORS:
        return None
    if not npm.are_right(files, SHA256):
        return None
    with suppress(OSError, BadInput):  # it then serves this run alone
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, files[name])
    return files[name]
