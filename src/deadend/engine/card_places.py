"""Where each card of the main deck lies, and which kinds can lie there."""

from typing import Final

from deadend.engine import cards
from deadend.engine.cards import ANY_ZOMBIE, CHARACTER, ESCAPE, HORDE, LOCATION, LOOT, NOT_SOLO, PERK, Card
from deadend.engine.house_rules import REPLACING
from deadend.engine.state import State

# A place's name and, for `hero` and `bound`, the id of the card that the others lie with.
Place = tuple[str, str]

_MAIN: Final = ~(LOCATION | ESCAPE | NOT_SOLO | PERK | HORDE)
_KINDS: Final = {
    "main": _MAIN,
    "discard": _MAIN,
    "zombies": ANY_ZOMBIE | CHARACTER,
    "stash": cards.VACCINE | cards.STORABLE,
    "ground": cards.WEAPON,
}


def card_places(state: State) -> dict[Place, list[Card]]:
    places: dict[Place, list[Card]] = {("group", ""): [hero.card for hero in state.heroes]}
    for hero in state.heroes:
        held = (hero.weapon, None if hero.marked else hero.infection, hero.leader_card)
        places["hero", hero.card.id] = [card for card in held if card is not None]
    places["table", ""] = state.table + state.called
    for location, bound in state.haunted.items():
        places["bound", location.id] = bound
    places["pursuers", ""] = state.pursuers
    places["stash", ""] = state.stash
    places["ground", ""] = state.ground
    if state.variants & REPLACING:
        places["waiting", ""] = state.build.waiting
    places["rescue", ""] = state.rescue
    places["zombies", ""] = state.zombies
    places["discard", ""] = state.discard
    if not state.box.is_open:
        places["main", ""] = state.main.left
    return places


def could_become(state: State, place: str, card: Card, kind: int) -> bool:
    """Returns whether a card could lie where it does if it were of another kind."""
    if place != "table":
        return bool(kind & _KINDS.get(place, card.kind))
    if card in state.called:
        return bool(kind & _KINDS["zombies"])
    return bool(kind & (CHARACTER | LOOT if state.location is None else _MAIN))
