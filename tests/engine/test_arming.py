from itertools import permutations

from hypothesis import given, settings

from deadend.bots.bot import RandomBot
from deadend.dealing.dealer import Dealer
from deadend.engine import arming, flow
from deadend.engine.prompts import CAMP
from deadend.engine.rules import strength
from deadend.rulesets.house_rules import read_rules
from tests.strategies import any_setting, seeds


def camps(deck, rules, seed):
    state, dealer, bot = flow.new_game(deck.box, read_rules(rules)), Dealer(seed), RandomBot(seed)
    for _ in range(150):
        if state.outcome:
            return
        if state.prompt == CAMP:
            yield state.copy()
        dealer.deal(state) if state.is_chance() else flow.play(state, bot.decide(state))


def most_strength(state):
    trial, totals = state.copy(), []
    pool = [*state.ground, *(hero.weapon for hero in state.heroes), None]
    for arms in permutations(pool, len(state.heroes)):
        for hero, weapon in zip(trial.heroes, arms, strict=True):
            hero.weapon = weapon
        totals.append(strength.group_total(trial))
    return max(totals)


@settings(max_examples=40)
@given(any_setting, seeds)
def test_handing_out_the_weapons_is_legal_never_weakens_the_group_and_by_the_book_is_the_best_way(setting, seed):
    for state in camps(*setting, seed):
        before, armed = strength.group_total(state), state.copy()
        for move in arming.best_takes(state):
            assert str(move) in map(str, flow.legal_moves(armed))
            flow.play(armed, move)
        assert strength.group_total(armed) >= before
        assert armed.prompt != CAMP or not arming.best_takes(armed)
        if state.box.by_the_book and len(state.heroes) + len(state.ground) < 5:
            assert strength.group_total(armed) == most_strength(state)
