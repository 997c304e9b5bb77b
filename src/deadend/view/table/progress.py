"""Describes how far a game has come: the level's locations, and who fell where."""

from collections.abc import Sequence
from typing import NamedTuple

from deadend.engine.cards import ESCAPE, Card
from deadend.engine.events import Event
from deadend.engine.rules.strength import beats
from deadend.engine.state import State
from deadend.view.narrator import Narrator


class Slot(NamedTuple):
    """One of a level's locations. `status` is `face-down`, `scouting`, `here`, `cleared` or `lost`."""

    status: str
    location: Card | None
    bound: list[Card]


class Fall(NamedTuple):
    hero: Card
    location: Card  # of the last fight: the escape, at a last stand
    level: int
    rose: bool
    totals: tuple[int, int] | None  # of the lost fight, the group's first. One who was left behind at camp has none

    @property
    def at_stand(self) -> bool:
        return self.location.kind == ESCAPE


def slots(state: State, story: Sequence[Event]) -> list[Slot]:
    """Returns the level's locations, in the order in which they were turned over."""
    seen: list[Slot] = []
    lost = {place.id: not beats(ours, theirs) for place, ours, theirs in state.fights}  # by the last fight there
    for event in reversed(story):
        if event.kind == "level":
            break
        if event.kind == "arrive" and event.card:
            location = state.box.cards[event.card.id]  # as it is now, since the referee may have corrected it
            status = "here" if location is state.location else "lost" if lost.get(location.id) else "cleared"
            seen.append(Slot(status, location, state.haunted.get(location, [])))
    seen = seen[::-1] + ([Slot("scouting", None, [])] if state.scouted else [])
    return seen + [Slot("face-down", None, [])] * (state.rules.locations_per_level - len(seen))


def falls(story: Sequence[Event]) -> list[Fall]:
    fallen: list[Fall] = []
    level, location, totals = 1, None, (0, 0)
    for event in story:
        if event.kind == "level":
            level = event.number
        elif event.kind in ("win", "loss") and event.tally:
            location, totals = event.card, (event.tally.group_total, event.tally.zombie_total)
        elif event.kind in ("die", "die-immune") and event.card and location:
            fallen.append(Fall(event.card, location, level, event.kind == "die", totals))
        elif event.kind == "forsaken" and event.card and location:
            fallen.append(Fall(event.card, location, level, True, None))
    return fallen


def fall_line(narrator: Narrator, fall: Fall) -> str:
    key = "ending.forsaken" if not fall.totals else "ending.fell-stand" if fall.at_stand else "ending.fell"
    return narrator(key, card=fall.hero, location=fall.location, level=fall.level)


def epilogue(narrator: Narrator, state: State, story: Sequence[Event]) -> list[str]:
    lines = [fall_line(narrator, fall) for fall in falls(story)]
    if state.fights:
        lines = lines or [narrator("ending.nobody-fell")]
    if state.status() == "won":
        lines.insert(
            0, narrator("ending.survivors", names=narrator.words.join(narrator.name(h.card) for h in state.heroes))
        )
    elif state.status() == "playing":
        lines.insert(0, narrator("ending.conceded", level=max(1, state.level)))
    return [*lines, fights_won(narrator, state, story)] if state.fights else lines


def fights_won(narrator: Narrator, state: State, story: Sequence[Event]) -> str:
    return narrator("ending.fights", won=sum(event.kind == "win" for event in story), n=len(state.fights))


def piles(state: State) -> dict[str, list[Card]]:
    return {
        "stash": state.stash,
        "ground": state.ground,
        "pursuers": state.pursuers,
        "rescue": state.rescue,
        "zombies": state.zombies,
        "discard": state.discard,
    } | ({} if state.box.is_open else {"main": state.main.left})
