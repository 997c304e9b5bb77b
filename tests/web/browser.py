"""Checks that every screen must pass."""

from axe_playwright_python.sync_playwright import Axe

PHONE, LAPTOP = (360, 640), (1440, 900)
_OUT_OF_REACH = """() => [...document.querySelectorAll('a, button, input, select')]
    .filter((it) => it.checkVisibility() && !it.closest('.crowded, #diary:not(.open) li:not(:last-child)'))
    .filter((it) => it.getBoundingClientRect().right > innerWidth + 1 || it.getBoundingClientRect().left < -1)
    .map((it) => it.outerHTML)"""


def check_screen(page):
    """No axe violation, no sideways scroll, and no control off the side of the screen."""
    page.wait_for_load_state("load")
    violations = Axe().run(page).response["violations"]
    faults = [(found["id"], node["html"], node["failureSummary"]) for found in violations for node in found["nodes"]]
    faults += page.evaluate(_OUT_OF_REACH)
    faults += ["scrolls sideways"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert not faults, (page.url, faults)
