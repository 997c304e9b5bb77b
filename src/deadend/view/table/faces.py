"""Gathers the texts, colour and picture that a card shows."""

from typing import NamedTuple

from deadend.decks.art.choose import picture_name
from deadend.decks.art.faces import HARMFUL
from deadend.decks.checks import VALUELESS
from deadend.decks.look import own_band
from deadend.engine import cards
from deadend.engine.cards import Card
from deadend.view.narrator import Narrator
from deadend.view.table.abilities import Keyword, is_boss, keywords


class Face(NamedTuple):
    id: str
    name: str
    kind: str
    about: str
    rule: str
    flavour: str
    value: str
    tone: str
    picture: str
    keywords: list[Keyword]
    is_boss: bool
    tags: list[str]
    band: tuple[str, str] | None  # the deck's own colour for its tone, and the ink on that


def tone(card: Card, dead: bool = False) -> str:
    """Returns the colour of the name's band: `amber`, `green`, `red` or `night`."""
    if card.kind == cards.CHARACTER:
        return "green" if dead else "amber"
    if card.kind & (cards.PERK | cards.HORDE):
        return "amber" if card.kind == cards.PERK else "green"
    return "green" if card.kind == cards.ZOMBIE else "red" if card.kind & HARMFUL else "night"


def badge(card: Card) -> str:
    return "" if card.type in VALUELESS else f"{'+' * bool(card.kind & (cards.WEAPON | cards.HORDE))}{card.value}"


def face(narrator: Narrator, card: Card, dead: bool = False) -> Face:
    texts = (narrator.name(card), narrator.kind_of(card), narrator.about(card), narrator.rule_of(card))
    flavour = narrator.deck.flavour(card.id, narrator.words.language)
    look = (badge(card), tone(card, dead), picture_name(narrator.deck, card.id, dead))
    tags = [] if dead and card.kind == cards.CHARACTER else narrator.tags(card)
    band = own_band(narrator.deck.theme, tone(card, dead))
    return Face(card.id, *texts, flavour, *look, keywords(narrator, card), is_boss(card), tags, band)
