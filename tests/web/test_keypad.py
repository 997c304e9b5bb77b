from playwright.sync_api import expect

from tests.web.browser import PHONE, check_screen, saved
from tools.browsing import press

_PLACES = """() => Object.fromEntries([...document.querySelectorAll("#panel .key")].map((key) => {
  const { left, top, bottom } = key.getBoundingClientRect();
  return [key.ariaLabel ?? key.firstChild.textContent, [left, top, bottom]];
}))"""


def test_a_newcomer_plays_on_a_spanish_phone_with_taps_alone_and_no_key_moves(browse):
    page, places = browse(PHONE, "es"), {}

    def tap(*values):
        for value in values:
            for name, place in page.evaluate(_PLACES).items():
                assert places.setdefault(name, place) == place, name
                assert 0 < place[1] < place[2] < PHONE[1] - 44, name
            press(page, f'[data-post][value="{value}"]:visible')

    page.goto("/referee")
    page.click(".go button")
    page.wait_for_selector(".keypad")
    check_screen(page)
    tap("character 3")
    page.click("#panel .key:has-text('Paleto')")
    tap("redneck 2")
    page.click("#group [data-card=character-3]")
    page.wait_for_selector(".lesson")
    check_screen(page)
    page.click("[aria-label='Más fuerte en un lugar +2']")
    press(page, "text=Un lugar que aún no ha salido")
    tap("explore")
    page.click("#panel .key:has-text('Lugar de Personaje 3A')")
    tap("location-x 1", "zombie 2", "fight", "explore", "location 3", "extra-zombie 1", "shuffle")
    check_screen(page)
    press(page, "#undo")
    tap("other-event", "weapon 8", "zombie 2")
    expect(page.locator("#chores")).to_contain_text("Otro evento: Haz lo que dice la carta.")
    tap("zombies-up", "fight")
    assert saved(page).position()["fights"] == [["location-x", 7, 2], ["location-3", 5, 4]]
