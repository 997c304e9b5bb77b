"""The texts of a printed card. The template only lays them out."""

import re
import unicodedata
from typing import Any

from deadend.base.errors import at, bad, quote
from deadend.decks.look import own_band
from deadend.decks.markup import Run, Styled, joined
from deadend.engine.abilities.kind import NOTE_FORM, TRIGGER
from deadend.engine.cards import HORDE, PERK, Card
from deadend.view.narrator import Narrator
from deadend.view.table.faces import badge, tone

MOST_TEXT = 3_000  # letters on one card; more could not be read
_GROUNDS = {PERK: "gold", HORDE: "bile"}  # inks, by which a card of a deck of its own is told at a glance
_LEAD = re.compile(r"([^.:]{1,40}:) ")
_LONG_WORD = re.compile(r"[^ ]{24,}")
_FOUR_LETTERS = re.compile(r"\w{4}(?=\w)|[ -~]{4}(?=[ -~])")  # never inside an emoji, or before an accent


def face(narrator: Narrator, card: Card, place: int = 0, dead: bool = False) -> dict[str, Any]:
    """Returns the card's texts. `place` is its number in the order of effects, if it has one."""
    kind = narrator("print.in-order", kind=narrator.kind_of(card), n=place) if place else narrator.kind_of(card)
    kind = narrator("print.fallen") if dead else kind
    flavour = narrator.deck.flavour(card.id, narrator.words.language)
    triggers, notes = _sentences(narrator, card, TRIGGER), _sentences(narrator, card, NOTE_FORM)  # a line for each
    lines: dict[str, list[str]] = {
        "name": [narrator.name(card).upper()],
        "kind": [kind.upper()],
        "rule": [narrator.rule_of(card).removesuffix(" ".join(triggers + notes)).strip()],
        "tags": [] if dead else [" · ".join(narrator.tags(card))],
    }
    if sum(len(line) for part in [*lines.values(), [*triggers, *notes, flavour]] for line in part) > MOST_TEXT:
        with at(quote(narrator.name(card))):
            raise bad("print.wordy", n=MOST_TEXT)
    texts = {name: "\n".join(map(printable, part)) for name, part in lines.items()}
    look = {"value": badge(card), "band": tone(card, dead), "ground": _GROUNDS.get(card.kind, "bone")}
    styled = {"note": _printable_runs(joined(notes)), "flavour": _printable_runs(flavour)}
    own = {"own-band": own_band(narrator.deck.theme, tone(card, dead))}
    return {**look, **own, "triggers": list(map(with_lead, triggers)), **texts, **styled}


def _printable_runs(text: Styled) -> list[Run]:
    """Returns the runs as `printable` would their lines. A line's direction holds across the runs in it."""
    lines: list[list[Run]] = [[]]
    for run in text.runs:
        first, *rest = (run._replace(text=_breakable(part)) for part in run.text.split("\n"))
        lines[-1].append(first)
        lines += ([part] for part in rest)
    runs: list[Run] = []
    for line in lines:
        start, end = _direction_marks("".join(run.text for run in line))
        runs += [Run("\n" * bool(runs) + start), *line, Run(end)]
    return [run for run in runs if run.text]


def _sentences(narrator: Narrator, card: Card, form: int) -> list[str]:
    """Returns the sentences of those of the card's abilities that have this form."""
    part = Card(card.id, card.type, card.count, card.value, card.effect)
    for ability in card.abilities:
        if ability.kind.form == form:
            part.give(ability)
    return narrator.abilities(part)


def with_lead(sentence: str) -> tuple[str, str]:
    """Returns the words up to an early colon, to be set in bold, and the rest. Both are printable."""
    found = _LEAD.match(sentence)
    return (printable(found[1]), printable(sentence[found.end() :])) if found else ("", printable(sentence))


def printable(line: str) -> str:
    """Returns the line with places to break its overlong words, and marked if it reads from right to left."""
    return _breakable(line).join(_direction_marks(line))


def _breakable(text: str) -> str:
    return _LONG_WORD.sub(lambda word: _FOUR_LETTERS.sub("\\g<0>\N{ZERO WIDTH SPACE}", word[0]), text)


def _direction_marks(line: str) -> tuple[str, str]:
    direction = next((way for way in map(unicodedata.bidirectional, line) if way in ("L", "R", "AL")), "L")
    return ("", "") if direction == "L" else ("\N{RIGHT-TO-LEFT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}")
