"""The games in which the expert has been measured, and how far off it is there. Advice asks it about no others."""

import hashlib
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from deadend.engine.abilities.kind import Ability
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import Rules
from deadend.rulesets.difficulty import SURVIVAL, difficulty_of

ACCURACY_FILE = Path(__file__).with_name("accuracy.json")  # tools/expert/measure.py writes it


@cache
def _measured() -> dict[str, dict[str, Any]]:
    return {deck["fingerprint"]: deck for deck in json.loads(ACCURACY_FILE.read_bytes()).values()}


@lru_cache(maxsize=16)
def fingerprint(box: Box) -> str:
    """Returns a hash of how the cards play. A copy of a deck with other names or pictures has the same."""
    return hashlib.sha256(json.dumps(sorted(map(_row, box.cards.values()))).encode()).hexdigest()[:16]


def _row(card: Card) -> list[object]:
    abilities = [_cells(it) for it in card.abilities_and_effects() if it.kind is not NOTE]
    return [card.id, card.type, card.count, card.value, card.effect, abilities]


def _cells(ability: Ability) -> list[object]:
    """Returns how the ability plays. A tag counts through the cards that it makes the ability name."""
    cells: list[object] = [ability.kind.name, ability.amount, *ability.targets]
    is_plain = not ability.aim and ability.every == 1 and ability.named.keys() == ability.targets.keys()
    return cells if is_plain else [*cells, [ability.aim, ability.every, sorted(ability.named)]]


def knows(box: Box, rules: Rules) -> bool:
    """Returns whether the expert passed its trial with exactly these cards and rules."""
    return difficulty_of(rules) in _measured().get(fingerprint(box), {}).get("biases", {})


def accuracy(box: Box) -> dict[str, float]:
    """Returns the 95% `error` of a chance, and that of a `difference`, for a deck that the expert knows."""
    return _measured()[fingerprint(box)]


def bias(box: Box, rules: Rules, chance: float) -> float:
    """Returns what to add to the error of such a chance. The error was measured in Survival, with its bias."""
    name = difficulty_of(rules)
    return 0.0 if name == SURVIVAL else float(_measured()[fingerprint(box)]["biases"][name][chance >= 0.5])
