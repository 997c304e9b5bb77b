"""Small lessons that are made by hand."""

from deadend.decks.checks import deck_from_json
from deadend.decks.lesson import marks_of, read_lesson
from deadend.rulesets.house_rules import changed_fields


def lesson_json(deck, rules=None, games=100, inputs=3):
    trial = {
        "rules": changed_fields(rules or deck.rules),
        "games": 50,
        "win_rate": 0.5,
        "error": 0.1,
        "difference": 0.05,
    }
    return {
        "format": 1,
        "inputs": inputs,
        "names": [f"hero {deck.box.characters[0].id}"],
        "layers": [
            {"weights": [[1, -2, 3] for _ in range(inputs + 1)], "biases": [0, 1, 2]},
            {"weights": [[1, 2], [3, 4], [-32767, 32767]], "biases": [0, 0]},
        ],
        "games": games,
        "cards": dict(marks_of(deck.box)),
        "trials": [trial],
    }


def lesson_for(deck, rules=None, games=100, inputs=3):
    return read_lesson(lesson_json(deck, rules, games, inputs))


def stronger(deck, kinds):
    """The deck with that many kinds of its heroes one point stronger."""
    heroes = [card["id"] for card in deck.cards if card["type"] == "character"][:kinds]
    cards = [card | {"value": card["value"] + 1} if card["id"] in heroes else card for card in deck.cards]
    changed = deck_from_json(deck.name, cards, deck.theme)
    changed.identity = deck.identity
    return changed
