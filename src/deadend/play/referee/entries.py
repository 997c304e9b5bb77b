"""The entries of a visit, kept so that they can be made again after a correction."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from deadend.decks.abilities.syntax import as_written, join_abilities
from deadend.engine import flow, lookahead, notation
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.events import Event
from deadend.engine.prompts import FIGHT, NAMES, OPTION, OVER, RECALL, SCAVENGE, SPEND, TARGET, Move
from deadend.engine.state import State
from deadend.play.referee.layout import TURNED_OVER, Layout

_RUNS_OUT_AT = {"shuffle": "draw", "shuffle-locations": "location"}  # the prompt whose deck each of these renews
_PICKS = {*NAMES[:OVER], *_RUNS_OUT_AT} - {NAMES[FIGHT]}
_CHOSEN_BY = {"location": "go", "offer": "perk", "hero": "draft"}  # the verb that chooses among the cards of each


class Entry(NamedTuple):
    """A move as text, and the `facts` on which it was made. If those change, the player is asked again."""

    move: str
    facts: str = ""

    @property
    def verb(self) -> str:
        return self.move.partition(" ")[0]

    @property
    def card_id(self) -> str:
        return self.move.partition(" ")[2]

    @property
    def cause(self) -> str:
        """The id of the card whose effect asked for this roll or this choice, if any."""
        return self.facts.rpartition(":")[0]

    def as_json(self) -> str | list[str]:
        return [self.move, self.facts] if self.facts else self.move


def entries_from_json(content: Any) -> list[Entry]:
    """Returns the entries in a record's list. Anything else in it is passed over."""
    found = []
    for item in content if isinstance(content, list) else []:
        match item:
            case str():
                found.append(Entry(item))
            case [str(move), str(facts)]:
                found.append(Entry(move, facts))
    return found


def entry_of(state: State, move: Move) -> Entry:
    """Returns the entry for a move that is about to be played."""
    return Entry(str(move), _facts(state, move))


def _facts(state: State, move: Move) -> str:
    if move.verb in (FIGHT, SPEND):  # a fight that is won either way needs no second thought
        return "won" if lookahead.is_winning(state) else str(lookahead.lead(state))
    if move.verb == SCAVENGE:
        return str(state.drawn)
    if state.is_chance() and NAMES[state.prompt] not in TURNED_OVER:  # a roll is fair only among the same candidates
        cause = cause_of_pick(state)
        return (f"{cause.id}:" if cause else "") + " ".join(card.id for card in flow.candidates(state))
    if move.verb in (TARGET, OPTION, RECALL):  # an answer to one effect says nothing about another
        due = state.effects.due[0]
        effects = [effect for row in due.ability.rows or [[due.ability]] for effect in row]
        return f"{due.card.id}:{join_abilities(map(as_written, effects))}"
    return ""


def with_replacement(entries: list[Entry], index: int, card_id: str) -> list[Entry]:
    """Returns the entries with another card at this index. If that real card was chosen, it still is."""
    old, replaced = entries[index], entries.copy()
    replaced[index] = Entry(f"{old.verb} {card_id}")
    choices = [n for n in range(index, len(entries)) if entries[n].verb == _CHOSEN_BY.get(old.verb)]
    for n in choices[: 1 if old.verb == "offer" else None]:  # a later perk is of a later offer
        if entries[n].card_id == old.card_id:
            replaced[n] = Entry(f"{entries[n].verb} {card_id}")
    return replaced


def take_next(state: State, waiting: list[Entry]) -> Move | None:
    """Returns the first waiting entry that answers the prompt, and drops it and those whose turn it has passed."""
    prompt, cause = NAMES[state.prompt], cause_of_pick(state)
    for entry in waiting.copy():
        if _RUNS_OUT_AT.get(entry.verb, entry.verb) != prompt if flow.is_pick(state) else entry.verb in _PICKS:
            continue
        if entry.facts and entry.cause != (cause.id if cause else ""):  # it was rolled for another card
            continue
        move = notation.read_move(state, entry.move)
        if move or prompt not in TURNED_OVER:  # a card may yet come from the next main deck
            waiting.remove(entry)
        if move and (entry.facts in ("", _facts(state, move)) or _has_its_card(move, waiting)):
            return move
    return None


def still_to_come(state: State, story: Sequence[Event], waiting: list[Entry]) -> list[Entry]:
    """Returns the waiting entries without the cards that their deck lacks, or that the visit will not draw."""
    layout, draws = Layout(state, story), [index for index, entry in enumerate(waiting) if entry.verb == "draw"]
    is_known = state.location and not state.box.has_effects  # or else a card to come may draw more
    surplus = draws[state.to_draw + sum(entry.verb == "scavenge" for entry in waiting) :] if is_known else []
    kept = (entry for index, entry in enumerate(waiting) if index not in surplus)
    return [entry for entry in kept if entry.verb not in TURNED_OVER or layout.turn_over(entry.move)]


def _has_its_card(move: Move, waiting: list[Entry]) -> bool:
    """Returns whether the move scavenges a card that has been seen already, which cannot be refused now."""
    return move.verb == SCAVENGE and any(entry.verb == "draw" for entry in waiting)
