"""Release 8b7979c wrote `owners-home`, and printed `owners-position.json` for its game. Never write either again."""

import json
import shutil

from deadend import load_deck
from deadend.play.referee import left_out, owners_deck
from deadend.play.referee.any_deck import ANY
from deadend.play.saved_games import SavedGames
from tests.release.differences import assert_kept
from tests.release.observe import HERE


def test_a_corrected_box_and_its_game_open_whole_and_its_corrections_can_be_undone(run, home):
    shutil.copytree(HERE / "owners-home", home)
    (save,) = (home / "saves").glob("*.json")
    position = json.loads(run("replay", str(save), "--json").out)
    assert_kept(json.loads((HERE / "owners-position.json").read_bytes()), position, "position")
    assert owners_deck.usual_deck(ANY) == "my-classic"
    box = load_deck("my-classic")
    assert (box.card_name("cop", "es"), box.row("cop")["value"], box.row("ogre")["value"]) == ("Sheriff", 2, 6)
    session = SavedGames().open(save.stem)
    assert [it.card["id"] for it in left_out.of_game(session.record)] == ["cook"]
    while session.undo():
        pass
    assert load_deck("my-classic").version == load_deck().version
