"""Remakes docs/table.png and docs/editor.png, or only those named: `python -m tools.screenshot editor`."""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

from tools.browsing import Server, chromium, press

DEAL, MOVES = 241, 40
MOLOTOV = {
    "name_en": "Molotov Cocktail",
    "name_es": "Cóctel molotov",
    "flavour_en": "Serve hot. Expect company.",
    "flavour_es": "Sírvase caliente. Vendrán invitados.",
    "count": "2",
    "ability.0.then.0.amount": "7",
}
DOCS = Path(__file__).parent.parent / "docs"


def table(page):
    """Plays a real game of Survival, with the moves of Enter, up to a close fight with much at stake."""
    page.request.post("/settings", form={"guide": "off"})
    page.goto(page.request.post("/new", form={"deal": DEAL, "difficulty": "survival"}).url)
    for _ in range(MOVES):
        press(page, "#controls .primary, #controls [data-enter]")


def editor(page):
    """Builds the Molotov Cocktail as docs/designing.md does."""
    deck = page.request.post("/decks/classic/copy", form={"title": "The Long Night"}).url
    page.goto(f"{deck}?part=rules")
    page.get_by_label("Difficulty").select_option("survival")
    page.get_by_role("button", name="Add: event").click()
    page.get_by_label("Effect", exact=True).select_option("")
    page.get_by_label("Effect 1", exact=True).select_option("boost")
    page.get_by_role("button", name="Add an effect").click()
    page.get_by_label("Effect 2", exact=True).select_option("call")
    page.get_by_role("button", name="Choose: Picture").click()
    page.get_by_role("button", name="Molotov Cocktail").click()
    for field, text in MOLOTOV.items():
        page.fill(f"[name='{field}']", text)
    page.locator(".saving").wait_for(state="hidden")
    page.reload()
    page.locator("#win-rate:not(.measuring)").wait_for(timeout=0)


def main():
    for scene in (table, editor):
        if scene.__name__ in sys.argv[1:] or not sys.argv[1:]:
            remake(scene, DOCS / f"{scene.__name__}.png")


def remake(scene, path):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEADEND_HOME"] = home
        with Server() as server, chromium() as browser:
            size = {"width": 1440, "height": 900}
            page = browser.new_page(base_url=server.address, viewport=size, locale="en", reduced_motion="reduce")
            scene(page)
            page.mouse.move(0, 0)
            page.wait_for_function("() => [...document.images].every((it) => it.complete || it.loading === 'lazy')")
            page.screenshot(path=path)
    with Image.open(path) as picture:
        small = picture.quantize(256, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


if __name__ == "__main__":
    main()
