"""A deck's images, made from the editor's Export."""

import io
import json
import threading
import zipfile

from playwright.sync_api import expect

from deadend.workshop.editor.image_exports import ImageExport
from tests.decks import small
from tests.printing.test_images import LEAST
from tests.web.browser import PHONE, check_screen
from tests.workshop.tabs import SCRIPT, patiently
from tests.workshop.test_in_browser import few_games  # noqa: F401


def least(home, name="least", rows=LEAST):
    small.write([small.TABLE[0], *rows], str(home / "decks" / f"{name}.csv"))


def held_at_the_first_image(monkeypatch):
    """Returns two events: that an export has got there, and that it may go on."""
    reached, go_on, note = threading.Event(), threading.Event(), ImageExport._note

    def held(self, drawn, total):
        if drawn == 1:
            note(self, drawn, total)
            reached.set()
            go_on.wait(120)
        return note(self, drawn, total)

    monkeypatch.setattr(ImageExport, "_note", held)
    return reached, go_on


def test_a_designer_follows_an_export_through_a_reload_and_downloads_it(browse, home, monkeypatch):
    least(home)
    _, go_on = held_at_the_first_image(monkeypatch)
    page = browse(PHONE)

    def open_dialog():
        page.goto("/decks/least")
        page.get_by_role("button", name="Export").click()
        page.get_by_role("button", name="Images of the cards").click()

    open_dialog()
    expect(page.get_by_label("Where you will host")).to_be_hidden()
    page.get_by_label("Tabletop Simulator.").check()
    page.get_by_label("Where you will host").fill("my host")
    page.locator("#sheet").get_by_label("Español").check()
    check_screen(page)
    page.get_by_role("button", name="Make the images").click()
    expect(page.locator("#sheet .problem")).to_contain_text("not the web address")
    page.errors.clear()
    page.get_by_label("Where you will host").fill("")
    page.get_by_role("button", name="Make the images").click()
    expect(page.locator("#images-progress")).to_contain_text("1 of 7 images")
    open_dialog()
    expect(page.locator("#images-progress")).to_contain_text("1 of 7 images")
    go_on.set()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a zip").click()
    check_screen(page)
    with zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())) as archive:
        cop = json.loads(archive.read("least.json"))["ObjectStates"][0]
        sheet = home / "exports" / "least" / "tabletop-es" / next(n for n in archive.namelist() if n.startswith("main"))
    assert (download.value.suggested_filename, cop["Nickname"]) == ("least-tabletop-es.zip", "Poli")
    assert (cop["CustomDeck"]["1"]["FaceURL"], sheet.exists()) == (f"file:///{sheet.resolve()}", True)
    least(home, rows=[*LEAST, ["axe", "weapon", "1", "2", "", "Axe", ""]])
    open_dialog()
    expect(page.get_by_role("button", name="Make the images")).to_be_visible()  # those are out of date


def test_one_export_runs_at_a_time_and_a_stopped_or_failed_one_has_no_files(client, home, monkeypatch):
    def start(deck):
        return client.post(f"/decks/{deck}/images", data={"for": "cards", "language": "en"}, headers=SCRIPT).json()

    def ending():
        patiently(lambda: client.get("/decks/least/images/progress").json() == {})
        assert client.get("/decks/least/images/zip").status_code == 404
        return client.get("/decks/least/images").json()["dialog"]

    least(home)
    reached, go_on = held_at_the_first_image(monkeypatch)
    start("least")
    patiently(reached.is_set)
    assert "“least” are being made" in start("classic")["error"]
    assert "Stopping" in client.post("/decks/least/images/stop").json()["dialog"]
    go_on.set()
    assert ("Make the images" in ending(), list((home / "exports" / "least").iterdir())) == (True, [])
    small.write("mine", str(home / "exports" / "least" / "cards-en" / "notes.txt"))
    start("least")
    assert "is left as it is" in ending()
