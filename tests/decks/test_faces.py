"""Cards without pictures: their drawn faces, icons and colours."""

import hashlib
import io
import json
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from deadend.decks.art import choose, icons
from deadend.decks.art.credit import credits, drawn_names
from deadend.decks.art.drawing import STYLES, Drawing, draw, drawing_called
from deadend.decks.art.faces import initials
from deadend.decks.art.matching import lexicon, search
from deadend.decks.checks import deck_from_json
from deadend.decks.formats.read import deck_from_bytes, deck_from_text
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library import list_decks, load_deck
from deadend.decks.library.earlier import content_hash
from deadend.decks.lint.warnings import lint
from deadend.view.deck_changes import changes
from deadend.web.render import poster
from deadend.words.catalogue import Words

FANTASY = Path(__file__).parents[1] / "samples" / "fantasy.csv"
HEADER = "name,type,count,value,ability,id,picture,picture_dead"
NEEDED = [
    "Ida,character,1,5",
    "Jo,character,1,4",
    "Grue,zombie,3,2",
    "Raft,escape,1",
    *(f"Qwfp {n},location,1,3" for n in range(4)),
]


def deck_of(*rows):
    return deck_from_text("\n".join([HEADER, *rows, *NEEDED]), "plain")


def drawn(deck, card_id, dead=False):
    return drawing_called(choose.picture_name(deck, card_id, dead))


def warnings(deck):
    return [Words("en").say(warning.cause) for warning in lint(deck)]


def test_every_card_of_a_fantasy_deck_has_an_icon_of_its_own_and_nothing_of_ours():
    deck = load_deck(FANTASY)
    shown = {card["id"]: drawn(deck, card["id"]).icon for card in deck.cards}
    assert len(set(filter(None, shown.values()))) == len(deck.cards)
    assert (shown["dragon"], shown["raider"], shown["sword"]) == ("dragon-head", "goblin", "broadsword")
    assert drawn(deck, "knight", dead=True)[::6] == ("fallen", shown["knight"])
    others = [choose.back_name(deck, "main"), choose.picture_name(deck, "twist_pack"), poster(deck, "lost")]
    assert all("drawn/" in name for name in others)


@pytest.mark.parametrize(
    ("row", "icon"),
    [
        ("Brujas,zombie,1,1", "witch-face"),
        ("Cangrejo gigante,zombie,1,1", "crab"),
        ("Cueva del dragón,location,1,1", "cave-entrance"),
        ("Capitana Inés,character,1,1", "captain-hat-profile"),
        ("Old Trebuchet,weapon,1,1", "trebuchet"),
        ("Mina,character,1,1", ""),
    ],
)
def test_a_name_in_either_language_finds_its_icon(row, icon):
    deck = deck_of(row)
    assert drawn(deck, deck.cards[0]["id"]).icon == icon


def test_names_that_suggest_nothing_still_give_faces_that_differ():
    deck = deck_of(*(f"{name},character,1,2" for name in ("Rui", "Zoë", "李明", "Ольга", "<&>")))
    heroes = [card["id"] for card in deck.cards if card["type"] == "character"]
    assert len({choose.picture_bytes(deck, hero, dead) for hero in heroes for dead in (False, True)}) == 14
    assert [initials(name) for name in ("El Ñu de Oro", "Sector 12", "李明", "???")] == ["NO", "12", "", ""]


def test_our_decks_have_nothing_drawn_and_a_deck_of_our_zombies_keeps_borrowing():
    assert [name for name in list_decks() if drawn_names(load_deck(name))] == []
    deck = deck_of("Shambler,zombie,3,2", "Axe,weapon,1,2")
    assert (choose.picture_name(deck, "axe"), choose.back_name(deck, "main")) == (
        "classic/axe.svg",
        "types/back-main.svg",
    )
    assert drawn(deck, "ida")
    assert drawn(deck_of("Axe,weapon,1,2"), "axe").icon == "battle-axe"


@pytest.mark.parametrize("form", ["csv", "xlsx", "zip", "record"])
def test_icons_and_colours_are_kept_in_every_format(form):
    rows = ["Bo,character,1,2,,,Icono: Wolf head,icon:ghost", "azul,word,,,,color-héroes", "anchor,word,,,,emblem"]
    deck = deck_of(*rows)
    if form == "record":
        back = deck_from_json("plain", deck.as_json()["deck"], deck.as_json()["theme"])
    else:
        back = deck_from_bytes(deck_bytes(deck, form), f"plain.{form}")
    assert (drawn(back, "bo")[1::5], drawn(back, "bo", True).icon) == (("#3a6fc4", "wolf-head"), "ghost")
    assert drawing_called(choose.back_name(back, "main")).icon == "anchor"
    assert (warnings(deck), back.version) == ([], deck_of("Bo,character,1,2").version)


def test_a_changed_icon_or_colour_is_a_change_to_the_deck():
    old, new = deck_of("Bo,character,1,2"), deck_of("Bo,character,1,2,,,icon:ghost", "red,word,,,,colour-places")
    assert content_hash(old) != content_hash(deck_of("Bo,character,1,2,,,icon:ghost"))
    assert ["Bo" in line or "colours" in line for line in changes(Words("en"), old, new)] == [True, True]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Bo,character,1,2,,,icon:dragon-haed", "no icon called “dragon-haed”. Did you mean “dragon-head”?"),
        ("Bo,character,1,2,,,icono:espada", "Did you mean “broadsword”?"),
        ("Bo,character,1,2,,,icon:wizzard", "Did you mean “wizard-face”?"),
        ("Bo,character,1,2,,,ghost", "For an icon, write “icon:ghost”."),
        ("purpel,word,,,,colour-danger", "Did you mean “purple”?"),
        ("ancor,word,,,,emblem", "Did you mean “anchor”?"),
    ],
)
def test_a_wrong_icon_or_colour_is_a_warning_with_a_suggestion(row, said):
    (warning,) = warnings(deck := deck_of(row))
    assert said in warning
    assert all(map(choose.picture_content, drawn_names(deck)))


def test_the_icons_are_credited_only_where_there_are_some():
    assert "CC BY 3.0" in credits(load_deck(FANTASY), Words("es"))[0]
    assert credits(load_deck("classic"), Words("en")) == []
    packed = zipfile.ZipFile(io.BytesIO(deck_bytes(deck_of("Bo,character,1,2,,,icon:ghost"), "zip")))
    assert b"game-icons.net" in packed.read("CREDITS.txt")


def test_the_lexicon_names_only_real_icons_and_search_knows_both_languages():
    assert {icon for group in lexicon().values() for found in group.values() for icon in found} <= icons.icon_names()
    assert (search("Dragón")[0], "tesla-coil" in search("coil tes")) == ("dragon-head", True)


@pytest.mark.parametrize("colour", ["#000000", "#ffffff"])
def test_every_style_is_well_formed_in_any_colour(colour):
    for it in (Drawing(style, colour, colour, 9, 479, "Q7", icon) for style in STYLES for icon in ("", "ghost")):
        assert drawing_called(it.name) == it
        assert ElementTree.fromstring(draw(it)).get("viewBox")
    assert drawing_called('drawn/zombie.000000000000_0_0_"_.svg') is None


def test_the_icons_are_fetched_once_and_checked_and_a_deck_does_without_them(tmp_path, monkeypatch):
    source, data = tmp_path / "icons.json", json.dumps({"icons": {}}).encode()
    for name, value in {"PATH": tmp_path, "DEADEND_CACHE": tmp_path, "DEADEND_ICONS_URL": source.as_uri()}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(icons, "SHA256", {"icons.json": hashlib.sha256(data).hexdigest()})
    assert icons.fetch() is None
    source.write_bytes(b"other")
    assert icons.fetch() is None
    source.write_bytes(data)
    assert icons.fetch() == data
    source.unlink()
    assert icons.fetch() == data

    monkeypatch.setattr(icons, "_shapes", dict)
    deck = deck_of("Dragon,zombie,1,2,,,icon:ghost")
    assert drawn(deck, "dragon")[5:] == ("D", "")
    assert "could not be downloaded" in warnings(deck)[0]
