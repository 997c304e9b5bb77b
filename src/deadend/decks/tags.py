"""A deck's tags. Their column is the designer's own, and private, until an ability names one of them.

Decks were stored with private notes under that title before it had a meaning, and none of those can name a tag.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deadend.base.errors import bad, quote
from deadend.decks import limits
from deadend.decks.abilities.rows import tags_of, typed_tags
from deadend.decks.abilities.syntax import kinds_named
from deadend.decks.columns import COLUMNS, TAGS
from deadend.decks.twists import twist_card
from deadend.decks.vocabulary import name_key
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.words.text import plain

Rows = Sequence[Mapping[str, Any]]
TAG_WORD = "tag."  # before a tag, it is the key of the word that names the tag in each language


def tag_names(rows: Rows, theme: Mapping[str, Any], language: str) -> dict[str, str]:
    """Returns the name of each tag in this language: the deck's word for it, or else the tag as it is first written."""
    names = {tag: typed for row in rows[::-1] for tag, typed in tags_of(row).items()}
    for key, texts in theme.get("words", {}).items():
        if (tag := tag_of_word(key)) in names and texts.get(language, "").strip():
            names[tag] = texts[language].strip()
    return {tag: plain(name) for tag, name in names.items()}


def tag_of_word(key: str) -> str:
    """Returns the tag that a word's key names, or nothing."""
    return name_key(key.removeprefix(TAG_WORD)) if key.startswith(TAG_WORD) else ""


def named_tags(rows: Rows) -> set[str]:
    """Returns the tags that the rows' abilities name. A word that is a card's id names that card."""
    tags = {tag for row in rows for tag in tags_of(row)} - {row["id"] for row in rows}
    return tags.intersection(word for row in (rows if tags else ()) for word in kinds_named(row["ability"]))


def played_cards(rows: Rows) -> list[dict[str, Any]]:
    """Returns the cells that decide how the cards play: the five columns, and the tags that are named."""
    named = named_tags(rows)
    return [
        {column: row[column] for column in COLUMNS} | ({TAGS: tags} if tags else {})
        for row in rows
        for tags in [named and sorted(named.intersection(tags_of(row)))]
    ]


def box_of(cards: list[Card], rows: Rows) -> Box:
    """Returns the box of the rows' cards, which have no tags while the column is private."""
    for card in () if named_tags(rows) else cards:
        card.tags = []
    return Box(cards, twist_card)


def check_tags(cell: object) -> None:
    tags = typed_tags(cell)
    if isinstance(cell, dict) or (isinstance(cell, list) and not all(isinstance(tag, str) for tag in cell)):
        raise bad("deck.not-text", text=quote(cell))
    if len(tags) > limits.TAGS:
        raise bad("deck.too-many-tags", n=limits.TAGS)
    if len(longest := max(tags, key=len, default="")) > limits.ID_LENGTH:
        raise bad("deck.long-tag", text=quote(longest), n=limits.ID_LENGTH)


def tags_cell(tags: Iterable[str]) -> str:
    """Returns the cell that holds these tags. A comma keeps a lone tag of several words in one piece."""
    cell = ", ".join(tags)
    return f"{cell}," if len(cell.split()) > 1 and "," not in cell else cell
