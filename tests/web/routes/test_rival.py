"""A bot's game of the deal that the player has finished."""

import pytest

import deadend
from deadend.career import statistics
from deadend.career.statistics import Verdict
from deadend.cli.terminal.screen import Screen
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import REFEREE, Record
from deadend.rulesets.difficulty import rules_for
from deadend.view.career.rival import Rival, has_rival
from tests.decks import small
from tests.playing import DECK, finished, given_up, played_out, saved
from tests.web.played import SCRIPTED, SHORT, Game, text


def line(client, address):
    while (answer := client.get(f"{address}/rival", headers=SCRIPTED).json()).get("playing"):
        pass
    return answer.get("html", "")


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*.json")}


def test_the_expert_plays_a_little_at_a_time_as_it_does_from_the_command_line(run):
    rival = Rival(Record(DECK, rules_for("survival", None), 4))
    assert (rival.play(0), rival.session.over, rival.play()) == (False, False, True)
    run("play", "--bot", "expert", "--difficulty", "survival", "--seed", 4, "--save", "bot.json")
    assert rival.session.record.moves == deadend.load_game("bot.json").moves


def test_watching_stores_nothing_and_the_next_try_at_the_deal_is_assisted(client, home):
    address = f"/games/{given_up(Record(DECK, Rules(), 4)).record.id}"
    assert "The expert is playing this same deal" in client.get(address).text
    before = files(home)
    assert f'href="{address[1:]}/bot/expert?step=0"' in line(client, address)
    page = client.get(f"{address}/bot/expert?step=9999").text
    assert f'href="{address[1:]}"><span>Back to your game' in page
    assert "/export" not in page
    for path in ("table?step=2&onward=1", "piles?step=2", "why/0?step=2", "story"):
        assert client.get(f"{address}/bot/expert/{path}").status_code == 200
    assert client.get(f"{address}/bot/search").status_code == 404
    assert files(home) == before
    again = Game(client, client.post(f"{address}/again", data={"same": "yes"}).url.path)
    assert statistics.verdict(SavedGames().open(again.name)) == Verdict.DEAL_SEEN


def test_the_expert_plays_a_deck_that_it_was_never_trained_on(client):
    deck = small.fantasy()
    told = text(line(client, f"/games/{given_up(Record(deck, deck.rules, 4)).record.id}"))
    assert told.startswith("The expert")


def test_a_deal_that_could_still_be_played_unaided_is_not_given_away(client, home):
    game = Game(client, seed=4)
    for act in (lambda: None, lambda: game.post("concede")):
        act()
        assert line(client, game.address) == ""
        assert "error" in client.get(f"{game.address}/bot/expert/table?step=5", headers=SCRIPTED).json()
    session = finished(Record(DECK, Rules(**SHORT), 4))
    assert has_rival(session)
    (home / "results.json").write_text("damaged")
    assert not has_rival(session)


def test_undoing_the_ending_closes_the_bots_game_and_keeps_the_result(client):
    session = finished(Record(DECK, Rules(**SHORT), 4))
    game, counted = Game(client, f"/games/{session.record.id}"), statistics.counted()
    assert line(client, game.address)
    game.post("undo")
    assert client.get(f"{game.address}/bot/expert?step=3").url.path == game.address
    game.finish()
    assert line(client, game.address)
    assert statistics.counted() == counted


@pytest.mark.parametrize("marks", [{}, {"mode": REFEREE}])
def test_a_game_that_no_seed_dealt_has_no_rival(marks):
    moves = played_out(Session(Record(DECK, Rules(**SHORT), 4))).record.moves
    session = saved(Session(Record(DECK, Rules(**SHORT), None, moves, **marks)))
    assert statistics.is_settled(session.record)
    assert not has_rival(session)


def test_the_terminal_tells_how_the_bot_did_and_shows_its_game(run, monkeypatch):
    monkeypatch.setattr(Screen, "interactive", property(lambda _: True, lambda *_: None), raising=False)
    name = finished(Record(DECK, Rules(**SHORT), 4)).record.id
    ending, _, watched = run("games", "resume", name, "--lang", "es", typed="ver\n").text.partition("escribe: ver")
    assert "sin ver las cartas" in ending
    assert "juega tu reparto" in watched.lower()
    assert statistics.started() == {name}
