"""Tells which drawn pictures a deck shows, and credits the icons in them."""

from deadend.decks.art import choose
from deadend.decks.art.drawing import DRAWN, STYLES, drawing_called
from deadend.decks.deck import Deck
from deadend.words.catalogue import Words


def drawn_names(deck: Deck) -> set[str]:
    """Returns the names of the pictures that are drawn for the deck's cards, backs and posters."""
    names = [choose.picture_name(deck, card["id"], dead) for card in deck.cards for dead in (False, True)]
    keys = (key for key in STYLES if key.startswith(("back-", "poster-")) and key not in deck.theme.get("pictures", {}))
    return {name for name in [*names, *(choose.drawn_name(deck, key) for key in keys)] if name and DRAWN in name}


def has_icon(name: str) -> bool:
    drawing = drawing_called(name)
    return bool(drawing and drawing.icon)


def credits(deck: Deck, words: Words) -> list[str]:
    """Returns the lines that must go wherever the deck's pictures go."""
    return [words("look.credit")] if any(map(has_icon, drawn_names(deck))) else []
