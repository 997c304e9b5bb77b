"""Runs inside Pyodide while a site is built, and puts bytecode in place of source under /program."""

import ast
import importlib
import json
import marshal
import re
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

_PROGRAM = Path("/program")
_STDLIB = Path("/lib/python{}{}.zip".format(*sys.version_info))
_TEMPLATES = _PROGRAM / "deadend/site/compiled-templates"
_READ_THEIR_SOURCE = "anyio/**/__init__.py"  # to import lazily
_SAME_LINE = 0b1_1101_000  # in a table of locations: no columns, for 1 to 8 code units (InternalDocs/code_objects.md)


def precompile() -> None:
    """Compiles all of ours, and of the rest what a visit imports. The others stay as source, so none is lost.

    The standard library joins the program. `opening.json` lists the code that a newcomer's first game needs.
    """
    _replace(set(_PROGRAM.glob("deadend/**/*.py")))
    _TEMPLATES.mkdir()
    importlib.invalidate_caches()
    site = importlib.import_module("deadend.site.in_browser").Site("/")
    _open(site)
    opening = _imported() | set(_TEMPLATES.iterdir())
    _visit(site)
    imported = _imported()
    with zipfile.ZipFile(_STDLIB) as stdlib:
        stdlib.extractall(_PROGRAM)
    _replace(imported.intersection(_PROGRAM.rglob("*.py")) - set(_PROGRAM.glob(_READ_THEIR_SOURCE)))
    names = (str((it if it.exists() else it.with_suffix(".pyc")).relative_to(_PROGRAM)) for it in opening)
    (_PROGRAM / "opening.json").write_text(json.dumps(sorted(names)))


def _imported() -> set[Path]:
    """Returns the file of each module that was loaded from one, as it will lie under /program."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (Path(spec.origin.replace(str(_STDLIB), str(_PROGRAM))) for spec in specs if spec and spec.origin)
    return {file for file in files if file.is_relative_to(_PROGRAM)}


def _open(site: Any) -> None:
    """Asks for what static/worker.js answers before the rest of the program has come."""
    importlib.import_module("deadend.base.files.xml").parse_xml(b"<svg/>")  # as a deck with pictures of its own does
    site.answer("GET", "?lang=es", [], b"")
    site.answer("POST", "settings", [], b"guide=on")
    for difficulty in (b"book", b"survival"):
        game = dict(site.answer("POST", "new", [], b"first=if-new&difficulty=" + difficulty)[1])["location"][1:]
        for action in ("move", "move", "undo"):
            page = site.answer("GET", game, [], b"")[2]
            token, move = (re.findall(it, page)[-1] for it in (rb'data-token="(.*?)"', rb'name="move" value="(.*?)"'))
            site.answer("POST", f"{game}/{action}", [("x-deadend", "1")], b"token=%s&move=%s" % (token, move))
    site.answer("GET", "", [], b"")


def _visit(site: Any) -> None:
    """Compiles every template, and asks for every page that needs no name, and for a new game's."""
    from deadend.web.render import environment

    for template in environment().list_templates():
        environment().get_template(template)
    for route in site.app.routes:
        if "{" not in (path := getattr(route, "path", "{")):
            _, headers, _ = site.answer("GET" if "GET" in getattr(route, "methods", ()) else "POST", path[1:], [], b"")
            if address := dict(headers).get("location"):
                site.answer("GET", address[1:], [], b"")


def _replace(sources: set[Path]) -> None:
    for path in sources:
        path.with_suffix(".pyc").write_bytes(_bytecode(path.read_bytes(), path))
        path.unlink()


def _bytecode(source: bytes, path: Path) -> bytes:
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never checked against a source (PEP 552)
    is_pyodides = "pyodide" in str(path)  # it reads its own docstrings and annotations
    tree = ast.parse(source)
    if not is_pyodides:
        _drop_signatures(tree.body)
    code = compile(tree, str(path), "exec", dont_inherit=True, optimize=0 if is_pyodides else 2)
    return header + marshal.dumps(_without_lines(code))


def _drop_signatures(statements: list[ast.stmt]) -> None:
    """Removes the functions' annotations, each set of which would be compiled to a function of its own."""
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if any(getattr(decorator, "attr", "") == "register" for decorator in node.decorator_list):
                continue  # singledispatch reads them
            node.returns, given = None, node.args
            for argument in filter(
                None, (*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg)
            ):
                argument.annotation = None
        _drop_signatures(getattr(node, "body", []))


def _without_lines(code: CodeType) -> CodeType:
    """Puts every instruction on its function's first line. The true places would be a third of the download."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([_SAME_LINE | 7, 0] * eights + [_SAME_LINE | rest - 1, 0] * bool(rest))
    inner = tuple(_without_lines(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_linetable=table, co_consts=inner)
