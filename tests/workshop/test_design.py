"""A deck's own rules, tuning it, and picking its pictures from ours."""

import html
import multiprocessing
import re

import pytest

from deadend import load_deck
from deadend.decks.art.ours import our_pictures
from deadend.decks.pictures.store import add_picture
from deadend.lab.balance import Balance
from deadend.lab.contender import Contender
from deadend.lab.quick_rate import quick_rate
from deadend.workshop.editor import tuning
from deadend.workshop.editor.win_rates import WinRates
from tests.decks import small
from tests.workshop.tabs import SCRIPT, Tab, offered, patiently

GAMES = 20


def set_rule(tab, key, value):
    return tab.do("set", "", value, field=f"rule.{key}", part="rules")


def test_rules_are_set_unset_and_undone(tab):
    for key, value in {"levels": "3", "difficulty": "survival", "choose.die": "on", "choose.hero": "on"}.items():
        assert set_rule(tab, key, value)["game"] == "deck"
    rules = {"difficulty": "survival", "levels": 3, "choose": ["hero", "die"]}
    assert load_deck("small").theme["rules"] == rules
    assert "these rules need 8, and the deck has 4" in tab.html
    assert "these rules need 8" in tab.win_rate()
    assert "from 1 to 20" in set_rule(tab, "levels", "0")["error"]
    tab.do("clear-rules")
    assert not load_deck("small").has_rules
    tab.do("undo")
    assert load_deck("small").theme["rules"] == rules
    for key in ("levels", "difficulty", "choose.die", "choose.hero"):
        set_rule(tab, key, "")
    assert load_deck("small").theme == {}


def test_a_rule_that_is_zero_or_no_is_kept(tab):
    for key, value in {"difficulty": "survival", "stand": "0", "zombies_return": "false"}.items():
        set_rule(tab, key, value)
    assert (load_deck("small").rules.stand, load_deck("small").rules.zombies_return) == (0, False)
    assert re.findall('value="([^"]+)" selected', tab.html) == ["survival", "false", "0"]


def test_an_update_says_that_it_changes_the_rules(file, client):
    told, _ = offered(client, small.text(small.table(small.rule("levels", "3"))), "small.csv")
    assert "Its rules change: Levels: 3." in told


@pytest.mark.slow
def test_the_win_rate_is_under_the_decks_rules_and_a_new_rule_is_a_change(client, file):
    small.write(small.table(walker={"value": "4"}), str(file))
    client.app.state.open_decks.win_rates = WinRates(GAMES)
    tab, before = Tab(client), load_deck("small")
    set_rule(tab, "levels", "1")
    now, was = (quick_rate(deck, None, deck.rules, GAMES)["win_rate"] for deck in (load_deck("small"), before))
    assert now > was
    assert f"<b>{now:.1%}</b>" in tab.win_rate("deck")
    assert f"+{100 * (now - was):.1f}</b>" in tab.win_rate("deck")
    assert f"<b>{was:.1%}</b>" in tab.win_rate("book")
    assert "Last change" not in tab.win_rate("book")


def tune(tab, target="50", effort="quick"):
    return tab.do("tune", part="tune", target=target, game="deck", effort=effort)


@pytest.mark.slow
def test_tuning_proposes_what_balance_does_for_the_deck_as_it_was_and_one_undo_takes_it_back(client, file, monkeypatch):
    monkeypatch.setitem(tuning.EFFORTS, "quick", GAMES)
    small.write(small.table(small.rule("levels", "1"), walker={"value": "4"}), str(file))
    tab, before = Tab(client), load_deck("small")
    tune(tab, "95")
    study = Balance(Contender(before, before.rules), GAMES, 1)
    study.aim_at(0.95)
    patiently(lambda: not client.get("/decks/small/tuning", headers=SCRIPT).json())
    assert load_deck("small").cards == before.cards != study.proposed.cards
    tab.set("axe", "count", "9")
    assert "no longer applies" in tab.do("accept-tuning")["error"]
    tab.do("undo")
    assert f"<b>{study.proposal['after']['win_rate']:.1%}</b>" in tab.show(part="tune")["html"]
    assert "changes are made" in tab.do("accept-tuning", part="tune")["html"]
    assert load_deck("small").cards == study.proposed.cards
    assert "Accept the changes" in tab.do("undo", part="tune")["html"]
    assert load_deck("small").cards == before.cards


@pytest.mark.slow
def test_a_tuned_rule_becomes_the_decks_own_and_one_undo_takes_it_back(client, file, monkeypatch):
    monkeypatch.setitem(tuning.EFFORTS, "quick", GAMES)
    small.write(small.table(small.rule("levels", "1"), small.rule("stand", "60")), str(file))
    tab = Tab(client)
    tune(tab)
    patiently(lambda: not client.get("/decks/small/tuning", headers=SCRIPT).json())
    (stand,) = re.findall(r"<b>60 → (\d+)</b>", tab.show(part="tune")["html"])
    assert "changes are made" in tab.do("accept-tuning", part="tune")["html"]
    assert load_deck("small").theme["rules"] == {"levels": 1, "stand": int(stand)}
    assert "Accept the changes" in tab.do("undo", part="tune")["html"]
    assert load_deck("small").rules.stand == 60


@pytest.mark.slow
def test_one_deck_is_tuned_at_a_time_and_stopping_ends_its_process(tab, client):
    client.post("/decks/small/copy", data={"title": "other"})
    others = set(multiprocessing.active_children())
    assert "Measuring cards" in tune(tab, effort="thorough")["html"]
    (process,) = set(multiprocessing.active_children()) - others
    assert "small is being tuned" in tune(Tab(client, "other"))["error"]
    assert "Find changes" in tab.do("drop-tuning", part="tune")["html"]
    patiently(lambda: not process.is_alive())


def test_tuning_is_refused_with_its_reason(tab, client):
    assert "from 1 to 99" in tune(tab, "100")["error"]
    assert "included deck" in tune(Tab(client, "classic"))["error"]
    set_rule(tab, "scout", "2")
    assert "Too few locations" in tune(tab)["error"]


def offered_pictures(client, key):
    dialog = client.get("/decks/small/our-pictures", params={"field": key}, headers=SCRIPT).json()["dialog"]
    return {
        html.unescape(label): name for name, label in re.findall('src="art/(?!drawn)(.*?)".*?>(.*?)<', dialog)[::-1]
    }


@pytest.mark.slow
def test_a_picked_character_brings_its_fallen_picture_but_spares_the_designers(tab, client):
    def pictures():
        return [load_deck("small").theme["pictures"].get(key) for key in ("cop", "cop.dead")]

    names = offered_pictures(client, "cop")
    miner = our_pictures()[names["Miner"]]
    assert client.get(f"/art/{miner.name}").status_code == 200
    for label in ("Priest", "Miner"):
        tab.do("pick-picture", "cop", names[label], field="cop")
    assert pictures() == [add_picture(miner.read(fallen)) for fallen in (False, True)]
    tab.upload("cop.dead", small.picture())
    tab.do("pick-picture", "cop", names["Priest"], field="cop")
    assert pictures()[1] == add_picture(small.picture())
    assert "error" in tab.do("pick-picture", "cop", "../classic.csv", field="cop")


@pytest.mark.slow
def test_a_back_is_picked_among_backs(tab, client):
    names = offered_pictures(client, "back-main")
    assert {our_pictures()[name].group for name in names.values()} == {"back"}
    tab.do("pick-picture", "", names["Mutiny on the Moon: Main deck"], field="back-main")
    assert load_deck("small").theme["pictures"] == {"back-main": load_deck("moonbase").theme["pictures"]["back-main"]}


def test_the_backs_and_the_posters_are_each_under_their_own_heading(tab, client):
    page = client.get("/decks/small", params={"part": "pictures"}).text
    groups = page.partition("<h3>Backs</h3>")[2].split("<h3>Posters</h3>")
    backs, posters = (set(re.findall(r'[="]((?:back|poster)-[a-z]+)"', group)) for group in groups)
    assert backs == {f"back-{pile}" for pile in ("main", "location", "escape", "perk", "horde")}
    assert posters == {f"poster-{which}" for which in ("cover", "won", "lost", "stand", "finale")}
