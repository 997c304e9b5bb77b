"""The abilities that an owner gives to the cards of an open box, by picking a sentence, a number and a card."""

from deadend.base.errors import bad, quote
from deadend.decks import limits
from deadend.decks.abilities.syntax import Written, join_abilities, parts_of, split_abilities
from deadend.decks.deck import Deck, is_plain
from deadend.engine.abilities.lasting import NOTE
from deadend.play.referee import any_deck
from deadend.records.amendment import amended
from deadend.words.catalogue import Words

# The engine's abilities that each type of card may be given. None of them needs to know what is face down.
_OF_TYPE = {
    "character": ("at", "with", "wielding", "medic", "leader", "loner", "immune", "vehicle"),
    "weapon": ("at", "uses", "sturdy"),
    "zombie": ("at", "per ally"),
    "extra-zombie": ("at", "per ally"),
}
TARGET_TYPES = {"at": "location", "with": "character", "wielding": "weapon"}


def sentences(card_type: str) -> tuple[str, ...]:
    """Returns the names of the abilities that a card of this type can be given. The last is the note."""
    return (*_OF_TYPE.get(card_type, ()), NOTE.name)


def own_abilities(deck: Deck, card_id: str) -> list[Written]:
    """Returns a card's abilities, without an event's effect from the rulebook."""
    effect, cell = deck.box.cards[card_id].effect, deck.row(card_id)["ability"]
    return [it for it, text in zip(split_abilities(cell), parts_of(cell), strict=True) if text != effect]


def check_picked(deck: Deck) -> None:
    """Refuses a deck with a card or an ability that an owner could not have entered."""
    for row in deck.cards:
        is_entered = row["id"] in any_deck.RULEBOOKS or row["type"] in any_deck.NUMBERED
        is_entered |= (row["id"], row["type"]) == (any_deck.OTHER_EVENT, "event")
        is_picked = all(it.name in sentences(row["type"]) for it in own_abilities(deck, row["id"]))
        if not is_entered or not is_picked or (is_plain(row) and (row["ability"] or not any_deck.copies(row))):
            raise bad("any.cannot-hold", text=quote(row["id"]))


def with_ability(deck: Deck, card_id: str, name: str, amount: int = 1, target: str = "") -> Deck:
    """Returns the deck with one more ability on a card. A plain card, and a plain target, are told apart first.

    A bonus that the card already has, of the same size, takes the target among its own.
    """
    if name not in sentences(deck.row(card_id)["type"])[:-1]:
        raise bad("any.no-such-sentence")
    if name in TARGET_TYPES:
        if target == card_id or target not in deck.box.cards or deck.row(target)["type"] != TARGET_TYPES[name]:
            raise bad("any.no-such-target")
        deck = any_deck.with_name(deck, target)
    new, abilities = Written(name, str(amount), [target] * (name in TARGET_TYPES)), own_abilities(deck, card_id)
    for it in abilities if new.targets else []:
        if it.name == name:
            it.targets = [other for other in it.targets if other != target]
            if it.amount == new.amount:
                new.targets, it.targets = it.targets + new.targets, []
    return _with_all(deck, card_id, [*(it for it in abilities if it.name != name or it.targets), new])


def with_unseen_target(deck: Deck, card_id: str, name: str, amount: int, called: str = "") -> Deck:
    """Returns the deck with a bonus that names a card which has not turned up, and may be `called` something."""
    if known := any_deck.called(deck, called):
        return with_ability(deck, card_id, name, amount, known)
    deck = any_deck.with_unseen_card(any_deck.with_name(deck, card_id), TARGET_TYPES[name], called, card_id)
    return with_ability(deck, card_id, name, amount, deck.cards[-1]["id"])


def with_note(deck: Deck, card_id: str, text: str, language: str) -> Deck:
    """Returns the deck with a card's note, for an ability that the engine cannot play. It need not be typed out."""
    if len(text) > limits.SENTENCE_LENGTH:
        raise bad("deck.long-note", n=limits.SENTENCE_LENGTH)
    note = Written(NOTE.name, text=text.strip() or Words(language)("any.see-the-card"))
    return _with_all(deck, card_id, [*(it for it in own_abilities(deck, card_id) if it.kind is not NOTE), note])


def without_ability(deck: Deck, card_id: str, index: int) -> Deck:
    """Returns the deck without one of a card's `own_abilities`."""
    abilities = own_abilities(deck, card_id)
    if not 0 <= index < len(abilities) or card_id == any_deck.OTHER_EVENT:
        raise bad("any.no-such-sentence")
    return _with_all(deck, card_id, abilities[:index] + abilities[index + 1 :])


def _with_all(deck: Deck, card_id: str, abilities: list[Written]) -> Deck:
    deck, effect = any_deck.with_name(deck, card_id), deck.box.cards[card_id].effect
    cell = "; ".join(filter(None, [effect, join_abilities(sorted(abilities, key=lambda it: it.kind is NOTE))]))
    return amended(deck, [{**deck.row(card_id), "ability": cell}])
