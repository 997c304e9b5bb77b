"""What a screen shows of Survival: the routes, the stakes of scavenging, the supplies and the horde."""

from collections import Counter
from typing import NamedTuple

from deadend.engine import cards, counting, flow, lookahead, previews, prompts
from deadend.engine.cards import Card
from deadend.engine.house_rules import LAST_STANDS, SCAVENGING, SCOUTING, SUPPLIES, Rules
from deadend.engine.piles import only
from deadend.engine.prompts import Move
from deadend.engine.rules import group, visit
from deadend.engine.state import State
from deadend.engine.survival import last_stand, scavenging
from deadend.view.narrator import Narrator

# The classes of card that a player counts, and whether each is a danger.
_COUNTED = {
    "zombies": (cards.ZOMBIE, True),
    "extra-zombies": (cards.EXTRA_ZOMBIE, True),
    "infections": (cards.INFECTION, True),
    "breaks": (cards.BREAK, True),
    "setbacks": (cards.DELAYED, True),
    "events": (cards.TRIGGERED, False),
    "characters": (cards.CHARACTER, False),
    "weapons": (cards.WEAPON, False),
    "help": (cards.VACCINE | cards.STORABLE | cards.FIREWORKS | cards.NOPE, False),
}


class Route(NamedTuple):
    """A location that the group can go to."""

    arrival: previews.Arrival
    risk: float | None  # of being behind at the fight: an estimate. An open box allows none


class Count(NamedTuple):
    """One class of card in the main deck."""

    label: str
    copies: int
    is_danger: bool
    commonest: Card


class Stakes(NamedTuple):
    """What bears on scavenging once more."""

    lead: int
    tries: int
    win: previews.Win
    deck: list[Count]  # what the next card will come from
    reshuffled: bool  # whether that is a new main deck


def is_on(rules: Rules) -> bool:
    """Returns whether any of Survival's rules is in force."""
    return bool(rules.variants & (SCOUTING | SCAVENGING | SUPPLIES | LAST_STANDS))


def route(state: State, move: Move) -> Route:
    """Describes a `go` or a `return` move."""
    return Route(previews.arrival(state, move), None if state.box.is_open else counting.risk(state, move))


def can_scavenge(state: State) -> bool:
    return state.prompt == prompts.FIGHT and any(move.verb == prompts.SCAVENGE for move in flow.legal_moves(state))


def stakes(narrator: Narrator, state: State, win: previews.Win | None = None) -> Stakes:
    """Returns what bears on scavenging, at any moment of a visit. A caller that has the `win` already passes it."""
    counts = [count for count, _ in counted_deck(narrator, state)]
    lead, tries = lookahead.lead(state), scavenging.tries_left(state)
    return Stakes(lead, tries, win or previews.win(state), counts, not state.main.left)


def winnings(narrator: Narrator, win: previews.Win) -> list[str]:
    """Returns the name of each thing that a win would bring."""
    pay = [perhaps(narrator, narrator("stakes.pay", n=win.pay), win.is_exact)] if win.pay > 0 else []
    chances = [narrator("outlook.perhaps", what=name) for name in narrator.names(win.chances)]
    return narrator.names(win.prizes) + pay + chances


def perhaps(narrator: Narrator, text: str, is_sure: bool) -> str:
    return text if is_sure else narrator("outlook.perhaps", what=text)


def cards_ahead(narrator: Narrator, arrival: previews.Arrival) -> str:
    """Returns words such as "4 cards", which say so if a pick can change the number."""
    told = narrator("outlook.cards", n=arrival.cards)
    return told if arrival.is_exact else narrator("outlook.about", amount=told)


def harm_in_words(narrator: Narrator, harm: counting.Harm) -> str:
    """Returns words such as "12% of an infection or a broken weapon"."""
    kinds = narrator.words.join([narrator(f"harm.{kind}") for kind in harm.kinds], "or")
    return narrator("outlook.harm", chance=rough_percent(narrator, harm.chance), kinds=kinds)


def stand_facts(narrator: Narrator, stand: previews.Stand) -> dict[str, object]:
    """Returns a stand's figures in words: `ours`, `theirs` and `calls`. Those that chance can change say so."""
    ours = stand.ours if stand.is_exact else narrator("outlook.about", amount=stand.ours)
    calls = narrator("outlook.calls-or-more" if stand.may_call_more else "outlook.calls", n=stand.calls)
    theirs = str(stand.horde)
    if stand.others:  # bonuses may yet change with the calls
        theirs = narrator("outlook.about", amount=stand.horde + stand.others)
    return {"ours": ours, "theirs": theirs, "calls": calls}


def counted_deck(narrator: Narrator, state: State) -> list[tuple[Count, list[Card]]]:
    """Returns each class of card that the next draw can bring, with its cards."""
    deck = [] if state.box.is_open else state.main.left or visit.next_main_deck(state)
    return [
        (Count(narrator(f"holds.{key}"), len(pile), is_danger, Counter(pile).most_common(1)[0][0]), pile)
        for key, (kinds, is_danger) in _COUNTED.items()
        if (pile := only(deck, kinds))
    ]


def coming_horde(state: State) -> int:
    """Returns the strength of this level's horde, before its calls. It is 0 without last stands."""
    return last_stand.horde_at(state.rules, state.level)


def hordes(state: State) -> list[int]:
    """Returns the strength of the horde at each level's escape."""
    return [last_stand.horde_at(state.rules, level + 1) for level in range(state.rules.levels)]


def stand_name(state: State) -> str:
    """Returns `finale` at the last level's stand, `stand` at any other, and else nothing."""
    return "" if state.escape is None else "finale" if last_stand.is_finale(state) else "stand"


def status_line(narrator: Narrator, state: State) -> list[str]:
    """Returns the supplies and the coming horde in words, for the rules that are on."""
    most = group.most_supplies(state)
    told = [narrator("table.supplies", n=state.supplies, most=most)] if state.rules.supplies else []
    return told + ([narrator("table.horde", n=coming_horde(state))] if state.rules.stand else [])


def rough_percent(narrator: Narrator, chance: float) -> str:
    """Returns a chance in whole points. Only a certainty is 0% or 100%."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "<" + narrator.words.percent(0.01, 0) if chance < 0.5 else ">" + narrator.words.percent(0.99, 0)
    return narrator.words.percent(chance, 0)
