"""The step that pictures pass through as they enter, and the store that keeps them."""

import base64
import hashlib
import io
import json
import random
import shutil
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.base.files.archive import pack, unpack
from deadend.decks import library
from deadend.decks.art import choose
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library.draft_files import read_deck
from deadend.decks.pictures.store import add_picture, former_names, stored_bytes
from deadend.printing.pdf import deck_pdf
from tests.decks.pictures.samples import SECRET, photo, prepared, warnings_of
from tests.decks.small import SVG, picture, text, write

HEIC = (Path(__file__).parent / "sideways.heic").read_bytes()  # the photo below, written by pillow-heif


def opened(data):
    return Image.open(io.BytesIO(data))


def encoded(image, form="PNG", **options):
    image.save(data := io.BytesIO(), form, **options)
    return data.getvalue()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_sideways_photo_is_stored_upright_and_without_its_position(form):
    data = HEIC if form == "HEIF" else photo(form, (64, 32), orientation=6)
    stored = prepared(data)
    image = opened(stored)
    assert (image.size, dict(image.getexif())) == ((32, 64), {})
    assert image.getpixel((16, 8)) == pytest.approx((255, 0, 0), abs=12)
    assert (SECRET in data, SECRET in stored) == (True, False)


def test_no_other_kind_of_metadata_stays():
    notes, small = PngImagePlugin.PngInfo(), Image.new("RGB", (8, 8))
    notes.add(b"prVt", SECRET, after_idat=True)
    for data in (
        encoded(small, pnginfo=notes),
        encoded(small, "JPEG", comment=SECRET),
        picture() + SECRET,
        picture("JPEG") + photo(),  # as phones append a second picture
    ):
        assert (SECRET in data, SECRET in prepared(data)) == (True, False)


@pytest.mark.parametrize(("size", "stored"), [((1200, 900), (1067, 800)), ((8000, 20), (4000, 10)), ((9, 7), (9, 7))])
def test_a_picture_is_scaled_down_to_what_a_card_can_show_and_only_once(size, stored, home):
    data = prepared(photo(size=size))
    assert opened(data).size == stored
    shutil.rmtree(home)
    assert prepared(data) == data


def test_transparency_and_flat_art_stay_png_and_a_painting_becomes_jpeg():
    palette = Image.new("P", (801, 801))
    assert opened(prepared(encoded(palette, transparency=0))).getpixel((0, 0))[3] == 0
    assert opened(prepared(encoded(palette))).format == "PNG"
    painting = Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(3 * 400 * 400))
    assert opened(prepared(encoded(painting, dpi=(300, 300)))).format == "JPEG"


def test_colours_look_the_same_without_their_profile_or_depth():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    for data, colour in (
        (encoded(Image.new("RGB", (8, 8), "blue"), icc_profile=swapped), (255, 0, 0)),
        (encoded(Image.new("RGB", (8, 8), "blue"), icc_profile=b"damaged"), (0, 0, 255)),
        (encoded(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG"), (255, 0, 0)),
        (encoded(Image.new("I;16", (8, 8), 128 * 257)), (128, 128, 128)),
    ):
        assert opened(prepared(data)).getpixel((4, 4)) == pytest.approx(colour, abs=3)


def test_a_picture_past_the_limits_is_refused(monkeypatch):
    header = b"IHDR" + (9000).to_bytes(4) * 2 + picture()[24:29]
    with pytest.raises(BadInput, match="more than 64 million pixels"):
        add_picture(picture()[:12] + header + zlib.crc32(header).to_bytes(4) + picture()[33:])
    monkeypatch.setattr("deadend.decks.limits.PICTURE_MB", 1)
    with pytest.raises(BadInput, match="larger than the limit of 1 MB"):
        add_picture(picture() + bytes(2**20))


def test_the_original_is_left_alone_and_is_not_decoded_again_until_it_changes(monkeypatch):
    original = Path(write(photo() + bytes(2**20), "small/cop.jpg"))
    first = load_deck(write()).theme
    with monkeypatch.context() as patch:
        patch.delattr(Image, "open")
        assert load_deck(write()).theme == first
    assert original.read_bytes() == photo() + bytes(2**20)
    original.write_bytes(photo(orientation=6) + bytes(2**20))
    assert load_deck(write()).theme != first


@pytest.mark.parametrize("folder", ["pictures", "picture-index"])
def test_a_file_that_was_cut_short_is_made_again_from_the_original(folder, home):
    write(photo(), "small/cop.jpg")
    write(SVG, "small/axe.svg")
    whole = deck_bytes(load_deck(write()), "zip")
    for path in (home / folder).iterdir():
        path.write_bytes(path.read_bytes()[:30])
    assert deck_bytes(load_deck(write()), "zip") == whole


def test_a_stored_picture_that_is_damaged_and_has_no_original_is_named_and_not_used(home):
    write(picture(), "small/cop.png")
    deck = load_deck(write())
    (home / "pictures" / deck.theme["pictures"]["cop"]).write_bytes(picture()[:30])
    assert choose.picture_name(deck, "cop").startswith("drawn/character.")
    assert "the picture for “Police Officer” is not on this computer, or is damaged" in warnings_of(deck)[0]


def test_with_a_home_that_cannot_be_written_pictures_can_still_be_exported(home):
    home.write_text("a file")
    assert opened(prepared(photo())).size == (40, 20)


def as_released(data, suffix):
    """Stores a picture as the first release did, and returns its name."""
    name = hashlib.sha256(data).hexdigest()[:24] + suffix
    write(data, f"home/pictures/{name}")
    return name


def test_a_photo_that_the_release_stored_opens_by_its_old_name_and_leaks_nothing():
    inside = f'<image href="data:image/jpeg;base64,{base64.b64encode(photo()).decode()}" /></svg>'
    drawing = SVG.replace(b"</svg>", inside.encode())
    names = {"cop": as_released(photo(), ".jpg"), "axe": as_released(drawing, ".svg")}
    write(photo(), "small/cop.jpg")
    write(b"<!-- placed by hand -->" + drawing, "small/axe.svg")
    cards = load_deck(write(name="bare.csv")).cards
    of_a_save = load_deck(write(json.dumps({"cards": cards, "theme": {"pictures": names}}), "save.json"))
    files = unpack(deck_bytes(of_a_save, "zip"), 1)
    shared = [*files.values(), deck_pdf(of_a_save, "en"), choose.picture_file(f"own/{names['cop']}").read_bytes()]
    assert len(files) == 3
    assert [data for data in shared if SECRET in data or base64.b64encode(photo()) in data] == []
    renamed = load_deck(write()).theme["pictures"]
    assert {key: former_names()[name] for key, name in renamed.items()} == names


def test_an_old_picture_is_migrated_once(monkeypatch):
    name = as_released(photo(), ".jpg")
    migrated = stored_bytes(name)
    monkeypatch.delattr(Image, "open")
    assert stored_bytes(name) == migrated != photo()


@pytest.mark.parametrize("writable", [True, False])
def test_the_first_releases_deck_shows_its_pictures_and_its_draft_goes_on(home, monkeypatch, writable):
    def refuse(*_):
        raise PermissionError

    shutil.copytree(Path(__file__).parents[2] / "release" / "home", home, dirs_exist_ok=True)
    if not writable:
        monkeypatch.setattr("deadend.decks.pictures.store.write_atomically", refuse)
        (home / "picture-index").write_text("a file")
    found = read_deck("wolves")
    assert (found.unfinished, found.hold) == (True, "")
    for card_id in ("pilot", "cheerleader", "axe"):
        assert choose.picture_file(choose.picture_name(found.deck, card_id)).parent == home / "pictures"


def test_a_save_of_the_release_finds_its_photo_on_a_computer_that_imports_the_original(home):
    name = as_released(photo(), ".jpg")
    shutil.rmtree(home)
    assert prepared(photo()) == stored_bytes(name)


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(
    ("form", "options"),
    [
        ("JPEG", {"comment": SECRET}),
        ("JPEG", {"progressive": True}),
        ("PNG", {}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
    ],
)
def test_without_pillow_a_picture_keeps_its_pixels_and_its_way_up_and_nothing_else(
    monkeypatch, form, options, orientation
):
    data = photo(form, orientation=orientation, xmp=SECRET, **options) + SECRET
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "PIL", None)
        patch.setattr("deadend.decks.pictures.raster._is_installed", lambda module: False)
        stored = prepared(data)
        assert prepared(stored) == stored
        with pytest.raises(BadInput, match="damaged"):
            add_picture(data[: len(data) // 2])
    assert SECRET not in stored
    assert dict(opened(stored).getexif()) == ({0x0112: 6} if orientation == 6 else {})
    assert opened(stored).tobytes() == opened(data).tobytes()
    assert opened(prepared(data)).size == ((20, 40) if orientation == 6 else (40, 20))  # Pillow has come since


def test_in_a_browser_a_zips_webp_picture_is_shown_and_survives_being_kept(monkeypatch):
    write(pack({"deck.csv": text().encode(), "deck/cop.webp": photo("WEBP")}), "mine.zip")
    monkeypatch.setattr("deadend.decks.pictures.raster.IN_BROWSER", True)
    deck = library.add_deck(load_deck("mine.zip"), "mine")
    assert opened(choose.picture_bytes(deck, "cop")).format == "WEBP"
    assert list(unpack(deck_bytes(deck, "zip"), 1)) == ["deck.csv", "deck/cop.webp"]


def test_a_drawing_loses_what_its_editor_noted_in_it():
    noted = b"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape"
        viewBox="0 0 9 9" i:export-filename="$" content="$"><!-- $ --><title>$</title><metadata>$</metadata>
        <style>/* $ */</style><circle r="4" data-name="$" aria-label="$" /></svg>"""
    stored = prepared(noted.replace(b"$", SECRET))
    assert (SECRET in stored, b'<circle r="4"' in stored) == (False, True)


def test_without_its_library_a_heic_photo_is_named_and_the_deck_still_loads(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    write(HEIC, "small/cop.HEIC")
    assert "small/cop.HEIC: HEIC pictures cannot be read here" in warnings_of(load_deck(write()))[0]
