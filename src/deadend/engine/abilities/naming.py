"""Works out which cards a kind stands for: a card's id, or else a tag, or else a type (section 9)."""

from typing import Final

from deadend.engine.abilities.kind import Ability
from deadend.engine.cards import CHARACTER, TYPES, Card

# The types that each type's name takes in. A horde card fights as a zombie.
TYPES_NAMED: Final[dict[str, tuple[str, ...]]] = {name: (name,) for name in TYPES} | {
    "zombie": ("zombie", "extra-zombie", "horde")
}


def name_cards(cards: dict[str, Card]) -> None:
    """Tells each ability of these cards which of them it names."""
    kinds = _by_type(list(cards.values()))
    tagged: dict[str, list[Card]] = {}
    for card in cards.values():
        for tag in card.tags:
            tagged.setdefault(tag, []).append(card)
    for card in cards.values():
        for ability in card.abilities_and_effects():
            if any(word not in cards for word in ability.targets):
                _name(ability, cards, tagged, kinds)


def name_types(card: Card, cards: list[Card]) -> None:
    """Tells the abilities of a card that names only types which of these they name, whatever their ids and tags."""
    kinds = _by_type(cards)
    for ability in card.abilities_and_effects():
        _name(ability, {}, {}, kinds)


def _by_type(cards: list[Card]) -> dict[str, list[Card]]:
    return {name: [card for card in cards if card.type in types] for name, types in TYPES_NAMED.items()}


def _name(
    ability: Ability, cards: dict[str, Card], tagged: dict[str, list[Card]], kinds: dict[str, list[Card]]
) -> None:
    """A character who has died keeps its id, but has no tags, and its type is zombie."""
    ability.named, ability.named_dead = {}, {}
    for word in ability.targets:
        for card in [cards[word]] if word in cards else tagged.get(word) or kinds.get(word, []):
            ability.named[card.id] = None
            if word in cards or card.kind != CHARACTER:
                ability.named_dead[card.id] = None
        if word == "zombie" and word not in cards and word not in tagged:
            ability.named_dead.update(dict.fromkeys([card.id for card in kinds["character"]]))
