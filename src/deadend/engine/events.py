"""What the engine reports to a listener. Stories, animation and "why?" are all made from these."""

from typing import Literal

from deadend.engine.cards import Card

# Every kind of event but those that an ability's record lists.
# mypy holds the engine to this list, and a test holds the story to it.
# fmt: off
EventKind = Literal[
    "hero", "level", "locations-return", "take", "drop", "vaccinate", "lead", "berserk", "left-behind", "arrive",
    "return", "haunts", "pursues", "reshuffle", "reshuffle-discards", "nothing-to-draw", "draw", "cancel", "silence",
    "cancel-idle", "break", "break-idle", "infect", "infect-idle", "sick", "dormant", "call", "call-idle", "fireworks",
    "win", "loss", "die", "die-immune", "weapon-falls", "leader-card-lost", "bound", "bound-immune", "loot-lost",
    "laid-to-rest", "swap-idle", "swap-infected", "swap-out", "swap-refused", "swap-in", "leader-card-torn",
    "leader-leaves", "abandoned", "abandoned-idle", "abandoned-character", "abandoned-loot", "recruit", "no-room",
    "unwelcome", "ground", "stash", "dismiss", "escape", "amend", "won", "lost",
    "scout", "pass-by", "scavenge", "supplies", "supplies-full", "supplies-lost", "spend", "horde", "stand",
    "too-many", "postpone",
    "candidate", "undrafted", "waits", "unseated", "forsaken", "not-seated", "offer", "perk", "horde-card",
    "scavenge-pay", "risen",
]
# fmt: on


class Part:
    """One term of a fighter's strength.

    `reason` is `printed`, `sick`, `weapon`, the name of a bonus, `vehicle`, `floor`, `berserk`, `fireworks`, `horde`,
    `give` (whose card is the giver) or `grow`. For the group as a whole it is `boost`, `perk`, `by-hand` or `floor`.
    """

    __slots__ = ("amount", "card", "reason")

    def __init__(self, reason: str, amount: int, card: Card | None) -> None:
        self.reason = reason
        self.amount = amount
        self.card = card


class Fighter:
    """A hero or a zombie, whose parts add up to its strength.

    `role` is `hero`, `drawn`, `called`, `bound`, `pursuer`, `horde`, whose card is the escape, or `horde-card`.
    """

    __slots__ = ("card", "parts", "role", "strength")

    def __init__(self, card: Card, role: str, strength: int, parts: list[Part]) -> None:
        self.card = card
        self.role = role
        self.strength = strength
        self.parts = parts


class Tally:
    """Both sides of a fight, itemised. The group's total includes its `boosts` and the supplies `spent`."""

    __slots__ = ("boosts", "group_total", "heroes", "spent", "won", "zombie_total", "zombies", "zombies_by_hand")

    def __init__(
        self, heroes: list[Fighter], zombies: list[Fighter], group_total: int, zombie_total: int, won: bool, spent: int
    ) -> None:
        self.heroes = heroes
        self.zombies = zombies
        self.group_total = group_total
        self.zombie_total = zombie_total
        self.won = won
        self.spent = spent
        self.boosts: list[Part] = []
        self.zombies_by_hand = 0  # part of their total


class Event:
    """Something of `kind` happened to `card`. `other` is the card that caused it or took part in it."""

    __slots__ = ("card", "kind", "number", "other", "tally")

    def __init__(self, kind: str, card: Card | None, other: Card | None, number: int, tally: Tally | None) -> None:
        self.kind = kind
        self.card = card
        self.other = other
        self.number = number
        self.tally = tally

    def __repr__(self) -> str:
        return f"Event({self.kind}, {self.card}, {self.other}, {self.number})"
