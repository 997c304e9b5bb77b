"""The nights and their twists."""

from itertools import pairwise, permutations

import pytest

from deadend.engine.house_rules import FIELDS, RANGES, SWITCHES, Rules
from deadend.rulesets.difficulty import DIFFICULTIES, NIGHTS, difficulty_of
from deadend.view.career.nights import changes, twist
from deadend.words.catalogue import LANGUAGES, Words

VALUES = {field: range(low, min(high, 6) + 1) for field, (low, high) in RANGES.items()}
VALUES |= dict.fromkeys(SWITCHES, (True, False)) | {"choose": [[], ["die"], ["hero", "die"]]}


def test_each_night_changes_one_house_rule_of_the_night_before():
    nights = [Rules(**fields) for fields in NIGHTS.values()]
    assert [len(changes(Words("en"), *pair)) for pair in pairwise(nights)] == [1] * 9
    assert len({twist(Words("es"), night) for night in NIGHTS}) == 10


def test_no_two_difficulties_have_the_same_rules():
    assert [difficulty_of(Rules(**fields)) for fields in DIFFICULTIES.values()] == list(DIFFICULTIES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("field", FIELDS)
def test_a_twists_sentence_tells_the_new_value_whichever_way_a_rule_changes(language, field):
    meanings = {}
    for old, new in permutations(VALUES[field], 2):
        (sentence,) = changes(Words(language), Rules(**{field: old}), Rules(**{field: new}))
        assert meanings.setdefault(sentence, new) == new


def test_a_twist_is_told_by_its_direction():
    told = [changes(Words("en"), Rules(stand=7), Rules(stand=n))[0] for n in (9, 5, 0)]
    assert told == [
        "The horde is thicker: it starts at strength 9.",
        "The horde is still thin: it starts at strength 5.",
        "The way is clear: no horde blocks the escapes.",
    ]
