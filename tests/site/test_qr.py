"""The site's QR code, served here as the browser's Python serves it."""

import re

import pytest
import segno
from starlette.testclient import TestClient

from deadend.site import routes
from deadend.web.host import Host
from deadend.web.player_app import make_player_app


def squares_in(html):
    return {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)h1", html)}


def squares_of(address):
    rows = segno.make_qr(address).matrix_iter(border=4)
    return {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def answer(**fields):
    return TestClient(make_player_app(Host(), routes.ROUTES)).get("/qr", params=fields).json()


@pytest.mark.parametrize(
    ("address", "framed", "notes"),
    [
        ("https://example.org/<b>/", "", []),
        ("https://example.org/html/7/index.html", "yes", ["itch.io"]),
        ("http://127.0.0.1:8000/", "", ["only on this device"]),
    ],
)
def test_the_code_holds_the_address_and_the_dialog_says_what_it_will_open(address, framed, notes):
    html = answer(address=address, framed=framed)["dialog"]
    assert squares_in(html) == squares_of(address)
    assert re.findall("itch.io|only on this device|<b>", html) == notes


def test_an_address_that_no_code_can_hold_is_refused():
    client = TestClient(make_player_app(Host(), routes.ROUTES), headers={"X-Deadend": "1"})
    assert "too long" in client.get("/qr", params={"address": "a" * 4000}).json()["error"]
