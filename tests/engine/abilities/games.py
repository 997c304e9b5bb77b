"""Seeded games on decks that are full of designers' effects."""

import random

from deadend.bots.bot import RandomBot
from deadend.bots.playout import play_out
from deadend.dealing.dealer import Dealer
from deadend.engine import flow
from deadend.engine.house_rules import Rules
from tests.strategies import sprinkled
from tests.tiny import CARDS, deck

MOST_MOVES = 20_000
SURVIVAL = {"levels": 2, "starting_heroes": 3, "scout": 2, "scavenge": 3, "supplies": 6, "stand": 5}


def deck_with_effects(seed, section=8):
    cards = [dict(card, value=min(card["value"], 9)) for card in CARDS]
    return deck(base=sprinkled(cards, random.Random(seed), section))


def play_at_random(deck, seed, listener=None, **more_rules):
    """Returns the moves of a game, which is Survival unless the seed is a multiple of 3."""
    rules = Rules(**(SURVIVAL if seed % 3 else {"levels": 2}) | more_rules)
    state, bot = flow.new_game(deck.box, rules, listener), RandomBot(seed)
    bot.history = []
    play_out(state, Dealer(seed), bot, MOST_MOVES)
    assert state.outcome
    return bot.history
