"""A backup's learned box meets the one that is here."""

import pytest

from deadend.play import backup
from deadend.play.my_box import editing, shelf
from deadend.play.referee import any_deck, learned_box, picked_abilities
from deadend.play.restoring import restore
from deadend.view import my_box
from tests.my_box.boxes import stored
from tests.web.played import text


@pytest.fixture
def device(monkeypatch, tmp_path):
    """Turns to a device, adds cards to its box as type, number, copies and name, and returns its backup."""

    def use(name, *cards):
        monkeypatch.setenv("DEADEND_HOME", str(tmp_path / name))
        for card in cards:
            editing.set_card("any", "", dict(zip(("type", "value", "count", "name"), card.split(), strict=False)), "en")
        return backup.backup_bytes()

    return use


def cards():
    deck = learned_box.load().deck
    seen = my_box.in_the_box(deck, my_box.entries(deck, "en"))
    return sorted(f"{it.type} {it.value} {it.copies} {it.name}".strip() for it in seen)


def test_a_later_backup_with_more_copies_updates_the_box_and_says_so(client, device):
    earlier = device("phone", "zombie 3 4", "weapon 2 1 Axe")
    editing.set_card("any", "weapon-2", {"count": "3"}, "en")
    later = device("phone", "zombie 3 2", "location 5 2")
    theirs = stored()
    device("laptop")
    restore(earlier)
    assert "My box now also has" in text(client.post("/backup", content=later).text)
    assert (stored(), shelf.put_aside()) == (theirs, [])
    assert [restore(data).box for data in (earlier, later)] == ["", ""]
    assert stored() == theirs


def test_a_box_that_was_complete_is_put_aside_before_a_backup_adds_to_it(device):
    wrong = device("phone", "zombie 3 9")
    device("laptop", "zombie 3 8")
    editing.set_complete("main", True)
    mine = stored()
    assert (restore(wrong).box, cards()) == ("merged", ["zombie 3 9"])
    assert [learned_box.as_json(it.box) for it in shelf.put_aside()] == [mine]


def test_a_card_that_two_devices_named_under_different_ids_is_held_once_and_keeps_its_part_in_abilities(device):
    device("phone", "location 4 1", "location 4 1 Mall", "character 2 1 Ana")
    learned_box.change(lambda deck: picked_abilities.with_ability(deck, "character-2", "at", 2, "location-4-2"))
    phone = device("phone")
    laptop = device("laptop", "location 4 1 MALL", "character 2 1", "character 2 1 Ana")
    for name, other in (("laptop", phone), ("phone", laptop)):
        device(name)
        assert [restore(other).box for _ in range(2)] == ["merged", ""]
        assert [it.lower() for it in cards()] == [
            "character 2 1",
            "character 2 1 ana",
            "location 4 1",
            "location 4 1 mall",
        ]
        deck = learned_box.load().deck
        assert deck.row(any_deck.called(deck, "Ana"))["ability"] == f"+2 at {any_deck.called(deck, 'Mall')}"


def test_a_card_that_one_box_has_named_is_not_counted_again_among_the_others_plain_ones(device):
    named = device("phone", "zombie 3 2 Runner", "zombie 3 4")
    device("laptop", "zombie 3 7")
    restore(named)
    assert cards() == ["zombie 3 2 Runner", "zombie 3 5"]


@pytest.mark.parametrize("card", ["character 5 1 Ana", "weapon 2 1 Ana", "character 2 1 Anna"])
def test_a_box_that_disagrees_about_a_named_card_is_put_aside_and_the_owner_is_told(client, device, card):
    other = device("phone", card)
    device("laptop", "character 2 1 Ana")
    assert "Boxes put aside" in text(client.post("/backup", content=other).text)
    assert (cards(), len(shelf.put_aside()), restore(other).box) == (["character 2 1 Ana"], 1, "")
