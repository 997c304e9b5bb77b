"""What the page needs to act an event out: the cards that it concerns, its banner and its sound."""

from typing import Any

from deadend.engine.cards import ESCAPE
from deadend.engine.events import Event, Tally
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.view.table.abilities import is_boss
from deadend.view.table.firing import fires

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
EVENTS_OF_SOUND["gain"] += ("perk", "waits", "grow", "guard", "saved", "on-camp", "scavenge-pay")
EVENTS_OF_SOUND["crack"] += ("kill", "wither")
EVENTS_OF_SOUND["groan"] += ("horde-card", "pursue", "follows", "forsaken")
_FIRING = {True: "gain", False: "crack"}  # by whether a bonus helps the group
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


def firing_frames(narrator: Narrator, tally: Tally, at_once: bool) -> list[dict[str, Any]]:
    """Returns a frame for each perk and bonus of a fight, or one for them all. Each counts its side's total up."""
    shown: list[dict[str, Any]] = []
    totals = {"group": tally.group_total, "zombies": tally.zombie_total}
    for fire in reversed(fires(tally)):
        label = narrator("run.doubled" if fire.doubles else "part.perk", card=fire.card, amount=f"{fire.amount:+}")
        hits = {card.id: f"{amount:+}" for card, amount in fire.hits.items()}
        helps = (fire.amount > 0) == (fire.side == "group")
        shown.append({"card": fire.card.id, "label": label, "hits": hits, "helps": helps, "to": totals.copy()})
        totals[fire.side] -= fire.amount
    shown.reverse()
    if not shown:
        return []
    turns = [shown] if at_once else [[it] for it in shown]
    return [
        {"regions": {}, "kind": "count", "totals": totals},
        *({"regions": {}, "kind": "fire", "fires": it, "sound": _FIRING[it[-1]["helps"]]} for it in turns),
    ]
