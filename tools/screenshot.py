"""Remakes docs/table.png: a real game, at the first fight that its stash can turn."""

import os
import tempfile
from pathlib import Path

from PIL import Image

from tools.browsing import Server, chromium, press

DEAL = 294
PICTURE = Path(__file__).parent.parent / "docs" / "table.png"


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEADEND_HOME"] = home
        with Server() as server, chromium() as browser:
            size = {"width": 1440, "height": 900}
            page = browser.new_page(base_url=server.address, viewport=size, locale="en", reduced_motion="reduce")
            page.request.post("/settings", form={"guide": "off"})
            page.goto(page.request.post("/new", form={"deal": DEAL}).url)
            while not page.locator("main:has(.losing) #controls .second").count():
                press(page, "#controls .primary")
            page.mouse.move(0, 0)
            page.wait_for_function("() => [...document.images].every((picture) => picture.complete)")
            page.screenshot(path=PICTURE)
    with Image.open(PICTURE) as picture:
        small = picture.quantize(256, Image.Quantize.FASTOCTREE)
    small.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
