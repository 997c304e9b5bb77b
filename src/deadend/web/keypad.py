"""The keys with which an owner enters the cards of an open box. Each keeps its place, and a new one comes last."""

from typing import NamedTuple

from deadend.decks.deck import is_plain, number_name
from deadend.engine.cards import NOT_SOLO
from deadend.play.referee import any_deck
from deadend.play.referee.keypad import Keypad
from deadend.view.narrator import Narrator
from deadend.view.table.faces import tone
from deadend.words.text import capitalised, shorten

NUMBERS = range(1, 9)  # any other is behind a row's last key, until the box has one
_MOST_LETTERS = 13  # of an ability, on a key


class Key(NamedTuple):
    """`key` is what it sends. `use` is `enter`, `ask` for a number first, `stray` if it is unexpected, or `off`."""

    key: str
    label: str
    use: str
    tone: str = ""
    about: str = ""  # its ability, where that tells it from others


class Row(NamedTuple):
    type: str
    label: str
    keys: list[Key]
    other: Key  # for any other number


class Keys(NamedTuple):
    """From the top down. A prompt leaves out only what lies above the keys that it needs."""

    verb: str
    entry: int | None
    rows: list[Row]
    events: list[Key]
    last_row: Row | None  # the characters, or the locations
    named: list[Key]


def keys_of(narrator: Narrator, pad: Keypad) -> Keys:
    deck, verb = pad.deck, pad.verb
    if verb == "escape":
        return Keys(verb, pad.entry, [], [], None, [_card_key(narrator, pad, any_deck.ESCAPE)])
    is_whole = verb in ("draw", "call")
    rulebooks = [deck.box.cards[it] for it in any_deck.RULEBOOKS if deck.box.cards[it].kind != NOT_SOLO]
    events = [_card_key(narrator, pad, card.id) for card in rulebooks if card.type in ("vaccine", "event")]
    events.append(Key(any_deck.OTHER_EVENT, narrator("any.other-event"), "enter" if verb == "draw" else "off", "night"))
    rows = [_row(narrator, pad, card_type) for card_type in ("zombie", "extra-zombie", "weapon")]
    last = "location" if verb == "location" else "character"
    named = [_card_key(narrator, pad, card.id) for card in rulebooks if card.type == last]
    named += [key for card_type, key in _learned(narrator, pad) if (card_type == "location") == (last == "location")]
    return Keys(verb, pad.entry, rows * is_whole, events * is_whole, _row(narrator, pad, last), named)


def _row(narrator: Narrator, pad: Keypad, card_type: str) -> Row:
    keys = [_number_key(pad, card_type, value, str(value)) for value in NUMBERS]
    other = Key(card_type, "…", "ask" if pad.takes_new(card_type) else "off")
    return Row(card_type, capitalised(narrator(f"type.{card_type}")), keys, other)


def _number_key(pad: Keypad, card_type: str, value: int, label: str) -> Key:
    use = "enter" if pad.takes_new(card_type) else "off"
    if pad.verb == "call":
        use = "enter" if pad.plain_card(card_type, value) else "stray" if pad.is_stray(card_type) else "off"
    return Key(f"{card_type} {value}", label, use)


def _card_key(narrator: Narrator, pad: Keypad, card_id: str) -> Key:
    card, is_new = pad.deck.box.cards[card_id], any_deck.needs_number(pad.deck.row(card_id))
    use = "off" if not pad.takes(card_id) else "ask" if is_new else "enter" if card_id in pad.expected else "stray"
    own = [] if card_id in any_deck.RULEBOOKS else narrator.abilities(card)
    return Key(card_id, narrator.name(card), use, tone(card), shorten("".join(own[:1]), _MOST_LETTERS))


def _learned(narrator: Narrator, pad: Keypad) -> list[tuple[str, Key]]:
    """Returns the type and key of each card that has a name or a rare number, in the order in which it got them."""
    record, deck = pad.session.record, pad.deck
    keys: dict[str, tuple[str, Key]] = {}
    for then in [*record.deck.cards, *(row for amendment in record.amendments for row in amendment.cards)]:
        card = deck.box.cards.get(then["id"])
        if not card or card.id in any_deck.RULEBOOKS or card.type not in any_deck.NUMBERED:
            continue
        if not is_plain(then):
            keys[card.id] = card.type, _card_key(narrator, pad, card.id)
        elif then["value"] not in NUMBERS:
            key = _number_key(
                pad, card.type, then["value"], number_name(card.type, then["value"], narrator.words.language)
            )
            keys[key.key] = card.type, key._replace(tone=tone(card))
    return list(keys.values())
