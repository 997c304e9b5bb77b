"""Output that cannot be written."""

import errno
import io
import os
import subprocess
import sys

import pytest

from deadend.cli.main import main
from tests.tiny import COMMAND, Script


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("deadend.base.files.disk.WINDOWS", True)
    monkeypatch.setattr("deadend.base.files.disk._WAITS", (0, 0, 0))


def refusing(number):
    class Refusing(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    return Refusing()


@pytest.mark.parametrize("command", ["replay game.json", "replay game.json --json", "--help", "play --seed 1"])
def test_output_to_a_full_disk_is_explained(run, monkeypatch, command):
    Script("ann").save()
    monkeypatch.setattr(sys, "stdout", refusing(errno.ENOSPC))
    outcome = run(*command.split())
    assert (outcome.status, outcome.err) == (2, "deadend: standard output cannot be written: the disk is full.\n")


def test_output_that_is_refused_only_when_it_is_flushed_is_explained_once():
    with open(Script("ann").save(), "rb") as read_only:
        done = subprocess.run([*COMMAND, "--version"], stdout=read_only, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_pipe_that_closes_on_windows_ends_the_command_quietly(run, monkeypatch, windows, number):
    monkeypatch.setattr(sys, "stdout", refusing(number))
    outcome = run("deck", "list")
    assert (outcome.status, outcome.err) == (0, "")


def test_commands_run_with_every_stream_closed(monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert (main(["play", "--seed", "1"]), main(["plya"])) == (0, 2)


def test_a_command_to_copy_has_double_quotes_on_windows(run, windows):
    assert '--resume "my game.json"' in run("play", "--save", "my game.json").out
