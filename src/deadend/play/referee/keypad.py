"""Enters a real card in a game with an open box: by its type and number, or as one that has a name.

A card that the game has not met joins its deck with the entry, and one undo takes back both.
"""

from collections.abc import Callable
from itertools import takewhile

from deadend.base.errors import bad, quote
from deadend.decks.checks import UNIQUE
from deadend.decks.deck import Deck, is_plain
from deadend.engine.open_box import owners_moves
from deadend.engine.prompts import CAMP, NAMES, SHUFFLE, SHUFFLE_LOCATIONS
from deadend.play.referee import any_deck, corrections
from deadend.play.referee.layout import CLEARED
from deadend.play.referee.session import RefereeSession

_ZOMBIES = ("zombie", "extra-zombie")
# The types of card that can answer each prompt.
_TYPES_AT = {
    "hero": ("character",),
    "location": ("location",),
    "draw": (*_ZOMBIES, "weapon", "character", "vaccine", "event"),
    "call": (*_ZOMBIES, "character"),
    "escape": ("escape",),
}


class Keypad:
    """What can answer the waiting prompt or, given an `entry`, take the place of that earlier card."""

    def __init__(self, session: RefereeSession, entry: int | None = None) -> None:
        self.session = session
        self.entry = entry
        self.deck = session.deck
        self.verb = NAMES[session.state_at(entry).prompt]
        if not session.is_open or session.over or self.verb not in _TYPES_AT:
            raise bad("any.no-card-asked")
        self.types = _TYPES_AT[self.verb]
        self.expected = {card.id for card in session.candidates(entry)} - self._met_on_this_level()

    def _met_on_this_level(self) -> set[str]:
        """Returns the locations that the level has shown, whose ids must not stand for a second real card."""
        events = takewhile(lambda event: event.kind != "level", reversed(self.session.story))
        met = {event.card.id for event in events if event.card and event.kind in ("arrive", "scout")}
        return met - {it.card_id for it in self.session.entries() if it.move == self.entry}

    def is_stray(self, card_type: str) -> bool:
        """Returns whether a card of this type is taken though it is not expected: the real zombie pile may differ."""
        return self.verb == "call" and card_type in _ZOMBIES

    def takes(self, card_id: str) -> bool:
        return card_id in self.expected or self.is_stray(self.deck.row(card_id)["type"])

    def plain_card(self, card_type: str, value: int) -> str | None:
        """Returns the id of an expected plain card of this type and number, if the deck has one."""
        return next((it for it in any_deck.plain_ids(self.deck.cards, card_type, value) if it in self.expected), None)

    def takes_new(self, card_type: str) -> bool:
        return card_type in self.types and (self.verb != "call" or self.is_stray(card_type))

    def enter_number(self, card_type: str, value: int, name: str = "", amount: int | None = None) -> None:
        """Enters a plain card or, given a name, the card that is or will be called so, as `enter` does."""
        named = any_deck.called(self.deck, name)
        if named:
            row = self.deck.row(named)
            if row["type"] != card_type or (row["value"] != value and not any_deck.needs_number(row)):
                raise bad("any.other-number", text=quote(name))
            self.enter(named, value, amount)
            return
        alike = [] if name or card_type in UNIQUE else any_deck.plain_ids(self.deck.cards, card_type, value)
        if known := (not name and self.plain_card(card_type, value)) or next(iter(alike), None):
            self.enter(known)
        elif self.takes_new(card_type):
            deck = any_deck.with_new_card(self.deck, card_type, value, name)
            self.session.amend(deck, deck.cards[-1]["id"], self.entry)
        else:
            raise bad("any.cannot-come")

    def enter_other_event(self, language: str) -> None:
        if any_deck.OTHER_EVENT in self.deck.box.cards:
            self.enter(any_deck.OTHER_EVENT)
        elif self.takes_new("event"):
            self.session.amend(any_deck.with_other_event(self.deck, language), any_deck.OTHER_EVENT, self.entry)
        else:
            raise bad("any.cannot-come")

    def enter(self, card_id: str, value: int | None = None, amount: int | None = None) -> None:
        """Enters one of the deck's cards. The first time, it may need its `value`, and its ability's `amount`."""
        deck = self.deck
        if card_id not in deck.box.cards or not self.takes(card_id):
            raise bad("any.cannot-come")
        if any_deck.needs_number(deck.row(card_id)):
            if value is None:
                raise bad("any.number-first")
            deck = any_deck.with_number(deck, card_id, value, amount)
        elif card_id not in self.expected:
            deck = corrections.one_more(deck, card_id)
        if deck is self.deck and self.entry is None:
            self.session.play(f"{self.verb} {card_id}")
        else:
            self.session.amend(deck, card_id, self.entry)


def run_out_move(session: RefereeSession) -> str:
    """Returns the move that says that the deck in question has run out, or nothing where none can have."""
    state = session.state
    verbs = [] if session.over else [move.verb for move in owners_moves(state)]
    if SHUFFLE in verbs and not session.just_shuffled:
        return NAMES[SHUFFLE]
    is_laid = state.level == 1 or (state.prompt == CAMP and state.face_down < state.rules.locations_per_level)
    if SHUFFLE_LOCATIONS in verbs and not is_laid and session.layout().places[CLEARED]:
        return NAMES[SHUFFLE_LOCATIONS]
    return ""


def can_teach(session: RefereeSession, card_id: str) -> bool:
    """Returns whether a card can be given a name or an ability now. A plain zombie can, on the visit that draws it."""
    row = session.deck.row(card_id)
    is_pooled = is_plain(row) and row["type"] in _ZOMBIES and _drawn_at(session, card_id) is None
    return session.is_open and not session.over and not is_pooled and not any_deck.needs_number(row)


def teach(session: RefereeSession, card_id: str, edit: Callable[[Deck, str], Deck]) -> str:
    """Goes on with the deck as `edit` changes one card, and returns that card's id.

    Of a plain kind that has just been drawn, only the last copy changes, and gets an id of its own.
    """
    if not can_teach(session, card_id):
        raise bad("any.tell-when-drawn")
    row, entry = session.deck.row(card_id), _drawn_at(session, card_id)
    if is_plain(row) and row["type"] not in UNIQUE and entry is not None:
        deck = any_deck.with_copy_apart(session.deck, card_id)
        apart = deck.cards[-1]["id"]
        session.amend(any_deck.with_name(edit(deck, apart), apart), apart, entry)
        return str(apart)
    session.amend(edit(session.deck, card_id))
    return card_id


def _drawn_at(session: RefereeSession, card_id: str) -> int | None:
    return next((it.move for it in reversed(session.entries()) if (it.verb, it.card_id) == ("draw", card_id)), None)
