"""Which file becomes a card's picture, and the warnings about the others."""

import unicodedata
from pathlib import Path

import pytest

from deadend import load_deck
from deadend.base.files.archive import pack
from deadend.decks.art import choose
from tests.decks.pictures.samples import warnings_of
from tests.decks.small import SVG, TABLE, picture, refusal, table, text, write


def saved(files, rows=TABLE, zipped=False, name="small.csv"):
    if zipped:
        return write(pack({name: text(rows).encode(), **files}), "gift.zip")
    for path, data in files.items():
        write(data, path)
    return write(rows, name)


def test_a_card_shows_its_own_picture_or_the_classic_cards_or_its_types():
    write(picture(), "small/Girl.PNG")
    write(SVG, "small/girl.dead.svg")
    deck = load_deck(write())
    assert choose.picture_file(choose.picture_name(deck, "girl")).read_bytes() == picture()
    assert choose.picture_file(choose.picture_name(deck, "girl", dead=True)).read_bytes() == SVG
    assert choose.picture_name(deck, "cop", dead=True) == "classic/cop.dead.svg"
    assert choose.picture_name(deck, "walker").startswith("drawn/zombie.")


def test_a_deck_may_bring_its_backs_and_posters():
    write(SVG, "small/back-main.svg")
    write(picture(), "small/poster-won.png")
    deck = load_deck(write())
    assert (choose.back_bytes(deck, "main"), choose.back_name(deck, "escape")) == (SVG, "types/back-escape.svg")
    assert choose.picture_file(choose.poster_name(deck, "won")).read_bytes() == picture()
    assert choose.poster_name(deck, "lost") is None


@pytest.mark.parametrize("pile", ["perk", "horde"])
def test_perks_and_horde_cards_have_the_decks_own_back_or_else_ours(pile):
    assert choose.back_name(load_deck(write()), pile) == f"types/back-{pile}.svg"
    write(SVG, f"small/back-{pile}.svg")
    assert choose.back_bytes(load_deck(write()), pile) == SVG


@pytest.mark.parametrize("name", ["own/../decks/a.csv", "classic/../classic.csv", "own/", "/classic/cop.svg"])
def test_only_a_pictures_name_leads_to_a_file(name):
    assert choose.picture_file(name) is None


def test_a_deck_cannot_name_a_file_outside_its_folder(tmp_path):
    write(picture(), "private.png")
    Path("gift").mkdir()
    Path("gift/link.png").symlink_to(tmp_path / "private.png")
    for named in ("../private.png", "..\\private.png", str(tmp_path / "private.png"), "C:\\a.png", "link.png"):
        assert "outside the deck's folder" in refusal(write(table(cop={"picture": named}), "gift/deck.csv"))


def test_a_zip_is_never_unpacked_to_the_disk_and_sees_nothing_beside_it(run, tmp_path):
    write(picture(), "gift/private.png")
    files = {"deck.csv": text(table(cop={"picture": "private.png"})).encode(), "../escaped.svg": SVG}
    assert run("deck", "import", write(pack(files), "gift/a.zip")).status == 0
    assert load_deck("a").theme == {}
    assert list(tmp_path.rglob("escaped*")) == []


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("file", "cell"),
    [
        ("SMALL/Cop.PNG", ""),
        ("art/One.PNG", "Art\\one.png"),
        (unicodedata.normalize("NFD", "Ilustración/héroe.png"), "ilustración/HÉROE.png"),
        ("héroe.png", unicodedata.normalize("NFD", "./héroe.png")),
    ],
)
def test_names_match_whatever_their_letter_case_or_unicode_form(file, cell, zipped):
    deck = load_deck(saved({file: picture()}, table(cop={"picture": cell}), zipped))
    assert (choose.picture_bytes(deck, "cop"), warnings_of(deck)) == (picture(), [])


def test_an_exact_name_comes_before_one_in_another_case():
    files = {"art/A.png": picture(colour="blue"), "art/a.png": picture()}
    deck = load_deck(saved(files, table(cop={"picture": "art/a.png"}, girl={"picture": "art/A.png"}), zipped=True))
    assert [choose.picture_bytes(deck, card) for card in ("girl", "cop")] == list(files.values())


@pytest.mark.parametrize(
    "files", [["deck/cop.png", "old/cop.png"], ["art/cop.png", "__MACOSX/art/._cop.png"], ["cop.png"]]
)
def test_a_zip_keeps_its_pictures_when_its_table_is_renamed(files):
    files = {path: picture(colour="blue" if number else "red") for number, path in enumerate(files)}
    assert choose.picture_bytes(load_deck(saved(files, zipped=True, name="wolves.csv")), "cop") == picture()


@pytest.mark.parametrize(
    ("files", "cells", "warning"),
    [
        ({"deck/cop.png": picture()}, {}, "deck/: the pictures in this folder are not used. If they are this deck's, "),
        ({"small/cop.png": picture()[:40]}, {}, "small/cop.png: the picture is damaged or cut short. It is not shown"),
        ({"a.svg": SVG[:-3]}, {"picture": "a.svg"}, "row 2, a.svg: the file is damaged or cut short"),
        ({"a.gif": picture("GIF")}, {"picture": "a.gif"}, "“a.gif” is not used. Save it as PNG"),
        ({}, {"picture": "a.png"}, "there is no picture file “a.png”"),
        ({"a.png": picture()}, {"Scan 2": "a.PNG"}, "column Scan 2: this column names picture files, such as “a.PNG”"),
    ],
)
def test_a_picture_that_is_not_used_is_named_and_the_deck_still_loads(files, cells, warning):
    deck = load_deck(saved(files, table(cop=cells)))
    (said,) = warnings_of(deck)
    assert warning in said
    assert choose.picture_name(deck, "cop") == "classic/cop.svg"


def test_a_zips_pictures_in_folders_that_nothing_names_are_warned_of():
    deck = load_deck(saved({"a/cop.png": picture(), "b/girl.png": picture()}, zipped=True))
    assert [said.partition(":")[0] for said in warnings_of(deck)] == ["a/", "b/"]


def test_the_pictures_limit_counts_what_is_stored(monkeypatch):
    monkeypatch.setattr("deadend.decks.limits.BUNDLE_MB", 1)
    assert load_deck(saved({"small/cop.png": picture() + bytes(2**21)})).theme["pictures"]
    heavy = SVG.replace(b"</svg>", b" " * 2**20 + b"</svg>")
    assert "add up to more than 1 MB" in refusal(saved({"small/axe.svg": heavy}))
