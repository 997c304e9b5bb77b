"""Lists what a site ships, each part with its licence."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import deadend
from deadend.decks.art import icons
from deadend.site import runtime
from deadend.site.program import libraries
from deadend.web.routes.assets import FONT_PACKAGES
from deadend.words.catalogue import Words

_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|ofl)[^/]*(?<!\.py)(?<!\.pyc)$")


class Credit(NamedTuple):
    name: str
    licence: str
    text: str


def all_credits() -> list[Credit]:
    fonts = map(metadata.distribution, FONT_PACKAGES)
    return [_ours(), *_of_pyodide(), _of_icons(), *map(_of_library, [*libraries(), *fonts])]


def _ours() -> Credit:
    checkout = _first_text(Path(deadend.__file__).parents[2] / "LICENSE")
    text = next((_of_library(found).text for found in metadata.distributions(name="deadend-solo")), checkout)
    return Credit(f"Dead End Solo {deadend.__version__}", "MIT", text)


def _of_pyodide() -> list[Credit]:
    """Returns Pyodide's credits, which say where the licences are, since its package holds none."""
    source = f"Source code: https://github.com/pyodide/pyodide/tree/{runtime.VERSION}"
    python = _first_text(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    included = "With the licences of the libraries built into it: https://docs.python.org/3/license.html"
    return [
        Credit(f"Pyodide {runtime.VERSION}", "MPL-2.0", f"Licence: https://mozilla.org/MPL/2.0/\n{source}"),
        Credit("Python", "PSF-2.0", f"Parts of its standard library are shipped as bytecode.\n{included}\n\n{python}"),
        Credit("Emscripten", "MIT OR NCSA", "Licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE"),
    ]


def _of_icons() -> Credit:
    artists = "All the artists: https://github.com/game-icons/icons/blob/master/license.txt"
    return Credit(f"Game Icons {icons.VERSION}", "CC-BY-3.0", f"{Words('en')('look.credit')}\n{artists}")


def _of_library(library: metadata.Distribution) -> Credit:
    about = library.metadata
    classified = [line.rpartition(" :: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License")]
    names = [*about.get_all("License-Expression", []), *classified, *about.get_all("License", []), ""]
    texts = {file.read_text("utf-8").strip() for file in library.files or () if _LICENCE_FILE.match(file.name)}
    return Credit(f"{library.name} {library.version}", names[0].partition("\n")[0], "\n\n".join(sorted(texts)))


def _first_text(*paths: Path) -> str:
    return next((path.read_text("utf-8") for path in paths if path.is_file()), "")
