"""No card of an included deck lacks its picture, and no picture lacks its card."""

import pytest

from deadend import load_deck
from deadend.decks.art import choose
from deadend.decks.library import SHIPPED
from deadend.decks.pictures.find import DECK_PICTURES, slots_of

pytestmark = pytest.mark.parametrize("name", sorted(path.stem for path in SHIPPED.glob("*.csv")))


def test_every_card_and_fallen_hero_has_a_picture_that_no_other_has(name):
    deck = load_deck(name)
    shown = {
        key: choose.picture_name(deck, card["id"], dead=column == "picture_dead")
        for card in deck.cards
        for key, column in slots_of(card)
    }
    assert [key for key, picture in shown.items() if picture.startswith(("types/", "drawn/"))] == []
    assert len(set(shown.values())) == len(shown)


def test_every_picture_in_a_decks_folder_is_used(name):
    keys = {key for card in load_deck(name).cards for key, _ in slots_of(card)} | set(DECK_PICTURES)
    assert {path.stem for path in (SHIPPED / name).iterdir()} - keys == set()
