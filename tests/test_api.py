"""What the Python API takes, and what it refuses."""

from pathlib import Path

import numpy as np
import pytest

import deadend
from tests.decks.small import write


def test_a_deck_may_be_given_by_its_name_or_its_file():
    assert deadend.Game("moonbase").deck.name == "moonbase"
    assert deadend.Game(Path(write())).deck.name == "small"
    by_name, loaded = (deadend.simulate(deck, games=5, seed=1) for deck in ("moonbase", deadend.load_deck("moonbase")))
    assert by_name["moves"] == loaded["moves"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: deadend.Game("moonbas"), "Did you mean “moonbase”"),
        (lambda: deadend.Game({"levels": 1}), "is not a deck's name or file"),
        (lambda: deadend.simulate(100), "“100” is not a deck's name or file"),
        (lambda: deadend.load_deck(None), "is not a deck's name or file"),
        (lambda: deadend.load_game(None), "is not the name of a file"),
        (lambda: deadend.Game(None, {"choose": "die"}), "choose: a list is needed"),
        (lambda: deadend.Game.from_record(None), "not the record of a game"),
        (lambda: deadend.Game.from_record("game.json"), "not the record of a game"),
        (lambda: deadend.Game.from_record({"format": "1"}), "format: .* no quotes"),
        (lambda: deadend.Game().record(seed="a"), "seed: “a” is not a whole number"),
    ],
)
def test_a_wrong_argument_is_bad_input(call, cause):
    with pytest.raises(deadend.BadInput, match=cause):
        call()


def test_numpys_whole_numbers_are_whole_numbers():
    assert deadend.simulate(games=np.int64(3), seed=np.uint8(1))["moves"] == deadend.simulate(games=3, seed=1)["moves"]
