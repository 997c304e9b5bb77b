"""Warns of icons and colours that do not exist, and of markup that would show as it is typed."""

from collections.abc import Iterator

from deadend.base.errors import Problem, misspelt, quote, suggesting
from deadend.decks.art.icons import icon_names
from deadend.decks.art.matching import near_icons
from deadend.decks.columns import FLAVOUR_COLUMNS, NAME_COLUMNS, PICTURE_COLUMNS
from deadend.decks.deck import Deck
from deadend.decks.look import COLOUR_KEYS, COLOUR_NAMES, EMBLEM, emblem_of, icon_in, read_colour, setting
from deadend.decks.markup import read_markup, stray_tag
from deadend.engine.abilities.lasting import NOTE
from deadend.words.catalogue import Phrase

_MOST_GUESSED = 20  # each guess goes through four thousand names


def lint_look(deck: Deck) -> Iterator[Problem]:
    icons = [(emblem_of(deck.theme), _word(EMBLEM))]
    for place, row in zip(deck.places, deck.cards, strict=True):
        icons += ((icon_in(row.get(column)), (place, _column(column))) for column in PICTURE_COLUMNS)
        texts = [(column, str(row.get(column) or "")) for column in NAME_COLUMNS + FLAVOUR_COLUMNS]
        texts += (("ability", note.text) for note in deck.box.cards[row["id"]].abilities_of(NOTE))
        for column, text in texts:
            if column in NAME_COLUMNS and (stray_tag(text) or any(run.bold for run in read_markup(text).runs)):
                yield Problem(Phrase("lint.markup-in-name", text=quote(text)), (place, _column(column)))
            elif tag := stray_tag(read_markup(text)):
                yield Problem(Phrase("lint.markup", text=quote(tag)), (place, _column(column)))
    for number, (icon, where) in enumerate(it for it in icons if it[0] and it[0] not in icon_names()):
        if not icon_names():
            yield Problem(Phrase("look.no-icons"))
            break
        guesses = near_icons(icon)[:1] if number < _MOST_GUESSED else []
        yield Problem(suggesting(Phrase("look.no-such-icon", text=quote(icon)), guesses).problems[0].cause, where)
    for key in COLOUR_KEYS:
        if (typed := setting(deck.theme, key)) and not read_colour(typed):
            yield Problem(misspelt("look.no-such-colour", typed, COLOUR_NAMES).problems[0].cause, _word(key))


def _word(key: str) -> tuple[Phrase, ...]:
    return (Phrase("lint.word", text=quote(key)),)


def _column(name: str) -> Phrase:
    return Phrase("place.column", name=name)
