import gc
import io
import os
import random
import signal
from dataclasses import dataclass
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from deadend.cli.main import main
from deadend.decks.library import SHIPPED
from deadend.decks.pictures import store

os.environ["DEADEND_ICONS_URL"] = "file:///no-cdn"  # the icons come from the cache, which npm fills once
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.serving"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def less_waiting():
    """Spares each new home folder the wait for the disk, and preparing the shipped decks' pictures again."""
    shipped, prepare = {path.read_bytes() for path in SHIPPED.glob("*/*.svg")}, store._prepare
    prepare_once = cache(prepare)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("os.fsync", lambda file: None)
        patch.setattr(store, "_prepare", lambda data: (prepare_once if data in shipped else prepare)(data))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own home and working folder, and an English locale."""
    monkeypatch.setenv("DEADEND_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONUTF8", "1")
    for name in ("LANGUAGE", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_deals(request, monkeypatch):
    """A test that names no deal gets the same ones in every run, so that it cannot fail only now and then."""
    monkeypatch.setattr("secrets.randbelow", random.Random(request.node.name).randrange)


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def text(self):
        """The output with its wrapping undone."""
        return " ".join(self.out.split())


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a `deadend` command in this process. `typed` is its standard input."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


def pytest_collection_finish():
    gc.freeze()  # what is imported by now stays to the end, so the collector need not go through it again and again
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
