import html
import json
import re

import pytest
from starlette.testclient import TestClient

from deadend.base.files.disk import home
from deadend.bots.expert.expertise import judge_of
from deadend.play.saved_games import SavedGames
from deadend.site import routes
from deadend.web.host import Host
from deadend.web.player_app import make_player_app
from deadend.web.table import TablePage


def stored():
    return {path: path.read_bytes() for path in home().rglob("*") if path.is_file()}


@pytest.fixture
def client():
    with TestClient(make_player_app(Host(), routes.ROUTES)) as client:
        yield client


def next_move(client, game):
    page = client.get(game).text
    token, move = (re.findall(it, page)[-1] for it in ('data-token="(.*?)"', 'name="move"[^>]* value="(.*?)"'))
    return {"token": token, "move": html.unescape(move)}


@pytest.mark.parametrize("form", [{"deal": 1}, {"deck": "road", "today": "yes"}, {"difficulty": "night-2", "deal": 2}])
def test_a_rehearsal_stores_and_tells_nothing_and_spares_only_the_drawing(client, form, monkeypatch):
    game, draw, drawn = client.post("/new", data=form).url.path, TablePage.news, []
    for _ in range(7):
        move, before = next_move(client, game), stored()
        assert client.post(f"{game}/rehearse", data=move).content == b""
        assert stored() == before
        with monkeypatch.context() as patch:
            patch.setattr(TablePage, "news", lambda table: drawn.append(table) or draw(table))
            answer = client.post(f"{game}/move", data=move, headers={"x-deadend": "1"}).json()
        with client.app.state.games.use(name := game.rpartition("/")[2]) as session:
            assert answer == json.loads(json.dumps(draw(TablePage(name, session, "en"))))
            assert SavedGames().open(name).record.moves == session.record.moves
        if answer["over"]:
            break
    assert len(drawn) == ("today" in form)  # only the move that makes a game the day's try cannot be foreseen


def test_a_rehearsal_is_not_used_in_another_language(client):
    game = client.post("/new", data={"deal": 1}).url.path
    client.post(f"{game}/rehearse", data=(move := next_move(client, game)))
    answer = client.post(f"{game}/move?lang=es", data=move, headers={"x-deadend": "1"}).json()
    assert "Deshacer" in answer["frames"][-1]["regions"]["tools"]


def test_a_rehearsal_is_not_used_once_the_game_counts_differently(client):
    game, twin = (client.post("/new", data={"deal": 1}).url.path for _ in range(2))
    client.post(f"{game}/rehearse", data=(move := next_move(client, game)))
    client.post(f"{twin}/move", data=next_move(client, twin))  # which shows the player the deal
    answer = client.post(f"{game}/move", data=move, headers={"x-deadend": "1"}).json()
    assert 'class="badge"' in answer["frames"][-1]["regions"]["tools"]


def test_a_prepared_hint_builds_no_network_and_preparing_it_is_no_help(client):
    game = client.post("/new", data={"deck": "road", "deal": 1}).url.path
    judge_of.cache_clear()
    before = stored()
    assert client.post(f"{game}/prepare-hint").content == b""
    assert (stored(), judge_of.cache_info().misses) == (before, 1)
    assert "dialog" in client.post(f"{game}/hint", headers={"x-deadend": "1"}).json()
    assert judge_of.cache_info().misses == 1
