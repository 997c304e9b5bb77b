"""House rules, from the command line and to and from records."""

from collections.abc import Iterable, Mapping
from typing import Any

from deadend.base.errors import at, bad, misspelt, quote
from deadend.base.parsing import truth, typed_truth, typed_whole, whole
from deadend.engine.house_rules import CHOOSABLE, FIELDS, HOUSE_RULES, RANGES, Rules


def read_rules(fields: object) -> Rules:
    if not isinstance(fields, Mapping):
        raise bad("house-rule.not-an-object")
    checked: dict[str, Any] = {}
    for field, value in fields.items():
        _check_field(field)
        with at(field):
            if field in RANGES:
                checked[field] = whole(value, *RANGES[field])
            else:
                checked[field] = _picks(value) if field == "choose" else truth(value)
    return Rules(**checked)


def parse_rules(settings: Iterable[str]) -> Rules:
    """Returns the rules in texts such as `group_limit=4`. A later one wins, but picks to `choose` add up."""
    fields: dict[str, Any] = {}
    for setting in settings:
        with at(f"--rule {setting}"):
            field, equals, text = (part.strip().lower() for part in setting.partition("="))
            field = field.replace("-", "_")
            if not equals:
                raise bad("house-rule.shape")
            _check_field(field)
            if field in RANGES:
                fields[field] = typed_whole(text, *RANGES[field])
            elif field == "choose":
                picks = [] if text == "none" else _picks(text.replace(",", " ").split())
                fields[field] = picks and fields.get(field, []) + picks
            else:
                fields[field] = typed_truth(text)
    return Rules(**fields)


def changed_fields(rules: Rules) -> dict[str, Any]:
    """Returns the fields that differ from the rulebook's game."""
    return {field: value for field, value in rules.values.items() if value != HOUSE_RULES[field].default}


def as_settings(rules: Rules) -> list[str]:
    """Returns the texts that `parse_rules` would make these rules from."""
    fields = changed_fields(rules).items()
    return [f"{field}={','.join(value) if field == 'choose' else str(value).lower()}" for field, value in fields]


def _check_field(field: object) -> None:
    if field not in FIELDS:
        raise misspelt("house-rule.unknown", field, FIELDS)


def _picks(value: object) -> list[str]:
    if not isinstance(value, list | tuple | set | frozenset):
        raise bad("house-rule.choose-list", text=quote(value), names=CHOOSABLE)
    for pick in value:
        if pick not in CHOOSABLE:
            raise misspelt("house-rule.choose", pick, CHOOSABLE)
    return list(value)
