"""A draft's errors and warnings, each with the field that it belongs beside."""

from collections.abc import Iterator
from typing import NamedTuple

from deadend.base.errors import BadInput, Problem, quote
from deadend.decks.abilities.syntax import Written, parts_of, read_ability
from deadend.decks.checks import cell_of, deck_from_rows
from deadend.decks.columns import quoted_name
from deadend.decks.deck import Deck
from deadend.decks.draft import Cells, Draft
from deadend.decks.lint.warnings import lint
from deadend.decks.theme import texts_of, theme_from_rows, word_rows
from deadend.engine.abilities.kind import OR, PAY, TARGETS
from deadend.engine.abilities.lasting import NOTE
from deadend.words.catalogue import Phrase
from deadend.workshop.editing.ability_cells import NOTE_FIELD, effect_of, ends_option, places, steps_of
from deadend.workshop.editing.offers import Named, kinds_in, targets_for

# These tell a spreadsheet's user what to type or where to put a file.
_REWORDED = {"lint.our-pictures": "editor.our-pictures", "deck.few-locations": "editor.few-locations"}


class FieldProblem(NamedTuple):
    card: str  # empty for a word, and for the deck as a whole
    field: str  # as `edits` names it; empty for the deck as a whole
    cause: Phrase
    is_error: bool


def field_problems(draft: Draft, sketch: Deck, saved: Deck) -> list[FieldProblem]:
    """Returns errors, then warnings, also those of the `saved` deck's files. A field with an error has no warning."""
    unfinished = list(_of_menus(draft))
    told = {remark.card for remark in unfinished}
    errors = [_placed(problem, sketch, True) for problem in _errors(draft, sketch, saved)]
    errors = [*unfinished, *(error for error in errors if error.field != "ability" or error.card not in told)]
    wrong = set(map(_cell, errors))
    warnings = [_placed(problem, sketch, False) for problem in _warnings(sketch)]
    warnings += (
        FieldProblem(
            "", "", Phrase("editor.at", place=each.place, cause=each.cause) if each.place else each.cause, False
        )
        for each in saved.remarks
    )
    return errors + [each for each in warnings if not each.field or _cell(each) not in wrong]


def _cell(problem: FieldProblem) -> tuple[str, str]:
    return problem.card, problem.field.partition(".")[0] if problem.card else problem.field


def _errors(draft: Draft, sketch: Deck, saved: Deck) -> Iterator[Problem]:
    try:
        if draft.cards != saved.cards:  # which have passed
            deck_from_rows(sketch.name, list(zip(sketch.places, draft.cards, strict=True)))
    except BadInput as error:
        yield from error.problems
    yield from theme_from_rows([(Phrase("lint.word", key=row["id"]), row) for row in word_rows(draft.theme)])[1]


def _warnings(sketch: Deck) -> Iterator[Problem]:
    try:
        sketch.check_playable(sketch.rules)
    except BadInput as error:
        yield from error.problems if sketch.box.locations else ()
    yield from (it for it in lint(sketch) if it.cause.key != "lint.private-tags")  # the field of tags says that


def _placed(problem: Problem, sketch: Deck, is_error: bool) -> FieldProblem:
    cause = Phrase(_REWORDED.get(problem.cause.key, problem.cause.key), **problem.cause.facts)
    first, column = next(iter(problem.place), None), cell_of(problem)[1] or ""
    if first in sketch.places:
        card = sketch.cards[sketch.places.index(first)]
        return FieldProblem(card["id"], _menu(card, cause) if column == "ability" else column, cause, is_error)
    if isinstance(first, Phrase) and first.key == "lint.word":
        quoted = first.facts.get("text")
        key = quoted.facts["text"] if isinstance(quoted, Phrase) else first.facts["key"]
        if key in texts_of(sketch.theme):
            return FieldProblem("", f"{key}:{column.removeprefix('name_') or 'en'}", cause, is_error)
    return FieldProblem("", "", Phrase("editor.at", place=first, cause=cause) if column else cause, is_error)


def _menu(card: Cells, cause: Phrase) -> str:
    """Returns the field of the `ability`, and of its `effect`, that a warning's facts give by their numbers."""
    number, step, parts = cause.facts.get("ability"), cause.facts.get("effect"), parts_of(card["ability"])
    if not isinstance(number, int) or parts[number] == effect_of(card):
        return "ability"
    if (ability := read_ability(parts[number])).kind is NOTE:
        return NOTE_FIELD
    number -= effect_of(card) in parts[:number]
    if not isinstance(step, int):
        return f"ability.{number}.kind"
    return f"ability.{number}.then.{sum(it.name != OR for it in ability.effects[:step])}.kind"


def _of_menus(draft: Draft) -> Iterator[FieldProblem]:
    named = kinds_in(draft)
    for card in draft.cards:
        if card["type"] == "event" and not card["ability"]:
            yield FieldProblem(card["id"], "ability", Phrase("editor.no-effect"), True)
        for place, ability in places(card):
            for part, cause in _unfinished(ability, named):
                yield FieldProblem(card["id"], f"ability.{place}.{part}", cause, True)


def _unfinished(ability: Written, named: Named) -> Iterator[tuple[str, Phrase]]:
    if ability.is_trigger and not ability.effects:
        yield "kind", Phrase("editor.no-effects")
    for step, (effect, _) in enumerate(steps_of(ability)):
        if effect.name == PAY and ends_option(ability, step):
            yield f"then.{step}.kind", Phrase("editor.buys-nothing")
    if ability.has_bad_amount:
        yield "amount", Phrase("editor.amount", low=ability.amounts[0], high=ability.amounts[-1])
    if ability.kind and ability.kind.target and not ability.targets:
        yield "0", Phrase(f"editor-choose.{ability.target_type}")
    for number, target in enumerate(ability.targets):
        if not (rows := named.get(target)):
            if target not in TARGETS[ability.target_type]:  # a type that no card has is only warned of
                yield str(number), Phrase("editor.target-gone", text=quote(target))
        elif targets_for({target: rows}, ability):
            continue
        elif (row := rows[0])["id"] != target:
            yield str(number), Phrase("editor.other-kind", text=quote(target))
        else:
            key = "editor.not-storable" if row["type"] in TARGETS[ability.target_type] else "editor.other-type"
            yield str(number), Phrase(key, name=quoted_name(row), type=Phrase(f"type.{row['type']}"))
