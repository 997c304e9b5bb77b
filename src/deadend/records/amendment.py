"""A correction to the deck, made in mid-game and kept in the record."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from deadend.base.errors import at, bad, quote
from deadend.base.parsing import truth, whole
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import Deck, shown_card
from deadend.engine import amendment as engine
from deadend.engine.cards import ANY_ZOMBIE, CHARACTER
from deadend.engine.house_rules import Rules
from deadend.engine.state import State
from deadend.words.catalogue import LANGUAGES, InEach, Phrase

MOST_AMENDMENTS = 500


@dataclass(frozen=True)
class Amendment:
    at: int  # how many moves came before it
    cards: list[dict[str, Any]]  # new, or in place of those with their ids
    remove: list[str]
    deck: Deck  # the deck that results
    turned_up: str = ""  # the move, later in the visit, that enters the card which it adds
    # Amendments are made at camp. The first release made them in mid-visit too, with these marks.
    before_shuffle: bool = False  # the main deck, just shuffled, had not run out after all
    entered: bool = False  # the next move enters the card that it adds, and is undone with it

    @property
    def called(self) -> str:
        """The id of the card of which it puts a copy on the zombie pile, if any."""
        verb, _, card_id = self.turned_up.partition(" ")
        card = self.deck.box.cards.get(card_id)
        return card_id if verb == "call" and card and card.kind & (ANY_ZOMBIE | CHARACTER) else ""

    def as_json(self) -> dict[str, Any]:
        cards = [shown_card(card, self.deck.shown_columns) for card in self.cards]
        parts: dict[str, Any] = {"cards": cards, "remove": self.remove}
        parts |= {"turned_up": self.turned_up, "before_shuffle": self.before_shuffle, "entered": self.entered}
        return {"at": self.at, **{key: part for key, part in parts.items() if part}}

    def apply(self, state: State) -> None:
        try:
            engine.amend(state, self.deck.box, self.before_shuffle, self.called)
        except engine.Unfit as unfit:
            reason, card_id = unfit.args
            raise bad(f"amendment.{reason}", text=_quoted(self.deck, card_id)) from None


def _quoted(deck: Deck, card_id: str) -> Phrase:
    if card_id not in deck.box.cards:
        return quote(card_id)
    return Phrase("value.quoted", text=InEach({language: deck.card_name(card_id, language) for language in LANGUAGES}))


def amended(deck: Deck, cards: Iterable[Mapping[str, Any]], remove: Iterable[str] = ()) -> Deck:
    """Returns the deck with these cards added or replaced, and those ids removed."""
    rows: dict[str, Any] = {card["id"]: card for card in [*deck.cards, *cards]}
    for card_id in remove:
        rows.pop(card_id, None)
    changed = deck_from_json(deck.name, list(rows.values()), deck.theme, deck.box.is_open)
    changed.identity = deck.identity
    return changed


def difference(before: Deck, after: Deck) -> tuple[list[dict[str, Any]], list[str]]:
    """Returns the cards and the removals that make one deck into the other."""
    old = {card["id"]: card for card in before.cards}
    # A record holds no tags while they are private, so the change that first names one brings them all.
    cards = [it for it in after.cards if old.get(it["id"]) != it or (after.tags(it["id"]) and not before.has_tags)]
    return cards, [card_id for card_id in old if card_id not in after.box.cards]


def naming_moves(moves: list[str]) -> dict[str, int]:
    """Returns, for each card, the index of the first move that names it."""
    return {move.rpartition(" ")[2]: index for index, move in reversed(list(enumerate(moves))) if " " in move}


def check_unseen(deck: Deck, remove: Iterable[str], first_named: Mapping[str, int], at: int) -> None:
    """Refuses to remove a card that has turned up, since the story tells of it."""
    for card_id in remove:
        if first_named.get(card_id, at) < at:
            raise bad("amendment.seen", text=_quoted(deck, card_id))


def check_copies(before: Deck, after: Deck, seen: Mapping[str, int]) -> None:
    """Refuses a deck that has fewer copies of a card than are in sight."""
    for card_id, copies in seen.items():
        if card_id not in after.box.cards or after.box.cards[card_id].count < copies:
            raise bad("amendment.seen", text=_quoted(before, card_id))


def amendments_from_json(content: object, deck: Deck, rules: Rules, moves: list[str]) -> list[Amendment]:
    if not isinstance(content, list):
        raise bad("amendment.shape")
    if len(content) > MOST_AMENDMENTS:
        raise bad("amendment.too-many", n=MOST_AMENDMENTS)
    amendments: list[Amendment] = []
    first_named = naming_moves(moves) if content else {}
    for number, entry in enumerate(content, 1):
        with at(Phrase("place.amendment", n=number)):
            if not _well_shaped(entry):
                raise bad("amendment.shape")
            with at("at"):
                position = whole(entry.get("at"), amendments[-1].at if amendments else 0, len(moves))
            cards, remove = entry.get("cards", []), entry.get("remove", [])
            check_unseen(deck, remove, first_named, position)
            deck = amended(deck, cards, remove)
            deck.check_playable(rules)
            marks = (truth(entry.get(mark, False)) for mark in ("before_shuffle", "entered"))
            amendments.append(Amendment(position, cards, remove, deck, entry.get("turned_up", ""), *marks))
    return amendments


def _well_shaped(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    cards, remove = entry.get("cards", []), entry.get("remove", [])
    if not (isinstance(cards, list) and isinstance(remove, list) and all(isinstance(card, dict) for card in cards)):
        return False
    texts = [*remove, *(card.get("id") for card in cards), entry.get("turned_up", "")]
    return all(isinstance(text, str) for text in texts)
