import pytest
from playwright.sync_api import expect

from deadend.play.saved_games import SavedGames
from tests.tiny import Script, card
from tests.web.browser import LAPTOP, NEXT, PHONE, check_layout, check_screen, load, saved, start
from tests.web.played import LOST, WON
from tools.browsing import Server, press


def enter(page):
    token = page.get_attribute("body", "data-token")
    page.keyboard.press("Enter")
    page.wait_for_selector(f'body:not([data-token="{token}"]):not(.playing)')


def play_to_the_end(page):
    """Presses Enter alone, checks each table on the way, and returns the tips that were shown."""
    tips = []
    while page.locator("body.table").count():
        expect(page.locator(NEXT)).to_be_focused()
        check_layout(page)
        tips += page.locator(".tip:not([hidden])").evaluate_all("(all) => all.map((tip) => tip.dataset.tip)")
        enter(page)
    assert len(tips) == len(set(tips))
    return tips


def test_a_newcomer_plays_a_whole_game_by_the_book_and_starts_another(browse):
    page = browse(LAPTOP, "en")
    page.goto("/new")
    page.fill("#deal", str(LOST))
    page.click(".go button")
    page.wait_for_url("**/games/*")
    assert play_to_the_end(page)[:2] == ["goal", "fight"]
    expect(page.locator("h1")).to_have_text("Dead end")
    check_screen(page)
    page.click("[name=same]")
    page.wait_for_selector("body.table")
    assert saved(page).status == "playing"
    assert SavedGames().open(page.url.rpartition("/")[2]).record.seed == LOST


@pytest.mark.parametrize(("size", "language"), [(PHONE, "es"), (LAPTOP, "en")])
def test_every_screen_is_accessible(browse, home, size, language):
    script = Script("ann", "bob", "nurse").win("berserker", "serum", "axe").play("take axe ann").infect("bob")
    script.lose("nurse", "cal").visit("ghoul", "nope", "fireworks", "pan")
    page = load(browse(size, language), script.play("cancel fireworks").game.record(1))
    check_screen(page)
    page.click("[data-guide-off]")
    for opener in (
        "#group .hero",
        "#stash .chip",
        ".place.lost",
        ".balance",
        "#choices",
        "#open-menu",
        "li:last-child > .why",
    ):
        page.click(f"{opener} >> nth=0")
        page.wait_for_selector("dialog[open]")
        check_screen(page)
        page.keyboard.press("Escape")
    for opener in ("#open-piles", "#open-story") if size == PHONE else (".pile.main",):
        page.click(opener)
        page.wait_for_selector("dialog[open], #diary.open")
        check_screen(page)
        page.keyboard.press("Escape")
    # Advice on a game's only fight is quick to work out.
    short = Script("ann", "bob", levels=1, locations_per_level=2).win("berserker").visit("ghoul")
    game = load(page, short.game.record(1)).url
    page.click("#hint")
    page.wait_for_selector("#sheet[open] .primary")
    assert "%" not in page.inner_text("#sheet")
    page.click("#sheet summary")
    page.wait_for_selector("#sheet[open] .odds")
    check_screen(page)
    assert page.locator("#tools .badge").bounding_box()["width"] > 40
    page.keyboard.press("Escape")
    page.click("#open-menu")
    page.click("#concede button")
    check_screen(page)
    page.click("#confirm [value=yes]")
    page.wait_for_selector("body.ending")
    (home / "saves" / "torn.json").write_text("{", "utf-8")
    start(page, deal=1)
    check_screen(page)
    for path in ("/", "/new?difficulty=custom", "/referee", "/games", "/stats", "/rules", game):
        page.goto(path)
        check_screen(page)
    for path in ("?step=3", "/story", "/review"):
        page.goto(game + path, timeout=0)
        check_screen(page)


def test_a_visit_plays_out_step_by_step_and_a_tap_skips_it(browse):
    page = start(browse(PHONE, motion=True), deal=WON)
    page.evaluate("document.body.dataset.speed = 'slow'")
    page.tap(NEXT)
    page.wait_for_selector(".playing #stage .down")
    page.tap("#stage")
    page.wait_for_selector("body:not(.playing)")
    assert page.locator("#stage [data-card]").count() == 4
    assert saved(page).prompt.kind == "fight"
    expect(page.get_by_role("log")).to_contain_text("The road leads to Factory")


def test_a_double_click_plays_one_move(browse):
    page = start(browse(), deal=WON)
    box = page.locator(NEXT).bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    page.mouse.up()
    page.wait_for_selector(f"{NEXT}[value=fight]")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.click(".balance")
    page.wait_for_selector("#sheet[open]")
    assert saved(page).prompt.kind == "fight"


def test_the_stash_shows_what_it_would_change_and_a_needless_loss_is_warned_of(browse):
    script = (
        Script("ann", "bob").win("berserker").visit(*["ghoul"] * 4).play("fight").visit("howler", "howler", "howler")
    )
    page = load(browse(), script.play("call ghoul", "call ghoul", "call ghoul").game.record(1))
    expect(page.locator("#stash .chip")).to_contain_text("wins 8 to 6")
    expect(page.locator("[data-tip=turn]")).to_contain_text("before the fight: Send ann berserk")
    page.click("#controls .second")
    expect(page.locator("#confirm")).to_contain_text("the stash can win it")
    page.keyboard.press("Enter")
    page.click("#stash .chip")
    press(page, "#sheet [value='berserk bob']")
    expect(page.locator(".verdict")).to_contain_text("Winning")


def test_a_last_fight_is_acted_out_before_the_ending(browse):
    page = browse(motion=True)
    page.request.post("/settings", form={"speed": "fast"})
    load(page, Script("ann").visit("giant").game.record(1))
    page.click(NEXT)
    expect(page.locator("#banner")).to_have_text("Overrun")
    page.wait_for_selector("body.ending")


def test_a_killed_server_is_told_and_the_game_resumes_at_the_same_prompt(browse):
    page = browse()
    with Server() as server:
        page.goto(page.request.post(f"{server.address}/new", form={"deal": WON}).url)
        press(page, NEXT)
    page.click(NEXT)
    expect(page.locator("#toast")).to_contain_text("The game is not answering")
    with Server("--port", server.port):
        press(page, NEXT)
        shown = page.inner_text("#controls")
        page.reload()
        assert page.inner_text("#controls") == shown
        assert saved(page).moves.count("fight") == 1
        page.goto("about:blank")
    assert all("ERR_CONNECTION" in error for error in page.errors)
    page.errors.clear()


def test_a_move_whose_answer_is_lost_is_shown_as_played(browse):
    page = start(browse(), deal=WON)
    page.route("**/move", lambda route: (route.fetch(), route.abort()))
    page.click(NEXT)
    expect(page.locator("#toast")).to_contain_text("the game did move on")
    expect(page.locator(NEXT)).to_have_attribute("value", "fight")
    assert all("ERR_FAILED" in error for error in page.errors)
    page.errors.clear()


def test_taps_on_a_slow_link_are_played_in_order_or_named(browse):
    page = start(browse(PHONE), mode="referee")
    for move in ("hero cop", "hero nurse", "explore", "location forest"):
        press(page, f"[value='{move}']:visible")
    held = []
    page.route("**/move", lambda route: held.append(route))
    for drawn in ("crawler", "axe", "crawler", "runner"):  # the forest draws three
        page.click(f"[value='draw {drawn}']")
    held[0].continue_()
    page.unroute("**/move")
    page.wait_for_selector("#toast:not(:empty)")
    expect(page.locator("#toast")).to_have_text("The table changed before this could be played: Runner")
    assert saved(page).moves[-3:] == ["draw crawler", "draw axe", "draw crawler"]


def test_enter_plays_the_suggested_move_whatever_was_clicked_last(browse):
    page = start(browse(), deal=WON)
    page.click("#group .hero >> nth=0")
    page.click("#sheet .close")
    enter(page)
    page.click("#undo")
    assert page.locator("#confirm button").all_inner_texts() == ["Cancel", "Undo the move"]
    page.click("#confirm [value=yes]")
    expect(page.locator(NEXT)).to_have_attribute("value", "explore")
    enter(page)
    page.click("#stage", position={"x": 3, "y": 3})
    enter(page)
    assert saved(page).moves.count("fight") == 1
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("#sheet[open]")


def test_the_guide_is_turned_off_from_a_tip_and_on_from_the_menu(browse):
    page = start(browse(PHONE), deal=WON)
    expect(page.locator(".question")).to_be_visible()
    with page.expect_response("**/settings"):
        page.click("[data-guide-off]")
    press(page, NEXT)
    assert page.locator(".tip").count() == 0
    page.click("#open-menu")
    page.check("[name=guide]")
    page.wait_for_selector(".tip")
    expect(page.locator("#menu")).to_be_visible()


@pytest.mark.parametrize(("style", "fault"), [("fontSize = '10px'", "10px: Level"), ("maxWidth = '9px'", "cut: Level")])
def test_the_layout_check_finds_tiny_and_cut_text(browse, style, fault):
    page = start(browse(PHONE), deal=WON)
    page.locator("#track p").evaluate(f"(it) => {{ it.style.overflow = 'hidden'; it.style.{style} }}")
    with pytest.raises(AssertionError, match=fault):
        check_layout(page)


def test_a_record_is_exported_imported_and_stepped_through(browse):
    page = start(browse(), deal=WON)
    press(page, NEXT)
    page.click("#open-menu")
    with page.expect_download() as download:
        page.click("#menu [download]")
    download.value.save_as("game.json")
    page.goto("/games")
    page.click("[data-post$=delete]")
    page.click("#confirm [value=yes]")
    expect(page.locator(".saves")).to_contain_text("no saved games")
    page.wait_for_load_state()  # unlike a player, Playwright can choose a file on a page that is not shown yet
    page.set_input_files("[type=file]", "game.json")
    page.click("#open-menu")
    page.click("#menu a[href$='step=0']")
    expect(page.locator("#stage .card")).to_have_count(0)
    page.click(NEXT)
    expect(page.locator("#stage .card")).to_have_count(4)


def test_nine_cards_five_heroes_and_four_choices_fit_a_phone_in_spanish(browse):
    heroes = ("ann", "bob", "cal", "dan", "nurse")
    cards = [card("a1", "location", 8), card("giant", "zombie", 4, count=4)]
    script = Script(*heroes, cards=cards, group_limit=5, scavenge=3, supplies=6, stand=10)
    script.win("berserker", "serum", "leader", "axe").visit(
        *["giant"] * 3, "ghoul", *["pan"] * 2, "doc", "swap", at="a1"
    )
    page = load(browse(PHONE, "es"), script.play("scavenge", "draw abandoned").game.record(1))
    assert [page.locator(part).count() for part in ("#stage .card", ".hero", ".equal")] == [9, 5, 4]
    for _ in ("with a tip", "without"):
        check_screen(page)
        assert page.locator("main").evaluate("(it) => it.scrollHeight - it.clientHeight") == 0
        page.evaluate("document.querySelector('[data-guide-off]')?.click()")
    for opener in (".stakes", ".coming button"):
        page.click(opener)
        page.wait_for_selector("#sheet[open]")
        check_screen(page)
        page.keyboard.press("Escape")


def test_a_pick_on_a_phone_outlasts_a_reload_and_an_undo(browse):
    page = start(browse(PHONE, "es"), draft="8", deal="1")
    page.reload()
    expect(page.locator("button.pick")).to_have_count(8)
    check_screen(page)
    move = page.locator("button.pick").last.get_attribute("value")
    press(page, f'button.pick[value="{move}"]')
    assert saved(page).moves[-1] == move
    press(page, "#undo")
    expect(page.locator("button.pick")).to_have_count(8)


def test_a_card_that_a_move_leaves_alone_is_kept_and_the_table_is_as_after_a_reload(browse):
    boxes = """() => [...document.querySelectorAll(":is(#places, #stage, #group, #stash) *")]
        .map((it) => [it.getAttribute("class"), it.offsetWidth, it.offsetHeight])"""
    page = start(browse(PHONE), deal=WON)
    page.click("[data-guide-off]")
    page.locator("#group .hero").first.evaluate("(hero) => { hero.isOld = true }")
    press(page, NEXT)
    assert page.locator("#group .hero").first.evaluate("(hero) => hero.isOld")
    for _ in range(4):
        press(page, NEXT)
    page.evaluate("document.fonts.ready")
    played = page.evaluate(boxes)
    page.reload()
    page.wait_for_function(f"(played) => String(({boxes})()) === String(played)", arg=played)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_long_sum_leaves_room_for_the_question_beside_it(browse, size):
    page = start(browse(size, "en"), deal=WON)
    page.locator(".balance :is(.items, .brief)").evaluate_all(
        "(all) => all.forEach((it) => it.append(' +1'.repeat(200)))"
    )
    assert page.locator(".question").bounding_box()["height"] <= page.locator(".balance").bounding_box()["height"]
