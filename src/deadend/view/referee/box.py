"""Lists a known deck's cards for an owner to go through, and says what it would lose with one."""

from typing import NamedTuple

from deadend.decks.checks import VALUELESS
from deadend.decks.columns import in_language
from deadend.decks.formats.cells import as_typed
from deadend.engine.cards import CHARACTER, TYPES
from deadend.play.referee import corrections, left_out
from deadend.records.record import Record
from deadend.view.narrator import Narrator
from deadend.words.text import plain


class BoxRow(NamedTuple):
    id: str
    type: str
    cells: dict[str, str]  # what the owner can change, as it is shown
    is_confirmed: bool
    is_left_out: bool
    about: str  # whatever else a tick confirms, or 0 copies would change


def box_rows(narrator: Narrator, record: Record) -> list[BoxRow]:
    """Returns the deck's cards by type, and after those of each type the ones that were taken out."""
    deck = narrator.deck
    absent = {it.card["id"]: it for it in left_out.of_game(record) if it.card["id"] not in deck.box.cards}
    rows = [_row(narrator, card_id) for card_id in deck.box.cards]
    rows += [_absent_row(narrator, it) for it in absent.values() if it.card["type"] in TYPES]
    return sorted(rows, key=lambda row: list(TYPES).index(row.type))


def _row(narrator: Narrator, card_id: str) -> BoxRow:
    deck = narrator.deck
    card = deck.box.cards[card_id]
    cells = {"name": narrator.name(card), "count": str(card.count)}
    if card.type not in VALUELESS:
        cells["value"] = str(card.value)
    if card.tags:
        cells["tags"] = corrections.typed_tags(deck, card_id) or ""
    if card.abilities or card.kind == CHARACTER:
        cells["ability"] = as_typed(deck, card_id, narrator.words.language) if card.abilities else ""
    rule = narrator(f"effect.{card.effect}") if card.effect else ""
    about = f"{rule} {_named_by(narrator, left_out.as_left_out(deck, card_id))}".strip()
    is_confirmed = corrections.is_confirmed(deck, card_id)
    return BoxRow(card_id, card.type, cells, is_confirmed, False, about)


def cost_of_removing(narrator: Narrator, card_id: str) -> str:
    """Returns the sentences that say what the deck loses with a card."""
    leaving = narrator("box.removing", card=narrator.deck.box.cards[card_id])
    return f"{leaving} {_named_by(narrator, left_out.as_left_out(narrator.deck, card_id))}".strip()


def _absent_row(narrator: Narrator, absent: left_out.LeftOut) -> BoxRow:
    card = absent.card
    cells = {"name": plain(in_language(card, "name", narrator.words.language)) or card["id"], "count": "0"}
    if card["type"] not in VALUELESS:
        cells["value"] = str(card["value"])
    about = f"{narrator('box.left-out')} {_named_by(narrator, absent)}".strip()
    return BoxRow(card["id"], card["type"], cells, False, True, about)


def _named_by(narrator: Narrator, card: left_out.LeftOut) -> str:
    """Returns which cards have a bonus for this one, and which gain it."""
    deck, words = narrator.deck, narrator.words
    return " ".join(
        narrator(key, names=words.join(deck.card_name(card_id, words.language) for card_id in ids))
        for key, ids in (
            ("box.bonus-for", card.holders(deck)),
            ("box.gift-of", card.givers(deck)),
            ("box.needed-by", card.others(deck)),
        )
        if ids
    )
