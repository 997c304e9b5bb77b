"""Holds the product to its releases.

Release 0ef2772 wrote `home`. Release ec050c6 wrote `second-home`, `designers-home` and `challenges.txt`. Never write
any of them again.
"""

import io
import json
import shutil
import zipfile

import pytest
from PIL import Image
from starlette.testclient import TestClient

from deadend import load_deck
from deadend.server.app import make_app
from tests.release.differences import assert_kept
from tests.release.observe import HERE, PARTS
from tests.workshop.tabs import Tab

RELEASED = json.loads((HERE / "released.json").read_bytes())


@pytest.mark.parametrize("part", PARTS)
def test_all_that_the_release_showed_is_still_so(part):
    assert_kept(RELEASED[part], PARTS[part](), part)


@pytest.fixture
def client(home):
    shutil.copytree(HERE / "home", home)
    with TestClient(make_app(), base_url="http://127.0.0.1:8613") as client:
        yield client


def test_the_releases_deck_keeps_its_pictures(run, client):
    assert run("deck", "export", "wolves", "out.zip").status == 0
    with zipfile.ZipFile("out.zip") as bundle:
        pictures = {name.rpartition("/")[2].rpartition(".")[0]: bundle.read(name) for name in bundle.namelist()}
    assert b"<circle" in pictures["axe"]
    for name, colour in {"pilot": (200, 30, 30), "pilot.dead": (30, 200, 30), "cheerleader": (30, 30, 200)}.items():
        assert Image.open(io.BytesIO(pictures[name])).convert("RGB").getpixel((5, 5)) == pytest.approx(colour, abs=6)


def test_the_releases_save_keeps_its_pictures_when_its_deck_is_gone(run, client, home):
    (save,) = (path for path in (home / "saves").glob("*.json") if b'"deck_name":"wolves"' in path.read_bytes())
    picture = json.loads(save.read_bytes())["theme"]["pictures"]["pilot"]
    assert run("deck", "delete", "wolves").status == 0
    assert f"art/own/{picture}" in client.get(f"/games/{save.stem}").text
    assert Image.open(io.BytesIO(client.get(f"/art/own/{picture}").content)).getpixel((5, 5)) == (200, 30, 30)


def test_the_releases_draft_goes_on_from_its_deck(client):
    assert 'value="lots"' in client.get("/decks/wolves?card=axe").text
    token = client.get("/decks/wolves", headers={"X-Deadend": "1"}).json()["token"]
    client.post("/decks/wolves/edit", data={"do": "set", "card": "axe", "field": "value", "value": 7, "token": token})
    assert b"axe,weapon,2,7," in client.get("/decks/wolves/export?form=csv").content


def test_the_releases_settings_hold_and_survive_a_change(client, home):
    before = json.loads((home / "settings.json").read_bytes())
    assert 'data-speed="fast"' in client.post("/new", data={"deal": 1}).text
    client.post("/settings", data={"speed": "slow"})
    assert_kept(before | {"speed": "slow"}, json.loads((home / "settings.json").read_bytes()), "settings")


def test_the_second_releases_draft_keeps_each_edit_and_the_decks_effects(home):
    shutil.copytree(HERE / "designers-home", home)
    before = load_deck("ruins").cards
    with TestClient(make_app(), base_url="http://127.0.0.1:8613") as client:
        tab = Tab(client, "ruins")
        tab.show(card="crowbar")
        assert 'value="lots"' in tab.html
        tab.set("crowbar", "value", 7)
    edited = [card | {"value": 7, "name_en": "Rusty Thing"} if card["id"] == "crowbar" else card for card in before]
    assert load_deck("ruins").cards == edited
