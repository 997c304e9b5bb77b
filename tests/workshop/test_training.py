"""Training the expert from the editor."""

import pytest

from deadend import load_deck, train
from deadend.decks import library
from deadend.lab.balance import Balance
from deadend.lab.contender import Contender
from deadend.workshop.editor import training, tuning
from tests.decks import small
from tests.lessons import lesson_for
from tests.workshop.tabs import SCRIPT, Tab, patiently


@pytest.mark.slow
def test_training_shows_progress_stops_goes_on_and_ends_with_a_verdict(client, file, monkeypatch):
    def progress():
        return client.get("/decks/small/tuning", headers=SCRIPT).json().get("html", "")

    small.write(small.table(small.rule("levels", "1")), str(file))
    tab = Tab(client)
    assert 'data-do="stop-training"' in tab.do("train", part="train", game="deck", length="long")["html"]
    patiently(lambda: "winning" in progress())
    assert "is training on the deck small" in tab.do("tune", target="50", effort="quick")["error"]
    tab.do("stop-training", part="train")
    patiently(lambda: not progress())
    assert 'id="go-on"' in tab.show(part="train")["html"]
    monkeypatch.setitem(training.LENGTHS, "long", 0.01)
    tab.do("train", part="train", game="deck", length="long")
    patiently(lambda: not progress())
    page = tab.show(part="train")["html"]
    assert ("fresh deals" in page, 'id="go-on"' in page) == (True, False)
    assert library.lesson_standing(load_deck("small")).state == "in-use"


@pytest.mark.slow
def test_tuning_offers_the_expert_once_it_has_trained_and_then_gives_its_figures(client, file, monkeypatch):
    monkeypatch.setitem(tuning.EXPERTS_EFFORTS, "quick", 4)
    small.write(small.table(small.rule("levels", "1"), walker={"value": "4"}), str(file))
    tab, deck = Tab(client), load_deck("small")
    assert 'name="bot"' not in tab.show(part="tune")["html"]
    train(deck, games=20, seed=1)
    assert 'name="bot" value="expert" checked' in tab.show(part="tune")["html"]
    tab.do("tune", target="50", effort="quick", bot="expert")
    study = Balance(Contender(deck, deck.rules, "expert"), 4, 1)
    study.aim_at(0.5)
    patiently(lambda: not client.get("/decks/small/tuning", headers=SCRIPT).json())
    page = tab.show(part="tune")["html"]
    assert (f"<b>{study.advised['before']['win_rate']:.1%}</b>" in page, "The expert played" in page) == (True, True)


def test_training_is_refused_with_its_reason(tab):
    assert "error" in tab.do("train", game="book", length="for ever")
    assert "Survival" in tab.do("train", game="survival", length="short")["error"]


def test_an_edit_flags_the_lesson_and_undo_clears_that(tab):
    def is_flagged():
        return "flag warning" in tab.html.partition('id="to-train"')[2].partition("</a>")[0]

    library.keep_lesson(load_deck("small"), lesson_for(load_deck("small")))
    tab.set("cop", "value", "9")
    assert is_flagged()
    assert "Some cards have changed" in tab.show(part="train")["html"]
    tab.do("undo")
    assert not is_flagged()


def test_the_editors_zip_and_copy_take_the_lesson_along(tab, client, tmp_path, monkeypatch):
    library.keep_lesson(load_deck("small"), lesson_for(load_deck("small"), games=5))
    client.post("/decks/small/copy", data={"title": "other"})
    assert library.lesson_of(load_deck("other")).games == 5
    data = client.get("/decks/small/export?form=zip").content
    monkeypatch.setenv("DEADEND_HOME", str(tmp_path / "friend"))
    client.post("/decks?file=gift.zip", content=data)
    assert library.lesson_of(load_deck("gift")).games == 5
