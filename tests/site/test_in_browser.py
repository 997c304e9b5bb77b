"""Starting Python in a browser takes seconds, so the tests share one visit wherever they can."""

import io
import json
import os
import re
import time
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

import deadend
from deadend.base.files.archive import pack
from deadend.decks.art.choose import drawn_name, picture_content
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library import keep_lesson
from deadend.decks.link import read_link
from deadend.engine.house_rules import Rules
from deadend.play import backup
from deadend.play.restoring import restore
from deadend.play.saved_games import SavedGames
from deadend.records.record import Record
from deadend.rulesets.difficulty import DIFFICULTIES
from deadend.site import routes
from deadend.site.build import build_site
from deadend.site.folder import write_site
from deadend.web.host import Host as AppHost
from deadend.web.player_app import make_player_app
from deadend.words.catalogue import LANGUAGES
from tests.lessons import lesson_for
from tests.site.test_qr import squares_in, squares_of
from tests.tiny import ROOT
from tools.site_browsing import NEXT, PLAY, SLOW_MS, Host, Tab

pytestmark = pytest.mark.slow
PATH = "juegos/sin salida ñ"
TITLE = "</script><b>Wolves</b> & {co} $&"
ZONE = "Pacific/Kiritimati" if time.gmtime().tm_hour >= 10 else "Pacific/Pago_Pago"  # its date is not UTC's
SHORT = {"levels": 1, "locations_per_level": 2}


@pytest.fixture(scope="module")
def offline(browser, built, tmp_path_factory):
    """A tab that has been to the site once, under a sub-path. The host has stopped since.

    It fails at the end on any error in a console, or any request to another host.
    """
    folder, faults = tmp_path_factory.mktemp("host"), []
    write_site(folder / PATH, built.files)
    phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce", "timezone_id": ZONE}
    with browser.new_context(**phone) as context:
        context.set_default_timeout(SLOW_MS)
        context.on("console", lambda it: it.type == "error" and not is_a_look(it) and faults.append(it.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda it: re.match(r"(blob:)?http://127.0.0.1:", it.url) or faults.append(it.url))
        with Host(folder) as host:
            tab = Tab(context.new_page()).open(f"{host.address}{quote(PATH)}/")
            tab.shell.wait_for_selector("#offline")
        assert [answer for answer in host.answers if answer[1] >= 400] == []
        tab.folder, tab.port, tab.faults = folder, host.server_port, faults
        yield tab
        assert faults == []


def is_a_look(message):
    """Whether the browser is only logging that the site looked for a new version with its host gone."""
    return message.location["url"].endswith("?fresh")


def upload(tab, name, data):
    with tab.next_page():
        tab.page.set_input_files("input[type=file]", {"name": name, "mimeType": "application/zip", "buffer": data})


def start(tab, address, body):
    """Goes to the game that a POST makes."""
    tab.go(json.loads(tab.fetch(address, body)[1])["go"].partition("/app-")[2].partition("/")[2])


def deal(tab, number):
    start(tab, "new", f"deal={number}")


def load(tab, record):
    start(tab, "import?file=game.json", json.dumps(record))


def download(tab, selector):
    with tab.shell.expect_download() as started:
        tab.page.locator(selector).first.dispatch_event("click")
    return started.value.path().read_bytes()


def exported(tab):
    """Returns the record of the game in sight, more quickly than a download does."""
    return json.loads(tab.fetch(f"{tab.route.partition('?')[0]}/export")[1])


def token(tab):
    return tab.page.get_attribute("body", "data-token")


def wolves():
    """A designer's zip, with markup in its title and a WebP picture for every character."""
    classic, picture = deadend.load_deck(), io.BytesIO()
    Image.new("RGB", (33, 44), "blue").save(picture, "WEBP")
    theme = {"title": {"en": TITLE}, "words": {"zombie": {"en": "wolf"}}}
    table = deck_bytes(deadend.Deck("wolves", classic.cards, classic.box, theme), "csv")
    heroes = (card["id"] for card in classic.cards if card["type"] == "character")
    return pack({"deck.csv": table, **{f"deck/{hero}.webp": picture.getvalue() for hero in heroes}})


def assert_shows_own_pictures(tab):
    widths = "(all) => Promise.all(all.map((it) => it.decode().then(() => it.naturalWidth)))"
    assert 33 in tab.page.locator("#group img").evaluate_all(widths)


@pytest.mark.parametrize("rules", [{}, DIFFICULTIES["survival"] | SHORT], ids=["book", "survival"])
def test_a_whole_game_gives_the_same_record_as_the_python_program(offline, rules):
    tab = offline
    if rules:
        load(tab, deadend.Game(rules=rules).record(4))
    else:
        tab.go("new?deal=4")
        tab.follow(".go button")
    chosen = []
    while tab.at_table():
        chosen.append(tab.page.locator(NEXT).first.get_attribute("value"))
        tab.press(NEXT)
    session = SavedGames().open(SavedGames().add(Record(deadend.load_deck(), Rules(**rules), 4)))
    for move in chosen:
        session.tap(move)
    record, expected = json.loads(download(tab, "a[href$='/export']")), json.loads(session.record.as_bytes())
    assert session.over
    assert all(record[key] == expected[key] for key in ("format", "deck", "rules", "seed", "moves"))


def test_the_front_page_shows_a_qr_code_of_the_sites_own_address(offline):
    offline.go("rules")
    offline.go("")
    offline.press("#qr")
    assert squares_in(offline.page.inner_html(".qr")) == squares_of(f"http://127.0.0.1:{offline.port}/{quote(PATH)}/")


def test_a_box_goes_from_the_site_by_a_link_that_a_chat_app_has_encoded(offline):
    tab = offline
    tab.fetch("box/card", "deck=any&type=zombie&value=7&count=3")
    tab.go("box?deck=any")
    address, _, route = tab.page.text_content("#shared").split()[-1].partition("#")
    assert json.loads(download(tab, "a[download]"))["cards"]["zombie-7"]["count"] == 3
    tab.fetch("box/card", "deck=any&card=zombie-7&count=1")
    with tab.next_page():
        tab.shell.evaluate("(link) => { location = link }", f"{address}#{quote(route, safe='')}")
    tab.follow("[name=link]")
    assert tab.page.inner_text("[data-open$=zombie-7]").split() == ["7", "×3"]
    assert tab.page.locator(".put-aside li").count() == 1


def test_a_shared_result_has_a_link_that_gives_the_same_game(offline):
    tab = offline
    deal(tab, 8)
    tab.press(NEXT)
    played = exported(tab)
    tab.fetch(f"{tab.route}/concede", "")
    tab.go(f"{tab.route}?again")
    with tab.next_page():
        tab.shell.evaluate("(link) => { location = link }", tab.page.text_content("#shared").split()[-1])
    tab.follow("[name=code]")
    assert (exported(tab)["seed"], exported(tab)["deck"], "to_beat" in exported(tab)) == (8, played["deck"], True)
    assert [tab.fetch(page)[0] for page in ("nights", "daily", "stats", "collection")] == [200] * 4


def test_a_challenges_deck_is_added_and_goes_on_by_a_link_that_no_request_holds(offline):
    tab, asked = offline, []

    def note(request):
        asked.append(request.url + request.headers.get("referer", ""))

    tab.shell.context.on("request", note)
    sample = (ROOT / "tests" / "samples" / "challenge-with-deck-format-1.txt").read_text("utf-8")
    tab.go(sample.strip().partition("#/")[2])
    tab.follow("a[href^='deck/']")
    tab.follow(".go .primary")
    tab.go("decks")
    tab.page.click("[data-open$='deck=snow']")
    address, _, route = tab.page.text_content("#shared").split()[-1].partition("#")
    assert (address, tab.page.locator("[name=site]").count()) == (tab.shell.url.partition("#")[0], 0)
    assert read_link(route).deck.theme["pictures"] != {}
    tab.fetch("decks/snow/delete", "")
    with tab.next_page():
        tab.shell.evaluate("(link) => { location = link }", f"{address}#{quote(route, safe='')}")
    tab.shell.context.remove_listener("request", note)
    assert "Yeti" in tab.page.text_content(".box-cards")
    assert (asked != [], [it for it in asked if "DECK" in it]) == (True, [])


def test_a_refereed_game_ends_on_its_position(offline):
    tab, game, dealer = offline, deadend.Game(rules=SHORT), deadend.Dealer(7)
    while game.prompt:
        dealer.deal(game) if game.prompt.chance else game.play(next(iter(game.prompt.moves)))
    load(tab, game.record() | {"moves": [], "seed": None, "mode": "referee"})
    while (played := len(exported(tab)["moves"])) < len(game.moves):
        button = f'[name=move][value="{game.moves[played]}"]'
        if not tab.page.locator(button).count():
            tab.press("#choices")
        tab.press(button)
    assert exported(tab)["moves"] == list(game.moves)
    assert not tab.at_table()


def test_a_newcomers_referee_learns_a_card_from_the_keypad(offline):
    tab = offline
    tab.go("referee")
    tab.follow(".go button")
    tab.press('[name=key][value="character 7"]')
    assert (exported(tab)["format"], exported(tab)["moves"]) == (2, ["hero character-7"])


def test_undo_a_hint_and_a_review(offline):
    tab = offline
    deal(tab, 11)
    before = exported(tab)["moves"]
    tab.press(NEXT)
    tab.press("#undo")
    assert exported(tab)["moves"] == before
    tab.press("#hint")
    expect(tab.page.locator("#sheet[open]")).to_be_visible()
    tab.shell.keyboard.press("Escape")
    tab.press(NEXT)
    with tab.next_page():
        tab.press("[data-post$='/concede']")
    tab.follow("a[href$='/review']")
    assert tab.page.locator(".problem:not(:empty)").count() == 0
    assert tab.route.endswith("/review")


def test_the_day_is_the_browsers(offline):
    today = 'new Date().toLocaleDateString("sv")'
    before, page, after = offline.shell.evaluate(today), offline.fetch("new")[1], offline.shell.evaluate(today)
    deal = re.search(r'id="today"[^>]*value="(.*?)"', page)[1]
    assert deal in {before.replace("-", ""), after.replace("-", "")}


def test_links_back_and_the_language(offline):
    tab = offline
    tab.go("rules")
    tab.follow(".languages [lang=es]")
    tab.follow(".logo")
    assert tab.page.get_attribute("html", "lang") == "es"
    with tab.next_page():
        tab.shell.evaluate("history.back()")
    assert (tab.route, tab.page.get_attribute("html", "lang")) == ("rules", "es")
    tab.go("new")
    tab.page.fill("[name=deal]", "77")
    tab.page.check("[name=difficulty][value=survival]", force=True)
    tab.go("stats?lang=en")
    with tab.next_page():
        tab.shell.evaluate("history.back()")
    assert tab.page.input_value("[name=deal]") == "77"
    assert tab.page.is_checked("[name=difficulty][value=survival]")
    with tab.next_page():
        tab.shell.evaluate("history.back()")
    assert (tab.route, tab.page.get_attribute("html", "lang")) == ("rules", "en")
    tab.go("stats?lang=en")
    assert tab.shell.title() == "Statistics · Dead End Solo"
    game = json.loads(tab.fetch("new", "deal=12")[1])["go"].rpartition("/")[2]
    tab.go(f"games/{game}/table")  # data for a script, with the deck's texts in it
    assert tab.route == ""


def test_every_page_answers_in_both_languages(offline):
    paths = [route.path[1:] for route in make_player_app(AppHost(), routes.ROUTES).routes if "GET" in route.methods]
    pages = {f"{path}?lang={code}" for path in paths for code in LANGUAGES if not re.search("{|failure|favicon", path)}
    answers = {page: offline.fetch(page + "&deck=classic" * page.startswith("link/share")) for page in pages}
    assert {page: status for page, (status, _) in answers.items()} == dict.fromkeys(pages, 200)
    assert 'href="https://example.org/deadend"' in answers["decks?lang=en"][1]
    assert "Its own rules: Survival." in answers["decks?lang=en"][1]  # Aftermath's
    assert "Pyodide" in answers["credits?lang=es"][1]


def test_a_decks_zip_is_played_with_its_pictures(offline):
    tab = offline
    tab.go("decks")
    for _ in range(2):
        upload(tab, "wolves.zip", wolves())
    assert tab.page.locator(".playable h2").all_text_contents().count(TITLE) == 1
    tab.follow(".playable .primary")
    tab.follow(".go button")
    assert_shows_own_pictures(tab)


def test_a_csv_without_pictures_gets_the_same_faces_as_in_the_python_program(offline):
    tab, table = offline, Path(__file__).parents[1] / "samples" / "fantasy.csv"
    tab.go("decks")
    upload(tab, table.name, table.read_bytes())
    cover = drawn_name(deadend.load_deck(table), "poster-cover")
    assert tab.page.locator(".playable img").first.get_attribute("src").startswith("blob:")
    assert tab.fetch(f"art/{cover}")[1].encode() == picture_content(cover)


def test_a_windows_csv_is_read_and_a_workbook_is_sent_to_the_python_program(offline):
    tab, classic = offline, deadend.load_deck()
    table = deck_bytes(deadend.Deck("x", classic.cards, classic.box, {"title": {"en": "€ año"}}), "csv")
    tab.go("decks")
    upload(tab, "windows.csv", table.decode("utf-8-sig").encode("cp1252"))
    assert tab.page.text_content(".playable h2") == "€ año"
    workbook = {"name": "deck.xlsx", "mimeType": "application/zip", "buffer": deck_bytes(classic, "xlsx")}
    tab.page.set_input_files("input[type=file]", workbook)
    expect(tab.page.locator("#toast")).to_contain_text("only the Python program reads workbooks", timeout=SLOW_MS)


def test_a_backup_goes_to_the_python_program_and_back(offline):
    tab = offline
    deal(tab, 21)
    name, before = tab.route.removeprefix("games/"), token(tab)
    tab.go("backup")
    restore(download(tab, "a[download]"))
    session = SavedGames().open(name)
    session.play("explore")
    upload(tab, "backup.zip", backup.backup_bytes())
    expect(tab.page.locator(".notice")).to_contain_text("1 game")
    tab.go(f"games/{name}")
    assert token(tab) != before
    assert exported(tab)["moves"] == session.record.moves


def test_with_storage_full_a_move_is_refused_and_can_be_played_later(offline):
    tab = offline
    deal(tab, 22)
    before = exported(tab)["moves"]
    # Chromium counts its quota too seldom for a test, so the worker meets the same error from a stand-in.
    (worker,) = tab.shell.workers
    worker.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") } }""")
    tab.press(NEXT)
    expect(tab.page.locator("#toast")).to_contain_text("no room left")
    assert exported(tab)["moves"] == before
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    tab.press(NEXT)
    assert exported(tab)["moves"].count("explore") == 1


def test_two_tabs_never_double_a_move_and_a_killed_one_loses_none(offline):
    tab = offline
    deal(tab, 23)
    other = tab.open_another(tab.shell.url).wait()  # it starts with no network
    click = """([selector, time]) => { setTimeout(() =>
        document.getElementById("page").contentDocument.querySelector(selector).click(), time - Date.now()) }"""
    before, moment = token(tab), tab.shell.evaluate("Date.now() + 500")
    for each in (tab, other):
        each.shell.evaluate(click, [NEXT, moment])
    for each in (tab, other):
        each.page.wait_for_selector(f'body:not([data-token="{before}"]):not(.playing)')
    assert token(tab) == token(other)
    assert exported(tab)["moves"].count("explore") == 1

    other.press(NEXT)
    shown = token(other)
    other.shell.close()
    tab.go(f"{tab.route}?again")
    assert token(tab) == shown


def test_a_new_version_for_a_designers_deck_arrives_whole_between_games_and_keeps_the_saves(offline, run, tmp_path):
    tab, folder = offline, offline.folder / PATH
    deal(tab, 24)
    tab.press(NEXT)
    game, shown = tab.route, token(tab)
    (tmp_path / "pack.zip").write_bytes(wolves())
    keep_lesson(deck := deadend.load_deck("pack.zip"), lesson := lesson_for(deck))
    assert run("site", folder, "--deck", "pack.zip").status == 0
    with Host(offline.folder, offline.port):
        whole = (program := next(folder.glob("app-*/program.bin"))).read_bytes()
        program.write_bytes(b"half uploaded")
        assert not tab.refresh()
        began = program.stat().st_mtime
        program.write_bytes(whole)
        os.utime(program, (began, began))  # as if within a second, so that the host takes the half for up to date
        assert tab.refresh()
    tab.go(f"{game}?again")
    assert tab.shell.title().endswith("Dead End Solo")
    with tab.shell.expect_event("load"):
        tab.shell.evaluate("location.hash = '/'")
    assert tab.wait().shell.title() == tab.shell.text_content("h1") == tab.page.text_content("h1") == TITLE
    assert f'data-token="{shown}"' in tab.fetch(game)[1]
    assert len(tab.shell.evaluate("caches.keys()")) == 1
    assert lesson.file_name(f"lessons/{deck.identity}") in tab.fetch("backup/file")[1]
    tab.follow(PLAY)
    assert_shows_own_pictures(tab)
    assert "wolf pile" in tab.page.text_content("#piles").lower()


def test_another_site_on_the_same_host_has_its_own_data(offline):
    deal(offline, 25)
    write_site(offline.folder / PATH / "other", build_site(deadend.load_deck("moonbase")).files)
    with Host(offline.folder, offline.port) as host:
        tab = offline.open_another(f"{host.address}{quote(PATH)}/other/index.html").wait()
        tab.shell.wait_for_selector("#offline")
    assert [each.fetch(offline.route)[0] == 200 for each in (offline, tab)] == [True, False]
    assert len(tab.shell.evaluate("caches.keys()")) == 2
    tab.shell.close()


def prefix(folder, script, code):
    path = next(folder.glob(f"app-*/site/{script}"))
    path.write_bytes(code.encode() + path.read_bytes())


def test_in_a_frame_with_no_storage_or_service_worker_it_warns_and_plays(offline, built):
    write_site(folder := offline.folder / "framed", built.files)
    (offline.folder / "index.html").write_text('<link rel=icon href="data:,"><iframe src=framed/ width=340 height=600>')
    prefix(folder, "worker.js", 'indexedDB.open = () => { throw new DOMException("", "SecurityError") };')
    prefix(folder, "start.js", "delete Navigator.prototype.serviceWorker;")
    with Host(offline.folder, offline.port) as host, offline.open_another(host.address).shell as page:
        page.frame_locator("iframe").locator("#anyway").click()
        tab = Tab(page.query_selector("iframe").content_frame())
        assert "your games will be lost" in tab.shell.text_content("#message")
        tab.wait().follow(PLAY)
        assert tab.page.locator(".tip").count()
        before = token(tab)
        tab.press(NEXT)
        assert token(tab) != before
        with page.expect_download() as started:
            tab.shell.click("#unsaved button")
        assert restore(started.value.path().read_bytes()).games == 1


def test_what_keeps_it_from_starting_is_said_plainly_in_the_browsers_language(browser, built, tmp_path):
    write_site(folder := tmp_path / "site", built.files)
    wasm, program = (next(folder.glob(f"*/{name}")) for name in ("pyodide.asm.wasm", "program.bin"))
    faults = [
        (lambda: program.write_bytes(program.read_bytes()[:1000]), "No se ha podido descargar"),
        # To a browser, a feature of WebAssembly that it lacks looks like this.
        (lambda: wasm.write_bytes(bytes(wasm.stat().st_size)), "demasiado antiguo"),
        (lambda: prefix(folder, "start.js", "delete window.DecompressionStream;"), "demasiado antiguo"),
    ]
    with Host(tmp_path) as host, browser.new_context(locale="es-MX") as context:
        context.route("**/nothing", lambda route: route.abort())  # any route turns the browser's cache off
        page = context.new_page()
        for damage, message in faults:
            for path in (wasm, program):
                path.write_bytes(built.files[path.relative_to(folder).as_posix()])
            damage()
            page.goto(f"{host.address}site/")
            expect(page.locator("#message")).to_contain_text(message, timeout=SLOW_MS)
            expect(page.locator("#loading")).to_be_hidden()
