"""A deck's lesson goes wherever the deck does."""

from pathlib import Path

import pytest

from deadend import Game, load_deck
from deadend.base.files.archive import pack, unpack
from deadend.decks import library
from deadend.decks.library import history, keep_lesson, lesson_of
from deadend.decks.library.own_lessons import kept_files
from deadend.decks.library.storage import files_set_aside
from deadend.play.backup import backup_bytes
from deadend.play.restoring import Restored, restore
from tests import tiny
from tests.lessons import lesson_for, stronger


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Switches to the home folder of that name."""
    return lambda name: monkeypatch.setenv("DEADEND_HOME", str(tmp_path / name))


@pytest.fixture
def deck():
    saved = library.save_deck(tiny.deck(), "mine")
    keep_lesson(saved, lesson_for(saved, games=5))
    return saved


def games(name="mine"):
    return lesson_of(load_deck(name)).games


def test_it_follows_a_copy_a_new_name_and_a_deletion_that_is_undone(deck, home):
    assert library.add_deck(deck, "copy").identity != deck.identity
    library.delete_deck("mine")
    history.bring_back(history.deleted_decks()[0])
    (home / "decks" / "mine.csv").rename(home / "decks" / "other.csv")
    assert (games("copy"), games("other")) == (5, 5)


def test_a_zip_brings_it_and_an_update_takes_only_a_better_one(deck, run, use):
    run("deck", "export", "mine", "mine.zip")
    keep_lesson(deck, lesson_for(deck, games=8))
    run("deck", "export", "mine", "later.zip")
    use("friend")
    run("deck", "import", "mine.zip")
    assert games() == 5
    assert "It brings what the expert has learned" in run("deck", "import", "later.zip", "--name", "mine").err
    assert games() == 5
    for file in ("later.zip", "mine.zip"):
        assert run("deck", "import", file, "--name", "mine", "--force").status == 0
        assert games() == 8
    assert len(files_set_aside("lessons")) == 1


@pytest.mark.parametrize("file", ["mine.zip", "deck.csv"])
def test_a_saved_game_of_a_deck_that_is_only_a_file_finds_it(deck, run, use, file):
    run("deck", "export", "mine", "mine.zip")
    for name, data in unpack(Path("mine.zip").read_bytes(), 1).items():
        Path(name).write_bytes(data)
    use("friend")
    record = Game(load_deck(file)).record()
    assert lesson_of(Game.from_record(record).deck).games == 5


def test_a_zip_with_a_torn_lesson_opens_with_a_warning(deck, run, use):
    name = lesson_of(deck).file_name("deck")
    run("deck", "export", "mine", "mine.zip")
    Path("mine.zip").write_bytes(pack(unpack(Path("mine.zip").read_bytes(), 1) | {name: b"{}"}))
    use("friend")
    assert f"{name}: this is not a lesson" in run("deck", "import", "mine.zip").text
    assert lesson_of(load_deck("mine")) is None


def test_two_homes_that_open_each_others_backups_keep_the_lesson_that_fits_and_lose_none(deck, use):
    first = backup_bytes()
    use("other")
    assert restore(first) == Restored(decks=1, lessons=1)
    assert restore(first) == Restored()
    keep_lesson(deck, lesson_for(stronger(deck, 1), games=99))
    second = backup_bytes()
    assert (restore(first), games(), len(files_set_aside("lessons"))) == (Restored(lessons=1), 5, 1)
    use("home")
    assert (restore(second), games()) == (Restored(set_aside=1), 5)


def test_a_backup_replaces_a_torn_lesson_and_keeps_it(deck):
    data = backup_bytes()
    kept_files(deck.identity)[0].write_text("torn")
    assert (restore(data).lessons, games()) == (1, 5)
    assert [path.read_text() for path in files_set_aside("lessons")] == ["torn"]


def test_the_stored_samples_open_with_their_lessons(use):
    assert restore((tiny.SAMPLES / "backup-format-3.zip").read_bytes()) == Restored(decks=1, lessons=1)
    assert library.lesson_standing(load_deck("mine")).state == "in-use"
    use("friend")
    assert library.lesson_standing(load_deck(tiny.SAMPLES / "deck-with-lesson-format-1.zip")).state == "in-use"
