"""The front page and the rules."""

import re

from tests.web.played import Game


def test_the_front_page_offers_both_games_with_or_without_one_to_go_on_with(client):
    for _ in range(2):
        page = client.get("/").text
        assert re.findall(r'name="(?:difficulty|deck)" value="(\w+)"', page) == ["book", "road"]
        assert "Our own game" in page
        Game(client, difficulty="survival")
    assert "On level 1 of 5 · Survival" in page


def test_the_rules_of_a_game_are_in_its_decks_words_with_its_house_rules_and_a_way_back(client):
    game = Game(client, deck="moonbase", levels=3, zombies_return="off", choose=["die", "hero"])
    page = client.get("/rules", params={"game": game.name}).text
    assert f'href="games/{game.name}">Back to the game' in page
    assert "<li>Levels: 3</li>" in page
    assert "in place of chance: the first heroes, who falls</li>" in page
    assert "a zombie" not in page


def test_the_rules_open_for_a_game_that_is_gone_and_call_survival_ours(client):
    page = client.get("/rules?game=gone").text
    assert "Back to the game" not in page
    assert page.index("5.10") < page.index("Survival is not in the rulebook") < page.index("7.4 The last stand")


def test_continue_says_that_a_game_is_played_with_real_cards(client):
    Game(client, mode="referee")
    assert "By the book · real cards" in client.get("/").text
