"""The line that a terminal shows while a command is silent."""

import io
from threading import Event

import pytest

from deadend.cli.main import main
from deadend.cli.terminal.working import working
from deadend.play.saved_games import SavedGames
from deadend.words.catalogue import Words


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.drawn = Event()

    def isatty(self):
        return True

    def write(self, text):
        self.drawn.set()
        return super().write(text)


def in_a_terminal(monkeypatch):
    terminal = Terminal()
    for name in ("sys.stdout", "sys.stderr"):
        monkeypatch.setattr(name, terminal)
    return terminal


@pytest.mark.parametrize(("language", "text"), [("en", "Working..."), ("es", "Trabajando...")])
def test_a_command_that_is_held_up_says_so_and_wipes_that_before_its_output(monkeypatch, language, text):
    terminal = in_a_terminal(monkeypatch)
    monkeypatch.setattr(SavedGames, "labels", lambda self: terminal.drawn.wait(60) and [])
    assert main(["games", "--lang", language]) == 0
    first, *_, wiped, output = terminal.getvalue().split("\r")
    assert (first, wiped) == (f"| {text}", " " * len(first))
    assert Words(language)("game.none") in output


def test_the_line_is_wiped_when_the_work_fails(monkeypatch):
    terminal = in_a_terminal(monkeypatch)
    with pytest.raises(KeyboardInterrupt), working(Words("en"), at_once=True):
        raise KeyboardInterrupt
    assert terminal.getvalue().endswith("Working...\r" + " " * 12 + "\r")


def test_a_pipe_gets_no_such_line(capsys):
    with working(Words("en"), at_once=True):
        print("done")
    assert capsys.readouterr() == ("done\n", "")
