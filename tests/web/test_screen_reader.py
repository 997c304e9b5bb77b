"""What a screen reader depends on: one live region, the focus, and the names of dialogs."""

import re

from playwright.sync_api import expect

from tests.tiny import Script, card
from tests.web.browser import NEXT, PHONE, load, start
from tests.web.played import WON
from tools.browsing import press

LIVE = "main :is([aria-live=polite], [role=status], [role=alert], [role=log]:not([aria-live=off]))"


def test_one_live_region_tells_each_move_its_tip_and_an_undo(browse):
    page = start(browse(), deal=WON)
    expect(page.locator(NEXT)).to_have_accessible_description(re.compile(r"^Level 1 of .* At camp\. What now\? .+"))
    expect(page.locator(LIVE)).to_have_count(0)
    press(page, NEXT)
    expect(page.locator(LIVE)).to_have_text(
        re.compile(r"^The road leads to Factory\..* Ready to fight\?.* The fight\.")
    )
    expect(page.locator(NEXT)).to_be_focused()
    page.keyboard.press("Control+z")
    expect(page.locator("#confirm form")).to_be_focused()
    expect(page.locator("#confirm form")).to_have_accessible_name(re.compile("^You have seen"))
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(LIVE)).to_have_text(re.compile(r"^Move undone\. Level 1 of "))


def test_the_focus_is_on_a_card_of_the_draft_and_waits_in_a_safe_place_while_the_cards_move(browse):
    page = start(browse(PHONE, motion=True), deck="road", deal="3")
    focused = page.locator(".offer .pick:focus")
    expect(focused).to_have_attribute("value", page.get_attribute(NEXT, "value"))
    page.evaluate("""() => {
      window.visited = [];
      addEventListener("focusin", ({ target }) => visited.push(target.id || target.className));
      document.body.dataset.speed = "fast";
    }""")
    page.keyboard.press("Enter")
    expect(page.locator(LIVE)).to_contain_text("Options: ")
    assert page.evaluate("visited") == ["spoken", "pick"]


def test_a_dialog_says_its_title_and_its_gist_but_not_the_rules_that_it_cites(browse):
    script = Script("ann", "bob", cards=[card("oath", "perk", ability="starting; give character +2")]).visit("ghoul")
    page = load(browse(), script.game.record(1))
    perk = page.get_by_role("button", name=re.compile(r"^oath, \+4\. .*\+2"))
    perk.press("Enter")
    expect(page.get_by_role("group", name="oath")).to_be_focused()
    gist = " ".join(page.locator(".facts > p").all_text_contents())
    expect(page.locator(":focus")).to_have_accessible_description(gist)
    page.keyboard.press("Escape")
    expect(perk).to_be_focused()
    page.get_by_role("button", name="Menu").press("Enter")
    expect(page.get_by_role("group", name="Menu")).to_be_focused()
