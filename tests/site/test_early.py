"""The pages that the site shows while Python loads, and what becomes of the taps on them."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from deadend.career.first_game import FIRST_DEAL
from deadend.site.build import build_site
from deadend.site.folder import write_site
from tools.site_browsing import NEXT, PLAY, SLOW_MS, Host, Tab
from tools.site_hosts import Holding

pytestmark = pytest.mark.slow
TAPS = "() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(':tap:')))"
# The worker gets no message until the test calls `release`, as if Python were slow to start.
HOLD_PYTHON = """if (window === top && sessionStorage.hold) {
    const post = Worker.prototype.postMessage, held = [];
    Worker.prototype.postMessage = function (...given) { held.push(() => post.apply(this, given)) };
    window.release = () => { Worker.prototype.postMessage = post; for (const send of held) send() };
}"""
KEPT = """async (token) => {
    const { settings } = site;
    const parts = ["kept-pages", "places"].map((name) => import(`./${settings.app}site/${name}.js`));
    const [{ readPages, stampOf }, { revisionAt }] = await Promise.all(parts);
    for (let tries = 0; tries < 600; tries++) {
        const pages = await readPages("/", stampOf(settings.version, await revisionAt("/", settings), "en"));
        if (Object.values(pages).join().includes(token)) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error("no pages were kept");
}"""


@pytest.fixture
def site(browser, built, tmp_path):
    write_site(tmp_path, built.files)
    phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    with Host(tmp_path, handler=Holding) as host, browser.new_context(**phone) as context:
        context.set_default_timeout(SLOW_MS)
        context.add_init_script(HOLD_PYTHON)
        yield host, Tab(context.new_page())
        for event in host.held.values():
            event.set()


def token(tab):
    return tab.page.get_attribute("body", "data-token")


def moves(tab):
    return json.loads(tab.fetch(f"{tab.route}/export")[1])["moves"]


def saves(tab):
    return set(re.findall(r'href="(games/[\w-]+)', tab.fetch("games")[1]))


def wait_for_move(tab, before):
    tab.shell.frame_locator("#page").locator(f'body.table:not([data-token="{before}"]):not(.playing)').wait_for()


def test_a_newcomers_taps_are_played_once_across_two_tabs_and_a_reload(site):
    host, tab = site
    host.held = {name: threading.Event() for name in ("program.bin", "rest.bin")}
    tab.open(host.address).follow(".languages [lang=es]")
    other = tab.open_another(host.address).wait()
    for each in (tab, other):
        each.follow(PLAY)
        dealt = token(each)
        each.page.locator(NEXT).first.click()
        expect(each.shell.locator("#waiting")).to_contain_text("Tu toque no se pierde")
        assert token(each) == dealt
    other.shell.close()
    tab.shell.reload()
    host.held["program.bin"].set()
    wait_for_move(tab, dealt)  # with no more than the first download
    assert tab.shell.evaluate(TAPS) == {}
    tab.press("#undo")
    assert token(tab).split(".")[-1] == dealt.split(".")[-1]  # one move was played, on the deal that was shown
    tab.press(NEXT)
    host.held["rest.bin"].set()
    assert json.loads(tab.fetch(f"{tab.route}/export")[1])["seed"] == FIRST_DEAL
    assert moves(tab).count("explore") == 1
    assert saves(tab) == {tab.route}


def test_a_player_who_comes_back_has_their_page_before_python_and_a_tap_counts_once(site):
    host, tab = site
    tab.open(host.address).follow("[name=deck][value=road]")
    tab.press(NEXT)
    shown, game = token(tab), tab.route
    played = moves(tab)
    tab.shell.evaluate(KEPT, shown)
    tab.shell.evaluate("sessionStorage.hold = 'yes'")
    tab.shell.goto(f"{host.address}?again")
    tab.wait().follow(".start a.primary")
    assert (token(tab), tab.route) == (shown, game)
    assert tab.page.locator("img[src^=blob]").first.evaluate("(it) => it.decode().then(() => it.naturalWidth)")
    tab.page.locator(NEXT).first.dispatch_event("click")
    (tap,) = tab.shell.evaluate(TAPS).items()
    tab.shell.evaluate("sessionStorage.clear(), release()")
    wait_for_move(tab, shown)
    assert len(moves(tab)) > len(played)

    # As if the tab had died before it could forget the tap, and with one that the app itself would play twice.
    start = {"method": "POST", "route": "new", "headers": [], "body": "difficulty=survival", "once": "a", "from": game}
    key = tap[0].partition(":tap:")[0]
    kept, after = [tap, *((f"{key}:tap:9{n}", json.dumps(start)) for n in range(2))], moves(tab)
    tab.shell.evaluate("(taps) => taps.forEach((tap) => localStorage.setItem(...tap))", kept)
    tab.shell.reload()
    assert tab.wait().route != game
    assert json.loads(tab.fetch(f"{game}/export")[1])["moves"] == after
    assert saves(tab) == {game, tab.route}


def test_a_tap_made_before_python_starts_is_played_once_by_the_next_version(site, tmp_path):
    host, tab = site
    tab.open(host.address).follow(PLAY)
    tab.press(NEXT)
    game, played = tab.route, moves(tab)
    tab.press(NEXT)
    once = moves(tab)
    tab.press("#undo")
    assert moves(tab) == played != once
    tab.shell.evaluate(KEPT, shown := token(tab))
    tab.wait_until_cached()
    tab.shell.evaluate("sessionStorage.hold = 'yes'")
    tab.shell.reload()
    tab.wait().page.locator(NEXT).first.dispatch_event("click")
    (tap,) = tab.shell.evaluate(TAPS).items()

    old = tab.shell.evaluate("site.settings.version")
    write_site(tmp_path, build_site(link="https://example.org/moved").files)
    assert tab.refresh()
    tab.shell.evaluate("sessionStorage.clear()")
    tab.shell.reload()  # the old version's Python never started
    wait_for_move(tab, shown)
    assert tab.shell.evaluate("site.settings.version") != old
    assert (tab.route, moves(tab), tab.shell.evaluate(TAPS)) == (game, once, {})

    # A tab of the old version may still hold the tap. With a token that is up to date, only its id stops it.
    tab.press("#undo")
    again = json.loads(tap[1])
    again["body"] = again["body"].replace(shown, token(tab))
    assert token(tab) in again["body"]
    tab.shell.evaluate("(tap) => localStorage.setItem(...tap)", [tap[0], json.dumps(again)])
    tab.shell.reload()
    assert (moves(tab.wait()), tab.shell.evaluate(TAPS)) == (played, {})
