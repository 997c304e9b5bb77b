"""The user's own decks: naming, saving and deleting them, with nothing lost."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from itertools import count
from pathlib import Path

import pytest

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.decks.formats.picture_files import picture_files
from deadend.decks.library import storage
from deadend.decks.pictures.store import stored_file
from tests.decks.small import SVG, change_deck, picture, table, write
from tests.tiny import ROOT

RED, BLUE, GREEN = (picture(colour=colour) for colour in ("red", "blue", "green"))
DRAWING = SVG.replace(b"<circle", b"<!-- the layer of the badge --><circle")


def made(folder="draft", rows=None, **pictures):
    """Returns a deck read from `folder/small.csv`. A picture is given as `cop_png=bytes`."""
    for name, data in pictures.items():
        write(data, f"{folder}/small/{name.replace('_', '.')}")
    return load_deck(write(rows or table(), f"{folder}/small.csv"))


def contents(deck):
    deck = load_deck(deck) if isinstance(deck, str) else deck
    return deck.cards, picture_files(deck)


def with_cell(deck, card_id, **cells):
    return deck_from_json(
        deck.name, [card | cells if card["id"] == card_id else card for card in deck.cards], deck.theme
    )


def without_pictures(deck):
    bare = copy(deck)
    bare.theme = {}
    return bare


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def set_aside(name="small"):
    return [path.read_bytes() for path in storage.files_set_aside(name)]


class Killed(BaseException):
    pass


def interrupted(monkeypatch, action, step, failure):
    """Runs `action` until its file operation number `step` fails, and returns whether it got that far."""
    steps = count()

    def failing(operation):
        def run(*arguments, **options):
            number = next(steps)
            if number == step or (number > step and failure is Killed):  # the dead do not tidy up
                raise failure
            return operation(*arguments, **options)

        return run

    with monkeypatch.context() as patch:
        for name in ("replace", "rename", "unlink", "rmdir"):
            patch.setattr(os, name, failing(getattr(os, name)))
        patch.setattr(os, "fsync", failing(lambda file: None))
        try:
            action()
        except (Killed, BadInput):
            return True
    return next(steps) > step


def at_each_failure(monkeypatch, home, action, failure):
    """Yields after each way in which `action` can be cut short, each time from the same home folder."""
    shutil.copytree(home, "saved-home")
    for step in count():
        if not interrupted(monkeypatch, action, step, failure):
            return
        yield
        shutil.rmtree(home)
        shutil.copytree("saved-home", home)


@pytest.mark.parametrize("failure", [Killed, OSError(28, "full")], ids=["killed", "disk-full"])
def test_a_deck_is_replaced_whole_or_not_at_all(monkeypatch, home, failure):
    library.save_deck(made("old", cop_png=RED, axe_png=RED))
    write(DRAWING, str(home / "decks/small/girl.svg"))
    old, new = contents("small"), made("new", table(cop={"value": "9"}), cop_png=BLUE, girl_png=BLUE, boat_png=BLUE)
    outcomes = []
    for _ in at_each_failure(monkeypatch, home, lambda: library.save_deck(new, replace=True), failure):
        outcomes.append([old, contents(new)].index(contents("small")))
        assert DRAWING in (path.read_bytes() for path in home.rglob("girl*.svg"))
        assert not list(home.rglob("small/.*.new"))
    assert outcomes == sorted(outcomes)
    assert min(outcomes.count(0), outcomes.count(1)) > 3


def test_a_change_that_was_cut_short_can_be_cut_short_again_while_it_is_finished(monkeypatch, home):
    library.save_deck(made("old", cop_png=RED, axe_png=RED))
    new = made("new", table(cop={"value": "9"}), cop_png=BLUE, girl_png=BLUE)
    saving = at_each_failure(monkeypatch, home, lambda: change_deck("small", lambda _: new), Killed)
    next(True for _ in saving if b"character,1,9" in (home / "decks/small.csv").read_bytes())
    shutil.rmtree("saved-home")
    finishing = at_each_failure(monkeypatch, home, lambda: load_deck("small"), Killed)
    assert [contents("small") == contents(new) for _ in finishing].count(False) == 0
    assert contents("small") == contents(new)


def test_a_deletion_that_was_cut_short_leaves_the_deck_whole_or_nothing_for_the_next(monkeypatch, home):
    old, bare = contents(library.save_deck(made(cop_png=RED, axe_png=RED))), made("bare")
    write("{}", str(library.draft_file("small")))
    gone = 0
    for _ in at_each_failure(monkeypatch, home, lambda: library.delete_deck("small"), Killed):
        if "small" in library.list_decks():
            assert contents("small") == old
        else:
            gone += 1
            assert (library.save_deck(bare).theme, library.draft_file("small").exists()) == ({}, False)
    assert gone > 2


def test_a_reader_never_sees_the_old_table_with_the_new_pictures(monkeypatch):
    library.save_deck(made("old", cop_png=RED))
    new, parse = made("new", table(cop={"value": "9"}), cop_png=BLUE), library.finding.deck_from_bytes

    def overtaken(*arguments):
        monkeypatch.setattr(library.finding, "deck_from_bytes", parse)
        library.save_deck(new, replace=True)
        return parse(*arguments)

    monkeypatch.setattr(library.finding, "deck_from_bytes", overtaken)
    assert contents("small") == contents(new)


def test_changes_at_once_all_count_and_imports_at_once_take_different_names():
    deck = library.save_deck(made())

    def one_more(_):
        change_deck("small", lambda now: with_cell(now, "axe", count=now.row("axe")["count"] + 1))
        return library.add_deck(deck, "gift").name

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(one_more, range(4))) == ["gift", "gift-2", "gift-3", "gift-4"]
    assert load_deck("small").row("axe")["count"] == 2 + 4


def test_a_spreadsheet_that_saves_in_the_middle_of_a_change_is_not_overwritten(home):
    library.save_deck(made(cop_png=RED))

    def change(deck):
        write(table(axe={"count": "9"}), str(home / "decks/small.csv"))
        return without_pictures(deck)

    with pytest.raises(BadInput, match="just changed this deck"):
        change_deck("small", change)
    assert (load_deck("small").row("axe")["count"], names_in(home / "decks/small")) == (9, ["cop.png"])


def test_a_picture_whose_card_changed_its_id_outlives_other_edits(home):
    library.save_deck(made(boat_png=RED))
    write(table(boat={"id": "raft"}), str(home / "decks/small.csv"))
    change_deck("small", lambda deck: with_cell(deck, "axe", count=5))
    assert names_in(home / "decks/small") == ["boat.png"]


def test_a_picture_waits_for_a_card_that_is_taken_out_and_put_back():
    whole = library.save_deck(made(walker_png=RED))
    others = [card for card in whole.cards if card["id"] != "walker"]
    change_deck("small", lambda deck: deck_from_json("small", others, deck.theme))
    assert contents(change_deck("small", lambda _: without_pictures(whole))) == contents(whole)


def test_only_the_files_that_we_wrote_are_ever_deleted(home):
    library.save_deck(made(cop_png=RED, axe_png=RED))
    folder, ours = home / "decks/small", (home / "decks/small/axe.png").read_bytes()
    for name, data in {"girl.png": ours, "girl.svg": DRAWING, "cop.png": BLUE, "notes.txt": b"mine"}.items():
        write(data, str(folder / name))
    assert change_deck("small", without_pictures).theme == {}
    assert (names_in(folder), sorted(set_aside())) == (["notes.txt"], sorted([ours, DRAWING, BLUE]))


def test_deleting_takes_what_we_wrote_and_says_what_stays(run, home):
    library.save_deck(made(cop_png=RED))
    assert "stay" not in run("deck", "delete", "small").text
    assert names_in(home / "decks") == []
    library.save_deck(made())
    write(BLUE, str(home / "decks/small/girl.png"))
    theirs = Path(write(table(axe={"count": "9"}), str(home / "decks/small.csv"))).read_bytes()
    told = run("deck", "delete", "small").text
    assert (names_in(home / "decks/small"), set_aside()) == (["girl.png"], [theirs])
    assert "stay in" in told
    assert "are kept in" in told


def test_a_table_laid_out_by_hand_is_kept_once_whoever_saves_over_it(home):
    theirs = Path(write(name=str(home / "decks/small.csv"))).read_bytes()
    for copies in (5, 6):
        change_deck("small", lambda deck, copies=copies: with_cell(deck, "axe", count=copies))
    assert set_aside() == [theirs]


@pytest.mark.parametrize("act", ["delete", "remove", "replace"])
def test_a_picture_that_another_deck_names_stays_that_decks(home, act):
    library.save_deck(made(cop_png=RED))
    write(table(girl={"picture": "small/cop.png"}), str(home / "decks/other.csv"))
    before = picture_files(load_deck("other"))
    if act == "delete":
        library.delete_deck("small")
    else:
        change_deck("small", lambda _: made("new", **({"cop_png": BLUE} if act == "replace" else {})))
    assert picture_files(load_deck("other")) == before != {}


def test_a_copy_has_its_own_pictures_even_if_its_cells_named_the_originals(home):
    library.save_deck(made(rows=table(cop={"picture": "small/cop.png"}), cop_png=RED))
    library.save_deck(load_deck("small"), "twin")
    shutil.rmtree(home / "decks/small")
    assert list(picture_files(load_deck("twin"))) == ["cop.png"]


def test_a_cell_that_names_another_cards_file_keeps_its_picture_when_that_one_changes():
    before = library.save_deck(made(rows=table(girl={"picture": "small/cop.png"}), cop_png=RED))
    pictures = before.theme["pictures"] | made("new", cop_png=BLUE).theme["pictures"]
    after = change_deck("small", lambda deck: deck_from_json("small", deck.cards, {"pictures": pictures}))
    assert after.theme["pictures"] == pictures


def test_a_truncated_copy_in_the_store_is_refilled_from_the_original(run):
    whole = contents(deck := library.save_deck(made(cop_png=RED)))
    stored = stored_file(deck.theme["pictures"]["cop"])
    stored.write_bytes(stored.read_bytes()[:20])
    assert run("deck", "export", "small", "gift.zip").status == 0
    assert contents("gift.zip") == whole


def test_a_table_updates_its_deck_and_keeps_the_pictures_also_of_a_card_with_a_new_id(run):
    before = picture_files(library.save_deck(made(cop_png=RED, boat_png=BLUE, walker_png=GREEN)))
    write(table(boat={"id": "raft"}, cop={"value": "9"}))
    write(RED, "small/walker.png")
    assert "keep its pictures, add --force" in run("deck", "import", "small.csv").err
    assert "Replaces one picture: Walker." in run("deck", "import", "small.csv", "--force").text
    assert load_deck("small").row("cop")["value"] == 9
    red, blue = before["cop.png"], before["boat.png"]
    assert picture_files(load_deck("small")) == {"cop.png": red, "raft.png": blue, "walker.png": red}
    assert before["walker.png"] in set_aside()


def test_a_zip_leaves_the_deck_the_pictures_that_it_lacks(run):
    library.save_deck(made(cop_png=RED, axe_png=RED))
    made("new", girl_png=BLUE)
    run("deck", "export", "new/small.csv", "small.zip")
    assert run("deck", "import", "small.zip", "--force").status == 0
    assert list(picture_files(load_deck("small"))) == ["cop.png", "girl.png", "axe.png"]


def test_a_table_imported_beside_its_deck_says_how_to_update_that_instead(run):
    library.save_deck(made(cop_png=RED))
    told = run("deck", "import", write(name="small (1).csv")).text
    assert 'deadend deck import "small (1).csv" --name small --force' in told


def test_a_new_picture_joins_a_folder_whose_name_has_other_capitals(home):
    write(RED, str(home / "decks/Small/cop.png"))
    write(name=str(home / "decks/small.csv"))
    both = made(cop_png=RED, axe_png=BLUE)
    assert contents(change_deck("small", lambda _: both)) == contents(both)
    assert names_in(home / "decks/Small") == ["axe.png", "cop.png"]


def test_a_home_that_cannot_be_written_is_named(run, home):
    write("a file in the folder's place", str(home))
    assert f"{home / 'journals'}: cannot be saved" in run("deck", "import", write()).err


def test_a_damaged_journal_costs_no_picture(home):
    library.save_deck(made(cop_png=RED))
    for name in ("small.json", "small.pending"):
        write('{"form', str(home / "journals" / name))
    ours = picture_files(load_deck("small"))["cop.png"]
    change_deck("small", without_pictures)
    assert ours in set_aside()


def test_a_journal_of_format_1_is_still_finished(home):
    write(name=str(home / "decks/small.csv"))
    write(SVG, str(home / "decks/small/.cop.svg.new"))
    write((ROOT / "tests/samples/journal-format-1.json").read_bytes(), str(home / "journals/small.pending"))
    assert list(picture_files(load_deck("small"))) == ["cop.svg"]


def test_import_keeps_names_apart(run):
    assert run("deck", "import", write(name="My deck (2).csv")).status == 0
    assert (library.list_decks()[-1], library.free_name("My deck 2")) == ("my-deck-2", "my-deck-2-2")
    changed = write(table(cop={"value": "6"}))
    for name, cause in (("MY-DECK-2", "already"), ("classic", "included deck"), ("../up", "cannot be a deck's name")):
        outcome = run("deck", "import", changed, "--name", name)
        assert (outcome.status, cause in outcome.err) == (2, True)
    assert load_deck("my-deck-2").row("cop")["value"] == 5
    assert run("deck", "import", changed, "--name", "my-deck-2", "--force").status == 0
    assert load_deck("my-deck-2").row("cop")["value"] == 6


def test_a_broken_deck_is_listed_and_can_be_deleted_but_an_included_one_cannot(run, home):
    write("nonsense", str(home / "decks" / "old.csv"))
    assert "has problems" in run("deck", "list").text
    assert [run("deck", "delete", name).status for name in ("old", "old")] == [0, 2]
    assert run("deck", "delete", "classic").err == "deadend: “classic” is an included deck, which cannot be deleted.\n"


def test_saving_a_deck_keeps_a_picture_under_the_name_that_its_designer_gave_it(run, home):
    write(picture("JPEG"), str(home / "decks" / "small" / "Cop.jpeg"))
    write(name=str(home / "decks" / "small.csv"))
    assert run("deck", "import", "small", "--force").status == 0
    assert names_in(home / "decks" / "small") == ["Cop.jpeg"]
