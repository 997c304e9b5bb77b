import pytest
from hypothesis import given

import deadend
from deadend.bots.playout import play_out
from deadend.bots.search.turns import usual_move
from deadend.bots.steady.rules import SteadyBot, steady_move
from deadend.dealing.dealer import Dealer
from deadend.engine import flow, lookahead, notation
from deadend.engine.prompts import FIGHT, OVER
from deadend.rulesets.difficulty_rates import difficulty_rates
from deadend.rulesets.house_rules import read_rules
from tests.bots.exact import state_of
from tests.strategies import decks_and_rules, seeds
from tests.tiny import Script, card


def move_in(script):
    return str(steady_move(state_of(script.game)))


@pytest.mark.parametrize(("difficulty", "least"), [("book", 0.57), ("survival", 0.33)])
def test_steady_wins_as_often_as_it_should(difficulty, least):
    assert difficulty_rates()[difficulty]["interval"][0] >= least  # another test keeps these rates fresh


def test_steady_scavenges_with_a_lead_of_four_or_with_nothing_to_lose():
    def facing(*cards):
        return move_in(Script("ann", "cal", scavenge=1).visit(*cards))

    assert [facing(*["ghoul"] * 3), facing(*["ghoul"] * 4), facing("giant")] == ["scavenge", "fight", "scavenge"]
    assert facing("abandoned") == "fight"


def test_steady_and_enter_spend_supplies_before_the_stash():
    script = Script("ann", "cal", cards=[card("ogre", "zombie", 8)], supplies=6)
    script.win("berserker", "ghoul", "ghoul", "ghoul").visit("ogre")
    assert move_in(script) == str(lookahead.natural_move(state_of(script.game))) == "spend"


def test_steady_and_enter_cure_the_hero_who_adds_most_where_either_cure_wins():
    script = Script("ann", "cal", cards=[card("ogre", "zombie", 4)]).win("serum").infect("ann", "cal").visit("ogre")
    assert move_in(script) == str(lookahead.natural_move(state_of(script.game))) == "vaccinate cal"


def test_steady_gives_a_weapon_to_whoever_gains_most():
    assert move_in(Script("ann", "cook").win("pan")) == "take pan cook"


def test_steady_keeps_its_stash_unless_that_turns_the_fight():
    def facing(zombie):
        return Script("ann", "cal", cards=[card("ogre", "zombie", 11)]).win("berserker").visit(zombie)

    assert [move_in(facing(zombie)) for zombie in ("ghoul", "ogre", "giant")] == ["fight", "berserk cal", "fight"]


def test_steady_explores_before_it_goes_back():
    script = Script("ann", "cal").lose("ann").win("ghoul")
    assert any(move.startswith("return") for move in script.moves)
    assert move_in(script) == "explore"


@given(decks_and_rules(), seeds)
def test_the_rules_of_thumb_play_legal_moves_to_the_end_of_any_game(deck_and_rules, seed):
    deck, rules = deck_and_rules
    steady = flow.new_game(deck.box, read_rules(rules))
    state, dealer = steady.copy(), Dealer(seed)
    play_out(steady, Dealer(seed), SteadyBot(seed), 5000)
    for _ in range(5000):
        if state.is_chance():
            dealer.deal(state)
        elif state.prompt != OVER:
            move = usual_move(state)
            assert notation.read_move(state, str(move))
            if state.prompt == FIGHT and (not state.variants or lookahead.way_to_win(state)):
                assert str(move) == str(lookahead.natural_move(state))
            flow.play(state, move)
    assert state.prompt == steady.prompt == OVER


def holding(effects):
    return Script(
        "ann", "cal", "bob", cards=[card("kit", "event", 0, f"on use: {effects}"), card("ogre", "zombie", 12)]
    ).win("kit")


@pytest.mark.parametrize(
    ("effects", "foe", "move"),
    [
        ("boost 3", "ogre", "use kit"),
        ("boost 9 then call 1", "ogre", "use kit"),
        ("boost 3", "ghoul", "fight"),
        ("boost 3", "giant", "fight"),
    ],
)
def test_it_keeps_a_card_to_use_for_a_fight_that_it_may_turn(effects, foe, move):
    script = holding(effects).win("ghoul")
    assert deadend.bot("steady")(script.game) == "explore"
    assert deadend.bot("steady")(script.visit(foe).game) == move


def test_at_camp_it_uses_a_cure_for_the_sick_and_a_gift_at_once():
    steady = deadend.bot("steady")
    assert (steady(holding("heal 1").game), steady(holding("heal 1").infect("ann").game)) == ("explore", "use kit")
    assert steady(holding("gain axe").game) == "use kit"


def test_it_takes_a_longer_road_for_a_gift_and_avoids_a_trap():
    cards = [card("a3", "location", 3, "on win: gain axe"), card("b1", "location", 1, "on arrive: infect 1")]
    for other, move in (("a3", "go a3"), ("b1", "go a2")):
        script = Script("ann", "cal", cards=cards, scout=2).play("explore", "location a2", f"location {other}")
        assert deadend.bot("steady")(script.game) == move
