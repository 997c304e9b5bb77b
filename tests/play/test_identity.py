"""A deck's identity and versions, and what follows them: statistics, nights, dailies and the way back."""

import json
import shutil
from pathlib import Path

import pytest

from deadend import BadInput, Game, load_deck
from deadend.career import daily, ladder, statistics
from deadend.career.programme import Programme
from deadend.decks import library
from deadend.decks.library import earlier
from deadend.decks.library.export import export_deck
from deadend.decks.library.sharing import as_shipped, for_others, private_columns
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.view.career.history import History
from deadend.words.catalogue import Words
from tests.play.homes import SECOND_HOME, assert_as_the_second_release_left_it, edit, own_deck, with_cop
from tests.playing import DECK, ending_as, finished, given_up, saved, set_day


def bests():
    return [name for name, *_ in History(Words("en"), SavedGames().results()).bests()]


def test_the_second_releases_home_opens_whole_and_goes_on(home):
    shutil.copytree(SECOND_HOME, home)
    assert_as_the_second_release_left_it()
    given_up(Record(edit("wolves", cop=6), Rules(), 99))
    assert json.loads((home / "results.json").read_bytes())["format"] == 3
    assert [library.name_of(it.deck) for it in SavedGames().results()].count("wolves") == 2
    assert statistics.verdict(Session(Record(load_deck("wolves"), Rules(), 3))) == statistics.Verdict.DEAL_SEEN


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "zip"])
def test_an_identity_outlives_export_and_any_file_name_and_a_second_import_is_a_copy(suffix, monkeypatch, tmp_path):
    deck = own_deck("wolves")
    export_deck(deck, f"out.{suffix}")
    file = Path(f"out.{suffix}").rename(f"something else (1).{suffix}")
    assert load_deck(file).identity == deck.identity
    assert library.add_deck(load_deck(file), "wolves").identity != deck.identity
    monkeypatch.setenv("DEADEND_HOME", str(tmp_path / "friend"))
    assert library.add_deck(load_deck(file), "gift").identity == deck.identity


@pytest.mark.parametrize("has_row", [True, False])
def test_a_table_that_is_renamed_or_saved_over_by_hand_stays_itself_and_a_copy_does_not(home, has_row):
    table, classic = home / "decks" / "w.csv", (library.SHIPPED / "classic.csv").read_bytes()
    own_deck("w") if has_row else (table.parent.mkdir(parents=True), table.write_bytes(classic))
    identity = load_deck("w").identity
    table = table.rename(table.with_stem("v"))
    assert load_deck("v").identity == identity
    shutil.copy(table, table.with_stem("a-copy"))
    assert load_deck("a-copy").identity != identity
    table.write_bytes(classic.replace(b"axe,weapon,2", b"axe,weapon,3"))
    assert load_deck("v").identity == identity == library.identities()["v"]


def test_no_file_passes_for_one_of_our_decks():
    Path("a.csv").write_bytes((library.SHIPPED / "classic.csv").read_bytes() + b"identity,word,,,,classic,\n")
    with pytest.raises(BadInput, match=r"row 70.*not a deck's identity"):
        load_deck("a.csv")


def test_an_easier_file_called_classic_takes_neither_classics_best_nor_its_try(monkeypatch):
    set_day(monkeypatch)
    export_deck(with_cop(DECK, 99), "classic.csv")
    finished(daily.daily_record(load_deck("classic.csv"), "book"))
    assert (daily.tries(Programme()), [it.deck for it in SavedGames().results()]) == ({}, ["file-classic"])
    mine = Session(daily.daily_record(DECK, "book"))
    assert statistics.day_tried(mine)
    assert statistics.verdict(mine) == statistics.Verdict.DEAL_SEEN  # its cards come in the same order


def test_a_new_deck_inherits_nothing_from_a_deleted_namesake_whose_results_keep_their_names():
    old = own_deck("w", name_en="Ranger")
    seed = next(seed for seed in range(99) if Session(Record(old, Rules(), seed)).state.heroes[0].card.id == "cop")
    finished(Record(old, Rules(), seed))
    library.delete_deck("w")
    assert own_deck("w").identity != old.identity
    history = History(Words("en"), SavedGames().results())
    assert (history.deck_title(old.identity), "Ranger" in [row.name for row in history.heroes()]) == ("w", True)
    back = library.bring_back(earlier.versions()[0])
    assert (back.name, back.identity, back.cards) == ("w-2", old.identity, old.cards)


def test_an_update_keeps_the_ladder_and_the_open_night_and_starts_the_bests_afresh():
    record = ladder.night_record(own_deck("w", cop=30))
    record.seed = 1
    ending_as("won", record)
    (begun := saved(Session(ladder.night_record(load_deck("w"))))).play("explore")
    assert bests() == ["Night 1"]
    deck = library.save_deck(with_cop(DECK, 2), "w", replace=True)
    assert (ladder.current(ladder.nights(deck)).number, ladder.nights(deck)[0].best) == (2, None)
    assert SavedGames().begun(ladder.night_record(deck)).record.id == begun.record.id
    assert bests() == ["Night 1 · another version of the deck"]
    library.bring_back(earlier.versions(deck.identity)[0])
    assert bests() == ["Night 1"]


def test_a_site_built_from_a_second_download_has_the_same_deck():
    for name in ("wolves.csv", "wolves (1).csv"):
        shutil.copy(library.SHIPPED / "classic.csv", name)
    assert as_shipped(load_deck("wolves.csv")) == as_shipped(load_deck("wolves (1).csv"))


def test_what_goes_to_others_holds_only_what_is_on_the_cards(run):
    rows = (library.SHIPPED / "classic.csv").read_text("utf-8").splitlines()
    rows[0] += ",Private,picture"
    rows[1] += ",SECRET,SECRET/leader.svg"
    Path("SECRET").mkdir()
    Path("SECRET/leader.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    Path("a.csv").write_text("\n".join([*rows, "title,word,,,,Wolves,,SECRET", "levels,rule,,2,,,,SECRET"]), "utf-8")
    deck = load_deck("a.csv")
    assert (private_columns(deck), private_columns(for_others(deck))) == (["Private"], [])
    run("play", "--deck", "a.csv", "--save", "game.json", typed="explore\n")
    shared = [Path("game.json").read_bytes(), json.dumps(Game(deck).record()).encode(), *as_shipped(deck)[1].values()]
    assert [data for data in shared if b"SECRET" in data] == []
    assert list(for_others(deck).theme["pictures"]) == ["natural-leader"]


def test_a_game_that_was_saved_with_private_notes_is_exported_without_them(run, home):
    shutil.copytree(SECOND_HOME, home)
    name = next(path.stem for path in (home / "saves").iterdir() if b"too strong?" in path.read_bytes())
    assert run("games", "export", name, "out.json").status == 0
    assert b"too strong?" not in Path("out.json").read_bytes()
