"""Works out the steps between two layouts of the real cards. It compares where each card lies, so none is missed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from deadend.engine import cards
from deadend.play.referee.layout import (
    BOX,
    CLEARED,
    DECKS,
    DISCARD,
    ESCAPES,
    GAINS,
    LOCATIONS,
    MAIN,
    ROW,
    TABLE,
    USED,
    ZOMBIES,
    Layout,
)


class Instruction(NamedTuple):
    """`action` is a key of the catalogue's `do` section. Cards are ids, and places are those of a `Layout`."""

    action: str
    cards: tuple[str, ...] = ()
    source: str = ""
    target: str = ""
    n: int = 0


def between(before: Layout, after: Layout) -> list[Instruction]:
    """Returns the steps that make one layout into the other, forwards or backwards. Both must have the same cards."""
    return list(_steps(before.copy(), after))


def _steps(now: Layout, goal: Layout) -> Iterator[Instruction]:
    """Yields each step as it carries it out on `now`."""
    yield from _turn_sideways(now, goal)
    if cured := now.marked - goal.marked:
        yield Instruction("unmark", tuple(cured))
    for place in dict.fromkeys(place for _, place in now.grown - goal.grown):
        ids = tuple(card_id for card_id, where in (now.grown - goal.grown).elements() if where == place)
        yield Instruction("ungrow", ids, target=place)
    if now.level and not goal.level:
        yield Instruction("characters-out")
        now.take_characters_out()
    if goal.shuffles > now.shuffles:
        yield from _reshuffle(now, goal)
    yield from _move_all(now, goal)
    yield from _turn_sideways(now, goal)
    if upright := now.sideways - goal.sideways:
        yield Instruction("upright", tuple(upright.elements()))
    if infected := goal.marked - now.marked:
        yield Instruction("mark", tuple(infected))
    if goal.lost not in ("", now.lost):
        yield Instruction("loss", (goal.lost,))
    if goal.blocked not in ("", now.blocked):
        yield Instruction("horde", (goal.blocked,))
    if goal.coins != now.coins:
        yield Instruction("coins-more" if goal.coins > now.coins else "coins-fewer", n=abs(goal.coins - now.coins))
    yield from map(Instruction._make, (goal.reminders - now.reminders).elements())


def _turn_sideways(now: Layout, goal: Layout) -> Iterator[Instruction]:
    turned = (goal.sideways & (now.places[TABLE] + now.places[ROW])) - now.sideways
    now.sideways += turned
    actions = {cards.LOCATION: "win", cards.EXTRA_ZOMBIE: "silence"}
    by_action: dict[str, list[str]] = {}
    for card_id in turned.elements():
        by_action.setdefault(actions.get(goal.kinds[card_id], "cancel"), []).append(card_id)
    return (Instruction(action, tuple(ids)) for action, ids in by_action.items())


def _reshuffle(now: Layout, goal: Layout) -> Iterator[Instruction]:
    for (source, target), ids in _transfers(now, goal).items():
        if target == MAIN and source not in (DISCARD, ZOMBIES, BOX):  # they were discarded just before the shuffle
            yield _move(now, ids, source, DISCARD)
        elif source in (MAIN, DISCARD) and target in GAINS:
            yield _move(now, ids, source, target)
    yield Instruction("reshuffle" if goal.zombies_return else "reshuffle-discards")
    now.move(list(now.places[DISCARD].elements()), DISCARD, MAIN)
    if goal.zombies_return:
        now.move(now.of_kind(ZOMBIES, cards.ANY_ZOMBIE), ZOMBIES, MAIN)


def _move_all(now: Layout, goal: Layout) -> Iterator[Instruction]:
    """Moves the main deck's cards, and then the level's. Face-down ones are picked up before their decks change."""
    for (source, target), ids in _transfers(now, goal).items():
        if not {source, target} & {LOCATIONS, ESCAPES, ROW, CLEARED, USED}:
            yield _move(now, ids, source, target)
    if goal.level and not now.level:
        yield Instruction("rest-in")
    if goal.level > now.level > 0:
        yield Instruction("clear-away")
        now.move(now.of_kind(ROW, cards.LOCATION), ROW, CLEARED)
        now.move(now.of_kind(ROW, cards.ESCAPE), ROW, USED)
    transfers = _transfers(now, goal)
    laid, to_lay = ((layout.locations_laid, layout.escape_laid) for layout in (now, goal))
    lay_again = laid != to_lay or any({LOCATIONS, ESCAPES} & set(ends) for ends in transfers)
    if lay_again and any(laid):
        yield Instruction("pick-up")
    for (source, target), ids in transfers.items():
        returning = {(CLEARED, LOCATIONS): "locations-return", (USED, ESCAPES): "escapes-return"}.get((source, target))
        whole_pile = Counter(ids) == now.places[source]
        step = _move(now, ids, source, target)
        yield Instruction(returning) if returning and whole_pile else step
    if lay_again and any(to_lay):
        lay = "lay-if-enough" if goal.is_open and goal.places[CLEARED] else "lay"
        yield Instruction(lay if goal.locations_laid else "lay-escape", n=goal.locations_laid)


def _move(now: Layout, ids: list[str], source: str, target: str) -> Instruction:
    now.move(ids, source, target)
    return Instruction("move", tuple(ids), source, target)


def _transfers(now: Layout, goal: Layout) -> dict[tuple[str, str], list[str]]:
    """Returns the cards that must go from each place to another. An unseen card is in its right deck already."""
    places = [it for it in {**goal.places, **now.places} if now.places[it].items() != goal.places[it].items()]
    places.sort(key=lambda place: place in DECKS)
    sources: dict[str, list[str]] = {}
    for place in places:
        for card_id in (now.places[place] - goal.places[place]).elements():
            sources.setdefault(card_id, []).append(place)
    transfers: dict[tuple[str, str], list[str]] = {}
    for target in places:
        for card_id in (goal.places[target] - now.places[target]).elements():
            source = sources[card_id].pop(-1 if target in GAINS else 0)  # a gain is from a deck, not from a hand
            if source not in DECKS or target not in DECKS:
                transfers.setdefault((source, target), []).append(card_id)
    return transfers
