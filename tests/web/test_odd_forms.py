"""No odd but ordinary form gives a server error. The compiled engine refuses what plain Python would let pass."""

import json
import multiprocessing
import random
import secrets
from urllib.parse import parse_qsl

import pytest
from starlette.testclient import TestClient

import deadend
from deadend.engine.house_rules import Rules
from deadend.records.challenge import Challenge, deck_hash
from deadend.server.app import make_app
from deadend.site import routes as site_routes
from deadend.web.host import Host
from deadend.web.player_app import make_player_app
from deadend.web.request import WebRequest
from deadend.workshop import publish
from tests.decks import small
from tests.tiny import Script, card
from tests.web.odd_forms import CarelessUser
from tests.web.played import Game

# How often a route is used in a round, by the end of its path. The others are used once.
OFTEN = {"/edit": 25, "/box": 5, "/key": 5, "/correct": 5, "/new": 3, "/move": 4, "/decks": 3, "/import": 2, "/roll": 2}
SLOW = ("/print", "/review", "/hint", "/win-rate", "/copy", "/referee")  # these are used in the first round alone
ENDING = ("/delete", "/concede", "/reset")  # these wait for the last round, so that there are games and decks to use
BUILD = ("GET", "/decks/{deck}/site")  # it has no field, and tests/site builds sites
ROUNDS = 3


def furnish(client, home):
    """Fills the home folder with a deck and with games, and returns the pages to begin at and the files to upload."""
    rows = small.table(["flare", "event", "2", "", "on use: boost 2 then gain axe", "Flare"], cop={"Artist": "Ana"})
    small.write(rows, str(home / "decks" / "small.csv"))
    cards = [card("woods", "location", 1, "on win: gain axe"), card("ghoul", "zombie", 1)]
    visit = Script("ann", "bob", cards=cards).play("explore", "location a3", "draw ghoul").game.record()
    lost = Script("ann", "bob").visit("giant").play("fight").game.record()
    gained = Script("ann", "bob", cards=cards).visit("ghoul", at="woods").play("fight").game.record()
    over = Script("ann").lose("ann").game.record(1)
    records = [*(it | {"mode": "referee"} for it in (visit, lost, gained)), over]
    pages = [client.post("/import", content=json.dumps(record)).url.path for record in records]
    pages += [f"{page}/{part}" for page in pages[:3] for part in ("missing", "card/ghoul", "correct/cook")]
    pages += [f"{pages[0]}/replace/4", "/decks/small/dialogs/export", "/decks/small/our-pictures?field=girl"]
    pages += [f"/challenge?code={Challenge(deck_hash(deadend.load_deck()), Rules(), 4, 10, False).code()}"]
    pages += [Game(client, deck="aftermath", difficulty="survival", seed="4").address]
    unknown = Game(client, mode="referee", deck="any")
    for key in ("character 3", "doctor 2 1"):
        unknown.post("key", key=key)
    unknown.post("move", move="explore")
    for key in ("location 5", "zombie 2"):
        unknown.post("key", key=key)
    pages += [unknown.address + part for part in ("", "/card/zombie-2", "/teach/doctor?do=at&amount=1", "/replace/4")]
    pages += ["/", "/new", "/referee", "/decks", "/decks/small"]
    pages += [f"/decks/small?card={it}" for it in ("girl", "flare", "forest")]
    files = {"game.json": json.dumps(visit).encode(), "small.csv": small.text().encode(), "cop.svg": small.SVG}
    files["small (1).csv"] = small.text(small.table(cop={"value": "7"})).encode()
    return pages, files | {"backup.zip": client.get("/backup/file").content}


def use_carelessly(app, home, monkeypatch, seed, rounds, skipping=()):
    read, field = [], WebRequest.__getitem__
    monkeypatch.setattr(WebRequest, "__getitem__", lambda request, name: read.append(name) or field(request, name))
    ids = random.Random(seed)  # of games, decks and deals
    monkeypatch.setattr(secrets, "token_bytes", ids.randbytes)
    monkeypatch.setattr(secrets, "randbelow", ids.randrange)
    others = multiprocessing.active_children()
    with TestClient(app, base_url="http://127.0.0.1:8613") as client:
        pages, files = furnish(client, home)
        user = CarelessUser(client, seed, files, read)
        for page in pages:
            path, _, query = page.partition("?")
            user.send("GET", path, parse_qsl(query), scripted=False)
        routes = [key for key in user.routes if key not in skipping]
        for number in range(rounds):
            due = [key for key in routes if key != BUILD and not (number and key[1].endswith(SLOW))]
            due = [key for key in due for _ in range(OFTEN.get(key[1][key[1].rfind("/") :], 1) if "POST" in key else 1)]
            due = [key for key in due if "POST" in key or number % 2 == 0]
            user.dice.shuffle(due)
            for key in sorted(due, key=lambda key: key[1].endswith(ENDING)):
                if number == rounds - 1 or not key[1].endswith(ENDING):
                    user.use(key)
        for key in routes:
            user.use(key, stale=True)
    for process in set(multiprocessing.active_children()) - set(others):  # the editor's, which measure and tune
        process.terminate()
        process.join()
    assert not user.faults, "\n".join(user.faults.values())
    assert len(user.accepted.intersection(routes)) > 0.6 * len(routes), set(routes) - user.accepted
    return user


def site_app():
    app = make_player_app(Host(featured=deadend.load_deck("moonbase")), site_routes.ROUTES)
    app.state.link = ""
    return app


@pytest.mark.slow
def test_no_form_of_the_servers_gives_a_server_error(home, monkeypatch):
    user = use_carelessly(make_app(more_routes=publish.ROUTES), home, monkeypatch, seed=1, rounds=ROUNDS)
    assert {("POST", "/games/{game}/correct"), ("POST", "/decks/{deck}/edit"), ("POST", "/new")} <= user.accepted


@pytest.mark.slow
def test_no_form_of_a_sites_own_gives_a_server_error(home, monkeypatch):
    shared = [(min(route.methods), route.path) for route in make_player_app(Host()).routes]
    use_carelessly(site_app(), home, monkeypatch, seed=1, rounds=ROUNDS, skipping=shared)
