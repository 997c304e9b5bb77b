"""A lesson's checks, and which lesson a deck gets."""

import json
import shutil

import pytest

from deadend import BadInput, load_deck
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.decks.lesson import lesson_from_bytes, read_lesson
from deadend.decks.library import finding, keep_lesson, lesson_of, lesson_standing
from deadend.decks.library.own_lessons import kept_files, place_of
from deadend.rulesets.difficulty import rules_for
from tests import tiny
from tests.lessons import lesson_for, lesson_json, stronger

DECK = tiny.deck()
BOOK, SURVIVAL = rules_for("book", None), rules_for("survival", None)
SHORT = rules_for("survival", {"levels": 2})


def test_a_lesson_reads_back_as_it_was_written():
    content = lesson_json(DECK, SURVIVAL)
    assert json.loads(lesson_from_bytes(read_lesson(content).as_bytes()).as_bytes()) == content


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("format", True, "not a lesson"),
        ("format", 2, "later version"),
        ("inputs", 3.0, "inputs: it must be a whole number"),
        ("inputs", 4, r"layers\[0\], weights: it must be a list of length 5"),
        ("names", ["ann"], "a role, a space"),
        ("names", ["hero ann", "hero ann"], "twice"),
        ("names", [f"hero {n}" for n in range(4001)], "from 0 to 4000"),
        ("layers", [], "from 2 to 4"),
        ("layers.0", [], "an object"),
        ("layers.0.biases", [0] * 257, "from 1 to 256"),
        ("layers.1.biases", [0, 0, 0], "length 2"),
        ("layers.1.weights.0", [1], "length 2"),
        *(("layers.0.weights.1.2", it, "whole numbers") for it in (True, 1.0, float("nan"), -32768, "1", None, [1])),
        ("games", -1, "games: it must be a whole number"),
        ("cards.ann", "xyz", "8 hexadecimal"),
        ("trials.0.error", float("nan"), "from 0 to 1"),
        ("trials.0.win_rate", True, "from 0 to 1"),
        ("trials.0.rules", {"levels": 99}, r"trials\[0\], rules, levels"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_malformed_lesson_is_refused_with_its_place(place, value, cause):
    content = inner = lesson_json(DECK)
    *way, last = (int(key) if key.isdigit() else key for key in place.split("."))
    for key in way:
        inner = inner[key]
    inner[last] = value
    with pytest.raises(BadInput, match=cause):
        read_lesson(content)


@pytest.mark.parametrize(("data", "cause"), [(b"[" * 99 + b"]" * 99, "32"), (b" " * 2**24 + b"{}", "16 MB")], ids=len)
def test_a_file_past_a_limit_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        lesson_from_bytes(data)


def test_a_lesson_is_close_until_more_than_a_fifth_of_the_kinds_differ():
    lesson, fifth = lesson_for(DECK), len(DECK.cards) // 5
    renamed = deck_from_json("other", [card | {"name_en": "X"} for card in reversed(DECK.cards)])
    decks = renamed, stronger(DECK, 1), stronger(DECK, fifth), stronger(DECK, fifth + 1)
    assert [lesson.fit(deck.box) for deck in decks] == ["same", "close", "close", "far"]


def test_a_decks_lesson_goes_stale_is_set_aside_and_returns_with_its_cards():
    assert lesson_standing(DECK).state == "none"
    keep_lesson(DECK, lesson_for(DECK))
    decks = stronger(DECK, 1), stronger(DECK, 14), DECK
    assert [lesson_standing(deck).state for deck in decks] == ["changed", "set-aside", "in-use"]
    assert [bool(lesson_of(deck)) for deck in decks] == [True, False, True]


def test_a_file_is_read_once_and_a_new_one_is_noticed():
    keep_lesson(DECK, lesson_for(DECK, games=1))
    assert lesson_of(DECK) is lesson_of(DECK)
    assert keep_lesson(DECK, lesson_for(DECK, games=2)) is None
    assert lesson_of(DECK).games == 2


def test_a_deck_has_a_lesson_for_each_set_of_rules_and_gets_none_under_unlike_ones():
    keep_lesson(DECK, lesson_for(DECK, SURVIVAL, games=1))
    assert lesson_standing(DECK, BOOK).state == "none"
    keep_lesson(DECK, lesson_for(DECK, BOOK, games=2))
    assert [lesson_of(DECK, rules).games for rules in (SURVIVAL, SHORT, BOOK, None)] == [1, 1, 2, 2]


def test_a_lesson_for_other_cards_and_an_unreadable_one_are_moved_and_not_overwritten():
    keep_lesson(DECK, first := lesson_for(stronger(DECK, 14)))
    assert keep_lesson(DECK, lesson_for(DECK))
    (file,) = kept_files(DECK.identity)
    file.write_text("torn")
    standing = lesson_standing(DECK)
    assert (standing.state, standing.lesson) == ("unreadable", None)
    assert str(file) in str(standing.error)
    folder = keep_lesson(DECK, lesson_for(DECK))
    assert {path.read_bytes() for path in folder.iterdir()} == {b"torn", first.as_bytes()}


def test_no_identity_leads_out_of_the_folder(home):
    assert {place_of(its, lesson_for(DECK)).parent for its in ("../x", "/x", "", "deck-ñ")} == {home / "lessons"}


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A copy of the classic deck, whose shipped lesson has 7 games. Another deck's shipped lesson is torn."""
    deck, folder = load_deck("classic"), tmp_path / "shipped"
    folder.mkdir()
    for name in ("aftermath", "classic"):
        shutil.copy(library.SHIPPED / f"{name}.csv", folder)
    (folder / "classic.lesson.json").write_bytes(lesson_for(deck, SURVIVAL, games=7).as_bytes())
    (folder / "aftermath.lesson.json").write_text("torn")
    monkeypatch.setattr(finding, "SHIPPED", folder)
    return deck_from_json("copy", deck.cards)


def test_a_deck_like_a_shipped_one_gets_its_lesson_and_no_other_is_read(shipped):
    decks = shipped, stronger(shipped, 1), DECK
    assert [lesson_standing(deck).state for deck in decks] == ["in-use", "changed", "none"]


def test_an_own_lesson_wins_unless_the_shipped_one_fits_better_or_alone_has_the_trial(shipped):
    keep_lesson(shipped, lesson_for(shipped, BOOK, games=9))
    keep_lesson(shipped, lesson_for(shipped, SHORT, games=8))
    rules = None, BOOK, SURVIVAL, SHORT, rules_for("survival", {"levels": 4})
    assert [lesson_of(shipped, it).games for it in rules] == [9, 9, 7, 8, 8]
    keep_lesson(edited := stronger(shipped, 1), lesson_for(edited, SURVIVAL, games=9))
    assert [lesson_of(deck, SURVIVAL).games for deck in (shipped, edited)] == [7, 9]
