import io
import json
import re
import zlib

import pytest
from PIL import Image
from starlette.testclient import TestClient

from deadend import load_deck
from deadend.files.archive import unpack
from deadend.site import bytecode, publish
from deadend.site.program import UNUSED_STDLIB, imported_modules, libraries
from deadend.web.app import make_app

pytestmark = pytest.mark.slow


def program_of(files):
    (packed,) = (data for name, data in files.items() if name.endswith("program.bin"))
    return [name for name, _ in json.loads(zlib.decompress(packed).partition(b"\n")[0])]


def test_the_site_is_compiled_small_and_holds_nothing_native(built):
    assert built.compiled
    assert sum(len(zlib.compress(data)) for data in built.files.values()) <= 9_000_000
    names = program_of(built.files)
    assert "deadend/engine/flow.pyc" in names
    assert [name for name in names if re.search(r"\.so$|^(PIL|numpy|uvicorn|deadend/(cli|printing))/", name)] == []


def test_nothing_of_ours_imports_a_part_of_the_standard_library_that_is_left_out():
    imported = imported_modules()
    assert "json" in imported
    assert list(filter(UNUSED_STDLIB.match, imported)) == []


def test_every_library_and_font_is_credited_with_its_licences_text(built):
    texts = dict(re.findall(r"(?ms)^== (\S+) .*?\)$(.*?)(?=^== \S|\Z)", built.files["LICENSES.txt"].decode()))
    for name in ("Dead", "fontpkg-anton", "fontpkg-atkinson-hyperlegible", *(it.name for it in libraries())):
        assert len(texts[name]) > 500, name
    assert "MPL" in texts["Pyodide"]


def test_the_icons_have_the_sizes_that_the_manifest_gives(built):
    icons = json.loads(built.files["manifest.json"])["icons"]
    sizes = [(icon["sizes"], "{}x{}".format(*Image.open(io.BytesIO(built.files[icon["src"]])).size)) for icon in icons]
    assert set(sizes) == {("192x192", "192x192"), ("512x512", "512x512")}


def test_publish_gives_a_zip_that_opens_on_the_deck(built):
    with TestClient(make_app(more_routes=publish.ROUTES), base_url="http://127.0.0.1:8613") as client:
        assert "decks/moonbase/publish" in client.get("/decks/moonbase").text
        action = re.search('action="(.*?)"', client.get("/decks/moonbase/publish").json()["dialog"])[1]
        files = unpack(client.get(action).content, 50)
    assert f"<title>{load_deck('moonbase').title('en')}<" in files["index.html"].decode()
    assert re.search('<img src="(.*?)"', files["index.html"].decode())[1].endswith("/poster.svg")
    assert len(files) == len(built.files) + 1


def test_without_node_the_site_ships_source_and_the_command_says_so(built, run, tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode, "cache_folder", lambda: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    outcome = run("site", "public")
    assert (outcome.status, "Node.js" in outcome.text) == (0, True)
    files = {str(path): path.read_bytes() for path in (tmp_path / "public").rglob("*.bin")}
    assert "deadend/engine/flow.py" in program_of(files)
