import io
import json
import lzma
import re
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image
from starlette.testclient import TestClient

from deadend import load_deck
from deadend.base.files.archive import unpack
from deadend.base.npm import cache_folder
from deadend.decks.art.choose import picture_bytes, picture_file, picture_name, poster_name
from deadend.decks.library import SHIPPED
from deadend.server.app import make_app
from deadend.site import build, bytecode, program
from deadend.site.program import UNUSED_STDLIB, imported_modules, libraries
from deadend.workshop import publish

pytestmark = pytest.mark.slow


def opened(name, data):
    return (lzma if name.endswith("program.bin") else zlib).decompress(data) if name.endswith(".bin") else data


def program_of(files, bundles=("basis.bin", "program.bin", "rest.bin")):
    indexes = (opened(name, data).partition(b"\n")[0] for name, data in files.items() if name.endswith(bundles))
    return [name for index in indexes for name, _ in json.loads(index)]


def test_no_file_holds_a_private_note_or_a_path_of_this_machine(built, run, tmp_path):
    (desk := tmp_path / "secret-desk").mkdir()
    exif = Image.Exif()
    exif[0x010E] = "secret-camera"
    Image.new("RGB", (33, 44), "blue").save(desk / "secret-sketch.jpg", exif=exif)
    head, first, *rest = (SHIPPED / "classic.csv").read_text("utf-8-sig").splitlines()
    rows = [f"{head},picture,secret-column", f"{first},secret-sketch.jpg,secret-note", *rest]
    (desk / "wolves.csv").write_text("\n".join([*rows, "title,word,,,,Wolves,Lobos,,secret-remark"]), "utf-8")
    assert run("site", "public", "--deck", desk / "wolves.csv").status == 0
    files = {str(path): path.read_bytes() for path in (tmp_path / "public").rglob("*") if path.is_file()}
    assert any(name.startswith("deadend/decks/shipped/wolves/") for name in program_of(files))
    whole = b"".join(opened(name, data) for name, data in files.items())
    assert b"Lobos" in whole
    places = (tmp_path, SHIPPED.parents[2], sys.prefix, Path(sys.base_prefix, "lib", "python3"), cache_folder())
    secrets = [f"secret-{it}" for it in ("desk", "camera", "sketch", "column", "note", "remark")]
    ours = [str(place) for place in places if len(Path(place).parts) > 2]  # not a bare /usr
    assert [text for text in (*secrets, *ours) if text.encode() in whole] == []


def test_what_lies_among_the_sources_stays_behind(tmp_path, monkeypatch):
    strays = ["game.py~", "game.py.orig", "notes.txt", "secrets.json", "decks/shipped/~$classic.csv", "decks/a.csv"]
    libraries()  # found from the real sources
    for name in ("game.py", "decks/shipped/classic.csv", *strays):
        (tmp_path / "deadend" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "deadend" / name).touch()
    monkeypatch.setattr(program, "_PACKAGE", tmp_path / "deadend")
    ours = {name for name in program.program_files() if name.startswith("deadend/")}
    assert ours == {"deadend/game.py", "deadend/decks/shipped/classic.csv"}


def test_the_command_says_what_it_could_not_use(run, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "build_site", lambda *_: build.Build({"index.html": b""}, True))
    head, first, *rest = (SHIPPED / "classic.csv").read_text("utf-8-sig").splitlines()
    (tmp_path / "deck.csv").write_text("\n".join([f"{head},picture", f"{first},gone.png", *rest]), "utf-8")
    assert "gone.png" in run("site", "public", "--deck", "deck.csv").text


def test_the_site_is_compiled_small_and_holds_nothing_native(built):
    assert built.compiled
    settings = json.loads(re.search(rb'id="settings">(.*?)</script>', built.files["index.html"])[1])
    pages = {
        settings["app"] + name for name in (*settings["ahead"]["front"], *settings["ahead"]["table"], "ahead/es.json")
    }
    always = r"^index|^pyodide|/fonts/|/site/.*s$|(basis|program)\.bin$"
    first = [data for name, data in built.files.items() if name in pages or re.search(always, name)]
    assert sum(len(zlib.compress(data)) for data in first) <= 6_000_000
    later = program_of(built.files, "rest.bin")
    assert {"deadend/bots/expert/general.json", "deadend/decks/shipped/road/poster-cover.svg"} <= set(later)
    names = program_of(built.files)
    assert "deadend/engine/flow.pyc" in names
    assert [
        name for name in names if re.search(r"\.so$|^(PIL|numpy|uvicorn|deadend/(cli|printing))/|lesson\.json", name)
    ] == []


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
    poster = files[re.search('<img src="(.*?)"', files["index.html"].decode())[1]]
    assert poster == picture_file(poster_name(load_deck("moonbase"), "cover")).read_bytes()
    pages = json.loads(next(data for name, data in files.items() if name.endswith("ahead/es.json")))
    assert load_deck("moonbase").title("es") in pages[""]
    assert set(pages) == {"", "rules"}  # its first deal is drawn when the game starts


def test_a_sites_own_deck_comes_with_its_faces_drawn_and_the_icons_wait_apart(built):
    deck = load_deck(Path(__file__).parents[1] / "samples" / "fantasy.csv")
    files = {name.partition("/")[2]: data for name, data in build.build_site(deck).files.items()}
    assert files[f"art/{picture_name(deck, 'dragon')}"] == picture_bytes(deck, "dragon")
    assert list(program_of(built.files, "icons.bin")) == ["deadend/decks/art/icon-shapes.json"]
    assert "deadend/decks/art/icon-names.json" in program_of(built.files, "rest.bin")
    assert b"game-icons.net" in built.files["LICENSES.txt"]


def test_without_node_the_site_ships_source_and_the_command_says_so(built, run, tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode, "cache_folder", lambda: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    outcome = run("site", "public")
    assert (outcome.status, "Node.js" in outcome.text) == (0, True)
    files = {str(path): path.read_bytes() for path in (tmp_path / "public").rglob("*.bin")}
    assert "deadend/engine/flow.py" in program_of(files)
