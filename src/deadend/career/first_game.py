"""The deal that a newcomer plays first. It is an ordinary one, which `tools/first_deal.py` found."""

from deadend.decks.library import DEFAULT_DECK, load_deck
from deadend.records.record import DEALT, Record
from deadend.rulesets.difficulty import BY_THE_BOOK, difficulty_of

FIRST_DEAL = 3709


def is_first_game(record: Record) -> bool:
    is_the_deal = (record.seed, record.mode, difficulty_of(record.rules)) == (FIRST_DEAL, DEALT, BY_THE_BOOK)
    return is_the_deal and record.deck.cards == load_deck(DEFAULT_DECK).cards
