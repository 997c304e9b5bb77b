"""Changes the box in mid-game, for a player whose real cards differ from the deck file. The past stays as it was.

The referee amends a game at camp. Saves of the first release have amendments in mid-visit too.
"""

from collections import Counter

from deadend.engine import flow
from deadend.engine.abilities.build import Build
from deadend.engine.abilities.memory import Due, Memory
from deadend.engine.abilities.traits import LONER
from deadend.engine.box import Box
from deadend.engine.building.perks import take_starting_perks
from deadend.engine.card_places import card_places, could_become
from deadend.engine.cards import ACTING, ANY_ZOMBIE, DELAYED, EXTRA_ZOMBIE, Card
from deadend.engine.house_rules import BUILDS, EFFECTS
from deadend.engine.order import steps_for
from deadend.engine.piles import Stack, holds, only, put, put_all, take, without
from deadend.engine.prompts import CAMP, DRAW, FIGHT, OVER
from deadend.engine.rules import camp, group
from deadend.engine.state import State, variants_of


class Unfit(Exception):
    """The game so far could not have been played with the new box. The state is then of no further use.

    `reason` is `seen` (more copies have turned up than it has), `kind`, or `stuck` (the game could not go on).
    """

    def __init__(self, reason: str, card_id: str = "") -> None:
        super().__init__(reason, card_id)


def amend(state: State, box: Box, before_shuffle: bool = False, called: str = "") -> None:
    """Goes on with another box. New copies lie face down in their deck, but one of `called` on the zombie pile.

    With `before_shuffle`, they show that the main deck had not run out after all.
    """
    if state.prompt == OVER:
        raise Unfit("stuck")
    box = box.under(state.rules)
    is_unplayed = not state.level and not any(state.answered)
    if is_unplayed and state.build.perks:
        state.build.perks = []  # the new box says which perks the group starts with
    _check_kinds(state, box)
    _check_causes(state, box)
    if before_shuffle:
        _take_back_shuffle(state)
    old, visited = state.box, state.location
    state.main = _restock(state.main, old.main, box.main, box)
    state.locations = _restock(state.locations, old.locations, box.locations, box)
    state.escapes = _restock(state.escapes, old.escapes, box.escapes, box)
    state.box = box
    fresh = [box.cards[card.id] for card in state.table if box.cards[card.id].kind != card.kind]
    state.pending = [card for card in state.pending if card.id in box.cards and box.cards[card.id].kind == card.kind]
    _exchange(state, box)
    if is_unplayed:
        take_starting_perks(state)
    if called and holds(state.main.left, box.cards[called]):
        if not box.is_open:
            take(state.main.left, box.cards[called])
        put(state.zombies, box.cards[called])
    if visited is not None and state.location is not None:
        put_all(state.pending, only(fresh, ACTING | DELAYED | EXTRA_ZOMBIE))
        more = camp.cards_to_draw(state, state.location) - camp.cards_to_draw(state, visited)
        state.to_draw = max(0, state.to_draw + more)
    if not box.is_open:  # which grows with every new card
        state.tell("amend")
    _go_on(state, bool(fresh))


def _check_kinds(state: State, box: Box) -> None:
    for (place, _), pile in card_places(state).items():
        for card in pile if place != "main" else []:
            if card.id in box.cards and not could_become(state, place, card, box.cards[card.id].kind):
                raise Unfit("kind", card.id)


def _check_causes(state: State, box: Box) -> None:
    """Refuses to lose a card whose effect lasts, though the card itself may be back in a deck."""
    effects = state.effects
    causes = [it.card for it in effects.due + effects.postponed + effects.boosts] + effects.gained
    build = state.build
    own_decks = build.perks + build.offer + build.hordes_met + ([] if build.horde is None else [build.horde])
    for card in own_decks + build.candidates:
        if card.id in box.cards and box.cards[card.id].kind != card.kind:
            raise Unfit("kind", card.id)
    causes += own_decks + build.saves + build.used + build.candidates
    for card in causes + [hero.infection for hero in state.heroes if hero.infection is not None]:
        if card.id not in box.cards:
            raise Unfit("seen", card.id)


def _take_back_shuffle(state: State) -> None:
    if state.prompt != DRAW or not state.main.shuffles:
        raise Unfit("stuck")
    put_all(state.zombies, only(state.main.left, ANY_ZOMBIE))
    put_all(state.discard, without(state.main.left, ANY_ZOMBIE))
    state.main = Stack([], [], state.main.shuffles - 1)


def _restock(stack: Stack, old: list[Card], new: list[Card], box: Box) -> Stack:
    copies = Counter([card.id for card in new + stack.left])
    copies.subtract([card.id for card in old])
    left: list[Card] = []
    for card_id in sorted(copies):
        if copies[card_id] < 0:
            raise Unfit("seen", card_id)
        if copies[card_id]:
            left += [box.cards[card_id]] * copies[card_id]
    return Stack(left, left.copy(), stack.shuffles)


def _exchange(state: State, box: Box) -> None:
    """Puts the new box's cards in place of the old one's. Piles stay sorted, since ids keep their order."""

    def one(card: Card | None) -> Card | None:
        return None if card is None else box.cards[card.id]

    def each(pile: list[Card]) -> list[Card]:
        return [box.cards[card.id] for card in pile]

    def owed(dues: list[Due]) -> list[Due]:
        return [Due(box.cards[it.card.id], it.ability, it.amount, it.slot) for it in dues]

    state.discard, state.zombies, state.rescue = each(state.discard), each(state.zombies), each(state.rescue)
    state.stash, state.ground, state.pursuers = each(state.stash), each(state.ground), each(state.pursuers)
    state.table, state.called, state.pending = each(state.table), each(state.called), each(state.pending)
    state.haunted = {box.cards[location.id]: each(bound) for location, bound in state.haunted.items()}
    state.location, state.just_lost, state.outgoing = one(state.location), one(state.just_lost), one(state.outgoing)
    state.scouted, state.escape = each(state.scouted), one(state.escape)
    for hero in state.heroes:
        hero.card = box.cards[hero.card.id]
        hero.weapon, hero.infection, hero.leader_card = one(hero.weapon), one(hero.infection), one(hero.leader_card)
    had_builds = state.variants & BUILDS != 0
    state.variants |= variants_of(box)
    state.steps = steps_for(state.variants)
    if state.variants & BUILDS:
        build = state.build = Build(state.build)
        state.answered += [0] * (OVER - len(state.answered))
        build.perks, build.hordes_met, build.saves = each(build.perks), each(build.hordes_met), each(build.saves)
        build.used, build.candidates, build.waiting = each(build.used), each(build.candidates), each(build.waiting)
        build.offer, build.horde = each(build.offer), one(build.horde)
        if not had_builds:
            build.level, build.is_drafted = state.level, True
    if state.variants & EFFECTS:
        effects = state.effects = Memory(state.effects)
        effects.due, effects.postponed, effects.boosts = (
            owed(effects.due),
            owed(effects.postponed),
            owed(effects.boosts),
        )
        effects.worn = [(box.cards[weapon.id], wear) for weapon, wear in effects.worn]
        effects.gained = each(effects.gained)


def _go_on(state: State, new_effects: bool) -> None:
    if state.face_down == state.rules.locations_per_level and not state.scouted:
        camp.restock_locations(state)
    crowded = len(state.heroes) > group.limit(state)
    if state.location is None:
        flow.advance(state, group.shrink_then(state, CAMP) if state.prompt == CAMP else state.prompt)
    elif state.prompt != FIGHT or state.to_draw or new_effects or crowded:
        flow.advance(state, DRAW)  # what has acted is no longer pending, so nothing acts twice
    loners = sum([hero.card.has(LONER) for hero in state.heroes])
    too_few = len(state.locations.left) + len(state.scouted) < state.face_down * state.rules.scout
    if loners > group.limit(state) or (too_few and not state.box.is_open) or not flow.legal_moves(state):
        raise Unfit("stuck")
