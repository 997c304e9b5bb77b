"""Reads and writes a card's cell in the pieces that the editor shows: a rulebook effect, abilities and a note.

An ability's place is `N`. That of a trigger's effect, or of what a gift gives, is `N.then.M`. The rulebook's effect,
the note and the `or` between two effects have no place.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from deadend.base.errors import bad
from deadend.decks.abilities.syntax import Written, join_abilities, parts_of, split_abilities
from deadend.decks.draft import Cells
from deadend.engine.abilities.kind import OR
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.cards import EFFECTS

_PLACE = r"([0-9]{1,3})(?:\.then\.([0-9]{1,3}))?"
NOTE_FIELD = "ability.note"


def effect_of(card: Cells) -> str:
    """Returns the rulebook's effect that an event has, if any."""
    return next((part for part in parts_of(card["ability"]) if part in EFFECTS and card["type"] == "event"), "")


def note_of(card: Cells) -> str:
    return next((it.text for it in split_abilities(card["ability"]) if it.kind is NOTE), "")


def abilities_in(card: Cells) -> list[Written]:
    """Returns the card's abilities, without its rulebook effect and its note."""
    effect = effect_of(card)
    return [it for it in split_abilities(card["ability"]) if str(it) != effect and it.kind is not NOTE]


def cell_from(effect: str, abilities: list[Written], note: str) -> str:
    notes = [Written(NOTE.name, text=note)] if note else []
    return "; ".join(filter(None, [effect, join_abilities([*abilities, *notes])]))


def steps_of(ability: Written) -> list[tuple[Written, bool]]:
    """Returns each of the ability's effects, and whether it starts another option."""
    pairs = pairwise([Written(""), *ability.effects])
    return [(effect, before.name == OR) for before, effect in pairs if effect.name != OR]


def set_steps(ability: Written, steps: list[tuple[Written, bool]]) -> None:
    ability.effects = []
    for effect, starts_option in steps:
        ability.effects += [Written(OR), effect] if starts_option and ability.effects else [effect]


def ends_option(trigger: Written, step: int) -> bool:
    """Returns whether no effect follows this one in its option."""
    return all(starts_option for _, starts_option in steps_of(trigger)[step + 1 : step + 2])


def places(card: Cells) -> Iterator[tuple[str, Written]]:
    """Yields each ability, and each of its effects, with its place."""
    for number, ability in enumerate(abilities_in(card)):
        yield str(number), ability
        yield from ((f"{number}.then.{step}", effect) for step, (effect, _) in enumerate(steps_of(ability)))


def find(abilities: list[Written], place: str) -> tuple[int, int | None]:
    """Returns the number of the ability at this place, and that of its step if the place is an effect's."""
    if (found := re.fullmatch(_PLACE, place)) and (number := int(found[1])) < len(abilities):
        if found[2] is None:
            return number, None
        if int(found[2]) < len(steps_of(abilities[number])):
            return number, int(found[2])
    raise bad("editor.no-ability")
