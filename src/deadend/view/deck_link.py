"""Words what the sender of a deck's link should know."""

from deadend.decks.deck import Deck
from deadend.decks.library.own_lessons import own_lessons
from deadend.decks.library.sharing import private_columns
from deadend.decks.link import Packed
from deadend.view.deck_changes import column_names
from deadend.words.catalogue import Words

_FITS_ANY_CHAT = 2_000  # characters


def for_the_sender(words: Words, deck: Deck, packed: Packed) -> list[str]:
    """Returns a sentence for each thing that the link lacks, and one if it is long."""
    lines = [words("deck-link.pictures-stay", n=packed.pictures_left)] if packed.pictures_left else []
    if own_lessons(deck):
        lines.append(words("deck-link.lesson-stays"))
    if columns := private_columns(deck):
        lines.append(words("editor.stay-behind", names=column_names(words, columns)))
    if len(packed.code) > _FITS_ANY_CHAT:
        lines.append(words("deck-link.long", n=round(len(packed.code), -2)))
    return lines
