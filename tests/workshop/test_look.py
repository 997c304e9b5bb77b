"""Picking icons and colours in the editor."""

import re

from deadend import load_deck
from deadend.decks.look import emblem_of, own_colours
from tests.decks import small
from tests.workshop.tabs import SCRIPT, row


def found(client, typed, field="cop"):
    html = client.get("/decks/small/icons", params={"field": field, "find": typed}, headers=SCRIPT).json()["html"]
    return html, re.findall('value="(.*?)"', html)


def test_icons_are_found_in_either_language_or_guessed(tab, client):
    html, icons = found(client, "bruja")
    assert icons[0] == "witch-face"
    picture = client.get(re.search('src="(.*?)"', html)[1])
    assert (picture.headers["content-type"], b'id="icon"' in picture.content) == ("image/svg+xml", True)
    html, icons = found(client, "wizzard")
    assert ("Did you mean" in html, icons[0]) == (True, "wizard-face")
    assert found(client, "zzqqy")[1] == found(client, "witch", "back-perk")[1] == []
    dialog = client.get("/decks/small/our-pictures?field=cop.dead", headers=SCRIPT).json()["dialog"]
    assert ("game-icons.net" in dialog, "police-officer-head" in dialog) == (True, True)


def test_an_icon_and_a_picture_take_each_others_place(tab):
    tab.upload("cop", small.picture())
    tab.do("pick-icon", "cop", "ghost", field="cop")
    assert (row("cop")["picture"], "cop" in load_deck("small").theme.get("pictures", {})) == ("icon:ghost", False)
    assert "_ghost.svg" in tab.html
    assert "no icon called" in tab.do("pick-icon", "cop", "../x", field="cop")["error"]
    tab.do("remove-picture", "cop", "cop")
    assert "_ghost.svg" not in tab.html
    tab.do("undo", "cop")
    tab.upload("cop", small.picture())
    assert not row("cop").get("picture")


def test_colours_and_the_emblem_are_set_and_reset(tab):
    def look():
        return own_colours(theme := load_deck("small").theme), emblem_of(theme)

    tab.do("set", "", "#102040", field="colour-heroes:en", part="pictures")
    tab.do("pick-icon", "", "anchor", field="back-main", part="pictures")
    assert look() == ({"heroes": "#102040"}, "anchor")
    assert "colour-heroes" not in tab.show(part="words")["html"]
    tab.do("reset-colour", field="colour-heroes:en", part="pictures")
    tab.do("remove-picture", "", "back-main", part="pictures")
    assert look() == ({}, "")
