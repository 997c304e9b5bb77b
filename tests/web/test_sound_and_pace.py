from playwright.sync_api import expect

from deadend.career.first_game import FIRST_DEAL
from deadend.web.cues import EVENTS_OF_SOUND
from tests.web.browser import NEXT, PHONE, saved, start
from tools import sounds
from tools.browsing import press

SPY = """
window.felt = [];
navigator.vibrate = () => felt.push("buzz");
const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (when) { felt.push("tone"); start.call(this, when); };
"""


def test_every_sound_is_quiet_short_and_can_be_heard_on_a_phone(browser):
    rendered = sounds.render(browser)
    assert set(rendered) == {*EVENTS_OF_SOUND, "heartbeat"}
    assert {name: faults for name, samples in rendered.items() if (faults := sounds.levels(samples).faults())} == {}
    assert "peak" in sounds.levels([3 * sample for sample in rendered["blow"]]).faults()


def test_a_blow_is_heard_and_felt_until_its_switches_are_turned_off(browse):
    page = browse(PHONE)
    page.add_init_script(SPY)
    start(page, deal=FIRST_DEAL)
    press(page, NEXT)
    press(page, NEXT)
    assert set(page.evaluate("felt")) == {"tone", "buzz"}
    page.click("#open-menu")
    for name in ("sound", "vibration"):
        with page.expect_response("**/settings"):
            page.uncheck(f"[name={name}]")
    start(page, deal=FIRST_DEAL)
    press(page, NEXT)
    press(page, NEXT)
    assert page.evaluate("felt") == []


def test_the_quick_pace_goes_on_to_the_next_decision_and_never_after_an_undo(browse):
    page = browse(PHONE)
    page.clock.install()
    page.request.post("/settings", form={"quick_pace": "on", "guide": "off"})
    start(page, deal=FIRST_DEAL).click(NEXT)
    page.wait_for_selector("#controls .primary[value^=take]")
    assert saved(page).moves.count("fight") == 1
    press(page, "#undo")
    page.clock.run_for(5000)
    expect(page.locator(NEXT)).to_have_attribute("value", "fight")
    assert saved(page).moves.count("fight") == 0
