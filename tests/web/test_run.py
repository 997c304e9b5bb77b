"""A run with a build, in a browser of a phone's size."""

from playwright.sync_api import expect

from tests.tiny import Script, card
from tests.web.browser import NEXT, PHONE, check_layout, check_screen, load, start
from tools.browsing import press

SCROLL = "Math.max(...[...document.querySelectorAll('main, .offer')].map((it) => it.scrollHeight - it.clientHeight))"


def test_the_set_pieces_fit_in_spanish_and_the_guide_teaches_each(browse):
    page = start(browse(PHONE, "es"), deck="road", draft="8", deal="3")
    tips, checked = set(), set()
    while ".arrived" not in checked:
        tips.update(page.locator(".tip").evaluate_all("(all) => all.map((tip) => tip.dataset.tip)"))
        for piece in {".offer.draft", ".offer.perk", ".routes", ".lots", ".arrived"} - checked:
            if page.locator(piece).count():
                (check_screen if piece == ".lots" else check_layout)(page)
                assert page.evaluate(SCROLL) <= 1, piece
                assert piece == ".offer.draft" or page.locator(".threat:visible").count() == 1
                checked.add(piece)
        press(page, ".offer .pick" if page.locator(".offer").count() else NEXT)
    assert tips >= {"draft", "perk", "gauge", "bounty", "horde"}


def test_a_perk_is_seen_to_fire_when_the_totals_are_compared(browse):
    script = Script("ann", "bob", cards=[card("oath", "perk", ability="starting; give character +2")]).visit("ghoul")
    page = load(browse(PHONE, motion=True), script.game.record(1))
    expect(page.locator(".perk .adds")).to_have_text("+4")
    page.evaluate("""() => {
      window.sparks = [];
      const note = (added) => added.matches?.(".spark") && sparks.push(added.textContent);
      const watcher = new MutationObserver((all) => all.forEach((it) => it.addedNodes.forEach(note)));
      watcher.observe(document.body, { childList: true });
      document.body.dataset.speed = "fast";
    }""")
    press(page, NEXT)
    assert page.evaluate("sparks") == ["+2", "+2", "oath +4"]
