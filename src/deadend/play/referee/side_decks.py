"""Where the perks and the horde cards lie. The engine keeps only those that have come, since it needs no more."""

from collections import Counter

from deadend.engine.abilities.lasting import LEVEL
from deadend.engine.building.perks import deck_of_perks
from deadend.engine.cards import Card
from deadend.engine.state import State

PERKS, OFFER, PERK_DECK = "perks", "offer", "perk-deck"
HORDE, HORDES_MET, HORDE_DECK = "horde", "hordes-met", "horde-deck"
APART = "apart"  # the horde cards that name a level, before it and after it
CANDIDATES = "candidates"  # of the draft


def unused_hordes(state: State) -> list[Card]:
    """Returns the horde cards if the game has no last stands, so that they stay in the box."""
    return [] if state.rules.stand else state.box.hordes


def side_places(state: State) -> dict[str, list[Card]]:
    """Returns each place of the perks and of the horde cards, if the game has such cards."""
    build, places = state.build, dict[str, list[Card]]()
    if state.box.perks:
        unseen = Counter(deck_of_perks(state)) - Counter(build.offer)
        perks = [perk for perk in build.perks if perk is not state.box.twist]  # a twist has no real card
        places |= {PERKS: perks, OFFER: build.offer, PERK_DECK: list(unseen.elements())}
    if state.box.hordes and state.rules.stand:
        places[HORDE] = [build.horde] if build.horde else []
        places[HORDES_MET] = list((Counter(build.hordes_met) - Counter(places[HORDE])).elements())
        unseen = Counter(state.box.hordes) - Counter(places[HORDE] + places[HORDES_MET])
        places[HORDE_DECK] = [card for card in unseen.elements() if not card.has(LEVEL)]
        places[APART] = [card for card in unseen.elements() if card.has(LEVEL)]
    return places


def is_drafting(state: State) -> bool:
    """Returns whether a character who is turned over now is a candidate, and not yet a hero."""
    return bool(state.rules.values["draft"]) and not state.build.is_drafted
