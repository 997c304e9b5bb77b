"""No deck can hang or crash the game or a bot. test_properties.py holds its cards, copies and replays too."""

import pytest
from hypothesis import given, settings

import deadend
from deadend.advice import evaluators
from tests.bots.exact import review_of
from tests.engine.abilities.games import SURVIVAL, deck_with_effects
from tests.strategies import decks_and_rules, seeds
from tests.tiny import card, deck


@given(decks_and_rules(with_effects=True), seeds)
def test_steady_ends_every_game(setting, seed):
    assert deadend.simulate(*setting, games=3, seed=seed)["cut_off"] == 0


@pytest.mark.slow
@settings(max_examples=8)
@given(seeds)
def test_advice_has_an_answer_for_every_decision(seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluators, "PLAYOUTS", 4)
        patch.setattr(evaluators, "REVIEW_PLAYOUTS", 16)
        patch.setattr("deadend.advice.hint.FIGHT_PLAYOUTS", 2)
        game = deadend.Game(deck_with_effects(seed), SURVIVAL | {"levels": 1, "locations_per_level": 2})
        dealer = deadend.Dealer(seed)
        while game.prompt:
            dealer.deal(game) if game.prompt.chance else game.play(deadend.hint(game, "es")["move"])
        assert review_of(game).curve


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_weapons_that_each_need_the_other_are_not_swapped_for_ever(bot):
    pair = deck(card("pan", "weapon", 1, "+5 with axe", count=9), card("axe", "weapon", 1, "+5 with pan", count=9))
    assert deadend.simulate(pair, {"group_limit": 1, "levels": 1}, bot=bot, games=20, seed=1)["cut_off"] == 0


@pytest.mark.parametrize("bot", ["random", "steady", "expert"])
def test_a_card_that_brings_itself_back_is_not_used_for_ever(bot):
    loop = deck(card("kit", "event", 0, "on use: boost 1 then gain kit then gain axe", count=20))
    assert deadend.simulate(loop, {"levels": 1}, bot=bot, games=3, seed=1)["cut_off"] == 0
