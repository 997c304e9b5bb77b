import json
import os

import pytest

from deadend.play import save_labels
from deadend.play.save_labels import WORTH_INDEXING, labels_in


def write(folder, name, status):
    (folder / f"{name}.json").write_text(json.dumps({"id": name, "progress": {"status": status}}))


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "saves").mkdir()
    for number in range(WORTH_INDEXING):
        write(folder, f"old{number}", "won")
    write(folder, "open", "playing")
    return folder


def test_only_games_in_progress_and_changed_files_are_read_again(folder, monkeypatch):
    first, read, usual = list(labels_in(folder)), [], save_labels._read
    monkeypatch.setattr(save_labels, "_read", lambda path: read.append(path.stem) or usual(path))
    assert (list(labels_in(folder)), read) == (first, ["open"])

    before = (folder / "old1.json").stat()
    write(folder, "old1", "playing")  # its ending was undone, within one tick of a coarse clock
    os.utime(folder / "old1.json", ns=(before.st_atime_ns, before.st_mtime_ns))
    (folder / "old2.json").unlink()
    labels = list(labels_in(folder))
    assert {label.name for label in labels if not label.over} == {"old1", "open"}
    assert len(labels) == len(first) - 1


@pytest.mark.parametrize("damage", ["{", "[]", '{"old1": 3, "old2": [], "open": ["open"]}'])
def test_a_damaged_index_changes_no_label(folder, damage):
    first = list(labels_in(folder))
    (folder.parent / "saves-index.json").write_text(damage)
    assert list(labels_in(folder)) == first


def test_a_few_saves_get_no_index(folder):
    (folder / "old1.json").unlink()
    assert len(list(labels_in(folder))) == WORTH_INDEXING
    assert os.listdir(folder.parent) == ["saves"]
