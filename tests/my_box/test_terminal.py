"""My box in the terminal."""

from deadend.play.referee import learned_box
from deadend.play.referee.any_deck import copies


def test_the_box_is_listed_and_changed_and_then_the_game_goes_on(run):
    lines = [
        "box",
        "zombie 3 x4 Runner",
        "add localización 5 x2",
        "arma 1",
        "1 0",
        "1 3",
        "99 1",
        "what",
        "",
        "redneck 2",
    ]
    outcome = run("referee", "--deck", "any", typed="\n".join(lines) + "\n")
    deck = learned_box.load().deck
    seen = {deck.card_name(row["id"], "en"): copies(row) for row in deck.cards if row["id"] != "escape"}
    assert {"Runner": 4, "Location 5": 1, "Location 5 (2)": 1, "Vaccine": 3, "Redneck": 1}.items() <= seen.items()
    assert "Weapon 1" not in seen
    assert "Main deck: 7 cards so far" in outcome.text
    assert (outcome.status, outcome.text.count("To set a card's copies"), "“99”" in outcome.text) == (0, 2, True)
