"""Has the app make a newcomer's first pages while a site is built. static/early.js shows them."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urljoin

import deadend
from deadend.career.first_game import is_first_game
from deadend.play.saved_games import SavedGames
from deadend.site.in_browser import Site
from deadend.words.catalogue import LANGUAGES

FIRST_GAME = "~first"  # in place of the name of a save that is yet to be made
FIRST_FORM = "first=if-new&difficulty=book"  # what the front page sends to start that game
_PAGES = ("", "rules")
_MENTIONED = re.compile(r'(?:<link [^>]*href|\ssrc)="([\w./-]+)"')
_IMPORTED = re.compile(r'^import [^"]*"(\.[\w./-]+)"', re.MULTILINE)


def pages_ahead(deck: str, deck_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns `ahead/LANGUAGE.json`, which has pages by route, and the deck's pictures on them, by address.

    They are made in another process, since a process has one home folder and these need an empty one.
    """
    with tempfile.TemporaryDirectory() as scratch:
        home, made = Path(scratch, "home"), Path(scratch, "made")
        _write(home / "decks", {name.partition("/shipped/")[2]: data for name, data in deck_files.items()})
        settings = {"DEADEND_HOME": str(home), "PYTHONPATH": str(Path(deadend.__file__).parents[1])}
        command = [sys.executable, "-m", __name__, deck, str(made)]
        subprocess.run(command, cwd=scratch, env=os.environ | settings, check=True)
        return {path.relative_to(made).as_posix(): path.read_bytes() for path in made.rglob("*") if path.is_file()}


def files_of(page: str, app: Mapping[str, bytes]) -> list[str]:
    """Returns the addresses that a page loads."""
    return with_imports(list(dict.fromkeys(_MENTIONED.findall(page))), app)


def with_imports(addresses: list[str], app: Mapping[str, bytes]) -> list[str]:
    """Adds the scripts that these import, which a browser would find only one after another."""
    found = list(addresses)
    for address in found:
        if address.endswith(".js"):
            beside = (urljoin(address, name) for name in _IMPORTED.findall(app[address].decode()))
            found += [it for it in beside if it not in found]
    return found


def _make(deck: str) -> dict[str, bytes]:
    site = Site("/", deck)

    def get(route: str, language: str = "en") -> bytes:
        status, _, body = site.answer("GET", route, [("accept-language", language)], b"")
        if status != 200:
            raise RuntimeError(f"/{route} answers {status}.")
        return body

    pages = {code: {route: get(route, code).decode() for route in _PAGES} for code in LANGUAGES}
    name = dict(site.answer("POST", "new", [], FIRST_FORM.encode())[1]).get("location", "").rpartition("/")[2]
    if name and is_first_game(SavedGames().open(name).record):  # any other game's deal is drawn when it starts
        for code, own in pages.items():
            own[f"games/{FIRST_GAME}"] = get(f"games/{name}", code).decode().replace(name, FIRST_GAME)
    mentioned = {address for own in pages.values() for page in own.values() for address in _MENTIONED.findall(page)}
    pictures = {address: get(address) for address in mentioned if address.startswith("art/")}
    return pictures | {f"ahead/{code}.json": json.dumps(own).encode() for code, own in pages.items()}


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


if __name__ == "__main__":
    _write(Path(sys.argv[2]), _make(sys.argv[1]))
