import json

import pytest
from playwright.sync_api import expect

import deadend
from deadend.play.saved_games import SavedGames
from tests.web.browser import PHONE, check_screen
from tools.browsing import press

START = ("hero cop", "hero nurse", "explore")
UNLIMITED = {"downloadThroughput": -1, "uploadThroughput": -1}


def open_game(page, *moves, **rules):
    record = deadend.Game("classic", rules).record() | {"moves": moves, "mode": "referee"}
    page.goto(page.request.post("/import", data=json.dumps(record)).url)
    return page


def saved(page):
    return deadend.load_game(SavedGames().file(page.url.rpartition("/")[2]).path)


def tap(page, *moves):
    for move in moves:
        button = f'[name=move][value="{move}"]:visible'
        if not page.locator(button).count():
            page.click("#choices")
        press(page, button)


def test_an_owner_is_warned_of_taking_a_card_out_of_a_known_deck_and_types_another(browse):
    page = open_game(browse(PHONE), *START, "location mall", "draw axe")
    page.click("#stage [data-card=axe]")
    page.click("[data-open$='correct/axe']")
    page.fill("[name=count]", "0")
    page.click("form.fields .primary")
    expect(page.locator("#confirm")).to_contain_text("Axe will leave your deck. It gives a bonus to Firefighter.")
    page.click("#confirm [value=no]")
    page.keyboard.press("Escape")
    page.keyboard.type("SARTÉ")
    with page.expect_response("**/move"):
        page.keyboard.press("Enter")
    assert saved(page).moves[-1] == "draw frying-pan"


def test_the_first_screen_of_a_short_phone_shows_two_rows_of_heroes(browse):
    page = open_game(browse((360, 600), "es"), supplies=6)
    check_screen(page)
    expect(page.locator(".tile").nth(9)).to_be_in_viewport(ratio=1)


def test_every_kind_in_the_zombie_pile_shows_whole_at_a_call(browse):
    first = (
        "location graveyard",
        "draw crawler",
        "draw shambler",
        "draw runner",
        "draw brute",
        "draw fireworks",
        "fight",
    )
    second = (
        "explore",
        "location hospital",
        "draw lone-howler",
        "draw trio",
        "draw horde",
        "draw fireworks",
        "draw axe",
    )
    calls = ("call crawler", "call shambler", "call runner", "fight")
    third = ("explore", "location forest", "draw horde", "draw bat", "draw bat")
    page = open_game(browse(PHONE, "es"), *START, *first, *second, *calls, *third)
    expect(page.locator(".tile")).to_have_count(7)
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=1)


def test_an_owner_adds_replaces_corrects_and_rolls_on_a_phone(browse):
    page = open_game(browse(PHONE), *START, "location forest", "draw crawler")
    expect(page.locator("#request")).to_contain_text("Card 2 of 3")
    page.click("#missing")
    expect(page.locator(".elsewhere")).to_contain_text("Nurse should be in the group.")
    check_screen(page)
    page.fill("#sheet .search", "Butcher")
    page.get_by_text("Add a card from my box").click()
    expect(page.locator("#sheet [name=name]")).to_have_value("Butcher")
    page.fill("#sheet [name=value]", "9")
    page.fill("#sheet [name=count]", "3")
    for kind in ("character", "zombie"):
        page.select_option("#sheet [name=type]", kind)
    check_screen(page)
    press(page, "#sheet form button")
    tap(page, "draw axe")

    page.click("#stage [data-card=crawler]")
    page.get_by_text("I tapped the wrong card").click()
    expect(page.locator("#sheet [value=butcher]")).to_be_visible()
    page.fill("#sheet .search", "Ogre")
    page.click("#sheet .where")
    page.get_by_text("Add a card from my box").click()
    press(page, "#sheet form button")
    assert saved(page).position()["table"] == ["ogre", "butcher", "axe"]

    page.click("#places [data-card=forest]")
    page.get_by_text("Correct this card").click()
    page.fill("#sheet [name=value]", "2")
    press(page, "#sheet form button")
    page.reload()
    expect(page.locator("#chores")).to_contain_text("Shuffle Axe back into the main deck.")
    tap(page, "fight")
    check_screen(page)
    press(page, ".die-table [value='6']")
    assert (saved(page).moves[-1], saved(page).deck.row("butcher")["count"]) == ("die nurse", 3)


def test_survival_is_tapped_in_to_its_ending_and_undone_from_there(browse):
    rules = {"scout": 2, "scavenge": 1, "supplies": 6, "stand": 5, "levels": 1, "locations_per_level": 1}
    page = open_game(browse(PHONE), *START, "location forest", **rules)
    expect(page.locator("#stage [data-card=forest]")).to_be_visible()
    tap(page, "location mall", "go forest", "draw crawler", "draw runner", "draw vaccine", "scavenge", "draw leader")
    tap(page, "fight", "escape jeep", "stand", "call crawler", "call runner")
    check_screen(page)
    tap(page, "spend")
    expect(page.locator(".ending .chores")).to_contain_text("Give up 1 coin")
    page.click("[data-post$=undo]")
    expect(page.locator("#chores")).to_contain_text("Move Crawler and Runner from the zombie pile to the table.")
    expect(page.locator("#chores")).to_contain_text("Take 1 coin")


@pytest.mark.parametrize("drawn", [("crawler", "axe", "runner"), ("shambler", "shambler", "shambler")])
def test_quick_taps_on_a_slow_link_are_all_entered(browse, drawn):
    page = open_game(browse(PHONE), *START, "location graveyard")
    link = page.context.new_cdp_session(page)
    link.send("Network.enable")
    link.send("Network.emulateNetworkConditions", {"offline": False, "latency": 700, **UNLIMITED})
    for card in drawn:
        page.tap(f"[value='draw {card}']")
        page.wait_for_timeout(300)
    expect(page.locator("#request")).to_contain_text("Card 4 of 5", timeout=20_000)
    assert saved(page).position()["table"] == list(drawn)


def test_without_a_wake_lock_a_silent_film_keeps_the_screen_awake(browse):
    page = browse(PHONE)
    page.add_init_script("delete Navigator.prototype.wakeLock")
    tap(open_game(page), "hero cop")
    expect(page.locator("video")).to_have_js_property("readyState", 4)
    expect(page.locator("video")).to_have_js_property("paused", False)
    expect(page.locator("video")).to_have_js_property("muted", False)


def test_long_instructions_leave_the_heroes_and_the_piles_above_the_bottom_bar(browse):
    drawn = (f"draw {it}" for it in ("crawler", "axe", "cook", "vaccine", "fireworks"))
    page = open_game(browse(PHONE, "es"), *START, "location graveyard", *drawn, "fight", supplies=6)
    check_screen(page)
    expect(page.locator("#chores li").nth(6)).to_be_in_viewport(ratio=1)
    bar = page.locator("#controls").bounding_box()["y"]
    for part in ("#group", "#stash", "#open-piles"):
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= bar, part
