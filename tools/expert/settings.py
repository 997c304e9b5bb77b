"""The decks and house rules that the expert trains on: classic, and many random departures from it."""

import random
from functools import cache

from deadend.decks.checks import deck_from_json
from deadend.decks.library import load_deck
from deadend.engine.house_rules import CHOOSABLE, Rules
from deadend.rulesets.difficulty import MAIN_DIFFICULTIES, SURVIVAL

_TRAITS = ("", "", "", "leader", "loner", "immune", "vehicle", "medic 1", "medic 2")


@cache
def _classic():
    return load_deck("classic")


def random_setting(dice: random.Random):
    """Returns a box and its rules. Nearly half are the classic deck in one of the two games."""
    if dice.random() < 0.45:
        return _classic().box, Rules(**MAIN_DIFFICULTIES[SURVIVAL if dice.random() < 0.7 else "book"])
    deck = _classic() if dice.random() < 0.2 else random_deck(dice)
    return deck.box, random_rules(dice, len(deck.box.locations))


def random_deck(dice: random.Random):
    """Returns a deck with other counts, values and abilities than the classic one, and often of another size."""
    size, scale = dice.uniform(0.5, 1.4), dice.choice([1, 1, 1, 1, 0.75, 1.25, 1.5])
    tilts = {
        kind: dice.lognormvariate(0, 0.15) for kind in ("character", "weapon", "zombie", "extra-zombie", "location")
    }
    if dice.random() < 0.35:  # fewer, harder cards: stronger zombies and weapons, in smaller places
        more = dice.uniform(1.1, 2.0)
        tilts |= {kind: tilts[kind] * more for kind in ("zombie", "extra-zombie", "weapon")}
        tilts["location"] /= more**0.5
    people, cards = dice.uniform(0.7, 1.3) * size, []
    for row in _classic().cards:
        card = {key: row[key] for key in ("id", "type", "count", "value", "ability")}
        if card["value"]:
            mean = card["value"] * tilts[card["type"]] * (1 if card["type"] == "location" else scale)
            card["value"] = max(1, round(dice.gauss(mean, 0.6)))
        if card["type"] == "character":
            for copy in range(int(people + dice.random()) or len(cards) < 5):
                ability = dice.choice(_TRAITS) if copy or dice.random() < 0.3 else card["ability"]
                cards.append(card | {"id": card["id"] + "-2" * copy, "ability": ability})
        elif card["type"] in ("location", "escape"):
            cards.append(card)
        elif count := int(card["count"] * size * dice.lognormvariate(0, 0.4) + dice.random()):
            cards.append(card | {"count": count})
    if dice.random() < 0.3:
        cards.append(
            {"id": "boss", "type": "zombie", "count": 1, "value": round(dice.uniform(8, 20) * scale), "ability": ""}
        )
    ids = {card["id"] for card in cards}
    for card in cards:
        if card["ability"][:1] == "+" and not ids.issuperset(card["ability"].split()[2:]):
            card["ability"] = ""
    return deck_from_json("random", cards)


def random_rules(dice: random.Random, locations: int) -> Rules:
    fields = dict(MAIN_DIFFICULTIES[SURVIVAL if dice.random() < 0.75 else dice.choice(list(MAIN_DIFFICULTIES))])
    others = {
        "group_limit": [2, 4, 4, 5],
        "starting_heroes": [1, 2, 3, 4],
        "levels": [1, 2, 3, 4, 6, 7],
        "locations_per_level": [2, 3, 5, 6],
        "extra_cards": [-1, 1, 2],
        "escalation": [0, 1],
        "scout": [1, 2, 3],
        "scavenge": [0, 1, 2, 4, 5],
        "supplies": [0, 3, 4, 8, 12],
        "stand": [0, 5, 8, 12, 15],
        "stand_growth": [0, 2, 3, 5, 6],
        "zombies_return": [False],
        "choose": [dice.sample(CHOOSABLE, 2)],
    }
    for field in dice.sample(list(others), dice.choice([0, 0, 1, 2, 3, 4])):
        fields[field] = dice.choice(others[field])
    return Rules(**fields)
