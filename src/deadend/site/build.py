"""Builds a site's files in memory."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from deadend.decks import library
from deadend.decks.art import icons
from deadend.decks.art.choose import drawn_name, picture_content, poster_name
from deadend.decks.art.credit import drawn_names
from deadend.decks.deck import Deck
from deadend.decks.identity import file_identity, is_of_file
from deadend.decks.lesson import SUFFIX as LESSON_SUFFIX
from deadend.decks.library.own_lessons import own_lessons
from deadend.decks.library.sharing import as_shipped
from deadend.site import ahead, bytecode, runtime
from deadend.site.bytecode import fingerprint
from deadend.site.credits import all_credits
from deadend.site.program import bundle, in_two, program_files, stdlib_files
from deadend.web.render import render
from deadend.web.routes.assets import fixed_files
from deadend.words.catalogue import LANGUAGES, Words

_STATIC = Path(__file__).with_name("static")
_TITLE = "Dead End Solo"
_NIGHT = "#14110f"
_WASM_GZIPPED = 0.37
_ICON_SIZES = (192, 512)
_MAY_GO = re.compile(r"(?!static/editor)([\w-]+/)+\w[\w.-]*\.(css|js|svg|png|ttf|mp4)")  # a site has no editor
_TEXT = r"\.(css|html|js|json|svg)$"  # the files that an upload or a host may rewrite


@dataclass
class Build:
    files: dict[str, bytes]  # by path, each after those that it refers to
    compiled: bool  # without bytecode, the site takes twice as long to start


def build_site(deck: Deck | None = None, language: str = "en", link: str = "") -> Build:
    """Returns a site that opens on `deck`. Its installed name is in `language`; `link` leads to the Python program."""
    pyodide, source = runtime.pyodide_files(), program_files()
    compiled = bytecode.compiled(source, pyodide)
    stdlib = stdlib_files(pyodide[runtime.STDLIB])
    program = compiled or stdlib | source
    opening = set(json.loads(program.pop(bytecode.OPENING))) if compiled else None
    credits = all_credits()
    program["deadend/site/credits.json"] = json.dumps([credit._asdict() for credit in credits]).encode()
    program[f"deadend/decks/art/{icons.NAMES_FILE}"] = json.dumps(sorted(icons.icon_names())).encode()
    deck_name, deck_files = as_shipped(deck)
    lessons = _lessons(deck, deck_name)
    deck = deck if deck_name else None

    # Some hosts know no type for .mjs, and a browser then refuses the module.
    python = {name.replace(".mjs", ".js"): data for name, data in pyodide.items() if name != runtime.STDLIB}
    served = fixed_files() | {f"site/{path.name}": path for path in _STATIC.iterdir()}
    app = {address: path.read_bytes() for address, path in served.items() if _MAY_GO.fullmatch(address)}
    first, rest = in_two(program, opening, deck_name)
    # Python needs its own library to open anything, and a deck's pictures would gain nothing from xz.
    basis = {name: first.pop(name) for name in list(first) if name.removesuffix("c") in stdlib} | deck_files
    app |= {"basis.bin": bundle(basis), "program.bin": bundle(first, as_xz=True)}
    app |= {"rest.bin": bundle(rest), "lessons.bin": bundle(lessons)}  # static/worker.js fetches these later
    # The site's own deck has its pictures drawn already, so only another deck makes a player wait for the icons.
    app["icons.bin"] = bundle({f"deadend/decks/art/{icons.SHAPES_FILE}": json.dumps(icons.icon_shapes()).encode()})
    drawn = sorted(drawn_names(deck)) if deck else []
    app |= {f"art/{name}": data for name in drawn if (data := picture_content(name))}
    app |= ahead.pages_ahead(deck_name, deck_files)
    app["frame.html"] = render("site/frame.html").encode()
    poster = "static/art/poster.svg"
    cover = deck and (poster_name(deck, "cover") or drawn_name(deck, "poster-cover"))
    if cover and (data := picture_content(cover)):
        app[poster := f"art/{cover}"] = data
    service_worker = app.pop("site/service-worker.js")
    rescue = app.pop("site/rescue.js").replace(b"\r", b"")

    # A folder's name changes with its content, so no cache can ever mix two versions.
    app_folder, python_folder = f"app-{fingerprint(app)}/", f"pyodide-{runtime.VERSION}/"
    files = {python_folder + name: data for name, data in python.items()}
    files |= {app_folder + name: data for name, data in app.items()}
    downloads = {"wasm": python_folder + "pyodide.asm.wasm"}
    downloads |= {name: f"{app_folder}{name}.bin" for name in ("basis", "program")}
    words = {code: _shell_words(code, deck) for code in LANGUAGES}
    settings = {
        "app": app_folder,
        "pyodide": python_folder,
        "lock": runtime.LOCK,
        "downloads": {key: _download(path, files[path]) for key, path in downloads.items()},
        "files": {path: _hash(path, data) for path, data in files.items()},
        "text": _TEXT,
        "ahead": _ahead(app),
        **_names(deck or library.load_deck()),
        "deck": deck_name,
        "link": link,
        "words": words,
    }
    facts = {"settings": settings, "app": app_folder, "poster": poster, "deck": deck}
    modules = ahead.with_imports(["site/shell.js"], app)
    facts |= {"rescue": rescue.decode(), "rescue_hash": base64.b64encode(hashlib.sha256(rescue).digest()).decode()}
    files["manifest.json"] = _manifest(words[language], app_folder)
    settings["version"] = fingerprint({"settings": json.dumps(settings, sort_keys=True).encode()})
    files["index.html"] = render("site/index.html", language=language, modules=modules, **facts).encode()
    files["service-worker.js"] = service_worker
    files["LICENSES.txt"] = "\n\n\n".join(
        f"== {name} ({licence})\n\n{text}" for name, licence, text in credits
    ).encode()
    files[".nojekyll"] = b""  # GitHub Pages then serves the files as they are
    return Build(files, compiled is not None)


def _lessons(deck: Deck | None, name: str) -> dict[str, bytes]:
    """Returns our decks' lessons and the deck's own, by their paths in the program. The deck has that `name` there."""
    files = {path.name: path.read_bytes() for path in library.SHIPPED.glob(f"*{LESSON_SUFFIX}")}
    for own in own_lessons(deck) if deck else ():
        files[own.file_name(name or library.DEFAULT_DECK)] = own.as_bytes()
    return {f"deadend/decks/shipped/{file}": data for file, data in files.items()}


def _ahead(app: dict[str, bytes]) -> dict[str, object]:
    """Returns what static/early.js must know of the pages that were made ahead: above all, the files that they load."""
    pages = json.loads(app["ahead/en.json"])
    front, table = (ahead.files_of(pages.get(route, ""), app) for route in ("", f"games/{ahead.FIRST_GAME}"))
    files = {"front": front, "table": [address for address in table if address not in front]}
    return {"game": ahead.FIRST_GAME, "form": ahead.FIRST_FORM, **files}


def _names(deck: Deck) -> dict[str, str]:
    """Returns what static/places.js knows a site by at a new address: its `name`, or else its `former` one.

    A deck whose file has no identity goes by that file's name. Strangers may share it, so the title must agree too.
    """
    former = f"{file_identity(deck.name)} {deck.title('en')}"
    return {"identity": deck.identity, "name": former if is_of_file(deck.identity) else deck.identity, "former": former}


def _download(path: str, data: bytes) -> dict[str, object]:
    """Returns what the progress bar needs. `weight` is the file's share of the wait: hosts compress WebAssembly."""
    return {"path": path, "size": len(data), "weight": len(data) * (_WASM_GZIPPED if path.endswith(".wasm") else 1)}


def _shell_words(language: str, deck: Deck | None) -> dict[str, str]:
    words = deck.words(language) if deck else Words(language)
    texts = {key.removeprefix("shell."): words(key) for key in Words(language).texts if key.startswith("shell.")}
    about = (deck and deck.about(language)) or words("terminal.tagline")
    return texts | {"busy": words("waiting.bar"), "title": deck.title(language) if deck else _TITLE, "about": about}


def _manifest(words: dict[str, str], app_folder: str) -> bytes:
    icons = [
        {"src": f"{app_folder}site/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    manifest = {"name": words["title"], "description": words["about"], "icons": icons}
    manifest |= {"start_url": "index.html", "scope": "./"}  # itch.io refuses a path that ends in a slash
    return json.dumps(manifest | {"display": "standalone", "background_color": _NIGHT, "theme_color": _NIGHT}).encode()


def _hash(path: str, data: bytes) -> str:
    """Returns the hash by which static/offline.js knows that a file is whole. Line ends do not count."""
    content = data.replace(b"\r", b"") if re.search(_TEXT, path) else data
    return base64.b64encode(hashlib.sha256(content).digest()[:9]).decode()
