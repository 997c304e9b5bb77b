"""`deadend deck images`, measured. Each side has a picture of a colour of its own, by which it is known."""

import csv
import io
import json
import os
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.printing.images.export import export_images
from tests.decks.small import TABLE, picture, word, write

ROWS = [
    ["cop", "character", "1", "5", "+1 wielding axe", "Police Officer", "Policía"],
    ["axe", "weapon", "3", "2", "", "Axe", "Hacha"],
    ["peek", "event", "2", "", "quick-look", "Peek", "Ojeada"],  # solo play leaves it out
    ["forest", "location", "1", "3", "", "Forest", "Bosque"],
    ["boat", "escape", "2", "", "", "Boat", "Barca"],
    ["oath", "perk", "2", "", "+1", "Oath", "Juramento"],
    ["lich", "horde", "2", "2", "", "Lich", "Liche"],
]
LEAST = [[*ROWS[0][:4], "", "Cop", "Poli"], ROWS[3], ROWS[4]]
BACKS = ["back-main", "back-location", "back-escape", "back-perk", "back-horde"]
IN_ORDER = [("main", "cop")] + [("main", "axe")] * 3 + [("location", "forest")] + [("escape", "boat")] * 2
IN_ORDER += [("perk", "oath")] * 2 + [("horde", "lich")] * 2


class Painted:
    """A deck file whose pictures tell its sides apart."""

    def __init__(self, rows=ROWS, more_columns=()):
        keys = [row[0] for row in rows if row[1] != "word"] + [f"{rows[0][0]}.dead", *BACKS]
        self.colours = {key: (n % 4 * 80, n // 4 % 4 * 80, 30 + n // 16 * 70) for n, key in enumerate(keys)}
        for key, colour in self.colours.items():
            write(picture(colour=colour), f"small/{key}.png")
        self.file = write([TABLE[0] + list(more_columns), *rows])

    def side_in(self, image):
        seen = image.convert("RGB").getpixel((image.width // 3, image.height // 5))
        [key] = (key for key, colour in self.colours.items() if seen == pytest.approx(colour, abs=6))
        return key


def made(run, *arguments):
    outcome = run("deck", "images", *arguments)
    assert outcome.status == 0, outcome.err
    return outcome


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def opened(path):
    return Image.open(io.BytesIO(Path(path).read_bytes()))


def text_of(pdf):
    return " ".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().split())


def test_cards_has_a_png_of_each_front_dead_side_and_back(run):
    deck = Painted()
    assert "Peek" in made(run, deck.file, "out").text
    images = {path.relative_to("out").as_posix(): opened(path) for path in Path("out").rglob("*.png")}
    fronts = {f"{key}.png": key for key in ("cop", "cop.dead", "axe", "forest", "boat", "oath", "lich")}
    backs = {f"backs/{key.removeprefix('back-')}.png": key for key in BACKS}
    assert {name: deck.side_in(image) for name, image in images.items()} == fronts | backs
    assert {(image.size, image.mode, round(image.info["dpi"][0])) for image in images.values()} == {
        ((750, 1050), "RGB", 300)
    }
    bands = [images[name].getpixel((60, 740)) for name in ("cop.png", "cop.dead.png")]
    assert bands == [(0xF2, 0xA7, 0x1B), (0x8F, 0xB3, 0x39)]


def test_a_print_shop_gets_a_list_and_a_pdf_with_every_copy_after_its_back(run):
    deck = Painted()
    made(run, deck.file, "out", "--for", "print-shop", "--lang", "es")
    assert list(csv.reader(Path("out/cards.csv").read_text("utf-8-sig").splitlines(), delimiter=";")) == [
        ["anverso", "dorso", "copias", "nombre"],
        ["cop.png", "backs/main.png", "1", "Policía"],
        ["cop.dead.png", "backs/main.png", "0", "Policía (tras caer)"],
        ["axe.png", "backs/main.png", "3", "Hacha"],
        ["forest.png", "backs/location.png", "1", "Bosque"],
        ["boat.png", "backs/escape.png", "2", "Barca"],
        ["oath.png", "backs/perk.png", "2", "Juramento"],
        ["lich.png", "backs/horde.png", "2", "Liche"],
    ]
    images = list(map(opened, Path("out").rglob("*.png")))
    assert [(image.size, round(image.info["dpi"][0])) for image in images] == [((825, 1125), 300)] * 12
    for image in images:  # the art reaches the upper corners
        colour = deck.colours[deck.side_in(image)]
        assert [image.getpixel(corner) for corner in ((0, 0), (824, 0))] == [pytest.approx(colour, abs=2)] * 2
    data = Path("out/cards.pdf").read_bytes()
    pages = pypdfium2.PdfDocument(data)
    shown = [deck.side_in(page.render(0.3).to_pil()) for page in pages]
    assert shown == [side for pile, card in IN_ORDER for side in (f"back-{pile}", card)]
    assert {(page.get_mediabox(), page.get_trimbox()) for page in pages} == {((0, 0, 198, 270), (9, 9, 189, 261))}
    assert data.count(b"/DCTDecode") == 11  # a copy adds no picture
    assert "OBJETIVO Y PREPARACIÓN" in text_of("out/rules.pdf")


def test_the_longest_texts_stay_in_the_safe_area_and_any_picture_fills_the_bleed(run):
    wordy = ["cop", "character", "1", "9999", "+1 at forest", "W" * 23 + " Deputy" * 20, "Poli", "So it goes. " * 80]
    deck = Painted([wordy, [*ROWS[3][:5], "M" * 14, "M", "m" * 300], ROWS[4]], ["flavour"])
    for key, size in (("cop", (90, 9)), ("cop.dead", (9, 90)), ("back-main", (50, 9))):
        write(picture(colour=deck.colours[key], size=size), f"small/{key}.png")
    made(run, deck.file, "out", "--for", "print-shop")
    for path in Path("out").rglob("*.png"):
        image = opened(path)
        plain = image.crop((0, 0, 1, 1125)).resize(image.size, Image.Resampling.NEAREST)  # each row as it begins
        marks = ImageChops.difference(image, plain).convert("L").point(lambda shade: 255 * (shade > 8)).getbbox()
        if path.parent.name == "backs":
            assert (marks, image.getpixel((0, 1124))) == (None, deck.colours[f"back-{path.stem}"])
        else:  # an eighth of an inch of bleed, and as much again inside the cut; the badge's rim may touch that line
            assert (min(marks[:2]) >= 73, marks[2] <= 752, marks[3] <= 1050) == (True, True, True), (path, marks)


def saved_object(folder="out"):
    [file] = Path(folder).glob("*.json")
    return json.loads(file.read_text("utf-8"))["ObjectStates"]


def test_each_card_id_points_at_its_picture_on_a_sheet_within_the_limits(run):
    zombies = [[f"z{n}", "zombie", "1", "1", "", f"z{n}", ""] for n in range(38)]
    deck = Painted([*ROWS, *zombies])  # one more side than a sheet holds
    made(run, deck.file, "o u%t", "--for", "tabletop")
    *piles, rules = saved_object("o u%t")

    def local(address):
        assert address.startswith(f"file:///{Path('o u%t').resolve()}{os.sep}")
        return address.removeprefix("file:///")

    sheets = {}

    def shown(card):
        number, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        image = sheets.setdefault(number, opened(local(sheet["FaceURL"])))
        assert image.size == (500 * sheet["NumWidth"], 700 * sheet["NumHeight"])
        assert (max(image.size) <= 4096, 2 <= sheet["NumWidth"] <= 10, 2 <= sheet["NumHeight"] <= 7) == (True,) * 3
        assert (sheet["BackIsHidden"], sheet["UniqueBack"], image.mode) == (True, False, "RGB")
        row, column = divmod(slot, sheet["NumWidth"])
        front = image.crop((500 * column, 700 * row, 500 * (column + 1), 700 * (row + 1)))
        return deck.side_in(opened(local(sheet["BackURL"]))).removeprefix("back-"), deck.side_in(front)

    assert [pile["Name"] for pile in piles] == ["DeckCustom", "Card", "DeckCustom", "DeckCustom", "DeckCustom"]
    cards = [card for pile in piles for card in pile.get("ContainedObjects", [pile])]
    assert list(map(shown, cards)) == IN_ORDER[:4] + [("main", row[0]) for row in zombies] + IN_ORDER[4:]
    assert [card["Nickname"] for card in cards[:5]] == ["Police Officer", "Axe", "Axe", "Axe", "z0"]
    assert [shown(card["States"]["2"]) for card in cards if "States" in card] == [("main", "cop.dead")]
    assert (list(piles[0]["CustomDeck"]), sorted(sheets)) == (["1", "2"], [1, 2, 3, 4, 5, 6])
    for pile in piles[:1] + piles[2:]:
        assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
        assert all(card["CustomDeck"].items() <= pile["CustomDeck"].items() for card in pile["ContainedObjects"])
    assert len({it["Transform"]["posX"] for it in [*piles, rules]}) == 6
    assert "GOAL AND SET-UP" in text_of(local(rules["CustomPDF"]["PDFUrl"]))
    assert opened("o u%t/small.png").size == (256, 256)


def test_hosted_files_get_a_new_address_only_when_they_change(run):
    def addresses():
        assert (
            "https://a.example/my" in made(run, file, "out", "--for=tabletop", "--address=https://a.example/my/").text
        )
        main, location, _, _ = saved_object()
        return [pile["CustomDeck"][number]["FaceURL"] for pile, number in ((main, "1"), (location, "2"))]

    file = write([TABLE[0], *LEAST])
    before = addresses()
    write([TABLE[0], [*LEAST[0][:5], "Sheriff", ""], *LEAST[1:]])
    after = addresses()
    assert (after[0] != before[0], after[1] == before[1]) == (True, True)
    kept = {f"https://a.example/my/{path.name}" for path in Path("out").iterdir()}
    assert (set(after) <= kept, before[0] in kept) == (True, False)


def test_hostile_names_stay_text_and_ids_stay_usable_file_names(run):
    name = '=1+1,"[b]../x\\ #panic()'
    rows = [["con", "character", "1", "5", "", name, ""], ["back-main", "zombie", "1", "1", "", "B", ""], *LEAST[1:]]
    file = write([TABLE[0], *rows, word("title", "../(a) \\ [i]")], "a; b?.csv")
    made(run, file, "shop", "--for", "print-shop")
    made(run, file, "table", "--for", "tabletop")
    assert {"con_.png", "con_.dead.png", "back-main.png", "backs/main.png"} <= files_in(Path("shop")).keys()
    assert list(csv.reader(Path("shop/cards.csv").read_text("utf-8-sig").splitlines()))[1][3] == "'" + name
    assert pypdfium2.PdfDocument("shop/cards.pdf").get_metadata_value("Title") == "../(a) \\ [i]"
    assert saved_object("table")[0]["ContainedObjects"][0]["Nickname"] == '=1+1,"(b)../x\\ #panic()'
    assert Path("table/a-b.json").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"out/cop.png": "mine"}, "out: this folder holds"),
        ({"out": "mine"}, "out: this is a file"),
        ({"out/.deadend-cards": '["../mine"]', "mine": "mine"}, "out: this folder holds"),
        ({"out/.deadend-tabletop": '["README.txt"]', "out/README.txt": "another kind"}, "out: this folder holds"),
    ],
)
def test_a_folder_that_it_did_not_make_is_left_as_it_is(run, files, cause):
    for name, text in files.items():
        write(text, f"here/{name}")
    outcome = run("deck", "images", "classic", "here/out")
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert files_in(Path("here")) == {name: text.encode() for name, text in files.items()}


def test_a_second_export_replaces_its_own_files_and_never_the_users(run):
    made(run, write([TABLE[0], *LEAST, ROWS[1]]), "out")
    write("mine", "out/backs/notes.txt")
    write("mine", "out/jeep.png")
    write("a killed export's", "out/.deadend-unfinished/cop.png")
    made(run, write([TABLE[0], *LEAST]), "out")
    after = files_in(Path("out"))
    assert (after["backs/notes.txt"], after["jeep.png"], "axe.png" in after) == (b"mine", b"mine", False)
    assert {name for name in after if name.startswith(".")} == {".deadend-cards", ".deadend-cards.sha256"}
    outcome = run("deck", "images", write([TABLE[0], *LEAST[:2], ["jeep", *LEAST[2][1:]]]), "out")
    assert (outcome.status, "jeep.png: this file is not from an earlier export" in outcome.err) == (2, True)
    assert files_in(Path("out")) == after


def test_a_retouched_image_is_not_written_over(run):
    made(run, deck := write([TABLE[0], *LEAST]), "out")
    write("retouched", "out/backs/main.png")
    before, outcome = files_in(Path("out")), run("deck", "images", deck, "out")
    assert (outcome.status, "main.png: this file has been changed" in outcome.err) == (2, True)
    assert files_in(Path("out")) == before


def test_ctrl_c_leaves_the_earlier_export_whole_and_no_new_folder(run, monkeypatch):
    deck, heard = load_deck(write([TABLE[0], *LEAST])), []
    export_images(deck, Path("out"), "cards", "en", "", lambda *count: heard.append(count))
    assert heard == [(n, 7) for n in range(8)]
    before = files_in(Path("out"))

    def interrupt(_, drawn, total):
        if drawn == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr("deadend.cli.terminal.lab.Meter.__call__", interrupt)
    assert [run("deck", "images", "small.csv", folder, "--lang", "es").status for folder in ("out", "new")] == [130] * 2
    assert (files_in(Path("out")), Path("new").exists()) == (before, False)


def test_a_folder_takes_one_export_at_a_time(monkeypatch):
    monkeypatch.setattr("deadend.base.files.disk._LOCK_WAIT_SECONDS", 0)
    order = (load_deck("classic"), Path("out"), "cards", "en", "")
    with pytest.raises(BadInput, match="another export is writing"):
        export_images(*order, lambda *_: export_images(*order, print))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--for", "tabeltop"], "tabletop"),
        (["--address", "https://a.example"], "only an export for Tabletop Simulator"),
        (["--for", "tabletop", "--address", "a.example/x"], "not the web address"),
        (["--for", "tabletop", "--address", "https://a.example/x?dl=1"], "not the web address"),
        (["--for", "tabletop", "--address", "https://" + "a" * 500], "up to 500"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(run, options, cause):
    outcome = run("deck", "images", "classic", "out", *options)
    assert (outcome.status, cause in outcome.err, Path("out").exists()) == (2, True, False)


@pytest.mark.parametrize("purpose", ["print-shop", "tabletop"])
def test_every_file_that_may_show_an_icon_has_its_credit(run, purpose):
    made(run, write([[*TABLE[0], "picture"], [*LEAST[0], "icon:ghost"], *LEAST[1:]]), "out", "--for", purpose)
    files = files_in(Path("out"))
    uncredited = {name for name, data in files.items() if b"game-icons.net" not in data}
    rules = {name for name in files if name.startswith("rules")}
    assert uncredited - {"cards.csv", f".deadend-{purpose}", f".deadend-{purpose}.sha256"} <= rules
    assert all("game-icons.net" in text_of(files[name]) for name in rules)
    assert len(files) > 7
