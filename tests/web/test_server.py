"""Starting the server, on this machine alone or for phones too."""

import os
import re
import socket
import stat

import httpx2
import ifaddr
import pytest
import segno

from deadend.server import lan, serve
from tests.web.played import LOST, WON  # noqa: F401
from tools.browsing import Server


def test_it_listens_on_loopback_and_finds_another_port_or_says_so(run, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run("serve", "--port", port)
        assert (outcome.status, f"port {port} is taken" in outcome.err) == (2, True)
        monkeypatch.setattr(serve, "USUAL_PORT", port)
        bound = []
        monkeypatch.setattr(serve, "run", lambda app, listener: bound.append(listener.getsockname()))
        out = run("--no-browser").out
    assert bound[0][0] == "127.0.0.1"
    assert bound[0][1] != port
    assert f"http://127.0.0.1:{bound[0][1]}/" in out


@pytest.mark.slow
def test_the_secret_link_of_an_earlier_run_opens_a_real_server(home):
    earlier = lan.secret()
    with Server("--lan") as server:
        assert httpx2.get(server.address, trust_env=False).status_code == 403
        assert httpx2.get(f"{server.address}/?key={earlier}", trust_env=False, follow_redirects=True).is_success
    assert os.name == "nt" or stat.S_IMODE((home / "lan-secret").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("adapters", "coded"),
    [
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Wi-Fi": "10.0.0.5", "lo": "127.0.0.1"}, ["10.0.0.5"]),
        ({"docker0": "172.17.0.1", "eth0": "172.20.1.4", "wlan0": "192.168.1.9"}, ["192.168.1.9", "172.20.1.4"]),
        ({"tun0": "10.8.0.2", "eth0": "169.254.3.3"}, ["10.8.0.2"]),
    ],
)
def test_each_adapter_that_a_phone_may_reach_gets_a_qr_code(run, monkeypatch, home, adapters, coded):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(serve, "listen", lambda port, lan: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(serve, "run", lambda app, listener: None)
    outcome = run("serve", "--lan", "--no-browser")
    lines = [line[2:] for line in outcome.out.splitlines() if "█" in line]
    shown = [[mark in dark for mark in line] for line in lines for dark in ("▄ ", "▀ ")]
    for ip in coded:
        code = segno.make(re.search(rf"http://{ip}\S+", outcome.out)[0], error="l")
        rows = [list(map(bool, row)) for row in code.matrix_iter(border=2)]
        assert shown[: len(rows)] == rows
        del shown[: len(rows) + 1]
    assert shown == []
    assert "delete your games, statistics and decks" in outcome.text
    assert str(home / "lan-secret") in outcome.out


def test_a_damaged_secret_is_kept_and_the_way_out_is_named(run, home):
    home.mkdir()
    (home / "lan-secret").write_text("1234", "utf-8")
    assert "Delete it, and a new one" in run("serve", "--lan").err
    assert (home / "lan-secret").read_text("utf-8") == "1234"
