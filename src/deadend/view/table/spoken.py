"""What a screen reader is told after a move: what happened, how things stand, and what there is to decide."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from deadend.engine.events import Event
from deadend.view.narrator import Narrator
from deadend.view.table.choices import Choice
from deadend.view.table.scene import Scene
from deadend.view.table.story import tell
from deadend.words.text import capitalised

_OF_OPTIONS = ("candidate", "undrafted", "offer", "scout", "pass-by")  # the list of options tells these more briefly
_TURNING_POINTS = ("level", "win", "loss")


def as_speech(parts: Iterable[str]) -> str:
    """Joins the parts as sentences, for the voice to pause after. One that repeats is said once, and counted."""
    sentences = (part + "." * (part[-1] not in ".?!…") for part in parts if part)
    runs = ((sentence, len(list(run))) for sentence, run in groupby(sentences))
    return " ".join(sentence + f" ×{n}." * (n > 1) for sentence, n in runs)


def happened(narrator: Narrator, now: Scene, news: Sequence[Event]) -> list[str]:
    """Returns the story of a move. After a fight, or as a level begins, it adds how the group stands."""
    lines = []
    for event in news:
        if event.kind not in _OF_OPTIONS:
            lines.append(tell(narrator, event).text)
        if event.kind == "horde-card" and event.card:
            lines += narrator.abilities(event.card)
        elif event.kind == "waits" and event.card:
            lines += [capitalised(narrator.about(event.card)), *narrator.abilities(event.card)]
    if not now.at_fight and any(event.kind in _TURNING_POINTS for event in news):
        lines += _strength(narrator, now)
    return lines


def bearings(narrator: Narrator, now: Scene) -> list[str]:
    """Returns where the game stands, for a player who has opened it or gone back in it."""
    lines = [narrator("table.level", level=now.level, levels=now.rules.levels)]
    if now.scale.zombies:
        lines += narrator.names([now.location] if now.location else [])
        lines += [f"{narrator('table.drawn')}: {', '.join(narrator.names(now.drawn))}"] if now.drawn else []
    return lines + _strength(narrator, now) if now.heroes else lines


def _strength(narrator: Narrator, now: Scene) -> list[str]:
    if not now.facing:
        return [f"{narrator('table.group')} {now.scale.group.total}", *now.reserves]
    odds = narrator("facing.then", ours=now.facing.ours, theirs=now.facing.theirs)
    return [
        capitalised(odds),
        narrator("table.supplies", n=now.supplies, most=now.most_supplies) if now.rules.supplies else "",
    ]


def totals(narrator: Narrator, now: Scene) -> str:
    """Returns both sides' totals, during a fight."""
    group, zombies = now.scale.group, now.scale.zombies
    return narrator("spoken.totals", ours=group.total, theirs=zombies.total) if zombies else ""


def options(narrator: Narrator, cards: Sequence[Choice]) -> str:
    """Names the options on the stage in their order. Each tells the rest when it has the focus."""
    return narrator("spoken.options", options="; ".join(it.label for it in cards))


def others(narrator: Narrator, choices: Sequence[Choice]) -> str:
    """Names the choices that are on show beside the one that has the focus, each with its effect."""
    told = {it.text: ", ".join(filter(None, (it.label, it.brief))) for it in choices}  # a move may be on show twice
    return narrator("spoken.others", options="; ".join(told.values())) if told else ""
