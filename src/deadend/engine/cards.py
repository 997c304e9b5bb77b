"""What the rules need to know about a card (section 2)."""

from typing import Final
from zlib import crc32

from mypy_extensions import i64

from deadend.engine.abilities.kind import BONUS, Ability, AbilityKind
from deadend.engine.abilities.triggers import ON_USE

# A card's kind is one bit, so that a rule can name a class of cards.
CHARACTER: Final = 1 << 0
WEAPON: Final = 1 << 1
VACCINE: Final = 1 << 2
ZOMBIE: Final = 1 << 3
EXTRA_ZOMBIE: Final = 1 << 4
LOCATION: Final = 1 << 5
ESCAPE: Final = 1 << 6
BREAK: Final = 1 << 7
INFECTION: Final = 1 << 8
FIREWORKS: Final = 1 << 9
NOPE: Final = 1 << 10
ABANDONED: Final = 1 << 11
SWAP: Final = 1 << 12
BERSERKER: Final = 1 << 13
LEADER: Final = 1 << 14
NOT_SOLO: Final = 1 << 15
USABLE: Final = 1 << 16  # an event with `on use`
TRIGGERED: Final = 1 << 17  # an event with nothing but `on draw`
PERK: Final = 1 << 18
HORDE: Final = 1 << 19

ANY_ZOMBIE: Final = ZOMBIE | EXTRA_ZOMBIE
ACTING: Final = BREAK | INFECTION | FIREWORKS | NOPE  # the rulebook's immediate events
IMMEDIATE: Final = ACTING | TRIGGERED
DELAYED: Final = ABANDONED | SWAP
STORABLE: Final = BERSERKER | LEADER | USABLE
LOOT: Final = WEAPON | VACCINE | STORABLE

TYPES: Final = {
    "character": CHARACTER,
    "weapon": WEAPON,
    "vaccine": VACCINE,
    "zombie": ZOMBIE,
    "extra-zombie": EXTRA_ZOMBIE,
    "event": TRIGGERED,  # unless it has one of the rulebook's effects, or `on use`
    "location": LOCATION,
    "escape": ESCAPE,
    "perk": PERK,
    "horde": HORDE,
}
EFFECTS: Final = {
    "break": BREAK,
    "infection": INFECTION,
    "fireworks": FIREWORKS,
    "nope": NOPE,
    "abandoned": ABANDONED,
    "swap": SWAP,
    "berserker": BERSERKER,
    "leader": LEADER,
    "scouting": NOT_SOLO,
    "quick-look": NOT_SOLO,
    "behind-you": NOT_SOLO,
}
TWIST_PREFIX: Final = "twist_"  # of a twist's id. No deck's id has an underscore


class Card:
    """One kind of card. Its copies are the same object, and it never changes once it is in a box."""

    __slots__ = (
        "abilities",
        "bits",
        "bonuses",
        "count",
        "effect",
        "fingerprint",
        "id",
        "kind",
        "rank",
        "tags",
        "texts",
        "type",
        "value",
    )

    def __init__(self, card_id: str, card_type: str, count: int, value: int, effect: str = "") -> None:
        self.id = card_id
        self.type = card_type
        self.effect = effect
        self.kind: i64 = EFFECTS[effect] if effect else TYPES[card_type]
        self.count = count
        self.value = value
        self.tags: list[str] = []
        self.abilities: list[Ability] = []
        self.bonuses: list[Ability] = []  # those of them that change its strength
        self.bits: i64 = 0  # one for each kind among them
        self.rank: i64 = 0  # its place in the box's alphabetical order
        self.fingerprint: i64 = crc32(card_id.encode())
        self.texts: dict[int, str] = {}  # of the moves that name it, as `written` in `prompts.py` has met them

    def give(self, ability: Ability) -> None:
        self.abilities.append(ability)
        self.bits |= ability.kind.bit
        if ability.kind.form == BONUS:
            self.bonuses.append(ability)
        elif ability.kind is ON_USE:
            self.kind = USABLE

    def has(self, kind: AbilityKind) -> bool:
        return self.bits & kind.bit != 0

    def amount(self, kind: AbilityKind) -> i64:
        """Returns the sum of the numbers of its abilities of this kind."""
        total: i64 = 0
        if self.has(kind):
            for ability in self.abilities:
                if ability.kind is kind:
                    total += ability.amount
        return total

    def abilities_of(self, kind: AbilityKind) -> list[Ability]:
        return [ability for ability in self.abilities if ability.kind is kind]

    def abilities_and_effects(self) -> list[Ability]:
        return [each for ability in self.abilities for each in [ability, *ability.effects]]

    def effects(self, trigger: AbilityKind) -> list[Ability]:
        """Returns what this trigger sets off, in the order written."""
        return [effect for ability in self.abilities if ability.kind is trigger for effect in ability.effects]

    def script(self, trigger: AbilityKind) -> list[Ability]:
        """Returns the same as `effects`, but with each choice gathered into one effect."""
        return [effect for ability in self.abilities if ability.kind is trigger for effect in ability.script]

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Tells pickle and deepcopy how to make it again, which they cannot work out for a compiled class."""
        return _restored, (self.id, self.type, self.count, self.value, self.effect, self.abilities, self.tags)


def _restored(
    card_id: str, card_type: str, count: int, value: int, effect: str, abilities: list[Ability], tags: list[str]
) -> Card:
    card = Card(card_id, card_type, count, value, effect)
    card.tags = tags
    for ability in abilities:
        card.give(ability)
    return card


def is_twist(card_id: str) -> bool:
    return card_id.startswith(TWIST_PREFIX)


def option_card(number: int) -> Card:
    """Returns a stand-in that is of no kind, so that an option can be picked as a card is. Its rank is its number."""
    card = Card(str(number), "event", 1, 0)
    card.kind, card.rank = 0, number
    return card
