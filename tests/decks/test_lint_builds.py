"""Warnings of kinds, targets, prices, perks and hordes that can never do anything, or never stop."""

import random

import pytest

from deadend import load_deck
from deadend.decks.checks import cell_of, deck_from_json
from deadend.decks.lint.warnings import lint
from deadend.words.catalogue import LANGUAGES, Words
from tests.decks.small import clean, fantasy, table, write
from tests.strategies import sprinkled
from tests.tiny import card

PERK, HORDE = card("luck", "perk", 0, "+1"), card("mob", "horde", 3)
TAGS = {"cop": "fighter", "girl": "fighter", "howler": "loud", "no": "spell"}


def warnings(abilities, more, rules):
    cards = [it | {"ability": abilities.get(it["id"], it["ability"]), "tags": TAGS.get(it["id"])} for it in clean()]
    cards += [it | {"ability": abilities.get(it["id"], it["ability"]), "name": it["id"]} for it in more]
    found = [it for it in lint(deck_from_json("small", cards, {"rules": rules})) if it.cause.key != "lint.private-tags"]
    assert all(problem.say(Words("es")) != problem.say(Words("en")) for problem in found)
    return [Words("en").say(problem.cause) for problem in found]


@pytest.mark.parametrize(
    ("abilities", "more", "rules", "told"),
    [
        ({"cop": "+1 per perk"}, [], {}, "no card of the deck is of the kind perk"),
        ({"cop": "+1 against horde"}, [], {}, "no card of the deck is of the kind horde"),
        ({"cop": "give cop +1"}, [], {}, "no other card of the kind “cop”"),
        ({"jail": "give loud zombie +1"}, [], {}, "“zombie” takes in all of “loud”"),
        ({"axe": "+1 against fighter"}, [], {}, "“fighter” is never on the other side"),
        ({"jail": "give loud +1 with weapon"}, [], {}, "never on the same side"),
        ({"jail": "give fighter +1 against axe"}, [], {}, "never on the other side"),
        ({"jail": "give walker +1 wielding axe"}, [], {}, "cannot use it. It is for these types: character"),
        ({"jail": "on arrive: kill all fighter"}, [], {}, "only the zombies of a fight"),
        ({"cop": "on win: kill self"}, [], {}, "only the zombies of a fight"),
        ({"boat": "on arrive: kill strongest"}, [], {}, "without last stands"),
        ({"axe": "on draw: infect holder"}, [], {}, "not in play at that moment"),
        ({"cop": "carry +1"}, [], {}, "without supplies"),
        ({"cop": "+1 per supply"}, [], {}, "without supplies"),
        ({"cop": "on camp: pay 1 then heal 1"}, [], {}, "without supplies"),
        ({"cop": "carry +2; on camp: pay 6 then heal 1"}, [], {"supplies": 3}, "carries at most 5"),
        ({"cop": "tries +1"}, [], {}, "without scavenging"),
        ({"cop": "on escape: heal 1"}, [], {"levels": 1}, "one level"),
        ({"jail": "on win: recall 1"}, [], {"group_limit": 1}, "one seat"),
        ({"jail": "on win: perk"}, [], {}, "no perk to offer"),
        ({"jail": "on win: perk then gain luck"}, [PERK], {}, "does nothing without the house rule"),
        ({}, [PERK], {}, "this perk never comes into play"),
        ({}, [PERK], {"perks": 2}, "asks for 2 perks in an offer, and the deck has 1"),
        ({}, [HORDE], {}, "without last stands"),
        ({"mob": "level 6"}, [HORDE], {"stand": 5}, "ends with level 5"),
        ({}, [HORDE, card("boss", "horde", 5, "level 1")], {"stand": 5, "levels": 1}, "every level has one"),
        ({"cop": "on camp: grow 1"}, [], {}, "piles up"),
        ({"cop": "on camp: pay 1 then grow 1 then supplies 1"}, [], {"supplies": 3}, "piles up"),
        ({"no": "on use: gain spell"}, [], {}, "gains itself"),
    ],
)
def test_each_gets_one_warning(abilities, more, rules, told):
    (said,) = warnings(abilities, more, rules)
    assert told in said


@pytest.mark.parametrize(
    ("abilities", "more", "rules"),
    [
        ({"walker": "+1 against fighter; on draw: grow 1", "jail": "on arrive: kill all cop"}, [], {}),
        ({"cop": "+1 against mob", "mob": "+1 with loud; +1 against weapon"}, [HORDE], {"stand": 5}),
        ({"jail": "give walker +1 with howler; give weapon +1 against zombie"}, [], {}),
        ({"cop": "carry +2; on camp: pay 5 then grow 1", "no": "on use: pay 1 then gain no"}, [], {"supplies": 3}),
        ({"luck": "starting; +1 per ally"}, [PERK], {"group_limit": 1}),
        ({"jail": "on win: gain perk"}, [PERK], {}),
        ({"axe": "seats +1; +1 per ally"}, [], {"group_limit": 1}),
    ],
)
def test_what_can_happen_and_has_a_price_gets_none(abilities, more, rules):
    assert warnings(abilities, more, rules) == []


def test_the_fantasy_deck_can_be_played_and_lacks_only_pictures():
    fantasy().check_playable(fantasy().rules)
    assert [warning.cause.key for warning in lint(fantasy())] == []


@pytest.mark.parametrize(
    ("cells", "ability", "key", "row"),
    [
        ({"walker": "slow"}, "", "private-tags", None),
        ({"walker": "slow", "howler": "walker slow"}, "+1 per walker; +1 per slow", "hidden-tag", 8),
        ({"walker": "dark elf, slow", "howler": "dark elf"}, "+1 per dark elf", "split-tag", 8),
    ],
)
def test_tags_that_do_not_work_as_they_seem_to_get_a_warning(cells, ability, key, row):
    changes = {card_id: {"Etiquetas": cell} for card_id, cell in cells.items()}
    (warning,) = lint(load_deck(write(table(cop={"ability": ability}, **changes))))
    assert (warning.cause.key, cell_of(warning)) == (f"lint.{key}", (row, "Etiquetas"))


def test_every_warning_of_a_random_deck_can_be_told():
    cards = [it | {"ability": ""} for it in clean() if it["type"] != "event"]
    found = [it for seed in range(20) for it in lint(deck_from_json("d", sprinkled(cards, random.Random(seed), 9)))]
    assert len({warning.say(Words(code)) for warning in found for code in LANGUAGES}) > 100
