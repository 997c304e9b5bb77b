"""Decks of the user's own, and what the second release's home folder holds."""

from datetime import date
from pathlib import Path

from deadend import load_deck
from deadend.career import daily, ladder, statistics
from deadend.career.programme import Programme
from deadend.decks import library
from deadend.play.saved_games import SavedGames
from deadend.play.settings import load_settings
from deadend.records.amendment import amended
from deadend.view.career.history import History
from deadend.words.catalogue import Words
from tests.decks.small import change_deck
from tests.playing import DECK

SAMPLES = Path(__file__).parents[1] / "samples"
SECOND_HOME = Path(__file__).parents[1] / "release" / "second-home"


def with_cop(deck, cop=5, **cells):
    return amended(deck, [{**deck.row("cop"), "value": cop, **cells}])


def own_deck(name, **cop):
    return library.save_deck(with_cop(DECK, **cop), name)


def edit(name, **cop):
    return change_deck(name, lambda deck: with_cop(deck, **cop))


def assert_as_the_second_release_left_it():
    """It has games with classic, wolves, a deck that was deleted, and a classic.csv whose zombies are all 0."""
    wolves, played = load_deck("wolves"), SavedGames().results()
    assert (wolves.row("natural-leader")["Notes"], list(wolves.theme["pictures"])) == ("too strong?", ["cop"])
    assert (load_deck("my-classic").row("cop")["value"], load_settings().speed) == (6, "fast")
    assert {result.deck: result.score for result in played if result.difficulty != "night-1"} == {
        wolves.identity: 125,
        "file-gone": 1010,
        "classic": 995,
        "file-classic": 505,
    }
    assert History(Words("es"), played).deck_title("file-gone") == "Bosque viejo"
    assert ladder.current(ladder.nights(DECK)).number == 2
    assert list(daily.tries(Programme())[date(2026, 12, 25)]) == ["book"]
    unfinished = {statistics.kind_of(session.record) for session in SavedGames().unfinished()}
    assert unfinished == {(wolves.identity, "book", False), ("classic", "book", True)}
