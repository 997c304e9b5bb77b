"""Finds the tags that do not work as their designer probably expects."""

from collections.abc import Iterator

from deadend.base.errors import Problem, quote
from deadend.decks.abilities.rows import tags_of
from deadend.decks.columns import TAGS, quoted_name, tags_column
from deadend.decks.deck import Deck
from deadend.decks.vocabulary import name_key
from deadend.words.catalogue import Phrase


def lint_tags(deck: Deck) -> Iterator[Problem]:
    title = tags_column([*deck.columns, *(TAGS for row in deck.cards if TAGS in row)])
    column = Phrase("place.column", name=title)
    tags = [tags_of({TAGS: row.get(title)}) for row in deck.cards]
    if any(tags) and not deck.has_tags:
        yield Problem(Phrase("lint.private-tags"), (column,))
    named = {word for card in deck.box.cards.values() for it in card.abilities_and_effects() for word in it.targets}
    known = {tag: typed for each in tags for tag, typed in each.items()}
    for place, row, own in zip(deck.places, deck.cards, tags, strict=True):
        meant = own if deck.has_tags or len(own) == 1 else {}  # a private note may well mention a card
        for tag in (tag for tag in meant if tag in named and tag in deck.box.cards and tag != row["id"]):
            cause = Phrase("lint.hidden-tag", text=quote(own[tag]), name=quoted_name(deck.row(tag)))
            yield Problem(cause, (place, column))
        whole = name_key(str(row.get(title)))
        if len(own) > 1 and whole in known and deck.has_tags:
            yield Problem(Phrase("lint.split-tag", text=quote(known[whole])), (place, column))
