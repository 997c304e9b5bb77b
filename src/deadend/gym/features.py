"""Moves and states as fixed lists of numbers, for bots that learn. The lists depend on the deck and the rules alone."""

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
from deadend.engine.state import Hero, State
from deadend.engine.survival import last_stand, scavenging, supplies
from deadend.gym import builds
from deadend.gym.sheet import MOST_STRENGTH, Sheet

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
    return most | builds.features(box) if start.variants & BUILDS else most


def _most_change(state: State) -> int:
    """Returns the most that cards in play can add to the seats, the supplies carried or the tries."""
    return MOST_CHANGE if state.box.has_builds else 0


def _of_survival(state: State) -> dict[str, tuple[int, int]]:
    """Returns the value and the greatest value of each feature of the rules of ours that are on."""
    rules, more = state.rules, _most_change(state)
    found: dict[str, tuple[int, int]] = {}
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


def observe(state: State, sheet: Sheet) -> None:
    """Writes the features into a sheet that has been cleared."""
    sheet.put("level", state.level)
    sheet.put("face-down", state.face_down)
    sheet.put("limit", group.limit(state))
    sheet.put("group-total", strength.group_total(state))
    sheet.put("zombie-total", strength.zombie_total(state))
    if state.prompt != OVER:
        sheet.put_for("prompt", NAMES[state.prompt], 1)
    _observe_piles(state, sheet)
    for hero in state.heroes:
        _observe_hero(state, hero, sheet)
    for location, bound in state.haunted.items():
        sheet.mark("lost", location)
        for dead in bound:
            sheet.mark("bound", dead)
        sheet.put_for("haunting", location.id, sum([it.value for it in bound]))
    for due in state.effects.boosts:
        sheet.add(due.ability.kind.name, due.amount)
    for due in state.effects.postponed:
        sheet.add(f"next {due.ability.kind.name}", due.amount)
    for name, (value, _) in _of_survival(state).items():
        sheet.put(name, value)
    if state.variants & BUILDS:
        builds.observe(state, sheet)


def _observe_piles(state: State, sheet: Sheet) -> None:
    sheet.follow("main", state.main.left)
    sheet.follow("discard", state.discard)
    sheet.follow("table", state.table)
    sheet.follow("pending", without(state.pending, cards.ESCAPE))  # it waits there to call, at a last stand
    sheet.follow("zombies", state.zombies)
    sheet.follow("called", state.called)
    sheet.follow("rescue", state.rescue)
    sheet.follow("pursuers", state.pursuers)
    sheet.follow("stash", state.stash)
    sheet.follow("ground", state.ground)
    sheet.follow("unseen", state.locations.left)
    sheet.follow("scouted", state.scouted)
    sheet.mark("here", state.location)
    sheet.mark("outgoing", state.outgoing)


def _observe_hero(state: State, hero: Hero, sheet: Sheet) -> None:
    name = hero.card.id
    sheet.put_for("hero", name, 1)
    sheet.put_for("infected", name, int(hero.infection is not None))
    sheet.put_for("sick", name, int(is_sick(state, hero)))
    sheet.put_for("leader", name, int(hero.leader_card is not None))
    sheet.put_for("berserk", name, int(hero.berserk))
    sheet.put_for("strength", name, strength.wielding(state, hero, hero.weapon))
    sheet.put_for("weapon", name, 0 if hero.weapon is None else hero.weapon.value)
    sheet.put_for("uses-left", name, uses_left(hero))
    sheet.mark("held", hero.weapon)
