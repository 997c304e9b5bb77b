"""A deck's own house rules: a named `difficulty` and any fields over it, from a table's rows and back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any

from deadend.base.errors import BadInput, Problem, at, bad, quote
from deadend.base.parsing import typed_truth, typed_whole
from deadend.decks.columns import KNOWN_COLUMNS, NAME_COLUMNS, RULE, Row
from deadend.decks.vocabulary import name_key
from deadend.engine.house_rules import CHOOSABLE, FIELDS, RANGES, Rules
from deadend.rulesets.difficulty import DIFFICULTIES, DIFFICULTIES_IN_SHORT, rules_for
from deadend.words.catalogue import LANGUAGES, InEach, Phrase, catalogue

DIFFICULTY = "difficulty"
RULE_KEYS = (DIFFICULTY, *FIELDS)
# By the catalogue's section that has their labels: our names, and how an error lists them.
_NAMES = {
    "house": (RULE_KEYS, RULE_KEYS),
    "difficulty": (tuple(DIFFICULTIES), tuple(DIFFICULTIES_IN_SHORT)),
    "pick": (CHOOSABLE, CHOOSABLE),
}
_LONGEST = 200


def rules_in(theme: Mapping[str, Any]) -> Rules:
    """Returns the rules that a deck's theme gives. Raises `BadInput` if they are malformed."""
    if not isinstance(own := theme.get("rules", {}), dict):
        raise bad("house-rule.not-an-object")
    return rules_for(own.get(DIFFICULTY), {key: value for key, value in own.items() if key != DIFFICULTY})


def typed_rule(key: str, text: str) -> object:
    """Returns the stored value for what was typed, in either language, for one of `RULE_KEYS`."""
    if key in RANGES:
        return typed_whole(text, *RANGES[key])
    if key == DIFFICULTY:
        return _meant("difficulty", text, "usage.choice")
    if key != "choose":
        return typed_truth(text)
    parts = re.split(r"[,;\n]| (?:and|y|e) ", text[: 2 * _LONGEST])
    typed = (word for part in parts for word in ([part] if _ours("pick", part) else part.split()))
    picks = {_meant("pick", word, "house-rule.choose") for word in typed}
    return [pick for pick in CHOOSABLE if pick in picks]


def rule_cell(value: object) -> str:
    """Returns the text that `typed_rule` reads as this value."""
    return ", ".join(value) or "none" if isinstance(value, list) else str(value).lower()


def is_rule(typed: str) -> bool:
    return bool(_ours("house", typed))


def rules_from_rows(rows: Sequence[Row]) -> tuple[dict[str, Any], dict[str, Any], list[Problem]]:
    """Returns the rules that the rows of type `rule` give, the designer's notes on them, and what is wrong."""
    rules: dict[str, Any] = {}
    notes: dict[str, Any] = {}
    places: dict[str, Phrase] = {}
    problems: list[Problem] = []
    for place, cells in rows[:_LONGEST]:
        try:
            with at(place):
                key, column = _key_and_column(cells)
                if places.setdefault(key, place) is not place:
                    raise bad("deck-rules.twice", text=quote(cells["id"]), first=places[key])
                with at(Phrase("place.column", name=column)):
                    if column in cells:
                        rules[key] = typed_rule(key, cells[column])
                    elif key != "choose":  # a cell that says "none" counts as empty
                        raise bad("deck.needed")
        except BadInput as error:
            problems += error.problems
        else:
            if own := {column: cell for column, cell in cells.items() if column not in KNOWN_COLUMNS}:
                notes[notes_key(key)] = own
    return {key: rules[key] for key in RULE_KEYS if key in rules}, notes, problems


def rule_rows(theme: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    for key, value in theme.get("rules", {}).items():
        yield theme.get("notes", {}).get(notes_key(key), {}) | {"id": key, "type": RULE, "value": rule_cell(value)}


def notes_key(key: str) -> str:
    """Returns a rule's key in a theme's `notes`, which the deck's words share."""
    return f"{RULE}.{key}"


def _key_and_column(cells: Mapping[str, Any]) -> tuple[str, str]:
    """Returns the rule that a row sets, and the column of its value. People also put that beside `value`."""
    column = next((column for column in ("value", "ability", "count") if column in cells), "value")
    if column not in cells and _ours("difficulty", cells["id"]):
        return DIFFICULTY, "id"
    with at(Phrase("place.column", name="id")):
        key = _meant("house", cells["id"], "house-rule.unknown")
    named = (name for name in NAME_COLUMNS if _ours("difficulty", cells.get(name, "")))
    return key, next(named, column) if key == DIFFICULTY and column not in cells else column


@cache
def _spellings(section: str) -> dict[str, str]:
    """Returns our name for each way to write one: the name itself, its label on a screen, or a short form."""
    return {
        name_key(spelling): ours
        for ours in _NAMES[section][0]
        for texts in map(catalogue, LANGUAGES)
        for spelling in (ours, texts[f"{section}.{ours}"], *texts.get(f"typed-{section}.{ours}", ours).split(","))
    }


def _ours(section: str, typed: str) -> str | None:
    return _spellings(section).get(name_key(typed[:_LONGEST]))


def _meant(section: str, typed: str, error: str) -> str:
    """Returns our name for it, or raises an error that suggests the nearest, as the reader's language has it."""
    if ours := _ours(section, typed):
        return ours
    cause = Phrase(error, text=quote(typed), names=list(_NAMES[section][1]))
    for near in get_close_matches(name_key(typed[:_LONGEST]), _spellings(section), 1):
        ours = _spellings(section)[near]
        guess = InEach({code: catalogue(code)[f"{section}.{ours}"] for code in LANGUAGES})
        quoted = quote(ours) if near == name_key(ours) else Phrase("value.quoted", text=guess)
        cause = Phrase("error.suggestion", problem=cause, guess=quoted)
    raise BadInput(Problem(cause))
