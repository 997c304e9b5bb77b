"""A lesson: what the expert has learned of one deck, as plain checked data."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from deadend.base.errors import at, bad, quote
from deadend.base.files.disk import MB
from deadend.base.files.json_data import parse_json
from deadend.decks import limits
from deadend.decks.identity import short_hash
from deadend.engine.abilities.kind import Ability
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import Rules
from deadend.rulesets.house_rules import changed_fields, read_rules

FORMAT = 1
SUFFIX = ".lesson.json"
MOST_MB = 16
MOST_IN_A_FILE = 20  # of the lessons that a deck's zip brings
MOST_INPUTS = 4_000
MOST_NAMES = 4_000
MOST_UNITS = 256
MOST_TRIALS = 100
LARGEST = 32_767  # of a weight or a bias, on either side of 0
_MOST_OTHER_RULES = 2
_MOST_GAMES = 10**15
_ID = rf"[a-z0-9-]{{1,{limits.ID_LENGTH}}}"

Fit = Literal["same", "close", "far"]
FITS: tuple[Fit, ...] = ("far", "close", "same")  # the best last


class Layer(NamedTuple):
    weights: list[list[int]]  # a row for each of its inputs, with a column for each unit
    biases: list[int]


class Trial(NamedTuple):
    """How the expert did with the lesson under one set of rules."""

    rules: dict[str, Any]  # as `changed_fields` gives them
    games: int
    win_rate: float
    error: float  # the 95% margin of a chance
    difference: float  # and that of the difference between two choices


@dataclass(frozen=True, eq=False, repr=False)
class Lesson:
    """A network, the cards that it was trained on, and its trials. Get one from `read_lesson`, and do not change it."""

    inputs: int  # those that any deck has. The first layer has a row for each, and then one for each of the `names`
    names: list[str]  # each a role and a card's id, such as "hero cop"
    layers: list[Layer]
    games: int
    cards: dict[str, str]  # as `marks_of` gives them
    trials: list[Trial]  # first that of the rules that it was taught under

    def fit(self, box: Box) -> Fit:
        return _fit(self, box)

    def trial(self, rules: Rules) -> Trial | None:
        fields = changed_fields(rules)
        return next((trial for trial in self.trials if trial.rules == fields), None)

    def suits(self, rules: Rules) -> bool:
        """Returns whether it has a trial under rules much like these: the same steps, and few other numbers."""
        return any(
            tried.variants == rules.variants
            and sum(value != rules.values[name] for name, value in tried.values.items()) <= _MOST_OTHER_RULES
            for tried in self._tried
        )

    @cached_property
    def _tried(self) -> list[Rules]:
        return [Rules(**trial.rules) for trial in self.trials]

    def file_name(self, stem: str) -> str:
        """Returns its name beside a deck's other lessons. There is one for each set of rules that it was taught."""
        return file_name(stem, self.trials[0].rules if self.trials else {})

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "inputs": self.inputs,
            "names": self.names,
            "layers": [layer._asdict() for layer in self.layers],
            "games": self.games,
            "cards": self.cards,
            "trials": [trial._asdict() for trial in self.trials],
        }

    def as_bytes(self) -> bytes:
        return json.dumps(self.as_json(), separators=(",", ":")).encode() + b"\n"

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.as_bytes()).hexdigest()


def file_name(stem: str, rules: Mapping[str, Any]) -> str:
    return f"{stem}.{short_hash(rules)}{SUFFIX}"


@lru_cache(maxsize=32)
def _fit(lesson: Lesson, box: Box) -> Fit:
    return fit_of(lesson.cards, box)


@lru_cache(maxsize=16)
def marks_of(box: Box) -> dict[str, str]:
    """Returns a hash of how each card plays, by its id. Names and pictures do not change it."""
    return {card_id: short_hash(_row(box.cards[card_id]))[:8] for card_id in sorted(box.cards)}


def _row(card: Card) -> list[object]:
    abilities = [_cells(it) for it in card.abilities_and_effects() if it.kind is not NOTE]
    return [card.id, card.type, card.count, card.value, card.effect, abilities]


def _cells(ability: Ability) -> list[object]:
    """Returns how the ability plays. A tag counts through the cards that it makes the ability name."""
    cells: list[object] = [ability.kind.name, ability.amount, *ability.targets]
    is_plain = not ability.aim and ability.every == 1 and ability.named.keys() == ability.targets.keys()
    return cells if is_plain else [*cells, [ability.aim, ability.every, sorted(ability.named)]]


def fit_of(marks: Mapping[str, str], box: Box) -> Fit:
    """Returns how well cards with these marks fit the box. Close ones differ in at most a fifth of the kinds."""
    if (now := marks_of(box)) == marks:
        return "same"
    kinds = now.keys() | marks.keys()
    return "close" if 5 * sum(now.get(kind) != marks.get(kind) for kind in kinds) <= len(kinds) else "far"


def lesson_from_bytes(data: bytes) -> Lesson:
    if len(data) > MOST_MB * MB:
        raise bad("file.too-big", n=MOST_MB)
    return read_lesson(parse_json(data))


def read_lesson(content: object) -> Lesson:
    """Returns the lesson that `as_json` gave. Raises `BadInput` if it is malformed, or past a limit."""
    if not isinstance(content, dict) or type(content.get("format")) is not int or content["format"] < 1:
        raise bad("lesson.not-one")
    if content["format"] > FORMAT:
        raise bad("lesson.newer")
    inputs = _whole(content, "inputs", 1, MOST_INPUTS)
    names = _list(content, "names", 0, MOST_NAMES)
    with at("names"):
        for name in names:
            _check_text(name, rf"[a-z-]{{1,32}} {_ID}", "lesson.name")
        if len(set(names)) < len(names):
            raise bad("lesson.name-twice")
    layers: list[Layer] = []
    rows = inputs + len(names)
    written = _list(content, "layers", 2, 4)
    for index, layer in enumerate(written):
        with at(f"layers[{index}]"):
            layers.append(_layer(_object(layer), rows, is_last=index == len(written) - 1))
        rows = len(layers[-1].biases)
    with at("cards"):
        cards = _object(content.get("cards"))
        if len(cards) > limits.KINDS:
            raise bad("lesson.list", low=0, high=limits.KINDS)
        for card_id, mark in cards.items():
            _check_text(card_id, _ID, "lesson.mark")
            _check_text(mark, "[0-9a-f]{8}", "lesson.mark")
    trials = []
    for index, trial in enumerate(_list(content, "trials", 0, MOST_TRIALS)):
        with at(f"trials[{index}]"):
            trials.append(_trial(_object(trial)))
    return Lesson(inputs, names, layers, _whole(content, "games", 0, _MOST_GAMES), cards, trials)


def _layer(content: dict[str, Any], rows: int, is_last: bool) -> Layer:
    biases = _list(content, "biases", *((2, 2) if is_last else (1, MOST_UNITS)))
    with at("biases"):
        _check_weights(biases, len(biases))
    weights = _list(content, "weights", rows, rows)
    with at("weights"):
        for row in weights:
            _check_weights(row, len(biases))
    return Layer(weights, biases)


def _check_weights(row: object, n: int) -> None:
    if not isinstance(row, list) or len(row) != n or set(map(type, row)) != {int} or max(map(abs, row)) > LARGEST:
        raise bad("lesson.weights", n=n, most=LARGEST)


def _trial(content: dict[str, Any]) -> Trial:
    with at("rules"):
        rules = changed_fields(read_rules(content.get("rules")))
    shares = (_share(content, key) for key in ("win_rate", "error", "difference"))
    return Trial(rules, _whole(content, "games", 0, _MOST_GAMES), *shares)


def _object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise bad("lesson.object")
    return value


def _list(content: dict[str, Any], key: str, low: int, high: int) -> list[Any]:
    with at(key):
        if not (isinstance(value := content.get(key), list) and low <= len(value) <= high):
            raise bad("lesson.length", n=low) if low == high else bad("lesson.list", low=low, high=high)
    return value


def _whole(content: dict[str, Any], key: str, low: int, high: int) -> int:
    with at(key):
        if not (type(value := content.get(key)) is int and low <= value <= high):
            raise bad("lesson.whole", low=low, high=high)
    return value


def _share(content: dict[str, Any], key: str) -> float:
    with at(key):
        if isinstance(value := content.get(key), bool) or not (isinstance(value, int | float) and 0 <= value <= 1):
            raise bad("lesson.share")
    return float(value)


def _check_text(value: object, pattern: str, error: str) -> None:
    if not (isinstance(value, str) and re.fullmatch(pattern, value)):
        raise bad(error, text=quote(value if isinstance(value, str) else "…"))
