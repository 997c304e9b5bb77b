"""Times each feature through each interface that has it, and prints the tables of docs/speed.md.

Run it as `python -m tools.benchmark_features`, with the game installed.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path

import deadend
from deadend.base.files.disk import write_atomically
from deadend.cli.main import COMPILED
from deadend.play.saved_games import SavedGames
from deadend.site.build import build_site
from deadend.site.folder import write_site
from tools.benchmark_homes import DECK, ENDED, PLAYING, Home
from tools.browsing import Server, chromium, press
from tools.site_browsing import NEXT, SLOW_MS, Host, Tab

HOMES = [Home(kinds, saves) for saves in (10, 5_000) for kinds in (111, 700)]
PAGE = Path(__file__).parents[1] / "docs" / "speed.md"
GAMES = 200  # of a simulation
TAP = """(selector) => {
    document.querySelector(selector).click();
    document.querySelector("#confirm[open] [value=yes]")?.click();
}"""
PAGES = {
    "Front page": "",
    "New game's form": "new",
    "Saved games": "games",
    "Statistics": "stats",
    "Collection": "collection",
    "Nights": "nights",
    "Deal of the day": "daily",
    "Rules": f"rules?deck={DECK}",
    "My box": "box",
    "List the decks": "decks",
    "Resume a game": f"games/{PLAYING}",
    "Ending": f"games/{ENDED}",
    "Replay": f"games/{ENDED}?step=10",
}


class Run:
    """One interface in one home folder. Its `rows` yields each feature's name, the act to time, and any step before."""

    def __init__(self, home, folder, stack, options):
        self.folder, self.stack, self.options = folder, stack, options
        self.gift, self.backup = home.folder / "gift.csv", home.folder / "backup.zip"
        self.has_few_saves = home.saves == HOMES[0].saves  # what reads no save is timed only there

    def empty_home(self):
        os.environ["DEADEND_HOME"] = str(self.folder / "empty")


class Pages(Run):
    """What the browser and the site have in common."""

    def new_page(self):
        phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
        context = self.stack.enter_context(browser().new_context(**phone))
        context.set_default_timeout(5 * SLOW_MS)
        return context.new_page()

    def players_rows(self):
        for name, route in PAGES.items():
            yield name, partial(self.go, route)
        table = partial(self.go, f"games/{PLAYING}")
        yield "A move", partial(self.press, NEXT), table
        yield "Undo", partial(self.press, "#undo"), table
        yield "A card's details", partial(self.open, "[data-open*='/card/']"), table
        if self.has_few_saves:
            yield "Hint", partial(self.open, "#hint"), table
            yield "Review", partial(self.go, f"games/{ENDED}/review")
        yield "Export a game", partial(self.download, "a[download]"), table
        yield "Give up", partial(self.follow, "[data-post$=concede]"), table
        yield "New game", partial(self.follow, ".go button"), partial(self.go, f"new?deck={DECK}&deal=77")
        yield "Start the referee", partial(self.follow, ".go button"), partial(self.go, f"referee?deck={DECK}")
        yield "Delete a game", partial(self.follow, "[data-post*='/delete']"), partial(self.go, "games")
        yield "Backup", partial(self.download, "a[download]"), partial(self.go, "backup")

    def tap(self, selector):
        """Clicks, even in a closed menu, and says yes to any warning."""
        self.page.evaluate(TAP, selector)

    def follow(self, selector):
        with self.next_page():
            self.tap(selector)

    def open(self, selector):
        self.tap(selector)
        self.page.wait_for_function("() => document.getElementById('sheet').open")

    def download(self, selector):
        with self.window.expect_download() as started:
            self.tap(selector)
        started.value.path()

    def upload(self, path):
        self.page.set_input_files("input[type=file]", path)

    def restore(self):
        with self.next_page():
            self.upload(self.backup)
        self.page.wait_for_selector(".notice")


class Browser(Pages):
    """Chromium and `deadend serve`."""

    def rows(self):
        self.page = self.window = self.new_page()
        self.page.route("**/win-rate*", lambda route: None)  # the editor's games would run under later rows
        yield "Start", self.start
        if not hasattr(self, "server"):
            self.start()
        yield from self.players_rows()
        if self.has_few_saves:
            yield from self.designers_rows()
        yield "Restore", self.restore, lambda: (self.empty_home(), self.start("backup"))

    def designers_rows(self):
        editor = partial(self.go, f"decks/{DECK}?card=cop")

        def dialog(name):
            return lambda: (self.go(f"decks/{DECK}"), self.open(f"[data-open$='/{name}']"))

        yield "The editor's page", editor
        yield "An edit", partial(self.edit, "value", "7"), editor
        yield "Export a deck (xlsx)", partial(self.download, "#sheet [value=xlsx]"), dialog("export")
        yield "Import a deck", self.import_deck, partial(self.go, "decks")
        yield "Print", partial(self.download, "#sheet [data-download] .primary"), dialog("print")

    def start(self, route=""):
        self.server = self.stack.enter_context(Server())
        self.go(route)

    def go(self, route):
        if not self.page.goto(f"{self.server.address}/{route}").ok:
            raise RuntimeError(f"{route} was refused")

    def next_page(self):
        return self.page.expect_navigation()

    def press(self, selector):
        press(self.page, selector)

    def edit(self, field, value):
        token = self.page.get_attribute("body", "data-token")
        self.page.fill(f"[name={field}]", value)
        self.page.wait_for_function("(old) => document.body.dataset.token !== old", arg=token)

    def import_deck(self):
        self.upload(self.gift)
        self.page.wait_for_selector("#sheet[open]")  # its warnings
        self.follow("[data-import-to*='new=1']")


class Site(Pages):
    """Chromium and the static site. A restore is how the saves get there, so it comes first."""

    def rows(self):
        self.window = self.new_page()
        self.tab = Tab(self.window).open(f"{site_address(self.options.site)}#/backup")
        self.tab.wait_until_cached()
        yield "Restore", self.restore
        if "games=" not in self.tab.route:
            self.restore()
        yield "Start", self.start
        yield from self.players_rows()
        if self.has_few_saves:
            yield "Import a deck", self.import_deck, partial(self.go, "decks")

    @property
    def page(self):
        return self.tab.page

    def start(self):
        """Reloads a page that is never kept for the next visit, and so waits for Python."""
        self.window.reload()
        self.tab.wait()

    def go(self, route):
        with self.next_page():
            self.page.evaluate("(route) => { siteNavigation.visit(route) }", route)

    @contextmanager
    def next_page(self):
        old = self.window.query_selector("#page")
        yield
        self.window.wait_for_function("(old) => document.getElementById('page') !== old", arg=old)

    def press(self, selector):
        self.tab.press(selector)

    def import_deck(self):
        with self.next_page():
            self.upload(self.gift)


class Terminal(Run):
    """Each row is a command, from its start to its end."""

    def rows(self):
        out = self.folder / "out"
        yield "Start", self.command("--version")
        yield "Saved games", self.command("games")
        yield "Statistics", self.command("stats")
        yield "Resume a game", self.command("games", "resume", PLAYING)
        yield "Resume, a move and undo", self.command("games", "resume", PLAYING, typed="1\ny\nundo\ny\n")
        if self.has_few_saves:
            yield "Hint", self.command("hint", PLAYING)
            yield "Review", self.command("review", ENDED)
            yield "Replay", self.command("replay", ENDED)
        yield "Give up", self.command("games", "concede", PLAYING)
        yield "New game", self.command("play", "--deck", DECK, "--seed", "77")
        yield "Nights", self.command("play", "--deck", DECK, "--night")
        yield "Start the referee", self.command("referee", "--deck", DECK)
        yield "Delete a game", self.command("games", "delete", PLAYING)
        if self.has_few_saves:
            yield "List the decks", self.command("deck", "list")
            yield "Check a deck", self.command("deck", "check", self.gift)
            yield "Export a deck (xlsx)", self.command("deck", "export", DECK, f"{out}.xlsx")
            yield "Import a deck", self.command("deck", "import", self.gift)
            yield "Print", self.command("deck", "print", DECK, f"{out}.pdf")
            yield "Build the site", self.command("site", out, "--deck", DECK)
            yield f"Simulate {GAMES} games", self.command("simulate", "--deck", DECK, f"--games={GAMES}", "--seed=1")

    def command(self, *arguments, typed=""):
        command = [sys.executable, "-m", "deadend", *map(str, arguments)]
        return partial(subprocess.run, command, input=typed, text=True, stdout=subprocess.DEVNULL, check=True)


class Python(Run):
    """The public API, which never lists the saves."""

    def rows(self):
        if not self.has_few_saves:
            return
        path = SavedGames().file(PLAYING).path
        yield "Open a deck", partial(deadend.load_deck, DECK)
        yield "Resume a game", partial(deadend.load_game, path)
        deck, game = deadend.load_deck(DECK), deadend.load_game(path)
        yield "New game", partial(deadend.Game, deck)
        yield "Hint", partial(deadend.hint, game)
        yield "Export a game", game.record
        yield "A move", partial(game.play, next(iter(game.prompt.moves)))
        yield f"Simulate {GAMES} games", partial(deadend.simulate, deck, games=GAMES, seed=1)
        yield "Compare two bots", partial(deadend.compare, ["steady", "random"], deck, games=GAMES, seed=1)


INTERFACES = {"browser": Browser, "site": Site, "terminal": Terminal, "python": Python}
shared = ExitStack()  # what all the runs use


@cache
def browser():
    return shared.enter_context(chromium())


@cache
def site_address(folder):
    if not folder:
        write_site(folder := Path(shared.enter_context(tempfile.TemporaryDirectory())), build_site().files)
    return shared.enter_context(Host(folder)).address


def measure(interface, home, options):
    """Yields the name and the seconds of each row that has been asked for."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        home.copy_to(Path(scratch, "home"))
        for name, act, *before in INTERFACES[interface](home, Path(scratch), stack, options).rows():
            if not options.rows or any(word.lower() in name.lower() for word in options.rows):
                for step in before:
                    step()
                began = time.perf_counter()
                act()
                yield name, time.perf_counter() - began


def said(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms" if seconds >= 0.001 else "< 1 ms"


def table_of(interface, homes, options):
    table = defaultdict(dict)
    for home in homes:
        for name, seconds in measure(interface, home, options):
            table[name][home] = said(seconds)
            print(f"{interface}, {home}: {name}, {said(seconds)}", file=sys.stderr, flush=True)
    columns = [home for home in homes if any(home in cells for cells in table.values())]
    head = [[interface.capitalize(), *map(str, columns)], ["---"] + ["--:"] * len(columns)]
    rows = [[name, *(cells.get(home, "") for home in columns)] for name, cells in table.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in head + rows)


def machine():
    system = f"{os.cpu_count()}-core {platform.machine()} {platform.system()} machine"
    build = "compiled" if COMPILED else "pure"
    return f"These are from a {system}, with Python {platform.python_version()} and the {build} build."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--rows", nargs="+", metavar="WORD", help="only the rows whose names have one of these words")
    parser.add_argument("--kinds", type=int, choices=sorted({home.kinds for home in HOMES}), help="only this deck")
    parser.add_argument("--saves", type=int, choices=sorted({home.saves for home in HOMES}), help="only so many saves")
    parser.add_argument("--site", type=Path, help="the folder of a site that is built already")
    parser.add_argument("--write", action="store_true", help="also put the tables into docs/speed.md")
    options = parser.parse_args()
    homes = [home for home in HOMES if options.kinds in (None, home.kinds) and options.saves in (None, home.saves)]
    with shared:
        tables = [table_of(interface, homes, options) for interface in options.interfaces]
    print(figures := "\n\n".join([machine(), *tables]))
    if options.write:
        before, heading, _ = PAGE.read_text("utf-8").partition("### The figures\n")
        write_atomically(PAGE, f"{before}{heading}\n{figures}\n".encode())


if __name__ == "__main__":
    main()
