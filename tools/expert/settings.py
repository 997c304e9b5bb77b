"""Random decks and house rules, for the general lesson to learn from and to be tried on. They grow out of classic."""

import random
from functools import cache

from deadend.base.errors import BadInput
from deadend.bots.expert.setting import Setting
from deadend.decks.checks import deck_from_json
from deadend.decks.library import load_deck
from deadend.engine.house_rules import CHOOSABLE, RANGES, Rules
from deadend.rulesets.difficulty import MAIN_DIFFICULTIES, SURVIVAL
from tools.expert.abilities import random_ability

_TRAITS = ("", "", "", "leader", "loner", "immune", "vehicle", "medic 1", "medic 2")
_TAGS = {"HERO": ["red", "green", "blue"], "ARM": ["long", "short"], "FOE": ["quick", "slow"]}
_SLOTS = {"character": "HERO", "weapon": "ARM", "zombie": "FOE"}


@cache
def _classic():
    return load_deck("classic")


def random_setting(dice: random.Random):
    """Returns a deck and its rules: by the book's abilities alone, with section 8, or with a build."""
    section = dice.choice([2, 2, 8, 8, 9, 9, 9, 9])
    while True:
        cards, fields = _plain_cards(dice), random_rules(dice, section > 8)
        try:
            deck = deck_from_json("random", _with_abilities(dice, cards, section) if section > 2 else cards)
            deck.check_playable(Rules(**fields))
        except BadInput:  # an ability names a card that this deck lacks
            continue
        if section > 8 and fields.get("stand") and dice.random() < 0.85:
            fields |= _fitting_hordes(dice, deck, fields)
        return deck, Rules(**fields)


def _fitting_hordes(dice, deck, fields):
    """Returns hordes that grow about as fast as the group may, as a designer would have them."""
    setting = Setting(deck.box, Rules(**fields))
    hero = setting.whole.people_strength / setting.whole.people
    perk = setting.perk * dice.uniform(0.5, 1.5) if fields["perks"] else 0
    stand, growth = hero * dice.uniform(1.5, 3) + perk, hero * dice.uniform(0.4, 1.3) + perk
    return {"stand": max(1, min(99, round(stand))), "stand_growth": min(40, round(growth))}


def _with_abilities(dice, cards, section):
    """Returns the cards, some with abilities, and with events, perks and hordes of their own."""
    scale, density = dice.choice([1, 1, 1, 1.5, 2]), dice.uniform(0.1, 0.9 if section > 8 else 0.5)
    if section > 8 and dice.random() < 0.6:
        cards = [card for card in cards if card["ability"] not in ("abandoned", "swap")]
    if section > 8 and dice.random() < 0.4:  # a designer's own deck is often smaller
        kept = dice.uniform(0.4, 0.8)
        cards = [it for it in cards if it["type"] in ("escape", "location", "extra-zombie") or dice.random() < kept]
        cards = [card | {"ability": ""} if card["ability"][:1] == "+" else card for card in cards]
    kinds = {slot: [card["id"] for card in cards if card["type"] == name] or ["none"] for name, slot in _SLOTS.items()}
    extra = [("event", dice.randint(1, 3), 0) for _ in range(dice.randint(0, 4))]
    if section > 8:
        kinds = _TAGS
        cards = [it | {"tags": dice.choice(kinds[_SLOTS[it["type"]]])} if it["type"] in _SLOTS else it for it in cards]
        extra += [("perk", 1, 0)] * dice.choice([0, 6, 12, 20])
        extra += [("horde", 1, dice.randint(0, 5)) for _ in range(dice.choice([0, 3, 8]))]
    grows = f"+{dice.randint(1, 2)} per level" if dice.random() < 0.25 else ""
    for card in cards:
        if card["type"] in ("character", "weapon", "zombie", "location", "escape"):
            is_chosen = dice.random() < density * (0.5 if card["type"] in ("zombie", "escape") else 1)
            added = random_ability(dice, card["type"], section, kinds, scale) if is_chosen else ""
            card["ability"] = "; ".join(filter(None, [card["ability"], added or grows * (card["type"] == "zombie")]))
    for number, (name, count, value) in enumerate(extra):
        ability = random_ability(dice, name, section, kinds, scale)
        ability = f"starting; {ability}" if name == "perk" and dice.random() < 0.03 else ability
        ability = f"level {dice.randint(3, 5)}; {ability}" if name == "horde" and dice.random() < 0.1 else ability
        cards.append({"id": f"{name}-{number}", "type": name, "count": count, "value": value, "ability": ability})
    return cards


def _plain_cards(dice: random.Random):
    """Returns cards with other counts, values and abilities than the classic ones, and often more or fewer."""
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
    return cards


def random_rules(dice: random.Random, has_builds: bool):
    fields = dict(MAIN_DIFFICULTIES[SURVIVAL if dice.random() < 0.75 else dice.choice(list(MAIN_DIFFICULTIES))])
    if has_builds:
        fields = dict(MAIN_DIFFICULTIES[SURVIVAL]) if dice.random() < 0.8 else fields
        fields |= {
            "draft": dice.choice([0, 4, 5, 6]),
            "replace": dice.random() < 0.7,
            "perks": dice.choice([0, 2, 3, 3]),
        }
        fields |= {"levels": dice.randint(3, 5), "locations_per_level": dice.choice([2, 3, 3, 4])}
        fields |= {"escalation": dice.choice([0, 0, 1]), "press_on": dice.random() < 0.3}
        fields |= {"scavenge": dice.randint(1, 3), "scavenge_pay": dice.choice([0, 0, 1, 2])}
        fields |= {"supplies": dice.choice([6, 6, 8, 10])}
    if dice.random() < 0.12:
        fields["twist"] = dice.randint(*RANGES["twist"])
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
    return fields
