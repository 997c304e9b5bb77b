"""What a card says of its abilities."""

import pytest

from deadend.decks.checks import deck_from_json
from deadend.view.narrator import Narrator
from deadend.view.table.abilities import keywords
from tests.decks.small import clean


@pytest.mark.parametrize(
    ("cell", "sentences", "words"),
    [
        ("on win: heal 1 then heal 1; on win: heal 1", "If you win: cure 3 infections.", ["cures 3"]),
        ("+1 per ally; +1 per ally", "+2 for each ally.", ["+2 per ally"]),
        ("+1 at jail; +1 at old-mill", "+1 at Jail. +1 at Old Mill.", ["+1 at some places"]),
        ("on win: gain axe then gain axe then gain girl", "If you win: gain Axe ×2, then gain Girl.", ["a prize"]),
        ("on win: supplies 2 then supplies -1", "If you win: supplies +2, then supplies −1.", ["supplies +2"]),
    ],
)
def test_stacked_abilities_are_told_once(cell, sentences, words):
    deck = deck_from_json("odd", [*clean(), {"id": "x", "type": "weapon", "count": 1, "value": 1, "ability": cell}])
    narrator, card = Narrator(deck, "en"), deck.box.cards["x"]
    assert narrator.rule_of(card) == sentences
    assert [keyword.text for keyword in keywords(narrator, card)] == words
