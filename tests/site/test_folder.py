import json
import subprocess
import sys

import pytest

from deadend.site.folder import LIST, write_site


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_a_new_build_removes_the_old_ones_files_and_no_others(tmp_path):
    folder = tmp_path / "a" / "public"
    write_site(folder, {"index.html": b"1", "app-1/art/a.svg": b"1", "kept/b.js": b"1"})
    (folder / "CNAME").write_text("mine")
    (folder / "kept" / "notes.txt").write_text("mine")
    write_site(folder, {"index.html": b"2"})
    assert files_in(folder) == {"index.html": "2", "CNAME": "mine", "kept/notes.txt": "mine", LIST: '["index.html"]'}
    assert not (folder / "app-1").exists()


@pytest.mark.parametrize(
    "files",
    [{"public/index.html": "mine"}, {"public": "mine"}, {f"public/{LIST}": json.dumps(["../mine"]), "mine": "mine"}],
    ids=["folder", "file", "list"],
)
def test_the_command_leaves_alone_what_it_did_not_make(run, tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    outcome = run("site", "public")
    assert (outcome.status, "public: this " in outcome.err) == (2, True)
    assert files_in(tmp_path) == files


def test_the_link_must_be_a_web_address(run):
    assert "--link" in run("site", "public", "--link", "javascript:alert(1)").err


def test_what_a_killed_build_left_goes_with_the_next_one(tmp_path):
    killed = "import os, sys, pathlib, itertools; from deadend.site.folder import write_site; calls = itertools.count()"
    killed += "; os.fsync = lambda _: next(calls) == int(sys.argv[2]) and os._exit(9)"
    killed += "; write_site(pathlib.Path(sys.argv[1]), {'app-1/a.js': b'1', 'index.html': b'1'})"
    for write in ("0", "1"):  # the list, and then a file in a folder
        subprocess.run([sys.executable, "-c", killed, tmp_path / "public", write], check=False)
        assert len(list(tmp_path.rglob("*.tmp"))) == 1
    (tmp_path / "public" / ".mine.tmp").write_text("mine")
    write_site(tmp_path / "public", {"index.html": b"2"})
    assert files_in(tmp_path / "public") == {"index.html": "2", ".mine.tmp": "mine", LIST: '["index.html"]'}
