"""A deck is checked once for its cells, and no caller can tell."""

import pytest

from deadend import BadInput, load_deck
from deadend.decks.checks import deck_from_json


def test_decks_of_the_same_cells_share_only_their_box():
    first, second = load_deck("road"), load_deck("road")
    assert first.box is second.box
    first.cards[0]["value"] = 99
    first.theme["title"]["en"] = "Changed"
    first.titles.clear()
    third = load_deck("road")
    assert (third.cards, third.theme, third.titles) == (second.cards, second.theme, second.titles)
    assert third.cards[0]["value"] != 99
    assert third.title("en") == "The Long Road"
    assert third.titles


def test_an_open_box_leaves_the_closed_one_closed():
    cards = load_deck().cards
    assert [deck_from_json("d", cards, is_open=it).box.is_open for it in (False, True, False)] == [False, True, False]


def test_a_cell_that_only_equals_a_sound_one_is_still_refused():
    first, *rest = load_deck().cards
    deck_from_json("d", [first | {"value": 1}, *rest])
    with pytest.raises(BadInput, match="value"):
        deck_from_json("d", [first | {"value": True}, *rest])
