"""What an owner is offered for a card of an open box: sentences for its ability, and its notes in a fight."""

from typing import NamedTuple

from deadend.decks.abilities.syntax import Written, as_ability
from deadend.decks.checks import VALUELESS
from deadend.decks.deck import is_plain
from deadend.decks.markup import joined, read_markup
from deadend.engine.abilities.kind import BONUS
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.table import ABILITIES
from deadend.engine.cards import Card
from deadend.engine.prompts import FIGHT
from deadend.engine.rules import sides
from deadend.engine.state import State
from deadend.play.referee import any_deck, picked_abilities
from deadend.view.narrator import Narrator


class Sentence(NamedTuple):
    ability: str
    text: str
    takes_number: bool
    is_bonus: bool  # its number has a sign
    takes_target: bool


class Lesson(NamedTuple):
    """All that can be said of one card."""

    has: list[str]  # its abilities, which can be taken away
    sentences: list[Sentence]  # without the note
    has_number: bool  # that can be changed. A plain card is entered again instead, unless it may be a hero by now


def lesson(narrator: Narrator, card: Card) -> Lesson:
    deck = narrator.deck
    kinds = [ABILITIES[name] for name in picked_abilities.sentences(card.type)[:-1]]
    sentences = [
        Sentence(it.name, narrator(f"sentence.{it.name}"), bool(it.amounts), it.form == BONUS, bool(it.target))
        for it in kinds
    ]
    own = [] if card.id == any_deck.OTHER_EVENT else picked_abilities.own_abilities(deck, card.id)
    has_number = card.type not in VALUELESS and (card.type == "character" or not is_plain(deck.row(card.id)))
    return Lesson([_in_words(narrator, it) for it in own], sentences, has_number)


def _in_words(narrator: Narrator, ability: Written) -> str:
    bearer = Card("", "character", 1, 0)
    bearer.give(as_ability(ability))
    return narrator.abilities(bearer)[0]


def targets(narrator: Narrator, card: Card, ability: str, state: State | None) -> list[tuple[str, str]]:
    """Returns the id and the name of each card that the ability can name: those with a name, and plain ones in play."""
    in_play = [it.id for it in [*_in_play(state), *state.ground, *state.haunted]] if state else []
    rows = (row for row in narrator.deck.cards if row["type"] == picked_abilities.TARGET_TYPES[ability])
    ids = [row["id"] for row in rows if row["id"] != card.id and (row["id"] in in_play or not is_plain(row))]
    return [(card_id, narrator.name(narrator.deck.box.cards[card_id])) for card_id in ids]


def note_of(card: Card) -> str:
    return "".join(it.text for it in card.abilities_of(NOTE))


def notes_in_fight(narrator: Narrator, state: State) -> list[str]:
    """Returns the note of each card in the fight that waits, for the owner to apply by hand."""
    if state.prompt != FIGHT or not state.box.is_open:
        return []
    noted = (card for card in dict.fromkeys(_in_play(state)) if card.has(NOTE))
    return [joined([f"{narrator.name(card)}:", read_markup(note_of(card))]) for card in noted]


def _in_play(state: State) -> list[Card]:
    return [*sides.group_side(state), *sides.zombie_side(state), *state.table, *filter(None, [state.location])]
