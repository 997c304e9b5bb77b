"""Gathers the Python that a site ships: this package and the libraries that the player's app imports."""

import ast
import json
import lzma
import re
import sys
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path

import deadend
from deadend.base.files.archive import unpack
from deadend.decks.library import DEFAULT_DECK

_PACKAGE = Path(deadend.__file__).parent
_ENTRY = "deadend.site.in_browser"
# The player's app imports these only on paths that a browser never takes, or where it says that it cannot.
_NOT_IN_BROWSER = re.compile(
    r"(deadend\.(lab|printing|base\.npm)|numpy|PIL|pi(llow)?_heif|typst|python_calamine|openpyxl|filelock|idna|wcwidth)\b"
)
_STAND_INS = {
    # ftfy imports these to line up a terminal's columns, which we never ask of it. The real ones weigh 300 kB.
    "wcwidth.py": b"wcwidth = wcswidth = len\n",
    # We draw a QR code ourselves. segno's writers import the standard library's network modules.
    "segno/writers.py": b"",
}
# What may go, so that an editor's backup, a log or a spreadsheet that lies among the sources stays behind.
_MAY_GO = re.compile(
    r"(\w+/)*[\w-]+\.py|deadend/(words/[\w/-]+\.toml|web/templates/[\w/-]+\.html|(bots/expert|rulesets)/\w+\.json"
    r"|decks/art/lexicon\.toml|decks/link/frozen/[\w-]+\.json|decks/shipped/([\w-]+\.csv|[\w-]+/[\w.-]+\.svg))"
)
_LEFT_OUT = re.compile(
    r"deadend/(cli/|lab/|printing/|gym/|server/|workshop/|web/templates/decks/)|segno/(cli|helpers|writers)\.py"
)
# Parts of the standard library for developers, terminals, processes and networks, none of which a page has.
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|bdb|cProfile|compileall|dbm|doctest|ftplib|http[./]cookiejar|http[./]server|imaplib|logging[./]config"
    r"|logging[./]handlers|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats"
    r"|pyclbr|pydoc|smtplib|socketserver|sqlite3|tabnanny|tarfile|timeit|trace|unittest|wave|wsgiref|xmlrpc|zipapp)\b"
)
_STDLIB_MB = 50
_CODE = (".py", ".pyc", ".cache")  # the last is a compiled template
_TO_DRAW = re.compile(r"deadend/decks/art/[\w-]+\.(toml|json)")  # our own decks have all their pictures
_NOT_TO_OPEN = re.compile(
    r"deadend/((bots/expert|decks/link/frozen)/[\w-]+\.json|site/credits\.json|decks/shipped/(?P<deck>[^/]+)/.*)"
)


def program_files() -> dict[str, bytes]:
    """Returns the source and data files by their paths under `sys.path`. Compiled modules have their source beside."""
    paths = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in _PACKAGE.rglob("*")}
    for library in libraries():
        paths |= {str(file): Path(str(file.locate())) for file in library.files or () if _is_importable(file)}
    going = [name for name in paths if _MAY_GO.fullmatch(name) and not _LEFT_OUT.match(name)]
    return _STAND_INS | {name: paths[name].read_bytes() for name in going if paths[name].is_file()}


def _is_importable(file: metadata.PackagePath) -> bool:
    return file.parts[0].removesuffix(".py").isidentifier()  # not the metadata, nor a script


@cache
def libraries() -> list[metadata.Distribution]:
    """Returns the installed libraries that the player's app imports, with those that they require."""
    owners = metadata.packages_distributions()
    imported = {name.partition(".")[0] for name in imported_modules()} - {"deadend", *sys.stdlib_module_names}
    waiting = [owner for name in imported for owner in owners.get(name, ())]
    found: dict[str, metadata.Distribution] = {}
    while waiting:
        with suppress(metadata.PackageNotFoundError):  # it is required only by another Python or system
            library = metadata.distribution(waiting.pop())
            if not _NOT_IN_BROWSER.match(library.name) and found.setdefault(library.name.lower(), library) is library:
                waiting += (re.split(r"[^\w.-]", line)[0] for line in library.requires or () if "extra" not in line)
    return [found[name] for name in sorted(found)]


@cache
def imported_modules() -> set[str]:
    """Returns the names that our modules import, following the imports from the site's entry point."""
    found, waiting = set(), [_ENTRY]
    while waiting:
        if (name := waiting.pop()) not in found and not _NOT_IN_BROWSER.match(name):
            found.add(name)
            waiting += _imports_in(name) if name.startswith("deadend.") else ()
    return found


def _imports_in(module: str) -> Iterator[str]:
    """Yields every name that one of our modules imports anywhere. A name that is not a module imports nothing."""
    stem = _PACKAGE.parent.joinpath(*module.split("."))
    for path in filter(Path.is_file, (stem.with_suffix(".py"), stem / "__init__.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def bundle(files: Mapping[str, bytes], as_xz: bool = False) -> bytes:
    """Returns the files as static/python.js unpacks them: a line of JSON names and sizes, then the bytes, deflated.

    A browser inflates this natively while Python is still loading, which a zip would have to wait for. It is not gzip,
    because itch.io recognises that and has the browser inflate it on the way. xz is smaller, but only Python opens it.
    """
    names = sorted(files, key=lambda name: (name.rpartition(".")[2], name))  # like files compress better together
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return _compressed(b"".join([index, b"\n", *map(files.__getitem__, names)]), as_xz)


@lru_cache(maxsize=5)
def _compressed(data: bytes, as_xz: bool) -> bytes:
    return lzma.compress(data, check=lzma.CHECK_CRC32) if as_xz else zlib.compress(data)


def stdlib_files(archive: bytes) -> dict[str, bytes]:
    return unpack(archive, _STDLIB_MB)


def in_two(
    program: Mapping[str, bytes], opening: Collection[str] | None, deck: str
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Returns the files that a newcomer's first game with `deck` needs, and the rest.

    `opening` names the code among the first. Where that is not known, all the code comes first.
    """

    def is_first(name: str) -> bool:
        if _TO_DRAW.fullmatch(name):
            return bool(deck)
        if data := _NOT_TO_OPEN.fullmatch(name):
            return data["deck"] in (deck, DEFAULT_DECK, "types")
        return opening is None or name in opening or not name.endswith(_CODE)

    going = {name: data for name, data in program.items() if not UNUSED_STDLIB.match(name)}
    first = {name: data for name, data in going.items() if is_first(name)}
    return first, {name: data for name, data in going.items() if name not in first}
