"""The pages of the nights, the deal of the day, challenges and the statistics, and what an ending says of them."""

import re

import pytest

from deadend.career.first_game import FIRST_DEAL
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import SavedGames
from deadend.records.challenge import Challenge, deck_hash
from deadend.records.record import Record
from deadend.rulesets.difficulty import FORMER_NIGHTS, NIGHTS
from tests.play.homes import edit, own_deck
from tests.playing import DECK, ending_as, finished, given_up, recorded_win, set_day
from tests.tiny import SAMPLES
from tests.web.played import LOST, SCRIPTED, SHORT, Game, dialog

PAGES = ("/", "/nights", "/daily", "/challenge", "/stats", "/collection")


def text(page):
    return " ".join(re.sub("<[^>]*>", " ", page.text).split())


def record_at(page):
    return SavedGames().file(page.url.path.rpartition("/")[2]).read()


def test_a_newcomer_gets_the_first_deal_once_and_its_ending_invites_to_the_long_road(client):
    first, second = (Game(client, difficulty="book", first="if-new") for _ in range(2))
    assert first.record.seed == FIRST_DEAL != second.record.seed
    first.post("concede")
    assert 'data-post="new" name="deck" value="road"' in client.get(first.address).text
    assert 'name="first"' in client.get("/").text


def test_the_ladder_offers_what_is_open_and_goes_on_with_a_night_in_progress(client):
    first, again = (client.post("/nights", data={"night": 1, "deck": "classic"}) for _ in range(2))
    assert (first.url, "Continue On level 1" in text(client.get("/nights?deck=classic"))) == (again.url, True)
    assert "win night 1 first" in client.post("/nights", data={"night": 2}, headers=SCRIPTED).json()["error"]
    record = Record(DECK, record_at(first).rules, 0, extras=record_at(first).extras)
    assert "Night 2 is open" in client.get(f"/games/{ending_as('won', record).record.id}").text
    assert set(re.findall(r'name="night" value="(\d+)"', client.get("/nights").text)) == {"1", "2"}
    assert "Ten nights Night 2" in text(client.get("/"))
    assert "Nights won: 1 of 10" in text(client.get("/stats"))


@pytest.mark.parametrize("deck", ["classic", "aftermath"])
def test_a_night_from_new_game_says_at_its_start_and_its_end_that_it_is_outside_the_ladder(client, deck):
    game = Game(client, deck=deck, difficulty="night-4", deal=1)  # some deals begin with a dismissal, not a camp
    assert "outside the ladder" in game.html
    game.post("concede")
    assert "outside the ladder" in client.get(game.address).text


@pytest.mark.parametrize("rules", [NIGHTS["night-1"], FORMER_NIGHTS["night-1"]])
def test_house_rules_that_merely_equal_a_nights_are_not_called_that_night(client, rules):
    game = Game(client, difficulty="survival", **rules)
    game.post("concede")
    again = client.post(f"{game.address}/again")
    assert [page for page in (game.html, client.get(game.address).text, again.text) if "Night 1" in page] == []


@pytest.mark.parametrize(("deck", "deal", "asked"), [("classic", 5, "Who leaves?"), ("road", 1, "Choose")])
def test_a_night_that_begins_with_a_pick_tells_its_twist_there(client, monkeypatch, deck, deal, asked):
    monkeypatch.setattr("secrets.randbelow", lambda _: deal)
    page = text(client.post(f"/nights?deck={deck}"))
    assert ("Night 1: Hunger" in page, asked in page) == (True, True)


def test_the_first_camp_tells_the_nights_twist_and_whether_a_daily_is_the_try(client, monkeypatch):
    set_day(monkeypatch)
    night = text(client.post("/nights?deck=classic"))
    assert ("Night 1: Hunger" in night, "outside the ladder" in night) == (True, False)
    the_try = client.post("/daily")
    finished(record_at(the_try))
    assert ["practice" in page.text for page in (the_try, client.post("/daily"))] == [False, True]


def test_every_page_gives_the_days_result_alike(client, monkeypatch):
    set_day(monkeypatch)
    session = finished(record_at(client.post("/daily", data={"game": "book"})))
    label = f'aria-label="By the book: Won · {SavedGames().results()[0].score} points"'
    assert [label in client.get(page).text for page in ("/", "/daily", "/stats")] == [True] * 3
    assert "your try for 25 December 2026" in client.get(f"/games/{session.record.id}").text
    set_day(monkeypatch, 1)
    assert [label in client.get(page).text for page in ("/", "/daily")] == [False, True]


def test_an_endings_terms_add_up_to_its_score(client):
    page = client.get(f"/games/{recorded_win().record.id}")
    terms = [tuple(map(int, term)) for term in re.findall(r"(\d+) × (\d+) (\d+)", text(page))]
    assert sum(times * each for times, each, _ in terms) == sum(term[2] for term in terms) == 520
    for part in ("520 points", "Subway, on level 2", "Joined on level 1", "Cheerleader"):
        assert part in text(page)


def test_a_challenge_goes_from_an_ending_to_a_friend(client, monkeypatch):
    code = re.search("<code>(.*?)</code>", client.get(Game(client, deal=LOST, **SHORT).finish().address).text)[1]
    assert "counts as assisted" in client.get("/challenge", params={"code": code}).text
    monkeypatch.setenv("DEADEND_HOME", "friend")
    assert "Take it up" in client.post("/new", data={"deal": code}).text
    assert list(SavedGames().labels()) == []
    game = Game(client, client.post("/challenge", data={"code": code}).url.path)
    assert "to beat:" in game.html
    assert "A draw" in client.get(game.finish().address).text
    assert "to beat:" in client.post(f"{game.address}/again", data={"same": "yes"}).text
    assert "to beat:" not in client.post(f"{game.address}/again").text


def test_a_challenge_warns_that_it_takes_the_days_try(client, monkeypatch):
    set_day(monkeypatch)
    codes = [Challenge(deck_hash(DECK), Rules(), deal, 480, False).code() for deal in (20261225, 20261224)]
    assert ["your try" in client.get("/challenge", params={"code": code}).text for code in codes] == [True, False]


def test_a_challenge_on_a_deal_in_progress_joins_that_game(client):
    game, code = Game(client, deal=7), Challenge(deck_hash(DECK), Rules(), 7, 480, False).code()
    game.play_suggested()
    page = client.post("/challenge", data={"code": code})
    assert (page.url.path, "to beat: 480" in page.text) == (game.address, True)


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("DES-0BGSP5-8EW", "está dañado"),
        ("<b>", "«&lt;b&gt;» no"),
        (Challenge(1, Rules(), 7, 0, False).code(), "no tienes"),
    ],
)
def test_a_bad_challenge_is_explained_beside_its_box(client, code, why):
    page = client.get("/challenge", params={"code": code, "lang": "es"})
    assert (page.status_code, why in page.text, "<textarea" in page.text) == (400, True, True)


def test_the_statistics_can_show_one_difficulty(client):
    finished(Record(DECK, Rules(levels=2), 7))
    given_up(Record(DECK, Rules(), 1))
    figures = [
        re.search(r"Games (\d+) Wins (\d+)", text(client.get(f"/stats?of={of}"))).groups() for of in ("", "book")
    ]
    assert figures == [("2", "1"), ("1", "0")]


@pytest.mark.parametrize("sample", ["results-format-1.json", "results-with-scores.json", "results-format-3.json"])
def test_every_page_opens_on_stored_statistics_with_no_saves(client, home, sample):
    home.mkdir()
    (home / "results.json").write_bytes((SAMPLES / sample).read_bytes())
    assert {client.get(page, params={"lang": "es"}).status_code for page in PAGES} == {200}


def test_damaged_statistics_show_their_way_out_in_place_of_a_wrong_ladder(client, home):
    home.mkdir()
    (home / "results.json").write_text('{"format": 1, "days": {"2026-13-01 book classic": "a"}}', "utf-8")
    assert "cannot be read" in client.get("/").text
    assert all("set it aside" in client.get(page).text for page in ("/nights", "/daily"))


def test_a_daily_page_from_before_midnight_starts_nothing(client, monkeypatch):
    set_day(monkeypatch)
    assert 'name="day" value="2026-12-25"' in client.get("/daily").text
    assert "Midnight has passed" in client.post("/daily", data={"day": "2026-12-24", "game": "book"}).text
    assert list(SavedGames().labels()) == []


def test_the_front_page_offers_the_long_road_by_its_own_rules(client):
    assert 'name="deck" value="road"' in client.get("/").text
    record = record_at(client.post("/new", data={"deck": "road", "first": "if-new"}))
    assert (record.deck.identity, record.difficulty, record.seed == FIRST_DEAL) == ("road", "deck", False)
    assert "· The Long Road The 2011 rules" in text(client.get("/"))


def test_the_nights_are_the_long_roads_until_another_ladder_is_tried(client):
    record = record_at(client.post("/nights"))
    assert (record.deck.identity, record.difficulty, record.rules.values["perks"] > 0) == ("road", "night-1", True)
    given_up(record_at(client.post("/nights?deck=classic")))
    assert record_at(client.post("/nights")).deck.identity == "classic"


def test_the_calendar_opens_a_past_day_and_no_day_to_come(client, monkeypatch):
    set_day(monkeypatch)
    assert re.findall(r'href="daily\?past=(.*?)"', client.get("/daily").text)[-1] == "2026-12-24"
    assert 'name="past" value="2026-11-30"' in client.get("/daily?past=2026-11-30").text
    assert record_at(client.post("/daily", data={"past": "2026-11-30", "game": "road"})).seed == 20261130
    refused = [client.post("/daily", data={"past": day}) for day in ("2026-12-26", "2026-02-30", "x")]
    assert {(page.status_code, "is not a day" in page.text) for page in refused} == {(400, True)}


def test_a_new_deal_takes_the_deck_as_it_is_now_and_the_same_deal_as_it_was(client):
    address = f"/games/{given_up(Record(own_deck('w'), Rules(), 1)).record.id}/again"
    edit("w", cop=9)
    again = [record_at(client.post(address, data=form)) for form in ({}, {"same": "yes"})]
    assert [record.deck.row("cop")["value"] for record in again] == [9, 5]


def test_a_reset_says_what_it_takes_and_the_page_then_offers_to_undo_it(client):
    given_up(Record(DECK, Rules(), 1))
    assert "This takes 1 result" in client.get("/stats").text
    assert 'data-post="stats/undo-reset"' in client.post("/stats/reset").text
    assert "undo-reset" not in client.post("/stats/undo-reset").text
    assert len(SavedGames().results()) == 1


def test_the_referee_shows_a_twist_and_has_no_card_to_correct_for_it(client):
    game = Game(client, mode="referee", difficulty="night-5")
    shown = dialog(game, "card/twist_fever")
    assert ("Bad Water" in shown, "Correct" in shown, "Correct" in dialog(game, "card/cop")) == (True, False, True)
    assert game.post("correct", card="twist_fever").status_code == 404
