"""The bar that shows while the player waits. Each test holds an answer back until it has seen the bar."""

from contextlib import contextmanager
from threading import Event

import pytest
from playwright.sync_api import expect
from starlette.concurrency import run_in_threadpool

import deadend
from deadend.decks.library import save_deck
from deadend.web import request
from tests.web.browser import NEXT, PHONE, start

SHOWN = "progressbar Trabajando"
# Playwright can ask nothing of a page that is on its way out, so the page itself tells of its bar.
TELL = """new MutationObserver(() => {
    const bar = document.getElementById("busy");
    if (bar?.checkVisibility() && bar.getBoundingClientRect().top === 0) console.log(`${bar.role} ${bar.ariaLabel}`);
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def page(browse):
    page = browse(PHONE, "es")
    page.add_init_script(TELL)
    return page


@pytest.fixture
def held(page, monkeypatch):
    """The server answers nothing from the start of the block until the bar has shown."""
    free = Event()
    free.set()
    page.on("console", lambda message: message.text == SHOWN and free.set())
    monkeypatch.setattr(
        request, "run_in_threadpool", lambda handler, it: run_in_threadpool(lambda: free.wait(60) and handler(it))
    )

    @contextmanager
    def held():
        page.wait_for_load_state("load")
        expect(page.locator("#busy")).to_have_count(0, timeout=60_000)
        free.clear()
        try:
            with page.expect_console_message(lambda message: message.text == SHOWN):
                yield
        finally:
            free.set()

    return held


def tap(page, selector):
    page.locator(selector).first.dispatch_event("click")  # some are in a closed menu


def test_a_link_a_form_a_move_and_a_download_show_the_bar(page, held):
    page.goto("/")
    with held():
        tap(page, "a[href=new]")
    page.wait_for_url("**/new")
    page.fill("#deal", "7")
    with held():
        tap(page, ".go button")
    page.wait_for_url("**/games/*")
    token = page.get_attribute("body", "data-token")
    with held():
        tap(page, NEXT)
    page.wait_for_selector(f'body:not([data-token="{token}"])')
    with page.expect_download() as download, held():
        tap(page, "a[download]")
    assert deadend.load_game(download.value.path()).moves
    expect(page.locator("#busy")).to_have_count(0, timeout=60_000)


def test_a_refused_download_says_why(page, home):
    start(page, deal="7")
    next((home / "saves").glob("*.json")).unlink()
    tap(page, "a[download]")
    expect(page.locator("#toast")).to_contain_text("No hay nada", timeout=60_000)
    assert "404" in page.errors.pop()


def test_an_edit_and_an_export_show_the_bar(page, held):
    save_deck(deadend.load_deck(), "mine")
    page.route("**/win-rate*", lambda route: None)  # which would start a process
    page.goto("/decks/mine?card=cop")
    with held():
        page.fill("[name=value]", "9")
    tap(page, "[data-open$='dialogs/export']")
    page.wait_for_selector("#sheet[open] [data-download]")
    with page.expect_download(), held():
        tap(page, "#sheet [value=csv]")
    assert deadend.load_deck("mine").row("cop")["value"] == 9
