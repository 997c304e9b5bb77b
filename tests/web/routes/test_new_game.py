"""The forms for a new game."""

import re

import pytest
from starlette.testclient import TestClient

from deadend import load_deck
from deadend.dealing.days import deal_of, today
from deadend.engine.house_rules import RANGES
from deadend.play.saved_games import SavedGames
from deadend.rulesets.difficulty import DIFFICULTIES
from deadend.rulesets.house_rules import changed_fields
from deadend.web.host import Host
from deadend.web.player_app import make_player_app
from tests.decks.small import rule, table, write
from tests.web.played import Game


def test_a_page_cannot_name_a_deck_by_its_path(client, run):
    run("deck", "export", "classic", "mine.csv")
    assert client.post("/new", data={"deck": "mine.csv"}).status_code == 400


def test_the_deal_of_the_day_goes_on_where_it_was_left(client):
    first, again, same_cards = (
        client.post("/new", data=data).url for data in ({"today": "yes"}, {"today": "yes"}, {"deal": deal_of(today())})
    )
    assert first == again == same_cards


def visible_rates(page):
    return re.findall(r'class="rate" data-rated >', page.text)


@pytest.mark.parametrize("mode", ["dealt", "referee"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_difficulty_starts_with_its_rules(client, mode, difficulty):
    empty = dict.fromkeys(RANGES, "") | {"zombies_return": ["off", "on"]}  # as the form sends them
    client.post("/new", data={"mode": mode, "difficulty": difficulty, **empty}, follow_redirects=False)
    (label,) = SavedGames().labels()
    record = SavedGames().file(label.name).read()
    assert (record.mode, changed_fields(record.rules)) == (mode, DIFFICULTIES[difficulty])


def test_a_house_rule_wins_over_the_difficulty_and_leaves_the_rest_of_it(client):
    game = Game(client, difficulty="survival", stand=0, levels=2, zombies_return="off", choose=["die", "hero"])
    changes = {"levels": 2, "zombies_return": False, "choose": ["hero", "die"]}
    assert (
        changed_fields(game.record.rules) == {"starting_heroes": 3, "scout": 2, "scavenge": 3, "supplies": 6} | changes
    )


def test_the_deal_of_the_day_is_the_date(client):
    assert Game(client, today="yes").record.seed == deal_of(today()) > 20_000_000


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"deal": "seven"}, "“seven” is not a deal number"),
        ({"locations_per_level": 9}, "Locations in a level: “9” is not a whole number from 1 to 8"),
        ({"deck": "moonbase", "locations_per_level": 8, "scout": 3}, "too few locations"),
    ],
)
def test_a_refused_form_names_the_cause_in_plain_words_and_keeps_what_was_typed(client, fields, message):
    page = client.post("/new", data=fields | {"levels": 17})
    problem = re.search(r'role="alert">(.+?)<', page.text)[1]
    assert (page.status_code, message in problem, "_" in problem) == (400, True, False)
    assert 'value="17"' in page.text


def test_win_rates_are_shown_only_for_the_deck_and_rules_that_were_measured(client):
    assert len(visible_rates(client.get("/new"))) == len(DIFFICULTIES)
    assert visible_rates(client.get("/new?deck=moonbase")) == visible_rates(client.get("/new?levels=2")) == []


@pytest.mark.parametrize("mode", ["dealt", "referee"])
@pytest.mark.parametrize(
    "fields",
    [{"difficulty": "survival"}, {"difficulty": "survival", "stand": 0, "zombies_return": "off", "choose": "die"}],
)
def test_playing_again_keeps_the_deck_and_rules(client, mode, fields):
    game = Game(client, mode=mode, deck="moonbase", **fields)
    path, _, query = game.post("again").json()["go"].partition("?")
    if mode == "referee":
        path = client.post(f"/new?mode=referee&{query}").url.path
    again = Game(client, path).record
    assert (again.id != game.name, again.mode, again.deck.name) == (True, mode, "moonbase")
    assert changed_fields(again.rules) == changed_fields(game.record.rules)


def test_a_decks_own_rules_are_the_default_and_the_player_may_change_them(client, run):
    run("deck", "import", write(table(rule("levels", "2"), rule("choose", "die"))))
    page = client.get("/new?deck=small").text
    assert re.search(r'value="deck" [^>]* checked>', page)
    assert 'value="die" checked' in page
    assert "Levels: 2" in page
    assert "Levels: 2" in client.get("/decks").text
    for form, rules in [
        ({}, {"levels": 2, "choose": ["die"]}),
        ({"difficulty": "deck", "zombies_return": "on", "group_limit": 4}, {"group_limit": 4, "levels": 2}),
        ({"difficulty": "book"}, {}),
    ]:
        name = client.post("/new", data={"deck": "small", **form}).url.path.rpartition("/")[2]
        assert changed_fields(SavedGames().try_open(name).record.rules) == rules


def test_a_published_decks_front_page_offers_its_own_rules_first(run):
    run("deck", "import", write(table(rule("levels", "2"))))
    site = TestClient(make_player_app(Host(featured=load_deck("small"))))
    assert re.findall(r'name="difficulty" value="(\w+)"', site.get("/").text) == ["deck", "book"]
    name = site.post("/new", data={"difficulty": "deck"}).url.path.rpartition("/")[2]
    assert SavedGames().try_open(name).record.rules.levels == 2
