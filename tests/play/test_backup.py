import json
import os
import shutil
from pathlib import Path

import pytest

from deadend import BadInput, list_decks, load_deck
from deadend.decks import library
from deadend.engine.house_rules import Rules
from deadend.files.archive import pack, unpack
from deadend.play import backup, statistics
from deadend.play.saved_games import SavedGames
from deadend.play.settings import change_settings, load_settings
from deadend.records.record import Record

RELEASE_HOME = Path(__file__).parents[1] / "release" / "home"
MANIFEST = {"deadend-backup.json": b'{"format": 1}'}


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Switches to the home folder of that name."""

    def use(name):
        monkeypatch.setenv("DEADEND_HOME", str(tmp_path / name))
        return tmp_path / name

    return use


def contents(home):
    kept = (path for path in home.rglob("[!.]*") if path.is_file())
    files = {path.relative_to(home).as_posix(): path.read_bytes() for path in kept}
    return {name: data for name, data in files.items() if not name.startswith(("picture-index", "journals"))}


def begin(seed):
    return SavedGames().add(Record(load_deck(), Rules(), seed))


def play(name, *moves):
    session = SavedGames().open(name)
    for move in moves:
        session.play(move)
    return session


def test_a_home_of_the_first_release_arrives_whole_and_only_once(use):
    shutil.copytree(RELEASE_HOME, old := use("old"))
    (old / "lan-secret").write_text("x" * 22)
    (old / "saves" / "torn.json").write_text("{")
    for age, path in enumerate(sorted((old / "saves").iterdir())):
        os.utime(path, (1.7e9 + age * 7 % 5, 1.7e9 + age * 7 % 5 + age / 100))
    data, labels, standings = backup.backup_bytes(), list(SavedGames().labels()), SavedGames().standings()
    expected = {name: content for name, content in contents(old).items() if name != "lan-secret"}

    new = use("new")
    restored = backup.restore(data)
    assert (restored.games, restored.decks, restored.set_aside) == (len(labels), 2, 0)
    assert contents(new).keys() == expected.keys()
    assert {name for name, content in contents(new).items() if content != expected[name]} <= {"settings.json"}
    assert json.loads(contents(new)["settings.json"]) == json.loads(expected["settings.json"])
    assert [label.name for label in SavedGames().labels()] == [label.name for label in labels]
    assert SavedGames().standings() == standings
    before = contents(new)
    assert backup.restore(data) == backup.Restored()
    assert contents(new) == before


def test_format_1_opens(home):
    files = {"saves/4181c18963e2.json": (RELEASE_HOME / "saves" / "4181c18963e2.json").read_bytes()}
    files["deadend-backup.json"] = b'{"format": 1, "played": {"4181c18963e2": 1700000000.0}}'
    assert backup.restore(pack(files)).games == 1
    assert [(label.name, label.played) for label in SavedGames().labels()] == [("4181c18963e2", 1.7e9)]


def test_a_game_that_went_on_elsewhere_comes_back_further_on_and_unaided(use):
    use("laptop")
    play(name := begin(7), "explore")
    outward = backup.backup_bytes()
    use("phone")
    backup.restore(outward)
    session = SavedGames().open(name)
    session.concede()
    back = backup.backup_bytes()
    assert backup.restore(outward).games == 0
    assert SavedGames().open(name).over

    use("laptop")
    restored = backup.restore(back)
    assert (restored.games, restored.results) == (1, 1)
    assert [label.name for label in SavedGames().labels()] == [name]
    assert statistics.verdict(SavedGames().open(name)) == statistics.Verdict.UNAIDED


def test_two_homes_that_parted_keep_both_of_everything(use):
    shutil.copytree(RELEASE_HOME, use("laptop"))
    name = begin(7)
    shutil.copytree(use("laptop"), phone := use("phone"))
    play(name).concede()
    change_settings(speed="slow", tips_seen=["fight"])
    table = phone / "decks" / "wolves.csv"
    table.write_bytes(table.read_bytes().replace(b"axe,weapon,", b"axe,weapon,1", 1))
    (phone / "drafts" / "wolves.json").write_bytes((phone / "drafts" / "wolves.json").read_bytes() + b" ")
    theirs, data = load_deck("wolves"), backup.backup_bytes()

    laptop = use("laptop")
    play(name, "explore")
    change_settings(speed="fast", tips_seen=["goal"])
    SavedGames().catch_up()
    load_deck("wolves")
    before = contents(laptop)
    assert backup.restore(data).renamed == {"wolves": "wolves-2"}
    after = contents(laptop)
    assert {path for path in before if after[path] != before[path]} <= {
        "settings.json",
        "results.json",
        "identities.json",
    }
    assert (load_settings().speed, load_settings().tips_seen) == ("fast", ["goal", "fight"])
    assert load_deck("wolves-2").cards == theirs.cards != load_deck("wolves").cards
    assert load_deck("wolves-2").theme["pictures"].keys() == theirs.theme["pictures"].keys()
    assert library.draft_file("wolves-2").read_bytes() == (phone / "drafts" / "wolves.json").read_bytes()
    assert table.read_bytes() in after.values()
    assert SavedGames().open(f"{name}-2").over
    backup.restore(data)
    assert contents(laptop) == after


def test_files_that_cannot_be_merged_are_set_aside_and_strange_paths_are_passed_over(home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text("torn")
    files = {"settings.json": b'{"format": 1}', "results.json": b'{"format": 1, "games": {"a": 5}}'}
    files |= {"decks/classic.csv": b"no deck"}
    strange = dict.fromkeys(("../out.json", "saves/../../out.json", "/saves/a.json", "lan-secret", "saves/.lock"), b"x")
    assert backup.restore(pack(MANIFEST | files | strange)).set_aside == 3
    assert sorted(contents(tmp_path).values()) == sorted([b"torn", *files.values()])
    assert list_decks() == ["classic", "aftermath", "moonbase"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{}", "not a backup"),
        (pack({"deck.csv": b""}), "A deck's zip is opened in Decks"),
        (pack({"deadend-backup.json": b'{"format": 2}'}), "later version"),
        (pack(MANIFEST)[:-9], "damaged"),
    ],
    ids=["json", "deck", "newer", "cut"],
)
def test_another_file_is_refused_with_its_cause(home, data, cause):
    with pytest.raises(BadInput, match=cause):
        backup.restore(data)
    assert not home.exists()


def test_a_backup_may_hold_thousands_of_files_but_none_is_made_that_could_not_be_opened(home, monkeypatch):
    assert backup.restore(pack(MANIFEST | {f"other/{n}": b"" for n in range(4000)})) == backup.Restored()
    begin(7)
    assert len(unpack(backup.backup_bytes(), 1)) > 1
    monkeypatch.setattr(backup, "MOST_FILES", 1)
    with pytest.raises(BadInput, match="at most"):
        backup.backup_bytes()
