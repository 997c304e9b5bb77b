"""The site on hosts that behave as GitHub Pages and itch.io do, and in a browser that calls itself Safari."""

import json
import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import deadend
from deadend.decks.library import SHIPPED
from deadend.engine.house_rules import Rules
from deadend.play.restoring import restore
from deadend.records.challenge import Challenge, deck_hash
from deadend.site.build import build_site
from deadend.site.folder import write_site
from tools.site_browsing import NEXT, SLOW_MS, Host, Tab
from tools.site_hosts import Holding, Itch, Pages

pytestmark = pytest.mark.slow
SAVE = Path(__file__).parents[1] / "samples" / "save-format-1.json"
SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })'
# The database as release 0.1 wrote it: named after the site's path, and listed nowhere.
STORE_AS_RELEASE_1 = """([name, path, text]) => new Promise((resolve) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = ({ target: { result } }) => {
    const file = { path, mtime: 1.7e12, revision: "1,2", data: new TextEncoder().encode(text) };
    result.createObjectStore("files", { keyPath: "path" }).put(file);
    result.createObjectStore("state").put("1,2", "revision");
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture(scope="module")
def wolves(built, tmp_path_factory):
    """Two versions of a designer's deck, each with its site's files. Only the second has a row for its identity."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEADEND_HOME", str(folder := tmp_path_factory.mktemp("wolves")))
        table = (SHIPPED / "classic.csv").read_text("utf-8-sig")
        (folder / "wolves.csv").write_text(table, "utf-8")
        stronger = re.sub(r"(,character,\d+),\d+", r"\1,9", table, count=1)
        (folder / "wolves (1).csv").write_text(stronger + "identity,word,,,,deck-wolves,\n", "utf-8")
        decks = [deadend.load_deck(folder / name) for name in ("wolves.csv", "wolves (1).csv")]
        return [(deck, build_site(deck).files) for deck in decks]


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce") as context:
        context.set_default_timeout(SLOW_MS)
        yield context.new_page()


def begin(tab):
    """Plays one move of a new game, and returns the game's route."""
    tab.go("games/" + json.loads(tab.fetch("new", "deal=5")[1])["go"].rpartition("/")[2])
    tab.press(NEXT)
    return tab.route


def has_move(tab, game):
    status, text = tab.fetch(f"{game}/export")
    return status == 200 and "explore" in json.loads(text)["moves"]


def assert_plays(tab):
    assert tab.page.evaluate("getComputedStyle(document.body).fontFamily").startswith("Atkinson")
    before = tab.page.get_attribute("body", "data-token")
    tab.press(NEXT)
    assert tab.page.get_attribute("body", "data-token") != before


def framed(page, outer, folder, address):
    """Opens the page of another origin that holds the site in a frame, and returns that frame."""
    (folder / "game.html").write_text(f'<iframe src="{address}" width=340 height=600></iframe>')
    page.goto(f"{outer.address}game.html?{address}")
    return Tab(page.query_selector("iframe").content_frame())


def test_on_itch_a_new_upload_keeps_the_games_and_its_links_work(page, built, wolves, tmp_path):
    uploads = {"html/101": wolves[0][1], "html/102-7": wolves[1][1]}
    for path, files in uploads.items():
        write_site(tmp_path / path, files)
    with Host(tmp_path, handler=Itch) as itch, Host(tmp_path) as outer:
        game = begin(framed(page, outer, tmp_path, f"{itch.address}html/101/index.html?v=1").wait())
        tab = framed(page, outer, tmp_path, f"{itch.address}html/102-7/index.html?v=2").wait()
        assert has_move(tab, game)
        tab.fetch(f"{game}/concede", "")
        tab.go(game)
        link = tab.page.text_content("#shared").split()[-1]
        assert '"deck_identity": "file-wolves"' in json.dumps(json.loads(tab.fetch(f"{begin(tab)}/export")[1]))

        tab = Tab(page).open(link)
        assert tab.page.locator("button[name=code]").count() == 1
        start = json.loads(wolves[1][1]["manifest.json"])["start_url"]
        assert page.request.get(f"{itch.address}html/102-7/{start}").ok
        assert [answer for answer in itch.answers if answer[1] >= 400] == []

        # Two addresses of one deck part ways when another deck is published at one of them.
        write_site(tmp_path / "html/101", built.files)
        parted = tab.open_another(f"{itch.address}html/101/index.html?v=3").wait()
        assert has_move(parted, game)
        assert not has_move(tab, begin(parted))


def rewritten(files):
    """Returns the files after git has changed their line ends, and a host has trimmed the styles."""
    texts = {name: data for name, data in files.items() if name.endswith((".js", ".html", ".svg", ".json"))}
    styles = {name: data for name, data in files.items() if name.endswith(".css")}
    files = files | {name: data.replace(b"\n", b"\r\n") for name, data in texts.items()}
    return files | {name: re.sub(rb"(?s)/\*.*?\*/|\n", b"", data) for name, data in styles.items()}


def test_on_pages_an_update_bears_a_reload_at_any_step_and_a_link_for_it_is_played(page, wolves, tmp_path):
    (_, old), (deck, new) = wolves
    write_site(folder := tmp_path / "wolves", rewritten(old))
    with Host(tmp_path, handler=Holding) as host:
        page.goto(f"{host.address}wolves/LICENSES.txt")
        page.evaluate(STORE_AS_RELEASE_1, ["deadend:/wolves/", "saves/earlier.json", SAVE.read_text("utf-8")])
        tab = Tab(page).open(f"{host.address}wolves/")
        tab.wait_until_cached()
        assert json.loads(tab.fetch("games/earlier/export")[1])["moves"] == json.loads(SAVE.read_bytes())["moves"]
        game, version = begin(tab), page.evaluate("site.settings.version")

        write_site(folder, rewritten(new))
        host.held = {"program.bin": threading.Event(), "manifest.json": threading.Event()}  # a file, and the last one
        processor = page.context.new_cdp_session(page)
        for name in host.held:
            for _ in range(SLOW_MS // 100):
                if name not in host.reached:
                    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
                    page.wait_for_timeout(100)
            assert name in host.reached
            processor.send("Emulation.setCPUThrottlingRate", {"rate": 6})
            page.reload()
            assert page.evaluate("site.settings.version") == version
            processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            assert_plays(tab.wait())
            host.held["program.bin"].set()

        code = Challenge(deck_hash(deck), Rules(), 3, 10, False).code()
        with page.expect_event("load"):
            page.evaluate("(code) => { location.hash = encodeURIComponent(`/challenge?code=${code}`) }", code)
            host.held["manifest.json"].set()
    tab.wait().follow("button[name=code]")  # the host has gone
    assert_plays(tab)
    assert has_move(tab, game)


def test_a_stale_page_whose_files_are_gone_gives_way_to_the_hosts(page, wolves, tmp_path):
    write_site(tmp_path / "wolves", wolves[0][1])
    with Host(tmp_path, handler=Pages) as host:
        page.goto(f"{host.address}wolves/LICENSES.txt")
        page.evaluate("fetch('./').then((page) => page.text())")
        write_site(tmp_path / "wolves", wolves[1][1])
        page.goto(f"{host.address}wolves/", wait_until="commit")
        expect(page.locator("#loading")).to_be_visible(timeout=SLOW_MS)
        assert any(status == 404 and path.endswith("start.js") for path, status in host.answers)


def test_safari_is_led_out_of_a_frame_and_then_to_a_backup(page, built, tmp_path):
    write_site(tmp_path / "site", {name: data for name, data in built.files.items() if "awake" not in name})
    page.context.add_init_script(SAFARI)
    with Host(tmp_path, handler=Itch) as host, Host(tmp_path) as outer:
        frame = framed(page, outer, tmp_path, f"{host.address}site/index.html").shell
        expect(frame.locator("#message")).to_contain_text("does not keep your games", timeout=SLOW_MS)
        with page.context.expect_page() as opened:
            frame.click("#own-tab")
        tab = Tab(opened.value).wait()
        reminder = tab.shell.locator("#expiring")
        expect(reminder).to_be_visible()
        expect(tab.shell.locator("#online-only")).to_be_visible(timeout=SLOW_MS)  # the upload lacks a file
        begin(tab)
        expect(reminder).to_be_hidden()
        tab.go("")
        with tab.next_page():
            reminder.locator("button").click()
        with tab.shell.expect_download() as started:
            tab.page.click("a[download]")
        assert restore(started.value.path().read_bytes()).games == 1
        tab.go("")
        expect(reminder).to_be_hidden()
        begin(tab)
        tab.go("")
        expect(reminder).to_be_visible()
