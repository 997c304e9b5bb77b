"""The lasting abilities that reach beyond their own card (section 9), and the traits of perks and hordes.

They hold while their card is in play. Who is sick is worked out first, and a gift is never given on, so cards that
give to each other need no further order.
"""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities.kind import COUNT, GIFT, IN_PLAY, NOTE_FORM, WORD, Ability, AbilityKind
from deadend.engine.cards import TYPES, Card
from deadend.engine.rules.sides import in_play
from deadend.engine.state import State

GIVE: Final = AbilityKind(
    "give",
    "give character +2 wielding pistol",
    "lasting.ours-give lasting.ours-in-play",
    GIFT,
    "fighter",
    IN_PLAY,
    section=9,
)


def _change(name: str, most: int) -> AbilityKind:
    clauses = f"lasting.ours-{name} lasting.ours-in-play"
    kind = AbilityKind(name, f"{name} +1", clauses, COUNT, "", IN_PLAY, -most, most, section=9)
    kind.is_signed = True
    return kind


SEATS: Final = _change("seats", 5)
CARRY: Final = _change("carry", 12)
TRIES: Final = _change("tries", 5)
MOST_CHANGE: Final = 20  # that all the cards in play make to one of those three

STARTING: Final = AbilityKind("starting", "starting", "perks.ours-starting", WORD, "", ("perk",), section=9)
LEVEL: Final = AbilityKind("level", "level 1", "hordes.ours-level", COUNT, "", ("horde",), 1, 20, section=9)
NOTE: Final = AbilityKind("note", "note: Read it aloud.", "lasting.ours-note", NOTE_FORM, "", tuple(TYPES), section=9)


def change(state: State, kind: AbilityKind, are_infected_sick: bool) -> i64:
    """Returns what the cards in play add to the seats, the supplies carried or the tries."""
    total: i64 = 0
    for card in in_play(state, kind, are_infected_sick):
        total += card.amount(kind)
    return min(total, MOST_CHANGE)


def givers(state: State, are_infected_sick: bool) -> dict[Card, int]:
    """Returns the cards in play that give something, with how many copies of each there are."""
    found: dict[Card, int] = {}
    if state.box.has(GIVE):
        for card in in_play(state, GIVE, are_infected_sick):
            found[card] = found.get(card, 0) + 1
    return found


def gifts_to(card: Card, is_dead: bool, givers: dict[Card, int]) -> list[tuple[Card, Ability, int]]:
    """Returns each ability that the card is given, with its giver and how many copies of that give it."""
    gifts: list[tuple[Card, Ability, int]] = []
    for giver, copies in givers.items():
        if others := copies - (giver is card):
            for give in giver.abilities:
                if give.kind is GIVE and give.names(card.id, is_dead):
                    gifts.append((giver, give.effects[0], others))
    return gifts


def given(state: State, card: Card, trait: AbilityKind, are_infected_sick: bool, is_dead: bool = False) -> i64:
    """Returns how much of a trait other cards give this one. A trait with no number counts 1."""
    total: i64 = 0
    if not state.box.given_bits & trait.bit:
        return total
    for _, gift, copies in gifts_to(card, is_dead, givers(state, are_infected_sick)):
        if gift.kind is trait:
            total += gift.amount * copies
    return total
