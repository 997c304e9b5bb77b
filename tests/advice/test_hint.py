import json
import random
import re
from pathlib import Path

import pytest

import deadend
from deadend.advice import evaluators
from deadend.play.saved_games import SavedGames
from tests.advice.test_reasons import reason_for
from tests.bots.exact import after, event, game_of, hint_for
from tests.tiny import Script, card, deck

OGRE = card("ogre", "zombie", 11)


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    monkeypatch.setattr(evaluators, "PLAYOUTS", 400)


def script():
    return Script("ann", "cal", cards=[OGRE], levels=1, locations_per_level=3)


def test_changing_the_seed_never_changes_a_hint(run):
    game = script().win("axe", "serum")
    hints_given = {run("hint", game.save(seed=seed), "--json").out for seed in (1, 2, 2**40, None)}
    assert len(hints_given) == 1
    hint = json.loads(hints_given.pop())
    assert hint["move"].startswith("take axe")
    assert {choice["move"] for choice in hint["choices"]} == set(game.moves)
    assert 0 < hint["error"] < hint["win_chance"] < 1


def test_a_hint_gives_the_move_its_reason_and_every_choice_in_both_languages(run):
    name = script().win("berserker").visit("ogre").save()
    english = run("hint", name, "--figures").text
    assert run("hint", name).text.endswith("against 11. Then: Fight. Add --figures to see the chances.")
    assert "(berserk cal) This turns the fight: the group goes from 7 to 11, against 11. Then: Fight." in english
    assert english.count("%") >= 4
    assert "next fight" not in english
    assert "el grupo pasa de 7 a 11, contra 11" in run("hint", name, "--lang", "es").text


@pytest.mark.parametrize(
    ("played", "reason"),
    [
        (lambda s: s, "The group is ready, with strength 7"),
        (lambda s: s.win("axe"), "strength goes from 7 to 9"),
        (lambda s: s.win("leader"), "limit goes from 3 to 4"),
        (lambda s: s.visit("serum"), "There are no zombies here."),
        (lambda s: s.win("berserker").visit("ghoul"), "wins as it stands, 7 to 1. Keep the stash"),
        (lambda s: s.win("berserker").visit("giant"), "The fight is lost, 7 to 50"),
        (lambda s: s.win("axe", "berserker").play("take axe ann"), "a Berserker doubles the weapon"),
        (lambda s: s.win("ghoul").win("ghoul").lose("ann"), "must be cleared some time"),
    ],
)
def test_the_reason_fits_the_position(played, reason):
    assert reason in hint_for(played(script()).game).reason


def test_at_camp_a_hint_gives_the_odds_of_the_next_fight_with_the_stash():
    cards = [
        card("ann", "character", 3),
        event("berserker"),
        card("ogre", "zombie", 6),
        card("giant", "zombie", 7, count=3),
    ]
    game = after(game_of(*cards, draws=(1, 1)), "hero ann", "explore", "location place-0", "draw berserker", "fight")
    hint = hint_for(game)
    assert abs(hint.next_fight.chance - 1 / 4) <= hint.next_fight.error < 0.04
    assert "next fight" in hint.fight_odds


def test_a_hint_says_when_choices_are_too_close_and_only_then():
    twins = Script("ann", "bob", cards=[card("bob", "character", 3)], levels=1, locations_per_level=3)
    close = hint_for(twins.win("leader").game)
    assert close.too_close
    assert close.alike.startswith("As good, as far as can be told: ")
    clear = hint_for(script().win("berserker").visit("ogre").game)
    assert not clear.too_close
    assert not clear.alike
    assert "points better than" in clear.figures


def test_putting_a_weapon_down_is_no_rival_to_keeping_it():
    hint = hint_for(script().win("axe").play("take axe ann").game)
    assert [(option.move, option.standing) for option in hint.options] == [("explore", "best"), ("drop ann", "same")]


def test_a_huge_position_gets_fewer_playouts_and_says_what_it_left_out():
    people = [card(f"person-{n}", "character", 3) for n in range(200)]
    hint = hint_for(game_of(*people, card("ghoul", "zombie", 1, count=5000), draws=(3, 3), choose=["hero"]))
    assert hint.playouts < 400
    assert f"{200 - len(hint.options)} more choices were not weighed" in hint.small_print


def test_a_record_with_nothing_to_decide_is_bad_input(run):
    waiting = run("hint", script().play("explore").save())
    assert (waiting.status, waiting.out) == (2, "")
    assert "game.json: the game waits for a card" in waiting.err
    over = run("hint", script().lose("ann").lose("cal").save())
    assert over.status == 2
    assert "deadend review" in over.err


def test_a_hint_marks_our_own_save_and_changes_nothing_else_in_it(run):
    run("play", "--seed", 1, "--rule", "scout=2", "--save", "game.json", typed="explore\n")
    before = json.loads(Path("game.json").read_text())
    assert run("hint", "game.json").status == 0
    assert not before["assisted"]
    assert json.loads(Path("game.json").read_text()) == before | {"assisted": True, "revision": before["revision"] + 1}


def test_a_hint_on_a_copy_leaves_its_layout_and_marks_the_game_among_the_saves(run):
    run("play", "--seed", 1, "--rule", "scout=2", typed="explore\n")
    (name,) = [label.name for label in SavedGames().labels()]
    copy = json.dumps(json.loads(SavedGames().file(name).path.read_text()), indent=2)
    Path("copy.json").write_text(copy)
    assert run("hint", "copy.json").status == 0
    assert Path("copy.json").read_text() == copy
    assert SavedGames().file(name).read().assisted


def survival(*moves):
    start = ("hero cop", "hero pilot", "hero priest", "explore", "location church", "location mall")
    return after(deadend.Game(difficulty="survival"), *start, *moves)


CALM = ("go church", "draw crawler", "draw vaccine", "draw bat")


@pytest.mark.parametrize(
    ("moves", "advice", "reason"),
    [
        (CALM, "scavenge", "The horde at the escape is 10, and the last one 26."),
        (("go church", "draw horde", "draw horde", "draw brute"), "fight", "One more card would put the group behind"),
        (("go church", "draw crawler", "draw abandoned", "draw bat"), "fight", "is left behind"),
    ],
)
def test_in_survival_the_learned_advice_speaks_of_the_game(moves, advice, reason):
    hint = hint_for(survival(*moves))
    assert (hint.method, hint.best.move) == ("learned", advice)
    assert reason in hint.reason
    assert 0 < hint.best.error < 0.2


def test_a_deck_that_breaks_weapons_at_each_escape_gets_a_chance_that_is_true_of_its_play():
    """The expert would say 70%, and it wins 7% of these games."""
    trap = {"ability": "on arrive: break 3 then supplies -6"}
    cruel = deck(base=[row | trap if row["type"] == "escape" else row for row in deadend.load_deck().cards])
    hint = hint_for(after(deadend.Game(cruel, difficulty="survival"), "hero cop", "hero pilot", "hero priest"))
    assert hint.method == "playouts"
    assert hint.best.win_chance + hint.best.error < 0.2


def test_every_decision_of_a_survival_game_gets_a_hint_for_each_move_in_both_languages():
    game, dealer, dice = deadend.Game(difficulty="night-1"), deadend.Dealer(4), random.Random(1)
    while game.prompt:
        if game.prompt.chance:
            dealer.deal(game)
            continue
        hint = deadend.hint(game, dice.choice(["en", "es"]))
        assert {choice["move"] for choice in hint["choices"]} == set(game.prompt.moves)
        game.play(hint["move"])
    assert "stand" in game.moves


def test_with_designers_effects_advice_names_the_card():
    game = deadend.Game("aftermath")
    game = after(
        game, "hero cop", "hero pilot", "hero priest", "explore", "location church", "location mall", "go church"
    )
    game = after(
        game, "draw molotov", "draw crawler", "draw crawler", "fight", "explore", "location farm", "location motel"
    )
    hint = hint_for(after(game, "go farm", "draw butcher", "draw runner", "draw crawler"))
    assert (hint.method, hint.best.move) == ("learned", "use molotov")
    assert "behind by 3, and Molotov Cocktail" in hint.reason


def test_the_reason_for_a_route_names_who_is_at_home_there():
    start = ("hero cop", "hero pilot", "hero priest", "explore", "location church", "location motel")
    hint = hint_for(after(deadend.Game(difficulty="survival"), *start))
    assert (hint.best.move, "strongest at Church, with 16" in hint.reason) == ("go church", True)


def test_where_no_fact_separates_two_routes_the_hint_says_so():
    start = ("hero cop", "hero pilot", "hero priest", "explore", "location farm", "location forest")
    hint = hint_for(after(deadend.Game(difficulty="survival"), *start))
    assert hint.fact == "Nothing clear separates the best choices here."
    assert hint.options[1].label in hint.alike


def test_a_route_with_a_prize_of_its_own_is_advised_for_it():
    armoury = card("armoury", "location", 1) | {"ability": "on win: supplies 3"}
    game = Script("ann", "cal", cards=[armoury], scout=2, supplies=6).play("explore", "location armoury").game
    game.play(next(iter(game.prompt.moves)))
    assert reason_for(game, "go armoury").startswith("Of these places, only armoury offers this for a win: ")


def test_the_reason_for_a_route_gives_the_risk_of_each():
    assert re.search(r"falling behind is about \S+% at \D+ and \S+% at ", hint_for(survival()).reason)


def test_a_card_that_cannot_put_the_group_behind_is_not_given_a_percentage():
    hint = hint_for(survival("go church", "draw fireworks", "draw vaccine", "draw bat"))
    assert "One more card cannot put the group behind" in hint.reason
