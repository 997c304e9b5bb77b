"""The pages around the table, in a real browser."""

from io import BytesIO

from PIL import Image

from deadend.career import daily
from tests.playing import DECK, finished, set_day
from tests.web.browser import PHONE, check_screen

_TOO_SMALL_OR_CUT = """() => [...document.querySelectorAll("body *")]
    .filter((it) => it.checkVisibility() && [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 11 || it.scrollWidth > it.clientWidth + 1)
    .map((it) => it.outerHTML)"""


def test_the_form_keeps_what_was_typed_and_shows_a_wrong_value(browse):
    page = browse(PHONE)
    page.goto("/new")
    page.check("[name=deck][value=moonbase]")
    assert page.locator(".rate:visible").count() == 0
    page.click("#house-rules summary")
    page.fill("[name=levels]", "99")
    page.uncheck("[name=zombies_return][type=checkbox]")
    page.check("[name=difficulty][value=survival]")
    assert page.get_attribute("[name=stand]", "placeholder") == "10"
    page.fill("#deal", "12")
    page.click(".languages [lang=es]")
    page.wait_for_selector("html[lang=es]")
    page.wait_for_load_state("load")
    page.click("#house-rules summary")
    page.click(".go button")
    wrong, button = (page.locator(it).bounding_box() for it in ("[name=levels]:focus", ".go button"))
    assert 0 < wrong["y"] < button["y"] - wrong["height"]
    page.fill("[name=levels]", "2")
    page.click(".go button")
    page.wait_for_url("**/games/*")
    record = page.request.get(f"{page.url}/export").json()
    rules = record["rules"]
    assert (record["deck_name"], record["seed"]) == ("moonbase", 12)
    assert (rules["levels"], rules["stand"], rules["zombies_return"]) == (2, 10, False)

    page.goto("/new?levels=2&choose=die&zombies_return=off")
    page.click("#clear-rules")
    assert page.locator(".rate:visible").count() == page.locator("[name=difficulty]:visible").count()


def test_on_a_phone_the_front_page_fits_and_no_text_is_tiny_or_cut(browse):
    page = browse(PHONE, "es")
    game = page.request.post("/new", form={"difficulty": "survival", "levels": 2}).url.rpartition("/")[2]
    pages = ("/new?difficulty=custom", "/referee", "/games", "/stats", "/nights", "/daily", "/challenge", "/collection")
    for path in (*pages, f"/rules?game={game}", "/"):
        page.goto(path)
        page.evaluate("document.fonts.ready")
        assert page.evaluate(_TOO_SMALL_OR_CUT) == [], path
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE[1]


def test_the_front_pages_pale_words_stay_off_the_moon_in_any_window(browse):
    page = browse()
    page.goto("/")
    page.locator(".billing").evaluate("(it) => it.style.opacity = 0")
    for width, height in ((1366, 620), (1920, 950), (1024, 700), (844, 390), (640, 360), (768, 1024), PHONE):
        page.set_viewport_size({"width": width, "height": height})
        behind = Image.open(BytesIO(page.screenshot(clip=page.locator(".billing p").bounding_box()))).convert("L")
        assert sum(behind.histogram()[160:]) < behind.width * behind.height / 100, (width, height)  # a star or two


def test_a_result_is_copied_as_it_is_shown_and_the_pages_that_hold_it_fit_a_phone(browse, monkeypatch):
    set_day(monkeypatch)
    page = browse(PHONE, "es")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/games/{finished(daily.daily_record(DECK, 'book')).record.id}")
    page.click("[data-show=share]")
    page.click("#copy")
    page.get_by_text("Copiado.").wait_for()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (len(lines), len(lines[1]), lines[-1][:4]) == (5, 5, "DES-")
    for path in ("/daily", "/stats"):
        page.goto(path)
        check_screen(page)


def test_on_a_slow_link_a_page_is_not_shown_before_its_buttons_work(browse):
    page, held = browse(), []
    painted = "() => performance.getEntriesByType('paint').length"
    page.route("**/actions.js", lambda route: held.append(route))
    page.goto("/games", wait_until="commit")
    page.wait_for_timeout(500)
    assert (page.locator(".saves").count(), page.evaluate(painted)) == (1, 0)
    held[0].continue_()
    page.wait_for_function(painted)
