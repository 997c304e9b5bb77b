import pytest

import deadend
from deadend.bots.steady.rules import steady_move
from deadend.dealing.dealer import Dealer
from deadend.engine import counting, flow, lookahead
from deadend.engine.prompts import FIGHT, GO, Move
from tests.bots.exact import state_of
from tests.tiny import card, deck


@pytest.mark.parametrize(
    ("ability", "strength"),
    [("on arrive: kill strongest", 8), ("give zombie +1 per ally", 25), ("+2 per enemy", 3), ("give zombie +1", 16)],
)
def test_a_routes_risk_is_about_how_often_the_group_ends_behind_when_cards_depend_on_each_other(ability, strength):
    cards = [card("ann", "character", strength), card("habit", "perk", 0, f"starting; {ability}")]
    cards += [
        card("ghoul", "zombie", 2, count=20),
        card("brute", "zombie", 5, count=10),
        card("pan", "weapon", count=30),
    ]
    cards += [card("far", "location", 8), card("near", "location", 1), card("boat", "escape")]
    game = deadend.Game(deck(base=cards), {"starting_heroes": 1, "locations_per_level": 1, "scout": 2})
    for move in ("hero ann", "explore", "location far", "location near"):
        game.play(move)
    state = state_of(game)
    go, behind = Move(GO, state.box.cards["far"]), 0
    for deal in range(400):
        trial, dealer = lookahead.after(state, go), Dealer(deal)
        while trial.prompt != FIGHT:
            dealer.deal(trial) if trial.is_chance() else flow.play(trial, steady_move(trial))
        behind += not lookahead.is_winning(trial)
    assert 0.1 < behind / 400 < 0.9
    assert counting.risk(state, go) == pytest.approx(behind / 400, abs=0.13)
