"""Where every real card should lie at one moment of a game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import chain

from deadend.engine import cards
from deadend.engine.card_places import card_places
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.play.referee.reminders import grown, reminders
from deadend.play.referee.side_decks import (
    APART,
    CANDIDATES,
    HORDE,
    HORDE_DECK,
    OFFER,
    PERK_DECK,
    PERKS,
    is_drafting,
    side_places,
    unused_hordes,
)

# The places that `card_places` lacks. A place beside a card is written with its id: "hero cop", "bound forest".
CHARACTERS = "characters"  # a deck of their own, during the set-up
LOCATIONS, ESCAPES = "locations", "escapes"  # each deck, with those of its cards that are laid face down
ROW = "row"  # this level's face-up locations and escape
CLEARED, USED = "cleared", "used"  # the locations and the escapes that are set aside
BOX = "box"
MAIN, TABLE, DISCARD, ZOMBIES = "main", "table", "discard", "zombies"
DECKS = (MAIN, CHARACTERS, LOCATIONS, ESCAPES, PERK_DECK, HORDE_DECK, APART)
GAINS = ("ground", "stash", "group", "waiting", "rescue")  # where an effect puts a card that it gains
_UNKNOWN = (MAIN, CHARACTERS, LOCATIONS)  # in an open box, these hold whatever comes from them

# For each verb that a real card answers: where the card comes from, and where it goes.
TURNED_OVER = {
    "hero": (CHARACTERS, "group"),
    "location": (LOCATIONS, ROW),
    "draw": (MAIN, TABLE),
    "call": (ZOMBIES, TABLE),
    "escape": (ESCAPES, ROW),
    "offer": (PERK_DECK, OFFER),
    "horde": (HORDE_DECK, HORDE),
}
_OWN_DECKS = {cards.LOCATION: LOCATIONS, cards.ESCAPE: ESCAPES, cards.PERK: PERK_DECK, cards.HORDE: HORDE_DECK}


class Layout:
    """Cards are known by id, so that layouts from before and after a correction can be compared."""

    def __init__(self, state: State, story: Sequence[Event]) -> None:
        box = state.box
        self.is_open = box.is_open
        self.level = state.level
        self.shuffles = state.main.shuffles
        self.zombies_return = state.rules.zombies_return
        self.coins = state.supplies
        self.lost = state.just_lost.id if state.just_lost and not state.outcome else ""
        self.blocked = state.escape.id if state.escape else ""
        self.kinds = {card.id: card.kind for card in box.cards.values()}
        self.places: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for place, pile in card_places(state).items():
            self.places[" ".join(place).strip()] = _ids(pile)
        self.places.update({place: _ids(pile) for place, pile in side_places(state).items()})
        self.is_drafting = is_drafting(state)
        if not state.level:
            self.take_characters_out()
            self.move(_ids(state.build.candidates), CHARACTERS, CANDIDATES)

        this_level = _since(story, "level")
        row = _ids(state.scouted) + _named_by(this_level, "arrive")
        escape = _named_by(this_level, "horde") | _named_by(this_level, "escape")
        self.places[ROW] = row + escape
        if box.is_open:
            self.places[CLEARED] = _set_aside(story)
        else:
            self.places[LOCATIONS] = _ids(state.locations.left)
            self.places[CLEARED] = _ids(box.locations) - self.places[LOCATIONS] - row
        # The engine reshuffles the escapes when one is turned over, and a player when one must be laid down.
        self.places[ESCAPES] = _ids(state.escapes.left if state.escapes.left or escape else box.escapes)
        self.places[USED] = _ids(box.escapes) - self.places[ESCAPES] - escape
        self.places[BOX] = _ids(box.removed + unused_hordes(state))
        self.locations_laid = state.face_down * state.rules.scout - len(state.scouted)
        self.escape_laid = bool(state.level) and not escape

        visit = _since(this_level, "arrive", "return") if state.location else []
        self.sideways = (_named_by(this_level, "win") & row) + _named_by(visit, "cancel", "silence")
        self.sideways &= self.places[TABLE] + self.places[ROW]  # a silenced zombie may have been killed
        self.grown = Counter((card_id, place) for card_id, place, _ in grown(state))
        self.marked = _ids(hero.card for hero in state.heroes if hero.marked)  # a coin stands for their infection
        self.reminders = Counter(reminders(state, visit))

    def copy(self) -> "Layout":
        twin = copy(self)
        twin.places = defaultdict(Counter, {place: pile.copy() for place, pile in self.places.items()})
        twin.sideways = self.sideways.copy()
        return twin

    def deck_of(self, kind: int) -> str:
        """Returns the deck in which an unseen card of this kind lies."""
        if kind == cards.CHARACTER and not self.level:
            return CHARACTERS
        return _OWN_DECKS.get(kind, MAIN)

    def of_kind(self, place: str, kinds: int) -> list[str]:
        return [card_id for card_id in self.places[place].elements() if self.kinds[card_id] & kinds]

    def move(self, card_ids: Iterable[str], source: str, target: str) -> None:
        """Moves cards, upright copies first. One that lay sideways arrives upright."""
        moved = Counter(card_ids)
        self.places[source] -= moved
        self.places[target] += moved
        if source in (TABLE, ROW):
            self.sideways &= self.places[TABLE] + self.places[ROW]

    def take_characters_out(self) -> None:
        self.move(self.of_kind(MAIN, cards.CHARACTER), MAIN, CHARACTERS)

    def ends(self, verb: str, card_id: str) -> tuple[str, str]:
        """Returns where a card that answers this verb comes from, and where it goes."""
        source, target = TURNED_OVER[verb]
        if source == HORDE_DECK and self.places[APART][card_id]:
            return APART, target
        return source, CANDIDATES if source == CHARACTERS and self.is_drafting else target

    def turn_over(self, move: str) -> bool:
        """Turns over the card that a move names. Returns False, and does nothing, if its deck does not hold it."""
        verb, _, card_id = move.partition(" ")
        source, target = self.ends(verb, card_id)
        if not self.places[source][card_id] and not (self.is_open and source in _UNKNOWN and card_id in self.kinds):
            return False
        self.move([card_id], source, target)
        self.locations_laid -= source == LOCATIONS
        self.escape_laid &= source != ESCAPES
        return True

    def exchange(self, move: str, right_id: str, later: "Layout") -> None:
        """Notes that the card which a move named was really another. `later` tells which copy it was."""
        verb, _, wrong_id = move.partition(" ")
        deck, first_place = self.ends(verb, right_id)
        deck = MAIN if deck == CHARACTERS and self.level else deck
        holders = [place for place, pile in self.places.items() if pile[wrong_id] and place not in (deck, *DECKS)]
        holders.sort(key=lambda it: (self.places[it][wrong_id] <= later.places[it][wrong_id], it != first_place))
        if self.places[deck][right_id] and holders and (verb != "call" or TABLE in holders):
            place, sideways = TABLE if verb == "call" else holders[0], self.sideways[wrong_id]
            self.move([wrong_id], place, deck)
            self.move([right_id], deck, place)
            self.sideways[right_id] += sideways - self.sideways[wrong_id]
            self.lost = right_id if self.lost == wrong_id else self.lost

    def without_gains(self, unfound: Counter[str]) -> "Layout":
        """Returns a copy that has these gained cards in their decks still, since the player could not find them."""
        twin = self.copy()
        for card_id in unfound.elements():
            if place := next((place for place in (*GAINS, PERKS) if twin.places[place][card_id]), ""):
                twin.move([card_id], place, PERK_DECK if place == PERKS else MAIN)
        twin.marked = self.marked & twin.places["group"]
        return twin

    def seen(self) -> Counter[str]:
        """Returns the cards that are out of their decks, and in the game."""
        return _together(pile for place, pile in self.places.items() if place not in (*DECKS, BOX))


def with_same_cards(before: Layout, after: Layout, called: Sequence[str] = ()) -> tuple[Layout, Layout]:
    """Returns copies that each hold the other's extra cards too, face down: a change of belief moves no real card.

    The extra cards that were `called` lie on the zombie pile.
    """
    before, after = before.copy(), after.copy()
    before.kinds = after.kinds = before.kinds | after.kinds
    old, new = (_together(layout.places.values()) for layout in (before, after))
    after.places[BOX] += (boxed := (old - new) & (before.places[BOX] - after.places[BOX]))
    for layout, missing in ((before, new - old), (after, old - new - boxed)):
        layout.places[ZOMBIES] += missing & Counter(called)
        for card_id in (missing - Counter(called)).elements():
            layout.places[layout.deck_of(layout.kinds[card_id])][card_id] += 1
        for card_id, kind in layout.kinds.items() if layout.is_open else ():  # so that any card can be turned over
            layout.places[layout.deck_of(kind)][card_id] += kind != cards.CHARACTER and layout.deck_of(kind) in _UNKNOWN
    return before, after


def _set_aside(story: Sequence[Event]) -> Counter[str]:
    """Returns the locations that have been turned over and set aside since they last went back to their deck."""
    aside, row = Counter[str](), Counter[str]()
    for event in story:
        if event.kind == "level":
            aside, row = aside + row, Counter()
        elif event.kind == "locations-return":
            aside.clear()
        elif event.card and event.kind in ("arrive", "pass-by"):
            (row if event.kind == "arrive" else aside)[event.card.id] += 1
    return aside


def _together(piles: Iterable[Counter[str]]) -> Counter[str]:
    return Counter(chain.from_iterable(pile.elements() for pile in piles))


def _ids(pile: Iterable[Card]) -> Counter[str]:
    return Counter(card.id for card in pile)


def _since(story: Sequence[Event], *kinds: str) -> Sequence[Event]:
    """Returns the events from the last of these kinds on."""
    return story[next((index for index in reversed(range(len(story))) if story[index].kind in kinds), 0) :]


def _named_by(events: Sequence[Event], *kinds: str) -> Counter[str]:
    return Counter(event.card.id for event in events if event.card and event.kind in kinds)
