"""What the table shows of sections 9 and 10."""

import random
import re

import pytest

from deadend.cli.terminal.game import TerminalGame
from deadend.cli.terminal.screen import Screen
from deadend.engine import flow
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.view.narrator import Narrator
from deadend.view.table.plain_table import plain_table
from deadend.view.table.story import tell, why
from deadend.words.catalogue import LANGUAGES
from tests.strategies import sprinkled
from tests.tiny import CARDS, Script, card, deck
from tests.web.played import Game, dialog, opened, text

MORE = [
    card("bolt", "event", ability="on use: kill chosen"),
    card("orc", "zombie", 7, count=2, tags="green"),
    card("shaman", "zombie", 1, "give green +2", count=2),
    card("shrine", "location", 1, "on arrive: pay 2 then heal 1 or draw 1 or boost 2"),
    card("squire", "character", 2, "on win: grow 2"),
    card("monk", "character", 2, "on camp: supplies 2; carry +3"),
    card("shield", "weapon", 1, "on loss: save 1"),
    card("rust", "event", ability="on draw: break chosen"),
]
PERKS = [card("oath", "perk", ability="+3"), card("cart", "perk", ability="seats +1")]


def script(*heroes, more=(), **rules):
    return Script(*(heroes or ("ann", "bob")), cards=[*MORE, *more], **rules)


def picks(game):
    """Returns the text of each card or row to tap, by its move."""
    found = re.findall(r'<button[^>]*class="pick[^>]*value="(.*?)">(.*?)</button>', game.html, re.DOTALL)
    return {move: text(html).strip() for move, html in found}


def test_a_target_is_tapped_with_its_consequence_in_sight_and_the_killed_card_is_struck_out(client):
    game = opened(client, script().win("bolt").visit("orc", "shaman"))
    assert "orc 7, from shaman +2 = 9" in dialog(game, "sums")
    assert "A gift goes to every other card" in dialog(game, "sums")
    assert "can win it: Use bolt" in game.html
    game.post("move", move="use bolt")
    assert "bolt: kill a zombie of your choice. Which one?" in text(game.html)
    assert picks(game) == {
        "target orc": "9 orc green. zombies 10 → 1, wins 5 to 1",
        "target shaman": "1 shaman Gives each green: +2. zombies 10 → 7, loses 5 to 7",
    }
    game.play_suggested()
    assert re.search(r'class="card struck"[^>]*data-card="orc"', game.html)


def test_a_weapon_to_break_is_shown_with_its_holder(client):
    armed = script().win("pan", "axe").play("take pan ann", "take axe bob").visit("rust")
    assert picks(opened(client, armed)) == {
        "target ann": "+1 pan (ann) group 8 → 7",
        "target bob": "+2 axe (bob) group 8 → 6",
    }


def test_a_row_that_is_too_dear_is_shown_but_cannot_be_tapped(client):
    game = opened(client, script(supplies=6).play("explore", "location shrine"))
    assert picks(game) == {"option 2": "Draw 1 more card", "option 3": "Group +2 for one fight group 5 → 7"}
    assert "Pay 2 supplies, then cure 1 infection too few supplies" in text(game.html)


def test_a_camp_ability_is_offered_and_the_supplies_show_what_the_group_can_carry(client):
    game = opened(client, script("ann", "monk", supplies=6))
    assert "can act" in text(game.html)
    game.play_suggested()
    assert 'aria-label="Supplies 2 of 9"' in game.html
    assert "can act" not in text(game.html)


def test_a_waiting_character_may_take_a_seat_and_an_infected_hero_is_said_to_pursue(client):
    game = opened(client, script(group_limit=2, replace=True).infect("bob").win("cal"))
    assert re.findall(r'"seat-for[^>]*value="(.*?)"', game.html) == ["seat cal ann", "seat cal bob"]
    assert "cal in place of ann group 4 → 5" in dialog(game, "card/cal")
    assert "bob bob will pursue you" in text(game.html)
    game.post("move", move="seat cal bob")
    game.post("concede")
    assert "Level 1: left behind at camp" in text(client.get(game.address).text)


def test_a_perk_is_picked_and_then_lies_beside_the_stash(client):
    game = opened(client, script(more=PERKS, perks=2).play("offer oath", "offer cart"))
    assert picks(game) == {
        "perk cart": "cart Seats in the group +1. seats 3 → 4",
        "perk oath": "oath +3 to the group. group 5 → 8",
    }
    game.post("move", move="perk oath")
    assert "Perks +3 oath" in text(game.html)


def test_growth_and_a_saved_life_are_shown(client):
    game = opened(client, script("ann", "squire").win("shield").play("take shield ann").visit("giant"))
    assert 'title="growth +2"' in game.html
    assert "no hero dies" in text(game.html)


def test_the_horde_card_is_shown_from_the_start_of_its_level_and_counted_at_the_stand(client):
    cards = [card("dragon", "horde", 4, "+1 per enemy")]
    level = script(more=cards, stand=5, locations_per_level=1).play("horde dragon")
    assert "dragon: if the stand began now, group 5 against about " in opened(client, level).html
    game = opened(client, level.win("pan").play("escape boat", "take pan ann"))
    assert "Face the horde 6 against about 11" in text(game.html)
    assert "group 6, horde about 11 and 0 calls" in dialog(game, "choices")


def test_a_build_alone_is_not_called_survival(client):
    game = Game(client, draft=3, deal=1)
    assert len(picks(game)) == 3
    assert 'data-tip="survival"' not in game.html
    game.play_suggested()
    game.play_suggested()
    assert 'data-tip="goal"' in game.html


def random_game(seed):
    dice = random.Random(seed)
    cards = [dict(row, value=min(row["value"], 4), count=min(row["count"], 3)) for row in CARDS]
    rules = {"levels": 2, "locations_per_level": 1, "supplies": 4, "stand": 3, "draft": 3, "replace": True, "perks": 2}
    rules = {name: value for name, value in rules.items() if name.startswith("l") or dice.random() < 0.8}
    return Record(deck(base=sprinkled(cards, dice, 9)), Rules(**rules, scavenge=seed % 2, scout=1 + seed % 2), seed)


def draw_everywhere(client, capsys, seed):
    """Plays a random game, and at each position draws the table, its dialogs and the terminal in both languages."""
    dice, session = random.Random(seed), Session(random_game(seed))
    game = Game(client, f"/games/{SavedGames().add(session.record.copy())}")
    while not session.over:
        moves = [str(move) for move in flow.legal_moves(session.state)]
        for language in LANGUAGES:
            narrator, page = Narrator(session.deck, language), client.get(f"{game.address}?lang={language}").text
            paths = set(re.findall(r'data-open="games/[^/]*/(card/[^"]*|sums|horde|supplies|deck)"', page))
            assert paths
            for path in dice.sample(sorted(paths), min(2, len(paths))):
                assert "{" not in dialog(game, path)
            assert f'value="{moves[-1]}' in client.get(f"{game.address}/choices").json()["dialog"]
            assert f"({moves[-1]})" in plain_table(narrator, session.state)
            assert all(tell(narrator, event).text and why(narrator, event) for event in session.news)
            TerminalGame(Screen(), session, language)._show(whole=True)
            assert f"\n{len(moves):>3}  " in capsys.readouterr().out
        session.tap(move := dice.choice(moves))
        assert game.post("move", move=move).status_code == 200
    assert game.over
    assert client.get(game.address).status_code == 200


@pytest.mark.parametrize("seed", [2, 11])
def test_every_position_of_a_random_game_is_drawn_on_every_screen(client, capsys, seed):
    draw_everywhere(client, capsys, seed)
