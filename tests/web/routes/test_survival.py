import re

import pytest

from deadend.play.saved_games import SavedGames
from deadend.view.narrator import Narrator
from deadend.view.table import progress
from tests.tiny import Script
from tests.web.played import Game, dialog, equals, opened, text


def behind_with_reserves():
    """The group has 3 against 4, with a Berserker and a supply."""
    script = Script("ann", group_limit=1, scavenge=2, supplies=6).win("berserker", "pan", "pan", "axe")
    return script.visit(*["ghoul"] * 4)


def at_the_stand(**rules):
    return Script("ann", "pilot", locations_per_level=1, supplies=6, **rules).win("ghoul", "pan", "pan", "axe")


def test_each_route_shows_its_risk_its_pay_and_who_is_at_home(client):
    script = Script("ann", "ranger", scout=2, supplies=6, locations_per_level=2)
    game = opened(client, script.play("explore", "location woods", "location a4"))
    big, woods = map(text, re.findall(r'(?s)<button type="button" class="route".*?</button>', game.html))
    assert re.fullmatch(r"4 cards a4 Risk \d+% Supplies about \+1 No home advantage Go to a4, 4 cards.*", big)
    assert re.fullmatch(r"1 card woods Risk \d+% Supplies about \+0 ranger \+3 Go to woods, 1 card.*", woods)
    assert equals(game) == ["go a4", "go woods"]


def test_a_real_choice_has_no_suggested_button_anywhere(client):
    game = opened(client, behind_with_reserves())
    assert equals(game) == ["scavenge", "spend", "berserk ann", "fight"]
    dialogs = [client.get(f"{game.address}/{path}").text for path in ("choices", "card/berserker", "card/ann")]
    assert "primary" not in "".join([game.html, *dialogs])
    game.play_suggested()
    assert game.record.moves[-1] == "spend"


def test_the_stakes_are_shown_and_a_scavenged_card_turns_in_a_frame_of_its_own(client):
    game = opened(client, Script("ann", "bob", scavenge=2, supplies=6).visit("ghoul", "ghoul", "axe", "cal"))
    deck = SavedGames().open(game.name).state.main.left
    assert "Winning 3 ahead" in text(game.html)
    assert f"At stake 1 supply Deck {len(deck)} " in text(game.html)
    assert f"Scavenge 2 tries left, risk {4 / len(deck):.0%}" in text(game.html)  # only the giants are too strong
    assert "At stake: cal, axe and 1 supply." in dialog(game, "deck")
    assert f"Zombies 22 {22 / len(deck):.0%}" in dialog(game, "deck")
    frames = game.post("move", move="scavenge").json()["frames"]
    assert [frame.get("kind") for frame in frames[:3]] == ["scavenge", "reveal", "draw"]
    assert f'data-card="{frames[2]["card"]}"' in frames[1]["regions"]["reveal"]


@pytest.mark.parametrize(("seats", "tag", "stakes"), [(2, "no seat", "axe"), (3, "if you win", "cal and axe")])
def test_a_character_is_a_prize_only_while_there_is_a_seat(client, seats, tag, stakes):
    game = opened(client, Script("ann", "bob", scavenge=2, group_limit=seats).visit("axe", "cal"))
    assert re.search(r'aria-label="cal, .*, (.*?)"', game.html)[1] == tag
    assert f"At stake: {stakes}." in dialog(game, "deck")


@pytest.mark.parametrize(("seats", "tag"), [(3, "may join"), (4, "if you win")])
def test_two_characters_are_not_both_promised_one_seat(client, seats, tag):
    game = opened(client, Script("ann", "bob", group_limit=seats).visit("cal", "dan"))
    assert re.findall(r'aria-label="(?:cal|dan), .*, (.*?)"', game.html) == [tag, tag]


def test_a_card_in_the_stash_tells_of_the_move_that_enter_plays(client):
    game = opened(
        client, Script("ann", "cal").win("serum").infect("ann").infect("cal").visit("ghoul", "ghoul", "ghoul")
    )
    on_the_card, on_the_button = re.findall(r"wins \d+ to 3", text(game.html))
    assert on_the_card == on_the_button


def test_an_abandoned_visit_says_why_nothing_is_at_stake(client):
    game = opened(client, Script("ann", "bob", scavenge=2).visit("axe", "abandoned"))
    assert "At stake no prize, because of abandoned" in text(game.html)


def test_the_why_of_spending_gives_the_sums_with_the_supplies(client):
    game = opened(client, behind_with_reserves().play("spend"))
    line = [event.kind for event in SavedGames().open(game.name).story].index("spend")
    assert "Group 4 ann 3 Supplies spent +1 Zombies 4" in dialog(game, f"why/{line}")


@pytest.mark.parametrize(("levels", "picture"), [(2, "stand"), (1, "finale")])
def test_a_stand_has_its_own_picture_and_sums(client, levels, picture):
    game = opened(client, at_the_stand(stand=7, levels=levels).play("escape boat", "stand", "call ghoul"))
    assert re.search(r'set-piece[^>]*src="art/drawn/poster-(\w+)', game.html)[1] == picture
    assert "pilot 2, vehicles +3 = 5 Zombies 8 The horde at the escape 7 ghoul 1" in dialog(game, "sums")
    assert "would bring 8 against 7" in dialog(game, "horde")


def test_a_fall_at_a_stand_is_told_as_one(client):
    script = at_the_stand(stand=30).play("escape boat", "stand", "call ghoul", "fight", "die ann")
    session = SavedGames().open(opened(client, script).name)
    lines = progress.epilogue(Narrator(session.deck, "en"), session.state, session.story)
    assert "ann fell at the last stand of level 1." in lines


def test_enter_alone_ends_a_game_and_meets_the_guide_on_the_way(client):
    game, tips = Game(client, difficulty="survival", deal=12, levels=2, locations_per_level=1), set()
    while not game.over:
        tips |= set(re.findall(r'data-tip="(.*?)"', game.html))
        game.play_suggested()
    assert tips >= {"survival", "route", "scavenge", "horde", "stand", "finale"}
    assert "goal" not in tips  # which speaks of a button that suggests


def test_a_prize_is_never_on_the_stage_twice_while_it_is_put_away(client):
    frames = opened(client, Script("ann", supplies=6).visit("axe", "pan", "serum", "ghoul")).post("move", move="fight")
    assert {frame["regions"].get("stage", "").count('data-card="axe"') for frame in frames.json()["frames"]} <= {0, 1}
