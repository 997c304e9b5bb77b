"""Folders and files that the system refuses."""

import errno
import os
from pathlib import Path

import pytest

from deadend.base.errors import BadInput
from deadend.base.files.disk import write_atomically
from tests.tiny import Script


@pytest.fixture
def shut_home(monkeypatch):
    """Names a home that the system refuses to enter, even for root."""
    monkeypatch.setenv("DEADEND_HOME", "x" * 300)


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("deadend.base.files.disk.WINDOWS", True)
    monkeypatch.setattr("deadend.base.files.disk._WAITS", (0, 0, 0))


@pytest.mark.parametrize("command", ["simulate --games 2", "play --seed 1 --save new.json", "hint game.json"])
def test_what_needs_no_home_works_with_one_that_cannot_be_entered(run, shut_home, command):
    Script("ann", levels=1, locations_per_level=1).visit("ghoul").save()
    outcome = run(*command.split())
    assert (outcome.status, outcome.err) == (0, "")


@pytest.mark.parametrize("command", ["games", "stats", "play", "deck list", "deck check mine"])
def test_what_needs_the_home_says_that_it_cannot_be_read(run, shut_home, command):
    outcome = run(*command.split())
    assert outcome.status == 2
    assert ": cannot be read: " in outcome.err


def test_a_deck_in_a_home_that_cannot_be_entered_is_not_deleted(run, shut_home):
    outcome = run("deck", "delete", "mine")
    assert (outcome.status, "the system refused" in outcome.err) == (2, True)


def test_the_home_of_an_unknown_user_is_refused(run, monkeypatch):
    monkeypatch.setenv("DEADEND_HOME", "~no-such-user/x")
    monkeypatch.setattr(os.path, "expanduser", str)  # as on every system but Windows, which makes a folder up
    assert run("games").err == "deadend: DEADEND_HOME: there is no home folder “~no-such-user”.\n"


def test_windows_is_given_a_moment_to_let_go_of_a_file(monkeypatch, windows):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "")] * 6

    def reluctantly(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", reluctantly)
    with pytest.raises(BadInput, match="permission was denied"):
        write_atomically(Path("file"), b"first")
    write_atomically(Path("file"), b"second")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"file": b"second"}
