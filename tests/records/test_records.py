"""Records and saves: what is refused, and that nothing is ever lost."""

import errno
import json
from pathlib import Path

import pytest

import deadend
from deadend.engine.house_rules import Rules
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.records.save_file import MovedOn, SaveFile
from tests.tiny import SAMPLES, Script, card, deck

GOOD = Script("ann", "bob").win("ghoul").game.record(1)


def saved_session(path="game.json"):
    session = Session(Record(deadend.load_deck(), Rules(), 7), SaveFile(Path(path)))
    session.save()
    return session


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        (json.dumps(GOOD)[:-20], "damaged or cut short: it stops being JSON at line 1"),
        ("\0\1\2" * 9, "not a JSON file"),
        ("[" * 100_000, "nested more than 32 deep"),
        (json.dumps(GOOD | {"x": json.loads("[" * 40 + "]" * 40)}), "nested more than 32 deep"),
        ('{"format": ' + "9" * 5000 + "}", "too large"),
        (json.dumps(GOOD | {"seed": float("nan")}), "is no number"),
        ("[1]", "not the record of a game"),
        (json.dumps(GOOD | {"format": 3}), "has format 3, and this version reads up to format 2"),
        (json.dumps(GOOD | {"format": True}), "format: write a whole number from 1 up"),
        (json.dumps({"format": 1, "moves": []}), "has no “deck”"),
        (json.dumps(GOOD | {"deck": "classic"}), "deck: the deck must be a list"),
        (json.dumps(GOOD | {"deck": [*GOOD["deck"], card("x", "zombie", -1)]}), "column value: “-1” is not a whole"),
        (json.dumps(GOOD | {"rules": {"levels": 0}}), "rules, levels: “0” is not a whole number from 1 to 20"),
        (json.dumps(GOOD | {"rules": {"levels": True}}), "“true” is not a whole number"),
        (json.dumps(GOOD | {"rules": {"choose": "die"}}), "rules, choose:"),
        (json.dumps(GOOD | {"rules": {"choose": [["die"]]}}), "rules, choose:"),
        (json.dumps(GOOD | {"rules": []}), "rules: the house rules must be an object"),
        (json.dumps(GOOD | {"seed": "7"}), "seed: “7” is text"),
        (json.dumps(GOOD | {"moves": ["hero ann", 5]}), "move 2: “5” is not text"),
        (json.dumps(GOOD | {"moves": ["fight"] * 100_001}), "at most 100000 moves"),
        (
            json.dumps(GOOD | {"moves": [*GOOD["moves"], "fight"]}),
            "move 7: “fight” is not a legal move here. Legal moves: explore.",
        ),
    ],
    ids=lambda value: value[:25].encode("ascii", "ignore").decode().replace("\0", ""),
)
@pytest.mark.parametrize("command", [("replay", "--json"), ("play", "--save", "bad.json", "--resume")])
def test_a_bad_record_is_refused_with_cause_and_place_and_left_alone(run, command, content, message):
    Path("bad.json").write_text(content, encoding="utf-8")
    outcome = run(*command, "bad.json")
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith("deadend: bad.json")
    assert message in outcome.err
    assert Path("bad.json").read_text(encoding="utf-8") == content


def test_a_move_after_the_end_is_refused():
    with pytest.raises(deadend.BadInput, match="move 7: “explore” comes after the end"):
        Script("ann").lose("ann").play("explore")


def test_an_error_in_a_jsonl_file_names_its_line(run):
    Path("games.jsonl").write_text(f"{json.dumps(GOOD)}\r\n\r\n{json.dumps(GOOD | {'moves': ['x']})}\r\n", "utf-8")
    assert "games.jsonl, line 3, move 1:" in run("replay", "games.jsonl").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_record_reads_the_same_in_any_layout_and_encoding(encoding):
    record = GOOD | {"deck_name": "pequeña"}
    Path("game.json").write_bytes(json.dumps(record, indent=2, ensure_ascii=False).encode(encoding))
    assert deadend.load_game("game.json").record(1) == record


def test_a_file_past_the_size_limit_is_refused(run):
    with open("huge.json", "wb") as file:
        file.truncate(65 * 1024 * 1024)
    assert "limit of 64 MB" in run("replay", "huge.json").err


def test_replay_never_consults_the_seed(run):
    assert len({run("replay", Script("ann").win("axe").save(seed=seed), "--json").out for seed in (1, 2, None)}) == 1


def test_a_save_of_format_1_opens_whole_and_goes_on_with_its_deal():
    sample = json.loads((SAMPLES / "save-format-1.json").read_text("utf-8"))
    session = Session.resume(SaveFile(SAMPLES / "save-format-1.json"))
    assert session.record.as_json() == sample
    session.file = None
    session.play("return harbour")
    assert session.record.moves[len(sample["moves"]) :] == [
        "return harbour",
        "draw leader",
        "draw lone-howler",
        "draw leader",
        "draw it-breaks",
        "break scientist",
        "call crawler",
    ]


def test_keys_that_we_do_not_know_survive_a_save(run):
    cards = [GOOD["deck"][0] | {"artist": "me"}, *GOOD["deck"][1:]]
    Path("game.json").write_text(json.dumps(GOOD | {"note": [1], "deck": cards, "id": "../Mine"}), "utf-8")
    run("play", "--resume", "game.json", "--save", "game.json", typed="explore\n")
    saved = json.loads(Path("game.json").read_text("utf-8"))
    assert (saved["note"], saved["deck"], saved["id"], saved["moves"][6]) == ([1], cards, "../Mine", "explore")


def test_a_record_without_a_seed_deals_the_same_each_time_it_is_resumed(run):
    name = Script("ann").save(seed=None)
    for copy in ("one.json", "two.json"):
        run("play", "--resume", name, "--save", copy, typed="\n" * 9)
    assert len(deadend.load_game("one.json").moves) > 9
    assert deadend.load_game("one.json").moves == deadend.load_game("two.json").moves


def test_a_second_session_on_the_same_file_cannot_overwrite_the_first():
    first, second = saved_session(), Session.resume(SaveFile(Path("game.json")))
    first.play("explore")
    with pytest.raises(MovedOn):
        second.play("explore")
    assert (len(second.record.moves), deadend.load_game("game.json").moves) == (2, first.record.moves)


def test_a_full_disk_leaves_the_file_and_the_game_as_they_were(monkeypatch, tmp_path):
    session = saved_session()
    before = Path("game.json").read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(deadend.BadInput, match="cannot be saved: the disk is full"):
        session.play("explore")
    assert Path("game.json").read_bytes() == session.record.as_bytes() == before
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_undo_marks_a_game_as_assisted_only_if_something_was_revealed_and_for_good():
    record = Script("ann", "bob").win("axe").game.record(1)
    session = Session(Record(deck(), Rules(locations_per_level=8), 1, record["moves"]))
    session.play("take axe ann")
    session.undo()
    assert not session.record.assisted
    session.play("explore")
    session.undo()
    session.play("take axe ann")
    session.undo()
    assert session.record.assisted


def test_a_game_stops_at_the_limit_of_moves_and_its_save_still_opens(monkeypatch):
    session = saved_session()
    monkeypatch.setattr("deadend.play.session.MOST_MOVES", 4)
    with pytest.raises(deadend.BadInput, match="at most 4 moves"):
        session.play("explore")
    assert len(deadend.load_game("game.json").moves) == 2
