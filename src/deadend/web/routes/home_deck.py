"""The deck that the nights and the deal of the day are played with."""

from deadend.decks.deck import Deck
from deadend.decks.library import default_deck
from deadend.web.request import WebRequest


def home_deck(request: WebRequest) -> Deck:
    return request.host.featured or default_deck()
