"""Puts the referee's instructions into words, each with the rules behind it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from deadend.decks.deck import number_name
from deadend.engine import cards
from deadend.engine.abilities.table import TRIGGER_EFFECTS
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.play.referee import any_deck
from deadend.play.referee.layout import BOX, CHARACTERS, CLEARED, DECKS, DISCARD, MAIN, ROW, TABLE
from deadend.play.referee.reminders import is_reminder, reminders
from deadend.play.referee.session import RefereeSession
from deadend.play.referee.side_decks import APART, CANDIDATES, HORDE, HORDES_MET, OFFER, PERK_DECK
from deadend.play.referee.steps import Instruction as Instruction
from deadend.records.record import Record
from deadend.view.narrator import Narrator
from deadend.view.rulebook import Clause, clauses
from deadend.view.table.story import TELLING, why
from deadend.view.table.survival import coming_horde

_MOST_NAMED = 4  # cards, in a note
_OF_MANY = {"correction-undone": "note.corrections-undone", "taken-out": "note.many-taken-out"}
_SET_UP_RULES = "setup.book-remove setup.ruling-remove"
# The rules behind each action. A `move` takes those of the event that caused it.
_RULES = {
    "remove": _SET_UP_RULES,
    "remove-any": "setup.book-remove",
    "lay-if-enough": "level.book-level level.ruling-reuse",
    "sort": "cards.book-types level.book-level",
    "coins-ready": "supplies.ours-gain",
    "coins-ready-more": "supplies.ours-gain lasting.ours-carry",
    "starting-perks": "perks.ours-starting",
    "sort-perk-deck": "perks.ours-bonus",
    "keep-apart": "hordes.ours-level",
    "sort-horde-deck": "hordes.ours-card",
    **dict.fromkeys(("draft", "choose-draft"), "draft.ours-draft"),
    **dict.fromkeys(("remember-grow", "remember-grow-less", "ungrow"), "targets.ours-grow"),
    "remember-save": "effects.ours-save",
    "remember-fallen": "lasting.ours-counts",
    **dict.fromkeys(("heroes", "choose-heroes", "rest-in"), "setup.book-heroes"),
    **dict.fromkeys(("lay", "clear-away"), "level.book-level"),
    **dict.fromkeys(("locations-return", "escapes-return"), "level.ruling-reuse"),
    "unmark": "effects.ours-infect",
    "remember-wear": "bonuses.ours-uses",
    **dict.fromkeys(("remember-boost", "remember-boost-less"), "effects.ours-boost"),
    **dict.fromkeys(("remember-draw", "remember-draw-less"), "effects.ours-draw"),
    **{
        f"remember-later-{kind.name}{less}": kind.clauses.split()[-1]  # the clause on waiting comes last
        for kind in TRIGGER_EFFECTS.values()
        for less in ("", "-less")
        if kind.waits
    },
}
_RULES |= {kind: keys for kind, (_, keys) in TELLING.items()}  # "win", "cancel" and others are named after their events
# The rules behind a move that no event tells of, by where it comes from.
_RULES_OF_SOURCE = {OFFER: "perks.ours-offer", HORDE: "hordes.ours-card", HORDES_MET: "hordes.ours-card"}
_ABOUT_COINS = {
    "coins-more": ("supplies", "scavenge-pay"),
    "coins-fewer": ("spend", "supplies-lost", "supplies-taken", "pay"),
}


class Sentence(NamedTuple):
    text: str
    why: list[Clause]


class Told(NamedTuple):
    """A `ToDo` in words."""

    now: list[Sentence]
    earlier: list[Sentence]
    notes: list[str]


def instructions(narrator: Narrator, session: RefereeSession) -> Told:
    """Returns what the referee says after the last change to the game."""
    to_do, state = session.to_do(), session.state
    news = session.instructed_news()
    told = Told([], [], [])
    for part, sentences in ((to_do.now, told.now), (to_do.earlier, told.earlier)):
        for it in part:
            with suppress(KeyError):  # a record may keep an instruction that this release has no words for
                sentences.append(Sentence(_sentence(narrator, state, it), _reason(narrator, state, news, it)))
    for note in to_do.notes:
        with suppress(KeyError, ValueError):
            told.notes.append(_note(narrator, session.record, note))
    return told


def sought_cards(session: RefereeSession) -> list[Card]:
    """Returns the cards that the instructions ask the player to search for, and that the real deck may lack."""
    sought = session.sought()
    to_do = session.to_do() if sought else None
    asked = {card_id for it in to_do.earlier + to_do.now if it.source == MAIN for card_id in it.cards} if to_do else ()
    return [session.deck.box.cards[card_id] for card_id in sought if card_id in asked]


def remembered(narrator: Narrator, state: State) -> list[str]:
    """Returns what the piles do not show: the coins on heroes, and the `reminders`."""
    marked = tuple(hero.card.id for hero in state.heroes if hero.marked)
    facts = [Instruction("marked", marked)] * bool(marked) + [*map(Instruction._make, reminders(state))]
    return [_sentence(narrator, state, it) for it in facts]


def place_in_words(narrator: Narrator, place: str, form: str = "at") -> str:
    """Returns a `Layout`'s place in the form `at`, `from` or `to`."""
    name, _, holder = place.partition(" ")
    return narrator(f"{form}.{name}", card=_name(narrator, holder))


def _name(narrator: Narrator, card_id: str, unknown: str = "") -> str:
    """Returns a card's name, also if a correction or an undo has taken it out of the deck."""
    if card := narrator.deck.box.cards.get(card_id):
        return narrator.name(card)
    entered = any_deck.entered_as(card_id) if narrator.deck.box.is_open else None
    return number_name(*entered, narrator.words.language) if entered else unknown or card_id


def _names(narrator: Narrator, card_ids: Iterable[str], partly: bool = False) -> str:
    """Returns a list of cards. With `partly`, it says so where other copies stay behind."""
    names = []
    for card_id, copies in Counter(card_ids).items():
        card, name = narrator.deck.box.cards.get(card_id), _name(narrator, card_id)
        if partly and card and copies < card.count:
            names.append(narrator("do.only", card=name, n=copies))
        else:
            names.append(f"{name} ×{copies}" if copies > 1 else name)
    return narrator.words.join(names)


def _sentence(narrator: Narrator, state: State, it: Instruction) -> str:
    if it.action == "lay-if-enough":
        step = _sentence(narrator, state, it._replace(action="lay"))
        return narrator("do.if-enough", step=step[:1].lower() + step[1:])
    rules, action = state.rules, _kind_of_move(it) if it.action == "move" else it.action
    facts: dict[str, object] = {"cards": _names(narrator, it.cards, action in ("remove", "join"))}
    facts |= {"n": it.n or len(it.cards), "total": state.supplies, "strength": coming_horde(state)}
    if action == "lay" and rules.scout > 1 and not it.n % rules.scout:
        return narrator("do.lay-routes", n=it.n // rules.scout, size=rules.scout)
    if action == "horde" and state.build.horde:
        return narrator("do.horde-led", leader=state.build.horde, **facts)
    if it.source:
        facts["source"] = place_in_words(narrator, it.source, "at" if action == "find" else "from")
    if it.target:
        form = "at" if action in ("put", "find", "ungrow") or is_reminder(action) else "to"
        facts["target"] = place_in_words(narrator, it.target, form)
    return narrator("do.loss-passed" if action == "loss" and rules.press_on else f"do.{action}", **facts)


def _kind_of_move(it: Instruction) -> str:
    if BOX in (it.source, it.target) and (it.source in DECKS or it.target in DECKS):
        return "join" if it.source == BOX else "remove"
    if it.target in DECKS and it.target != APART:
        return "shuffle-back" if it.source == TABLE else "take-back"
    if (it.source, it.target) == (ROW, CLEARED):
        return "pass-by"
    if it.source == TABLE or (it.source == CHARACTERS and it.target in ("group", CANDIDATES)):
        return "put"
    return "find" if it.source in DECKS and it.source != APART else "move"


def _note(narrator: Narrator, record: Record, note: Instruction) -> str:
    decks = [record.deck, *(amendment.deck for amendment in record.amendments)]
    names = []  # a card that was taken out has the name that it had last
    for card_id in note.cards:
        deck = next((deck for deck in reversed(decks) if card_id in deck.box.cards), None)
        names.append(
            deck.card_name(card_id, narrator.words.language)
            if deck
            else _name(narrator, card_id, narrator("note.new-card"))
        )
    if note.action in ("replaced", "replacement-undone"):
        old, new = names
        return narrator(f"note.{note.action}", old=old, new=new)
    if note.action in ("bonus-lost", "gift-lost", "ability-lost"):
        lost, *holders = names
        return narrator(f"note.{note.action}", card=lost, cards=narrator.words.join(holders), n=len(holders))
    if note.action in _OF_MANY and len(names) > _MOST_NAMED:
        return narrator(_OF_MANY[note.action], n=len(names))
    return narrator(f"note.{note.action}", cards=narrator.words.join(names), n=len(names))


def _reason(narrator: Narrator, state: State, news: Sequence[Event], it: Instruction) -> list[Clause]:
    if it.action in _ABOUT_COINS:
        causes = [event for event in news if event.kind in _ABOUT_COINS[it.action]]
    elif it.action != "move":
        routes = " scout.ours-deck" if it.action == "lay" and state.rules.scout > 1 else ""
        return clauses(narrator.words, _RULES.get(it.action, "") + routes)
    elif BOX in (it.source, it.target):
        return clauses(narrator.words, _SET_UP_RULES)
    elif not news or not it.cards:
        return []
    elif it.source in _RULES_OF_SOURCE:
        return clauses(narrator.words, _RULES_OF_SOURCE[it.source])
    else:
        card = state.box.cards[it.cards[0]]
        if card.kind & (cards.IMMEDIATE | cards.DELAYED) and any(event.tally for event in news):
            return clauses(narrator.words, "cards.book-events")
        causes = [news[0], *(event for event in news if card in (event.card, event.other) and event.kind != "draw")]
        if it.source in (MAIN, DISCARD, PERK_DECK):
            causes += [event for event in causes if event.kind.startswith("gain")]
    return why(narrator, causes[-1]) if causes else []
