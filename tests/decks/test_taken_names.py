"""A deck of the user's keeps all that it had when a later release ships a deck with its name."""

import json
import shutil

import pytest

from deadend import list_decks, load_deck, load_game
from deadend.decks.library.draft_files import has_draft
from tests.tiny import ROOT


@pytest.mark.parametrize("release", ["home", "second-home"])
def test_a_deck_called_road_gets_a_number_and_keeps_its_pictures_draft_and_games(home, release):
    shutil.copytree(ROOT / "tests" / "release" / release, home)
    before, had_draft = load_deck(home / "decks" / "wolves.csv"), has_draft("wolves")
    (home / "identities.json").unlink()
    for path in list(home.glob("*/wolves*")):
        path.rename(path.with_stem("road"))
    save = next(path for path in sorted(home.glob("saves/*.json")) if '"wolves"' in path.read_text("utf-8"))
    save.write_text(json.dumps(json.loads(save.read_bytes()) | {"deck_name": "road"}))
    played = load_game(save).deck
    deck = load_deck("road-2")
    assert (deck.version, deck.theme["pictures"]) == (before.version, before.theme["pictures"])
    assert (played.identity, has_draft("road-2")) == (deck.identity, had_draft)
    assert (load_deck("road").identity, list_decks().count("road-2")) == ("road", 1)
