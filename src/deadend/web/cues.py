"""What the page needs to act an event out: the cards that it concerns, its banner and its sound."""

from deadend.engine.cards import ESCAPE
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.view.table.abilities import is_boss

_ARRIVALS = ("draw", "call", "attract")  # the events that bring a card into a fight
_BANNERS = ("level", "win", "loss", "escape", "horde")
# The sounds of static/sounds.js, and the events that make each.
EVENTS_OF_SOUND = {
    "card": ("hero", "arrive", "return", "scout", "draw", "take", "reshuffle", "reshuffle-discards", "swap-in"),
    "gain": ("recruit", "ground", "stash", "supplies", "vaccinate", "lead", "fireworks", "heal", "boost", "use"),
    "crack": ("break", "infect", "mark", "worn-out", "hinder", "supplies-taken"),
    "groan": ("call", "pursues", "haunts", "berserk", "attract"),
    "horde": ("horde", "stand"),
    "blow": ("win",),
    "rout": ("loss",),
    "death": ("die", "die-immune"),
    "engine": ("escape",),
}
EVENTS_OF_SOUND["card"] += ("candidate", "offer", "pay")
EVENTS_OF_SOUND["gain"] += ("perk", "waits", "grow", "guard", "saved", "on-camp")
EVENTS_OF_SOUND["crack"] += ("kill", "wither")
EVENTS_OF_SOUND["groan"] += ("horde-card", "pursue", "follows", "forsaken")
_SOUNDS = {kind: sound for sound, kinds in EVENTS_OF_SOUND.items() for kind in kinds}


def is_shown_large(event: Event, state: State) -> bool:
    """Returns whether the event's card first turns over slowly, by itself: scavenged, used, a horde or a boss."""
    if event.kind in ("use", "horde-card") or (event.kind == "draw" and state.scavenged):
        return True
    return event.kind in _ARRIVALS and event.card is not None and is_boss(event.card)


def cue(narrator: Narrator, event: Event, falls_behind: bool) -> dict[str, str]:
    """Returns an event's cue. With `falls_behind`, the event has just put the zombies ahead."""
    sound = "groan" if falls_behind and event.kind == "draw" else _SOUNDS.get(event.kind, "")
    if event.kind in _ARRIVALS and event.card and is_boss(event.card):
        sound = "horde"
    if event.tally and not event.tally.zombies:
        sound = "card"  # there is nobody to strike
    found = {"kind": event.kind, "sound": sound}
    found |= {"card": event.card.id if event.card else "", "other": event.other.id if event.other else ""}
    if event.kind in _BANNERS:
        breaks_through = event.kind == "win" and event.card and event.card.kind == ESCAPE
        found["banner"] = narrator(f"banner.{'win-stand' if breaks_through else event.kind}", n=event.number)
    return found
