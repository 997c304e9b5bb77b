"""Ways to fill a box and to read My box's page, as an owner's browser does."""

import re

from deadend.play.referee import learned_box
from tests.web.played import SCRIPTED, text


def post(client, address, **fields):
    return client.post(address, data=fields, headers=SCRIPTED)


def set_card(client, card="", deck="any", **cells):
    """Returns the error, if there is one."""
    return post(client, "/box/card", deck=deck, card=card, **cells).json().get("error")


def fill(client, zombie=3):
    for card_type, value, count in [("zombie", zombie, 9), ("weapon", 2, 2), ("character", 1, 2), ("location", 3, 8)]:
        assert not set_card(client, type=card_type, value=value, count=count)
    assert not set_card(client, "survivalist", value=2, amount=3)
    assert not set_card(client, "forest", value=4)
    assert not set_card(client, "infection", count=2)


def cards_on(html):
    """Returns the text of each card that the page shows as seen."""
    return [text(it) for it in re.findall(r'(?s)class="box-card"[^>]*>(.*?)</li>', html)]


def link_of(client, deck="any"):
    return "https://example.org/#/" + re.search('data-route="(.*?)"', client.get(f"/box?deck={deck}").text)[1]


def take(client, page):
    return client.post("/box/take", data={"link": re.search('name="link" value="(.*?)"', page.text)[1]})


def stored():
    return learned_box.as_json(learned_box.load())
