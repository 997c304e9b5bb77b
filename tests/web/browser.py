"""Ways to open a game in a page, and checks that every screen must pass."""

import json
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

import deadend
from deadend.play.saved_games import SavedGames

PHONE, LAPTOP = (360, 640), (1440, 900)
_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
_VIOLATIONS = "async (part) => (await axe.run(part ?? document, { resultTypes: ['violations'] })).violations"
NEXT = "#controls :is(.primary, [data-enter])"  # what Enter plays


def start(page, **fields):
    page.goto(page.request.post("/new", form=fields).url)
    return page


def load(page, record):
    page.goto(page.request.post("/import", data=json.dumps(record)).url)
    return page


def saved(page):
    return deadend.load_game(SavedGames().file(page.url.rpartition("/")[2]).path)


def check_layout(page):
    """Fails on a sideways scroll, a control off the screen's side, and on a phone any text that is tiny or cut."""
    faults = page.evaluate(_LAYOUT_FAULTS)
    assert not faults, (page.url, faults)


def check_screen(page):
    """Fails on what `check_layout` does, and on any violation that axe finds."""
    page.wait_for_load_state("load")
    check_layout(page)
    # With a dialog open the rest of the page is inert, and has had its own check.
    part = "dialog[open]" if page.locator("dialog[open]").count() else None
    if page.evaluate("!window.axe?.run"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(_VIOLATIONS, part)
    faults = [(found["id"], node["html"], node["failureSummary"]) for found in violations for node in found["nodes"]]
    assert not faults, (page.url, faults)
