"""A designer's path through the gallery and the editor, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from deadend import load_deck
from deadend.decks import library
from deadend.workshop.editor import open_decks
from deadend.workshop.editor.win_rates import WinRates
from tests.decks import small
from tests.web.browser import LAPTOP, PHONE, check_screen

expect.set_options(timeout=30_000)  # for a busy machine
WIN_RATES = WinRates(games=20)  # shared, so that one process serves every test
_SMALL_OR_CUT = """() => [...document.querySelectorAll('main *, dialog *')]
    .filter((it) => [...it.childNodes].some((node) => node.data?.trim()) && it.checkVisibility())
    .filter((it) => it.clientWidth !== 1 && !it.closest('[aria-hidden], textarea, select'))
    .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 11 || [it, it.closest('.face')].some((box) => box
        && getComputedStyle(box).overflow !== 'visible'
        && (box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)))
    .map((it) => it.outerHTML)"""


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(open_decks, "WinRates", lambda: WIN_RATES)


def check_text(page):
    assert page.evaluate(_SMALL_OR_CUT) == []


def saved(page):
    expect(page.locator(".saving")).to_be_hidden()


def test_a_designer_copies_changes_measures_exports_updates_and_plays_a_deck(browse, file):
    page = browse()
    page.goto("/decks/small")
    page.get_by_role("button", name="Copy deck").click()
    expect(page.get_by_label("What is your deck called?")).to_be_focused()
    page.keyboard.type("Wolves\n")
    page.wait_for_url("**/decks/wolves")

    page.get_by_role("button", name="Add: character").click()
    expect(page.locator("#f-name_en")).to_have_value("Character 1")
    page.keyboard.type("Red Riding Hood", delay=40)
    page.get_by_role("button", name="Strength: one more").click()
    page.get_by_role("button", name="Add an ability").click()
    page.get_by_label("Location 1").select_option(label="Old Mill")
    preview = page.locator(".preview > [lang=en]")
    expect(preview.locator(".value, .name, .rule")).to_have_text(["4", "Red Riding Hood", "+1 at Old Mill."])
    page.get_by_label("Upload: Picture").set_input_files(small.write(small.picture(), "hood.png"))
    expect(preview.locator("img[src^='art/own/']")).to_be_visible()
    expect(page.locator("#win-rate:not(.measuring)")).to_contain_text("Last change")
    check_screen(page)
    page.get_by_label("Survival").check()
    expect(page.locator("#win-rate:not(.measuring)")).to_contain_text("Too few locations for Survival")

    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="A plain table").click()
    table = download.value.path().read_bytes().replace(b"Red Riding Hood", b"Granny")
    page.get_by_label("Update from a file").set_input_files(small.write(table, download.value.suggested_filename))
    page.get_by_role("button", name="Update Wolves Changes Granny.").click()
    expect(page.locator("#card-character-1:has(img[src^='art/own/']) .name")).to_have_text("Granny")
    expect(page.get_by_label("Survival")).to_be_checked()

    page.locator("#f-name_en").fill("Sheriff")
    page.get_by_role("button", name="Play").click()
    page.wait_for_url("**/games/*", wait_until="commit")
    assert load_deck("wolves").card_name("cop", "en") == "Sheriff"


def test_on_a_phone_a_designer_builds_an_event_picks_its_picture_and_sets_a_rule(browse, file):
    page = browse(PHONE)
    page.goto("/decks/small?card=no")
    page.get_by_label("Effect", exact=True).select_option("")
    page.get_by_label("Effect 1", exact=True).select_option("boost")
    page.locator(".says summary").click()
    page.get_by_label("Effect 1: how much").fill("7")
    page.get_by_role("button", name="Add an effect").click()
    page.get_by_label("Effect 2", exact=True).select_option("call")
    expect(page.locator(".says[open] summary span")).to_have_text("Use: group +7 for one fight, then call 1 zombie.")
    page.get_by_role("button", name="Choose: Picture").click()
    page.get_by_role("button", name="Molotov Cocktail").click()
    expect(page.locator(".preview > [lang=en] img[src^='art/own/']")).to_be_visible()
    page.get_by_role("link", name="Español").click()
    expect(page.get_by_label("Efecto 2", exact=True)).to_have_value("call")
    check_screen(page)

    page.click("#to-list")
    page.click("#to-rules")
    page.get_by_label("Quién cae").check()
    expect(page.get_by_label("Propias")).to_be_checked()
    page.click("#undo")
    expect(page.get_by_label("Quién cae")).not_to_be_checked()
    expect(page.get_by_label("Propias")).to_be_hidden()


def test_an_edit_is_saved_through_a_reload_or_an_outage_and_otherwise_the_page_says_so(browse, file):
    page = browse()
    page.add_init_script("addEventListener('focus', (event) => event.isTrusted && event.stopImmediatePropagation())")
    page.goto("/decks/small?card=axe")
    page.fill("#f-count", "")
    page.fill("#f-name_en", "Hatchet")
    page.reload()
    expect(page.locator("#f-name_en")).to_have_value("Hatchet")
    expect(page.locator("#f-count")).to_have_accessible_description("This cannot be empty.")

    page.route("**/edit", lambda route: route.abort())
    page.fill("#f-count", "7")
    expect(page.locator("#toast")).to_contain_text("not saved yet")
    page.unroute("**/edit")
    saved(page)
    assert [load_deck("small").row("axe")[column] for column in ("count", "name_en")] == [7, "Hatchet"]
    page.errors[:] = [error for error in page.errors if "ERR_FAILED" not in error]

    small.write(small.table(axe={"count": "9"}), file)
    page.fill("#f-count", "5")
    expect(page.locator("#toast")).to_contain_text("changed elsewhere")
    expect(page.locator("#f-count")).to_have_value("5")
    assert load_deck("small").row("axe")["count"] == 5

    page.get_by_label("Upload: Picture").set_input_files(small.write("not a picture", "axe.png"))
    expect(page.locator("#toast")).to_contain_text("axe.png")
    page.errors[:] = [error for error in page.errors if "400" not in error]
    expect(page.locator(".titles p")).to_contain_text("· Saved", use_inner_text=True)

    small.write("nonsense", file)
    page.fill("#f-count", "6")
    expect(page.get_by_role("link", name="See the problems")).to_be_visible()
    expect(page.locator(".titles p")).to_contain_text("· Not saved", use_inner_text=True)
    small.write(small.table(axe={"count": "9"}), file)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".titles p")).to_contain_text("· Saved", use_inner_text=True)
    expect(page.locator("#f-count")).to_have_value("6")
    expect(page.get_by_role("link", name="See the problems")).to_be_hidden()
    assert load_deck("small").row("axe")["count"] == 6

    page.fill("#f-count", "")
    page.locator("#f-count").press_sequentially("3x")
    expect(page.locator("#f-count")).to_have_accessible_description(re.compile("3x"))


def test_the_keyboard_is_enough(browse, file):
    page = browse()
    page.goto("/decks/small")
    page.get_by_label("Find a card").press_sequentially("GIRL\n")
    expect(page.locator("#subject:focus")).to_have_text("Girl")
    expect(page.get_by_text("No card has that name")).to_be_hidden()
    page.get_by_label("Find a card").fill("nobody")
    expect(page.get_by_text("No card has that name")).to_be_visible()
    page.get_by_label("Find a card").clear()
    page.locator("#f-name_en").press("Escape")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#subject:focus")).to_have_text("Doctor")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#news")).to_contain_text("Doctor was removed")
    page.keyboard.press("Control+z")
    expect(page.locator("#subject")).to_have_text("Doctor")
    page.go_back()
    expect(page.locator("#subject")).to_have_text("Girl")


def test_on_a_phone_every_screen_is_accessible_and_no_text_is_tiny_or_cut(browse, file, home):
    def check():
        check_screen(page)
        check_text(page)

    broken = small.write(small.table(cop={"type": "hreo"}), str(home / "decks" / "broken.csv"))
    page = browse(PHONE, "es")
    page.goto("/decks/small?card=girl")
    for field, text in {"name_es": "Larguísimo" * 20, "flavour_es": "Y otra frase más. " * 40, "value": ""}.items():
        page.fill(f"#f-{field}", text)
    saved(page)
    check()
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    check_text(page)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for link in ("#to-list", "#to-pictures"):
        page.click(link)
        expect(page.locator(link)).to_be_hidden()
        check()
    small.write(small.table(), file)
    page.goto("/decks/small?part=words")
    expect(page.locator("[data-do=keep-both]")).to_be_visible()
    check()
    page.goto("/decks/broken")
    check()
    page.click("[data-post$=delete]")
    page.click("#confirm [value=yes]")
    expect(page.locator(".deck h3")).to_have_count(len(set(library.list_decks()) - {"broken"}))
    assert not Path(broken).exists()
    check()
    library.delete_deck("small")
    page.get_by_role("button", name="Barajas borradas").click()
    page.locator("#sheet[open]").wait_for()
    check()
    page.click("#sheet .offer")
    page.wait_for_url("**/decks/small")
    page.goto("/decks")
    page.locator("[data-open$=print]").first.click()
    page.locator("#sheet[open]").wait_for()
    check()
    page.keyboard.press("Escape")
    page.set_input_files("[data-import]", small.write(small.table(cop={"type": "hreo"})))
    expect(page.locator("#sheet[open] .faults")).to_contain_text("hreo")
    page.set_input_files("[data-import]", small.write(small.table(cop={"value": "99"})))
    expect(page.locator("#sheet[open] .faults")).to_contain_text("99")
    check()
