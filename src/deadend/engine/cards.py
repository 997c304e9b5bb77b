"""What the rules need to know about a card (section 2)."""

from typing import Final
from zlib import crc32

from mypy_extensions import i64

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

ANY_ZOMBIE: Final = ZOMBIE | EXTRA_ZOMBIE
IMMEDIATE: Final = BREAK | INFECTION | FIREWORKS | NOPE
DELAYED: Final = ABANDONED | SWAP
STORABLE: Final = BERSERKER | LEADER
LOOT: Final = WEAPON | VACCINE | STORABLE

TYPES: Final = {
    "character": CHARACTER,
    "weapon": WEAPON,
    "vaccine": VACCINE,
    "zombie": ZOMBIE,
    "extra-zombie": EXTRA_ZOMBIE,
    "event": 0,  # an event's kind is its effect
    "location": LOCATION,
    "escape": ESCAPE,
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

AT: Final = 0
WITH: Final = 1
WIELDING: Final = 2
CONDITIONS: Final = ("at", "with", "wielding")


class Bonus:
    """`amount` more strength while the condition holds for any of the cards named."""

    __slots__ = ("amount", "condition", "targets")

    def __init__(self, amount: int, condition: int, targets: list[str]) -> None:
        self.amount: i64 = amount
        self.condition: i64 = condition
        self.targets = dict.fromkeys(targets)  # ordered, and quick to search

    def __reduce__(self) -> tuple[object, ...]:
        return Bonus, (self.amount, self.condition, list(self.targets))


class Card:
    """One kind of card. Its copies are the same object, and it never changes once it is in a box."""

    __slots__ = (
        "bonuses",
        "count",
        "effect",
        "fingerprint",
        "id",
        "immune",
        "kind",
        "leader",
        "loner",
        "medic",
        "rank",
        "type",
        "value",
        "vehicle",
    )

    def __init__(self, card_id: str, card_type: str, count: int, value: int, effect: str = "") -> None:
        self.id = card_id
        self.type = card_type
        self.effect = effect
        self.kind: i64 = EFFECTS[effect] if effect else TYPES[card_type]
        self.count = count
        self.value = value
        self.bonuses: list[Bonus] = []
        self.medic: i64 = 0
        self.leader = False
        self.loner = False
        self.immune = False
        self.vehicle = False
        self.rank: i64 = 0  # its place in the box's alphabetical order
        self.fingerprint: i64 = crc32(card_id.encode())

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Compiled classes need this to be copied, or to cross to another process."""
        abilities = {name: getattr(self, name) for name in ("bonuses", "medic", "leader", "loner", "immune", "vehicle")}
        return _restored, (self.id, self.type, self.count, self.value, self.effect, abilities)


def _restored(card_id: str, card_type: str, count: int, value: int, effect: str, abilities: dict[str, object]) -> Card:
    card = Card(card_id, card_type, count, value, effect)
    for name, ability in abilities.items():
        setattr(card, name, ability)
    return card
