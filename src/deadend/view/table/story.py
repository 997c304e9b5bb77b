"""Events told as sentences, each with a mood and the rules behind it."""

from typing import NamedTuple

from deadend.engine.abilities.effects import DRAW, GAIN
from deadend.engine.abilities.table import ANNOUNCED, EVENTS
from deadend.engine.abilities.triggers import ON_DRAW
from deadend.engine.cards import CHARACTER, ESCAPE, Card, is_twist
from deadend.engine.events import Event, EventKind
from deadend.view.narrator import Narrator, Span
from deadend.view.rulebook import Clause, clauses, clauses_of_card

# For each kind of event: its mood, and the clauses that answer "why?".
_OF_THE_RULES: dict[EventKind, tuple[str, str]] = {
    "hero": ("good", "setup.book-heroes"),
    "level": ("chapter", "level.book-level"),
    "locations-return": ("quiet", "level.ruling-reuse"),
    "take": ("plain", "strength.book-sum actions.ruling-weapons"),
    "drop": ("plain", "actions.ruling-weapons"),
    "vaccinate": ("good", "infection.book-vaccine actions.ruling-stash"),
    "lead": ("good", "limit.book-limit limit.ruling-card"),
    "berserk": ("good", "strength.book-berserk strength.ruling-berserk"),
    "left-behind": ("quiet", "camp.ruling-ground"),
    "arrive": ("chapter", "draw.book-limit"),
    "return": ("chapter", "camp.ruling-return draw.book-limit"),
    "haunts": ("dead", "defeat.book-bound zombies.book-who"),
    "pursues": ("dead", "defeat.book-die zombies.book-who"),
    "reshuffle": ("quiet", "draw.ruling-reshuffle"),
    "reshuffle-discards": ("quiet", "draw.ruling-reshuffle house.ruling-fields"),
    "nothing-to-draw": ("quiet", "draw.ruling-reshuffle"),
    "draw": ("card", ""),
    "cancel": ("plain", "nope.book-order"),
    "silence": ("good", "nope.book-order nope.ruling-limits"),
    "cancel-idle": ("quiet", "nope.book-order nope.ruling-limits"),
    "break": ("bad", "immediate.book-break"),
    "break-idle": ("quiet", "immediate.book-break immediate.ruling-order"),
    "infect": ("bad", "immediate.book-infect immediate.ruling-infect"),
    "infect-idle": ("quiet", "immediate.book-infect immediate.ruling-infect"),
    "sick": ("bad", "infection.book-sick infection.ruling-cover infection.ruling-sick"),
    "dormant": ("good", "infection.book-medic infection.ruling-cover"),
    "call": ("dead", "call.book-call"),
    "call-idle": ("quiet", "call.book-call"),
    "fireworks": ("good", "zombies.book-fireworks zombies.ruling-fireworks"),
    "win": ("good", "fight.book-totals"),
    "loss": ("bad", "fight.book-totals camp.book-new"),
    "die": ("bad", "defeat.book-die"),
    "die-immune": ("bad", "defeat.book-immune defeat.ruling-immune"),
    "weapon-falls": ("plain", "leave.book-death leave.ruling-dismissed"),
    "leader-card-lost": ("plain", "leave.book-death leave.ruling-dismissed"),
    "bound": ("dead", "defeat.book-bound"),
    "bound-immune": ("plain", "defeat.book-immune defeat.ruling-immune"),
    "loot-lost": ("quiet", "defeat.book-loot"),
    "laid-to-rest": ("good", "victory.book-rest"),
    "swap-idle": ("quiet", "swap.book-swap swap.ruling-idle"),
    "swap-infected": ("quiet", "swap.book-swap swap.ruling-idle"),
    "swap-out": ("plain", "swap.book-swap"),
    "swap-refused": ("quiet", "swap.ruling-loner swap.ruling-idle"),
    "swap-in": ("plain", "swap.book-swap swap.book-card swap.ruling-weapon"),
    "leader-card-torn": ("bad", "swap.book-card swap.ruling-loner"),
    "leader-leaves": ("bad", "swap.ruling-loner"),
    "abandoned": ("bad", "victory.book-abandoned"),
    "abandoned-idle": ("quiet", "victory.book-abandoned"),
    "abandoned-character": ("quiet", "victory.book-abandoned victory.ruling-abandoned"),
    "abandoned-loot": ("quiet", "victory.book-abandoned victory.ruling-abandoned"),
    "recruit": ("good", "victory.book-recruit"),
    "no-room": ("plain", "victory.book-recruit limit.book-limit"),
    "unwelcome": ("plain", "limit.book-loner"),
    "ground": ("good", "victory.book-collect actions.ruling-weapons"),
    "stash": ("good", "victory.book-collect actions.ruling-stash"),
    "dismiss": ("plain", "shrink.book-shrink shrink.ruling-choice"),
    "escape": ("chapter", "level.book-level"),
    "amend": ("quiet", "cards.ruling-values"),
    "won": ("good", "moves.book-goal"),
    "lost": ("bad", "defeat.book-end"),
    "scout": ("plain", "scout.ours-choose"),
    "pass-by": ("quiet", "scout.ours-choose"),
    "scavenge": ("plain", "scavenge.ours-draw scavenge.ours-acts"),
    "supplies": ("good", "supplies.ours-gain"),
    "supplies-full": ("quiet", "supplies.ours-gain"),
    "supplies-lost": ("bad", "stand.ours-loss"),
    "spend": ("plain", "supplies.ours-spend"),
    "horde": ("chapter", "stand.ours-horde stand.ours-fight"),
    "stand": ("dead", "stand.ours-horde stand.ours-fight"),
    "too-many": ("quiet", "triggers.ours-limit"),
    "postpone": ("quiet", "effects.ours-wait"),
    "candidate": ("card", "draft.ours-draft"),
    "undrafted": ("quiet", "draft.ours-draft"),
    "waits": ("good", "seats.ours-wait"),
    "unseated": ("plain", "seats.ours-leave"),
    "forsaken": ("bad", "seats.ours-leave"),
    "not-seated": ("quiet", "seats.ours-wait"),
    "offer": ("card", "perks.ours-offer offers.ours-when"),
    "perk": ("good", "perks.ours-bonus perks.ours-offer"),
    "horde-card": ("dead", "hordes.ours-card"),
    "scavenge-pay": ("good", "pay.ours-pay"),
    "risen": ("dead", "onward.ours-onward"),
}
TELLING = {name: (told.mood, told.why or kind.clauses.split()[0]) for name, (kind, told) in EVENTS.items()}
TELLING.update(_OF_THE_RULES.items())
# Events that are told in another way in a special case, which `_sentence` finds.
VARIANTS = {
    "win-quiet": "fight.book-totals",
    "win-tie": "fight.book-totals",
    "win-bought": "supplies.ours-spend",
    "win-stand": "stand.ours-fight stand.ours-win",
    "loss-stand": "stand.ours-fight stand.ours-loss",
    "lost-stand": "stand.ours-loss",
    "call-horde": "stand.ours-horde call.book-call",
    "twist": "twists.ours-twist",
    "supplies-given": "effects.ours-supplies",
    "call-idle-horde": "stand.ours-horde",
}


class Line(NamedTuple):
    spans: list[Span]
    mood: str

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def _sentence(event: Event) -> str:
    """Returns the key of the event's sentence."""
    at_a_stand = any(card and card.kind == ESCAPE for card in (event.card, event.other))
    if at_a_stand and event.kind in ("win", "loss", "lost", "call", "call-idle"):
        return event.kind + ("-horde" if event.kind.startswith("call") else "-stand")
    if event.kind == "perk" and event.card and is_twist(event.card.id):
        return "twist"
    if event.kind == "supplies" and event.card:
        return "supplies-given"
    if (tally := event.tally) and tally.won:
        if tally.spent or not tally.zombies:
            return "win-bought" if tally.spent else "win-quiet"
        return "win-tie" if tally.group_total == tally.zombie_total else "win"
    return event.kind


def _about(narrator: Narrator, card: Card) -> str:
    """Returns what is told of a card as it is drawn."""
    if card.type in ("event", "vaccine"):
        return narrator.rule_of(card)
    abilities = [] if card.kind == CHARACTER else narrator.abilities(card)
    return " ".join([narrator.about(card) + "." * bool(abilities), *abilities])


def tell(narrator: Narrator, event: Event) -> Line:
    facts: dict[str, object] = {"card": event.card, "other": event.other, "n": event.number}
    if event.tally:
        facts |= {"ours": event.tally.group_total, "theirs": event.tally.zombie_total}
    elif event.kind == "draw" and event.card:
        facts["about"] = _about(narrator, event.card)
    elif event.card and (trigger := ANNOUNCED.get(event.kind)):
        script = event.card.script(trigger)
        untold = [it for it in script if trigger is not ON_DRAW or it.kind is not DRAW]  # that one happened at once
        facts["effects"] = narrator.effects(untold, event.card)
    return Line(narrator.spans(f"story.{_sentence(event)}", **facts), TELLING[event.kind][0])


def why(narrator: Narrator, event: Event) -> list[Clause]:
    """Returns the rules that explain an event."""
    if event.kind == "draw" and event.card:
        return clauses_of_card(narrator.words, event.card)
    keys = VARIANTS.get(_sentence(event), TELLING[event.kind][1])
    return clauses(narrator.words, " ".join(dict.fromkeys([*keys.split(), *_of_its_targets(event)])))


def _of_its_targets(event: Event) -> list[str]:
    """Returns the clauses that say how the effect behind an event found its card."""
    kind = EVENTS[event.kind][0] if event.kind in EVENTS else None
    source = event.other or event.card
    keys = []
    for effect in source.abilities_and_effects() if source else []:
        if effect.kind is kind and effect.aim:
            keys.append("targets.ours-aim")
        if effect.kind is kind and effect.named is not effect.targets:
            keys += ["effects.ours-gain-kind"] * (kind is GAIN) + ["lasting.ours-kinds"]
    return keys
