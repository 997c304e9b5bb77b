"""The texts of a printed card. The template only lays them out."""

import re
import unicodedata
from typing import Any

from deadend.base.errors import at, bad, quote
from deadend.decks.columns import in_language
from deadend.decks.markup import without_markup
from deadend.engine.abilities.kind import NOTE_FORM, TRIGGER
from deadend.engine.cards import HORDE, PERK, Card
from deadend.view.narrator import Narrator
from deadend.view.table.faces import badge, tone
from deadend.words.text import plain

MOST_TEXT = 3_000  # letters on one card; more could not be read
_GROUNDS = {PERK: "gold", HORDE: "bile"}  # inks, by which a card of a deck of its own is told at a glance
_LEAD = re.compile(r"([^.:]{1,40}:) ")
_LONG_WORD = re.compile(r"[^ ]{24,}")
_FOUR_LETTERS = re.compile(r"\w{4}(?=\w)|[ -~]{4}(?=[ -~])")  # never inside an emoji, or before an accent


def face(narrator: Narrator, card: Card, place: int = 0, dead: bool = False) -> dict[str, Any]:
    """Returns the card's texts. `place` is its number in the order of effects, if it has one."""
    kind = narrator("print.in-order", kind=narrator.kind_of(card), n=place) if place else narrator.kind_of(card)
    kind = narrator("print.fallen") if dead else kind
    flavour = without_markup(in_language(narrator.deck.row(card.id), "flavour", narrator.words.language))
    triggers, notes = _sentences(narrator, card, TRIGGER), _sentences(narrator, card, NOTE_FORM)  # a line for each
    lines = {
        "name": [narrator.name(card).upper()],
        "kind": [kind.upper()],
        "rule": [narrator.rule_of(card).removesuffix(" ".join(triggers + notes)).strip()],
        "tags": [] if dead else [" · ".join(narrator.tags(card))],
        "note": notes,
        "flavour": [plain(line) for line in flavour.strip().splitlines()],
    }
    if sum(len(line) for part in [*lines.values(), triggers] for line in part) > MOST_TEXT:
        with at(quote(narrator.name(card))):
            raise bad("print.wordy", n=MOST_TEXT)
    texts = {name: "\n".join(map(printable, part)) for name, part in lines.items()}
    look = {"value": badge(card), "band": tone(card, dead), "ground": _GROUNDS.get(card.kind, "bone")}
    return {**look, "triggers": list(map(with_lead, triggers)), **texts}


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
    line = _LONG_WORD.sub(lambda word: _FOUR_LETTERS.sub("\\g<0>\N{ZERO WIDTH SPACE}", word[0]), line)
    direction = next((way for way in map(unicodedata.bidirectional, line) if way in ("L", "R", "AL")), "L")
    return line if direction == "L" else f"\N{RIGHT-TO-LEFT ISOLATE}{line}\N{POP DIRECTIONAL ISOLATE}"
