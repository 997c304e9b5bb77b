"""What a designer or a player is told about a deck that goes into a site."""

from deadend.base.errors import BadInput
from deadend.decks.deck import Deck
from deadend.decks.lint.warnings import lint, merged


def warning_lines(deck: Deck, language: str) -> list[str]:
    """Returns the deck's warnings. What was guessed or lost in reading its file is first, since a long list is cut."""
    warnings, of_reading = lint(deck), {remark.cause.key for remark in deck.remarks}
    found = merged(it for it in warnings if it.cause.key in of_reading)
    found += merged(it for it in warnings if it.cause.key not in of_reading)
    return BadInput(*found).message(language).splitlines() if found else []
