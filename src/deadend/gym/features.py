"""Moves and states as fixed lists of numbers, for bots that learn. The lists depend on the deck and the rules alone."""

from collections import Counter

from deadend.engine import cards
from deadend.engine.abilities.lasting import MOST_CHANGE
from deadend.engine.abilities.traits import LEADER
from deadend.engine.abilities.wear import uses_left
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import BUILDS, Rules
from deadend.engine.piles import only, without
from deadend.engine.prompts import NAMES, OVER
from deadend.engine.rules import group, strength
from deadend.engine.rules.infection import is_sick
from deadend.engine.state import State
from deadend.engine.survival import last_stand, scavenging, supplies
from deadend.gym import builds

MOST_STRENGTH = 1_000_000  # a sum that is larger is shown as this
_EFFECTS = cards.ACTING | cards.DELAYED | cards.EXTRA_ZOMBIE
_ANY = -1
# The kinds of card that can lie in each pile.
_PILES = {
    "main": _ANY,
    "discard": _ANY,
    "table": _ANY,
    "pending": _EFFECTS,
    "zombies": cards.ANY_ZOMBIE | cards.CHARACTER,
    "called": cards.ANY_ZOMBIE | cards.CHARACTER,
    "rescue": cards.CHARACTER,
    "pursuers": cards.CHARACTER,
    "bound": cards.CHARACTER,
    "stash": cards.VACCINE | cards.STORABLE,
    "ground": cards.WEAPON,
}
_HERO_MARKS = ("hero", "infected", "sick", "leader", "berserk", "outgoing")
_LOCATION_MARKS = ("unseen", "here", "lost")
# Of designers' effects: this fight's boosts, and what waits for the next. A negative amount counts under `less`.
_AMOUNTS = ("boost", "boost less", "next boost", "next boost less", "next draw", "next draw less", "next call")


def _kinds(box: Box, kinds: int) -> list[Card]:
    return list(dict.fromkeys(only(box.main, kinds)))


def actions(box: Box, rules: Rules) -> list[str]:
    """Returns every move that a player could ever have to choose."""
    heroes = [card.id for card in _kinds(box, cards.CHARACTER)]
    verbs = ["drop", "vaccinate", "lead", "berserk", "dismiss", *(verb for verb in rules.choose if verb != "cancel")]
    cancellable = _kinds(box, _EFFECTS & ~cards.NOPE) if "cancel" in rules.choose else []
    return [
        "explore",
        "fight",
        *(f"return {location.id}" for location in box.locations),
        *(f"take {weapon.id} {hero}" for weapon in _kinds(box, cards.WEAPON) for hero in heroes),
        *(f"{verb} {hero}" for verb in verbs for hero in heroes),
        *(f"cancel {card.id}" for card in cancellable),
        *(f"go {location.id}" for location in box.locations if rules.scout > 1),
        *(verb for verb, on in (("scavenge", rules.scavenge), ("spend", rules.supplies), ("stand", rules.stand)) if on),
        *(f"use {card.id}" for card in _kinds(box, cards.USABLE)),
        *(f"heal {hero}" for hero in heroes if box.has_effects),
        *(builds.actions(box, rules) if State(box, rules).variants & BUILDS else []),
    ]


def features(box: Box, rules: Rules) -> dict[str, int]:
    """Returns the name of everything that `observe` can report, with its greatest value."""
    heroes = _kinds(box, cards.CHARACTER)
    start = State(box, rules)
    seats = rules.group_limit + sum(hero.has(LEADER) for hero in heroes) + 1 + _most_change(start)
    most = {"level": rules.levels, "face-down": rules.locations_per_level, "limit": seats}
    most |= dict.fromkeys(["group-total", "zombie-total"], MOST_STRENGTH)
    most |= {f"prompt {name}": 1 for name in ("camp", "fight", "dismiss", *rules.choose)}
    for hero in heroes:
        most |= {f"{mark} {hero.id}": 1 for mark in _HERO_MARKS}
        most |= dict.fromkeys([f"strength {hero.id}", f"weapon {hero.id}"], MOST_STRENGTH)
    for location in box.locations:
        most |= {f"{mark} {location.id}": 1 for mark in _LOCATION_MARKS} | {f"haunting {location.id}": MOST_STRENGTH}
    most |= {f"held {card.id}": card.count for card in _kinds(box, cards.WEAPON)}
    most |= {f"{pile} {card.id}": card.count for pile, kinds in _PILES.items() for card in _kinds(box, kinds)}
    if rules.scout > 1:
        most |= {"prompt go": 1} | {f"scouted {location.id}": 1 for location in box.locations}
    if box.has_effects:
        most |= {"prompt heal": 1, **dict.fromkeys(_AMOUNTS, MOST_STRENGTH)}
        most |= {f"uses-left {hero.id}": MOST_STRENGTH for hero in heroes}
    most |= {name: ceiling for name, (_, ceiling) in _of_survival(start).items()}
    return most | builds.features(box, MOST_STRENGTH) if start.variants & BUILDS else most


def _most_change(state: State) -> int:
    """Returns the most that cards in play can add to the seats, the supplies carried or the tries."""
    return MOST_CHANGE if state.box.has_builds else 0


def _of_survival(state: State) -> dict[str, tuple[int, int]]:
    """Returns the value and the greatest value of each feature of the rules of ours that are on."""
    rules, more, found = state.rules, _most_change(state), {}
    if rules.scavenge:
        found["tries"] = (scavenging.tries_left(state), rules.scavenge + more)
    if rules.supplies:
        found["supplies"] = (state.supplies, rules.supplies + more)
        found["pay"] = (supplies.winnings(state)[1], rules.supplies + more)
        found["drawn"] = (state.drawn, len(state.box.main))
    if rules.stand:
        found["horde"] = (last_stand.horde_at(rules, state.level), last_stand.horde_at(rules, rules.levels))
        found["at-stand"] = (int(state.escape is not None), 1)
    return found


def observe(state: State) -> dict[str, int]:
    """Returns the features that may not be zero."""
    totals = {"group-total": strength.group_total(state), "zombie-total": strength.zombie_total(state)}
    marked = {
        "main": state.main.left,
        **{pile: getattr(state, pile) for pile in _PILES if pile not in ("main", "bound", "pending")},
        "pending": without(state.pending, cards.ESCAPE),  # it waits there to call, at a last stand
        "bound": [dead for bound in state.haunted.values() for dead in bound],
        "held": [hero.weapon for hero in state.heroes],
        "hero": [hero.card for hero in state.heroes],
        "infected": [hero.card for hero in state.heroes if hero.infection],
        "sick": [hero.card for hero in state.heroes if is_sick(state, hero)],
        "leader": [hero.card for hero in state.heroes if hero.leader_card],
        "berserk": [hero.card for hero in state.heroes if hero.berserk],
        "outgoing": [state.outgoing],
        "unseen": state.locations.left,
        "scouted": state.scouted,
        "here": [state.location],
        "lost": list(state.haunted),
    }
    for hero in state.heroes:
        totals[f"strength {hero.card.id}"] = strength.wielding(state, hero, hero.weapon)
        totals[f"weapon {hero.card.id}"] = hero.weapon.value if hero.weapon else 0
        if left := uses_left(hero):
            totals[f"uses-left {hero.card.id}"] = left
    for prefix, effects in (("", state.effects.boosts), ("next ", state.effects.postponed)):
        for due in effects:
            name = prefix + due.ability.kind.name + " less" * (due.amount < 0)
            totals[name] = totals.get(name, 0) + abs(due.amount)
    for location, bound in state.haunted.items():
        totals[f"haunting {location.id}"] = sum(dead.value for dead in bound)
    if state.variants & BUILDS:
        totals |= builds.observe(state)
    seen = {"level": state.level, "face-down": state.face_down, "limit": group.limit(state)}
    seen |= {} if state.prompt == OVER else {f"prompt {NAMES[state.prompt]}": 1}
    seen |= {name: min(total, MOST_STRENGTH) for name, total in totals.items()}
    seen |= {name: value for name, (value, _) in _of_survival(state).items()}
    return seen | {f"{mark} {card.id}": n for mark, pile in marked.items() for card, n in Counter(pile).items() if card}
