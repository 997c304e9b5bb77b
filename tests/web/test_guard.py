"""Who is let in, and the headers of every answer."""

import pytest
from starlette.testclient import TestClient

from deadend.play.saved_games import SavedGames
from deadend.server import lan
from deadend.server.app import make_app


@pytest.mark.parametrize("host", ["example.com", "localhost.example.com:8613", "192.168.1.9:8613", "", "[::2]"])
def test_another_host_is_refused(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://example.com"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_origin_starts_no_game(client, headers):
    assert client.post("/new", headers=headers).status_code == 403
    assert list(SavedGames().labels()) == []


@pytest.mark.parametrize("path", ["/", "/rules", "/static/table.js", "/nothing", "/static/../app.py", "/art/%2e%2e/x"])
def test_every_answer_has_a_strict_policy(client, path):
    response = client.get(path)
    assert response.status_code == (200 if path in ("/", "/rules", "/static/table.js") else 404)
    assert response.headers["content-security-policy"].startswith(
        "default-src 'none'; script-src 'self'; style-src 'self';"
    )


def test_with_a_secret_nothing_is_served_without_it():
    phone = TestClient(make_app(lan.secret()), base_url="http://192.168.1.9:8613")
    for path in ("/", "/static/base.css", "/art/classic/cop.svg", "/games", "/?key=wrong", "/?key=é", "/nothing"):
        assert phone.get(path).status_code == 403
    assert phone.get("/", params={"key": lan.secret()}, headers={"Host": "example.com"}).status_code == 403
    assert (
        phone.get("/rules", params={"key": lan.secret(), "lang": "es"}).url == "http://192.168.1.9:8613/rules?lang=es"
    )
    assert phone.get("/static/base.css").status_code == 200


def test_deleting_the_secret_shuts_a_phone_out_at_once_and_for_good(home):
    phone = TestClient(make_app(lan.secret()), base_url="http://192.168.1.9:8613")
    assert phone.get("/stats", params={"key": lan.secret()}).status_code == 200
    (home / "lan-secret").unlink()
    refused = phone.get("/stats")
    assert (refused.status_code, "has been withdrawn" in refused.text) == (403, True)
    lan.secret()
    assert phone.get("/stats").status_code == 403
