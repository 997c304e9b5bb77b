"""What the lab's tests share."""

import json
import sys
from pathlib import Path

import deadend
from deadend.decks.library.export import export_deck
from tests.tiny import card, deck

# Games of a few moves, which about half of the deals win. Bob's life hangs on the cards; the ogre kills anybody.
DUEL = [
    card("ann", "character", 6),
    card("bob", "character", 2),
    card("cal", "character", 3),
    card("rat", "zombie", 1, count=8),
    card("ogre", "zombie", 9, count=3),
    card("axe", "weapon", 2, count=2),
    card("lane", "location", 1),
    card("pit", "location", 3),
    card("boat", "escape"),
]
SHORT = {"starting_heroes": 1, "levels": 1, "locations_per_level": 2}
SHORT_FLAGS = [word for field, value in SHORT.items() for word in ("--rule", f"{field}={value}")]


def duel(*more):
    return deck(*more, base=DUEL)


def duel_file(*more, name="duel.csv"):
    export_deck(duel(*more), name)
    return name


def figures(result):
    """All but the time taken."""
    result = json.loads(result) if isinstance(result, str) else result
    return {key: value for key, value in result.items() if key != "seconds"}


def simulated(*arguments, **settings):
    return figures(deadend.simulate(*arguments, **settings))


def own_bot(name, source):
    """A user's bot, in the working folder."""
    sys.modules.pop(name, None)
    Path(f"{name}.py").write_text(source, "utf-8")
    return f"{name}:play"
