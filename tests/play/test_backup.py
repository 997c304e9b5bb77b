import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from deadend import BadInput, list_decks, load_deck
from deadend.base.files.archive import pack, unpack
from deadend.base.files.disk import locked, names_in
from deadend.career import daily, statistics
from deadend.decks import library
from deadend.decks.library import earlier
from deadend.decks.library.export import export_deck
from deadend.decks.library.sharing import as_shipped
from deadend.engine.house_rules import Rules
from deadend.play import backup
from deadend.play.restoring import Restored, restore
from deadend.play.saved_games import SavedGames
from deadend.play.settings import change_settings, load_settings
from deadend.records.record import Record
from tests.play.homes import SAMPLES, SECOND_HOME, assert_as_the_second_release_left_it, edit, own_deck
from tests.playing import DECK, finished, given_up

RELEASE_HOME = Path(__file__).parents[1] / "release" / "home"
MERGED = {"settings.json", "results.json", "identities.json"}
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
    restored = restore(data)
    assert (restored.games, restored.decks, restored.set_aside) == (len(labels), 2, 0)
    box = {"box": load_deck("my-classic").identity}
    assert contents(new).keys() == expected.keys()
    assert {name for name, content in contents(new).items() if content != expected[name]} <= MERGED
    assert json.loads(contents(new)["settings.json"]) == json.loads(expected["settings.json"]) | box
    assert [label.name for label in SavedGames().labels()] == [label.name for label in labels]
    assert SavedGames().standings() == standings
    before = contents(new)
    assert restore(data) == Restored()
    assert contents(new) == before


def test_format_1_opens(home):
    files = {"saves/4181c18963e2.json": (RELEASE_HOME / "saves" / "4181c18963e2.json").read_bytes()}
    files["deadend-backup.json"] = b'{"format": 1, "played": {"4181c18963e2": 1700000000.0}}'
    assert restore(pack(files)).games == 1
    assert [(label.name, label.played) for label in SavedGames().labels()] == [("4181c18963e2", 1.7e9)]


def test_a_game_that_went_on_elsewhere_comes_back_further_on_and_unaided(use):
    use("laptop")
    play(name := begin(7), "explore")
    outward = backup.backup_bytes()
    use("phone")
    restore(outward)
    session = SavedGames().open(name)
    session.concede()
    back = backup.backup_bytes()
    assert restore(outward).games == 0
    assert SavedGames().open(name).over

    use("laptop")
    restored = restore(back)
    assert (restored.games, restored.results) == (1, 1)
    assert [label.name for label in SavedGames().labels()] == [name]
    assert statistics.verdict(SavedGames().open(name)) == statistics.Verdict.UNAIDED


def test_two_homes_that_parted_keep_both_of_everything(use):
    shutil.copytree(RELEASE_HOME, use("laptop"))
    name = begin(7)
    shutil.copytree(use("laptop"), use("phone"))
    play(name).concede()
    change_settings(speed="slow", tips_seen=["fight"])
    data = backup.backup_bytes()

    laptop = use("laptop")
    play(name, "explore")
    change_settings(speed="fast", tips_seen=["goal"])
    SavedGames().catch_up()
    before = contents(laptop)
    assert restore(data) == Restored(games=1, results=1)
    after = contents(laptop)
    assert {path for path in before if after[path] != before[path]} <= MERGED
    assert (load_settings().speed, load_settings().tips_seen) == ("fast", ["goal", "fight"])
    assert SavedGames().open(f"{name}-2").over
    restore(data)
    assert contents(laptop) == after


def carry(use, source, target):
    use(source)
    data = backup.backup_bytes()
    use(target)
    return restore(data)


def test_a_deck_that_is_carried_back_and_forth_stays_one_deck_in_its_latest_version(use):
    use("laptop")
    identity = own_deck("w").identity
    for trip, (source, target) in enumerate([("laptop", "phone"), ("phone", "laptop")] * 2):
        use(source)
        edit("w", cop=10 + trip)
        os.utime(library.deck_files()["w"], (1.7e9 + trip,) * 2)
        assert carry(use, source, target).updated == ["w"] * bool(trip)
        assert (library.own_decks(), load_deck("w").row("cop")["value"]) == (["w"], 10 + trip)
        assert load_deck("w").identity == identity
        assert carry(use, target, source) == Restored()
    assert {it.deck.row("cop")["value"] for it in earlier.versions(identity)} == {10, 11, 12}


def test_of_two_edits_made_apart_the_later_wins_on_both_and_the_other_can_be_brought_back(use):
    use("laptop")
    own_deck("w")
    carry(use, "laptop", "phone")
    for when, (name, value) in enumerate([("phone", 8), ("laptop", 9)]):
        use(name)
        edit("w", cop=value)
        os.utime(library.deck_files()["w"], (1.7e9 + when,) * 2)
    assert carry(use, "phone", "laptop").kept == ["w"]
    assert carry(use, "laptop", "phone").updated == ["w"]
    assert load_deck("w").row("cop")["value"] == 9
    assert library.bring_back(earlier.versions()[0]).row("cop")["value"] == 8


def test_another_deck_of_the_same_name_gets_a_new_one_and_takes_its_results_along(use):
    for name, value in ("laptop", 8), ("phone", 9):
        use(name)
        given_up(Record(own_deck("mine", cop=value), Rules(), value))
    assert carry(use, "phone", "laptop").renamed == {"mine": "mine-2"}
    assert carry(use, "laptop", "phone").decks == 1
    assert carry(use, "phone", "laptop").decks == 0
    by_name = {library.name_of(result.deck): result.version for result in SavedGames().results()}
    assert by_name == {name: load_deck(name).version for name in ("mine", "mine-2")}
    assert load_deck("mine-2").row("cop")["value"] == 9


def test_one_daily_on_two_devices_is_one_try_and_one_unaided_game_on_both(use, monkeypatch):
    ids = []
    for minute, name in enumerate(("phone", "laptop")):
        use(name)
        monkeypatch.setattr("deadend.dealing.days.time", lambda minute=minute: 1_798_200_000 + 60 * minute)
        ids.append(finished(daily.daily_record(DECK, "book")).record.id)
    for source, target in ("phone", "laptop"), ("laptop", "phone"):
        carry(use, source, target)
        assert {game: it.assisted for game, it in statistics.counted().items()} == {ids[0]: False, ids[1]: True}
        assert list(statistics.daily_tries().values()) == ids[:1]


def test_a_backup_takes_a_linked_deck_and_nothing_else_from_outside(use, tmp_path):
    home, outside = use("laptop"), tmp_path / "outside"
    export_deck(load_deck("moonbase"), (outside.mkdir() or outside) / "base.csv")
    (outside / "base" / "taxes.txt").write_text("private")
    (home / "saves").mkdir(parents=True)
    for link, target in {"decks": ".", "set-aside": ".", "saves/all": ".", "saves/a.json": "base/taxes.txt"}.items():
        (home / link).symlink_to(outside / target)
    (home / "passwords.json").write_text("private")
    wanted, data = earlier.content_hash(load_deck("base")), backup.backup_bytes()
    assert b"private" not in unpack(data, 50).values()
    use("phone")
    restore(data)
    assert earlier.content_hash(load_deck("base")) == wanted


def test_a_home_that_cannot_be_written_gives_a_whole_backup(use, monkeypatch):
    shutil.copytree(SECOND_HOME, old := use("old"))
    before = contents(old)
    with monkeypatch.context() as read_only:
        read_only.setattr("filelock.FileLock.acquire", lambda *_, **__: os.open("/", os.O_WRONLY))
        data = backup.backup_bytes()
    assert contents(old) == before
    use("new")
    assert restore(data).decks == 2
    assert "wolves" in [library.name_of(result.deck) for result in SavedGames().results()]


def test_a_sites_backup_holds_its_deck_and_never_replaces_the_designers_own(use, tmp_path, monkeypatch):
    use("designer")
    deck = own_deck("wolves", Notes="too strong?")
    name, files = as_shipped(deck)
    with monkeypatch.context() as site:
        shutil.copytree(library.SHIPPED, shipped := tmp_path / "shipped")
        (shipped / f"{name}.csv").write_bytes(files[f"deadend/decks/shipped/{name}.csv"])
        site.setattr(library.finding, "SHIPPED", shipped)
        use("site")
        given_up(Record(load_deck(name), Rules(), 1))
        assert restore(data := backup.backup_bytes()) == Restored()
    for home, added in ("designer", 0), ("player", 1):
        use(home)
        assert restore(data) == Restored(games=1, results=1, decks=added)
        assert library.name_of(SavedGames().results()[0].deck) == "wolves"
        assert ("Notes" in load_deck("wolves").row("cop")) == (home == "designer")


def test_restoring_known_games_writes_the_statistics_once_and_lists_the_saves_a_few_times(use, monkeypatch):
    use("laptop")
    names = [given_up(Record(DECK, Rules(), seed)).record.id for seed in range(30)]
    data = backup.backup_bytes()
    for name in names:
        SavedGames().file(name).path.unlink()
    with (
        patch("deadend.play.save_labels.names_in", side_effect=names_in) as listed,
        patch("deadend.base.files.json_file.locked", side_effect=locked) as edited,
    ):
        assert restore(data).games == 30
    assert max(listed.call_count, edited.call_count) < 6


@pytest.mark.parametrize("number", [1, 2])
def test_a_backup_of_each_format_opens_whole(number):
    assert restore((SAMPLES / f"backup-format-{number}.zip").read_bytes()) == Restored(games=7, decks=2, results=5)
    assert_as_the_second_release_left_it()


def test_files_that_cannot_be_merged_are_set_aside_and_strange_paths_are_passed_over(home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text("torn")
    files = {"settings.json": b'{"format": 1}', "results.json": b'{"format": 1, "games": {"a": 5}}'}
    files |= {"decks/classic.csv": b"no deck"}
    strange = dict.fromkeys(("../out.json", "saves/../../out.json", "/saves/a.json", "lan-secret", "saves/.lock"), b"x")
    assert restore(pack(MANIFEST | files | strange)).set_aside == 3
    assert sorted(contents(tmp_path).values()) == sorted([b"torn", *files.values()])
    assert list_decks() == ["classic", "aftermath", "moonbase", "road"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{}", "not a backup"),
        (pack({"deck.csv": b""}), "A deck's zip is opened in Decks"),
        (pack({"deadend-backup.json": b'{"format": 4}'}), "later version"),
        (pack(MANIFEST)[:-9], "damaged"),
    ],
    ids=["json", "deck", "newer", "cut"],
)
def test_another_file_is_refused_with_its_cause(home, data, cause):
    with pytest.raises(BadInput, match=cause):
        restore(data)
    assert not home.exists()


def test_a_backup_may_hold_thousands_of_files_but_none_is_made_that_could_not_be_opened(home, monkeypatch):
    assert restore(pack(MANIFEST | {f"other/{n}": b"" for n in range(4000)})) == Restored()
    begin(7)
    assert len(unpack(backup.backup_bytes(), 1)) > 1
    monkeypatch.setattr(backup, "MOST_FILES", 1)
    with pytest.raises(BadInput, match="at most"):
        backup.backup_bytes()
