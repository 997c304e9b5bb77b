"""Holds the product to release 0ef2772. `home` is a folder that this release wrote: never write it again."""

import io
import json
import shutil
import zipfile

import pytest
from PIL import Image
from starlette.testclient import TestClient

from deadend.server.app import make_app
from tests.release.observe import HERE, PARTS

RELEASED = json.loads((HERE / "release-1.json").read_bytes())


def as_far_as(released, now):
    """Returns `now` without the keys that came after the release."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {key: as_far_as(released[key], now[key]) for key in released if key in now}
    return now


@pytest.mark.parametrize("part", PARTS)
def test_all_that_the_release_showed_is_still_so(part):
    assert as_far_as(RELEASED[part], json.loads(json.dumps(PARTS[part]()))) == RELEASED[part]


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
    assert as_far_as(before, json.loads((home / "settings.json").read_bytes())) == before | {"speed": "slow"}
