"""The group's limit, who is welcome, shrinking and leaving (sections 4.3 to 4.5)."""

from typing import Final

from mypy_extensions import i64

from deadend.engine.abilities import wear
from deadend.engine.abilities.lasting import CARRY, SEATS
from deadend.engine.abilities.traits import LEADER, LONER
from deadend.engine.cards import CHARACTER, Card
from deadend.engine.events import EventKind
from deadend.engine.house_rules import BUILDS
from deadend.engine.piles import first, put
from deadend.engine.prompts import DISMISS
from deadend.engine.rules.infection import changed_by_cards, cure, is_sick
from deadend.engine.rules.sides import forget_growth
from deadend.engine.state import Hero, State
from deadend.engine.step import Step

LONER_LIMIT: Final = 2


def leads(hero: Hero) -> bool:
    return hero.card.has(LEADER) or hero.leader_card is not None


def has_loner(heroes: list[Hero]) -> bool:
    return any(hero.card.has(LONER) for hero in heroes)


def has_leader(heroes: list[Hero]) -> bool:
    return any(leads(hero) for hero in heroes)


def limit(state: State) -> i64:
    seats: i64 = state.rules.group_limit
    if state.variants & BUILDS:
        # A loner is never dismissed, so no card takes a loner's seat away.
        loners: i64 = len([hero for hero in state.heroes if hero.card.has(LONER)])
        seats = max(max(1, loners), seats + changed_by_cards(state, SEATS))
    if has_loner(state.heroes):
        return min(seats, LONER_LIMIT)
    for hero in state.heroes:
        if hero.card.has(LEADER) and not is_sick(state, hero):
            seats += 1
        if hero.leader_card is not None:
            seats += 1
    return seats


def most_supplies(state: State) -> i64:
    """Returns how many supplies the group can carry (section 7.3)."""
    return max(0, state.rules.supplies + changed_by_cards(state, CARRY)) if state.rules.supplies else 0


def settle(state: State) -> None:
    """Ends the growth of cards that have left play, and drops the supplies that can no longer be carried."""
    forget_growth(state)
    if (excess := state.supplies - most_supplies(state)) > 0:
        state.supplies -= excess
        state.tell("supplies-full", number=excess)


def _is_admitted(card: Card, bar_loners: bool, bar_leaders: bool) -> bool:
    return card.kind == CHARACTER and not (bar_loners and card.has(LONER)) and not (bar_leaders and card.has(LEADER))


def characters(cards: list[Card], bar_loners: bool, bar_leaders: bool) -> list[Card]:
    pile: list[Card] = []
    for card in cards:
        if _is_admitted(card, bar_loners, bar_leaders):
            put(pile, card)
    return pile


def welcome(state: State, cards: list[Card]) -> list[Card]:
    """Returns the characters among `cards` whom the group would take in."""
    return characters(cards, bar_loners=has_leader(state.heroes), bar_leaders=has_loner(state.heroes))


def welcomes_any(state: State, cards: list[Card]) -> bool:
    if first(cards, CHARACTER) is None:
        return False
    bar_loners, bar_leaders = has_leader(state.heroes), has_loner(state.heroes)
    return any(_is_admitted(card, bar_loners, bar_leaders) for card in cards)


def as_pile(heroes: list[Hero]) -> list[Card]:
    pile: list[Card] = []
    for hero in heroes:
        put(pile, hero.card)
    return pile


def shrink_then(state: State, step: i64) -> i64:
    """Returns the next step: this one, unless the group must shrink first."""
    size: i64 = len(state.heroes)
    surely_fits = size <= LONER_LIMIT and size <= state.rules.group_limit and not state.variants & BUILDS
    if surely_fits or size <= limit(state):
        return step
    state.after_shrinking = step
    return DISMISS


class Dismiss(Step):
    def before(self, state: State) -> i64:
        return shrink_then(state, state.after_shrinking)

    def candidates(self, state: State) -> list[Card]:
        sociable = [hero for hero in state.heroes if not hero.card.has(LONER)]
        return as_pile([hero for hero in sociable if hero.infection is None] or sociable)

    def apply(self, state: State, card: Card) -> i64:
        leave(state, state.hero(card), state.rescue, "dismiss")
        return self.then


def leave(state: State, hero: Hero, pile: list[Card], why: EventKind) -> None:
    """Moves a hero to a pile, the weapon to the ground, and any other card to the discards."""
    state.heroes.remove(hero)
    forget_growth(state)
    put(pile, hero.card)
    cure(state, hero)
    if hero.weapon is not None:
        put(state.ground, hero.weapon)
        wear.lay_down(state, hero)
    if hero.leader_card is not None:
        put(state.discard, hero.leader_card)
    state.tell(why, hero.card)
    if hero.weapon is not None:
        state.tell("weapon-falls", hero.weapon, hero.card)
    if hero.leader_card is not None:
        state.tell("leader-card-lost", hero.leader_card, hero.card)
