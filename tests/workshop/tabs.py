"""Uses the editor as its page does, through the server alone."""

import html
import re
import time

import pytest

from deadend import load_deck

SCRIPT = {"X-Deadend": "1"}


class Tab:
    """An open editor, which knows the deck as it last saw it."""

    def __init__(self, client, name="small"):
        self.client, self.base = client, f"/decks/{name}"
        self.show()

    def show(self, **where):
        return self.take(self.client.get(self.base, params=where, headers=SCRIPT))

    def take(self, response):
        answer = response.json()
        self.token, self.html = answer.get("token", getattr(self, "token", "")), answer.get("html", "")
        return answer

    def do(self, action, card="", value="", **more):
        form = {"do": action, "card": card, "value": value, "token": self.token, **more}
        return self.take(self.client.post(f"{self.base}/edit", data=form, headers=SCRIPT))

    def set(self, card, field, value, **more):
        return self.do("set", card, value, field=field, **({} if card else {"part": "words"}), **more)

    def upload(self, key, data):
        form = {"do": "picture", "value": key, "file": "mine.png", "token": self.token}
        return self.take(self.client.post(f"{self.base}/picture", params=form, content=data, headers=SCRIPT))

    def beside(self, field):
        found = re.search(rf'id="r-{re.escape(field.replace(":", "%3A"))}"[^>]*>(.*?)</div>', self.html, re.DOTALL)
        return html.unescape(re.sub("<.*?>", "", found[1])).strip()

    def win_rate(self, game=""):
        address = f"{self.base}/win-rate?game={game}"
        return patiently(lambda: self.client.get(address, headers=SCRIPT).json().get("html"))


def patiently(ask):
    for _ in range(1200):
        if answer := ask():
            return answer
        time.sleep(0.1)
    pytest.fail("no answer came")


def row(card_id):
    return load_deck("small").row(card_id)


def offered(client, data, file, **more):
    """Returns the text of the dialog that answers an import, and the addresses of its buttons."""
    dialog = client.post("/decks", params={"file": file, **more}, content=data, headers=SCRIPT).json()["dialog"]
    addresses = [f"/{html.unescape(address)}" for address in re.findall('data-import-to="(.*?)"', dialog)]
    return " ".join(html.unescape(re.sub("<.*?>", " ", dialog)).split()), addresses
