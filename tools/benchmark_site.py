"""Measures the static site in Chromium, behind a slow line: python -m tools.benchmark_site [--rows TEXT...]"""

import argparse
import json
import os
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

from deadend.site.build import build_site
from deadend.site.folder import write_site
from tools.browsing import chromium
from tools.site_browsing import NEXT, PLAY, SLOW_MS, Host, Tab
from tools.site_hosts import Line, SlowLine

# Taps Play and then the first move as soon as each is there, and notes the seconds since the navigation at which the
# front page, the table and that move's answer were painted.
HURRY = f"""if (window === top) {{
    window.seen = {{}};
    const note = (name) => requestAnimationFrame(() => setTimeout(() => (seen[name] ??= performance.now() / 1000)));
    new MutationObserver(() => {{
        const page = document.getElementById("page")?.contentDocument;
        if (!page || page.tapped || seen.move) return;
        page.tapped = true;
        const isTable = page.body.matches(".table");
        note(isTable ? "table" : "front");
        new MutationObserver(() => note("move")).observe(page.body, {{ attributeFilter: ["data-token"] }});
        requestAnimationFrame(() => setTimeout(() => {{
            page.querySelector(isTable ? "{NEXT}" : "{PLAY}").click();
            page.querySelector("#confirm[open] [value=yes]")?.click();
        }}));
    }}).observe(document, {{ subtree: true, attributeFilter: ["id"] }});
}}"""
# Plays a move and lets its cards come to rest. Returns the milliseconds between the frames that were drawn meanwhile.
WATCH = f"""async () => {{
    const page = document.getElementById("page").contentDocument, {{ token }} = page.body.dataset, gaps = [];
    page.querySelector("{NEXT}").click();
    page.querySelector("#confirm[open] [value=yes]")?.click();
    for (let last; page.defaultView && (page.body.dataset.token === token || page.body.matches(".playing")); ) {{
        const now = await new Promise(requestAnimationFrame);
        if (last) gaps.push(now - last);
        last = page.body.matches(".playing") && now;
    }}
    return gaps;
}}"""
GAMES = {  # the fields of New game
    "by the book": "difficulty=book",
    "Survival": "difficulty=survival",
    "the Long Road": "deck=road",
    "six seats (playouts)": "difficulty=book&group_limit=6",  # outside what the expert has learned
}
FRAME_MS = 1000 / 60
THINKING_SECONDS = 1
SETTLE_MS = 2000  # for the browser to finish caching and optimising, as it does while a player reads


def seen(tab, name):
    tab.shell.wait_for_function(f"() => seen.{name}", polling=100)
    return tab.shell.evaluate("seen")


def moves_in(tab):
    return len(json.loads(tab.fetch(f"{tab.route}/export")[1])["moves"])


def first_visit(browser, host, figures, until):
    for context in browser.contexts:
        context.close()
    context = browser.new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    context.set_default_timeout(SLOW_MS)
    context.add_init_script(HURRY)
    tab = Tab(context.new_page())
    host.line = Line(9e6, 0.06)
    # These are held back until the first move is answered, which shows that Python does without them.
    # Without the last, the offline copy does not begin.
    host.held = dict.fromkeys(("rest.bin", "lessons.bin", "service-worker.js"), answered := threading.Event())
    tab.shell.goto(host.address, wait_until="commit")
    for name, seconds in seen(tab, until).items():
        figures[name].append(seconds)
    figures["bytes"] = host.line.sent
    answered.set()
    return tab


def come_back(tab, figures):
    """Opens the table again and taps at once. The tap must add as many moves as it does when Python is waiting."""
    tab.shell.wait_for_timeout(SETTLE_MS)
    before = moves_in(tab)
    tab.shell.reload(wait_until="commit")
    times = seen(tab, "move")
    after = moves_in(tab)
    tab.press("#undo")
    is_once = moves_in(tab) == before
    tab.press(NEXT)
    figures["kept"].append(is_once and moves_in(tab) == after > before)
    tab.press("#undo")
    figures["back"].append(times["table"])
    figures["back-move"].append(times["move"])


def tables(tab, fields, count):
    """Yields `count` times with a move to make, starting another game whenever one ends."""
    for number in range(count):
        if not number or not tab.at_table():
            tab.go(f"new?deal={number + 1}&{fields}")
            tab.follow(".go button")
        time.sleep(THINKING_SECONDS)
        yield number


def play(tab, name, figures, count):
    for number in tables(tab, GAMES[name], count):
        if number % 10 == 0 and tab.page.locator("#hint:not([aria-disabled])").count():
            figures["hint", name].append(tab.press("#hint"))
            tab.shell.keyboard.press("Escape")
            time.sleep(THINKING_SECONDS)  # a hint changes the game, if it counts as help
        figures["move", name].append(tab.press(NEXT))


def watch(tab, name, figures, count):
    tab.shell.emulate_media(reduced_motion="no-preference")
    for _ in tables(tab, GAMES[name], count):
        figures["frames", name] += tab.shell.evaluate(WATCH)
    tab.shell.emulate_media(reduced_motion="reduce")


def measure(browser, folder, keys, options):
    """Returns the figures by key. It leaves out the steps that give none of the `keys`."""
    figures = defaultdict(list)
    with Host(folder, handler=SlowLine) as host:
        SlowLine.compress(folder)
        for left in reversed(range(options.starts if keys & {"front", "table"} else 1)):
            tab = first_visit(browser, host, figures, "table" if left else "move")
        host.line = Line(1e10, 0)
        tab.wait_until_cached()
        for _ in range(options.starts if keys & {"back", "back-move", "kept"} else 0):
            come_back(tab, figures)
        has_road = 'value="road"' in tab.fetch("new")[1]
        for name in (it for it in GAMES if has_road or it != "the Long Road"):
            if keys & {("move", name), ("hint", name), "moves"}:
                play(tab, name, figures, max(1, options.moves // (5 if "playouts" in name else 1)))
            if ("frames", name) in keys:
                watch(tab, name, figures, max(1, options.moves // 12))
    figures["moves"] = [taken for name in GAMES for taken in figures["move", name]]
    return figures


def seconds(times):
    return f"{statistics.median(times):.2f} s"


def spread(times):
    high = statistics.quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    return f"{high:.0f} ms (median {statistics.median(times):.0f}, of {len(times)})"


def dropped(gaps):
    due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
    return f"{due - len(gaps)} of {due}"


ROWS = [
    ("Download before Python can answer", "6 MB", "bytes", lambda size: f"{size / 1e6:.2f} MB"),
    ("First visit, the front page", "1.4 s", "front", seconds),
    ("First visit, the first game's table", "2 s", "table", seconds),
    ("First visit, the first move is answered", "", "move", seconds),
    ("Coming back, the table", "0.7 s", "back", seconds),
    ("Coming back, a tap made then is answered", "", "back-move", seconds),
    ("Coming back, that tap is played once", "always", "kept", lambda kept: f"{sum(kept)} of {len(kept)}"),
    *((f"A move, {name}", "50 ms", ("move", name), spread) for name in GAMES),
    ("All those moves together", "50 ms", "moves", spread),
    *((f"Dropped frames, {name}", "0", ("frames", name), dropped) for name in ("Survival", "the Long Road")),
    *((f"A hint, {name}", "1 s", ("hint", name), spread) for name in GAMES),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="the folder of another site to measure, such as an older release's")
    parser.add_argument("--starts", type=int, default=3, help="how many visits to take the median of")
    parser.add_argument("--moves", type=int, default=50, help="how many moves to play in each kind of game")
    parser.add_argument("--rows", nargs="+", default=[""], help="measure only the rows whose names hold one of these")
    options = parser.parse_args()
    if not (chosen := [row for row in ROWS if any(text.lower() in row[0].lower() for text in options.rows)]):
        parser.error("no row has such a name. The rows are: " + "; ".join(row[0] for row in ROWS))
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        os.environ["DEADEND_HOME"] = scratch
        write_site(site := Path(scratch, "site"), (build := build_site()).files)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {'with' if build.compiled else 'no'} bytecode\n")
        folders = {"The site": site} | ({options.beside.name: options.beside} if options.beside else {})
        sites = [measure(browser, folder, {row[2] for row in chosen}, options) for folder in folders.values()]
    rows = [(name, goal, *(say(it[key]) if it[key] else "" for it in sites)) for name, goal, key, say in chosen]
    for row in [("", "Goal", *folders), ("---",) * (2 + len(sites)), *rows]:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
