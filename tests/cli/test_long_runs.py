"""Which commands wait for the compiled engine, while play.py has yet to make it."""

import os
import sys

import pytest

from deadend.cli.commands import long_runs

HANDED_BACK = 77


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("simulate --games 2", 0),
        ("simulate --games 1000000000 --jobs 1", HANDED_BACK),
        ("compare steady search --games 1000000 --jobs 1", HANDED_BACK),
        ("deck balance classic --games 100000000 --jobs 1", HANDED_BACK),
        ("train classic", HANDED_BACK),
        ("train clasic", 2),
        ("simulate --games 1000000000 --html no/such/folder.html", 2),
    ],
)
def test_only_a_long_run_waits_and_only_once_its_input_is_known_to_be_good(run, monkeypatch, command, status):
    monkeypatch.setenv(long_runs.LAUNCHER, "play.py")
    monkeypatch.setenv("DEADEND_WAIT", "")
    monkeypatch.setattr(os, "execv", lambda *_: sys.exit(HANDED_BACK))
    assert run(*command.split()).status == status
