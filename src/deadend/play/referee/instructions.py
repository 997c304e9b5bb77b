"""What the referee tells the player after each entry, correction, replacement and undo."""

from collections import Counter
from typing import NamedTuple

from deadend.decks.deck import Deck
from deadend.engine.abilities.lasting import CARRY
from deadend.engine.prompts import HERO
from deadend.engine.state import State
from deadend.play.referee import left_out, revisions, side_decks
from deadend.play.referee.entries import Entry
from deadend.play.referee.layout import DECKS, TURNED_OVER, Layout, with_same_cards
from deadend.play.referee.reminders import is_reminder
from deadend.play.referee.steps import Instruction, between
from deadend.records.amendment import difference
from deadend.records.record import Record

_KEY = "instructions"  # in a record: those that its last move alone does not give
_ASKED_FOR = ("location", "draw", "call", "escape", "offer", "horde")  # the question itself says to turn these over
_BACK = {side_decks.APART: "apart", side_decks.CANDIDATES: "candidate"}  # where the verb does not say enough
_MOST_EARLIER = 30


class ToDo(NamedTuple):
    """What the referee says after a change to the game."""

    now: list[Instruction]
    earlier: list[Instruction]  # those that a correction interrupted, which may not have been followed yet
    notes: list[Instruction]  # what was changed: keys of the catalogue's `note` section

    def followed_by(self, news: "ToDo") -> "ToDo":
        """Returns a correction's instructions, after those of these that it leaves true."""
        outdating = [note for note in news.notes if note.action.startswith(("replace", "unfound"))]
        touched = {card_id for it in news.now + outdating if not is_reminder(it.action) for card_id in it.cards}
        earlier = []
        for it in self.earlier + self.now:
            left = tuple(card_id for card_id in it.cards if card_id not in touched)
            if (left or not it.cards) and not is_reminder(it.action):
                earlier.append(it._replace(cards=left))
        return news._replace(earlier=earlier[-_MOST_EARLIER:])


class Moment(NamedTuple):
    record: Record
    layout: Layout


def set_up(state: State) -> list[Instruction]:
    """Returns the steps up to the first hero."""
    rules, side = state.rules, side_decks.side_places(state)
    of_cards = {
        "remove": state.box.removed + side_decks.unused_hordes(state),
        "starting-perks": side.get(side_decks.PERKS),
        "keep-apart": side.get(side_decks.APART),
    }
    steps = [Instruction(action, tuple(card.id for card in pile)) for action, pile in of_cards.items() if pile]
    if state.box.is_open:  # the rulebook's own list, with the Jeep that no game needs to know
        steps = [Instruction("remove-any")]
    steps += [Instruction(f"sort-{deck}") for deck in (side_decks.PERK_DECK, side_decks.HORDE_DECK) if side.get(deck)]
    steps += [Instruction("sort")]
    if rules.supplies:
        steps += [Instruction("coins-ready-more" if state.box.has(CARRY) else "coins-ready", n=rules.supplies)]
    way = "choose-" if rules.chosen >> HERO & 1 else ""
    if draft := min(rules.values["draft"], len(state.box.characters)):
        return [*steps, Instruction(f"{way}draft", n=draft)]
    return [*steps, Instruction(f"{way}heroes")]


def after_change(before: Moment, after: Moment, entered: str = "", mistake: str = "") -> ToDo:
    """Returns the instructions for a change. A move may have been `entered` with it, or in place of a `mistake`."""
    now, goal = _layouts(before, after)
    entry, notes = Entry(entered), []
    if mistake:
        now.exchange(mistake, entry.card_id, goal)
        notes.append(Instruction("replaced", (Entry(mistake).card_id, entry.card_id)))
    elif entry.verb in _ASKED_FOR:
        now.turn_over(entered)
    old, new = before.record.latest_deck, after.record.latest_deck
    if old is not new and not mistake and not new.box.is_open:
        notes += _corrections(old, new, entry.card_id, goal)
    return ToDo(between(now, goal), [], notes + _waiting(after.record))


def after_undo(before: Moment, after: Moment, entered: str, mistake: str) -> ToDo:
    """Returns the instructions for taking back what `after_change` told of."""
    now, goal = _layouts(before, after)
    entry, last = Entry(entered), []
    if mistake:
        now.exchange(entered, Entry(mistake).card_id, goal)
        note = Instruction("replacement-undone", (entry.card_id, Entry(mistake).card_id))
    elif entered:
        note = Instruction("shuffle-undone" if entry.verb.startswith("shuffle") else "entry-undone")
        # The entry may have named the wrong card, so the instruction names none.
        source, target = goal.ends(entry.verb, entry.card_id) if entry.verb in TURNED_OVER else ("", "")
        if source and goal.turn_over(entered):
            what = _BACK.get(source) or _BACK.get(target, entry.verb)
            note, last = Instruction("card-undone", (entry.card_id,)), [Instruction(f"back-{what}")]
    else:
        changed, removed = difference(after.record.latest_deck, before.record.latest_deck)
        note = Instruction("correction-undone", (*(card["id"] for card in changed), *removed))
    return ToDo(between(now, goal) + last, [], [note, *_waiting(after.record)])


def _layouts(before: Moment, after: Moment) -> tuple[Layout, Layout]:
    old, new = ([it.called for it in moment.record.amendments if it.called] for moment in (before, after))
    called = list(((Counter(old) - Counter(new)) + (Counter(new) - Counter(old))).elements())
    return with_same_cards(before.layout, after.layout, called)


def _corrections(old: Deck, new: Deck, turned_up: str, goal: Layout) -> list[Instruction]:
    unseen = {card_id for deck in DECKS for card_id in goal.places[deck]}
    added = tuple(card["id"] for card in new.cards if card["id"] not in old.box.cards and card["id"] != turned_up)
    notes = [Instruction("added", added)] if unseen.intersection(added) else []
    if gone := tuple(card["id"] for card in old.cards if card["id"] not in new.box.cards):
        notes.append(Instruction("taken-out", gone))
    for it in left_out.between(old, new):
        lost = {"bonus-lost": it.holders(new), "gift-lost": it.givers(new), "ability-lost": it.others(new)}
        for action, holders in lost.items():
            notes += [Instruction(action, (it.card["id"], *holders))] if holders else []
    return notes


def _waiting(record: Record) -> list[Instruction]:
    cards = tuple(entry.card_id for entry in revisions.waiting_entries(record) if entry.verb in TURNED_OVER)
    return [Instruction("waiting", cards)] if cards else []


def keep_in(record: Record, told: ToDo) -> None:
    parts = {name: [[it.action, list(it.cards), *it[2:]] for it in part] for name, part in told._asdict().items()}
    record.extras[_KEY] = {"checksum": revisions.checksum(record), **parts}


def forget(record: Record) -> None:
    record.extras.pop(_KEY, None)


def kept_in(record: Record) -> ToDo | None:
    """Returns the instructions that the record keeps, if they are well formed and belong to its moves."""
    kept = record.extras.get(_KEY)
    if not isinstance(kept, dict) or kept.get("checksum") != revisions.checksum(record):
        return None
    told = ToDo([], [], [])
    for name, part in told._asdict().items():
        for item in kept[name] if isinstance(kept.get(name), list) else [None]:
            match item:
                case [str(action), [*ids], str(source), str(target), int(n)]:
                    part.append(Instruction(action, tuple(map(str, ids)), source, target, n))
                case _:
                    return None
    return told
